"""The lab's heat map: one track, or two side by side, with a key and a tooltip."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QSizePolicy

from app.art.heat import LAYERS, HeatArt
from app.art.pictures import frame, picture
from app.art.shapes import faded
from app.art.track import track_art
from app.lab.charts import LETTERS, paint_bar
from app.widgets.heat_key import paint_heat_key
from app.widgets.painted_widget import CENTRE, PaintedWidget, write
from app.widgets.theme import GAP, theme
from core.burning_rubber.reporting.narration import count
from core.lab.heat import HeatGrid
from core.lab.tally import Tally
from core.plane import Vec
from core.track.circuit import Circuit
from core.track.geometry.levels import GROUND, OVER, UNDER
from core.track.geometry.road import road_of

_KEY_HEIGHT = 20
_AT_LEVEL = {GROUND: "", OVER: ", on the bridge", UNDER: ", under the bridge"}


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
        self._world = track_art(circuit).bounds.adjusted(-2, -2, 2, 2)
        self._tallies: Sequence[Tally] = ()
        self.art = HeatArt(self._world, (), self.layer)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_tallies(self, tallies: Sequence[Tally]) -> None:
        self._tallies = tallies
        self.set_layer(self.layer)

    def set_layer(self, key: str) -> None:
        """Chooses what the map shows. Two maps share one scale."""
        self.layer = key
        self.art = HeatArt(self._world, self._tallies, key)
        self.update()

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
            frame(painter, box, self._world)
            self.art.paint(painter, track_art(self._circuit), index)
            painter.restore()
            if len(self._tallies) > 1:
                tag = QRectF(box.left() + GAP, GAP, 24, 22)
                paint_bar(painter, tag, index)
                write(painter, tag, LETTERS[index], theme().on_accent, 14, CENTRE, bold=True)
        if any(tally.races for tally in self._tallies):
            paint_heat_key(painter, QRectF(0, self.height() - 16, self.width(), 16), self.art)

    def tip_at(self, pixel: QPointF) -> str:
        for tally, box in zip(self._tallies, self.boxes(), strict=False):
            if box.contains(pixel):
                scale = min(box.width() / self._world.width(), box.height() / self._world.height())
                middle = self._world.center()
                off = (pixel - box.center()) / scale
                at = Vec(middle.x() + off.x(), middle.y() - off.y())
                flyover = road_of(self._circuit).levels.flyover_at(at)
                levels = flyover.levels_at(at) if flyover else [GROUND]
                return "\n".join(filter(None, (self._figure(tally, at, level) for level in levels)))
        return ""

    def _figure(self, tally: Tally, at: Vec, level: int) -> str:
        spots, total = tally.heat.get(self.layer, HeatGrid()).seen_from(level).near(*at)
        layer = LAYERS[self.layer]
        if layer.noun:
            return f"{layer.title} near here{_AT_LEVEL[level]}: {spots}, in {count(tally.races, 'race')}"
        return f"Mean speed here{_AT_LEVEL[level]}: {total / spots:.1f}" if spots else ""
