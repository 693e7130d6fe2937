"""The estimates that make the short list agree with the real rules."""

import numpy as np
import pytest

from core.burning_rubber.analysis.odds import Odds
from core.burning_rubber.commit import trace
from core.burning_rubber.drivers.planning.move_estimates import MoveEstimator
from core.burning_rubber.drivers.roll_outcomes import outcomes_of
from core.burning_rubber.drivers.rulers import Pricing, many_rulers
from core.burning_rubber.drivers.style import PRO
from core.burning_rubber.physics.motion import Ending
from core.plane import toward
from tests.core.burning_rubber.table import Table, area, car, thing


def test_the_best_of_four_d6_falls_short_of_three_pips_once_in_81():
    assert outcomes_of(Table(car()).race.dice(0)).short_of(3)[3] == pytest.approx((2 / 6) ** 4)


@pytest.mark.parametrize("parts", [["spoiler", "exhaust"], [{"part": "wing", "die": "d8"}], []])
@pytest.mark.parametrize("rise", [1, 4, 6])
def test_hands_give_the_odds_that_a_player_is_shown(parts, rise):
    race = Table(car(speed=4, parts=parts)).race
    outcomes = outcomes_of(race.dice(0))
    assert outcomes.chances @ (outcomes.yellows[:, rise] >= 3) == pytest.approx(Odds(race, 0).at((2,), 4 + rise).holds)


@pytest.mark.parametrize("cornering", ["sharpest-hinge", "every-hinge"])
def test_nine_estimates_in_ten_have_the_right_ending_and_the_right_bill(cornering):
    objects = [thing("cone", 4, 7), thing("tire-stack", 8, 4), area("sand", 5, -2, 9, 2)]
    race = Table(car(0, 6, speed=10), car(7, 8), objects=objects, rules={"cornering": cornering}).race
    rulers = many_rulers(10, Pricing(cornering))
    estimates = MoveEstimator(race, 0, PRO, 10).estimate(rulers, all_of_them=True)
    columns = np.arange(0, len(estimates.columns), 5)
    motions = [trace(race, 0, rulers.ruler(column), toward(0) * 10) for column in columns]
    clear = np.array([motion.ending == Ending.CLEAR for motion in motions])
    assert 0.1 < clear.mean() < 0.9
    assert np.mean(estimates.clear[10, columns] == clear) > 0.9
    right = estimates.pips[10, columns] == [motion.cost for motion in motions]
    assert right[clear & estimates.clear[10, columns]].mean() > 0.9
