"""The four kinds of step that a game's rules are made of.

What is still to happen is a stack of these small frozen records, so a game can be saved or copied anywhere.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from core.engine.dice import Die

S = TypeVar("S")  # a game's state: immutable plain data
A = TypeVar("A")  # the answer to a decision


class Event:
    """Something that has happened, for all to see."""


class IllegalMove(Exception):
    """An answer that the rules refuse. `rule` names the rule book's section."""

    def __init__(self, reason: str, rule: str = "") -> None:
        super().__init__(reason)
        self.rule = rule


@dataclass(slots=True)
class Outcome(Generic[S]):
    """What a step returns: the new state, what happened, and the steps that follow."""

    state: S
    events: Sequence[Event] = ()
    then: Sequence[Step[S]] = ()  # these run next, in order, before anything that was already waiting


class Step(Generic[S]):
    """Its kinds are no ABCs, whose `isinstance` is several times slower. mypy still checks their abstract methods."""

    def applies(self, state: S) -> bool:
        """A step that no longer applies when its time comes is skipped."""
        return True


class Action(Step[S]):
    """Needs no input."""

    @abstractmethod
    def run(self, state: S) -> Outcome[S]: ...


class Roll(Step[S]):
    """Needs dice. It names them, and is given their faces."""

    @abstractmethod
    def dice(self, state: S) -> Sequence[Die]: ...

    @abstractmethod
    def resolve(self, state: S, faces: tuple[int, ...]) -> Outcome[S]: ...


class Decision(Step[S], Generic[S, A]):
    """One player's choice, made in the open."""

    seat: int

    @abstractmethod
    def default(self, state: S) -> A:
        """A legal and sensible answer."""

    @abstractmethod
    def resolve(self, state: S, answer: A) -> Outcome[S]:
        """Raises IllegalMove if the rules refuse the answer."""


class SecretDecision(Step[S], Generic[S, A]):
    """Several players choose unseen. The match holds the answers, outside the state, until all are in."""

    seats: tuple[int, ...]

    @abstractmethod
    def default(self, state: S, seat: int) -> A: ...

    @abstractmethod
    def check(self, state: S, seat: int, answer: A) -> None:
        """Raises IllegalMove if the rules refuse the answer."""

    @abstractmethod
    def reveal(self, state: S, answers: Mapping[int, A]) -> Outcome[S]: ...
