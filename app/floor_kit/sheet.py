"""A page that is drawn in millimetres, so that what it shows prints at its true size."""

from collections.abc import Callable
from string import ascii_uppercase

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from app.art.shapes import Color, pen, stroke
from app.export.drawing import PIXELS_PER_MM, Drawing, Paper
from app.widgets.painted_widget import WRAPPED
from core.track.real_size import MM_PER_UNIT

INK = "#1b1d22"
MUTED = "#5d6470"
FAINT = "#b9bec7"
MARGIN = 12.0  # printers cannot reach the very edge
BODY = 3.2  # the size of ordinary text
LEFT = 0.0
MIDDLE = 0.5
RIGHT = 1.0
_HEAD = 11.0
_FOOT = 8.0
_FONT_PIXELS = 40  # a font's size is a whole number, so text is set large and then scaled
_CHECK_UNITS = 3


def letters(index: int) -> str:
    """A, B, and so on from 0; after Z comes AA."""
    rounds, letter = divmod(index, len(ascii_uppercase))
    return (letters(rounds - 1) if rounds else "") + ascii_uppercase[letter]


def print_font(pixels: int = _FONT_PIXELS, *, bold: bool = False) -> QFont:
    """Unhinted, so that lines break alike on the screen and on paper."""
    font = QFont()
    font.setPixelSize(pixels)
    font.setBold(bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def text_width(text: str, size: float, *, bold: bool = False) -> float:
    return QFontMetricsF(print_font(bold=bold)).horizontalAdvance(text) * size / _FONT_PIXELS


def paragraph_height(text: str, width: float, size: float = BODY) -> float:
    scale = size / _FONT_PIXELS
    return QFontMetricsF(print_font()).boundingRect(QRectF(0, 0, width / scale, 1e6), WRAPPED, text).height() * scale


def body_of(paper: Paper) -> QRectF:
    """The room between a page's heading and its foot."""
    return QRectF(0, 0, paper.width, paper.height).adjusted(MARGIN, MARGIN + _HEAD, -MARGIN, -MARGIN - _FOOT)


class Sheet:
    """A painter with its origin at the paper's top left corner, y down."""

    def __init__(self, painter: QPainter, paper: Paper) -> None:
        self.painter = painter
        self.paper = paper
        self.body = body_of(paper)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float = BODY,
        align: float = LEFT,
        color: Color = INK,
        *,
        bold: bool = False,
        most: float = 1000,
    ) -> None:
        """One line, with `y` at half the height of its capitals. It is shortened to a width of `most`."""
        scale = size / _FONT_PIXELS
        font = print_font(bold=bold)
        metrics = QFontMetricsF(font)
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, most / scale)
        self._begin_text(x, y, scale, font, color)
        self.painter.drawText(QPointF(-align * metrics.horizontalAdvance(text), metrics.capHeight() / 2), text)
        self.painter.restore()

    def tag(self, at: QPointF, text: str, size: float, color: Color = INK, *, bold: bool = False) -> None:
        """Centred on a patch of white, which hides the lines beneath."""
        self.painter.fillRect(tag_box(at, text, size, bold=bold), QColor("#ffffff"))
        self.text(at.x(), at.y(), text, size, MIDDLE, color, bold=bold)

    def paragraph(self, x: float, y: float, width: float, text: str, size: float = BODY) -> float:
        """Wraps text from `y` down, and returns where it ends."""
        scale = size / _FONT_PIXELS
        self._begin_text(x, y, scale, print_font(), INK)
        self.painter.drawText(QRectF(0, 0, width / scale, self.paper.height / scale), WRAPPED, text)
        self.painter.restore()
        return y + paragraph_height(text, width, size)

    def line(self, x1: float, y1: float, x2: float, y2: float, color: Color = INK, width: float = 0.2) -> None:
        self.painter.setPen(pen(color, width))
        self.painter.drawLine(QPointF(x1, y1), QPointF(x2, y2))

    def heading(self, title: str, aside: str = "") -> None:
        body = self.body
        self.text(body.left(), MARGIN + 3, title, 6, bold=True, most=body.width() - text_width(aside, BODY) - 5)
        self.text(body.right(), MARGIN + 3.8, aside, BODY, RIGHT, MUTED)

    def introduction(self, text: str) -> float:
        """A paragraph under the heading. Returns where the rest of the page may start."""
        return self.paragraph(self.body.left(), self.body.top() - 1, self.body.width(), text, 3) + 3

    def foot(self, text: str) -> None:
        self.text(self.body.left(), self.paper.height - MARGIN - 2, text, 2.7, color=MUTED, most=self.body.width())

    def size_check(self) -> None:
        """A bar at the foot, by which to tell that the printer has not shrunk the page."""
        left = self.body.left()
        y = self.paper.height - MARGIN - 2
        stroke(self.painter, INK, 0.2)
        for unit in range(_CHECK_UNITS):
            self.painter.drawRect(QRectF(left + unit * MM_PER_UNIT, y - 1.2, MM_PER_UNIT, 2.4))
        length = _CHECK_UNITS * MM_PER_UNIT
        self.text(left + length + 3, y, f"Print at 100%: this bar is {_CHECK_UNITS} units, {length} mm.", 2.9)

    def _begin_text(self, x: float, y: float, scale: float, font: QFont, color: Color) -> None:
        self.painter.save()
        self.painter.translate(x, y)
        self.painter.scale(scale, scale)
        self.painter.setFont(font)
        self.painter.setPen(QColor(color))


def tag_box(at: QPointF, text: str, size: float, *, bold: bool = False) -> QRectF:
    box = QRectF(0, 0, text_width(text, size, bold=bold) + 0.2 * size, size)
    box.moveCenter(at)
    return box


def page(title: str, paper: Paper, paint: Callable[[Sheet], object]) -> Drawing:
    """Nothing is painted until the page is shown or written."""

    def paint_in_millimetres(painter: QPainter) -> None:
        painter.scale(PIXELS_PER_MM, PIXELS_PER_MM)
        paint(Sheet(painter, paper))

    return Drawing(title, paper.size, paint_in_millimetres)
