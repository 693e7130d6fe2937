"""Buying shots."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from app.game.burning_rubber.tools.base import RaceTool, ToolContext
from app.game.burning_rubber.tools.controls import Option, OptionRow
from app.game.burning_rubber.tools.targeting import paint_sights
from app.widgets.basic import STRETCH, column, label, plain_tip, row
from core.burning_rubber.constants import PIPS, Section
from core.burning_rubber.reporting.narration import count
from core.burning_rubber.shooting import Shoot, Volley, aim, shots_for
from core.burning_rubber.state import Race
from core.engine.match import Question
from core.plane import Vec

Key = Qt.Key
_PLACES = {False: ("Here", "From where you are (Up, Down)"), True: ("The start", "From where you set off (Up, Down)")}
_RANGE_TIP = "A shot rolls as many dice as your Red shows at the weapon's best range, and fewer when nearer or further."


class ShootTool(RaceTool):
    prompt = "Shoot"
    rule = Section.SHOOTING
    routine = True

    def __init__(self, context: ToolContext, question: Question[Race]) -> None:
        super().__init__(context, question)
        assert isinstance(question.step, Shoot)
        self.volley: Volley = question.default()
        self._target = self.race.cars[self.race.this_turn.target or 0]
        self._aims = {early: found for early in (False, True) if (found := aim(self.race, from_start=early))}
        pips = question.step.pips(self.race)
        self.hint = f"You have {count(pips, 'pip')} to buy shots with. Fire from here, or from where your move began."
        prices = [0, *PIPS[: shots_for(pips)]]
        self.shots = OptionRow([Option(n, str(n), f"Costs {count(price, 'pip')}") for n, price in enumerate(prices)])
        self.places = OptionRow([Option(early, *_PLACES[early]) for early in self._aims])
        self.shots.chosen.connect(lambda shots: self._choose(shots, self.volley.from_start))
        self.places.chosen.connect(lambda early: self._choose(self.volley.shots, bool(early)))
        self._odds = label(wrap=True)
        self._odds.setToolTip(plain_tip(_RANGE_TIP))
        choices = row(label("SHOTS", "caption"), self.shots, label("FROM", "caption"), self.places, STRETCH)
        self.controls.setLayout(column(choices, self._odds, STRETCH))
        self.keys = {Key.Key_Right: partial(self._step, 1), Key.Key_Left: partial(self._step, -1)}
        self.keys |= dict.fromkeys((Key.Key_Up, Key.Key_Down), self._other_place)

    def _choose(self, shots: int, early: bool) -> None:
        if shots in self.shots.cells and early in self._aims:
            self.volley = replace(self.volley, shots=shots, from_start=early)
        self.refresh()

    def _step(self, way: int) -> None:
        self._choose(self.volley.shots + way, self.volley.from_start)

    def _other_place(self) -> None:
        self._choose(self.volley.shots, not self.volley.from_start)

    def update_preview(self) -> None:
        found = self._aims[self.volley.from_start]
        shots = self.volley.shots
        self.shots.set_value(shots)
        self.places.set_value(self.volley.from_start)
        self.verb = "Fire" if shots else "Hold fire"
        hits = f"only 6 hits {'at that speed' if found.fast else 'through cover'}" if found.covered else "5 and 6 hit"
        self._odds.setText(f"Markers {found.distance:.1f} apart: {count(found.dice, 'die', 'dice')} a shot; {hits}.")
        self.ghost = self.race.this_turn.start if self.volley.from_start else None

    def confirm(self) -> None:
        self.answered.emit(self.volley)

    def drag(self, point: Vec) -> None:
        self._choose(self.volley.shots, min(self._aims, key=lambda early: (self._aims[early].place - point).length))

    def focus(self) -> list[Vec]:
        return [self._target.at, *(found.place for found in self._aims.values())]

    def paint_over(self, painter: QPainter) -> None:
        found = self._aims[self.volley.from_start]
        paint_sights(
            painter, found.place, self._target.at, f"{found.mean_hits * self.volley.shots:.1f} hits on average"
        )
