"""A combo box that makes the most of little room."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPaintEvent
from PySide6.QtWidgets import QComboBox, QStyle, QStyleOptionComboBox, QStylePainter

from app.widgets.basic import narrowed
from app.widgets.theme import TIGHT


class FittedBox(QComboBox):
    """No name in its list widens it. If the chosen one does not fit, its icon makes way, and then it is shortened."""

    def __init__(self) -> None:
        super().__init__()
        narrowed(self)

    def fitted(self) -> QStyleOptionComboBox:
        """What is painted."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        field = QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(QStyle.ComplexControl.CC_ComboBox, option, field, self).width()
        metrics = self.fontMetrics()
        if metrics.horizontalAdvance(option.currentText) + option.iconSize.width() + TIGHT > room:
            option.currentIcon = QIcon()
            option.iconSize = QSize()
            option.currentText = metrics.elidedText(option.currentText, Qt.TextElideMode.ElideRight, room)
        return option

    def paintEvent(self, event: QPaintEvent) -> None:
        option = self.fitted()
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)
