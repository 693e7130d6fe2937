"""A preview of a circuit, whose art is worked out between the window's events."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.track import track_art, track_art_steps
from app.shell.jobs import Steps, TakingTurns
from app.widgets.preview import Painting, Preview
from core.track.circuit import Circuit

_MARGIN = 2  # units


class TrackPreview(Preview):
    def __init__(self, name: str = "Preview") -> None:
        super().__init__(name)
        self._turns = TakingTurns(self)

    def show_track(self, circuit: Circuit | None, on_top: Painting | None = None) -> None:
        """At once if its art is cached; otherwise the last picture stays for a moment. None is bare grass."""
        self._turns.start_afresh(self.steps_to_show(circuit, on_top))

    def steps_to_show(self, circuit: Circuit | None, on_top: Painting | None = None) -> Steps:
        if circuit is None:
            self.set_picture()
            return
        yield from track_art_steps(circuit)
        art = track_art(circuit)

        def paint(painter: QPainter, area: QRectF) -> None:
            art.paint(painter, area)
            if on_top:
                on_top(painter, area)

        self.set_picture(art.bounds.adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN), paint)
