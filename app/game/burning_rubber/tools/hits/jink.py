"""Being shot: the jink, and with it what to give up for the hits that it does not dodge."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from app.art.signs import paint_arrow, paint_chip, pixel
from app.game.burning_rubber.tools.base import ToolContext
from app.game.burning_rubber.tools.controls import Option, OptionRow
from app.game.burning_rubber.tools.forecast import Forecast
from app.game.burning_rubber.tools.hits.losses import HitsTool
from app.widgets.basic import STRETCH, column
from core.burning_rubber.analysis.proposals import propose_jink
from core.burning_rubber.constants import CLICK, Section
from core.burning_rubber.damage import GiveUp
from core.burning_rubber.jinking import Jink
from core.burning_rubber.physics.nearby import radius_of
from core.burning_rubber.reporting.narration import count
from core.burning_rubber.skidding import grips
from core.burning_rubber.state import Race, State
from core.engine.match import Question
from core.plane import Pose, Vec, toward, turn_between

Key = Qt.Key
_BY_THE_CAR = 0.6  # units beyond its corners, within which a press places debris and does not steer


class JinkTool(HitsTool):
    rule = Section.SHOOTING

    def __init__(self, context: ToolContext, question: Question[Race]) -> None:
        step = question.step
        assert isinstance(step, Jink)
        super().__init__(context, question, GiveUp(step.seat, step.hits, "shot"))
        self._step = step
        self._options = step.options(self.race)
        self._steering = True
        self.clicks = propose_jink(self.race, step)
        self.prompt = f"{count(step.hits, 'hit').capitalize()} coming!"
        skids = (
            "Swerve toward your marker to end the skid."
            if self.car.state == State.SKIDDING
            else "Two or more start a skid."
        )
        self.hint = f"Each click that you jink dodges a hit. {skids}"
        options = []
        for clicks in reversed(self._options):
            text = f"{abs(clicks)} {'left' if clicks > 0 else 'right'}" if clicks else "No jink"
            options.append(Option(clicks, text, *self._forecast(clicks)))
        self.choices = OptionRow(options)
        self.choices.chosen.connect(self._choose)
        self.controls.setLayout(column(self.choices, self.tiles, self._words, STRETCH, gap=2))
        self.keys[Key.Key_Left] = lambda: self._choose(self.clicks + 1)
        self.keys[Key.Key_Right] = lambda: self._choose(self.clicks - 1)

    def _hits(self) -> tuple[Race, GiveUp]:
        jinked = self._step.resolve(self.race, self.clicks).state
        return jinked, GiveUp(self.seat, self._step.hits - abs(self.clicks), "shot")

    def _forecast(self, clicks: int) -> Forecast:
        left = self._step.hits - abs(clicks)
        taken = f"take {count(left, 'hit')}"
        if not grips(self.car.heading + clicks * CLICK, self.car.velocity):
            return Forecast(f"{taken}, and skid", "warn")
        return Forecast(taken, "warn" if left else "good")

    def _choose(self, clicks: int) -> None:
        self.clicks = max(self._options[0], min(self._options[-1], clicks))
        self.refresh()

    def update_preview(self) -> None:
        super().update_preview()
        self.choices.set_value(self.clicks)
        self.verb = "Jink" if self.clicks else "Take it"
        self.ghost = Pose(self.car.at, self.car.heading + self.clicks * CLICK)

    def confirm(self) -> None:
        self._remember()
        self.answered.emit(self.clicks)

    def press(self, point: Vec) -> None:
        by_the_car = math.dist(point, self.car.at) <= radius_of(self.race, self.seat) + _BY_THE_CAR
        self._steering = not (by_the_car and self.losses.things)
        self.drag(point) if self._steering else super().press(point)

    def drag(self, point: Vec) -> None:
        if self._steering:
            self._choose(round(turn_between(self.car.heading, (point - self.car.at).heading) / CLICK))
        else:
            super().drag(point)

    def focus(self) -> list[Vec]:
        return [self.car.at, self.car.marker, self.race.cars[self.race.this_turn.seat].at]

    def paint_over(self, painter: QPainter) -> None:
        super().paint_over(painter)
        way = toward(self.car.heading + self.clicks * CLICK)
        ending = self._forecast(self.clicks)
        nose = self.car.at + way * (self.design.size[0] / 2)
        paint_arrow(painter, nose, nose + way * 3, ending.color, 3 * pixel(painter))
        paint_chip(painter, ending.words.capitalize(), nose + way * 3, ending.color, way * 8)
