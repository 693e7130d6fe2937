"""The whole track while it is dragged: a picture that is drawn once, and then slid about."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform

from app.art.track import TrackArt
from app.editor.editor_state import EditorState
from app.editor.painting import draft_objects, overlays
from core.plane import ZERO, Vec

_VERGE = 3  # units beyond the road's bounds that a pavement or a snowbank may reach


class CarriedTrack:
    def __init__(self, state: EditorState, art: TrackArt, shown: QRectF, zoom: float, ratio: float) -> None:
        """It holds what is in view, and as much round that as a drag is likely to bring in."""
        self.shown = shown
        across = shown.width() / 2
        up = shown.height() / 2
        margin = _VERGE + 10 / zoom
        area = art.bounds.adjusted(-margin, -margin, margin, margin) & shown.adjusted(-across, -up, across, up)
        self._corner = area.bottomLeft()
        self._pixmap = QPixmap((area.size() * zoom * ratio).toSize().expandedTo(QSize(1, 1)))
        self._pixmap.setDevicePixelRatio(ratio)
        self._pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(self._pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(QTransform(zoom, 0, 0, -zoom, -area.left() * zoom, area.bottom() * zoom))
            draft_objects.paint_scenery(painter, area, art.circuit)
            art.paint(painter, area, scenery=False)
            painter.translate(-QPointF(*state.dropped or ZERO))  # the handles are where it was let go
            overlays.paint_handles(painter, area.translated(*state.dropped or ZERO), state)

    def paint(self, painter: QPainter, by: Vec) -> None:
        corner = painter.transform().map(self._corner + QPointF(*by)).toPoint()
        painter.save()
        painter.resetTransform()
        painter.drawPixmap(corner, self._pixmap)
        painter.restore()
