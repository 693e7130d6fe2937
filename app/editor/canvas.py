"""The editor's map. It paints the circuit, and passes mouse and key events to the active tool."""

from PySide6.QtCore import QEvent, QMargins, QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QRegion, QResizeEvent
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from app.art.shapes import around
from app.art.signs import DARK, chip_width, paint_chip
from app.editor.captions import rounds_caption
from app.editor.editor_state import EditorState
from app.editor.painting import draft_objects, overlays
from app.editor.painting.carried_track import CarriedTrack
from app.editor.painting.draft_layer import DraftLayer
from app.editor.reference_cars import car_for_scale
from app.editor.tools.base import Pointer, Tool
from app.editor.tools.select import SelectTool
from app.widgets.map_view import MapView
from core.plane import Vec
from core.track.editing.selection import extent, moved, of_objects

_EMPTY = QRectF(-55, -38, 110, 76)  # a loop that fills this makes a lap of a good length
_ARROWS = {Qt.Key.Key_Left: (-1, 0), Qt.Key.Key_Right: (1, 0), Qt.Key.Key_Up: (0, 1), Qt.Key.Key_Down: (0, -1)}
_CORNER = QPointF(8, 19)  # where the rounds are shown
_ROUNDS_BOX = QRect(0, 0, 400, 40)
_KNOB_ROOM = QMargins(56, 56, 56, 56)  # pixels round an edit, for its handles, knobs and labels
_NUDGE = 0.1
_LEAP = 10
_STRIDE = 8  # pixels that an arrow key moves the pointer
_LEFT = Qt.MouseButton.LeftButton
_RIGHT = Qt.MouseButton.RightButton
_KEY = Qt.KeyboardModifier


class Canvas(MapView):
    pointed = Signal()
    tool_changed = Signal()
    menu_wanted = Signal(QPoint)

    def __init__(self, state: EditorState, tool: Tool) -> None:
        super().__init__(QGraphicsScene(state), zooms=(0.03, 240.0))
        self.state = state
        self.tool = tool
        self.pointer: Pointer | None = None  # None while it is off the map
        self._carried_track: CarriedTrack | None = None
        self._draft = DraftLayer(state, self)
        self._dragged_over: QRegion | None = None  # by the last frame, if it was one of a drag
        self._rounds = ""  # as last painted
        self._press = QPointF()  # of a button that drags the map
        self._fitted = True  # until the player moves the map, it is fitted again whenever its size changes
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.FullViewportUpdate)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # or all that lies behind is painted too
        self.setAccessibleName("Map")
        state.changed.connect(self._repaint)
        state.backdrop_changed.connect(self.redraw)
        state.document.settled.connect(self._reset_tool)
        state.fit_wanted.connect(self.fit_all)
        self.moved_by_hand.connect(self._stop_fitting)

    def use(self, tool: Tool) -> None:
        self.tool.cancel()
        self.tool = tool
        self._reset_tool()
        self.tool_changed.emit()

    def redraw(self) -> None:
        self._carried_track = None
        self.resetCachedContent()
        self.viewport().update()

    def fit_all(self) -> None:
        centre_line = self.state.centre_line
        circuit = self.state.circuit
        has_road = len(centre_line.handles) > 2 or circuit.closed
        rows = centre_line.rows
        spots = [rows.min(axis=0), rows.max(axis=0)] if len(rows) else []
        spots += [point for branch in circuit.branches for point in branch.points]
        area = around(spots, self.state.width / 2 + 4) if has_road and spots else QRectF()
        if circuit.objects:
            area |= around(extent(circuit, of_objects(*range(len(circuit.objects)))), 2)
        if not has_road:
            area |= self.state.underlay.box if self.state.underlay else _EMPTY
        margin = 28 / self.zoom_to_fit(area)
        self.fit(area.adjusted(-margin, -margin, margin, margin))
        self._fitted = True

    def show_place(self, at: Vec, radius: float) -> None:
        self.fit(around([at], max(1.6 * radius, 12)))
        self._stop_fitting()

    def bring_into_view(self, at: Vec) -> None:
        if not self.shown().contains(around([at], 30 / self.zoom)):
            self.look(at)
            self._stop_fitting()

    def point(self, pixel: QPointF | None, keys: Qt.KeyboardModifier = _KEY.NoModifier) -> None:
        """Tells the tool where the pointer is, or that it has gone."""
        snaps = self.state.snapping != bool(keys & _KEY.ControlModifier)
        step = self.state.grid_step if snaps else 0.0
        shift = bool(keys & _KEY.ShiftModifier)
        self.pointer = None if pixel is None else Pointer(self.point_at(pixel), 1 / self.zoom, step, shift)
        self.tool.move(self.pointer)
        self._show_tool()

    def _show_tool(self) -> None:
        self.viewport().setCursor(self.tool.cursor())
        self._repaint()
        self.pointed.emit()

    def _repaint(self) -> None:
        if self._dragged_over is not None and (now := self._drag_region()) is not None:
            self.viewport().update(self._dragged_over | now)
        else:
            self.viewport().update()

    def _drag_region(self) -> QRegion | None:
        """The pixels that the Select tool's drag may have changed; None if there is no such drag."""
        if not (self.pointer and self.state.document.dragging and isinstance(self.tool, SelectTool)):
            return None
        edited = self.viewportTransform().mapRect(self._draft.area()).toAlignedRect() + _KNOB_ROOM
        pointer = self.pixel_of(self.pointer.at).toPoint()
        width = round(chip_width(self.tool.figure))  # at the edge of the map, it is pushed to the left
        figure = QRect(pointer.x() - width, pointer.y(), 2 * width, 1) + _KNOB_ROOM
        return QRegion(edited) | QRegion(figure)

    def _reset_tool(self) -> None:
        self.tool.forget()
        self.tool.move(self.pointer)
        self._show_tool()

    def _stop_fitting(self) -> None:
        self._fitted = False

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._fitted:
            self.fit_all()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._stop_fitting()
        if event.button() != _LEFT:
            self._press = event.position()
            super().mousePressEvent(event)
            return
        self.state.document.end_run()
        self.point(event.position(), event.modifiers())
        if self.pointer:
            twice = event.type() == QEvent.Type.MouseButtonDblClick
            (self.tool.double_click if twice else self.tool.press)(self.pointer)
            self._show_tool()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.gripped:
            super().mouseMoveEvent(event)
        else:
            self.point(event.position(), event.modifiers())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.point(event.position(), event.modifiers())
        stayed = (event.position() - self._press).manhattanLength() < 4
        if event.button() == _LEFT and self.pointer:
            self.tool.release(self.pointer)
            self._show_tool()
        elif event.button() == _RIGHT and stayed and not event.buttons():
            self.menu_wanted.emit(event.globalPosition().toPoint())

    def leaveEvent(self, event: QEvent) -> None:
        if not QApplication.activePopupWidget():  # Paste, in the map's own menu, goes where that was opened
            self.point(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.tool.finish()
            self._show_tool()
        elif way := next((Vec(*way) for key, way in _ARROWS.items() if key == event.key()), None):
            self._step(way * (_LEAP if event.modifiers() & _KEY.ShiftModifier else 1))
        elif event.key() == Qt.Key.Key_Space:
            self.point(self.pixel_of(self._aim), event.modifiers())
            if pointer := self.pointer:
                self.tool.tap(pointer)
                self._show_tool()
        else:
            event.ignore()

    @property
    def _aim(self) -> Vec:
        return self.pointer.at if self.pointer else self.centre

    def _step(self, way: Vec) -> None:
        """An arrow key moves the pointer of a tool that draws; else the selection; else the map."""
        state = self.state
        if not isinstance(self.tool, SelectTool):
            aim = self._aim + way * (state.grid_step if state.snapping else _STRIDE / self.zoom)
            self.bring_into_view(aim)
            self.point(self.pixel_of(aim))
        elif state.selection:
            step = way * (state.grid_step if state.snapping else _NUDGE)
            state.edit("Nudge", lambda: moved(state.circuit, state.selection, step), ("nudge", state.selection))
        else:
            self.pan_by(way.resized(60))

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        """The view keeps this as a picture, so a drag pays only for what `drawForeground` adds."""
        area = QRectF(rect)
        art = self.state.analysis.art
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draft.paint_ground(painter, area)
        if art and self.state.slid is None:
            draft_objects.paint_scenery(painter, area, art.circuit)
            art.paint(painter, area, scenery=False)
            if self.state.heat:
                self.state.heat.paint(painter, art, opacity=0.75)
        if self.state.snapping:
            overlays.paint_grid(painter, area, self.state)

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        state = self.state
        shown = self.shown()
        self._dragged_over = self._drag_region() if state.slid is None else None
        if (slid := state.slid) is not None and (art := state.analysis.art):
            if self._carried_track is None or self._carried_track.shown != shown:
                self._carried_track = CarriedTrack(state, art, shown, self.zoom, self.devicePixelRatioF())
            self._carried_track.paint(painter, slid)
            self.tool.paint(painter, shown)
            return
        self._draft.paint(painter)
        if state.bends_shown:
            overlays.paint_bends(painter, state)
        if state.parked:
            overlays.paint_parked(painter, state.car or car_for_scale(), state.parked)
        if self.tool.shows_findings():
            overlays.paint_findings(painter, state)
        overlays.paint_handles(painter, QRectF(rect), state)
        self.tool.paint(painter, shown)
        self._paint_rounds(painter)

    def _paint_rounds(self, painter: QPainter) -> None:
        rounds = rounds_caption(self.tool.race_distance())
        if rounds != self._rounds and self._dragged_over is not None:  # a drag's frames leave its corner alone
            self.viewport().update(_ROUNDS_BOX)
        self._rounds = rounds
        if rounds:
            paint_chip(painter, rounds, self.point_at(_CORNER), DARK, Vec(1, 0), 13)
