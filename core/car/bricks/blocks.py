"""Shapes set on the stud grid, and how they hold each other. Heights are in plates, from the top of the chassis."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from core.car.bricks.stock import BrickColor, Shape
from core.car.design import Dot, dots_of

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Block:
    shape: Shape
    color: BrickColor
    at: Dot  # its rear right dot, once it is turned
    bottom: int
    turn: int = 0  # degrees to the left

    @property
    def top(self) -> int:
        return self.bottom + self.shape.height

    @property
    def footprint(self) -> tuple[int, int]:
        length, width = self.shape.size
        return (width, length) if self.turn % 180 else (length, width)

    @cached_property
    def dots(self) -> frozenset[Dot]:
        return dots_of(self.at, self.footprint)

    @cached_property
    def studs(self) -> frozenset[Dot]:
        return self._placed(self.shape.studs)

    @cached_property
    def sockets(self) -> frozenset[Dot]:
        return self._placed(self.shape.sockets)

    def _placed(self, dots: Iterable[Dot]) -> frozenset[Dot]:
        length, width = self.shape.size
        for _ in range(self.turn // 90):
            dots = [(width - 1 - y, x) for x, y in dots]
            length, width = width, length
        return frozenset((self.at[0] + x, self.at[1] + y) for x, y in dots)


def clusters(blocks: Sequence[Block]) -> list[list[Block]]:
    """The blocks, in sets that their own studs hold together."""
    studs = {(dot, block.top): block for block in blocks for dot in block.studs}
    joints: dict[Block, list[Block]] = {block: [] for block in blocks}
    for block in blocks:
        for dot in block.sockets:
            if below := studs.get((dot, block.bottom)):
                joints[block].append(below)
                joints[below].append(block)
    return islands(blocks, joints.__getitem__)


def islands(things: Iterable[T], neighbors: Callable[[T], Iterable[T]]) -> list[list[T]]:
    """The things in connected sets, each led by its earliest. networkx would be loaded for every car that is read."""
    unseen = dict.fromkeys(things)
    found = []
    while unseen:
        island = [next(iter(unseen))]
        del unseen[island[0]]
        for thing in island:
            for near in neighbors(thing):
                if near in unseen:
                    del unseen[near]
                    island.append(near)
        found.append(island)
    return found


def beside(dot: Dot) -> list[Dot]:
    """The next dots rearward, forward, rightward and leftward."""
    x, y = dot
    return [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
