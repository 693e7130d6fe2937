"""Bending the ruler toward a point."""

import math
import random

import pytest

from core.burning_rubber.analysis.aiming import NEAR_ENOUGH, RulerFinder, reach, swing
from core.burning_rubber.commit import trace
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.physics.ruler import lay_ruler, steering_pips
from core.plane import Vec, toward
from tests.core.burning_rubber.table import Table, area, car, thing


def aimed(table, x, y):
    """How far the ruler ends from the point, what its steering costs, and how driving it ends."""
    race, line = table.race, RulerFinder(table.race, 0).aim(Vec(x, y))
    end = lay_ruler(table.one.pose, line.ruler, line.length)[-1].at
    motion = trace(race, 0, line.ruler, toward(table.one.heading) * line.length)
    return math.dist(end, (x, y)), steering_pips(line.ruler, race.rules.cornering), motion.ending


def test_reach_is_from_the_hardest_braking_to_the_best_green():
    assert reach(Table(car(speed=9)).race, 0) == range(9 - 1 - 6, 9 + 6 + 1)


def test_a_point_dead_ahead_needs_no_bend():
    assert RulerFinder(Table(car(2, 1, 30, 6)).race, 0).aim(Vec(2, 1) + toward(30) * 7.3) == ((), 7)


def test_a_point_out_of_reach_gets_the_longest_ruler_toward_it():
    assert RulerFinder(Table(car(speed=3)).race, 0).aim(Vec(80, 0)) == ((), 9)


@pytest.mark.parametrize("point", [(0, 0), (0.2, 0.1), (-5, 0), (0, 3), (3, 40), (1e6, -1e6)])
def test_any_point_gets_a_legal_ruler(point):
    line = RulerFinder(Table(car(speed=3)).race, 0).aim(Vec(*point))
    assert 1 <= line.length <= 9 and all(abs(clicks) <= 4 for clicks in line.ruler)


@pytest.mark.parametrize("cornering", ["sharpest-hinge", "every-hinge"])
def test_it_reaches_a_point_for_no_more_than_any_other_ruler_that_does(cornering):
    rng, table = random.Random(5), Table(car(speed=7), width=60, rules={"cornering": cornering})
    for _ in range(150):
        sharpest, side = rng.randint(1, 4), rng.choice((1, -1))
        ruler = [side * rng.choice((0, 0, sharpest, rng.randint(-1, sharpest))) for _ in range(rng.randint(1, 11))]
        end = lay_ruler(table.one.pose, ruler, len(ruler) + 1)[-1]
        if abs(end.heading) <= 120 and (pips := steering_pips(ruler, cornering)) <= 8:
            miss, paid, _ = aimed(table, *end.at)
            assert miss <= NEAR_ENOUGH + 1e-4 and paid <= pips, ruler


@pytest.mark.parametrize(
    ("others", "objects"),
    [([car(6)], []), ([], [thing("tire-stack", 6, 0)]), ([], [area("building", 5, -9, 6, 0.5)])],
)
def test_it_goes_round_what_is_in_the_way(others, objects):
    miss, pips, ending = aimed(Table(car(speed=9), *others, objects=objects), 12, 0)
    assert (ending, pips <= 3, miss <= NEAR_ENOUGH) == (Ending.CLEAR, True, True)


def test_it_runs_over_a_cone_rather_than_pay_more_to_miss_it():
    table = Table(car(speed=9), objects=[thing("cone", 5, 0)], rules={"cornering": "every-hinge"})
    assert aimed(table, 10, 0)[1] == 1


def test_it_finds_the_way_off_an_edge_that_the_car_is_touching():
    assert aimed(Table(car(0, 9.5, speed=6)), 8, 7)[1:] == (2, Ending.CLEAR)
    assert aimed(Table(car(0, 9.5, speed=6)), 8, 9.5)[1:] == (1, Ending.CLEAR)


@pytest.mark.parametrize(
    ("marker", "cornering", "ruler"),
    [
        (7, "sharpest-hinge", (-1,) * 6),
        (4, "sharpest-hinge", (-2, -2, -2)),
        (7, "every-hinge", (-2, -2, -2)),  # 3 pips for two clicks is the best rate
    ],
)
def test_a_swing_turns_a_skidding_car_as_cheaply_as_its_hinges_allow(marker, cornering, ruler):
    race = Table(car(heading=90, marker=[marker, 0]), rules={"cornering": cornering}).race
    assert (swing(race, 0, 0), swing(race, 0, 92)) == (ruler, ())
