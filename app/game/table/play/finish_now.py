"""Finish now: computer drivers play out the game in the background, with nothing animated."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from app.game.table.play.flow import GameFlow
from app.game.table.view.board import Board
from app.shell.jobs import JobFailed, ProcessJob
from app.widgets.basic import button, column
from app.widgets.theme import GAP
from core.engine.play_out import play_out

_BATCH = 24  # decisions at a time: about two rounds, so that the table shows progress and Stop is prompt
_TIP = "Skip to the results. The computer drives every car that is still racing, by the same rules and dice."
_TOO_EARLY = (
    "Finish now waits until a winner is home, or no person is still racing. "
    "To stop sooner, hand your car to the computer under Game > Who drives."
)


class FinishNow(QWidget):
    """The button, which shows only while the board offers it."""

    played = Signal()  # the match is ahead of the table

    def __init__(self, flow: GameFlow, board: Board[Any]) -> None:
        super().__init__()
        self.allowed = True
        self._flow = flow
        self._board = board
        self._drivers: dict[int, str] = {}  # by seat, while it is playing out
        self._job: ProcessJob | None = None
        self._button = button("Finish now", self.toggle, icon="skip", tip=_TIP)
        self._button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(self._button, margin=GAP))
        for signal in (flow.moved, flow.asked, flow.covered, flow.waiting):  # the game has gone on some other way
            signal.connect(self.cancel)

    @property
    def in_this_game(self) -> bool:
        """Whether it can ever be offered here."""
        return self.allowed and self._board.stand_in([]) is not None

    @property
    def why_not(self) -> str:
        """For when it is not offered."""
        return _TOO_EARLY if self._flow.match.question else "The game is over."

    def refresh(self) -> None:
        self.setVisible(bool(self._drivers or self._stand_in()))
        self._button.setText(" Stop" if self._drivers else " Finish now")

    def toggle(self) -> None:
        """Starts to play out the game, or stops."""
        if self._drivers:
            self._hand_back()
        elif stand_in := self._stand_in():
            self._flow.stop()
            self._drivers = {seat: self._flow.saved.computer_at(seat) or stand_in for seat in self._board.seats}
            self._take_answers([])

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        if self._drivers:
            self._drivers = {}
            self.refresh()

    def _stand_in(self) -> str | None:
        people = [seat for seat in self._board.seats if self._flow.saved.computer_at(seat) is None]
        return self._board.stand_in(people) if self.allowed and self._flow.match.question else None

    def _take_answers(self, answers: list[tuple[int, object]]) -> None:
        match = self._flow.match
        for seat, answer in answers:
            match.answer(seat, answer, with_last=True)
            if self._flow.saved.computer_at(seat):  # a person who is only driven home has lost the race already
                self._flow.saved.computer_drove.add(seat)
        self.played.emit()
        if match.question is None:
            self._hand_back()
        else:
            task = partial(play_out, self._flow.saved.game, match, self._drivers, _BATCH)
            self._job = ProcessJob(task, self._take_answers, self._on_failed)

    def _on_failed(self, failure: JobFailed) -> None:
        self._flow.refused.emit(f"The computer driver failed ({failure.reason}), so the game goes on turn by turn.")
        self._hand_back()

    def _hand_back(self) -> None:
        self.cancel()
        self._flow.advance()
