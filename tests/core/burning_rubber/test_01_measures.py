"""Chapter 1: measures."""

import pytest

from core.burning_rubber.constants import count_hits
from tests.core.burning_rubber.table import Table, car, near, stands, thing


@pytest.mark.parametrize(("click", "heading", "y"), [(1, 15, 0.2588), (-1, 345, -0.2588)])
def test_a_click_is_15_degrees_and_positive_is_left(click, heading, y):
    # One unit ahead, then one at 15 degrees: 1 + cos 15, sin 15.
    assert stands(Table(car(speed=2)).turn(ruler=[click]).one) == ("driving", (1.9659, y, heading), 2)


def test_a_car_is_its_chassis_and_overhang_at_four_dots_a_unit_all_race():
    # Spikes one dot deep on the nose of a 10 by 4 chassis: 11 by 4 dots, also once they are lost.
    table = Table(car(y=5, heading=90, speed=4, parts=[{"part": "spikes", "at": [10, 0]}]))
    table.turn(white=[6, 1], dice={"crash": [6]}, lose=["spikes"])
    assert table.one.lost == (0,)
    assert table.race.design(0).size == (2.75, 1)
    assert table.one.at == near(0, 10 - 2.75 / 2)


@pytest.mark.parametrize(("marker", "speed"), [([3, 3], 4), ([0, 4.9999995], 5), ([0, 4.99], 4), ([-45, 0], 30)])
def test_speed_is_the_distance_to_the_marker_rounded_down_and_30_at_most(marker, speed):
    assert Table(car(marker=marker)).one.speed == speed


def test_a_marker_keeps_its_fractions():
    assert Table(car(marker=[3, 3.5])).turn().one.marker == near(6, 7)


def test_at_speed_0_the_marker_is_the_centre():
    assert Table(car(2, 3, marker=[2, 3.9])).one.marker == (2, 3)


def test_the_second_marker_stays_where_the_last_move_began():
    assert Table(car(speed=4)).turn().turn().one.origin == near(4, 0)


def test_a_hit_die_hits_on_5_or_6():
    assert [count_hits((face,)) for face in range(1, 7)] == [0, 0, 0, 0, 1, 1]


def test_touching_is_not_contact():
    # Its side runs along the edge, and its nose ends on the other's tail: 9.5 - 2.5 = 7.
    table = Table(car(0, 9.5, speed=7), car(9.5, 9.5)).turn()
    assert stands(table.one) == ("driving", (7, 9.5, 0), 7)
    assert stands(table.two) == ("driving", (9.5, 9.5, 0), 0)
    assert table.rolled("crash") == 0


def test_a_cone_that_is_only_grazed_costs_nothing():
    # Half the car's width and the cone's radius: 0.5 + 0.3.
    assert Table(car(speed=7), objects=[thing("cone", 4, 0.8)]).turn().pips == 1
    assert Table(car(speed=7), objects=[thing("cone", 4, 0.79)]).turn().pips == 2
