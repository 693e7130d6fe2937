"""A game being played. It takes every answer, and holds the dice, the secret answers, the events and undo."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from core.engine.dice import DiceSource
from core.engine.steps import Action, Decision, Event, IllegalMove, Outcome, Roll, S, SecretDecision, Step


@dataclass(frozen=True)
class Question(Generic[S]):
    """All that a player is shown to decide on. It holds nobody's secret and no future die."""

    step: Decision[S, Any] | SecretDecision[S, Any]
    seat: int
    state: S

    @property
    def secret(self) -> bool:
        return isinstance(self.step, SecretDecision)

    def default(self) -> Any:
        if isinstance(self.step, SecretDecision):
            return self.step.default(self.state, self.seat)
        return self.step.default(self.state)


class Match(Generic[S]):
    def __init__(self, state: S, steps: Sequence[Step[S]], dice: DiceSource, events: Iterable[Event] = ()) -> None:
        """Plays `steps` up to the first decision."""
        self.state = state
        self.steps: tuple[Step[S], ...] = ()  # still to happen, the next one first
        self.dice = dice
        self.events = list(events)
        self._secret_answers: dict[int, Any] = {}
        self._undo_stack: list[tuple[S, tuple[Step[S], ...], int]] = []
        self.play(steps)

    @property
    def question(self) -> Question[S] | None:
        """Who must decide what; None when the game is over."""
        step = self.steps[0] if self.steps else None
        if isinstance(step, Decision):
            return Question(step, step.seat, self.state)
        if isinstance(step, SecretDecision):
            return Question(step, next(seat for seat in step.seats if seat not in self._secret_answers), self.state)
        return None

    @property
    def holds_secrets(self) -> bool:
        """Whether somebody has answered in secret, and waits for the others. No save holds such an answer."""
        return bool(self._secret_answers)

    def withdraw_secrets(self) -> None:
        """Forgets the secret answers that are in, unseen, so that their players are asked again."""
        self._secret_answers = {}

    def answer(self, seat: int, answer: object, *, with_last: bool = False) -> list[Event]:
        """Plays on to the next decision and returns what happened. An IllegalMove changes nothing.

        `with_last` joins this answer to the one before, so that one undo takes back both.
        """
        question = self.question
        if question is None:
            raise IllegalMove("the game is over")
        if seat != question.seat:
            raise IllegalMove(f"it is for player {question.seat + 1} to decide")
        step = question.step
        if isinstance(step, SecretDecision):
            step.check(self.state, seat, answer)
            self._clear_undo()
            self._secret_answers[seat] = answer
            if len(self._secret_answers) < len(step.seats):
                return []
            answers = self._secret_answers
            self._secret_answers = {}
            outcome = step.reveal(self.state, answers)
        else:
            outcome = step.resolve(self.state, answer)
            if not with_last:
                self._undo_stack.append((self.state, self.steps, len(self.events)))
        return self._advance(outcome, self.steps[1:])

    def play(self, steps: Sequence[Step[S]]) -> list[Event]:
        """Puts steps before all that is waiting, as a scenario does with each of its turns."""
        return self._advance(Outcome(self.state, (), steps), self.steps)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_stack)

    @property
    def permanent_events(self) -> int:
        """How many events no undo can take back."""
        return self._undo_stack[0][2] if self._undo_stack else len(self.events)

    def undo(self) -> None:
        """Takes back the last answer. Raises IllegalMove if dice were rolled or secrets revealed since."""
        if not self._undo_stack:
            raise IllegalMove("undo goes back to the last roll or reveal, never past it")
        self.state, self.steps, logged = self._undo_stack.pop()
        del self.events[logged:]

    def replace_events(self, events: Iterable[Event]) -> None:
        """Swaps the history for another, and clears undo."""
        self.events = list(events)
        self._clear_undo()

    def revise(self, change: Callable[[S], S]) -> None:
        """Changes what no rule depends on, such as a name, so that undo does not take it back."""
        self.state = change(self.state)
        self._undo_stack = [(change(state), steps, logged) for state, steps, logged in self._undo_stack]

    def _clear_undo(self) -> None:
        self._undo_stack.clear()

    def _advance(self, outcome: Outcome[S], waiting: Sequence[Step[S]]) -> list[Event]:
        state = outcome.state
        events = list(outcome.events)
        stack = [*reversed(waiting), *reversed(outcome.then)]
        while stack:
            step = stack.pop()
            if not step.applies(state):
                continue
            if isinstance(step, Action):
                outcome = step.run(state)
            elif isinstance(step, Roll):
                faces = tuple(map(self.dice.roll, step.dice(state)))
                if faces:
                    self._clear_undo()
                outcome = step.resolve(state, faces)
            else:
                stack.append(step)
                break
            state = outcome.state
            events += outcome.events
            stack += reversed(outcome.then)
        self.state = state
        self.steps = tuple(reversed(stack))
        self.events += events
        return events
