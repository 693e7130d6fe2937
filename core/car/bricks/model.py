"""A whole car as real bricks, in the steps by which it is built."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from core.car.bricks.blocks import Block
from core.car.bricks.body import Superstructure
from core.car.bricks.frame import Mount, frame_for
from core.car.bricks.stock import DOT, PLATE, BrickColor, Item, stock
from core.car.design import CarDesign
from core.car.wheels import END_NAMES
from core.plane import Vec

_MOST_AT_ONCE = 6  # a part of more blocks than this is built a layer a step


class Placed(NamedTuple):
    """An item, with the LDU to its origin from the rear right corner of the top of the chassis."""

    item: Item
    color: BrickColor
    forward: int
    left: int
    up: int
    turn: int = 0  # degrees to the left
    lying: bool = False  # before it is turned, it is tipped so that its studs point forward


class BuildStep(NamedTuple):
    title: str
    bricks: list[Placed]


class Lot(NamedTuple):
    """A line of the list of bricks."""

    item: Item
    color: BrickColor
    quantity: int


class Model(NamedTuple):
    design: CarDesign
    steps: list[BuildStep]
    floor: int  # the LDU up at which it stands, to the nearest plate below

    @property
    def lots(self) -> list[Lot]:
        """What it is made of, by colour, in the order of the stock."""
        counts = Counter((brick.item, brick.color) for step in self.steps for brick in step.bricks)
        colors = list(stock().colors.values())
        items = list(stock().items.values())
        lots = (Lot(item, color, quantity) for (item, color), quantity in counts.items())
        return sorted(lots, key=lambda lot: (colors.index(lot.color), items.index(lot.item)))


def brick_model(design: CarDesign) -> Model:
    """The chassis is built from its lowest layer up, then the wheels, and then the parts."""
    body = Superstructure(design)
    frame = frame_for(design, body)
    steps = [_step("chassis", blocks) for blocks in _layers(frame.plates)]
    for end, mount in zip(END_NAMES, frame.mounts, strict=True):
        steps.append(_step(f"{end} axle", mount.holders))
        steps.append(BuildStep(f"{end} wheels", list(_wheels(mount))))
    for index, blocks in body.blocks.items():
        stages = _layers(blocks) if len(blocks) > _MOST_AT_ONCE else [sorted(blocks, key=_bottom)]
        steps += [_step(design.parts[index].label, stage) for stage in stages]
    floor = min(mount.hub_height - mount.wheel.radius for mount in frame.mounts)
    return Model(design, steps, PLATE * math.floor(floor / PLATE))


def _bottom(block: Block) -> int:
    return block.bottom


def _layers(blocks: Sequence[Block]) -> list[list[Block]]:
    return [list(level) for _, level in groupby(sorted(blocks, key=_bottom), _bottom)]


def _step(title: str, blocks: Sequence[Block]) -> BuildStep:
    return BuildStep(title, [brick for block in blocks for brick in _bricks(block)])


def _bricks(block: Block) -> Iterator[Placed]:
    middle = (Vec(*block.at) + Vec(*block.footprint) * 0.5) * DOT
    for member in block.shape.members:
        x, y = middle + Vec(member.forward, 0).turned(block.turn)
        color = stock().paints.get(member.paint, block.color)
        up = PLATE * block.bottom + member.up
        yield Placed(member.item, color, round(x), round(y), up, block.turn, member.lying)


def _wheels(mount: Mount) -> Iterator[Placed]:
    paints = stock().paints
    forward = DOT * mount.hub
    for side, outward in ((mount.right, -1), (mount.left, 1)):
        middle = DOT * side + outward * DOT * mount.wheel.width // 2
        turn = 90 * outward % 360
        yield Placed(stock().items["pin"], paints["steel"], forward, DOT * side, mount.hub_height)
        yield Placed(mount.wheel.rim, paints["steel"], forward, middle, mount.hub_height, turn)
        yield Placed(mount.wheel.tire, paints["dark"], forward, middle, mount.hub_height, turn)
