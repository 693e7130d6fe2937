"""Computer drivers. They answer the same questions as a person, and are shown nothing more."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from core.engine.match import Question
from core.engine.steps import Event, S


class Computer(ABC, Generic[S]):
    """Keeps nothing between decisions: whatever it learns is in the events, and so in every saved game."""

    about: str  # one sentence for a menu

    @abstractmethod
    def decide(self, question: Question[S], events: Sequence[Event], random: Random) -> Any:
        """A legal answer. Its search is bounded by work, never by the clock, so one seed gives one answer."""


@dataclass(frozen=True)
class DecisionRequest(Generic[S]):
    """One decision and all that is needed to make it. It pickles, so another process can call `answer`."""

    computer: Computer[S]
    question: Question[S]
    events: tuple[Event, ...]
    seed: int

    def answer(self) -> Any:
        return self.computer.decide(self.question, self.events, Random(self.seed))


def seed_from(*parts: int | str) -> int:
    """Hashes the parts into a seed. It is the same in every process, and does not give away the dice's seed."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=6).digest())
