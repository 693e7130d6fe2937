"""A drift before it is called: the skid that would follow, and whether it is the better way round this corner."""

from typing import NamedTuple

from core.burning_rubber.analysis.aiming import lined_up
from core.burning_rubber.analysis.catching import SkidOdds
from core.burning_rubber.analysis.odds import Odds, SpeedOdds
from core.burning_rubber.analysis.positions import after_move, alone
from core.burning_rubber.change import Change
from core.burning_rubber.constants import Ruler
from core.burning_rubber.physics.collision import room_ahead
from core.burning_rubber.physics.motion import Ending, Motion
from core.burning_rubber.state import Race, State
from core.plane import Pose, Vec

_MARKEDLY = 0.15  # likelier
_FASTER = (3, 2)  # units of speed that are worth a word
_FAIR_CHANCE = 0.5


class DriftTip(NamedTuple):
    speed: int
    holds: float  # the chance of the move as a drift,
    without: float  # and of the same speed with none
    catches: float


class SlidePath(NamedTuple):
    """Where a skid carries a car whose marker is not shifted."""

    start: Vec
    marker: Vec
    wall: Vec | None  # where its nose would meet one on the way, even coasting


def slide_after(race: Race, seat: int, motion: Motion, speed: int) -> SlidePath:
    """Next turn's slide, after a drift that swings the car."""
    start = motion.end.at
    way = motion.onward(1)
    room = room_ahead(race, seat, Pose(start, way.heading), speed)
    wall = start + way * (room + race.design(seat).size[0] / 2) if room < speed - 1 else None  # it may coast
    return SlidePath(start, start + way * speed, wall)


def catch_chance(race: Race, seat: int, motion: Motion, speed: int) -> float:
    """The chance of catching, next turn, the skid in which this drift ends: on an empty road, with no catch-up."""
    change = Change(alone(after_move(race, seat, motion, motion.onward(speed)), seat))
    change.set_car(seat, state=State.SKIDDING, boost=race.setup.entrants[seat].handicap, drafting=False)
    skid = SkidOdds(change.race, seat)
    return skid.catches(skid.best_ruler())


class DriftAdviser:
    """For one car that may drift, and has not chosen to."""

    def __init__(self, race: Race, seat: int) -> None:
        self._race = race
        self._seat = seat
        self._gripping = Odds(race, seat)
        self._drifting = Odds(race, seat, drift=True)

    def tip(self, ruler: Ruler, plotted: SpeedOdds) -> DriftTip | None:
        """A drift that makes the plotted move markedly likelier or, failing that, as likely and faster."""
        if not any(ruler[: plotted.speed]) or plotted.motion.ending != Ending.CLEAR:
            return None
        if self._race.cars[self._seat].sworn is None:
            drifted = lined_up(self._race, self._seat, ruler, plotted.speed)
        else:
            drifted = ruler
        if likelier := self._gain(self._drifting.at(drifted, plotted.speed), plotted.holds, 0.0):
            return likelier
        for speed in (plotted.speed + more for more in _FASTER):
            if speed <= self._race.top_speed(self._seat):
                without = self._gripping.at(ruler, speed).holds
                if faster := self._gain(self._drifting.at(drifted, speed), without, plotted.holds - _MARKEDLY):
                    return faster
        return None

    def _gain(self, drift: SpeedOdds, without: float, at_least: float) -> DriftTip | None:
        wanted = max(without + _MARKEDLY, at_least)
        if not drift.motion.swing or drift.holds < wanted:
            return None
        catches = catch_chance(self._race, self._seat, drift.motion, drift.speed)
        worth_it = catches >= _FAIR_CHANCE and drift.holds * catches >= wanted
        return DriftTip(drift.speed, drift.holds, without, catches) if worth_it else None
