"""Writes a drawing in the format that a file's suffix names."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPaintDevice, QPainter, QPdfWriter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from app.export.drawing import DPI, PIXELS_PER_MM, Drawing
from core.files.errors import FileError
from core.files.pictures import with_design
from core.files.text import write_bytes

_PNG_SCALE = 2
_PDF_SCALE = 10


def start_qt() -> None:
    """Fonts need an application, though no display. Windows and macOS find theirs only on their own platform."""
    if QApplication.instance() is None:
        QApplication(["floorit", *["-platform", "offscreen"] * (sys.platform not in ("win32", "darwin"))])


def write_drawing(drawing: Drawing, path: Path) -> None:
    """All or nothing. Raises FileError."""
    if (render := FORMATS.get(path.suffix.lower())) is None:
        raise FileError(path, 1, "its name does not say the format; end it in .png, .svg or .pdf")
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    render(drawing, buffer)
    write_bytes(path, with_design(bytes(buffer.data().data()), drawing.design))


def _paint(drawing: Drawing, device: QPaintDevice, scale: float) -> None:
    painter = QPainter(device)
    try:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(scale, scale)
        painter.fillRect(QRectF(QPointF(), drawing.size), Qt.GlobalColor.white)
        drawing.paint(painter)
    finally:
        painter.end()


def _png(drawing: Drawing, out: QBuffer) -> None:
    image = QImage((drawing.size * _PNG_SCALE).toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    _paint(drawing, image, _PNG_SCALE)
    image.setDotsPerMeterX(round(1000 * PIXELS_PER_MM * _PNG_SCALE))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    QImageWriter(out, b"png").write(image)


def _svg(drawing: Drawing, out: QBuffer) -> None:
    svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the older version cannot clip
    svg.setOutputDevice(out)
    svg.setResolution(DPI)
    svg.setSize(drawing.size.toSize())
    svg.setViewBox(QRectF(QPointF(), drawing.size))
    svg.setTitle(drawing.title)
    svg.setDescription("Drawn by Floor It")
    _paint(drawing, svg, 1)


def _pdf(drawing: Drawing, out: QBuffer) -> None:
    pdf = QPdfWriter(out)
    pdf.setTitle(drawing.title)
    pdf.setCreator("Floor It")
    pdf.setResolution(DPI * _PDF_SCALE)
    pdf.setPageSize(QPageSize(drawing.size / PIXELS_PER_MM, QPageSize.Unit.Millimeter))
    pdf.setPageMargins(QMarginsF())
    _paint(drawing, pdf, _PDF_SCALE)


FORMATS: dict[str, Callable[[Drawing, QBuffer], None]] = {".png": _png, ".svg": _svg, ".pdf": _pdf}
