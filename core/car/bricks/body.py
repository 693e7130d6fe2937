"""Sets a car's parts on its chassis and on each other, so that studs hold every one."""

from collections import defaultdict
from dataclasses import replace

from core.car.bricks.blocks import Block, clusters
from core.car.bricks.recipes import blocks_of
from core.car.bricks.stock import nearest_color, stock
from core.car.bricks.tiling import layer, pillars
from core.car.design import CarDesign, Dot, Part


class Superstructure:
    """All that is above the chassis."""

    def __init__(self, design: CarDesign) -> None:
        self.color = nearest_color(design.color)
        self.deck = set(design.plate)  # the dots where the chassis must have a stud
        self.blocks: dict[int, list[Block]] = defaultdict(list)  # by the index of their part, in building order
        self._highest: dict[Dot, tuple[int, Block]] = {}
        for index, piece in design.pieces:
            self._add(index, piece)

    def _add(self, index: int, piece: Part) -> None:
        blocks = blocks_of(piece, self.color)
        feet = _feet(blocks)
        for dot in feet:
            if dot in self._highest and _gives_way(self._highest[dot][1], piece):
                self._flatten(dot)
        for cluster in clusters(blocks):
            self._provide_stud(_feet(cluster))
        base = max(0, *(self._height(dot) - block.bottom for block in blocks for dot in block.dots))
        floors = {dot: self._height(dot) for dot in feet if self._has_stud(dot)}
        self._put(index, pillars(floors, base, self.color))
        self._put(index, [replace(block, bottom=block.bottom + base) for block in blocks])

    def _height(self, dot: Dot) -> int:
        return self._highest[dot][1].top if dot in self._highest else 0

    def _has_stud(self, dot: Dot) -> bool:
        return dot in (self._highest[dot][1].studs if dot in self._highest else self.deck)

    def _provide_stud(self, feet: list[Dot]) -> None:
        """Makes sure of a stud under one of these dots, by widening the chassis or by flattening what is there."""
        if any(map(self._has_stud, feet)):
            return
        if bare := [dot for dot in feet if dot not in self._highest]:
            self.deck.update(bare)
        else:
            self._flatten(feet[0])

    def _flatten(self, dot: Dot) -> None:
        """The highest block at this dot becomes a plate. It is built up again wherever the block had studs."""
        index, block = self._highest[dot]
        color = stock().paints["dark"] if block.color.clear else block.color
        plain = layer(sorted(block.dots), block.bottom, color)
        plain += pillars(dict.fromkeys(block.studs, block.bottom + 1), block.top, color)
        self.blocks[index].remove(block)
        for each in block.dots:
            if self._highest[each][1] is block:
                del self._highest[each]
        self._put(index, plain)

    def _put(self, index: int, blocks: list[Block]) -> None:
        self.blocks[index] += blocks
        for block in blocks:
            self._highest |= {dot: (index, block) for dot in block.dots if block.top > self._height(dot)}


def _feet(blocks: list[Block]) -> list[Dot]:
    return sorted(dot for block in blocks if not block.bottom for dot in block.sockets)


def _gives_way(block: Block, piece: Part) -> bool:
    """Whether a block under the piece is better as a plate: a tile or a slope always, and a driver if it is hidden."""
    return not block.shape.studs and (not block.shape.is_group or block.dots <= piece.dots)
