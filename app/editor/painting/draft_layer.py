"""Paints over the part of the map that the last analysis no longer shows truly."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPixmap

from app.art.themes.looks import LOOKS
from app.art.themes.surfaces import paint_ground
from app.editor.analysis import Analysis
from app.editor.editor_state import EditorState
from app.editor.painting import draft_art, overlays
from app.editor.painting.draft_bridges import paint_decks
from app.widgets.map_view import MapView
from core.track.circuit import Circuit


class DraftLayer:
    def __init__(self, state: EditorState, view: MapView) -> None:
        self._state = state
        self._view = view
        self._bare_ground: tuple[object, QPixmap] | None = None  # with the view and the theme that it is for
        self._stale: tuple[Circuit, Analysis, QRectF] | None = None

    def forget(self) -> None:
        """The ground, the scenery or the underlay has changed."""
        self._bare_ground = None

    def area(self) -> QRectF:
        """What it covers of the view, in units."""
        circuit = self._state.circuit
        analysis = self._state.analysis
        if not analysis.art:
            return self._view.shown()
        if self._stale is None or self._stale[0] is not circuit or self._stale[1] is not analysis:
            self._stale = circuit, analysis, draft_art.stale_area(circuit, analysis)
        return self._stale[2] & self._view.shown()

    def paint_ground(self, painter: QPainter, area: QRectF) -> None:
        """Paints the ground, with the underlay or else the theme's own scenery."""
        state = self._state
        paint_ground(painter, area.adjusted(-1, -1, 1, 1), LOOKS[state.circuit.theme])
        if state.underlay:
            state.underlay.paint(painter)
        else:
            draft_art.paint_wild(painter, area, state.circuit, state.analysis)

    def paint(self, painter: QPainter) -> None:
        if (area := self.area()).isEmpty():
            return
        state = self._state
        place = painter.transform()
        painter.save()
        painter.resetTransform()
        painter.setClipRect(place.mapRect(area).toAlignedRect())  # whole pixels leave no seam
        if state.analysis.art:
            painter.drawPixmap(0, 0, self._ground_alone())
        painter.setTransform(place)
        area = area.adjusted(*(side * 2 / self._view.zoom for side in (-1, -1, 1, 1)))
        draft_art.paint_scenery(painter, area, state.circuit)
        draft_art.paint_road(painter, area, state.circuit, state.analysis)
        paint_decks(painter, area, state.circuit)
        draft_art.paint_objects(painter, area, state.circuit, state.analysis)
        if state.snapping and state.analysis.art:
            overlays.paint_grid(painter, area, state)
        painter.restore()

    def _ground_alone(self) -> QPixmap:
        """The view with no track on it, from which each frame of a drag wipes what has changed."""
        view = self._view
        size = view.viewport().size()
        ratio = view.devicePixelRatioF()
        wanted = view.viewportTransform(), size, ratio, self._state.circuit.theme
        if self._bare_ground is None or self._bare_ground[0] != wanted:
            pixmap = QPixmap(size * ratio)
            pixmap.setDevicePixelRatio(ratio)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setTransform(view.viewportTransform())
                self.paint_ground(painter, view.shown())
            self._bare_ground = wanted, pixmap
        return self._bare_ground[1]
