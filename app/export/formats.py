"""Writes a drawing in the format that a file's suffix names."""

import re
import sys
from collections.abc import Iterator, Sequence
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


class Export:
    """Pages on their way to a file: a PDF of them all, or a single page in any format. Raises FileError."""

    def __init__(self, pages: Sequence[Drawing], path: Path) -> None:
        self._pages = pages
        self._path = path
        self._suffix = path.suffix.lower()
        if len(pages) > 1 and self._suffix != ".pdf":
            raise FileError(path, 1, f"only a PDF can hold these {len(pages)} pages; end the name in .pdf")
        if self._suffix not in (".png", ".svg", ".pdf"):
            raise FileError(path, 1, "its name does not say the format; end it in .png, .svg or .pdf")
        self._image = QImage()
        self._out = QBuffer()
        self._out.open(QIODevice.OpenModeFlag.WriteOnly)

    def painting(self) -> Iterator[None]:
        """Paints a page at each step. It needs the GUI thread."""
        if self._suffix == ".png":
            self._image = _image(self._pages[0])
        elif self._suffix == ".svg":
            _svg(self._pages[0], self._out)
        else:
            pdf = _pdf_writer(self._pages[0].title, self._out)
            yield from painting_pages(self._pages, pdf)

    def write(self) -> None:
        """All or nothing, once it is painted. Any thread may do this."""
        if self._suffix == ".png":
            QImageWriter(self._out, b"png").write(self._image)
        write_bytes(self._path, with_design(bytes(self._out.data().data()), self._pages[0].design))


def write_drawing(drawing: Drawing, path: Path) -> None:
    """All or nothing. Raises FileError."""
    write_pages([drawing], path)


def write_pages(pages: Sequence[Drawing], path: Path) -> None:
    """Does the whole of an `Export`. Raises FileError."""
    export = Export(pages, path)
    list(export.painting())
    export.write()


def painting_pages(pages: Sequence[Drawing], device: QPagedPaintDevice) -> Iterator[None]:
    """Paints one at each step, at its true size on a page of that size. Raises OSError if the device will not start."""
    lay_out(device, pages[0])
    painter = QPainter()
    if not painter.begin(device):
        raise OSError("the device did not start")
    try:
        for number, page in enumerate(pages):
            if number:
                lay_out(device, page)
                device.newPage()
            paint_page(painter, page, device.logicalDpiX() / DPI)
            yield
    finally:
        painter.end()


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


def _image(drawing: Drawing) -> QImage:
    image = QImage((drawing.size * _PNG_SCALE).toSize(), QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    _paint(drawing, image, _PNG_SCALE)
    image.setDotsPerMeterX(round(1000 * PIXELS_PER_MM * _PNG_SCALE))
    image.setDotsPerMeterY(image.dotsPerMeterX())
    return image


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


def _pdf_writer(title: str, out: QBuffer) -> QPdfWriter:
    pdf = QPdfWriter(out)
    pdf.setTitle(title)
    pdf.setCreator("Floor It")
    pdf.setResolution(DPI * _PDF_SCALE)
    return pdf
