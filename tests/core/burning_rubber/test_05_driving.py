"""Chapter 5: a driving turn."""

import pytest

from core.burning_rubber.commit import Commit, Jobs
from core.burning_rubber.driving import CommitDice
from core.burning_rubber.events import Committed
from core.engine.steps import IllegalMove
from tests.core.burning_rubber.table import Table, area, car, near, stands, thing


def test_the_car_turns_at_each_hinge_that_it_reaches_the_last_included():
    # 2 units at 0 degrees and 2 at 30: (2 + 1.732, 1). The last hinge leaves it at 15, with the marker 4 ahead.
    one = Table(car(speed=4)).turn(ruler=[0, 2, 0, -1]).one
    assert (stands(one), one.marker) == (("driving", (3.732, 1, 15), 4), near(7.596, 2.035))


def test_hinges_that_it_does_not_reach_count_for_nothing():
    table = Table(car(speed=3)).turn(yellow=1, ruler=[0, 0, 0, 4])
    assert (stands(table.one), table.pips) == (("driving", (3, 0, 0), 3), 1)


@pytest.mark.parametrize(("ruler", "words"), [([0, -5], "hinge 2 takes -4 to 4"), ([0] * 31, "30 hinges")])
def test_the_ruler_has_limits(ruler, words):
    assert words in Table(car()).refuses(ruler=ruler)


def test_all_the_dice_are_rolled_and_then_there_is_no_going_back():
    match = Table(car()).until(CommitDice)
    assert [die.color for die in match.state.this_turn.dice] == ["yellow", "yellow", "green", "red", "white", "white"]
    assert not match.can_undo


@pytest.mark.parametrize(("clicks", "pips"), [(0, 1), (1, 2), (-2, 3), (3, 5), (-4, 8)])
def test_steering_costs_by_the_sharpest_hinge(clicks, pips):
    table = Table(car(speed=4, parts=[{"part": "wing", "die": "d8"}]))
    table.turn(yellow=pips, ruler=[min(1, abs(clicks)), clicks, clicks])
    assert (table.pips, table.rolled("spin")) == (pips, 0)


def test_a_green_allows_the_same_speed_or_up_to_that_much_more():
    assert [Table(car(speed=4)).turn(green=3, speed=speed).one.at.x for speed in (4, 7)] == [4, 7]
    assert "allows 4 to 7, not 8" in Table(car(speed=4)).refuses(green=3, speed=8)


def test_speed_is_never_more_than_30():
    match = Table(car(speed=29)).until(CommitDice, roll={"green": [6]})
    with pytest.raises(IllegalMove, match="29 to 30"):
        match.answer(0, Commit(Jobs(0, 2), 31))


@pytest.mark.parametrize(("speed", "pips"), [(7, 1), (6, 2), (4, 4)])
def test_with_no_green_it_slows_by_one_for_free_and_brakes_for_a_pip_a_unit(speed, pips):
    table = Table(car(speed=8)).turn(yellow=4, speed=speed)
    assert (stands(table.one), table.pips) == (("driving", (speed, 0, 0), speed), pips)


def test_it_brakes_by_at_most_the_yellow():
    assert "allows 3 to 7, not 2" in Table(car(speed=8)).refuses(yellow=4, speed=2)


def test_a_car_that_stays_where_it_is_pays_only_for_braking_and_shots():
    # From 4: 1 free, 3 braked; then two shots for 2.
    table = Table(car(speed=4), car(10, 0)).turn(yellow=5, speed=0, ruler=[4], target=2, shots=2)
    assert (stands(table.one), table.pips) == (("driving", (0, 0, 0), 0), 5)


def test_whites_stand_in_even_for_dice_that_the_car_lacks():
    table = Table(car(speed=2, parts=[])).turn(white=[3, 5], white_as=["green", "yellow"], speed=7, ruler=[2])
    assert (table.one.speed, table.one.heading) == (7, 30)


def test_a_white_stands_in_for_the_red():
    table = Table(car(), car(10, 0)).turn(red=1, white=[5, 1], white_as=["red"], target=2, shots=1)
    assert table.rolled("shot") == 5


@pytest.mark.parametrize(
    ("jobs", "words"),
    [(Jobs(4, 4), "one job"), (Jobs(2), "the Yellow"), (Jobs(0, 1), "the Green"), (Jobs(0, 2, 3), "the Red")],
)
def test_each_die_does_one_job_of_its_own_colour(jobs, words):
    with pytest.raises(IllegalMove, match=words):
        Table(car()).until(CommitDice).answer(0, Commit(jobs))


def test_the_red_is_the_declared_weapons_own_die():
    table = Table(car(parts=["wing", "gun", "cannon"]), car(10, 0)).turn(red=[6, 2], target=2, weapon=2, shots=1)
    assert table.rolled("shot") == 2


def test_a_car_with_no_die_to_spare_for_a_green_may_still_choose_speed_1():
    table = Table(car(parts=[], design={"whites": "d8"}))
    assert "allows 0 to 1, not 2" in table.refuses(white=8, speed=2)
    assert table.turn(white=8, speed=1).turn(white=8, speed=1).one.at == near(2, 0)


def test_one_yellow_pays_for_braking_steering_objects_and_shots():
    # Braking 1, one click 2, a cone 1, and two shots 2.
    table = Table(car(speed=7), car(20, 0), objects=[thing("cone", 3, 0)])
    assert "only 2 left" in table.refuses(speed=5, ruler=[0, 0, 0, 1], target=2, shots=3)
    assert table.turn(speed=5, ruler=[0, 0, 0, 1], target=2, shots=2).pips == 6
    assert [charge.reason for charge in table.events(Committed)[0].bill] == ["braking", "straight", "cone", "steering"]


@pytest.mark.parametrize(("shots", "pips"), [(1, 1), (2, 2), (3, 3), (4, 5), (5, 8)])
def test_what_shots_cost(shots, pips):
    table = Table(car(parts=[{"part": "wing", "die": "d8"}, "gun"]), car(10, 0))
    assert table.turn(yellow=8, target=2, shots=shots).pips == pips


def test_a_stopped_car_may_be_turned_round_instead_of_moving():
    assert stands(Table(car()).turn(turn_round=200).one) == ("driving", (0, 0, 200), 0)
    assert "only a stopped car" in Table(car(speed=1)).refuses(turn_round=200)


def test_it_is_shifted_to_the_nearest_place_where_it_fits():
    assert stands(Table(car(0, 9.5)).turn(turn_round=90).one) == ("driving", (0, 8.75, 90), 0)


def test_being_shifted_gains_no_ground():
    # Side on to a car behind it, 0.75 forward would be the shortest way. It goes 1.25 + 0.5 aside instead.
    one = Table(car(0, 0, heading=90), car(-1, 0, heading=90)).turn(turn_round=0).one
    assert (one.at.x, abs(one.at.y), one.progress) == near(0, 1.75, 100)


def test_a_heading_that_does_not_fit_nearby_is_refused():
    # The alley is 2.2 wide and the car 2.5 long. There is room for it 3 units behind, which is too far.
    alley = [area("building", -2.5, side * 1.1, 30, side * 10) for side in (1, -1)]
    assert "no room nearby" in Table(car(1), car(8), objects=alley).refuses(turn_round=90)
    assert stands(Table(car(-1.5), objects=alley).turn(turn_round=90).one) == ("driving", (-3, 0, 90), 0)


def test_it_is_not_shifted_through_anything():
    # Between a thin fence behind it and a car ahead, the only room to face down the road is beyond the fence.
    fence = [area("building", -0.6, -10, -0.5, 6)]
    wall_of_cars = [car(1, y, heading=90) for y in (-2.5, 0, 2.5)]
    assert "no room nearby" in Table(car(heading=90), *wall_of_cars, objects=fence).refuses(turn_round=0)


def test_a_turn_spent_turning_round_has_its_fire_step():
    assert Table(car(flames=2)).turn(turn_round=90).rolled("fire") == 2
