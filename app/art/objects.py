"""What stands or lies on a track. Lengths are in units."""

import math
import random
import zlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache, partial
from itertools import groupby

import shapely
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPaintEngine, QPainter, QPainterPath
from shapely.geometry.base import BaseGeometry

from app.art import bricks
from app.art.car import PAINTS, paint_part
from app.art.scenery.painting import paint_label, paint_scenery
from app.art.shapes import SHADOW, SHADOW_FALL, around, disc, faded, fill, path_of, polygon, posed, shade, tint, vec
from app.art.sprites import paint_sprites
from core.car.catalogue import catalogue
from core.car.design import Part
from core.plane import ZERO, Pose, Vec
from core.track.circuit import BLOCKADE, RADII, TrackObject, reach_of

SAND = "#e6cf92"
WATER = "#3fa9e0"
_ROOFS = ("#c8472f", "#3d74c4", "#e9b93a", "#e8e4d8", "#8a5a3c", "#7c8794")
_STUD = QRectF(-0.4, -0.4, 0.8, 0.8)
_SPECK = 3  # pixels
_MOST_DETAILS = 600  # of studs, grains or ripples on one outline
_SHADOW_STEP = 30  # degrees; blockades that face this nearly alike share a sprite


def paint_object(painter: QPainter, item: TrackObject) -> None:
    if item.kind == "building":
        _paint_building(painter, item)
    elif item.scenery:
        paint_scenery(painter, item)
    elif item.patch:
        for path, paint in _patch(item):
            painter.fillPath(path, paint)
    else:
        with posed(painter, Pose(item.at, item.heading)):
            paint_standing(painter, item.kind, solid=item.solid, heading=item.heading)


def paint_placed(painter: QPainter, items: Iterable[TrackObject]) -> None:
    """As `paint_object`, for those that are not scenery, from sprites that all of one shape share wherever they are."""
    for outlined, run in groupby(items, lambda item: bool(item.outline)):
        if outlined:
            for item in run:
                shape = outline_at_origin(item)
                draw = partial(paint_object, item=shape)
                paint_sprites(painter, shape, around(shape.outline, 1), draw, [item.outline[0]])
        else:
            _paint_all_standing(painter, run)


def _paint_all_standing(painter: QPainter, items: Iterable[TrackObject]) -> None:
    """Those that look alike are painted together, which is five times as fast. The smaller lie on the larger."""
    alike = defaultdict[tuple[str, bool, float], list[Vec]](list)
    for item in items:
        alike[item.kind, item.solid, item.heading * (item.kind == "blockade")].append(item.at)
    for kind, solid, heading in sorted(alike, key=lambda look: (-reach_of(look[0]), look)):
        lit_as = round(heading / _SHADOW_STEP) * _SHADOW_STEP % 360
        draw = partial(paint_standing, kind=kind, solid=solid, heading=lit_as)
        spots = alike[kind, solid, heading]
        with posed(painter, Pose(ZERO, heading)):
            turned = [at.turned(-heading) for at in spots] if heading else spots
            paint_sprites(painter, (kind, solid, lit_as), _standing_box(kind), draw, turned)


@cache
def _standing_box(kind: str) -> QRectF:
    return around([ZERO], reach_of(kind) + 0.25)


@lru_cache(maxsize=4096)
def outline_at_origin(item: TrackObject) -> TrackObject:
    """The same building or patch, with its first corner at the origin."""
    x, y = item.outline[0]
    return replace(item, at=ZERO, outline=tuple(Vec(round(a - x, 3), round(b - y, 3)) for a, b in item.outline))


def paint_standing(painter: QPainter, kind: str, *, solid: bool, heading: float = 0.0) -> None:
    """A cone, tire stack or blockade at the origin. Solid ones are red and white; those that give way, orange."""
    fall = SHADOW_FALL.turned(-heading)
    stripe = "#d8362a" if solid else "#ff8a1f"
    if kind == "blockade":
        length, width = BLOCKADE
        box = QRectF(-length / 2, -width / 2, length, width)
        fill(painter, SHADOW)
        painter.drawRoundedRect(box.translated(*fall), 0.06, 0.06)
        for n in range(5):
            block = QRectF(box.x() + n * width, box.y(), width, width)
            bricks.brick(painter, PAINTS["white"] if n % 2 else stripe, block, width / 2)
        return
    radius = RADII[kind]
    disc(painter, SHADOW, *fall, radius)
    rings: list[tuple[float, QColor | str]]
    if kind == "cone":
        rings = [(1.0, shade(stripe, 0.3)), (0.84, stripe), (0.6, "#ffffff"), (0.38, stripe), (0.14, shade(stripe))]
    else:
        rings = [(1.0, "#17181c"), (0.9, "#33363e"), (0.72, stripe), (0.62, "#ffffff" if solid else stripe)]
        rings += [(0.54, "#33363e"), (0.4, "#0c0c0f")]
    for share, color in rings:
        disc(painter, color, 0, 0, radius * share)


def paint_debris(painter: QPainter, was: str, color: str) -> None:
    """Round the origin: a small likeness of what the car lost."""
    radius = RADII["debris"]
    disc(painter, SHADOW, 0.03, -0.04, radius * 1.05)
    if was in ("tire", "wheel"):
        disc(painter, "#15161a" if was == "tire" else PAINTS["steel"], 0, 0, radius * 1.1)
        disc(painter, "#7b808a" if was == "tire" else PAINTS["dark"], 0, 0, radius * 0.5)
    elif kind := catalogue().get(was):
        with posed(painter, Pose(ZERO, 25), 3 * radius / max(2, *kind.size)):
            painter.translate(-kind.size[0] / 2, -kind.size[1] / 2)
            paint_part(painter, Part(was, kind.role, kind.size), color or "#888888")
    else:
        with posed(painter, Pose(ZERO, 25), radius):
            bricks.brick(painter, PAINTS["white"] if was == "white" else color or "#888888", QRectF(-1, -1, 2, 2))


def paint_flame(painter: QPainter, at: Vec, height: float, lean: float = 0.0) -> None:
    """It stands on `at` and points to +y."""
    for share, color in ((1.0, "#e8431c"), (0.72, "#ff9a1f"), (0.42, "#ffe873")):
        path = QPainterPath(QPointF(lean, 1))
        path.cubicTo(0.1, 0.62, 0.62, 0.36, 0.3, 0.06)
        path.cubicTo(0.16, -0.06, -0.2, -0.06, -0.32, 0.08)
        path.cubicTo(-0.5, 0.3, -0.36, 0.46, -0.26, 0.62)
        path.lineTo(-0.16, 0.48)
        path.quadTo(-0.2, 0.8, lean, 1)
        with posed(painter, Pose(at, 0), height * share):
            painter.fillPath(path, QColor(color))


def _outline_random(item: TrackObject) -> random.Random:
    """Random numbers that depend on an outline's shape, and not on where it is."""
    shape = [(round(corner.x - item.outline[0].x), round(corner.y - item.outline[0].y)) for corner in item.outline]
    return random.Random(zlib.crc32(repr(shape).encode()))


def _spots(area: BaseGeometry, pitch: float) -> list[Vec]:
    if area.is_empty:
        return []
    left, bottom, right, top = area.bounds
    pitch = max(pitch, ((right - left) * (top - bottom) / _MOST_DETAILS) ** 0.5, (right - left + top - bottom) / 400)
    columns, rows = int((right - left) / pitch) + 1, int((top - bottom) / pitch) + 1
    x, y = (left + right - (columns - 1) * pitch) / 2, (bottom + top - (rows - 1) * pitch) / 2
    grid = [Vec(x + column * pitch, y + row * pitch) for column in range(columns) for row in range(rows)]
    inside = shapely.intersects_xy(area, *zip(*grid, strict=True))
    return [spot for spot, keep in zip(grid, inside, strict=True) if keep]


def roof_color(item: TrackObject) -> str:
    """A building's own colour, or else one that goes by its proportions, which no move, turn or scaling changes."""
    sides = [math.dist(corner, item.outline[index - 1]) for index, corner in enumerate(item.outline)]
    # The odd numbers keep round proportions away from the steps between colours.
    return item.color or _ROOFS[int(41.3 * max(sides, default=0) / (sum(sides) or 1) + 0.7) % len(_ROOFS)]


def _would_be_specks(painter: QPainter) -> bool:
    """Whether studs that are a unit apart would blur into the roof, as in a thumbnail."""
    scale = abs(painter.transform().determinant()) ** 0.5 * painter.device().devicePixelRatioF()
    return scale < _SPECK and painter.paintEngine().type() == QPaintEngine.Type.Raster


@lru_cache(maxsize=64)
def _roof(item: TrackObject) -> tuple[list[tuple[QPainterPath, QColor]], list[Vec]]:
    """Its layers, from the eaves in, and where its studs are."""
    color = roof_color(item)
    area = shapely.make_valid(shapely.Polygon(item.outline))
    insets = ((0.0, shade(color, 0.4)), (0.07, tint(color, 0.25)), (0.42, shade(color)), (0.52, QColor(color)))
    layers = [(path_of(area.buffer(-inset, join_style="mitre")), paint) for inset, paint in insets]
    return layers, _spots(area.buffer(-1.0, join_style="mitre"), 1.0)


def _paint_building(painter: QPainter, item: TrackObject) -> None:
    layers, studs = _roof(item)
    fill(painter, SHADOW)
    painter.drawPolygon(polygon(item.outline).translated(*SHADOW_FALL * 4))
    for path, paint in layers:
        painter.fillPath(path, paint)
    if painter.hasClipping():  # a roof that is too large for a sprite is painted for each strip of a pan
        near = painter.clipBoundingRect().adjusted(-1, -1, 1, 1)
        studs = [spot for spot in studs if near.contains(*spot)]
    if not _would_be_specks(painter):
        color = roof_color(item)
        stud = partial(bricks.stud, color=color, x=0, y=0, pitch=0.9)
        paint_sprites(painter, ("stud", QColor(color).rgb()), _STUD, stud, studs, stamped=True)
    if item.label:
        box = around(item.outline)
        paint_label(painter, item.label, vec(box.center()), 0.9 * box.width())


@lru_cache(maxsize=64)
def _patch(item: TrackObject) -> list[tuple[QPainterPath, QColor]]:
    color = SAND if item.kind == "sand" else WATER
    luck = _outline_random(item)
    area = shapely.make_valid(shapely.Polygon(item.outline))
    rounded = area.buffer(-0.5).buffer(0.5)
    area = rounded if rounded.area > 0.9 * area.area else area  # what shows must be what costs pips
    rim = faded(shade(color, 0.15) if item.kind == "sand" else tint(color, 0.55), 0.95)
    dark = QPainterPath()
    light = QPainterPath()
    spots = _spots(area.buffer(-0.5), 0.55 if item.kind == "sand" else 1.2)
    for spot in (spot + Vec(luck.uniform(-0.2, 0.2), luck.uniform(-0.2, 0.2)) for spot in spots):
        if item.kind == "sand":
            radius = luck.uniform(0.04, 0.08)
            luck.choice((dark, light)).addEllipse(QPointF(*spot), radius, radius)
        else:
            light.moveTo(spot.x - 0.3, spot.y)
            light.cubicTo(spot.x - 0.1, spot.y + 0.26, spot.x + 0.1, spot.y - 0.14, spot.x + 0.3, spot.y)
            light.cubicTo(spot.x + 0.1, spot.y - 0.26, spot.x - 0.1, spot.y + 0.14, spot.x - 0.3, spot.y)
    body = path_of(area.buffer(-0.14))
    return [(path_of(area), rim), (body, QColor(color)), (dark, shade(color, 0.2)), (light, tint(color, 0.55))]
