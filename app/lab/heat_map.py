"""The track, coloured by how fast cars go on it, or by how often they crash or skid there."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QLinearGradient, QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QSizePolicy

from app.art.pictures import frame, picture
from app.art.shapes import faded, fill, path_of
from app.art.track import track_art
from app.lab.charts import LETTERS, paint_bar
from app.widgets.painted_widget import CENTRE, RIGHT, PaintedWidget, write
from app.widgets.theme import GAP, theme
from core.burning_rubber.reporting.narration import count
from core.lab.heat import CELL, HeatGrid, cell_of
from core.lab.tally import Tally
from core.track.circuit import Circuit
from core.track.geometry.road import road_of

Grid = NDArray[np.float64]
_MOST_PIXELS = 300  # a side of the grid; on a larger track, several squares share a pixel
_KEY_HEIGHT = 20


class HeatLayer(NamedTuple):
    title: str
    noun: str  # of what is counted; "" for a map of means
    colors: tuple[str, ...]  # each lighter than the last, so that they also read in grey


_EMBERS = ("#8f1d3a", "#d92b22", "#ff8a1e", "#ffe07a", "#ffffff")
LAYERS = {
    "speed": HeatLayer("Speed", "", ("#4a2a9c", "#2f74d0", "#1fb8b0", "#8be05a", "#fff36b")),
    "crashes": HeatLayer("Crashes", "crash", _EMBERS),
    "skids": HeatLayer("Skids", "skid", _EMBERS),
}


def _blurred(grid: Grid) -> Grid:
    for axis in (0, 1, 0, 1):
        grid = (np.roll(grid, 1, axis) + 2 * grid + np.roll(grid, -1, axis)) / 4
    return grid


def _image(shares: Grid, opacity: Grid, colors: Sequence[str]) -> QImage:
    if (zoom := min(3, _MOST_PIXELS // max(shares.shape))) > 1:  # or the squares would show on a small track
        shares, opacity = (_blurred(grid.clip(0, 1).repeat(zoom, 0).repeat(zoom, 1)) for grid in (shares, opacity))
    stops = np.array([[color.red(), color.green(), color.blue()] for color in map(QColor, colors)])
    channels = [np.interp(shares, np.linspace(0, 1, len(stops)), channel) for channel in stops.T]
    pixels = np.dstack([*channels, 255 * opacity.clip(0, 1)]).astype(np.uint8)
    return QImage(pixels.tobytes(), pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGBA8888).copy()


@lru_cache(maxsize=2)
def _backdrop(circuit: Circuit, width: int, height: int) -> QPixmap:
    def paint(painter: QPainter, shown: QRectF) -> None:
        track_art(circuit).paint(painter, shown)
        painter.fillRect(shown, faded("#0c1016", 0.5))

    return picture(QSize(width, height), track_art(circuit).bounds.adjusted(-2, -2, 2, 2), paint)


class HeatMap(PaintedWidget):
    def __init__(self, circuit: Circuit) -> None:
        super().__init__()
        self.layer = "speed"
        self._circuit = circuit
        self._road = path_of(road_of(circuit).track.buffer(0.5))
        self._world = world = track_art(circuit).bounds.adjusted(-2, -2, 2, 2)
        self._squares = math.ceil(max(world.width(), world.height()) / CELL / _MOST_PIXELS)
        self._corner = np.array(cell_of(world.left(), world.top())) - 2 * self._squares  # a blur must not wrap round
        self._size = (np.array(cell_of(world.right(), world.bottom())) - self._corner) // self._squares + 3
        self._tallies: Sequence[Tally] = ()
        self._images: list[QImage] = []
        self.ends = ("", "")  # of the key
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_tallies(self, tallies: Sequence[Tally]) -> None:
        self._tallies = tallies
        self.set_layer(self.layer)

    def set_layer(self, key: str) -> None:
        """Chooses what the map shows. Two maps share one scale."""
        self.layer = key
        layer = LAYERS[key]
        grids = [self._grids(tally.heat.get(key, HeatGrid())) / max(tally.races, 1) for tally in self._tallies]
        most = max((spots.max() for spots, _ in grids), default=0)
        if not most:
            self._images = []
            self.ends = ("", "")
        elif layer.noun:
            self._images = [_image(spots / most, 2.2 * np.sqrt(spots / most), layer.colors) for spots, _ in grids]
            self.ends = "seldom", "most often"
        else:
            means = [(totals / spots.clip(1e-12), spots) for spots, totals in grids]
            usual = np.concatenate([mean[spots > most / 20] for mean, spots in means])
            low, high = (round(end) for end in np.percentile(usual, (4, 98)))  # not the grid, nor a last dash
            high = max(low + 1, high)
            shares = [((mean - low) / (high - low), 2 * np.sqrt(spots / most)) for mean, spots in means]
            self._images = [_image(share, opacity.clip(0, 0.92), layer.colors) for share, opacity in shares]
            self.ends = f"speed {low} or less", f"{high} or more"
        self.update()

    def _grids(self, heat: HeatGrid) -> Grid:
        """The spots in each pixel, and the sum of their values."""
        grids = np.zeros((2, *self._size[::-1]))
        if heat.cells:
            x, y = ((np.array(list(heat.cells)) - self._corner) // self._squares).clip(0, self._size - 1).T
            for grid, values in zip(grids, np.array(list(heat.cells.values())).T, strict=True):
                np.add.at(grid, (y, x), values)
        return np.array([_blurred(grid) for grid in grids])

    def boxes(self) -> list[QRectF]:
        maps = max(1, len(self._tallies))
        width = (self.width() - GAP * (maps - 1)) // maps
        return [QRectF(index * (width + GAP), 0, width, self.height() - _KEY_HEIGHT) for index in range(maps)]

    def paint(self, painter: QPainter) -> None:
        for index, box in enumerate(box for box in self.boxes() if not box.isEmpty()):
            corners = QPainterPath()
            corners.addRoundedRect(box, GAP, GAP)
            painter.save()
            painter.setClipPath(corners)
            painter.drawPixmap(box.topLeft(), _backdrop(self._circuit, int(box.width()), int(box.height())))
            if self._images:
                frame(painter, box, self._world)
                painter.setClipPath(self._road)
                area = QRectF(*(self._corner * CELL).tolist(), *(self._size * self._squares * CELL).tolist())
                painter.drawImage(area, self._images[index])
            painter.restore()
            if len(self._tallies) > 1:
                tag = QRectF(box.left() + GAP, GAP, 24, 22)
                paint_bar(painter, tag, index)
                write(painter, tag, LETTERS[index], theme().on_accent, 14, CENTRE, bold=True)
        self._paint_key(painter)

    def _paint_key(self, painter: QPainter) -> None:
        layer = LAYERS[self.layer]
        line = QRectF(0, self.height() - 16, self.width(), 16)
        if not self._images:
            raced = any(tally.races for tally in self._tallies)
            write(painter, line, f"There was not one {layer.noun}." * raced, theme().muted, 11, CENTRE)
            return
        ramp = QRectF(line.center().x() - 70, line.top() + 4, 140, 8)
        gradient = QLinearGradient(ramp.topLeft(), ramp.topRight())
        gradient.setStops([(stop / (len(layer.colors) - 1), QColor(color)) for stop, color in enumerate(layer.colors)])
        fill(painter, theme().line)
        painter.drawRoundedRect(ramp.adjusted(-1, -1, 1, 1), 5, 5)
        painter.setBrush(gradient)
        painter.drawRoundedRect(ramp, 4, 4)
        write(painter, line.adjusted(0, 0, ramp.left() - GAP - line.right(), 0), self.ends[0], theme().muted, 11, RIGHT)
        write(painter, line.adjusted(ramp.right() + GAP, 0, 0, 0), self.ends[1], theme().muted, 11)

    def tip_at(self, pixel: QPointF) -> str:
        for tally, box in zip(self._tallies, self.boxes(), strict=False):
            if box.contains(pixel):
                scale = min(box.width() / self._world.width(), box.height() / self._world.height())
                middle = self._world.center()
                off = (pixel - box.center()) / scale
                spots, total = tally.heat.get(self.layer, HeatGrid()).near(middle.x() + off.x(), middle.y() - off.y())
                if LAYERS[self.layer].noun:
                    return f"{LAYERS[self.layer].title} near here: {spots}, in {count(tally.races, 'race')}"
                return f"Mean speed here: {total / spots:.1f}" if spots else ""
        return ""
