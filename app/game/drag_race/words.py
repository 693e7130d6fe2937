"""The few words that the table adds to the log's, and a way to write them on it."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter

from app.art.shapes import Color
from core.drag_race.pyramids import WAYS, Pyramid
from core.drag_race.state import WINS, DragRace

INK, MUTED = "#f4f5f7", "#a9b0bd"  # the table looks the same in either theme
CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_TYPE = 40  # pixels; the painter is scaled to suit


def deed(pyramid: Pyramid) -> str:
    return WAYS[pyramid.color] or "brake"


def listed(pyramids: Iterable[Pyramid]) -> str:
    return ", ".join(pyramid.words for pyramid in pyramids) or "none"


def return_words(turns: int) -> str:
    return "after this turn" if turns <= 1 else f"in {turns} turns"


def result_words(race: DragRace) -> str:
    return f"{race.name(WINS.index(race.result))} wins!" if race.result in WINS else "A tie!"


def write(
    painter: QPainter, text: str, box: QRectF, size: float, color: Color, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """Bold, with y up. It wraps if the box is two lines high, and is cut short if it still does not fit."""
    font, scale = QFont(), size / _TYPE
    font.setPixelSize(_TYPE)
    font.setBold(True)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    painter.save()
    painter.translate(box.x(), box.bottom())
    painter.scale(scale, -scale)
    painter.setFont(font)
    painter.setPen(QColor(color))
    room, metrics = QRectF(0, 0, box.width() / scale, box.height() / scale), painter.fontMetrics()
    lines = max(1, int(room.height() // metrics.height()))
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, int(room.width() * (0.15 + 0.85 * lines)))
    painter.drawText(room, align | (Qt.TextFlag.TextWordWrap if lines > 1 else Qt.TextFlag.TextDontClip), text)
    painter.restore()
