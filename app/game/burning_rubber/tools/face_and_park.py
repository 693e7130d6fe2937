"""Bystanders lift a car: to turn it round, to right it, or to park it in the pit."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from app.art.signs import BAD, LIGHT, paint_arrow, paint_chip, paint_handle, pixel
from app.game.burning_rubber.tools.base import RaceTool, ToolContext
from app.game.burning_rubber.tools.controls import small_button
from app.widgets.basic import STRETCH, column, label, row
from app.widgets.theme import TIGHT
from core.burning_rubber.analysis.next_turn import way_to_face
from core.burning_rubber.bystanders import TurnRound
from core.burning_rubber.constants import CLICK, Section
from core.burning_rubber.physics.free_space import nearest_place
from core.burning_rubber.pit import Park
from core.burning_rubber.state import Race
from core.engine.match import Question
from core.plane import Pose, Vec

Key = Qt.Key
_ARROW = 2.0  # units ahead of the nose
_TURNING = "Bystanders swing your car to face any way that you like. That takes the place of your move."
_RIGHTING = "Your car has come to rest, and is set on its wheels facing any way that you like."
_PARKING = (
    "Park in the pit, facing any way, but no further on than you came in. You set off from there, from a standstill."
)


class LiftTool(RaceTool):
    wanted: Pose

    def _lay_out(self, keys: tuple[Qt.Key, Qt.Key], names: tuple[str, str], why: str) -> None:
        self.keys |= {keys[0]: partial(self._turn, CLICK), keys[1]: partial(self._turn, -CLICK)}
        left = small_button("Turn left", self.keys[keys[0]], f"By one click ({names[0]})", "turn-left")
        right = small_button("Turn right", self.keys[keys[1]], f"By one click ({names[1]})", "turn-right")
        self.buttons = row(left, right, STRETCH, gap=TIGHT)
        self.controls.setLayout(column(self.buttons, label(why, wrap=True), STRETCH))

    def _turn(self, degrees: float) -> None:
        self.wanted = Pose(self.wanted.at, self.wanted.heading + degrees)
        self.refresh()

    def _tip(self) -> Vec:
        return (self.ghost or self.wanted).place(Vec(self.design.size[0] / 2 + _ARROW, 0))

    def paint_over(self, painter: QPainter) -> None:
        pose = self.ghost or self.wanted
        nose = pose.place(Vec(self.design.size[0] / 2, 0))
        paint_arrow(painter, nose, self._tip(), LIGHT if self.ghost else BAD, 2 * pixel(painter))
        paint_handle(painter, self._tip(), self._tip() - nose)
        if not self.ghost:
            paint_chip(painter, "No room to face this way", pose.at, BAD, Vec(0, 30))


class FaceTool(LiftTool):
    verb = "Set down"
    hint = "Drag to point the car, or use the left and right arrow keys."

    def __init__(
        self, context: ToolContext, question: Question[Race], back: Callable[[], RaceTool] | None = None
    ) -> None:
        """`back` makes the tool to return to, if the player thinks better of turning round."""
        super().__init__(context, question)
        self.may_retire = self.race.this_turn.seat == self.seat
        self.routine = back is None
        self.prompt = "Turn round" if back else "Wheels down"
        self.rule = Section.DRIVING if back else Section.WIPING_OUT
        self.wanted = Pose(self.car.at, way_to_face(self.race, self.seat))
        self._lay_out((Key.Key_Left, Key.Key_Right), ("Left", "Right"), _TURNING if back else _RIGHTING)
        if back:
            self.keys[Key.Key_Escape] = lambda: self.switched.emit(back())
            self.buttons.insertWidget(2, small_button("Plot instead", self.keys[Key.Key_Escape], "Escape", "back"))

    def update_preview(self) -> None:
        self.ghost = nearest_place(self.race, self.seat, self.wanted.heading)
        self.ready = self.ghost is not None

    def drag(self, point: Vec) -> None:
        self.wanted = Pose(self.car.at, (point - self.car.at).heading)
        self.refresh()

    def confirm(self) -> None:
        self.answered.emit(TurnRound(self.wanted.heading))


class ParkTool(LiftTool):
    prompt = "Park in the pit"
    verb = "Park"
    rule = Section.PIT
    routine = True
    hint = "Drag the car to a place, and its arrow to turn it. Or use the arrow keys, and A and D."

    def __init__(self, context: ToolContext, question: Question[Race]) -> None:
        super().__init__(context, question)
        step = question.step
        assert isinstance(step, Park)
        self._step = step
        self._turning = False
        self.wanted = question.default()
        ways = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, 1), Key.Key_Down: (0, -1)}
        self.keys = {key: partial(self._slide, Vec(*way) * 0.5) for key, way in ways.items()}
        self._lay_out((Key.Key_A, Key.Key_D), ("A", "D"), _PARKING)

    def _slide(self, way: Vec) -> None:
        self.wanted = Pose((self.ghost or self.wanted).at + way, self.wanted.heading)
        self.refresh()

    def update_preview(self) -> None:
        self.ghost = self._step.spot(self.race, self.wanted)

    def press(self, point: Vec) -> None:
        self._turning = (point - self._tip()).length * self.context.view.zoom < 18
        self.drag(point)

    def drag(self, point: Vec) -> None:
        at = (self.ghost or self.wanted).at
        self.wanted = Pose(at, (point - at).heading) if self._turning else Pose(point, self.wanted.heading)
        self.refresh()

    def confirm(self) -> None:
        self.answered.emit(self.wanted)
