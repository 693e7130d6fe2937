"""The painters' work as pixmaps, for lists and previews."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPixmap

from app.art.car import OVERHANG, WHOLE, Wear, paint_car, paint_shadow
from app.art.objects import paint_object
from app.art.shapes import around
from app.art.track import track_art
from core.car.design import CarDesign
from core.plane import ZERO
from core.track.circuit import Circuit
from core.track.editing.objects import ready_made


def frame(painter: QPainter, box: QRectF, world: QRectF) -> QRectF:
    """Fits `world`, y up, into the middle of a box of pixels. Returns all of the world that the box then shows."""
    scale = min(box.width() / world.width(), box.height() / world.height())
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    painter.scale(scale, -scale)
    painter.translate(-world.center())
    shown = QRectF(0, 0, box.width() / scale, box.height() / scale)
    shown.moveCenter(world.center())
    return shown


def picture(size: QSize, world: QRectF, paint: Callable[[QPainter, QRectF], object]) -> QPixmap:
    """Paints a part of the world into a pixmap, sharp on any screen. `paint` is told what part shows."""
    ratio = max((screen.devicePixelRatio() for screen in QGuiApplication.screens()), default=1.0)
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    painter = QPainter(pixmap)
    try:
        paint(painter, frame(painter, QRectF(0, 0, size.width(), size.height()), world))
    finally:
        painter.end()
    return pixmap


def untinted_icon(pixmap: QPixmap) -> QIcon:
    """An icon that keeps its colours when its row of a list is selected."""
    made = QIcon(pixmap)
    made.addPixmap(pixmap, QIcon.Mode.Selected)
    return made


def car_bounds(design: CarDesign) -> QRectF:
    length, width = design.size
    return QRectF(-length / 2, -width / 2, length, width).adjusted(-OVERHANG, -OVERHANG, OVERHANG, OVERHANG)


def car_picture(design: CarDesign, size: QSize, wear: Wear = WHOLE) -> QPixmap:
    def paint(painter: QPainter, _: QRectF) -> None:
        paint_shadow(painter, design)
        paint_car(painter, design, wear)

    return picture(size, car_bounds(design), paint)


@lru_cache(maxsize=64)
def object_picture(kind: str, size: QSize) -> QPixmap:
    """A track's object or scenery, as it comes from the palette."""
    item = ready_made(kind, ZERO)
    world = around(item.corners, 0.15) | QRectF(-0.45, -0.45, 0.9, 0.9)
    return picture(size, world, lambda painter, _: paint_object(painter, item))


def track_picture(circuit: Circuit, size: QSize) -> QPixmap:
    art = track_art(circuit)
    return picture(size, art.bounds.adjusted(-2, -2, 2, 2), art.paint)


@lru_cache(maxsize=32)
def car_thumbnail(design: CarDesign, width: int, height: int) -> QPixmap:
    """`car_picture`, cached."""
    return car_picture(design, QSize(width, height))
