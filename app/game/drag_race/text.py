"""The few words that the table adds to the log's, and a way to write them on it."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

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
    """Bold, with y up. It wraps if the box is two lines high, and shrinks to fit; one line is cut short at last."""
    font = QFont()
    scale = size / _TYPE
    font.setBold(True)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    room = QRectF(0, 0, box.width() / scale, box.height() / scale)
    wraps = box.height() > 2.5 * size
    flags = align | (Qt.TextFlag.TextWordWrap if wraps else Qt.TextFlag.TextSingleLine)
    for pixels in range(_TYPE, _TYPE // 2 if wraps else _TYPE * 2 // 3, -2):
        font.setPixelSize(pixels)
        taken = QFontMetricsF(font).boundingRect(room, flags, text)
        if taken.width() <= room.width() and (taken.height() <= room.height() or not wraps):
            break
    painter.save()
    painter.translate(box.x(), box.bottom())
    painter.scale(scale, -scale)
    painter.setFont(font)
    painter.setPen(QColor(color))
    text = text if wraps else QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, room.width() + 1)
    painter.drawText(room, flags | Qt.TextFlag.TextDontClip, text)
    painter.restore()
