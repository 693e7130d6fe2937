"""Catching a skid: the chance of it with the best shift for each roll, and the ruler that makes it likeliest."""

from itertools import product

import numpy as np

from core.burning_rubber.analysis.aiming import swing
from core.burning_rubber.analysis.next_turn import trouble_after
from core.burning_rubber.analysis.odds import Odds
from core.burning_rubber.commit import Shift, shifted, trace
from core.burning_rubber.constants import CLICK, Ruler, speed_of
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.physics.ruler import steering_pips
from core.burning_rubber.skidding import grips
from core.burning_rubber.state import Race
from core.plane import turn_between

_CRAWL = 2  # a catch this slow counts only if the car can then drive on


class SkidOdds:
    """For one skidding car that is about to plot."""

    def __init__(self, race: Race, seat: int) -> None:
        self._race = race
        self._seat = seat
        self._car = race.cars[seat]
        self._odds = Odds(race, seat)
        self._yellow = self._odds.best_yellow
        self._catches: dict[Ruler, float] = {}
        self._escapes: dict[Ruler, float] = {}
        sideways = range(-self._yellow, self._yellow + 1)
        every = map(Shift._make, product(sideways, range(self._yellow + 1), range(self._odds.best_green + 1)))
        legal = [shift for shift in every if shift.pips <= self._yellow and self._no_faster(shift)]
        self._shifts = sorted(legal, key=lambda shift: (shift.pips, shift.forward))

    def _no_faster(self, shift: Shift) -> bool:
        return speed_of(shifted(self._car, shift._replace(forward=0), coasting=False)) <= self._car.speed

    def catches(self, ruler: Ruler) -> float:
        """The chance of a roll with which some shift ends the skid, with no crash and no risk to the engine."""
        if ruler not in self._catches:
            self._catches[ruler] = self._try_shifts(ruler, catching=True)
        return self._catches[ruler]

    def escapes(self, ruler: Ruler) -> float:
        """The chance of a roll with which some shift neither crashes nor loses control, caught or not."""
        if ruler not in self._escapes:
            self._escapes[ruler] = self._try_shifts(ruler, catching=False)
        return self._escapes[ruler]

    def _try_shifts(self, ruler: Ruler, *, catching: bool) -> float:
        car = self._car
        caught = np.zeros(len(self._odds.chances), bool)
        fastest = max(car.speed, self._race.top_speed(self._seat))
        for shift, coasting in product(self._shifts, (True, False)):
            velocity = shifted(car, shift, coasting=coasting)
            speed = speed_of(velocity)
            if (coasting and shift.forward) or (catching and speed > fastest):
                continue
            green = None if coasting else shift.forward
            least = shift.pips + steering_pips(ruler[:speed], self._race.rules.cornering) * bool(speed)
            if least > self._yellow or (catching and not grips(car.heading + CLICK * sum(ruler[:speed]), velocity)):
                continue
            if (self._odds.rolls_with(least, green) & ~caught).any():  # tracing is the costly part
                motion = trace(self._race, self._seat, ruler, velocity, shift.pips)
                parked = catching and speed <= _CRAWL and trouble_after(self._race, self._seat, motion, velocity)
                if motion.ending != Ending.CRASH and not parked:
                    caught |= self._odds.rolls_with(motion.cost, green)
        return float(self._odds.chances @ caught)

    def unpaid(self, ruler: Ruler) -> float:
        """The chance that no Yellow pays for the ruler's hinges, which in a skid is a wipe-out."""
        cost = steering_pips(ruler[: self._car.speed - 1], self._race.rules.cornering)
        return float(self._odds.chances @ ~self._odds.rolls_with(cost, None))

    def best_ruler(self) -> Ruler:
        """The swing that is likeliest to catch the skid, for its risk; else the largest that a fair roll pays for."""
        car = self._car
        clicks = round(turn_between(car.heading, car.velocity.heading) / CLICK)
        turns = range(clicks, 0, -1 if clicks > 0 else 1)
        rulers = [*(swing(self._race, self._seat, car.heading + n * CLICK) for n in turns), ()]
        merits = {ruler: self.catches(ruler) - self.unpaid(ruler) for ruler in rulers}
        best = max(merits, key=lambda ruler: merits[ruler])
        if merits[best] > 0:
            return best
        return next((each for each in rulers if steering_pips(each, self._race.rules.cornering) < self._yellow), ())
