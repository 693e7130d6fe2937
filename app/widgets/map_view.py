"""A view of a scene whose y points up, with zoom and pan by mouse, touchpad and keys."""

from functools import partial

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QKeySequence,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView

from app.art.shapes import vec
from app.widgets.actions import Command
from core.plane import Vec

_FAR = 100_000.0  # the scene reaches this far, so that the view can be centred anywhere
_STEP = 1.3
_PAN_KEYS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, 1), "Down": (0, -1)}


class MapView(QGraphicsView):
    """The right or middle button drags the map. The left is for a subclass to use."""

    moved = Signal()
    moved_by_hand = Signal()

    def __init__(self, scene: QGraphicsScene, zooms: tuple[float, float] = (0.2, 240.0)) -> None:
        super().__init__(scene)
        self.centre = Vec(0.0, 0.0)
        self.zoom = 1.0  # pixels to a unit
        self._zooms = zooms
        self._grip: QPointF | None = None
        self.setSceneRect(-_FAR, -_FAR, 2 * _FAR, 2 * _FAR)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.BoundingRectViewportUpdate)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMouseTracking(True)
        self.setAcceptDrops(False)
        self.look(self.centre, 20.0)

    def commands(self) -> list[Command]:
        """The view's commands, for the screen to add to its own."""
        key = QKeySequence.StandardKey
        return [
            Command("zoom-in", "View", "Zoom in", lambda: self.zoom_by(_STEP), ("+", "=", key.ZoomIn), "zoom-in"),
            Command("zoom-out", "View", "Zoom out", lambda: self.zoom_by(1 / _STEP), ("-", key.ZoomOut), "zoom-out"),
            *(
                Command(
                    f"pan-{name.lower()}", "View/Pan", name, partial(self.pan_by, Vec(*way) * 90), (f"Ctrl+{name}",)
                )
                for name, way in _PAN_KEYS.items()
            ),
        ]

    def look(self, centre: Vec, zoom: float | None = None) -> None:
        zoom = self.zoom if zoom is None else max(self._zooms[0], min(self._zooms[1], zoom))
        if zoom != self.zoom:
            self.zoom = zoom
            self.setTransform(QTransform.fromScale(zoom, -zoom))
            self.resetCachedContent()
        self.centre = centre
        self.centerOn(*centre)
        self.moved.emit()

    def zoom_to_fit(self, area: QRectF) -> float:
        size = self.viewport().size()
        return min(size.width() / max(area.width(), 1e-3), size.height() / max(area.height(), 1e-3))

    def fit(self, area: QRectF) -> None:
        self.look(vec(area.center()), self.zoom_to_fit(area))

    def point_at(self, pixel: QPointF) -> Vec:
        return vec(self.viewportTransform().inverted()[0].map(pixel))

    def pixel_of(self, point: Vec) -> QPointF:
        return self.viewportTransform().map(QPointF(*point))

    def shown(self) -> QRectF:
        return self.mapToScene(self.viewport().rect()).boundingRect()

    def zoom_by(self, factor: float, pixel: QPointF | None = None) -> None:
        """Zooms by a factor, keeping what lies at `pixel` in place."""
        fixed = self.centre if pixel is None else self.point_at(pixel)
        zoom = max(self._zooms[0], min(self._zooms[1], self.zoom * factor))
        self.look(fixed + (self.centre - fixed) * (self.zoom / zoom), zoom)
        self.moved_by_hand.emit()

    def pan_by(self, pixels: Vec) -> None:
        self.look(self.centre + pixels * (1 / self.zoom))
        self.moved_by_hand.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.look(self.centre)

    def wheelEvent(self, event: QWheelEvent) -> None:
        # Only fingers scroll in phases. The device's type is no guide: on Wayland, Qt calls a mouse a touchpad.
        touchpad = event.phase() != Qt.ScrollPhase.NoScrollPhase
        if touchpad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            slide = event.angleDelta() / 2 if event.pixelDelta().isNull() else event.pixelDelta()
            self.pan_by(Vec(-slide.x(), slide.y()))
        else:
            self.zoom_by(1.2 ** (event.angleDelta().y() / 120), event.position())

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom_by(1 + event.value(), event.position())
            return True
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() in (Qt.MouseButton.RightButton, Qt.MouseButton.MiddleButton):
            self.grip(event)

    def grip(self, event: QMouseEvent) -> None:
        """Starts a pan: the map follows the pointer until the button is released."""
        self._grip = event.position()
        self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)

    @property
    def gripped(self) -> bool:
        return self._grip is not None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            slide = event.position() - self._grip
            self._grip = event.position()
            self.pan_by(Vec(-slide.x(), slide.y()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None:
            self._grip = None
            self.viewport().unsetCursor()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
