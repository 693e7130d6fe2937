"""The odds of catching a skid, and the advice to drift."""

from dataclasses import replace
from itertools import product

import pytest

from core.burning_rubber.analysis.advice import skid_commits
from core.burning_rubber.analysis.aiming import RulerFinder, lined_up
from core.burning_rubber.analysis.catching import SkidOdds
from core.burning_rubber.analysis.drifting import DriftAdviser, catch_chance, slide_after
from core.burning_rubber.analysis.odds import Odds
from core.burning_rubber.commit import move_of, trace
from core.burning_rubber.skidding import grips
from core.burning_rubber.state import Turn
from core.plane import Vec
from tests.core.burning_rubber.table import Table, car, near

GRAND_PRIX = {"preset": "grand-prix"}
PLAIN = {"parts": ["spoiler", "cylinders"], "design": {"whites": "d8"}}
ONE_CLICK_BACK = 1 - (2 / 6) * (2 / 8)  # it costs 2, so the Yellow or the White d8 must show 3


def race_of(*cars):
    return Table(*cars, rules=GRAND_PRIX).race


def drifted(race, ruler, speed):
    return trace(race, 0, ruler, Vec(speed, 0).turned(race.cars[0].heading), drift=True)


def test_after_a_drift_one_click_back_is_the_safest_catch_even_for_a_d8():
    skid = SkidOdds(race_of(car(heading=30, marker=[10, 0], **PLAIN)), 0)
    assert skid.best_ruler() == (-1,)
    assert (skid.catches((-1,)), skid.unpaid((-1,))) == pytest.approx((ONE_CLICK_BACK, 1 - ONE_CLICK_BACK))


@pytest.mark.parametrize(("y", "ruler"), [(0, ()), (6.3, (-1,))])
def test_the_chance_of_a_catch_agrees_with_trying_every_roll_and_shift(y, ruler):
    race = race_of(car(0, y, 55, marker=[5, y + 2.5], parts=["spoiler"], design={"whites": "d8"}))
    one, caught = race.cars[0], 0
    for faces in product((1, 3, 5), (1, 3, 5, 7)):  # a skid halves them, so the even faces do the same
        dice = tuple(die._replace(face=face) for die, face in zip(race.dice(0), faces, strict=True))
        now = replace(race, turn=Turn(0, one.pose, one.marker, 0, ruler, dice=dice))
        moves = (move_of(now, commit) for commit in skid_commits(now))
        caught += any(move.safe and grips(move.made.end.heading, move.velocity) for move in moves)
    assert 0 < caught < 12 and SkidOdds(race, 0).catches(ruler) == pytest.approx(caught / 12)


def test_the_skid_after_a_drift_goes_the_way_that_the_car_pointed_before_it_swung():
    race = race_of(car(heading=-30, speed=10, **PLAIN), car(15, -0.5))
    motion = drifted(race, (2,), 10)
    slide = slide_after(race, 0, motion, 10)
    assert (*slide.marker, motion.end.heading % 360) == near(0.866 + 9 + 10, -0.5, 30) and slide.wall is None
    assert catch_chance(race, 0, motion, 10) == pytest.approx(ONE_CLICK_BACK)  # the car in the way will have gone


def test_a_drift_that_points_at_a_wall_cannot_be_caught_until_its_last_hinge_lines_it_up():
    race = race_of(car(speed=10, **PLAIN))
    into_the_wall = (0, 0, 3)
    assert slide_after(race, 0, drifted(race, into_the_wall, 10), 10).wall is not None
    assert catch_chance(race, 0, drifted(race, into_the_wall, 10), 10) == 0
    assert lined_up(race, 0, into_the_wall, 10) == (0, 0, 3, 0, 0, 0, 0, 0, 0, -2)


def test_the_finder_lines_up_a_drift_and_still_ends_at_the_point():
    race = race_of(car(speed=10))
    ruler, length = RulerFinder(race, 0).aim(Vec(7, 6), drift=True)
    motion = drifted(race, ruler, length)
    assert (motion.end.at - Vec(7, 6)).length < 0.7 and len(ruler) == length


def tip(race, ruler, speed):
    return DriftAdviser(race, 0).tip(ruler, Odds(race, 0).at(ruler, speed))


def test_a_drift_is_advised_for_a_dear_corner_and_not_for_a_cheap_one():
    advice = tip(race_of(car(0, 5, -75, 8, **PLAIN)), (0, 3, 2), 8)  # 8 pips, or 4 in a drift
    assert advice == pytest.approx((8, 1 - (3 / 6) * (3 / 8), 1 / 8, ONE_CLICK_BACK))
    assert tip(race_of(car(0, 0, -15, 8, **PLAIN)), (1,), 8) is None


def test_a_drift_is_advised_when_it_takes_the_corner_faster():
    advice = tip(race_of(car(0, 7, -75, 8)), (0, 0, 2, 0, 0, 0, 0, 0, 3), 8)
    assert advice.speed == 11 and advice.holds > 0.5 and advice.without == 0  # no d6 pays 8
