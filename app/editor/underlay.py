"""The picture that is traced: reading one so that it fits in a track's file, and painting it."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QByteArray, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter, QPainter

from app.art.shapes import around, posed, vec
from core.files.errors import FileError
from core.plane import Pose, Vec
from core.track.circuit import Picture, rectangle
from core.track.picture_file import MAX_IMAGE_BYTES, MAX_IMAGE_SIDE

SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp")
_MOST_PIXELS = 64_000_000  # Qt reads no more
_QUALITY = 70
_KEEP_SHAPE = Qt.AspectRatioMode.KeepAspectRatio


class Underlay(NamedTuple):
    picture: Picture
    image: QImage

    @property
    def pose(self) -> Pose:
        return Pose(self.picture.at, self.picture.heading)

    @property
    def height(self) -> float:
        return self.picture.width * self.image.height() / self.image.width()

    @property
    def corners(self) -> tuple[Vec, ...]:
        """Before it is turned: lower right, upper right, upper left, lower left."""
        return rectangle(self.pose, self.picture.width, self.height)

    @property
    def box(self) -> QRectF:
        return around(self.corners)

    def paint(self, painter: QPainter) -> None:
        width = self.picture.width
        with posed(painter, self.pose):
            painter.setOpacity(self.picture.opacity)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(1, 1 if self.picture.mirrored else -1)  # a picture's y points down
            painter.drawImage(QRectF(-width / 2, -self.height / 2, width, self.height), self.image)


def underlay_of(picture: Picture | None) -> Underlay | None:
    """None also for an image that is damaged, or past the limit."""
    if picture is None or (image := _decoded(picture.image)).isNull():
        return None
    return Underlay(picture, image)


@lru_cache(maxsize=2)
def _decoded(content: bytes) -> QImage:
    source = QBuffer()
    source.setData(content)
    reader = QImageReader(source)
    if max(reader.size().width(), reader.size().height()) > MAX_IMAGE_SIDE:
        return QImage()
    return reader.read().convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def load_picture(path: Path, room: QRectF) -> tuple[Picture, str]:
    """The picture, fitted into this part of the map, and a remark if it had to be made smaller. Raises FileError."""
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)  # a phone's photograph may be stored on its side
    size = reader.size()
    if size.width() * size.height() > _MOST_PIXELS:
        limit = f"the limit is {_MOST_PIXELS // 10**6} million; scale it down or crop it first"
        raise FileError(path, 1, f"it is too large: it has {size.width()} × {size.height()} pixels, and {limit}")
    if max(size.width(), size.height()) > MAX_IMAGE_SIDE:
        reader.setScaledSize(size.scaled(MAX_IMAGE_SIDE, MAX_IMAGE_SIDE, _KEEP_SHAPE).expandedTo(QSize(1, 1)))
    if (image := reader.read()).isNull():
        cause = reader.errorString().lower()
        raise FileError(path, 1, f"it cannot be read as a picture ({cause}); choose a PNG or a JPEG")
    width = 0.95 * min(room.width(), room.height() * image.width() / image.height())
    content = _packed(image)
    kept = _decoded(content).size()
    remark = ""
    if kept.width() * kept.height() < size.width() * size.height():
        remark = f"The track keeps a smaller copy of {path.name}, of {kept.width()} × {kept.height()} pixels."
    return Picture(content, vec(room.center()), width), remark


def _packed(image: QImage) -> bytes:
    """A PNG if that is small enough, as a plan's is; or else a JPEG, with as many pixels as fit."""
    size = image.size()
    content = _encoded(image, size, b"png", Qt.GlobalColor.transparent)
    while len(content) > MAX_IMAGE_BYTES:
        content = _encoded(image, size, b"jpeg", Qt.GlobalColor.white)
        size *= 0.8
    return content


def _encoded(image: QImage, size: QSize, kind: bytes, paper: Qt.GlobalColor) -> bytes:
    """The pixels are painted afresh, so that nothing that a camera noted is shared with the track."""
    copy = QImage(size, QImage.Format.Format_ARGB32)
    copy.fill(paper)
    painter = QPainter(copy)
    painter.drawImage(copy.rect(), image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))
    painter.end()
    target = QBuffer()
    writer = QImageWriter(target, QByteArray(kind))
    writer.setQuality(_QUALITY)
    writer.write(copy)
    return bytes(target.data().data())
