"""Writes a drawing in the format that a file's suffix names."""

import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QFont,
    QFontInfo,
    QImage,
    QImageWriter,
    QPagedPaintDevice,
    QPageLayout,
    QPageSize,
    QPaintDevice,
    QPainter,
    QPdfWriter,
)
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from app.export.drawing import DPI, PIXELS_PER_MM, Drawing
from core.files.errors import FileError
from core.files.pictures import with_design
from core.files.text import write_bytes

_PNG_SCALE = 2
_PDF_SCALE = 10
_SVG_FONT = re.compile(rb'(?<=\s)font-family="[^"<>]*"')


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


def write_pages(pages: Sequence[Drawing], path: Path) -> None:
    """Writes a PDF of them all, or a single page in any format. Raises FileError."""
    if len(pages) == 1:
        write_drawing(pages[0], path)
        return
    if path.suffix.lower() != ".pdf":
        raise FileError(path, 1, f"only a PDF can hold these {len(pages)} pages; end the name in .pdf")
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    _pdf_of_pages(pages, buffer)
    write_bytes(path, bytes(buffer.data().data()))


def paint_pages(pages: Sequence[Drawing], device: QPagedPaintDevice) -> bool:
    """Paints each at its true size, on a page of that size. Returns False if the device cannot be started."""
    lay_out(device, pages[0])
    painter = QPainter()
    if not painter.begin(device):
        return False
    try:
        for number, page in enumerate(pages):
            if number:
                lay_out(device, page)
                device.newPage()
            paint_page(painter, page, device.logicalDpiX() / DPI)
    finally:
        painter.end()
    return True


def paint_page(painter: QPainter, drawing: Drawing, scale: float) -> None:
    """Paints a drawing with its white paper, and leaves the painter as it was."""
    painter.save()
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.scale(scale, scale)
    painter.fillRect(QRectF(QPointF(), drawing.size), Qt.GlobalColor.white)
    drawing.paint(painter)
    painter.restore()


def lay_out(device: QPagedPaintDevice, page: Drawing) -> None:
    """Gives the device's next page the size of this one, with no margins."""
    size = page.size / PIXELS_PER_MM
    wide = size.width() > size.height()  # a printer holds only upright paper
    upright = QPageSize(size.transposed() if wide else size, QPageSize.Unit.Millimeter)
    way = QPageLayout.Orientation.Landscape if wide else QPageLayout.Orientation.Portrait
    layout = QPageLayout(upright, way, QMarginsF())
    layout.setMode(QPageLayout.Mode.FullPageMode)
    device.setPageLayout(layout)


def _paint(drawing: Drawing, device: QPaintDevice, scale: float) -> None:
    with QPainter(device) as painter:
        paint_page(painter, drawing, scale)


def _png(drawing: Drawing, out: QBuffer) -> None:
    image = QImage((drawing.size * _PNG_SCALE).toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    _paint(drawing, image, _PNG_SCALE)
    image.setDotsPerMeterX(round(1000 * PIXELS_PER_MM * _PNG_SCALE))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    QImageWriter(out, b"png").write(image)


def _svg(drawing: Drawing, out: QBuffer) -> None:
    svg = QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # the older version cannot clip
    draft = QBuffer()
    svg.setOutputDevice(draft)
    svg.setResolution(DPI)
    svg.setSize(drawing.size.toSize())
    svg.setViewBox(QRectF(QPointF(), drawing.size))
    svg.setTitle(drawing.title)
    svg.setDescription("Drawn by Floor It")
    _paint(drawing, svg, 1)
    # Qt names its font by an alias, such as "Sans Serif", for which a browser would use a serif.
    family = re.sub(r"[^\w -]", "", QFontInfo(QFont()).family())
    fonts = f"font-family=\"'{family}', Arial, Helvetica, sans-serif\"".encode()
    out.write(_SVG_FONT.sub(fonts, bytes(draft.data().data())))


def _pdf(drawing: Drawing, out: QBuffer) -> None:
    _pdf_of_pages([drawing], out)


def _pdf_of_pages(pages: Sequence[Drawing], out: QBuffer) -> None:
    pdf = QPdfWriter(out)
    pdf.setTitle(pages[0].title)
    pdf.setCreator("Floor It")
    pdf.setResolution(DPI * _PDF_SCALE)
    paint_pages(pages, pdf)


FORMATS: dict[str, Callable[[Drawing, QBuffer], None]] = {".png": _png, ".svg": _svg, ".pdf": _pdf}
