"""Chapter 12: wiping out."""

import pytest

from core.burning_rubber import events as ev
from tests.core.burning_rubber.table import Table, car, near, stands


def tumbling(speed, **more):
    return car(speed=speed, state="tumbling", **more)


def test_it_slides_straight_on_for_the_rest_of_its_move_and_tumbles_only_from_its_next_turn():
    table = Table(car(heading=90, marker=[7, 0])).turn(yellow=1, ruler=[0, 2])
    assert (stands(table.one), table.rolled("tumble")) == (("tumbling", (7, 0, 90), 7), 0)


def test_it_slides_to_its_marker_takes_a_hit_die_a_unit_and_slows_by_one_a_hit():
    table = Table(tumbling(6)).turn(dice={"tumble": [5, 6, 4]})
    assert (stands(table.one), table.one.hits, table.rolled("tumble")) == (("tumbling", (6, 0, 0), 4), 2, 6)


def test_its_owner_may_shift_the_marker_by_one_unit_in_any_direction():
    # Back and to the left: (6 - 0.6, 0.8), which is 5.46 long.
    table = Table(tumbling(6)).turn(shift={"back": 0.6, "left": 0.8})
    assert (table.one.at, table.rolled("tumble")) == (near(5.4, 0.8), 5)


@pytest.mark.parametrize(
    ("turn", "words"),
    [({"shift": {"forward": 1}}, "faster"), ({"shift": {"back": 2}}, "by 1 unit"), ({"ruler": [1]}, "no ruler")],
)
def test_illegal_tumbling_turns(turn, words):
    assert words in Table(tumbling(6)).refuses(**turn)


def test_it_crashes_as_usual_but_has_no_control_to_lose():
    # Two hits from the edge leave 4 units of speed, and so 4 tumble dice.
    table = Table(tumbling(6, y=5, heading=90)).turn(dice={"crash": [4, 4]})
    assert (table.one.velocity, table.rolled("spin"), table.rolled("tumble")) == (near(0, -4), 0, 4)


def test_wiping_out_again_does_nothing():
    table = Table(tumbling(6, flames=2)).turn(dice={"fire": [6]})
    assert (table.rolled("explosion"), table.events(ev.Noticed), stands(table.one)) == (
        3,
        [],
        ("tumbling", (6, 0, 0), 6),
    )


@pytest.mark.parametrize(
    ("build", "sides"),
    [
        ({"parts": ["wing", {"part": "brakes", "die": "d8"}]}, 8),
        ({"parts": ["wing"], "design": {"whites": "d8"}}, 6),
        ({"parts": [], "design": {"whites": "d8"}}, 8),
    ],
)
def test_at_speed_0_it_rolls_its_largest_yellow_or_else_a_white(build, sides):
    assert Table(tumbling(1, **build)).turn(shift={"back": 1}).events(ev.Landed)[0].sides == sides


def test_on_6_or_more_it_is_on_its_wheels_facing_where_its_owner_likes():
    table = Table(tumbling(1)).turn(dice={"tumble": [5], "landing": [6]}, face=120)
    assert stands(table.one) == ("driving", (1, 0, 120), 0)


def test_otherwise_it_is_overturned_and_spends_its_next_turn_being_righted():
    table = Table(tumbling(1, flames=1)).turn(dice={"tumble": [5], "landing": [5]})
    assert table.one.state == "overturned"
    assert (stands(table.turn(face=300).one), table.rolled("fire")) == (("driving", (1, 0, 300), 0), 1)


@pytest.mark.parametrize(("faces", "state", "speed"), [([5, 5], "tumbling", 2), ([4], "overturned", 0)])
def test_an_overturned_car_that_is_knocked_into_motion_tumbles_again(faces, state, speed):
    two = Table(car(speed=8), car(6, state="overturned")).turn(dice={"rammed": faces}).two
    assert (two.state, two.speed) == (state, speed)


def test_a_tumble_that_another_car_stops_lands_in_that_turn():
    # Head-on, its marker is drawn 2 units toward the mover's, which lies behind it: from -2 to 0.
    table = Table(car(speed=8), tumbling(2, x=6, heading=180)).turn(dice={"rammed": [5, 5]})
    assert (table.two.state, table.rolled("landing")) == ("overturned", 1)
