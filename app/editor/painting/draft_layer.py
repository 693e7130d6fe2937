"""Paints over the part of the map that the last analysis no longer shows truly."""

from functools import lru_cache
from itertools import zip_longest

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.shapes import around
from app.art.themes.looks import LOOKS
from app.art.themes.surfaces import paint_ground
from app.editor.analysis import Analysis
from app.editor.editor_state import EditorState
from app.editor.painting import draft_objects, overlays
from app.editor.painting.draft_bridges import paint_decks
from app.editor.painting.draft_road import changed_road, paint_road
from app.editor.painting.draft_start import StartMarks
from app.editor.painting.kept_picture import KeptPicture
from app.widgets.map_view import MapView
from core.files.nodes import MAX_COORDINATE
from core.plane import ZERO
from core.track.circuit import Circuit
from core.track.editing.branches import drawn_lines

_BRIDGE_REACH = 14.0


@lru_cache(maxsize=1)
def _analysed_marks(analysis: Analysis) -> StartMarks:
    return StartMarks(analysis.circuit, analysis.grid, analysis.finish)


class _Changes:
    """What a circuit has that the analysis's art does not show: the `area`, and the start's `marks` as they now lie."""

    def __init__(self, circuit: Circuit, analysis: Analysis) -> None:
        self.circuit = circuit
        self.analysis = analysis
        old = analysis.circuit
        self.area = QRectF()
        for old_line, line in zip_longest(drawn_lines(old), drawn_lines(circuit)):
            self.area |= changed_road(old_line, line)
        old_marks = _analysed_marks(analysis)
        self.marks = old_marks.carried_to(circuit, self.area)
        if self.marks is not old_marks:
            self.area |= old_marks.bounds | self.marks.bounds
        for bridge in {*old.bridges} ^ {*circuit.bridges}:
            self.area |= around([bridge.at], _BRIDGE_REACH)
        self.area |= draft_objects.changed_objects(old.objects, circuit.objects)
        if old.theme != circuit.theme:
            self.area = around([ZERO], 2 * MAX_COORDINATE)


class DraftLayer:
    """A frame of a drag draws only the road that has changed, between kept pictures of the ground and the objects."""

    def __init__(self, state: EditorState, view: MapView) -> None:
        self._state = state
        self._view = view
        self._ground = KeptPicture(view, self._draw_ground)
        self._objects = KeptPicture(view, self._draw_objects)
        self._last_changes = _Changes(state.circuit, state.analysis)

    @property
    def _changes(self) -> _Changes:
        state = self._state
        if self._last_changes.circuit is not state.circuit or self._last_changes.analysis is not state.analysis:
            self._last_changes = _Changes(state.circuit, state.analysis)
        return self._last_changes

    def area(self) -> QRectF:
        """What it covers of the view, in units."""
        shown = self._view.shown()
        return self._changes.area & shown if self._state.analysis.art else shown

    def paint_ground(self, painter: QPainter, area: QRectF) -> None:
        """Paints the ground, with the underlay or else the theme's own scenery."""
        if area.contains(self._view.shown()):
            self._paint_kept_ground(painter, area)
        else:  # the strip that a pan brings into view
            self._draw_ground(painter, area)

    def paint(self, painter: QPainter) -> None:
        if (area := self.area()).isEmpty():
            return
        state = self._state
        circuit = state.circuit
        place = painter.transform()
        painter.save()
        painter.resetTransform()
        painter.setClipRect(place.mapRect(area).toAlignedRect())  # whole pixels leave no seam
        painter.setTransform(place)
        area = area.adjusted(*(side * 2 / self._view.zoom for side in (-1, -1, 1, 1)))
        if state.analysis.art:
            self._paint_kept_ground(painter, area)
        draft_objects.paint_scenery(painter, area, circuit)
        paint_road(painter, area, circuit, self._changes.marks)
        paint_decks(painter, area, circuit, state.overpasses.values())
        if state.document.dragging and circuit.objects is state.analysis.circuit.objects:
            self._objects.paint(painter, area, circuit.objects)
        else:
            self._draw_objects(painter, area)
        if state.snapping and state.analysis.art:
            overlays.paint_grid(painter, area, state)
        painter.restore()

    def _paint_kept_ground(self, painter: QPainter, area: QRectF) -> None:
        circuit = self._state.circuit
        self._ground.paint(painter, area, circuit.theme, circuit.picture, self._state.analysis)

    def _draw_ground(self, painter: QPainter, area: QRectF) -> None:
        state = self._state
        paint_ground(painter, area.adjusted(-1, -1, 1, 1), LOOKS[state.circuit.theme])
        if state.underlay:
            state.underlay.paint(painter)
        else:
            draft_objects.paint_wild(painter, area, state.circuit, state.analysis)

    def _draw_objects(self, painter: QPainter, area: QRectF) -> None:
        draft_objects.paint_objects(painter, area, self._state.circuit, self._state.analysis)
