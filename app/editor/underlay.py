"""A picture laid under the drawing, to trace. It is no part of the circuit."""

from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QImageReader, QPainter

from app.art.shapes import vec
from core.files.errors import FileError
from core.plane import Vec

SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp")
_MOST_PIXELS = 2400  # along a side; more only slows the map down


@dataclass(frozen=True)
class Underlay:
    image: QImage
    at: Vec
    width: float
    opacity: float = 0.8

    @property
    def box(self) -> QRectF:
        height = self.width * self.image.height() / self.image.width()
        return QRectF(self.at.x - self.width / 2, self.at.y - height / 2, self.width, height)

    def paint(self, painter: QPainter) -> None:
        painter.save()
        painter.setOpacity(self.opacity)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.translate(0, 2 * self.at.y)
        painter.scale(1, -1)  # a picture's y points down
        painter.drawImage(self.box, self.image)
        painter.restore()


def read_underlay(path: Path, room: QRectF) -> Underlay:
    """Reads a picture and fits it into this part of the map. Raises FileError."""
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)  # a phone's photograph may be stored on its side
    if max(reader.size().width(), reader.size().height()) > _MOST_PIXELS:
        reader.setScaledSize(reader.size().scaled(_MOST_PIXELS, _MOST_PIXELS, Qt.AspectRatioMode.KeepAspectRatio))
    if (image := reader.read()).isNull():
        cause = reader.errorString().lower()
        raise FileError(path, 1, f"it cannot be read as a picture ({cause}); choose a PNG or a JPEG")
    width = 0.95 * min(room.width(), room.height() * image.width() / image.height())
    return Underlay(image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied), vec(room.center()), width)
