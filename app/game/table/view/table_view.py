"""The one view in which every game is played. It hands the pointer to the active tool, and works the camera."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPixmap, QPixmapCache, QResizeEvent
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget
from shiboken6 import isValid

from app.art.shapes import around, vec
from app.art.signs import labels_clear_of
from app.game.table.view.animator import ease
from app.game.table.view.ground_mark import GroundMark
from app.game.table.view.sharpener import Sharpener
from app.game.table.view.tiles import Painting
from app.game.table.view.tool import Tool
from app.shell.jobs import Steps
from app.widgets.haste_guard import guard
from app.widgets.map_view import MapView
from core.plane import ZERO, Vec

_DRAG = 5  # pixels that make a press a drag
_CACHE = 14 * 1024  # kilobytes for the pictures of items; eight long arrows can fill Qt's 10 MB at 1080p
_MARGIN = 2.5  # units kept clear round what the camera shows
_PICTURED = QGraphicsItem.CacheMode.DeviceCoordinateCache
_UNZOOMED = QGraphicsItem.GraphicsItemFlag.ItemIgnoresTransformations
_HAD_PICTURE = 0  # a key of an item's data


class TableView(MapView):
    resized = Signal()
    clicked_without_tool = Signal()  # while no tool is active

    def __init__(self) -> None:
        self._scene = QGraphicsScene()
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        super().__init__(self._scene)
        self._scene.setParent(self)
        QPixmapCache.setCacheLimit(_CACHE)
        self.setCacheMode(MapView.CacheModeFlag.CacheNone)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)  # or all that lies behind is painted too
        self._sharpener = Sharpener(self, self._paint_marked_ground)
        self._marks: dict[GroundMark, QRectF] = {}  # those that are laid, with their bounds
        self._sharpener.stretched.connect(self._drop_pictures)
        self._sharpener.sharpened.connect(self._keep_pictures)
        self.tool: Tool | None = None
        self.paint_ground: Painting = lambda *_: None
        self.paint_litter: Painting = lambda *_: None  # what lies on the marks, and is kept with them: see `renew`
        self.overlays: list[QWidget] = []  # that lie on the table, and would hide a label
        self.extent = QRectF()
        self.span = 24.0  # how many units high the player likes the view
        self.following = True
        self.glide_time = 380
        self._watched: Sequence[Vec] = ()
        self._pressed: QPointF | None = None
        self._dragging = False
        self._glide_ends = (ZERO, 1.0, ZERO, 1.0)  # the centre and zoom at the start, and at the end
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._glide.valueChanged.connect(self._glide_to)
        self.moved_by_hand.connect(self._stop_following)
        self.setAccessibleName("The table")

    def covered(self) -> list[QRectF]:
        """The pixels that lie under overlays."""
        return [QRectF(overlay.geometry()) for overlay in self.overlays if overlay.isVisible()]

    @property
    def sharp(self) -> bool:
        """False from the first frame of a zoom until nothing that shows is stretched."""
        return self._sharpener.put_off is None

    def preparing(self) -> Steps:
        """Draws what the first frame would have to: the ground, and the sprites of the pieces that are in view."""
        yield from self._sharpener.first_steps()
        speck = QPixmap(1, 1)
        speck.setDevicePixelRatio(self.devicePixelRatioF())
        for item in self._scene.items(self.shown()):
            if isValid(item) and item.isVisible() and not isinstance(item, GroundMark):  # the game goes on meanwhile
                with QPainter(speck) as painter:
                    painter.setTransform(item.deviceTransform(self.viewportTransform()))
                    item.paint(painter, QStyleOptionGraphicsItem())
                yield None

    def lay(self, mark: GroundMark) -> None:
        """Makes a finished mark a part of the ground."""
        mark.laid = True
        self._marks[mark] = mark.boundingRect()
        self.renew(self._marks[mark])

    def remove_mark(self, mark: GroundMark) -> None:
        if mark.laid:
            self.renew(self._marks.pop(mark))
        self._scene.removeItem(mark)

    def renew(self, area: QRectF) -> None:
        """Says that this part of the ground has changed."""
        self._sharpener.note_change(area)
        self._scene.update(area)

    def _paint_marked_ground(self, painter: QPainter, area: QRectF) -> None:
        self.paint_ground(painter, area)
        for mark, bounds in self._marks.items():
            if bounds.intersects(area):
                mark.draw(painter)
        self.paint_litter(painter, area)

    def paintEvent(self, event: QPaintEvent) -> None:
        with labels_clear_of(self.covered()), self._sharpener.frame(self.extent):
            super().paintEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        self._sharpener.paint_ground(painter, rect)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self.viewport().update()  # labels keep inside the view, so Qt must not slide the last frame along
        super().scrollContentsBy(dx, dy)

    def _drop_pictures(self) -> None:
        """An item's picture would be made afresh at every frame of a zoom, which costs more than having none."""
        for item in self._scene.items():
            if item.cacheMode() == _PICTURED and not item.flags() & _UNZOOMED:
                item.setData(_HAD_PICTURE, True)
                item.setCacheMode(QGraphicsItem.CacheMode.NoCache)

    def _keep_pictures(self) -> None:
        for item in self._scene.items():
            if item.data(_HAD_PICTURE):
                item.setCacheMode(_PICTURED)
            item.update()  # one that came during the zoom may have a picture of a stretched sprite
        self.viewport().update()

    def watch(self, points: Sequence[Vec], *, lazily: bool = False) -> None:
        """Brings these points into view. With `lazily`, the camera stays put if they show already."""
        if not points or not self.following:
            return
        self._watched = points
        area = around(points, _MARGIN)
        shown = self.shown()
        if self._glide.state() == QVariantAnimation.State.Running:
            scale = self.zoom / self._glide_ends[3]
            shown = QRectF(0, 0, shown.width() * scale, shown.height() * scale)
            shown.moveCenter(QPointF(*self._glide_ends[2]))
        if shown.contains(around(points, 1.0)) and (lazily or self.span >= self._whole_span() * 0.99):
            return
        self.glide(vec(area.center()), min(self.viewport().height() / self.span, self.zoom_to_fit(area)))

    def shows(self, points: Sequence[Vec]) -> bool:
        """Whether these points are in view, with a little room to spare."""
        return self.shown().contains(around(points, 1.0))

    def glide(self, centre: Vec, zoom: float) -> None:
        """Moves the camera smoothly to this centre and zoom."""
        self._glide.stop()
        self._glide_ends = self.centre, self.zoom, centre, zoom
        if self.glide_time and self.isVisible():
            self._sharpener.head_for(centre, zoom)
            self._glide.setDuration(self.glide_time)
            self._glide.start()
        else:
            self.look(centre, zoom)

    def show_all(self) -> None:
        self._watched = ()
        self.span = self._whole_span()
        self.glide(vec(self.extent.center()), self.viewport().height() / self.span)

    def _whole_span(self) -> float:
        return self.viewport().height() / self.zoom_to_fit(self.extent) * 1.04

    def _glide_to(self, share: float) -> None:
        start, first, end, last = self._glide_ends
        self.look(start + (end - start) * ease(share), last * (first / last) ** (1 - ease(share)))
        self._sharpener.draw_ahead()

    def _stop_following(self) -> None:
        self._glide.stop()
        self._watched = ()

    def zoom_by(self, factor: float, pixel: QPointF | None = None) -> None:
        super().zoom_by(factor, pixel)
        self.span = self.viewport().height() / self.zoom

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._glide.stop()
        zoom = max(1, self.viewport().height()) / self.span
        area = around(self._watched, _MARGIN)
        if self._watched:
            self.look(vec(area.center()), min(zoom, self.zoom_to_fit(area)))
        else:
            self.look(self.centre, zoom)
        self._sharpener.sharpen_at_once()
        self.resized.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the screen hands keys to the tool, whichever widget has the focus

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if event.button() != Qt.MouseButton.LeftButton or guard.stops_click(event):
            return
        if self.tool is None:
            self.clicked_without_tool.emit()
            self.grip(event)
            return
        self._glide.stop()  # the table must not slide under a drag
        self._pressed = event.position()
        self._dragging = False
        self.tool.press(self.point_at(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self.tool is None or self.gripped:
            return
        if self._pressed is None:
            self.tool.hover(self.point_at(event.position()))
        elif self._dragging or (event.position() - self._pressed).manhattanLength() > _DRAG:
            self._dragging = True
            self.tool.drag(self.point_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and self._pressed is not None:
            self._pressed = None
            if self.tool is not None:
                (self.tool.release if self._dragging else self.tool.click)(self.point_at(event.position()))

    def set_tool(self, tool: Tool | None) -> None:
        self.tool = tool
        self._pressed = None
        self.viewport().unsetCursor()
