"""The estimates that make the short list agree with the real rules."""

import numpy as np
import pytest

from core.burning_rubber.analysis.odds import Odds
from core.burning_rubber.commit import trace
from core.burning_rubber.drivers.costs import PACE
from core.burning_rubber.drivers.maps.route_choice import chosen_way
from core.burning_rubber.drivers.maps.turns_to_go import TurnsToGo
from core.burning_rubber.drivers.planning.move_estimates import MoveEstimator
from core.burning_rubber.drivers.planning.plotting import Planner
from core.burning_rubber.drivers.roll_outcomes import outcomes_of
from core.burning_rubber.drivers.rulers import Pricing, many_rulers
from core.burning_rubber.drivers.style import PRO
from core.burning_rubber.physics.motion import Ending
from core.plane import Pose, Vec, toward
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
    estimates = MoveEstimator(race, 0, PRO, 10).estimate(rulers)
    columns = np.arange(0, estimates.turns.shape[1], 5)
    motions = [trace(race, 0, estimates.ruler(column), toward(0) * 10) for column in columns]
    clear = np.array([motion.ending == Ending.CLEAR for motion in motions])
    assert 0.1 < clear.mean() < 0.9
    assert np.mean(estimates.clear[10, columns] == clear) > 0.9
    right = estimates.pips[10, columns] == [motion.cost for motion in motions]
    assert right[clear & estimates.clear[10, columns]].mean() > 0.9


@pytest.mark.parametrize("cornering", ["sharpest-hinge", "every-hinge"])
def test_a_move_that_needs_no_trial_is_clear_by_the_rules_and_ends_where_it_was_thought_to(cornering):
    race = Table(car(0, 6, speed=10), car(7, 8), rules={"cornering": cornering}).race
    estimator = MoveEstimator(race, 0, PRO, 10)
    estimates = estimator.estimate(many_rulers(10, Pricing(cornering)))
    each = [estimates.only(column) for column in range(0, estimates.turns.shape[1], 3)]
    sure = [one for one in each if estimator.is_sure(one, 10)]
    assert 20 < len(sure) < len(each)
    for one in sure:
        motion = trace(race, 0, one.ruler(0), toward(0) * 10)
        assert motion.ending == Ending.CLEAR
        assert estimator.end_of(one, 10).at == pytest.approx(motion.end.at, abs=1e-3)


@pytest.mark.parametrize("swing", [0, 1, -1])
def test_the_table_reads_the_same_for_one_point_as_for_many_on_the_road_and_off_it(swing):
    race = Table(car(185, speed=8), width=8, rules={"preset": "grand-prix"}).race
    to_go = TurnsToGo(race, 0, chosen_way(race, 0))
    random = np.random.default_rng(1)
    points = random.uniform(175, 210, 200) + 1j * random.uniform(-7, 12, 200)
    headings = random.uniform(-60, 120, 200)
    speeds = random.integers(0, 15, 200)
    many = to_go.turns(points, to_go.clicks_of(headings), speeds, np.full(200, swing))
    poses = [Pose(Vec(point.real, point.imag), heading) for point, heading in zip(points, headings, strict=True)]
    each = [to_go.turns_from(pose, speed, swing) for pose, speed in zip(poses, speeds, strict=True)]
    assert each == pytest.approx(many, abs=1e-3)


@pytest.mark.parametrize("cornering", ["sharpest-hinge", "every-hinge"])
@pytest.mark.parametrize(("x", "y"), [(0, 0), (2, 2), (180, -2), (190, 0)])
def test_the_plan_is_within_a_unit_of_the_best_of_all_rulers(cornering, x, y):
    objects = [thing("cone", 6, 1), thing("cone", 196, 2), area("sand", 7, -3, 9, -1)]
    race = Table(car(x, y, speed=9), car(x + 6, y + 1), width=8, objects=objects, rules={"cornering": cornering}).race
    planner = Planner(race, 0, PRO)
    estimator = planner.estimator
    best = planner.rater.short_list(estimator.estimate(many_rulers(estimator.length, Pricing(cornering)))).turns[0]
    assert planner.plans()[0].turns < best + 1 / PACE
