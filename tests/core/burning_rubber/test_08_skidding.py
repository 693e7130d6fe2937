"""Chapter 8: a skidding turn."""

import pytest

from tests.core.burning_rubber.table import Table, car, near, stands, thing

SIDEWAYS = car(heading=90, marker=[6, 0])  # so its left is -x, and its front +y


@pytest.mark.parametrize(("face", "tires"), [(5, 4), (6, 3)])
def test_a_6_loses_a_tire_which_is_no_hit(face, tires):
    table = Table(SIDEWAYS).turn(dice={"tire": [face]})
    assert (table.one.tires, table.one.hits, len(table.race.things)) == (tires, 0, 4 - tires)


def test_with_no_tire_left_a_6_loses_nothing():
    table = Table(car(heading=90, marker=[3, 0]))
    for _ in range(5):
        table.turn(dice={"tire": [6]})
    assert (table.one.tires, table.one.wheels) == (0, 4)


@pytest.mark.parametrize(("yellow", "state"), [(5, "skidding"), (4, "tumbling")])
def test_the_yellow_counts_half_rounded_up(yellow, state):
    assert Table(SIDEWAYS).turn(yellow=yellow, ruler=[-2]).one.state == state


def test_the_green_counts_half_rounded_up_and_shifts_the_marker_forward_for_free():
    assert "counts 2" in Table(SIDEWAYS).refuses(green=3, shift={"forward": 3})
    table = Table(SIDEWAYS).turn(green=3, shift={"forward": 2})
    assert (table.one.at, table.one.marker, table.pips) == (near(6, 2), near(12, 4), 1)


@pytest.mark.parametrize(("shift", "at"), [({"left": 2}, (4, 0)), ({"left": 1, "back": 1}, (5, -1))])
def test_the_yellow_shifts_the_marker_as_seen_from_the_car_for_a_pip_a_unit(shift, at):
    table = Table(SIDEWAYS).turn(shift=shift)
    assert (table.one.at, table.pips) == (near(*at), 2 + 1)


@pytest.mark.parametrize(
    ("turn", "words"),
    [
        ({"shift": {"left": -1}}, "may not make the car faster"),
        ({"shift": {"left": 4}}, "cost 4 pips"),
        ({"shift": {"left": 0.5}}, "whole units"),
        ({"speed": 5}, "chooses no speed"),
    ],
)
def test_illegal_shifts(turn, words):
    assert words in Table(SIDEWAYS).refuses(**turn)


def test_with_no_green_the_marker_then_comes_one_nearer():
    # (6, 0) shifted 2 left and 3 back is (4, -3), 5 long; then 4 long.
    table = Table(car(heading=90, marker=[6, 0], parts=[{"part": "wing", "die": "d8"}]))
    assert table.turn(coast=True).one.at == near(5, 0)
    assert Table(car(heading=90, marker=[5, -3])).turn(shift={"left": 1}, coast=True).one.at == near(3.2, -2.4)


def test_hinges_turn_the_car_but_not_its_path():
    one = Table(SIDEWAYS).turn(ruler=[-1, -1, -1]).one
    assert (stands(one), one.marker) == (("skidding", (6, 0, 45), 6), near(12, 0))


def test_hinges_use_the_whole_speed():
    assert Table(car(heading=90, marker=[2.9, 0])).turn(ruler=[-1, -1, -1]).one.heading == 60


def test_it_is_driving_again_once_it_faces_its_marker():
    assert stands(Table(SIDEWAYS).turn(ruler=[-1] * 6).one) == ("driving", (6, 0, 0), 6)


def test_at_speed_0_it_is_driving():
    table = Table(car(heading=90, marker=[2.5, 0])).turn(yellow=3, shift={"left": 2})
    assert (stands(table.one), table.pips) == (("driving", (0, 0, 90), 0), 2)


def test_a_hinge_that_it_cannot_pay_for_wipes_it_out_there_and_it_slides_on():
    # Half of 3 pays for the one click, and not for the two.
    table = Table(SIDEWAYS).turn(yellow=3, ruler=[-1, 0, 0, 0, -2])
    assert (stands(table.one), table.rolled("spin")) == (("tumbling", (6, 0, 75), 6), 0)


def test_for_any_other_cost_it_loses_control_as_usual():
    # Half of 3 pays for the first hinge, and not for the cone: 1 pip short, and an odd die spins it left.
    table = Table(SIDEWAYS, objects=[thing("cone", 4, 0, destructible=True)]).turn(yellow=3, ruler=[-1, 0, 0, 0, -1])
    assert (stands(table.one), table.rolled("spin"), table.one.shaken) == (("skidding", (6, 0, 90), 6), 1, True)


def test_shooting_follows_as_usual_and_the_red_is_not_halved():
    assert Table(SIDEWAYS, car(22, 0)).turn(red=5, target=2, shots=2).rolled("shot") == 10


def test_the_engine_follows_as_usual():
    assert Table(car(heading=90, marker=[13.5, 0])).turn().rolled("engine") == 2
