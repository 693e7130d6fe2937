"""The green baseplate that everything stands on, and its brick trees."""

import math
import random
from functools import lru_cache
from itertools import product

import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QBrush, QColor, QImage, QPaintEngine, QPainter, QTransform
from shapely.geometry.base import BaseGeometry

from app.art import bricks
from app.art.shapes import SHADOW, SHADOW_FALL, disc, mix, shade, tint
from core.plane import Vec

GRASS = "#4c9a48"
_LEAVES = ("#2c7a3f", "#23693c", "#6db43f", "#2c7a3f", "#e0932c")
_TREE_SPACING = 6.5
_MOST_TREES = 4000


@lru_cache(maxsize=4)
def _studded(pixels: int, count: int, color: str) -> QImage:
    pitch = pixels / count
    image, one = (QImage(side, side, QImage.Format.Format_RGB32) for side in (pixels, int(pitch)))
    for each in (image, one):
        each.fill(QColor(color))
    with QPainter(one) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(pitch, pitch)
        disc(painter, shade(color, 0.16), 0.49, 0.5, 0.3)
        disc(painter, tint(color, 0.14), 0.43, 0.428, 0.28)
        disc(painter, tint(color, 0.03), 0.455, 0.458, 0.25)
    with QPainter(image) as painter:
        for x, y in product(range(count), repeat=2):
            painter.drawImage(round(x * pitch), round(y * pitch), one)
    return image


def paint_baseplate(painter: QPainter, area: QRectF, color: str = GRASS, pitch: float = 0.75) -> None:
    """Paints the green baseplate. Studs are left out when they would be specks, and on paper."""
    place = painter.transform()
    ratio = painter.device().devicePixelRatioF()
    pixels = math.hypot(place.m11(), place.m12()) * pitch * ratio
    if not 5 <= pixels <= 600 or painter.paintEngine().type() != QPaintEngine.Type.Raster:
        painter.fillRect(area, QColor(color))
        return
    count = max(1, min(8, round(256 / pixels)))
    brush = QBrush(_studded(round(pixels * count), count, color))
    # Tiling in whole device pixels is ten times as fast as scaling the pattern.
    brush.setTransform(QTransform.fromTranslate(round(place.dx()), round(place.dy())).scale(1 / ratio, 1 / ratio))
    painter.save()
    painter.resetTransform()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(place.mapRect(area).toAlignedRect(), brush)
    painter.restore()


def plant_trees(taken: BaseGeometry, margin: float = 22.0) -> list[tuple[Vec, float, str]]:
    """Each tree's position, radius and colour. They depend only on position, so trees stay put during edits."""
    left, bottom, right, top = (round(side / _TREE_SPACING) for side in shapely.buffer(taken.envelope, margin).bounds)
    if (right - left) * (top - bottom) > _MOST_TREES:
        return []
    trees = [tree for x in range(left, right + 1) for y in range(bottom, top + 1) if (tree := _tree(x, y))]
    shapely.prepare(taken)
    crowded: list[bool] = (
        shapely.dwithin(taken, shapely.points([tree[0] for tree in trees]), 3.2).tolist() if trees else []
    )
    return [tree for tree, drop in zip(trees, crowded, strict=True) if not drop]


@lru_cache(maxsize=2 * _MOST_TREES)
def _tree(x: int, y: int) -> tuple[Vec, float, str] | None:
    luck = random.Random(f"{x} {y}")
    at = Vec(x + luck.uniform(-0.3, 0.3), y + luck.uniform(-0.3, 0.3)) * _TREE_SPACING
    return (at, luck.uniform(0.8, 1.45), luck.choice(_LEAVES)) if luck.random() < 0.45 else None


def paint_tree(painter: QPainter, at: Vec, radius: float, color: str) -> None:
    disc(painter, SHADOW, *(at + SHADOW_FALL * 3 * radius), radius)
    for reach, size, paint in ((0.6, 0.42, shade(color, 0.22)), (0.34, 0.36, QColor(color))):
        for turn in range(0, 360, 60):
            disc(painter, paint, *(at + Vec(reach * radius, 0).turned(turn + 50 * reach + 9 * at.x)), size * radius)
    crown = mix(color, "#e8ffb0", 0.2)
    disc(painter, crown, *at, 0.4 * radius)
    bricks.stud(painter, crown, *at, 0.7 * radius)
