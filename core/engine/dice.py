"""Dice are inputs: the rules ask for them by purpose, and one of these sources answers."""

import hashlib
import secrets
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol


class Die(NamedTuple):
    purpose: str
    sides: int = 6


class DiceSource(Protocol):
    def roll(self, die: Die) -> int: ...


class SeededDice:
    """Each face depends only on the seed and on how many came before, so reloading a game rerolls nothing."""

    def __init__(self, seed: int | None = None, drawn: int = 0) -> None:
        self.seed = secrets.randbits(48) if seed is None else seed
        self.drawn = drawn

    def roll(self, die: Die) -> int:
        digest = hashlib.blake2b(b"%d/%d" % (self.seed, self.drawn), digest_size=8).digest()
        self.drawn += 1
        return int.from_bytes(digest) % die.sides + 1


class ImpossibleFace(ValueError):
    def __init__(self, die: Die, face: int) -> None:
        super().__init__(f"a {die.purpose} d{die.sides} cannot show {face}; give 1 to {die.sides}")


class ListedDice:
    """Faces listed by purpose and used in order. A die that is not listed shows 1."""

    def __init__(self, faces: Mapping[str, Sequence[int]]) -> None:
        self._faces = faces
        self.rolled: Counter[str] = Counter()

    def roll(self, die: Die) -> int:
        listed = self._faces.get(die.purpose, ())
        index = self.rolled[die.purpose]
        self.rolled[die.purpose] += 1
        face = listed[index] if index < len(listed) else 1
        if not 1 <= face <= die.sides:
            raise ImpossibleFace(die, face)
        return face
