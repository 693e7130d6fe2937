"""The standings: each player's car, their score in each race, and their points as a row of bricks."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from app.art.shapes import pen
from app.championship.pictures import portrait
from app.shell.jobs import Steps
from app.widgets.painted_widget import CENTRE, RIGHT, PaintedWidget, write
from app.widgets.theme import GAP, PAD, TIGHT, legible, theme
from core.championship.state import AnyChampionship, Standing

_HEAD = 26
_ROW_HEIGHTS = (58, 96)
_SCORE_WIDTH = 42
_TOTAL_WIDTH = 76
_SCORES_SHOWN = 6  # the latest races; the tooltip has them all
_PORTRAIT = QSize(200, 100)


class StandingsTable(PaintedWidget):
    def __init__(self, championship: AnyChampionship) -> None:
        super().__init__()
        self._championship = championship
        self.rows = championship.standings()
        first = max(0, championship.races_run - _SCORES_SHOWN)
        self._races = range(first, min(len(championship.tracks), first + _SCORES_SHOWN))
        self.setMinimumHeight(_HEAD + _ROW_HEIGHTS[0] * len(self.rows))
        self.setAccessibleName("Standings")
        self.setAccessibleDescription("\n".join(map(self._in_words, self.rows)))

    @property
    def _row_height(self) -> int:
        return min(_ROW_HEIGHTS[1], (self.height() - _HEAD) // len(self.rows))

    def _score_box(self, race: int, top: float, height: float) -> QRectF:
        left = self.width() - _TOTAL_WIDTH - _SCORE_WIDTH * (self._races.stop - race)
        return QRectF(left, top, _SCORE_WIDTH, height)

    def drawing_portraits(self) -> Steps:
        """They are cached."""
        return (portrait(each, number, _PORTRAIT) for number, each in enumerate(self._championship.players, 1))

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for race in self._races:
            write(painter, self._score_box(race, 0, _HEAD), str(race + 1), theme().muted, 11, CENTRE)
        write(painter, self._score_box(self._races.start - 1, 0, _HEAD), "Race", theme().muted, 11, RIGHT)
        write(painter, QRectF(0, 0, self.width() - PAD, _HEAD), "Points", theme().muted, 11, RIGHT)
        for index, standing in enumerate(self.rows):
            box = QRectF(0, _HEAD + index * self._row_height, self.width(), self._row_height - TIGHT)
            self._paint_row(painter, box, index + 1, standing)

    def _paint_row(self, painter: QPainter, box: QRectF, place: int, standing: Standing) -> None:
        colors = theme()
        championship = self._championship
        player = championship.players[standing.player]
        leads = place == 1 and standing.points > 0
        painter.setOpacity(0.6 if standing.player in championship.gone else 1.0)
        painter.setPen(pen(colors.focus if leads else colors.line, 1.5 if leads else 1.0))
        painter.setBrush(QColor(colors.wash if leads else colors.raised))
        painter.drawRoundedRect(box.adjusted(1, 1, -1, -1), GAP, GAP)
        shown_place = str(place) if championship.races_run else "–"
        write(painter, QRectF(TIGHT, box.y(), 40, box.height()), shown_place, colors.ink, 22, CENTRE, bold=True)
        height = min(box.height() - GAP, 60)
        car = QRectF(46, box.center().y() - height / 2, 2 * height, height)
        painter.drawPixmap(car.toRect(), portrait(player, standing.player + 1, _PORTRAIT))
        left = car.right() + PAD
        room = self._score_box(self._races.start, 0, 0).left() - left - GAP
        middle = box.center().y()
        write(
            painter, QRectF(left, middle - 24, room, 22), championship.names[standing.player], colors.ink, 17, bold=True
        )
        write(painter, QRectF(left, middle - 3, room, 16), self._details(standing.player), colors.muted, 12)
        self._paint_bricks(painter, QRectF(left, middle + 15, room, 7), standing, player.color)
        for race in self._races:
            score = standing.scores[race] if race < len(standing.scores) else ""
            latest = race == championship.races_run - 1
            words = "–" if score is None else f"+{score}" if latest and score else str(score)
            ink = colors.good if latest and score else colors.muted
            write(painter, self._score_box(race, box.y(), box.height()), words, ink, 15, CENTRE, bold=latest)
        write(painter, box.adjusted(0, 0, -PAD, 0), str(standing.points), colors.ink, 26, RIGHT, bold=True)
        painter.setOpacity(1.0)

    def _paint_bricks(self, painter: QPainter, room: QRectF, standing: Standing, color: str) -> None:
        """A brick for each race that scored. The whole width is a win in every race."""
        championship = self._championship
        point = room.width() / max(1, max(championship.points) * len(championship.tracks))
        painter.setPen(pen(theme().faint, 1.0))
        painter.setBrush(legible(color, theme().wash))
        left = room.left()
        for score in filter(None, standing.scores):
            painter.drawRoundedRect(QRectF(left, room.y(), max(1, score * point - 2), room.height()), 2, 2)
            left += score * point

    def _details(self, number: int) -> str:
        player = self._championship.players[number]
        details = [
            player.car.name if player.car and player.car.name != player.name else "",
            f"computer: {player.computer}" if player.computer else "",
            f"handicap +{player.handicap}" if player.handicap else "",
            "has left" if number in self._championship.gone else "",
        ]
        return " · ".join(filter(None, details))

    def _in_words(self, standing: Standing) -> str:
        scores = " + ".join(str(score) for score in standing.scores if score is not None)
        name = self._championship.names[standing.player]
        return f"{name}: {standing.points}" + f" ({scores})" * bool(scores)

    def tip_at(self, pixel: QPointF) -> str:
        index = int((pixel.y() - _HEAD) // self._row_height)
        if not 0 <= index < len(self.rows):
            return ""
        return f"{self._in_words(self.rows[index])}\nA tie goes to more wins, then to more second places, and so on."
