"""The blocks that make one part: those that its `bricks` list, or else plain plates."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import shapely

from core.car.bricks.blocks import Block, clusters
from core.car.bricks.stock import BrickColor, nearest_color, stock
from core.car.bricks.tiling import layer
from core.car.catalogue import Brick, PartKind, Role, Stroke
from core.car.design import Dot, Part, dots_of
from core.oklab import linear_rgb, oklab

_DIE_COLORS = {"yellow": "Yellow", "red": "Red", "green": "Green"}
_OPAQUE = {"glass": "#8fd3f4", "lamp": "#fff2a8"}  # few sizes of plate come in clear colours
_PALE = 0.65  # the lightness above which black shows better than white


class Paints(NamedTuple):
    """The colours of one part of one car."""

    main: BrickColor
    car: BrickColor

    @staticmethod
    def of(part: Part, car: BrickColor) -> "Paints":
        """As on the bench, a part that is a die has that die's colour, unless it was given another."""
        if part.color:
            return Paints(nearest_color(part.color), car)
        if part.role.color:
            return Paints(stock().colors[_DIE_COLORS[part.role.color]], car)
        return Paints(stock().colors["Blue"] if part.role == Role.CO_DRIVER else car, car)

    def color(self, paint: str) -> BrickColor:
        if paint.startswith("#"):
            return nearest_color(paint)
        if paint == "ink":
            paint = "dark" if oklab(linear_rgb(self.main.value))[0] > _PALE else "white"
        return self.car if paint == "car" else stock().paints.get(paint, self.main)


class RecipeFault(NamedTuple):
    brick: int  # its place in the list
    message: str


def recipe_fault(bricks: Sequence[Brick], size: tuple[int, int]) -> RecipeFault | None:
    """The first reason why these bricks could not be built as a part of this size."""
    blocks: list[Block] = []
    filled: set[tuple[Dot, int]] = set()
    for index, brick in enumerate(bricks):
        if brick.name not in stock().shapes:
            return RecipeFault(index, f"there is no brick called {brick.name}")
        blocks.append(block := _block(brick, stock().paints["dark"]))
        space = {(dot, height) for dot in block.dots for height in range(block.bottom, block.top)}
        if not block.dots <= dots_of((0, 0), size):
            return RecipeFault(index, f"this {brick.name} is outside the part; move it, or raise the part's size")
        if not filled.isdisjoint(space):
            return RecipeFault(index, f"this {brick.name} is inside an earlier brick; move it")
        filled |= space
    for cluster in clusters(blocks):
        if all(block.bottom for block in cluster):
            index = blocks.index(cluster[0])
            return RecipeFault(index, f"nothing holds this {bricks[index].name}; put it on a stud, or at height 0")
    return None


def blocks_of(piece: Part, car: BrickColor) -> list[Block]:
    """The piece where it lies on the chassis, with its underside at height 0."""
    return [_placed(block, piece) for block in _unplaced(piece.kind, Paints.of(piece, car))]


@lru_cache(maxsize=256)
def _unplaced(kind: PartKind, paints: Paints) -> list[Block]:
    if not kind.bricks or recipe_fault(kind.bricks, kind.size):  # a saved game may hold bricks of another release
        return _plain_plates(kind, paints)
    return [_block(brick, paints.color(brick.paint)) for brick in kind.bricks]


def _block(brick: Brick, color: BrickColor) -> Block:
    return Block(stock().shapes[brick.name], color, brick.at, brick.height, brick.turn)


def _placed(block: Block, piece: Part) -> Block:
    """Every shape is its own mirror image, so a mirrored piece needs no other bricks."""
    (x, y), (length, width) = block.at, block.footprint
    xs, ys = zip(piece.point(x, y), piece.point(x + length, y + width), strict=True)
    turn = piece.turn + (-block.turn if piece.mirrored else block.turn)
    return replace(block, at=(round(min(xs)), round(min(ys))), turn=turn % 360)


def _plain_plates(kind: PartKind, paints: Paints) -> list[Block]:
    """A layer in the part's colour, under one that has the colour of its drawing at each dot."""
    dots = sorted(dots_of((0, 0), kind.size))
    middles = shapely.points([(x + 0.5, y + 0.5) for x, y in dots])
    shown: dict[Dot, BrickColor] = {}
    for stroke in kind.art:
        if stroke.shape not in ("glow", "text"):
            covered = (dot for dot, inside in zip(dots, shapely.covers(_area(stroke), middles), strict=True) if inside)
            shown |= dict.fromkeys(covered, paints.color(_OPAQUE.get(stroke.paint, stroke.paint)))
    patches = defaultdict(list)
    for dot, color in shown.items():
        patches[color].append(dot)
    blocks = layer(dots, 0, paints.main)
    for color, patch in patches.items():
        blocks += layer(patch, 1, color, blocks)
    return blocks


def _area(stroke: Stroke) -> shapely.Geometry:
    if stroke.is_polygon:
        return shapely.make_valid(shapely.Polygon(stroke.corners))
    if stroke.is_round:
        return shapely.Point(stroke.numbers[:2]).buffer(stroke.numbers[2])
    return shapely.MultiPoint(stroke.corners).envelope
