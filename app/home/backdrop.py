"""The picture of a race on the home screen, drawn by the game's own painters."""

from collections.abc import Callable, Generator
from functools import partial
from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPixmap, QPixmapCache

from app.art.car import Wear, paint_car, paint_shadow
from app.art.dice import paint_die
from app.art.objects import paint_debris, paint_flame
from app.art.pictures import frame, picture
from app.art.shapes import SHADOW, disc, polygon, posed, stroke
from app.art.signs import paint_ruler
from app.art.track import TrackArt
from core.car.file import read_car
from core.files import folders
from core.files.yaml_reader import read_yaml
from core.plane import Pose, Vec, toward
from core.track.circuit import Circuit, RoadPoint, TrackObject
from core.track.geometry.road import road_of

_POINTS = [(-40, 0), (-16, 0), (0, 0), (8, 2), (11, 9), (12, 20), (4, 40), (-40, 30)]
_OBJECTS = [TrackObject("cone", Vec(x, y)) for x, y in ((4.4, 4.0), (5.8, 5.3), (6.8, 7.0))]
_OBJECTS += [TrackObject("tire-stack", Vec(x, y)) for x, y in ((13.6, -0.4), (14.7, 0.9), (15.5, 2.4))]
_OBJECTS += [TrackObject("building", Vec(0, 0), outline=(Vec(-9, 7.5), Vec(1, 7.5), Vec(1, 13), Vec(-9, 13)))]
_CIRCUIT = Circuit("", tuple(RoadPoint(x, y, 7.5) for x, y in _POINTS), start=35.5, objects=tuple(_OBJECTS))
_WORLD = QRectF(-5.5, -5, 22, 17)
_CARS = {
    "red-menace": Pose(Vec(3.0, 0.9), 8),
    "blue-streak": Pose(Vec(9.9, 0.9), 82),
    "hornet": Pose(Vec(-0.9, -1.7), 2),
    "firecracker": Pose(Vec(-2.6, 1.7), -9),
    "old-faithful": Pose(Vec(12.6, 9.6), 88),
}
_RULER = (0, 1, 0, 1, 1, 1, 0, 1, 0, 0)
_DICE = [("yellow", 8, 7, Vec(-1.6, 5.9), 14), ("green", 6, 5, Vec(0.3, 5.5), -12), ("red", 6, 3, Vec(2.4, 6.7), 25)]


def drawing_backdrop(size: QSize) -> Generator[Any, None, QPixmap]:
    """Draws it a part at a time, and returns it."""
    key = f"backdrop {size.toTuple()}"
    if QPixmapCache.find(key, kept := QPixmap()):
        return kept
    yield road_of(_CIRCUIT)
    yield (art := TrackArt(_CIRCUIT, grid=()))
    yield from art.preparing()
    yield (pixmap := picture(size, _WORLD, art.paint))
    racers = [partial(_paint_racer, stem=stem) for stem in _CARS]
    layers: list[Callable[[QPainter], None]] = [_paint_skid, _paint_ruler, *racers, _paint_dice]
    for paint in layers:
        with QPainter(pixmap) as painter:
            frame(painter, QRectF(0, 0, size.width(), size.height()), _WORLD)
            paint(painter)
        yield
    QPixmapCache.insert(key, pixmap)
    return pixmap


def _paint_ruler(painter: QPainter) -> None:
    pose = _CARS["red-menace"]
    hinges = [pose.at]
    for clicks in _RULER:
        pose = Pose(pose.at + toward(pose.heading), pose.heading + 15 * clicks)
        hinges.append(pose.at)
    paint_ruler(painter, hinges, _RULER, len(_RULER))


def _paint_dice(painter: QPainter) -> None:
    for color, sides, face, at, tilt in _DICE:
        disc(painter, SHADOW, at.x + 0.15, at.y - 0.2, 0.78)
        with posed(painter, Pose(at, 0)):
            painter.scale(1, -1)
            paint_die(painter, QRectF(-0.75, -0.75, 1.5, 1.5), color, sides, face, tilt)


def _paint_skid(painter: QPainter) -> None:
    poses = [Pose(Vec(3.4 + 6.5 * t, -2.1 + 3 * t * t), 82 * t**1.3) for t in (step / 30 for step in range(31))]
    stroke(painter, QColor(14, 14, 18, 95), 0.17)
    for wheel in (Vec(x, y) for x in (-0.75, 0.72) for y in (-0.44, 0.44)):
        painter.drawPolyline(polygon(pose.place(wheel) for pose in poses))
    for was, at in (("tire", Vec(7.6, -2.0)), ("body", Vec(-4.8, 2.4)), ("exhaust", Vec(-4.6, 1.2))):
        with posed(painter, Pose(at, 0)):
            paint_debris(painter, was, "#f05fa0")


def _paint_racer(painter: QPainter, stem: str) -> None:
    design = read_car(read_yaml(folders.shipped("cars") / f"{stem}.yaml"))
    pose = _CARS[stem]
    with posed(painter, pose):
        paint_shadow(painter, design, pose.heading)
        paint_car(painter, design, Wear(tires=int(stem == "blue-streak")))
    if stem == "firecracker":
        paint_flame(painter, pose.place(Vec(-0.85, -0.1)), 1.15, -0.25)
