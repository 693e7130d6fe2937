"""Heat maps: a track coloured by how fast cars go on it, or by how often they crash or skid there."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from app.art.track import TrackArt
from core.lab.heat import CELL, HeatGrid, cell_of
from core.lab.tally import Tally
from core.track.geometry.levels import OVER, UNDER

Grid = NDArray[np.float64]
_MOST_PIXELS = 300  # a side of the grid; on a larger track, several squares share a pixel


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


class HeatArt:
    """One layer's map of this part of the world for each tally, all on one scale."""

    def __init__(self, world: QRectF, tallies: Sequence[Tally], key: str) -> None:
        self._squares = math.ceil(max(world.width(), world.height()) / CELL / _MOST_PIXELS)
        self._corner = np.array(cell_of(world.left(), world.top())) - 2 * self._squares  # a blur must not wrap round
        self._size = (np.array(cell_of(world.right(), world.bottom())) - self._corner) // self._squares + 3
        self.layer = layer = LAYERS[key]
        maps = [(tally.heat.get(key, HeatGrid()), max(tally.races, 1)) for tally in tallies]
        self._levels = (OVER, UNDER) if any(heat.at_bridges for heat, _ in maps) else (OVER,)
        grids = [self._grids(heat.seen_from(level)) / races for heat, races in maps for level in self._levels]
        most = max((spots.max() for spots, _ in grids), default=0)
        if not most:
            self.images: list[QImage] = []  # by tally, and then by level
            self.ends = ("", "")  # of the key
        elif layer.noun:
            self.images = [_image(spots / most, 2.2 * np.sqrt(spots / most), layer.colors) for spots, _ in grids]
            self.ends = "seldom", "most often"
        else:
            means = [(totals / spots.clip(1e-12), spots) for spots, totals in grids]
            usual = np.concatenate([mean[spots > most / 20] for mean, spots in means])
            low, high = (round(end) for end in np.percentile(usual, (4, 98)))  # not the grid, nor a last dash
            high = max(low + 1, high)
            shares = [((mean - low) / (high - low), 2 * np.sqrt(spots / most)) for mean, spots in means]
            self.images = [_image(share, opacity.clip(0, 0.92), layer.colors) for share, opacity in shares]
            self.ends = f"speed {low} or less", f"{high} or more"

    def _grids(self, heat: HeatGrid) -> Grid:
        """The spots in each pixel, and the sum of their values."""
        grids = np.zeros((2, *self._size[::-1]))
        if heat.cells:
            x, y = ((np.array(list(heat.cells)) - self._corner) // self._squares).clip(0, self._size - 1).T
            for grid, values in zip(grids, np.array(list(heat.cells.values())).T, strict=True):
                np.add.at(grid, (y, x), values)
        return np.array([_blurred(grid) for grid in grids])

    def paint(self, painter: QPainter, track: TrackArt, index: int = 0, opacity: float = 1.0) -> None:
        """Paints one tally's map over the road, and nothing beside it. Each road at a bridge shows its own cars."""
        if self.images:
            area = QRectF(*(self._corner * CELL).tolist(), *(self._size * self._squares * CELL).tolist())
            own = self.images[index * len(self._levels) : (index + 1) * len(self._levels)]
            for surface, image in zip(track.surfaces, (own[0], own[-1]), strict=True):
                if not surface.isEmpty():
                    painter.save()
                    painter.setClipPath(surface, Qt.ClipOperation.IntersectClip)
                    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                    painter.setOpacity(opacity)
                    painter.drawImage(area, image)
                    painter.restore()
        track.paint_landmarks(painter)
