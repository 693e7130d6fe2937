"""What has happened, a line to a turn. A line unfolds into its dice, each with a link to its rule."""

from collections.abc import Callable
from itertools import groupby
from typing import Any

from PySide6.QtCore import QEvent, Qt, QUrl, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QWidget

from app.game.table.view.board import Player
from app.widgets.theme import GAP, PAD, TIGHT, legible, theme
from core.engine.game import LogLine
from core.engine.game_log import GameLog
from core.engine.steps import Event

_MAX_ENTRIES = 300  # older ones stay in the saved game, where `floorit run` prints them


class Log(QTextBrowser):
    rule_chosen = Signal(str)

    def __init__(self, player: Callable[[int], Player], game_log: GameLog[Any]) -> None:
        self._game_log = game_log
        self._player = player
        self._all_unfolded = False
        self._flipped: set[int] = set()  # the entries that were clicked, to be shown the other way
        self._starts: dict[int, int] = {}  # where each entry that is shown begins in the text
        self._following = True  # the view stays at the end
        super().__init__()
        self.setOpenLinks(False)
        self.setUndoRedoEnabled(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("What has happened")
        self.setMinimumHeight(90)
        self.document().setDocumentMargin(GAP + TIGHT)
        self.anchorClicked.connect(self._follow_link)
        self.verticalScrollBar().rangeChanged.connect(self._scroll_to_end)

    def start_from(self, game_log: GameLog[Any]) -> None:
        """Replaces the whole log with this story."""
        self._game_log = game_log
        self._flipped = set()
        self._write_all()

    def add(self, event: Event) -> None:
        self._game_log.add(event)
        self._following = True
        if len(self._starts) > 2 * _MAX_ENTRIES:
            self._write_all()
        else:
            self._write_from(len(self._game_log.entries) - 1)

    def unfold_all(self, unfolded: bool) -> None:
        self._all_unfolded = unfolded
        self.start_from(self._game_log)

    def _write_all(self) -> None:
        self.clear()
        self._starts = {}
        self._following = True
        self._write_from(max(0, len(self._game_log.entries) - _MAX_ENTRIES))

    def _write_from(self, first: int) -> None:
        """Writes this entry and those after it, in place of what was there."""
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.setPosition(self._starts.get(first, cursor.position()), QTextCursor.MoveMode.KeepAnchor)
        cursor.removeSelectedText()
        for index in range(first, len(self._game_log.entries)):
            self._starts[index] = cursor.position()
            self._write_entry(cursor, index)
        cursor.endEditBlock()
        self._scroll_to_end()

    def _write_entry(self, cursor: QTextCursor, index: int) -> None:
        entry = self._game_log.entries[index]
        line = entry.line
        details = entry.details
        unfolded = self._all_unfolded != (index in self._flipped)
        if line:
            self._write_line(cursor, line._replace(rule="") if details else line)
        if line and details and unfolded:
            self._write_link(cursor, "Hide", f"entry:{index}", "Fold this away")
        elif line and details:
            self._write_link(cursor, "More" if line.heading else "Dice", f"entry:{index}", "Show every roll and rule")
        if unfolded:
            for detail, repeats in groupby(details):
                times = len(list(repeats))
                text = detail.text + {1: "", 2: " (twice)"}.get(times, f" ({times} times)")
                self._write_line(cursor, detail._replace(text=text), detail=True)

    def _write_line(self, cursor: QTextCursor, line: LogLine, *, detail: bool = False) -> None:
        block = QTextBlockFormat()
        block.setTopMargin(GAP + TIGHT if line.heading else TIGHT)
        block.setLeftMargin(PAD if detail else 0)
        words = QTextCharFormat()
        words.setProperty(QTextCharFormat.Property.FontPixelSize, 12)
        words.setForeground(QColor(theme().muted if line.heading or detail else theme().ink))
        words.setFontWeight(QFont.Weight.Bold if line.heading else QFont.Weight.Normal)
        if cursor.position():
            cursor.insertBlock(block, words)
        else:
            cursor.setBlockFormat(block)
        if line.seat is not None and not detail:
            dot = QTextCharFormat(words)
            dot.setForeground(legible(self._player(line.seat).color))
            cursor.insertText("● ", dot)
        cursor.insertText(line.text, words)
        if line.rule:
            self._write_link(
                cursor, "Rule", f"rule:{line.rule}", f"Open the rule book at: {line.rule.replace('-', ' ')}"
            )

    def _write_link(self, cursor: QTextCursor, text: str, target: str, tip: str) -> None:
        link = QTextCharFormat()
        link.setProperty(QTextCharFormat.Property.FontPixelSize, 12)
        cursor.insertText(" ", link)
        link.setAnchor(True)
        link.setAnchorHref(target)
        link.setForeground(QColor(theme().focus))
        link.setToolTip(tip)
        cursor.insertText(text, link)

    def _follow_link(self, url: QUrl) -> None:
        if url.scheme() == "rule":
            self.rule_chosen.emit(url.path())
            return
        index = int(url.path())
        self._flipped ^= {index}
        self._following = False
        self._write_from(index)
        self._show_entry(index)

    def _show_entry(self, index: int) -> None:
        """Scrolls as little as shows the entry. The keyboard stays on the link that was pressed."""
        cursor = QTextCursor(self.document())
        cursor.setPosition(self._starts.get(index + 1, self.document().characterCount() - 1))
        self.setTextCursor(cursor)
        cursor.setPosition(self._starts[index] + 1)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
        if self.hasFocus():
            cursor.movePosition(QTextCursor.MoveOperation.PreviousWord, QTextCursor.MoveMode.KeepAnchor)
        self.setTextCursor(cursor)

    def _scroll_to_end(self) -> None:
        if self._following:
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
        if event.type() == QEvent.Type.PaletteChange and self._starts:
            self._write_all()
