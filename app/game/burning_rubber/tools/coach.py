"""Optional help while plotting: the odds before the roll, what is at stake, and a suggested move."""

from collections.abc import Callable, Container, Iterator
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from app.art.signs import DARK, RISKY, paint_chip, pixel
from app.game.burning_rubber.tools.odds_strip import OddsStrip, percent
from app.game.burning_rubber.tools.ruler_editor import RulerEditor
from app.game.burning_rubber.tools.targeting import Targeting
from app.shell.jobs import ProcessJob
from core.burning_rubber.analysis.crash_stakes import crash_stakes
from core.burning_rubber.analysis.drifting import DriftAdviser, DriftTip, catch_chance
from core.burning_rubber.analysis.incoming_fire import IncomingFire
from core.burning_rubber.analysis.odds import Odds, SpeedOdds
from core.burning_rubber.analysis.positions import after_move
from core.burning_rubber.bystanders import TurnRound
from core.burning_rubber.constants import Ruler
from core.burning_rubber.drivers import suggest
from core.burning_rubber.driving import Plot
from core.burning_rubber.physics.motion import Ending, Motion
from core.burning_rubber.state import Race
from core.engine.match import Question
from core.plane import EPS, Vec, toward

_WORTH_SHOWING = 0.05  # mean hits
_LEAST_ZOOM = 12  # pixels to a unit; from further off, a label on each rival would hide the cars


def fire_note(fire: IncomingFire, race: Race, seat: int, motion: Motion, velocity: Vec) -> list[tuple[str, str]]:
    """A label and its colour for the shots that a car can expect where this move ends; none if there are few."""
    if motion.ending != Ending.CLEAR:
        return []
    hits = fire.mean_hits(after_move(race, seat, motion, velocity))
    total = sum(hits.values())
    guns = f"car {next(iter(hits)) + 1}" if len(hits) == 1 else f"{len(hits)} cars"
    return [(f"Under fire here: {total:.1f} hits from {guns}", RISKY if total >= 1 else DARK)] * (
        total >= _WORTH_SHOWING
    )


class Coach:
    def __init__(
        self, question: Question[Race], ruler_editor: RulerEditor, targeting: Targeting, peaceful: Container[int]
    ) -> None:
        self._question = question
        self._race = race = question.state
        self._seat = seat = question.seat
        self._editor = ruler_editor
        self._targeting = targeting
        self._by_drift = {drift: Odds(race, seat, drift=drift) for drift in {False, ruler_editor.may_drift}}
        self._adviser = DriftAdviser(race, seat) if ruler_editor.may_drift else None
        self._fire = IncomingFire(race, seat, peaceful)
        self._job: ProcessJob | None = None
        self._suggested: dict[Ruler, int] = {}  # with the speed that it is meant for
        self.strip = OddsStrip(race.cars[seat].speed)
        self.chosen: SpeedOdds | None = None
        self.finishes: float | None = None  # the chance of it at any speed, for a move that gets over the line
        # These wait for the pointer to stop.
        self._under_fire: list[tuple[str, str]] = []
        self.safe: float | None = None  # the chance of some speed with no crash and no loss of control
        self.catches: float | None = None  # of catching this skid, or the one that this drift starts
        self.tip: DriftTip | None = None

    @property
    def _odds(self) -> Odds:
        return self._by_drift[self._editor.drift]

    def update_chosen_odds(self, motion: Motion) -> None:
        """Works out the odds of the chosen speed only, which is quick enough to follow a drag."""
        editor = self._editor
        if self.chosen and self.chosen.motion is motion:
            return
        self.chosen = self._odds.at(editor.ruler, editor.length, motion)
        self.finishes = self._odds.finishes(self.chosen) if motion.ending == Ending.FINISH else None
        self._under_fire = []
        self._targeting.expected_hits = {}
        self.safe = None
        self.catches = None
        self.tip = None

    def update_all_odds(self) -> Iterator[bool]:
        """Works out the odds of every speed, of every target and of a drift, for when the pointer has stopped.

        It yields True between its steps, so that the caller can let the pointer move on.
        """
        editor = self._editor
        targeting = self._targeting
        if (chosen := self.chosen) is None:
            return
        self._under_fire = fire_note(self._fire, self._race, self._seat, chosen.motion, editor.velocity)
        every = []
        for speed in self._odds.speeds:
            yield True
            every.append(self._odds.at(editor.ruler, speed))
        self.strip.set_odds(every, editor.length, {odds.speed for odds in every if self._nudges(odds)})
        self.safe = editor.skid.escapes(editor.ruler) if editor.skid else self._odds.some_safe_speed(every)
        for target in targeting.targets:
            yield True
            weapons = [targeting.weapon] if target == targeting.target else list(targeting.weapons)
            expected_hits = (self._odds.hits_if_held(chosen, target, n) for n in weapons if n is not None)
            targeting.expected_hits[target] = max(expected_hits)
        yield True
        if editor.skid:
            self.catches = editor.skid.catches(editor.ruler)
        elif chosen.motion.swing:
            self.catches = catch_chance(self._race, self._seat, chosen.motion, chosen.speed)
        elif self._adviser and not editor.drift and editor.ruler not in self._suggested:  # the pro weighed one
            self.tip = self._adviser.tip(editor.ruler, chosen)

    def _nudges(self, odds: SpeedOdds) -> bool:
        if (contact := odds.motion.contact) is None or contact.car is None:
            return False
        after = after_move(self._race, self._seat, odds.motion, toward(odds.motion.end.heading) * odds.speed)
        return crash_stakes(after, self._seat, contact).kind == "nudge"

    def words(self) -> str:
        """The chosen move's chances, to follow its speed and price."""
        if self.chosen is None or self._editor.skid or self.finishes is not None:
            return ""
        engine = f", {percent(self.chosen.engine)} engine risk" * bool(self.chosen.engine)
        return f", {percent(self.chosen.holds)} likely{engine}"

    def notes(self) -> list[tuple[str, str]]:
        """Small labels to go with the ghost's, and their colours."""
        notes = []
        if (skid := self._editor.skid) and self.catches is not None:
            mishap = 1 - skid.escapes(self._editor.ruler)
            wipes_out = self._race.cars[self._seat].shaken or skid.unpaid(self._editor.ruler)
            risk = f", {percent(mishap)} to crash or {'wipe out' if wipes_out else 'spin'}" * (mishap > EPS)
            notes.append((f"With the best shift: {percent(self.catches)} to catch it{risk}", DARK))
        if self.tip:
            speed = f" at speed {self.tip.speed}" * (self.tip.speed != self._editor.length)
            notes.append((f"Drift (X){speed}: {percent(self.tip.holds)} likely", DARK))
        return notes + self._under_fire

    def suggest(self, then: Callable[[TurnRound | None], object]) -> None:
        """Lays the ruler as a computer driver would, then calls `then`, with a `TurnRound` if that is the advice."""

        def lay(found: tuple[Plot | TurnRound | Ruler, int]) -> None:
            answer, speed = found
            if isinstance(answer, Plot):
                self._editor.set_ruler(answer.ruler, speed, drift=answer.drift)
                self._targeting.declare(answer.target, answer.weapon)
            elif not isinstance(answer, TurnRound):
                self._editor.set_ruler(answer, speed)
            self._suggested = {self._editor.ruler: speed}
            then(answer if isinstance(answer, TurnRound) else None)

        self.cancel()
        self._job = ProcessJob(partial(suggest, self._question), lay)

    def slows_to(self) -> int | None:
        """In a skid, the lower speed that the ruler was suggested for, if it was."""
        speed = self._suggested.get(self._editor.ruler, self._editor.length)
        return speed if self._editor.skid and speed < self._editor.length else None

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def paint(self, painter: QPainter, labels: list[QRectF]) -> None:
        """Paints the expected hits on each rival, the best first, clear of `labels`, and adds the new boxes to them."""
        if pixel(painter) > 1 / _LEAST_ZOOM:
            return
        for seat, hits in sorted(self._targeting.expected_hits.items(), key=lambda hope: -hope[1]):
            if hits >= _WORTH_SHOWING and seat != self._targeting.target:
                chip = partial(paint_chip, painter, f"Aim: {hits:.1f} hits", self._race.cars[seat].at, DARK)
                box = chip(Vec(0, -9), 10, labels)
                labels.append(chip(Vec(0, 9), 10, labels) if box.isEmpty() else box)
