"""What has happened, in plain words, each line with a link to its rule."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QWidget

from app.game.table.view.board import Player
from app.widgets.theme import GAP, TIGHT, theme
from core.engine.game import LogLine

_MAX_LINES = 600  # older lines stay in the saved game, where `floorit run` prints them


class Log(QTextBrowser):
    rule_chosen = Signal(str)

    def __init__(self, player: Callable[[int], Player]) -> None:
        self._lines: list[LogLine] = []
        self._times = 0  # how often the last line has come in a row
        super().__init__()
        self._player = player
        self.setOpenLinks(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("What has happened")
        self.setMinimumHeight(110)
        self.document().setMaximumBlockCount(_MAX_LINES)
        self.document().setDocumentMargin(GAP + TIGHT)
        self.anchorClicked.connect(lambda url: self.rule_chosen.emit(url.fragment()))
        self.verticalScrollBar().rangeChanged.connect(lambda _, end: self.verticalScrollBar().setValue(end))

    def start_from(self, lines: Sequence[LogLine]) -> None:
        """Replaces the whole log with these lines."""
        self.clear()
        self._lines = []
        for line in lines[-_MAX_LINES:]:
            self.add(line)

    def add(self, line: LogLine) -> None:
        self._times = self._times + 1 if self._lines[-1:] == [line] else 1
        self._lines = [*self._lines[1 - _MAX_LINES :], line]
        cursor = QTextCursor(self.document())
        block = QTextBlockFormat()
        words = QTextCharFormat()
        cursor.movePosition(QTextCursor.MoveOperation.End)
        block.setTopMargin(GAP + TIGHT if line.heading else TIGHT)
        if self._times > 1:  # a repeat replaces the line before it
            cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
            cursor.removeSelectedText()
        elif len(self._lines) > 1:
            cursor.insertBlock(block, words)
        words.setProperty(QTextCharFormat.Property.FontPixelSize, 12)
        words.setForeground(QColor(theme().muted if line.heading else theme().ink))
        words.setFontWeight(QFont.Weight.Bold if line.heading else QFont.Weight.Normal)
        if line.seat is not None:
            dot = QTextCharFormat(words)
            dot.setForeground(QColor(self._player(line.seat).color))
            cursor.insertText("● ", dot)
        times = "twice" if self._times == 2 else f"{self._times} times"
        cursor.insertText(line.text if self._times == 1 else f"{line.text} ({times})", words)
        if line.rule:
            cursor.insertText(" ", words)
            words.setFontWeight(QFont.Weight.Normal)
            words.setAnchor(True)
            words.setAnchorHref(f"#{line.rule}")
            words.setForeground(QColor(theme().focus))
            words.setToolTip(f"Open the rule book at: {line.rule.replace('-', ' ')}")
            cursor.insertText("Rule", words)
        self.verticalScrollBar().setValue(self.verticalScrollBar().maximum())

    def focusNextPrevChild(self, forward: bool) -> bool:
        return QWidget.focusNextPrevChild(self, forward)  # not through hundreds of links first

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            if not self.textCursor().hasSelection():
                self.moveCursor(QTextCursor.MoveOperation.End)
            super().focusNextPrevChild(event.key() == Qt.Key.Key_Right)
        else:
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self._lines:
            self.start_from(self._lines)
