"""A game's position, for export: the whole table, with the standings under it."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsItem

from app.art.car import paint_number
from app.art.pictures import frame
from app.export.drawing import Drawing
from app.game.table.view.board_screen import MakeBoard
from app.game.table.view.table_view import TableView
from app.widgets.painted_widget import write
from core.engine.saves import SavedGame
from core.plane import Vec

# In pixels
_WIDTH = 1400
_MARGIN = 32
_HEAD = 48
_LINE = 26
_INK = QColor("#1b1d22")


def position_drawing(saved: SavedGame, make_board: MakeBoard) -> Drawing:
    game = saved.game
    match = saved.match
    view = TableView()
    board = make_board(view, match.state)
    board.show(match.state, match.events)
    for item in view.scene().items():
        item.setCacheMode(QGraphicsItem.CacheMode.NoCache)  # or an SVG would hold bitmaps
    world = board.extent.adjusted(-1, -1, 1, 1)
    lines = game.summary(match.state)
    width = _WIDTH - 2 * _MARGIN
    table = QRectF(_MARGIN, _MARGIN + _HEAD, width, min(width, width * world.height() / world.width()))

    def paint(painter: QPainter) -> None:
        write(painter, QRectF(_MARGIN, _MARGIN, width, _HEAD - 10), ": ".join(board.titles()), _INK, 26, bold=True)
        painter.save()
        painter.setClipRect(table)
        area = frame(painter, table, world)
        board.paint_ground(painter, area)
        view.scene().render(painter, area, area)
        painter.restore()
        for number, line in enumerate(lines):
            box = QRectF(_MARGIN + _LINE, table.bottom() + _LINE * (number + 0.5), width - _LINE, _LINE)
            if number in board.seats and line.startswith(lead := f"{number + 1} "):
                line = line.removeprefix(lead)
                paint_number(painter, number + 1, board.player(number).color, Vec(_MARGIN + 10, box.center().y()), 10)
            write(painter, box, line, _INK, 15)

    return Drawing(game.name(match.state), QSizeF(_WIDTH, table.bottom() + _LINE * (len(lines) + 1.5)), paint)
