"""Which speeds the dice may allow a driving car, and what Yellow each leaves it."""

from functools import lru_cache

import numpy as np

from core.burning_rubber.drivers.costs import spin_cost
from core.burning_rubber.drivers.roll_outcomes import BEST_FACE, RollOutcomes

NEVER = 1e6  # turns, for a speed that the dice do not allow
_WEAK_GREEN = 0.12  # turns, roughly, for having to take another speed than the best
_WEAK_YELLOW = 2.0  # and for not having the pips: often a lower speed will do


class SpeedOdds:
    """What the rolls offer a driving car at each speed from 0 to `length`."""

    def __init__(self, outcomes: RollOutcomes, speed: int, boost: int, length: int) -> None:
        speeds = np.arange(length + 1)
        rise = speeds - speed
        yellows = outcomes.yellows.take(np.maximum(rise - boost, 1) * (rise >= 0), axis=1, mode="clip")
        if speed <= 1:
            yellows[:, 1] = np.where(yellows[:, 1] < 0, outcomes.yellows[:, 0], yellows[:, 1])
        yellows += np.int16(boost) * (yellows > 0)
        yellows *= yellows >= np.maximum(0, -1 - rise)  # no die shows 0, which stands for a speed that is not offered
        # Outcomes that offer the same are rated once.
        alike: dict[tuple[int, ...], float] = {}
        for row, chance in zip(map(tuple, yellows.tolist()), outcomes.chances.tolist(), strict=True):
            alike[row] = alike.get(row, 0.0) + chance
        self.rolls = RollOutcomes(np.array(list(alike)), np.array(list(alike.values()), np.float32))
        self.faces = np.arange(self.rolls.yellows.max() + 1, dtype=np.int16)[:, None, None]
        self.rows = (self.rolls.yellows * len(speeds) + speeds).T  # by speed and outcome, in a table by face and speed
        offered = self.rolls.mean(self.rolls.yellows > 0)
        self.weak_green = np.where(offered, _WEAK_GREEN * (1 - offered), NEVER).astype(np.float32)[:, None]
        short = outcomes.short_of(BEST_FACE + 1)
        self.weak_yellow = _WEAK_YELLOW * np.concatenate([np.zeros(boost, np.float32), short])  # by the pips due
        self.spin = spin_cost(speeds[:, None].astype(np.float32))


speed_odds = lru_cache(maxsize=2048)(SpeedOdds)
