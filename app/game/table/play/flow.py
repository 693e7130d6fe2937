"""The course of a game at the table: who is asked next, what is answered for them, and what is shown between."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from app.game.table.view.animator import Animator, Beat
from app.game.table.view.board import Board
from app.game.table.view.log_timing import told
from app.shell.jobs import JobFailed, ProcessJob
from core.engine.match import Question
from core.engine.records import tag_of
from core.engine.saves import SavedGame
from core.engine.steps import Event, IllegalMove


def kind_of(question: Question[Any]) -> tuple[int, str]:
    return question.seat, tag_of(question.step)


class GameFlow(QObject):
    asked = Signal(object)  # a question for a human, who can see the table
    covered = Signal(object)  # one that must wait until the others look away
    waiting = Signal(object)  # a computer's question, while it thinks or is paused
    moved = Signal()  # the match has changed
    handed_over = Signal()  # a seat has another driver
    told = Signal(object)  # a line of the log
    shown = Signal()  # one more event has been played on the board
    rewound = Signal()
    ended = Signal()
    refused = Signal(str)

    def __init__(self, parent: QObject, saved: SavedGame, board: Board[Any], animator: Animator) -> None:
        super().__init__(parent)
        self.saved = saved
        self.match = saved.match
        self._board = board
        self.animator = animator
        self.paused = False
        self.may_advance: Callable[[], bool] = lambda: True  # asked before each question, and before the end
        self._batch: tuple[int, str] | None = None  # the kind of question whose defaults are being taken
        self._job: ProcessJob | None = None

    def advance(self, *, by_hand: bool = False) -> None:
        self._cancel()
        self._board.show(self.match.state, self.match.events)
        if not self.may_advance():
            return
        if (question := self.match.question) is None:
            self.ended.emit()
            return
        self._board.mark_deciding(question)
        human = self.saved.computer_at(question.seat) is None
        unasked = human and not by_hand and kind_of(question) in {self._batch, *self.saved.always}
        if self._board.forced(question) or unasked:
            self.answer(question.default(), with_last=True)
        elif not human:
            self._think(question)
        else:
            self._batch = None
            humans = sum(self.saved.computer_at(seat) is None for seat in self._board.seats)
            (self.covered if question.secret and humans > 1 else self.asked).emit(question)

    def answer(self, answer: object, *, with_last: bool = False) -> bool:
        if (question := self.match.question) is None:
            return False
        try:
            events = self.match.answer(question.seat, answer, with_last=with_last)
        except IllegalMove as refusal:
            self.refused.emit(f"Not allowed: {refusal}.")
            return False
        if not self.match.can_undo:
            self._batch = None  # dice were rolled, so what comes next is news
        self.moved.emit()
        self.animator.play(self._script(events), self.advance)
        return True

    def take_defaults(self) -> None:
        if question := self.match.question:
            self._batch = kind_of(question)
            self.answer(question.default())

    def undo(self) -> None:
        if self.match.can_undo:
            self.stop()
            self.match.undo()
            self._batch = None
            self.moved.emit()
            self.rewound.emit()
            self.advance(by_hand=True)

    def hand_over(self, seat: int, computer: str | None) -> None:
        self.saved.handed[seat] = computer
        self.handed_over.emit()
        question = self.match.question
        if question and question.seat == seat and not self.animator.busy:
            self.moved.emit()
            self.advance()

    def set_paused(self, paused: bool) -> None:
        self.paused, question = paused, self.match.question
        if question and self.saved.computer_at(question.seat) and not self.animator.busy:
            self.advance()

    def stop(self) -> None:
        self._cancel()
        self.animator.stop()

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _think(self, question: Question[Any]) -> None:
        self.waiting.emit(question)
        if not self.paused and (request := self.saved.request()):
            self._job = ProcessJob(request.answer, self._take_answer, self._give_up)

    def _take_answer(self, answer: object) -> None:
        if not self.answer(answer, with_last=True):
            self._give_up(JobFailed("its answer was against the rules"))

    def _give_up(self, failure: JobFailed) -> None:
        if question := self.match.question:
            self.refused.emit(
                f"The computer driver failed ({failure.reason}), so this seat is yours. The Game menu changes that."
            )
            self.hand_over(question.seat, None)

    def _script(self, events: Sequence[Event]) -> Iterator[Beat]:
        for event in events:
            line = self.saved.game.describe(self.match.state, event)
            yield from told(self._board.animate(event), line, self.told.emit)
            self.shown.emit()
