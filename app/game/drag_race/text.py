"""The few words that the table adds to the log's, and a way to write them on it."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from app.art.shapes import Color
from core.drag_race.pyramids import WAYS, Pyramid
from core.drag_race.state import WINS, DragRace

INK = "#f4f5f7"  # the table looks the same in either theme
MUTED = "#a9b0bd"
CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_TYPE = 40  # pixels; the painter is scaled to suit


def action_word(pyramid: Pyramid) -> str:
    """What a pyramid does: forward, left, right or brake."""
    return WAYS[pyramid.color] or "brake"


def pyramid_names(pyramids: Iterable[Pyramid]) -> str:
    return ", ".join(pyramid.words for pyramid in pyramids) or "none"


def return_words(turns: int) -> str:
    """When the used pyramids come back, such as "in 3 turns"."""
    return "after this turn" if turns <= 1 else f"in {turns} turns"


def result_words(race: DragRace) -> str:
    return f"{race.name(WINS.index(race.result))} wins!" if race.result in WINS else "A tie!"


def paint_text(
    painter: QPainter, text: str, box: QRectF, size: float, color: Color, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """Paints bold text with y up. It wraps in a box two lines high, shrinks to fit, and else is cut short."""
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
