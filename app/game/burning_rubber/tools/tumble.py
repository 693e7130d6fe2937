"""A tumbling car's one choice: which way to shift its marker."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from app.art.shapes import disc, faded, qpoint, stroke
from app.art.signs import LIGHT, paint_arrow, pixel
from app.game.burning_rubber.tools.base import RaceTool, ToolContext
from app.game.burning_rubber.tools.controls import small_button
from app.game.burning_rubber.tools.forecast import forecast
from app.widgets.basic import STRETCH, column, label, row
from app.widgets.theme import TIGHT
from core.burning_rubber.constants import CLICK, Section, speed_of
from core.burning_rubber.reporting.narration import count
from core.burning_rubber.state import Race
from core.burning_rubber.wiping_out import Lean, SteerTumble
from core.engine.match import Question
from core.plane import Vec, toward, turn_between

Key = Qt.Key
_WHY = "Your car has wiped out, and rolls to its marker. It takes a hit die for each unit of speed, until it stops."


class TumbleTool(RaceTool):
    prompt = "You are tumbling"
    verb = "Tumble"
    rule = Section.WIPING_OUT
    routine = True
    may_retire = True
    hint = "You may shift your marker by 1: drag, or use the arrow keys. The slower you go, the less it hurts."

    def __init__(self, context: ToolContext, question: Question[Race]) -> None:
        super().__init__(context, question)
        step = question.step
        assert isinstance(step, SteerTumble)
        self._step = step
        ahead = self.car.velocity.heading
        self.lean: Lean = question.default()
        self._ways = [ahead + turn for turn in range(0, 360, 3) if step.allows(self.race, Lean(ahead + turn))]
        self.keys = {Key.Key_Left: partial(self._swing, -CLICK), Key.Key_Right: partial(self._swing, CLICK)}
        self.keys |= {Key.Key_Down: partial(self._point, ahead + 180), Key.Key_Up: partial(self._point, None)}
        buttons = [
            small_button("Left", self.keys[Key.Key_Left], "Left arrow key", "turn-left"),
            small_button("Slow down", self.keys[Key.Key_Down], "Down arrow key", "down"),
            small_button("Right", self.keys[Key.Key_Right], "Right arrow key", "turn-right"),
            small_button("No shift", self.keys[Key.Key_Up], "Up arrow key"),
        ]
        self.controls.setLayout(column(row(*buttons, STRETCH, gap=TIGHT), label(_WHY, wrap=True), STRETCH))

    def _point(self, heading: float | None) -> None:
        way = None if heading is None else min(self._ways, key=lambda way: abs(turn_between(way, heading)))
        self.lean = Lean(way)
        self.refresh()

    def _swing(self, degrees: float) -> None:
        self._point((self.car.velocity.heading + 180 if self.lean.heading is None else self.lean.heading) + degrees)

    def update_preview(self) -> None:
        self._velocity = self._step.velocity(self.race, self.lean)
        self._motion = self._step.motion(self.race, self.lean)
        self._forecast = forecast(self.race, self.seat, self._motion, self._velocity)
        self.ghost = self._motion.end
        self.ghost_color = self._forecast.color

    def drag(self, point: Vec) -> None:
        offset = point - self.car.marker
        self._point(offset.heading if offset.length > 0.35 else None)

    def confirm(self) -> None:
        self.answered.emit(self.lean)

    def focus(self) -> list[Vec]:
        return [self.car.at, self.car.marker]

    def paint_over(self, painter: QPainter) -> None:
        marker = self.car.marker
        size = pixel(painter)
        for way in self._ways[::3]:
            disc(painter, faded(LIGHT, 0.8), *(marker + toward(way)), 1.5 * size)
        stroke(painter, faded(LIGHT, 0.7), 2 * size, 2, 2)
        painter.drawLine(qpoint(self.car.at), qpoint(self._motion.end.at))
        if self.lean.heading is not None:
            paint_arrow(painter, marker, marker + toward(self.lean.heading), LIGHT, 2 * size)
        words = self._forecast.with_lead(
            f"{count(speed_of(self._velocity), 'hit die', 'hit dice').capitalize()} to come"
        )
        self.paint_motion(painter, self._motion, words, self._forecast.color)
