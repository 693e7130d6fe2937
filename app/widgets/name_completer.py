"""Offers known names while one is typed."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCompleter, QLineEdit, QListView

from app.widgets.basic import styled


def offer_names(field: QLineEdit, names: Sequence[str]) -> QCompleter:
    completer = QCompleter(list(names), field)
    completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
    completer.setPopup(styled(QListView(), "popup"))
    field.setCompleter(completer)
    return completer
