"""The end of a game: the podium, the highlights, how everyone did, and the rematch."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from app.art import bricks
from app.art.ground import paint_baseplate
from app.art.shapes import letter, lettering, shade
from app.game.table.view.badge import Badge
from app.game.table.view.board import Placing, Player, Results
from app.shell.jobs import Steps, TakingTurns
from app.widgets.basic import STRETCH, ElidedLabel, button, column, frame, label, row
from app.widgets.theme import GAP, PAD, WIDE

MEDAL_COLORS = {1: "#f2c230", 2: "#c3c9d1", 3: "#c8824a"}
_NAME_ROOM = 5.8  # under a step; a long name is lettered smaller to fit
_LONGEST_NAME = 24


class Podium(QWidget):
    def __init__(self, placings: list[Placing]) -> None:
        super().__init__()
        self._placings = [placing for placing in placings if placing.place in MEDAL_COLORS][:3]
        self._pictures: dict[Player, QPixmap] = {}
        TakingTurns(self).add_steps(self._drawing())

    def _drawing(self) -> Steps:
        for placing in self._placings:
            yield
            self._pictures[placing.player] = placing.draw()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        unit = min(self.width() / 21, self.height() / 15)
        painter.translate(self.width() / 2, self.height() / 2 + 4.8 * unit)
        painter.scale(unit, -unit)
        paint_baseplate(painter, painter.transform().inverted()[0].mapRect(QRectF(self.rect())), "#27506e", 1.0)
        for column_ in range(-40, 40):
            for tier in range(2):
                paint = "#17181c" if (column_ + tier) % 2 else "#f2f2ee"
                painter.fillRect(QRectF(column_ * 0.6, -1.2 + tier * 0.6, 0.6, 0.6), QColor(paint))
        middles = (0.0, -6.2, 6.2) if len(self._placings) != 2 else (3.1, -3.1)
        for placing, middle in zip(self._placings, middles, strict=False):
            self._paint_step(painter, placing, middle)
        painter.end()

    def _paint_step(self, painter: QPainter, placing: Placing, middle: float) -> None:
        place = placing.place or 1
        color = MEDAL_COLORS[place]
        courses = 7 - 2 * place + (place > 1) + (place > 2)
        for stud in range(6):
            bricks.tile(painter, color, QRectF(middle - 2.8 + stud, courses * 1.2 - 0.1, 0.6, 0.32))
        for course in range(courses):
            for start, length in ((0, 4), (4, 2)) if course % 2 else ((0, 2), (2, 4)):
                bricks.tile(painter, color, QRectF(middle - 3 + start, course * 1.2, length, 1.2))
        letter(painter, str(place), (middle, courses * 0.6), 2.0, shade(color, 0.55))
        name = placing.player.name
        name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
        width = lettering(name, 1.0).boundingRect().width()
        letter(painter, name, (middle, -1.85), _NAME_ROOM / max(width, _NAME_ROOM / 0.6), "#ffffff")
        if (picture := self._pictures.get(placing.player)) is None:
            return
        size = picture.size().toSizeF().scaled(6, 3.6, Qt.AspectRatioMode.KeepAspectRatio)
        painter.save()
        painter.translate(middle, courses * 1.2 + 0.4)
        painter.scale(1, -1)
        box = QRectF(QPointF(-size.width() / 2, -size.height()), size)
        painter.drawPixmap(box, picture, QRectF(picture.rect()))
        painter.restore()


class ResultsPage(QWidget):
    rematch_chosen = Signal()
    replay_chosen = Signal()
    table_chosen = Signal()
    leave_chosen = Signal()

    def __init__(self, results: Results, drivers: Sequence[str] = (), highlights: QWidget | None = None) -> None:
        super().__init__()
        self.headline = label(results.headline, "hero", wrap=True)
        self.rematch = button(results.again, self.rematch_chosen.emit, icon=results.again_icon, look="primary")
        replay = button("Replay", self.replay_chosen.emit, look="large")
        look = button("See the track", self.table_chosen.emit, look="large")
        leave = button("Leave", self.leave_chosen.emit, look="large")
        lines = []
        for placing in results.placings:
            place = label(str(placing.place or "–"), "title")
            place.setFixedWidth(PAD)
            place.setToolTip("Place in the results")
            driver = drivers[placing.player.number - 1] if placing.player.number <= len(drivers) else ""
            name = row(ElidedLabel(placing.player.name, "strong"), label(driver, "muted"), STRETCH)
            words = column(name, ElidedLabel(placing.words, "muted"), gap=0)
            lines.append(row(place, Badge(28, placing.player), words, STRETCH, gap=GAP + GAP // 2))
        detail = label(results.detail, "muted", wrap=True)
        extras = (button(text, run, look="large") for text, run in results.extras)
        buttons = column(row(self.rematch, replay, look, leave, STRETCH), row(*extras, STRETCH))
        side = frame(column(STRETCH, self.headline, detail, GAP, *lines, PAD, buttons, STRETCH, margin=WIDE), "panel")
        side.setFixedWidth(590)
        left = column(Podium(list(results.placings)), *filter(None, [highlights]), gap=0)
        left.setStretch(0, 1)
        layout = row(left, side, gap=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)
