"""Computer drivers. They answer through the same door as a human, and are shown no more than one."""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic

from core.engine.match import Question
from core.engine.steps import Event, S


class ComputerDriver(ABC, Generic[S]):
    """Keeps nothing between decisions: whatever it learns is in the events, and so in every saved game."""

    about: str  # one sentence for a menu

    @abstractmethod
    def decide(self, question: Question[S], events: Sequence[Event], random: Random) -> Any:
        """A legal answer. Its search is bounded by work, never by the clock, so one seed gives one answer."""


@dataclass(frozen=True)
class DecisionRequest(Generic[S]):
    """One decision and all that is needed to make it. It pickles, so another process can call `answer`."""

    computer: ComputerDriver[S]
    question: Question[S]
    events: tuple[Event, ...]
    seed: int

    def answer(self) -> Any:
        return self.computer.decide(self.question, self.events, Random(self.seed))


def seed_from(*parts: int | str) -> int:
    """The same in every process, and no clue to the seed of the dice that it may be made from."""
    return int.from_bytes(hashlib.blake2b(repr(parts).encode(), digest_size=6).digest())
