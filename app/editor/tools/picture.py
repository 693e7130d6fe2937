"""The tool that moves, scales and turns the picture to trace."""

import math
from dataclasses import replace

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.editor.painting import overlays
from app.editor.tools.base import Cursor, Dragged, DragTarget, DragTool, Pointer
from app.editor.tools.drag_targets import KNOB
from app.editor.underlay import Underlay
from core.plane import Vec, turn_between
from core.track.editing.tracing import with_picture


def picture_knobs(underlay: Underlay) -> dict[str, Vec]:
    """Where it is scaled and turned from, by the name of the icon."""
    lower_right, upper_right, upper_left, _ = underlay.corners
    return {"track-scale": lower_right, "track-turn": (upper_right + upper_left) * 0.5}


class PictureTool(DragTool):
    def hint(self) -> str:
        if self.state.underlay is None:
            return "There is no picture: choose File > Trace a picture, or drop one on the map."
        return "Drag the picture into place, or its knobs to scale and turn it. Then trace it with Sketch or Points."

    def target_at(self, pointer: Pointer) -> DragTarget | None:
        before = self.state.circuit
        if (underlay := self.state.underlay) is None:
            return None
        old = underlay.picture
        held = pointer.at - old.at

        def move(to: Pointer) -> Dragged:
            return with_picture(before, replace(old, at=to.snap(to.at - held))), ""

        def scale(to: Pointer) -> Dragged:
            width = to.rounded(old.width * math.dist(to.at, old.at) / max(held.length, to.pixel_size))
            return with_picture(before, replace(old, width=width)), f"{width:g} wide"

        def turn(to: Pointer) -> Dragged:
            step = 15 if to.step or to.shift else 1
            heading = round((old.heading + turn_between(held.heading, (to.at - old.at).heading)) / step) * step
            return with_picture(before, replace(old, heading=heading)), f"{heading}°"

        knobs = picture_knobs(underlay)
        if pointer.near(at := knobs["track-scale"], KNOB):
            return DragTarget("", "Scale the picture", scale, at, cursor=Cursor.SizeFDiagCursor)
        if pointer.near(at := knobs["track-turn"], KNOB):
            return DragTarget("", "Turn the picture", turn, at, cursor=Cursor.PointingHandCursor)
        return DragTarget("", "Move the picture", move)

    def paint(self, painter: QPainter, shown: QRectF) -> None:
        if underlay := self.state.underlay:
            overlays.paint_line(painter, list(underlay.corners), overlays.SELECTED, 3, 3, closed=True)
            for name, at in picture_knobs(underlay).items():
                overlays.paint_knob(painter, at, name, highlighted=self.target is not None and self.target.at == at)
        super().paint(painter, shown)
