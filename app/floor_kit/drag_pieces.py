"""Drag Race's pyramids as cards, and its drivers as counters."""

from PySide6.QtCore import QRectF

from app.art.pyramids import paint_driver, paint_pyramid
from app.art.shapes import stroke
from app.export.drawing import Drawing, Paper
from app.floor_kit.sheet import INK, MIDDLE, MUTED, Sheet, page
from core.drag_race.constants import COLORS, SEATS, SIZES
from core.drag_race.pyramids import PYRAMIDS, SIZE_NAMES, WAYS, Pyramid
from core.plane import ZERO, Pose

_ACROSS = 6
_CARD = (30.0, 44.0)  # millimetres
_COUNTER = 30.0  # just inside a square


def drag_pieces_page(paper: Paper) -> Drawing:
    return page("Drag Race pieces", paper, _paint)


def _paint(sheet: Sheet) -> None:
    sheet.heading("Drag Race pieces", "For two players")
    top = sheet.introduction(
        "Glue to card, so that nothing shows through, and cut out. Lay your plan face down in a row, and turn the "
        "cards over pair by pair. Start with your large driver: the smaller ones are for the damage variant."
    )
    left = sheet.body.center().x() - _ACROSS * _CARD[0] / 2
    cards = [(seat, pyramid) for seat in SEATS for pyramid in PYRAMIDS]
    for index, (seat, pyramid) in enumerate(cards):
        row, column = divmod(index, _ACROSS)
        _paint_card(sheet, QRectF(left + column * _CARD[0], top + row * _CARD[1], *_CARD), seat, pyramid)
    top += len(cards) // _ACROSS * _CARD[1] + 3
    for index, (seat, size) in enumerate((seat, size) for seat in SEATS for size in reversed(SIZES)):
        counter = QRectF(left + index * _COUNTER, top, _COUNTER, _COUNTER)
        _outline(sheet, counter)
        sheet.painter.save()
        sheet.painter.translate(counter.center())
        sheet.painter.scale(0.9 * _COUNTER, -0.9 * _COUNTER)
        paint_driver(sheet.painter, Pose(ZERO, 90), size, seat + 1, COLORS[seat])
        sheet.painter.restore()
    sheet.size_check()


def _outline(sheet: Sheet, box: QRectF) -> None:
    stroke(sheet.painter, INK, 0.2)
    sheet.painter.drawRect(box)


def _paint_card(sheet: Sheet, card: QRectF, seat: int, pyramid: Pyramid) -> None:
    _outline(sheet, card)
    middle = card.center().x()
    sheet.text(card.left() + 2, card.top() + 3.5, pyramid.code, 3.6, bold=True)
    sheet.text(card.right() - 3.5, card.top() + 3.5, str(seat + 1), 3.6, MIDDLE, COLORS[seat], bold=True)
    sheet.painter.save()
    sheet.painter.translate(middle, card.top() + 30)
    sheet.painter.scale(1, -1)
    paint_pyramid(sheet.painter, pyramid, ZERO, 22)
    sheet.painter.restore()
    sheet.text(middle, card.bottom() - 9, (WAYS[pyramid.color] or "brake").capitalize(), 3.8, MIDDLE, bold=True)
    sheet.text(middle, card.bottom() - 4.2, f"{SIZE_NAMES[pyramid.size]} {pyramid.color}", 2.8, MIDDLE, MUTED)
