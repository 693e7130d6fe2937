"""The bar over the map that lays the lab's heat maps on the drawing. It shows only while one does."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QSizePolicy

from app.art.heat import LAYERS, HeatArt
from app.art.shapes import around
from app.editor.captions import counted
from app.editor.editor_state import EditorState
from app.widgets.basic import ElidedLabel, button, plain_tip, row, styled
from app.widgets.heat_key import paint_heat_key
from app.widgets.painted_widget import PaintedWidget
from app.widgets.theme import GAP, TIGHT
from app.widgets.toggle_row import ToggleRow
from core.lab.tally import Tally
from core.track.circuit import Circuit
from core.track.editing.branches import drawn_lines
from core.track.editing.road import usual_width

_ROOM_FOR_PIT = 10


class _Key(PaintedWidget):
    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self._state = state
        self.setFixedWidth(240)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def paint(self, painter: QPainter) -> None:
        if self._state.heat:
            paint_heat_key(painter, QRectF(self.rect()), self._state.heat, ramp_width=56)

    def tip_at(self, pixel: QPointF) -> str:
        return "What the colours on the road mean"


class HeatBar(QFrame):
    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self.state = state
        self._raced: tuple[Circuit, Tally] | None = None
        self._layer = next(iter(LAYERS))
        self._wanted = False
        choices = {key: (layer.title, f"Colour the road by {layer.title.lower()}") for key, layer in LAYERS.items()}
        self.layers = ToggleRow(choices, self._show_layer)
        self.source = ElidedLabel(look="muted")
        self._key = _Key(state)
        layout = row(self.layers, self._key, self.source, button("Hide", self.toggle, tip="H shows it again"))
        layout.setContentsMargins(GAP, TIGHT, GAP, TIGHT)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        styled(self, "bar")
        self.hide()
        state.document.settled.connect(self._show_source)

    def take(self, circuit: Circuit, tally: Tally) -> None:
        """Keeps the lab's tally for a circuit. It may still be growing: `refresh` shows it as it then stands."""
        self._raced = circuit, tally
        self._wanted = True

    def toggle(self) -> bool:
        """Shows or hides the heat map. False if the lab has not made one yet."""
        self._wanted = not self._wanted
        self.refresh()
        return bool(self._raced and self._raced[1].races)

    def refresh(self) -> None:
        heat = None
        if self._wanted and self._raced and self._raced[1].races:
            circuit, tally = self._raced
            rows = [row for line in drawn_lines(circuit) for row in line.rows.tolist()]
            heat = HeatArt(around(rows, usual_width(circuit) + _ROOM_FOR_PIT), [tally], self._layer)
        self.state.set_heat(heat)
        self.setVisible(heat is not None)
        self.layers.show_value(self._layer)
        self._key.update()
        self._show_source()

    def _show_layer(self, key: str) -> None:
        self._layer = key
        self.refresh()

    def _show_source(self) -> None:
        if self._raced:
            circuit, tally = self._raced
            now = self.state.circuit
            stale = any(getattr(circuit, part) != getattr(now, part) for part in ("points", "branches", "objects"))
            styled(self.source, "warn" if stale else "muted")
            self.source.setText("Out of date" if stale else counted(tally.races, "race"))
            self.source.setToolTip(plain_tip("The races were on the track as it was then. F6 runs new ones."))
