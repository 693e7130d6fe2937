"""The three medals, with the time that each one takes."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from app.art.pictures import picture
from app.art.shapes import disc, fill, letter, polygon, shade
from app.game.table.play.results import MEDAL_COLORS
from app.widgets.basic import STRETCH, column, label, plain_tip, row
from app.widgets.theme import GAP, TIGHT
from core.time_trials.medals import MEDALS
from core.time_trials.timing import time_text

SETTING = "The computer is setting the times…"
_TIP = "Times are in rounds. The computer's ace, pro and rookie set these, all in the same plain car."


def medal_picture(medal: str, size: int) -> QPixmap:
    """It bears its place, so that colour is not all that tells it from the others."""
    place = MEDALS.index(medal) + 1

    def paint(painter: QPainter, _: QRectF) -> None:
        for side, color in ((-1, "#2f6fd6"), (1, "#d6392f")):
            fill(painter, color)
            painter.drawPolygon(polygon((side * x, y) for x, y in ((0.75, 1), (0.25, 1), (-0.2, 0), (0.3, 0))))
        disc(painter, shade(MEDAL_COLORS[place], 0.3), 0, -0.28, 0.7)
        disc(painter, MEDAL_COLORS[place], 0, -0.28, 0.58)
        letter(painter, str(place), (0, -0.28), 0.7, shade(MEDAL_COLORS[place], 0.65))

    return picture(QSize(size, size), QRectF(-1, -1, 2, 2), paint)


class MedalRow(QWidget):
    def __init__(self, unit: str = "") -> None:
        super().__init__()
        self._unit = unit
        self.times = [label(look="strong") for _ in MEDALS]
        self.note = label(look="muted", wrap=True)
        cells = row(gap=TIGHT)
        for medal, time in zip(MEDALS, self.times, strict=True):
            emblem = label()
            emblem.setPixmap(medal_picture(medal, 30))
            cells.addLayout(row(emblem, column(label(medal.capitalize(), "small"), time, gap=0), STRETCH, gap=TIGHT))
        self.setLayout(column(cells, self.note, gap=GAP))
        self.setToolTip(plain_tip(_TIP))

    def show_medals(self, medals: tuple[float, ...] | None, waiting: str = SETTING) -> None:
        """`waiting` is said while there are none yet."""
        for index, time in enumerate(self.times):
            time.setText(time_text(medals[index]) + self._unit if medals else "–")
        self.note.setText(waiting if medals is None else "" if medals else "No medals: no computer driver got round.")
        self.note.setVisible(bool(self.note.text()))
