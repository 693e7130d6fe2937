"""Caches what a painter drew as a bitmap, since drawing a car stud by stud is slow."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPaintEngine, QPainter, QTransform

from app.art.shapes import posed
from core.plane import ZERO, Pose, Vec

_STEP = math.sqrt(2)  # between the sizes that are kept
_SPARE = 1.2  # pixels of the sprite to each on the screen, at the least, so that turning it leaves it sharp
_MOST_SIDE = 1500
_MOST_UNSCALED_PIXELS = 600_000  # a larger sprite would push all the others out of the cache
_NEAR_STEPS = (1, -1, 2, 3, -2, 4, -3, 5, -4, 6, -5)  # the sizes that can stand in for another, the best first
PutOff = dict[Hashable, Callable[[], object]]  # what draws each sprite that another stood in for


class _Cache:
    def __init__(self, most_bytes: int) -> None:
        self._most_bytes = most_bytes
        self._images: OrderedDict[Hashable, QImage] = OrderedDict()
        self._bytes = 0
        self.put_off: PutOff | None = None
        self.smooth = True

    def __contains__(self, key: Hashable) -> bool:
        return key in self._images

    def fetch(self, key: Hashable, make: Callable[[], QImage]) -> QImage:
        if (image := self._images.get(key)) is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = make()
        self._bytes += image.sizeInBytes()
        while self._bytes > self._most_bytes:
            self._bytes -= self._images.popitem(last=False)[1].sizeInBytes()
        return image


_cache = _Cache(44 * 2**20)
_small = _Cache(2 * 2**20)  # labels and stamps, which come and go too fast to share the sprites' room


@contextmanager
def making_do(put_off: PutOff | None, *, smooth: bool = True) -> Iterator[None]:
    """Given `put_off`, it stretches a sprite of another size if there is one, and notes there what is still to draw.

    Without `smooth`, sprites are stretched to the nearest pixel, which is three times as fast.
    """
    before = _cache.put_off, _cache.smooth
    _cache.put_off = put_off
    _cache.smooth = smooth
    try:
        yield
    finally:
        _cache.put_off, _cache.smooth = before


def is_smooth() -> bool:
    """False in a hurried frame, whose painters do without soft edges too."""
    return _cache.smooth


def _rendered(
    size: tuple[int, int], transform: QTransform, draw: Callable[[QPainter], object], ratio: float = 1.0
) -> QImage:
    image = QImage(*size, QImage.Format.Format_ARGB32_Premultiplied)
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setTransform(transform)
        draw(painter)
    return image


def paint_sprite(painter: QPainter, key: Hashable, bounds: QRectF, draw: Callable[[QPainter], object]) -> None:
    """Looks the same as `draw(painter)`, which must stay within `bounds` and depend on nothing but `key`."""
    paint_sprites(painter, key, bounds, draw, [ZERO])


def paint_sprites(
    painter: QPainter,
    key: Hashable,
    bounds: QRectF,
    draw: Callable[[QPainter], object],
    spots: Sequence[Vec],
    *,
    stamped: bool = False,
) -> None:
    """`paint_sprite`, with the origin moved to each of the spots. `stamped` is quicker, to the nearest pixel."""
    place = painter.transform()
    scale = math.hypot(place.m11(), place.m12()) * painter.device().devicePixelRatioF()
    step = math.ceil(math.log(max(scale, 0.01) * _SPARE, _STEP))
    pixels = _STEP**step
    flipped = place.determinant() < 0
    if (
        painter.paintEngine().type() != QPaintEngine.Type.Raster
        or pixels * max(bounds.width(), bounds.height()) > _MOST_SIDE
    ):
        for at in spots:
            with posed(painter, Pose(at, 0)):
                draw(painter)
        return

    def make() -> QImage:
        size = math.ceil(bounds.width() * pixels), math.ceil(bounds.height() * pixels)
        # Drawn the same way up as on the screen, since lettering looks at the transform.
        inner = QTransform.fromScale(size[0] / bounds.width(), size[1] / bounds.height() * (-1 if flipped else 1))
        inner.translate(-bounds.left(), -bounds.bottom() if flipped else -bounds.top())
        image = _rendered(size, inner, draw)
        return image.flipped() if flipped else image

    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, _cache.smooth)
    name = key, step, flipped
    put_off = _cache.put_off
    if put_off is not None and name not in _cache:
        put_off[name] = partial(_cache.fetch, name, make)
        name = next(filter(_cache.__contains__, ((key, step + away, flipped) for away in _NEAR_STEPS)), name)
    sprite = _cache.fetch(name, make)
    if stamped and not place.isRotating():
        _stamp(painter, name, sprite, bounds, spots)
        return
    for x, y in spots:
        painter.drawImage(bounds.translated(x, y), sprite)


def paint_in_pixels(painter: QPainter, key: Hashable, box: QRectF, draw: Callable[[QPainter, QRectF], object]) -> None:
    """Looks the same as `draw(painter, box)` with no transform, but moved to the nearest pixel.

    `draw` must stay within a pixel of the box, and depend on nothing but `key` and the box's size.
    """
    place = painter.transform()
    painter.resetTransform()
    if painter.paintEngine().type() == QPaintEngine.Type.Raster:
        ratio = painter.device().devicePixelRatioF()
        inner = QRectF(1, 1, box.width(), box.height())

        def make() -> QImage:
            size = math.ceil((box.width() + 2) * ratio), math.ceil((box.height() + 2) * ratio)
            return _rendered(size, QTransform(), lambda own: draw(own, inner), ratio)

        corner = ((box.topLeft() - inner.topLeft()) * ratio).toPoint()
        painter.drawImage(QPointF(corner) / ratio, _small.fetch((key, ratio), make))
    else:
        painter.save()
        draw(painter, box)
        painter.restore()
    painter.setTransform(place)


def _stamp(painter: QPainter, name: Hashable, sprite: QImage, bounds: QRectF, spots: Sequence[Vec]) -> None:
    """Scales the sprite once, and copies it pixel for pixel to each spot of an unturned map."""
    place = painter.transform()
    ratio = painter.device().devicePixelRatioF()
    across = place.m11()
    down = place.m22()
    scales = round(across * ratio, 6), round(down * ratio, 6)
    scaling = QTransform.fromScale(*scales)
    box = scaling.mapRect(bounds).toAlignedRect()

    def scale(inner: QPainter) -> None:
        inner.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        inner.drawImage(bounds, sprite)

    def make() -> QImage:
        image = _rendered((box.width(), box.height()), scaling * QTransform.fromTranslate(-box.x(), -box.y()), scale)
        image.setDevicePixelRatio(ratio)
        return image

    stamp = _small.fetch((name, scales, ratio), make)
    left = place.dx() + box.x() / ratio
    top = place.dy() + box.y() / ratio
    painter.resetTransform()
    for x, y in spots:
        painter.drawImage(QPointF(left + x * across, top + y * down), stamp)
    painter.setTransform(place)


class UnscaledSprites:
    """Sprites for one frame of an unturned map whose y points up, drawn at its exact zoom and copied pixel for pixel.

    `paint_sprite` scales each image as it draws it, which makes a frame about a third slower when the whole track of
    benchmarks/editor.py is dragged.
    """

    def __init__(self, painter: QPainter) -> None:
        self._painter = painter
        self._place = painter.transform()
        self._ratio = painter.device().devicePixelRatioF()
        self._scale = self._place.m11() * self._ratio

    def paint(self, key: Hashable, at: Vec, bounds: QRectF, draw: Callable[[QPainter], object]) -> None:
        """Puts at `at` what `draw` paints round the origin. It must stay within `bounds`, and depend only on `key`."""
        painter = self._painter
        scale = self._scale
        left = math.ceil(-bounds.left() * scale)
        top = math.ceil(bounds.bottom() * scale)
        width = left + math.ceil(bounds.right() * scale)
        height = top + math.ceil(-bounds.top() * scale)
        if width * height > _MOST_UNSCALED_PIXELS:
            with posed(painter, Pose(at, 0)):
                draw(painter)
            return

        def make() -> QImage:
            image = _rendered((width, height), QTransform(scale, 0, 0, -scale, left, top), draw)
            image.setDevicePixelRatio(self._ratio)
            return image

        image = _cache.fetch(("unscaled", key, scale, self._ratio), make)
        painter.resetTransform()
        x = self._place.dx() + at.x * self._place.m11()
        y = self._place.dy() + at.y * self._place.m22()
        painter.drawImage(QPointF(x - left / self._ratio, y - top / self._ratio), image)
        painter.setTransform(self._place)
