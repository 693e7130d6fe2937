"""Chooses between a sharp table and a stretched one, and draws the ground in short steps between frames."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, QPointF, QRectF, QTimer, Signal
from PySide6.QtGui import QPainter

from app.art.sprites import PutOff, making_do
from app.game.table.view.ground_cache import GroundCache
from app.game.table.view.tiles import Painting, Steps
from app.widgets.map_view import MapView
from core.plane import Vec

_REST = 80  # milliseconds without zooming, after which the table is drawn sharp
_BUDGET = 0.007  # seconds of a frame, for painting it and drawing ahead
_FORGETTING = 0.97  # at each frame, so that one slow step does not stop drawing ahead for ever
_TOO_SLOW = 0.008  # seconds to paint a frame of a zoom smoothly
_TIME_TO_SPARE = 0.003  # and to paint one that is not smooth
_DONE = object()


class Sharpener(QObject):
    stretched = Signal()  # a zoom has begun
    sharpened = Signal()  # it is over, and all that shows must be painted again

    def __init__(self, view: MapView, paint_ground: Painting) -> None:
        super().__init__(view)
        self._view = view
        self._ground = GroundCache(paint_ground)
        self.put_off: PutOff | None = None  # the sprites that this zoom lacks; None while the table is sharp
        self._zoom = 0.0  # of the last frame
        self._frame_time = 0.0
        self._step_time = 0.0  # the longest, of late, in drawing ahead
        self._smooth = True  # a zoom is stretched smoothly, since this machine has the time
        self._shown = QRectF()  # by the last sharp frame, unless the ground has changed since
        self._last_zoom = 0.0  # of the latest glide
        self._overview: Steps | None = None
        self._sharpening: Steps = iter(())
        self._ahead: Steps = iter(())  # draws the ground where a glide will end
        self._spare: Steps = iter(())  # draws it where a pan may go
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self._sharpen)
        self._idle = QTimer(self, interval=0)
        self._idle.timeout.connect(self._work)

    @contextmanager
    def frame(self, extent: QRectF) -> Iterator[None]:
        """Goes round each painting of the view. `extent` is the board's."""
        if self._overview is None:
            self._overview = self._ground.overview_steps(extent)
            self._idle.start()
        if self._view.zoom != self._zoom and self._ground.can_stretch:
            if self.put_off is None:
                self.stretched.emit()
            self.put_off = {}
            self._sharpening = self._spare = iter(())
            self._rest.start(0 if self._view.zoom == self._last_zoom else _REST)
        self._zoom = self._view.zoom
        began = time.perf_counter()
        with making_do(self.put_off, smooth=self._smooth or self.put_off is None):
            yield
        self._frame_time = time.perf_counter() - began
        if self.put_off is not None:
            self._smooth = self._frame_time < (_TOO_SLOW if self._smooth else _TIME_TO_SPARE)
        elif (shown := self._view.shown()) != self._shown:
            self._shown = shown
            self._spare = self._ground.spare_steps(shown)
            self._idle.start()

    def note_change(self, area: QRectF) -> None:
        """This part of the ground is drawn again before it is next shown."""
        self._ground.note_change(area)
        self._shown = QRectF()

    def paint_ground(self, painter: QPainter, area: QRectF) -> None:
        if self.put_off is None:
            self._ground.paint_sharp(painter, area)
        else:
            self._ground.paint_stretched(painter, area, smooth=self._smooth)

    def first_steps(self) -> Steps:
        """Draws the ground for the first frame."""
        yield from self._ground_steps(self._view.centre, self._view.zoom)
        yield from self._ground.mending_steps()

    def head_for(self, centre: Vec, zoom: float) -> None:
        """Says where a glide will end. Call `draw_ahead` at each of its frames, and the way there is sharp too."""
        if zoom != self._view.zoom and self._ground.can_stretch:
            self._sharpening = iter(())
            if self.put_off is not None:
                self._rest.start(_REST)  # in case the glide is stopped before its first frame
            self._last_zoom = zoom
            self._ahead = self._ground_steps(centre, zoom)

    def draw_ahead(self) -> None:
        """Uses what painting leaves of a frame's time, if anything."""
        end = time.perf_counter() + _BUDGET - self._frame_time
        self._step_time *= _FORGETTING
        while (began := time.perf_counter()) + self._step_time < end and next(self._ahead, _DONE) is not _DONE:
            self._step_time = max(self._step_time, time.perf_counter() - began)

    def sharpen_at_once(self) -> None:
        """The next frame is sharp, however long it takes."""
        self._rest.stop()
        self._zoom = self._view.zoom
        self._ahead = iter(())
        self._sharpening = iter(())
        if self.put_off is not None:
            self.put_off = None
            self.sharpened.emit()

    def _ground_steps(self, centre: Vec, zoom: float) -> Steps:
        area = QRectF(QPointF(), self._view.viewport().size().toSizeF() / zoom)
        area.moveCenter(QPointF(*centre))
        return self._ground.view_steps(zoom * self._view.devicePixelRatioF(), area)

    def _sharpen(self) -> None:
        self._sharpening = self._sharpening_steps()
        self._idle.start()

    def _sharpening_steps(self) -> Steps:
        yield from self._ahead
        yield from self._ground_steps(self._view.centre, self._zoom)
        yield from self._ground.mending_steps()
        while self.put_off:
            self.put_off.popitem()[1]()
            yield
        if self._view.zoom == self._zoom:  # or else a frame is on its way, and will start again
            self.put_off = None
            self.sharpened.emit()

    def _work(self) -> None:
        if all(next(steps, _DONE) is _DONE for steps in (self._overview or iter(()), self._sharpening, self._spare)):
            self._idle.stop()
