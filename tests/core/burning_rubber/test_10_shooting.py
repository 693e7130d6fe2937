"""Chapter 10: shooting."""

import pytest

from tests.core.burning_rubber.table import PIT, Table, area, car, near, stands, thing

SHOT = {"red": 6, "target": 2, "shots": 1}


@pytest.mark.parametrize(("x", "dice"), [(10, 6), (10.9, 6), (11, 5), (7.5, 4), (15, 1), (16, 0), (30, 0)])
def test_a_shot_rolls_the_red_less_one_for_each_whole_unit_off_the_best_distance(x, dice):
    assert Table(car(), car(x)).turn(**SHOT).rolled("shot") == dice


@pytest.mark.parametrize(("reach", "x"), [(-6, 4), (10, 20)])
def test_the_best_distance_is_10_plus_the_range(reach, x):
    assert Table(car(parts=["wing", {"part": "gun", "range": reach}]), car(x)).turn(**SHOT).rolled("shot") == 6


@pytest.mark.parametrize(("place", "dice"), [("end", 6), ("start", 0)])
def test_the_distance_is_between_markers_with_the_shooters_as_it_was_at_that_place(place, dice):
    # The target's marker is at 22. The shooter's was at 2 when it began, and is at 2 * 6 after: 20 and 10 apart.
    table = Table(car(speed=2), car(19, speed=3)).turn(**SHOT, green=4, speed=6, from_=place)
    assert table.rolled("shot") == dice


def test_from_where_its_move_began():
    # From the start the markers are 5 and 15.
    assert Table(car(speed=5), car(15, 0)).turn(**SHOT, from_="start").rolled("shot") == 6


@pytest.mark.parametrize(
    ("third", "objects", "hits"),
    [
        ([], [], 2),
        ([car(5)], [], 1),
        ([car(5, 0.5)], [], 2),  # the line only runs along its side
        ([], [thing("tire-stack", 5, 0)], 1),
        ([], [thing("blockade", 5, 0)], 1),
        ([], [area("building", 4, -1, 5, 1)], 1),
        ([], [thing("cone", 5, 0), thing("blockade", 7, 0, movable=True), area("sand", 4, -1, 5, 1)], 2),
    ],
)
def test_through_a_solid_object_or_a_third_car_only_a_6_hits(third, objects, hits):
    assert Table(car(), car(10), *third, objects=objects).turn(**SHOT, dice={"shot": [4, 5, 6]}).two.hits == hits


@pytest.mark.parametrize(
    ("speed", "gunnery", "hits"),
    [(5, "sporting", 3), (6, "sporting", 1), (6, "best-distance", 3), (6, "as-printed", 3)],
)
def test_with_sporting_guns_from_speed_6_only_a_six_hits_the_target(speed, gunnery, hits):
    table = Table(car(-5), car(5 - speed, 2, speed=speed), rules={"gunnery": gunnery})
    assert table.turn(**SHOT, dice={"shot": [5, 6, 5]}).two.hits == hits
    assert ("at a speed where only 6 hits" in table.log) == (hits == 1)


def test_only_with_sporting_guns_does_nobody_shoot_in_the_first_round_from_the_grid():
    grid = {"car": car()["car"]}, {"car": car()["car"]}
    assert Table(*grid, rules={"grid": "open"}).turn(**SHOT).rolled("shot") > 0
    table = Table(*grid, rules={"gunnery": "sporting", "grid": "open"})
    assert "first round" in table.refuses(**SHOT)
    # The markers are then 10 ahead and 5.25 aside, so 11.3 apart.
    assert table.turn(green=6, speed=5).turn(2).turn(**SHOT, speed=5, from_="start").rolled("shot") == 5


def test_edges_give_no_cover():
    # Across the infield of the first corner, which begins at (190, 10).
    assert Table(car(184, 8), car(192, 14)).turn(**SHOT, dice={"shot": [5]}).two.hits == 1


def test_a_car_that_lost_control_or_crashed_does_not_shoot():
    assert Table(car(speed=2), car(14)).turn(**SHOT, yellow=4, ruler=[3]).rolled("shot") == 0
    assert Table(car(0, 8, 90, 2), car(10, 7)).turn(**SHOT).rolled("shot") == 0


def test_the_target_is_declared_first_and_is_another_running_car():
    table = Table(car(), car(10), car(20)).turn(2, retire=True)
    assert "need a 'target'" in table.refuses(shots=1)
    assert "still running" in table.refuses(target=2)
    assert "another car" in table.refuses(target=1)
    assert "no such ranged weapon" in Table(car(parts=["wing", "spikes"]), car(10)).refuses(target=2)


def test_nobody_shoots_into_or_out_of_the_pit():
    table = Table(car(-106, -2), car(-106, -12), pit=PIT)
    assert table.turn(**SHOT).rolled("shot") == 0
    assert table.turn(2, red=6, target=1, shots=1).rolled("shot") == 0


def test_a_car_that_drives_out_of_the_pit_shoots_only_from_where_it_ends():
    table = Table(car(-106, -12, 90, 1), car(-106, 6), pit=PIT)
    assert "out of the pit" in table.refuses(**SHOT, green=3, speed=4, from_="start")
    assert table.turn(**SHOT, green=3, speed=4).rolled("shot") == 6


def test_the_hits_of_all_the_shots_land_together():
    # Three shots of one die: 3 hits at once, so the car that lost a Green before makes a fire check.
    table = Table(car(), car(10)).turn(**SHOT, dice={"shot": [5]}, lose=["cylinders"])
    table.turn(red=1, target=2, shots=3, dice={"shot": [5, 5, 5]})
    assert (table.two.hits, table.rolled("fire")) == (4, 1)


@pytest.mark.parametrize(("jink", "heading", "state"), [(0, 0, "driving"), (1, 15, "driving"), (-3, 315, "skidding")])
def test_each_click_of_a_jink_cancels_a_hit_and_a_grip_check_follows(jink, heading, state):
    two = Table(car(), car(6, speed=4)).turn(**SHOT, jink=jink, dice={"shot": [5, 5, 5]}).two
    assert (stands(two), two.hits) == ((state, (6, 0, heading), 4), 3 - abs(jink))
    assert two.marker == (near(9.864, 1.035) if jink == 1 else near(10, 0))


@pytest.mark.parametrize(("hits", "jink"), [(2, 3), (6, -5)])
def test_a_jink_is_at_most_one_click_a_hit_and_four_in_all(hits, jink):
    assert "a jink is" in Table(car(), car(6, speed=4)).refuses(**SHOT, jink=jink, dice={"shot": [5] * hits})


def test_it_jinks_only_as_far_as_it_fits():
    # 1 from the edge there is room for one click (0.81), not for two (1.06).
    two = Table(car(0, 9), car(6, 9, speed=4)).turn(**SHOT, jink=3, dice={"shot": [5, 5, 5]}).two
    assert (two.heading, two.hits) == (15, 2)


@pytest.mark.parametrize("target", [car(10), car(6, speed=4, state="tumbling")])
def test_a_stopped_or_tumbling_car_cannot_jink(target):
    two = Table(car(), target).turn(**SHOT, jink=1, dice={"shot": [5]}).two
    assert (two.heading, two.hits) == (0, 1)
