"""Chapter 6: top speed and drafting."""

import pytest

from tests.core.burning_rubber.table import Table, car


def test_each_missing_tire_and_wheel_lowers_top_speed():
    # Three hits from the edge take two tires and a wheel: 11 - 3.
    table = Table(car(0, 7, 90, 3)).turn(dice={"crash": [6, 6, 6]}, lose=["tire", "wheel", "tire"])
    assert table.race.top_speed(0) == 8


@pytest.mark.parametrize(("speed", "dice"), [(11, 0), (12, 1), (15, 4)])
def test_an_engine_die_for_each_unit_over_top_speed(speed, dice):
    assert Table(car(speed=speed)).turn().rolled("engine") == dice


@pytest.mark.parametrize(("faces", "lost", "whites"), [([3, 2, 1], (), 2), ([4, 3, 3], (2,), 2), ([5, 1, 6], (2,), 1)])
def test_each_4_5_or_6_costs_a_green_or_else_a_white_and_is_no_hit(faces, lost, whites):
    one = Table(car(speed=14)).turn(dice={"engine": faces}).one
    assert (one.lost, one.whites, one.body, one.hits, one.speed) == (lost, whites, 4, 0, 14)


def test_the_owner_chooses_which_green_goes():
    table = Table(car(speed=13, parts=["wing", "cylinders", "exhaust"]))
    assert table.turn(dice={"engine": [4]}, lose=["cylinders"]).one.lost == (1,)


def test_it_is_the_chosen_speed_that_counts_even_if_a_crash_cuts_the_move_short():
    assert Table(car(0, 7, 90, 13)).turn(dice={"crash": [6, 6]}).rolled("engine") == 2


def test_tires_lost_in_a_crash_do_not_make_a_legal_speed_too_fast():
    table = Table(car(0, 7, 20, 11)).turn(dice={"crash": [6, 6], "engine": [4, 4]}, lose=["tire", "tire"])
    assert (table.rolled("engine"), table.one.tires, table.one.lost, table.one.whites) == (0, 2, (), 2)


def test_with_no_green_or_white_to_take_engine_hits_are_ordinary_hits():
    # Five over top speed. The Green and both Whites go first, and then the player's choice.
    table = Table(car(speed=16)).turn(dice={"engine": [6] * 5}, lose=["gun", "tire"])
    assert (table.one.lost, table.one.whites, table.one.tires, table.one.hits) == ((2, 3), 0, 3, 2)
    assert "5 hits" in table.log


@pytest.mark.parametrize(
    ("leader", "speed"),
    [
        (car(8.5, speed=3), 6),  # the nose ends at 6.25 and the tail is at 7.25
        (car(8.51, speed=3), 5),
        (car(8.5), 5),  # it is not moving
        (car(8.2, heading=30, speed=3), 6),
        (car(8.2, heading=31, speed=3), 5),
        (car(5, 1.2, speed=3), 5),  # alongside
    ],
)
def test_drafting(leader, speed):
    table = Table(car(speed=5), leader).turn()
    assert (table.one.speed, table.race.top_speed(0)) == (speed, 11 + (speed == 6))


def test_a_draft_raises_top_speed_for_the_next_turn_only():
    table = Table(car(speed=11), car(14, speed=11)).turn().turn(2).turn(ruler=[0, -1])
    assert (table.one.speed, table.rolled("engine")) == (12, 0)
    assert table.turn().rolled("engine") == 1


def test_a_car_that_crashed_does_not_draft():
    assert Table(car(speed=5), car(5, speed=4)).turn().one.speed == 5


def test_a_skidding_car_does_not_draft():
    table = Table(car(heading=30, marker=[5, 0]), car(8, speed=3)).turn()
    assert (table.one.state, table.one.speed, table.one.drafting) == ("skidding", 5, False)
