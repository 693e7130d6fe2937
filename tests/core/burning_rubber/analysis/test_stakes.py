"""What a move puts at stake, worked by hand from the rule book."""

from dataclasses import replace
from itertools import product

import pytest

from core.burning_rubber.analysis.crash_stakes import crash_stakes
from core.burning_rubber.analysis.incoming_fire import IncomingFire
from core.burning_rubber.analysis.odds import Odds
from core.burning_rubber.analysis.positions import after_move
from core.burning_rubber.commit import trace
from core.burning_rubber.drivers.what_if import with_car
from core.burning_rubber.physics.motion import Ending
from tests.core.burning_rubber.table import Table, car

D8_WHITE = {"whites": "d8"}
PLAIN = {"parts": ["spoiler", "cylinders"], "design": D8_WHITE}


def straight_on(race):
    motion = trace(race, 0, (), race.cars[0].velocity)
    return after_move(race, 0, motion, race.cars[0].velocity), motion


def stakes(*cars):
    after, motion = straight_on(Table(*cars).race)
    return crash_stakes(after, 0, motion.contact)


@pytest.mark.parametrize(("heading", "faces"), [(90, 3), (45, 2), (20, 1)])
def test_a_wall_rolls_a_die_for_each_unit_of_speed_by_the_angle(heading, faces):
    assert stakes(car(0, 7.5, heading, 9)) == ("surface", pytest.approx(9 * faces / 6), 0)


def test_a_ram_rolls_a_die_each_way_for_each_unit_between_the_markers():
    # They meet with the mover at 3.5, so the markers are at 11.5 and 8.
    assert stakes(car(speed=8), car(6, speed=2)) == ("ram", pytest.approx(1), pytest.approx(1))


def test_the_best_contact_weapon_adds_its_face_in_dice():
    assert stakes(car(speed=8, parts=["spikes"]), car(6, speed=2))[1:] == pytest.approx((1, (3 + 3.5) / 3))
    assert stakes(car(speed=8), car(6, speed=2, parts=["spikes", "spikes"])).taken == pytest.approx((3 + 161 / 36) / 3)


def test_running_into_a_faster_car_is_a_nudge():
    assert stakes(car(speed=5), car(6, speed=7)) == ("nudge", 0, 0)


def incoming(race):
    return IncomingFire(race, 0).mean_hits(straight_on(race)[0])


def gunner(x, **more):
    return car(x, 0, parts=["spoiler", "gun"], design=D8_WHITE, **more)


@pytest.mark.parametrize(
    ("gunnery", "dice"), [("best-distance", lambda red: red), ("chasing", lambda red: min(red, 3))]
)
def test_the_shots_of_a_standing_rival_at_its_best_distance(gunnery, dice):
    # The marker ends at 10. The rival has the best of three pairings of its Yellow, Red and White.
    shots = [0, 1, 2, 3, 3, 4, 4, 4, 5]
    total = 0
    for yellow, red, white in product(range(1, 7), range(1, 7), range(1, 9)):
        pairs = [(yellow, red), (white, red), (yellow, white)]
        pips, face = max(pairs, key=lambda pair: (pair[1] * shots[pair[0]], pair[0]))
        total += shots[pips] * dice(face) / 3
    race = Table(car(4, speed=3), gunner(0), rules={"gunnery": gunnery}).race
    assert incoming(race) == {1: pytest.approx(total / 288)}


def test_nothing_comes_from_out_of_range_or_from_a_chasing_gun_ahead():
    assert incoming(Table(car(4, speed=3), gunner(-20)).race) == {}
    assert incoming(Table(car(4, speed=3), gunner(20)).race)
    assert incoming(Table(car(4, speed=3), gunner(20), rules={"gunnery": "chasing"}).race) == {}


def test_a_rival_that_has_had_its_turn_and_is_passed_cannot_shoot_before_the_next_move():
    race = Table(car(4, speed=3), gunner(0)).race
    assert incoming(replace(race, order=(0, 1))) and not incoming(replace(race, order=(1, 0)))


def test_any_speed_that_reaches_the_line_finishes():
    # The line is 8.5 away, so 9 will do: 3 or more on the Green or on the White d8.
    race = Table(car(-108.5, speed=6, lap=1, **PLAIN)).race
    odds = Odds(race, 0)
    plotted = odds.at((), 12)
    assert plotted.motion.ending == Ending.FINISH and plotted.holds == pytest.approx(1 - (5 / 6) * (5 / 8))
    assert odds.finishes(plotted) == pytest.approx(1 - (2 / 6) * (2 / 8))


def test_a_drift_halves_the_steering_and_a_boost_adds_to_both_dice():
    race = Table(car(speed=6, **PLAIN), rules={"preset": "grand-prix"}).race
    boosted = with_car(race, 0, boost=2)
    corner = (0, 3, 2)  # 5 + 3 pips
    assert Odds(race, 0).at(corner, 6).holds == pytest.approx(1 / 8)
    assert Odds(race, 0, drift=True).at(corner, 6).holds == pytest.approx(1 - (3 / 6) * (3 / 8))
    assert Odds(boosted, 0).at(corner, 6).holds == pytest.approx(1 - (5 / 6) * (5 / 8))
    assert Odds(boosted, 0).speeds[-1] == 6 + 8 + 2
    assert [Odds(boosted, 0).at((), speed).engine for speed in (13, 14)] == [0, 0.5]
