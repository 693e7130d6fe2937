"""Chapter 13: the pit, which here lies between x = -112 and -100, and y = -14 and -10."""

import math

import pytest
import shapely

from core.burning_rubber.pit import Park
from core.engine.steps import IllegalMove
from core.plane import Pose, Vec
from tests.core.burning_rubber.table import PIT, Table, car, near, stands


def pit(*cars, **size):
    return Table(*cars, pit=PIT | size)


@pytest.mark.parametrize(
    "comer",
    [
        car(-106, -5, 270, 20),
        car(-106, -5, 0, marker=[-106, -20]),
        car(-106, -5, 270, 9, state="tumbling"),
    ],
)
def test_a_car_whose_centre_enters_stops_safely_at_any_speed_and_in_any_state(comer):
    table = pit(comer).turn(park=[-108, -12], face=45)
    assert (stands(table.one), table.one.in_pit, table.one.hits) == (("driving", (-108, -12, 45), 0), True, 0)
    assert not {"crash", "engine", "tumble", "landing"} & set(table.report[0]["rolled"])


def test_a_car_that_only_puts_its_nose_in_drives_on():
    assert stands(pit(car(-106, -5.5, 270, 4)).turn().one) == ("driving", (-106, -9.5, 270), 4)


def test_it_is_parked_where_it_fits_and_no_further_on_than_it_came_in():
    assert pit(car(-106, -5, 270, 9)).turn(park=[-90, -30], face=0).one.at == near(-106, -13.5)
    with pytest.raises(IllegalMove, match="no place"):
        pit(car(-106, -5, 270, 9)).until(Park).answer(0, Pose(Vec(0, 0), math.inf))


def test_if_the_pit_is_full_it_stops_at_the_nearest_free_spot():
    # The pit is 1.9 wide, and a parked car takes the far 1. The comer slides in sideways, at a slant.
    table = pit(car(-101.6, -8, 0, marker=[-101.6, -12]), car(-101.6, -11.4), length=3.2, width=1.9)
    table.turn(face=0)
    assert (table.one.speed, table.one.hits, table.one.at) == (0, 0, near(-101.6, -10))
    assert not shapely.Polygon(table.race.corners(0)).intersects(shapely.Polygon(table.race.corners(1)))


def test_flames_go_out_and_tires_and_wheels_are_replaced_but_not_parts_or_body():
    table = pit(car(-106, -5, 270, 6, flames=2), car(-106, -1))
    table.turn(2, red=6, target=1, dice={"shot": [6] * 4}, lose=["tire", "wheel", "gun", "body"]).turn()
    one = table.one
    assert (one.flames, one.tires, one.wheels, one.lost, one.body, table.rolled("fire")) == (0, 4, 4, (3,), 3, 0)


def test_it_may_leave_on_its_next_turn():
    table = pit(car(-106, -5, 270, 9)).turn(park=[-106, -12], face=90).turn(green=5, speed=5)
    assert (stands(table.one), table.one.in_pit) == (("driving", (-106, -7, 90), 5), False)


@pytest.mark.parametrize("x", [-110, -106, -101])
def test_the_proposed_place_has_a_clear_way_out(x):
    place = pit(car(x, -5, 270, 9)).until(Park).question.default()
    table = pit(car(*place.at, place.heading)).turn(green=4, speed=4)
    assert (table.one.speed, table.one.in_pit) == (4, False)


def test_moving_about_inside_is_no_new_stop():
    assert stands(pit(car(-110, -12)).turn(green=3, speed=3).one) == ("driving", (-107, -12, 0), 3)


def test_inside_contact_only_stops_the_mover():
    table = pit(car(-104, -12, speed=8)).turn(dice={"crash": [6] * 8})
    assert (stands(table.one), table.one.hits) == (("driving", (-101.25, -12, 0), 0), 0)
    table = pit(car(-110, -12, speed=8), car(-104, -12)).turn()
    assert [stands(each) for each in table.race.cars] == [("driving", (x, -12, 0), 0) for x in (-106.5, -104)]


def test_it_is_not_parked_beyond_a_car_that_fills_the_pit():
    table = pit(car(-102, -5, 270, 9), car(-105, -11.3, heading=90), width=2.6).turn(park=[-110, -12], face=0)
    assert table.one.at == near(-103.25, -12)


def test_a_car_outside_rams_one_inside_as_usual_but_cannot_hurt_it():
    # Contact at y = -8.75, so the markers are 7.25 apart.
    table = pit(car(-106, -5, 270, 9, parts=["wing", "exhaust", "spikes"]), car(-106, -10.5)).turn()
    assert [table.rolled(purpose) for purpose in ("crash", "rammed", "contact")] == [7, 0, 0]
    assert (stands(table.one), stands(table.two)) == (
        ("driving", (-106, -8.75, 270), 9),
        ("driving", (-106, -10.5, 0), 0),
    )


def test_inside_a_cost_that_cannot_be_paid_only_stops_the_mover():
    table = pit(car(-110, -12, speed=5)).turn(yellow=1, ruler=[0, 3])
    assert (stands(table.one), table.one.shaken) == (("driving", (-108, -12, 0), 0), False)
