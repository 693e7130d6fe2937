"""Bar charts of one series or two. The second is striped, so that colour is not all that tells them apart."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPixmap
from PySide6.QtWidgets import QSizePolicy

from app.art.pictures import car_thumbnail
from app.art.shapes import faded, fill, mix, stroke, tint
from app.shell.jobs import Steps
from app.widgets.painted_widget import CENTRE, RIGHT, PaintedWidget, write
from app.widgets.theme import GAP, theme
from core.car.design import CarDesign

LETTERS = "AB"
SERIES_COLORS = ("#f2b200", "#3b8eea")


class Bar(NamedTuple):
    value: float
    words: str = ""
    interval: tuple[float, float] | None = None


class BarGroup(NamedTuple):
    """One row or column of a chart, with a bar for each series."""

    name: str
    bars: Sequence[Bar]
    tip: str
    car: CarDesign | None = None
    strong: bool = False


def paint_bar(painter: QPainter, box: QRectF, series: int, color: str = "") -> None:
    if box.isEmpty():
        return
    radius = min(3.0, box.width() / 2, box.height() / 2)
    fill(painter, color or SERIES_COLORS[series])
    if color:  # a car may be the colour of the card
        painter.setPen(faded(theme().ink, 0.3))
    painter.drawRoundedRect(box, radius, radius)
    if series:
        painter.setBrush(QBrush(tint(SERIES_COLORS[series], 0.6), Qt.BrushStyle.BDiagPattern))
        painter.drawRoundedRect(box, radius, radius)


def _whisker(painter: QPainter, line: QLineF, cap: QPointF) -> None:
    for color, width in ((faded(theme().panel, 0.55), 3.2), (QColor(theme().ink), 1.3)):
        stroke(painter, color, width)
        painter.drawLines([line, *(QLineF(end - cap, end + cap) for end in (line.p1(), line.p2()))])


class BarChart(PaintedWidget):
    def __init__(self) -> None:
        super().__init__()
        self.groups: Sequence[BarGroup] = ()
        self.mark: float | None = None  # a dashed line, such as the fair share
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_groups(self, groups: Sequence[BarGroup], mark: float | None = None) -> None:
        self.groups = groups
        self.mark = mark
        self.setAccessibleDescription("\n".join(group.tip for group in groups))
        self.update()

    @property
    def most(self) -> float:
        bars = [bar for group in self.groups for bar in group.bars]
        return max([self.mark or 0, *(bar.interval[1] if bar.interval else bar.value for bar in bars)]) or 1

    def cell(self, index: int) -> QRectF:
        raise NotImplementedError

    def tip_at(self, pixel: QPointF) -> str:
        return next((group.tip for index, group in enumerate(self.groups) if self.cell(index).contains(pixel)), "")


class RowChart(BarChart):
    """A name, bars to the right, and their figures."""

    def cell(self, index: int) -> QRectF:
        pitch = min(60.0 if self.groups[0].car else 30.0, self.height() / len(self.groups))
        return QRectF(0, index * pitch, self.width(), pitch)

    @property
    def _car_height(self) -> int:
        return max(8, min(28, int(self.cell(0).height()) - 2))

    def _thumbnail(self, car: CarDesign) -> QPixmap:
        return car_thumbnail(car, round(2.2 * self._car_height), self._car_height)

    def drawing_cars(self) -> Steps:
        """Draws their thumbnails one by one, which the first paint would all at once."""
        return (self._thumbnail(group.car) for group in self.groups if group.car)

    def paint(self, painter: QPainter) -> None:
        if not self.groups:
            return
        colors = theme()
        first = self.groups[0]
        second = mix(SERIES_COLORS[1], colors.ink, 0.3)
        size = 13 if self.cell(0).height() >= 22 else 11
        write(painter, QRectF(), "", colors.ink, size, bold=any(group.strong for group in self.groups))
        measure = painter.fontMetrics().horizontalAdvance
        tall = self._car_height
        indent = 2.2 * tall + GAP if first.car else 0.0
        figure = max(measure(bar.words) for group in self.groups for bar in group.bars) + GAP + 2
        right = self.width() - figure * len(first.bars)
        left = min(indent + max(measure(group.name) for group in self.groups) + GAP, right - self.width() * 0.2)
        scale = (right - left - 2) / self.most
        stroke(painter, colors.line, 1)
        painter.drawLine(QLineF(left, 0, left, self.cell(len(self.groups) - 1).bottom()))
        for index, group in enumerate(self.groups):
            cell = self.cell(index)
            paired = len(group.bars) > 1
            middle = cell.center().y()
            thick = min(22.0, cell.height() * (0.38 if paired else 0.6))
            if group.car:
                painter.drawPixmap(QPointF(0, middle - tall / 2), self._thumbnail(group.car))
            name = QRectF(indent, cell.top(), left - indent - 4, cell.height())
            write(painter, name, group.name, colors.ink, size, bold=group.strong)
            for series, bar in enumerate(group.bars):
                box = QRectF(left, middle + thick * (series - len(group.bars) / 2), bar.value * scale, thick - paired)
                paint_bar(painter, box, series, group.car.color if group.car and not paired else "")
                if bar.interval:
                    low, high = (QPointF(left + end * scale, box.center().y()) for end in bar.interval)
                    _whisker(painter, QLineF(low, high), QPointF(0, min(4.0, thick / 4)))
                words = QRectF(right + series * figure, cell.top(), figure, cell.height())
                write(painter, words, bar.words, second if series else colors.ink, size, RIGHT, bold=group.strong)
        if self.mark is not None:
            stroke(painter, colors.muted, 1, 3, 4)
            x = left + self.mark * scale
            painter.drawLine(QLineF(x, 0, x, self.cell(len(self.groups) - 1).bottom()))


class ColumnChart(BarChart):
    """Shares, as upright bars over their names."""

    _AXIS = 34
    _FOOT = 17
    _HEAD = 7

    def cell(self, index: int) -> QRectF:
        pitch = (self.width() - self._AXIS) / len(self.groups)
        return QRectF(self._AXIS + index * pitch, 0, pitch, self.height())

    def paint(self, painter: QPainter) -> None:
        if not self.groups:
            return
        colors = theme()
        top = math.ceil(self.most * 10 - 1e-9) / 10
        floor = self.height() - self._FOOT

        def y(share: float) -> float:
            return floor - (floor - self._HEAD) * share / top

        for share in (0, top / 2, top):
            stroke(painter, colors.line, 1)
            painter.drawLine(QLineF(self._AXIS, y(share), self.width(), y(share)))
            write(painter, QRectF(0, y(share) - 7, self._AXIS - 4, 14), f"{share:.0%}", colors.muted, 10, RIGHT)
        widest = max(painter.fontMetrics().horizontalAdvance(group.name) for group in self.groups) + GAP
        every = math.ceil(widest / max(1.0, self.cell(0).width()))
        for index, group in enumerate(self.groups):
            self._paint_group(painter, self.cell(index), group, y)
            if index % every == 0:
                name = QRectF(self.cell(index).center().x() - widest / 2, floor + 2, widest, 14)
                write(painter, name, group.name, colors.muted, 10, CENTRE)
        if self.mark is not None:
            stroke(painter, colors.muted, 1, 3, 4)
            painter.drawLine(QLineF(self._AXIS, y(self.mark), self.width(), y(self.mark)))

    @staticmethod
    def _paint_group(painter: QPainter, cell: QRectF, group: BarGroup, y: Callable[[float], float]) -> None:
        thick = min(40.0, cell.width() * 0.8 / len(group.bars))
        for series, bar in enumerate(group.bars):
            left = cell.center().x() + thick * (series - len(group.bars) / 2)
            box = QRectF(QPointF(left, y(bar.value)), QPointF(left + thick - (thick > 6), y(0)))
            paint_bar(painter, box, series)
            if bar.interval:
                low, high = (QPointF(box.center().x(), y(end)) for end in bar.interval)
                _whisker(painter, QLineF(low, high), QPointF(min(4.0, thick / 4), 0))


class SeriesKey(PaintedWidget):
    """The look of one series' bars, for a key."""

    def __init__(self, series: int) -> None:
        super().__init__()
        self._series = series
        self.setFixedSize(24, 14)

    def paint(self, painter: QPainter) -> None:
        paint_bar(painter, QRectF(self.rect()), self._series)

    def tip_at(self, pixel: QPointF) -> str:
        return f"The bars for rules {LETTERS[self._series]}"
