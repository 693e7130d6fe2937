"""The course of a game at the table: who is asked next, what is answered for them, and what is shown between."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from app.game.table.view.animator import Animator, Beat
from app.game.table.view.board import Board
from app.game.table.view.log_timing import with_log_line
from app.shell.jobs import JobFailed, ProcessJob
from core.engine.match import Question
from core.engine.records import tag_of
from core.engine.saves import SavedGame
from core.engine.steps import Event, IllegalMove


def question_kind(question: Question[Any]) -> tuple[int, str]:
    """The seat and the step's tag, by which "Always do this" is remembered."""
    return question.seat, tag_of(question.step)


class GameFlow(QObject):
    asked = Signal(object)  # a question for a human, who can see the table
    covered = Signal(object)  # one that must wait until the others look away
    waiting = Signal(object)  # a computer's question, while it thinks or is paused
    moved = Signal()  # the match has changed
    handed_over = Signal()  # a seat has another driver
    logged = Signal(object)  # an event, when the log may tell it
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
        self._job: ProcessJob | None = None

    def advance(self, *, by_hand: bool = False) -> None:
        """Puts the next question to a person or a computer driver. `by_hand` asks even a routine one."""
        self._cancel()
        self._board.show(self.match.state, self.match.events)
        if not self.may_advance():
            return
        if (question := self.match.question) is None:
            self.ended.emit()
            return
        self._board.mark_deciding(question)
        human = self.saved.computer_at(question.seat) is None
        routine = question_kind(question) in self.saved.always
        if self._board.is_forced(question):
            self.answer(question.default(), with_last=True)
        elif human and not by_hand and (routine or self._board.is_settled(question)):
            self.answer(self._board.proposal(question), with_last=True)
        elif not human:
            self._ask_computer(question)
        else:
            humans = sum(self.saved.computer_at(seat) is None for seat in self._board.seats)
            (self.covered if question.secret and humans > 1 else self.asked).emit(question)

    def answer(self, answer: object, *, with_last: bool = False) -> bool:
        """Answers and animates the result; False if refused. `with_last` joins it to the last undo step."""
        if (question := self.match.question) is None:
            return False
        try:
            events = self.match.answer(question.seat, answer, with_last=with_last)
        except IllegalMove as refusal:
            self.refused.emit(f"Not allowed: {refusal}.")
            return False
        self.moved.emit()
        self.animator.play(self._script(events), self.advance)
        return True

    def undo(self) -> None:
        if self.match.can_undo:
            self.stop()
            self.match.undo()
            self.moved.emit()
            self.rewound.emit()
            self.advance(by_hand=True)

    def withdraw_secrets(self) -> None:
        self.match.withdraw_secrets()
        self.moved.emit()
        self.advance()

    def hand_over(self, seat: int, computer: str | None) -> None:
        """Gives a seat to the named computer driver, or with None to a person."""
        self.saved.handed[seat] = computer
        self.handed_over.emit()
        question = self.match.question
        if question and question.seat == seat and not self.animator.busy:
            self.moved.emit()
            self.advance()

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        question = self.match.question
        if question and self.saved.computer_at(question.seat) and not self.animator.busy:
            self.advance()

    def stop(self) -> None:
        self._cancel()
        self.animator.stop()

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _ask_computer(self, question: Question[Any]) -> None:
        self.waiting.emit(question)
        if not self.paused and (request := self.saved.request()):
            self._job = ProcessJob(request.answer, self._take_answer, self._on_driver_failed)

    def _take_answer(self, answer: object) -> None:
        if question := self.match.question:
            self.saved.computer_drove.add(question.seat)
        if not self.answer(answer, with_last=True):
            self._on_driver_failed(JobFailed("its answer was against the rules"))

    def _on_driver_failed(self, failure: JobFailed) -> None:
        if question := self.match.question:
            self.refused.emit(
                f"The computer driver failed ({failure.reason}), so this seat is yours. The Game menu changes that."
            )
            self.hand_over(question.seat, None)

    def _script(self, events: Sequence[Event]) -> Iterator[Beat]:
        for event in events:
            yield from with_log_line(self._board.animate(event), event, self.logged.emit)
            self.shown.emit()
