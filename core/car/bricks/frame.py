"""The chassis in layers of plates, with arches for the wheels, and the axles that hang under it."""

import math
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from itertools import count, product
from typing import NamedTuple

from core.car.bricks.blocks import Block, beside, clusters, islands
from core.car.bricks.body import Superstructure
from core.car.bricks.stock import DOT, PLATE, PLATES_PER_BRICK, BrickColor, Wheel, stock
from core.car.bricks.tiling import layer
from core.car.design import CarDesign, Dot, dots_of

_HUB_DEPTH = 10  # LDU from the top of a brick to the middle of its hole
_CLEARANCE = 1  # LDU round a tire
_USUAL_LAYERS = 4
_PAINTED_LAYERS = 3  # lower ones are dark, so that the car does not look tall

_Sweep = Callable[[Dot], tuple[int, int]]
_SWEEPS: tuple[_Sweep, ...] = (  # orders in which to cover a layer: from each end, and from each side
    lambda dot: dot,
    lambda dot: (-dot[0], -dot[1]),
    lambda dot: (dot[1], -dot[0]),
    lambda dot: (-dot[1], dot[0]),
)


class Mount(NamedTuple):
    """An axle: a beam two dots long, with a holed brick under each end, and a wheel pinned outside each of those."""

    wheel: Wheel
    hub: int  # dots forward
    right: int  # the dots leftward at which the beam starts
    left: int  # and ends
    top: int = 0  # the height of the beam's underside

    @property
    def beam(self) -> frozenset[Dot]:
        return dots_of((self.hub - 1, self.right), (2, self.left - self.right))

    @property
    def hub_height(self) -> int:
        """In LDU."""
        return PLATE * self.top - _HUB_DEPTH

    @property
    def holders(self) -> list[Block]:
        shape = stock().shapes["holed-brick-1x2"]
        places = [(self.hub - 1, self.right), (self.hub - 1, self.left - 1)]
        return [Block(shape, stock().paints["dark"], at, self.top - PLATES_PER_BRICK, 90) for at in places]

    def rubs(self, dot: Dot, height: int) -> bool:
        """Whether a tire would touch a plate at this dot and height."""
        x, y = dot
        if not (self.right - self.wheel.width <= y < self.right or self.left <= y < self.left + self.wheel.width):
            return False
        along = DOT * max(x - self.hub, self.hub - 1 - x)
        above = max(0, PLATE * height - self.hub_height)
        return math.hypot(along, above) < self.wheel.radius + _CLEARANCE


class Frame(NamedTuple):
    plates: list[Block]
    mounts: list[Mount]  # rear and front


def frame_for(design: CarDesign, body: Superstructure) -> Frame:
    """The lowest frame that is in one piece, and whose wheels turn freely under this body."""
    mounts = _mounts(design)
    deck = _in_one_piece(body.deck.union(*(mount.beam for mount in mounts)))
    overhead = [(dot, -1) for dot in deck]
    overhead += [(dot, block.bottom) for blocks in body.blocks.values() for block in blocks for dot in block.dots]
    drop = max(mount.wheel.drop for mount in mounts)
    while any(mount.rubs(*place) for mount in _hung(mounts, drop) for place in overhead):
        drop += 1
    layers = min(drop + 1, _USUAL_LAYERS)
    # An odd shape may fall apart. Each further layer lies above the arches, and binds more of it.
    while not (plates := _bound_plates(deck, _hung(mounts, drop), layers, body.color)):
        drop += 1
        layers += 1
    dark = stock().paints["dark"]
    plates = [replace(plate, color=dark) if plate.dots.isdisjoint(design.plate) else plate for plate in plates]
    return Frame(plates, _hung(mounts, drop))


def _mounts(design: CarDesign) -> list[Mount]:
    """Real wheels are a little larger than those on the bench, so they may have to move apart, or outward."""
    wheels = [stock().wheels[axle.size] for axle in design.axles]
    rear, front = design.hubs
    lacking = max(0, math.ceil((sum(wheel.radius for wheel in wheels) + _CLEARANCE) / DOT) - (front - rear))
    hubs = rear - lacking // 2, front + math.ceil(lacking / 2)
    width = design.chassis[1]
    mounts = []
    for axle, wheel, hub in zip(design.axles, wheels, hubs, strict=True):
        margin = min(axle.inset + wheel.inside, width // 2 - 1)
        mounts.append(Mount(wheel, hub, margin, width - margin))
    return mounts


def _hung(mounts: list[Mount], drop: int) -> list[Mount]:
    """The larger wheels' beam is `drop` plates down. That of smaller ones is lower, so that the car stands level."""
    largest = max(mount.wheel.radius for mount in mounts)
    return [mount._replace(top=-drop - round((largest - mount.wheel.radius) / PLATE)) for mount in mounts]


def _bound_plates(deck: set[Dot], mounts: list[Mount], layers: int, color: BrickColor) -> list[Block] | None:
    """The first pattern of plates that holds together, if one does."""
    patterns = (_plates(deck, mounts, layers, color, *sweeps) for sweeps in product(_SWEEPS, _SWEEPS[:2]))
    return next((plates for plates in patterns if len(clusters(plates)) == 1), None)


def _plates(
    deck: set[Dot], mounts: list[Mount], layers: int, color: BrickColor, deck_sweep: _Sweep, skirt_sweep: _Sweep
) -> list[Block]:
    """The second layer is laid first, so that the deck's plates can reach out from it over the arches."""
    plates: list[Block] = []
    rear, front = mounts
    skirt = deck
    for height in count(-2, -1):
        beams = {dot for mount in mounts if height >= mount.top for dot in mount.beam}
        taken = {dot for mount in mounts if height < mount.top for dot in mount.beam}
        skirt = {dot for dot in skirt - taken if not any(mount.rubs(dot, height) for mount in mounts)}
        if height < min(-2, 2 - layers):  # the two lowest layers stop at the axles, which lifts the nose and the tail
            skirt = {dot for dot in skirt if rear.hub - 1 <= dot[0] <= front.hub}
        if height < -layers and not beams:
            break
        paint = color if height >= -_PAINTED_LAYERS else stock().paints["dark"]
        plates += layer(sorted(skirt if height >= -layers else beams, key=skirt_sweep), height, paint, plates)
        if height == -2:
            plates += layer(sorted(deck, key=deck_sweep), -1, color, plates)
    return plates


def _in_one_piece(dots: Collection[Dot]) -> set[Dot]:
    """The dots, and enough others to link every island of them to the largest."""
    largest, *others = sorted(islands(sorted(dots), beside), key=len, reverse=True)
    whole = set(largest)
    for island in others:
        to_x, to_y = _nearest(whole, island[0])
        x, y = _nearest(island, (to_x, to_y))
        whole.update(island)
        whole |= dots_of((min(x, to_x), y), (abs(x - to_x) + 1, 1))
        whole |= dots_of((to_x, min(y, to_y)), (1, abs(y - to_y) + 1))
    return whole


def _nearest(dots: Iterable[Dot], to: Dot) -> Dot:
    return min(dots, key=lambda dot: (math.dist(dot, to), dot))
