"""Covers an area with plain plates or bricks."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import count, product

from core.car.bricks.blocks import Block, beside, clusters
from core.car.bricks.stock import PLATES_PER_BRICK, BrickColor, Shape, stock
from core.car.design import Dot, dots_of

_Size = tuple[int, int]


@cache
def _sizes(family: str) -> dict[_Size, tuple[Shape, int]]:
    """Each footprint that "plate" or "brick" comes in, with its shape and turn."""
    shapes = [shape for name, shape in stock().shapes.items() if name.startswith(f"{family}-")]
    turned = {(shape.size[1], shape.size[0]): (shape, 90) for shape in shapes}
    return turned | {shape.size: (shape, 0) for shape in shapes}


def layer(
    dots: Sequence[Dot], bottom: int, color: BrickColor, binding: Sequence[Block] = (), family: str = "plate"
) -> list[Block]:
    """Covers the dots with few blocks. Each lies across as many seams as it can of `binding`, above or below it.

    The dots are taken in their order, so another order gives another pattern.
    """
    holders = {  # for each dot, the number of the cluster that a block there would grip
        dot: number
        for number, cluster in enumerate(clusters(binding))
        for block in cluster
        if bottom == block.top or bottom + 1 == block.bottom
        for dot in block.dots
    }
    free = set(dots)

    def urgency(dot: Dot) -> int:
        """Dots that nothing holds choose first, and then those at a seam, while there is room to reach across."""
        if dot not in holders:
            return 0
        near = {holders.get(each, holders[dot]) for each in beside(dot) if each in free}
        return 1 if near - {holders[dot]} else 2

    def bound(place: tuple[Dot, _Size]) -> set[int]:
        return {holders[dot] for dot in dots_of(*place) if dot in holders}

    blocks = []
    for dot in sorted(dots, key=urgency):
        if dot in free:
            places = _places(dot, free, _sizes(family))
            at, size = max(places, key=lambda place: (len(bound(place)), place[1][0] * place[1][1]))
            if len(joined := bound((at, size))) > 1:
                holders |= {each: min(joined) for each, number in holders.items() if number in joined}
            free -= dots_of(at, size)
            shape, turn = _sizes(family)[size]
            blocks.append(Block(shape, color, at, bottom, turn))
    return blocks


def pillars(floors: Mapping[Dot, int], top: int, color: BrickColor) -> list[Block]:
    """Builds each dot up from its floor to one height."""
    reached = dict(floors)
    blocks: list[Block] = []
    while (bottom := min(reached.values(), default=top)) < top:
        lowest = sorted(dot for dot, height in reached.items() if height == bottom)
        laid = layer(lowest, bottom, color, family="brick" if top - bottom >= PLATES_PER_BRICK else "plate")
        reached |= dict.fromkeys(lowest, laid[0].top)
        blocks += laid
    return blocks


def _places(dot: Dot, free: set[Dot], sizes: Collection[_Size]) -> Iterator[tuple[Dot, _Size]]:
    """Every way to cover this dot that takes only free ones."""
    x, y = dot
    rear, front, right, left = (
        next(steps for steps in count() if (x + steps * (to_x - x), y + steps * (to_y - y)) not in free)
        for to_x, to_y in beside(dot)
    )
    for length, width in sizes:
        xs = range(x - min(rear, length) + 1, min(x, x + front - length) + 1)
        ys = range(y - min(right, width) + 1, min(y, y + left - width) + 1)
        yield from ((at, (length, width)) for at in product(xs, ys) if dots_of(at, (length, width)) <= free)
