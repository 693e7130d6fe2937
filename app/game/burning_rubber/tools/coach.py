"""Optional help while plotting: the odds before the roll, and a suggested move."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.signs import DARK, paint_chip
from app.game.burning_rubber.tools.odds_strip import OddsStrip, percent
from app.game.burning_rubber.tools.ruler_editor import RulerEditor
from app.game.burning_rubber.tools.targeting import Targeting
from app.shell.jobs import ProcessJob
from core.burning_rubber.analysis.odds import Odds, SpeedOdds
from core.burning_rubber.bystanders import TurnRound
from core.burning_rubber.constants import Ruler
from core.burning_rubber.drivers import suggest
from core.burning_rubber.driving import Plot
from core.burning_rubber.physics.motion import Motion
from core.burning_rubber.state import Race
from core.engine.match import Question
from core.plane import Vec

_WORTH_SHOWING = 0.05  # mean hits


class Coach:
    def __init__(self, question: Question[Race], ruler_editor: RulerEditor, targeting: Targeting) -> None:
        self._question = question
        self._ruler_editor = ruler_editor
        self._targeting = targeting
        self._odds = Odds(question.state, question.seat)
        self._job: ProcessJob | None = None
        self.strip = OddsStrip(question.state.cars[question.seat].speed)
        self.safe: float | None = None  # the chance of some speed with no crash and no loss of control
        self.chosen: SpeedOdds | None = None

    def update_chosen_odds(self, motion: Motion) -> None:
        """Works out the odds of the chosen speed only, which is quick enough to follow a drag."""
        self.chosen = self._odds.at(self._ruler_editor.ruler, self._ruler_editor.length, motion)
        self._targeting.expected_hits = {}

    def update_all_odds(self) -> None:
        """Works out the odds of every speed and target, for when the pointer has stopped."""
        every = self._odds.every_speed(self._ruler_editor.ruler)
        targeting = self._targeting
        self.strip.set_odds(every, self._ruler_editor.length)
        self.safe = self._odds.some_safe_speed(every)
        for target in targeting.targets if self.chosen else ():
            weapons = [targeting.weapon] if target == targeting.target else list(targeting.weapons)
            expected_hits = (
                self._odds.hits_if_held(self.chosen, target, n) for n in weapons if self.chosen and n is not None
            )
            targeting.expected_hits[target] = max(expected_hits)

    def words(self) -> str:
        if self.chosen is None:
            return ""
        engine = f", {percent(self.chosen.engine)} engine risk" * bool(self.chosen.engine)
        return f", {percent(self.chosen.holds)} likely{engine}"

    def suggest(self, then: Callable[[TurnRound | None], object]) -> None:
        """Lays the ruler as a computer driver would, then calls `then`, with a `TurnRound` if that is the advice."""

        def lay(found: tuple[Plot | TurnRound | Ruler, int]) -> None:
            answer, speed = found
            if not isinstance(answer, TurnRound):
                self._ruler_editor.set_ruler(answer.ruler if isinstance(answer, Plot) else answer, speed)
            if isinstance(answer, Plot):
                self._targeting.declare(answer.target, answer.weapon)
            then(answer if isinstance(answer, TurnRound) else None)

        self.cancel()
        self._job = ProcessJob(partial(suggest, self._question), lay)

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def paint(self, painter: QPainter, labels: list[QRectF]) -> None:
        """Paints the expected hits on each rival, the best first, clear of `labels`, and adds the new boxes to them."""
        for seat, hits in sorted(self._targeting.expected_hits.items(), key=lambda hope: -hope[1]):
            if hits >= _WORTH_SHOWING and seat != self._targeting.target:
                chip = partial(paint_chip, painter, f"{hits:.1f} hits", self._question.state.cars[seat].at, DARK)
                box = chip(Vec(0, -9), 10, labels)
                labels.append(chip(Vec(0, 9), 10, labels) if box.isEmpty() else box)
