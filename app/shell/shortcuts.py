"""The sheet of all the keys that work on the screen that is showing."""

from collections.abc import Iterable, Mapping, Sequence

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QGridLayout, QWidget

from app.widgets import key_names
from app.widgets.basic import STRETCH, button, column, frame, label, row, scrolling
from app.widgets.screen_fit import resize_to_fit
from app.widgets.theme import GAP, PAD, TIGHT, WIDE

KeySheet = Mapping[str, Sequence[tuple[str, str]]]  # by heading: the keys, and what they do


def keys_of(actions: Iterable[QAction]) -> KeySheet:
    """The actions' shortcuts, grouped by menu."""
    sheet: dict[str, list[tuple[str, str]]] = {}
    for action in (action for action in actions if action.shortcuts() and action.isVisible()):
        menu, _, inner = action.data().partition("/")
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        words = f"{inner}: {action.text().lower()}" if inner else action.text()
        sheet.setdefault(menu or "Other", []).append((keys, words.rstrip("…")))
    return sheet


class ShortcutsDialog(QDialog):
    def __init__(self, parent: QWidget, sheet: KeySheet) -> None:
        super().__init__(parent)
        self.setWindowTitle("Keys - Floor It")
        resize_to_fit(self, 940, 620)
        sides = (column(gap=PAD), column(gap=PAD))
        lines = [0, 0]
        for heading, entries in sheet.items():
            grid = QGridLayout()
            grid.setVerticalSpacing(TIGHT)
            grid.setColumnMinimumWidth(0, 130)
            grid.setColumnStretch(1, 1)
            for line, (keys, words) in enumerate(entries):
                grid.addWidget(label(key_names.native_keys(keys), "strong"), line, 0)
                grid.addWidget(label(words, wrap=True), line, 1)
            side = lines.index(min(lines))
            lines[side] += len(entries) + 3
            sides[side].addWidget(frame(column(label(heading, "title"), grid, margin=PAD), "card"))
        both = row(*sides, gap=PAD)
        for index, each in enumerate(sides):
            each.addStretch(1)
            both.setStretch(index, 1)
        menus = "the menus are at the top of the screen" if key_names.MAC else "Alt opens the menus"
        more = label(f"Tab moves from one control to the next, and {menus}.", "muted")
        foot = row(more, STRETCH, button("Close", self.accept, look="primary"))
        self.setLayout(column(scrolling(frame(both)), foot, gap=GAP, margin=WIDE))
