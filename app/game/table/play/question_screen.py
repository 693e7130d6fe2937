"""Puts each question to its player: with the board's tool, and behind the cover if it is secret."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor, QKeyEvent

from app.game.table.play.cover import Cover
from app.game.table.play.flow import GameFlow, question_kind
from app.game.table.play.pointer_veil import PointerVeil
from app.game.table.view.board_screen import BoardScreen, MakeBoard
from app.game.table.view.recap_banner import RecapBanner
from app.game.table.view.tool import Tool
from app.shell.window import Window
from app.widgets.haste_guard import CONFIRM_KEYS, guard
from app.widgets.key_names import plain_key
from core.engine.match import Question
from core.engine.saves import SavedGame


class QuestionScreen(BoardScreen):
    def __init__(self, shell: Window, saved: SavedGame, make_board: MakeBoard) -> None:
        super().__init__(shell, saved.game, saved.match.state, make_board)
        self.saved = saved
        self.match = saved.match
        self.flow = GameFlow(self, saved, self.board, self.animator)
        self.tool: Tool | None = None
        self.cover = Cover()
        self.veil = PointerVeil(self)
        self.recap = RecapBanner(self.board)
        self._last_seat: int | None = None  # the person who was asked last, if no computer has played since
        self.pages.addWidget(self.cover)
        self.cover.lifted.connect(self._ask)
        self.panel.pressed.connect(self.confirm)
        self.view.clicked_without_tool.connect(self.animator.skip)
        self.flow.asked.connect(self._ask)
        self.flow.covered.connect(self._cover)
        self.flow.waiting.connect(self._wait)

    def confirm(self) -> None:
        """Does what the main button, Enter or Space means at this moment."""
        if self.pages.currentWidget() is self.cover:
            self._ask()
        elif self.animator.busy:
            self.animator.skip()
        elif self.tool:
            if self.tool.ready:
                self.tool.confirm()
        else:
            self._confirm_unasked()

    def _confirm_unasked(self) -> None:
        """What the main button does while no person is being asked anything."""

    def _show_table(self) -> None:
        if self.pages.currentWidget() is not self.table:
            self.pages.setCurrentWidget(self.table)
            self.view.setFocus()
        self.refresh()

    def _cover(self, question: Question[Any]) -> None:
        telling = self.table.underMouse() and not self.panel.main.underMouse()
        if self.match.holds_secrets and telling:  # the pointer may still rest on the last choice
            self.veil.drop_on(self.mapFromGlobal(QCursor.pos()))
        if not self.board.needs_cover:
            self._ask(shared=True)
            return
        self.cover.pass_to(self.board.player(question.seat), self.board.secret_reason(question))
        self.pages.setCurrentWidget(self.cover)
        self.setFocus()
        self.refresh()
        guard.new_screen(until_pause=True)

    def _wait(self, question: Question[Any]) -> None:
        self._show_table()
        self._last_seat = None
        self.view.watch(self.board.surroundings(question.seat), lazily=True)
        doing = "is paused." if self.flow.paused else "is thinking…"
        words = f"The computer ({self.saved.computer_at(question.seat)}) {doing}"
        self.panel.narrate(self.board.player(question.seat), words, "Go on" if self.flow.paused else "")

    def _ask(self, *, shared: bool = False) -> None:
        """Gives the question's player a tool. `shared`: it is secret, and the others may still be looking."""
        uncovered = self.pages.currentWidget() is self.cover
        self._show_table()
        if question := self.match.question:
            self._set_tool(tool := self.board.tool(question))
            if shared:
                tool.share_screen()
            if self.saved.is_helped(question.seat):
                tool.help_a_child()
            self.recap.tell(self.board.recap(question, self.match.events))
            if uncovered or question.seat != self._last_seat:
                guard.new_screen(until_pause=question.secret)
            elif self.animator.ticking:  # a press that comes just now was meant to skip the animation
                guard.new_screen(brief=True)
            self._last_seat = question.seat

    def _set_tool(self, tool: Tool | None) -> None:
        if self.tool:
            self.tool.close()
            self.tool.blockSignals(True)
        self.tool = tool
        self.view.set_tool(tool)
        if tool and (question := self.match.question):
            tool.answered.connect(self._remember_always)
            tool.answered.connect(self.flow.answer)
            tool.switched.connect(self._set_tool)
            tool.withdrawn.connect(self.flow.withdraw_secrets)
            tool.begin()
            self.panel.ask(self.board.player(question.seat), tool, always=question_kind(question) in self.saved.always)
            self.view.watch(tool.focus(), lazily=tool.keeps_camera)

    def _remember_always(self) -> None:
        if self.tool and self.tool.routine and (question := self.match.question):
            (self.saved.always.add if self.panel.always.isChecked() else self.saved.always.discard)(
                question_kind(question)
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if guard.stops_key(event):
            return
        if key in CONFIRM_KEYS:
            self.confirm()
        elif key == Qt.Key.Key_Escape and self.animator.busy:
            self.animator.skip()
        elif self.tool and (plain := plain_key(event)) and plain in self.tool.keys:
            self.tool.keys[plain]()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        guard.note_release(event)
        super().keyReleaseEvent(event)

    def entered(self) -> None:
        super().entered()
        guard.new_screen(until_pause=self.pages.currentWidget() is not self.table)
