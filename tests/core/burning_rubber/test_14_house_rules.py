"""Chapter 14: house rules."""

import pytest

from core.burning_rubber.driving import PlotMove
from core.burning_rubber.house_rules import CHOICES, HouseRules
from core.files.errors import FileError
from tests.core.burning_rubber.table import Table, area, car

FULL = ["spoiler", "brakes", "cylinders", "gun", "doors", "co-driver"]


def test_the_first_value_is_the_default():
    defaults = {"cornering": "sharpest-hinge", "gunnery": "best-distance", "debris": "destructible"}
    defaults |= {"ties": "secret-plot", "off-road": "true", "co-driver": "1", "grid": "safe"}
    defaults |= {"drifts": "false", "wrecks": "out", "catch-up": "false"}
    assert {key: HouseRules().value(key) for key in CHOICES} == defaults
    assert {key: next(iter(values)) for key, (_, values) in CHOICES.items()} == defaults


@pytest.mark.parametrize(("ruler", "pips"), [([], 1), ([1], 2), ([1, 0, -1, 1], 6), ([2, 3], 8), ([0, 0, 0, 1, 4], 2)])
def test_every_hinge_charges_for_each_bent_hinge_reached(ruler, pips):
    assert Table(car(speed=4), rules={"cornering": "every-hinge"}).turn(ruler=ruler).pips == pips


def test_every_hinge_loses_control_at_the_first_that_cannot_be_paid():
    # 5 pips pay for two of three clicks; the overshoot of 1 then turns it right: 30 - 15.
    table = Table(car(speed=4), rules={"cornering": "every-hinge"})
    assert table.turn(yellow=5, ruler=[1, 1, 1], dice={"spin": [2]}).one.heading == 15


@pytest.mark.parametrize(("x", "dice"), [(12.5, 8), (20, 16), (3, 0)])
def test_as_printed_each_shot_rolls_distance_plus_range(x, dice):
    table = Table(car(parts=["wing", {"part": "gun", "range": -4}]), car(x), rules={"gunnery": "as-printed"})
    assert table.turn(target=2, shots=2).rolled("shot") == 2 * dice


def test_with_gunnery_off_a_gun_does_nothing_and_costs_nothing():
    table = Table(car(parts=[*FULL, "cannon"]), car(10), rules={"gunnery": "off"})
    assert "red" not in [die.color for die in table.race.dice(0)]
    assert "rule 14" in table.refuses(target=2)


def test_with_gunnery_off_contact_weapons_still_work():
    table = Table(car(speed=9, parts=["wing", "exhaust", "spikes"]), car(7), rules={"gunnery": "off"})
    assert table.turn().rolled("contact") == 1


@pytest.mark.parametrize(("rule", "left"), [("destructible", 0), ("stays", 1)])
def test_debris_is_destroyed_or_stays(rule, left):
    table = Table(car(heading=90, marker=[3, 0]), car(-5, speed=5), rules={"debris": rule})
    table.turn(dice={"tire": [6]}, debris=[[-2, 0]]).turn(2)
    assert (table.pips, len(table.race.things)) == (2, left)


def test_ties_may_just_be_rolled():
    match = Table(car(0, 1, speed=5), car(0, -1, speed=5), rules={"ties": "roll"}).next_round(order=[3, 3, 4, 2])
    assert (match.question.step, match.state.cars[1].sworn) == (PlotMove(1), None)


def test_with_off_road_false_such_a_car_is_like_any_other():
    table = Table(
        car(speed=5, design={"off-road": True}), rules={"off-road": False}, objects=[area("sand", 2, -1, 3, 1)]
    )
    assert (table.turn().pips, table.race.top_speed(0)) == (2, 11)


def test_a_co_driver_may_cost_two():
    assert Table(car(parts=FULL[1:]), rules={"co-driver": 2}).one.state == "driving"
    with pytest.raises(FileError, match="spends 7 of 6"):
        Table(car(parts=FULL), rules={"co-driver": 2})


def test_a_co_driver_that_is_off_does_nothing_costs_nothing_and_takes_no_hit():
    table = Table(car(speed=1, parts=[*FULL, "wing"]), car(12), rules={"co-driver": "off"})
    assert "only 0 left" in table.refuses(yellow=[5, 3], ruler=[3], target=2, shots=1)
    assert "cannot give that up" in table.refuses(car=2, red=6, target=1, dice={"shot": [6]}, lose=["co-driver"])


def test_an_unknown_value_is_refused_with_the_nearest():
    with pytest.raises(FileError, match="every-hinge"):
        Table(car(), rules={"cornering": "every-hing"})
