"""What a scenario assumes where it is silent, and how it refuses what is illegal."""

import re

import pytest

from core.burning_rubber.events import Lost
from core.engine.match import Match
from core.files.errors import FileError
from tests.core.burning_rubber.table import GAME, Table, car, near


@pytest.mark.parametrize(
    ("turn", "rule"),
    [
        ({"speed": 20}, 5),
        ({"speed": 31}, 1),
        ({"ruler": [5]}, 5),
        ({"shift": {"left": 1}}, 5),
        ({"white_as": ["green", "yellow", "red"]}, 5),
        ({"white_as": ["red"]}, 5),
        ({"turn_round": 90}, 5),
        ({"target": 1}, 10),
        ({"target": 2, "weapon": 2}, 10),
        ({"target": 2, "shots": 6}, 10),
        ({"target": 2, "shots": 5}, 5),
        ({"target": 2, "red": 6, "dice": {"shot": [6]}, "jink": 2}, 10),
        ({"target": 2, "red": 6, "dice": {"shot": [6]}, "lose": ["wheel"]}, 11),
        ({"car": 3}, 4),
    ],
)
def test_an_illegal_turn_is_an_error_that_names_the_turn_and_the_rule(turn, rule):
    table = Table(car(speed=2), car(12, speed=2), car(50)).turn(3, retire=True)
    assert re.fullmatch(rf"example\.yaml:\d+: turn 2: .+ \(rule {rule}, [a-z ]+\)", table.refuses(**turn))


@pytest.mark.parametrize(("turns", "round"), [(0, 1), (1, 2)])
def test_play_goes_on_with_the_first_round_that_nobody_has_played_in(turns, round):
    table = Table(car(), car(20))
    for _ in range(turns):
        table.turn()
    match = Match(table.race, table.match.steps, table.match.dice)
    assert (match.state.round, match.question.seat) == (round, 1)  # the leader goes first


def test_cars_side_by_side_in_a_scenario_with_no_turns_plot_in_secret():
    table = Table(car(0, 2, speed=3), car(0, -2, speed=3))
    match = Match(table.race, table.match.steps, table.match.dice)
    assert (match.state.round, match.question.secret) == (1, True)


def test_a_face_that_the_die_lacks_is_refused():
    assert "turn 1: a yellow d6 cannot show 7" in Table(car()).refuses(yellow=7)


@pytest.mark.parametrize("cars", [[car(0, 9.6)], [car(0, 50)], [car(), car(2.4)]])
def test_a_car_must_start_on_the_track_and_clear_of_the_others(cars):
    with pytest.raises(FileError, match=f"car {len(cars)} is off the track, or overlaps"):
        Table(*cars)


def test_with_no_answer_a_car_gives_up_body_then_parts_from_last_to_first_then_tires_wheels_and_whites():
    table = Table(car(), car(10, parts=["wing", "doors", "spikes"]))
    table.turn(red=6, target=2, shots=2, dice={"shot": [6] * 12})
    assert [lost.what for lost in table.events(Lost)] == ["body"] * 2 + ["spikes", "wing"] + ["tire"] * 4 + [
        "wheel"
    ] * 4


def test_debris_goes_behind_the_car():
    (piece,) = Table(car(), car(10)).turn(red=6, target=2, dice={"shot": [6]}).race.things
    assert piece.at == near(10 - 1.25 - 0.22, 0)


def test_the_yellow_and_the_green_take_the_highest_of_their_colour_or_else_a_free_white():
    assert Table(car(speed=2)).turn(yellow=[1, 3], ruler=[2], white=[6, 6]).rolled("spin") == 0
    assert Table(car(speed=2)).turn(yellow=[1, 2], ruler=[2], white=[6, 6]).rolled("spin") == 1
    assert Table(car(speed=2, parts=["wing"])).turn(white=[2, 4], speed=6).one.speed == 6


def test_what_a_turn_had_no_use_for_is_noted():
    assert "turn 1 had no use for: jink, spin dice" in Table(car(speed=2)).turn(jink=1, dice={"spin": [2]}).notes[-1]


def test_cars_of_one_name_are_told_apart_in_the_log_but_not_in_the_report():
    table = Table(car(speed=9), car(7), car(0, 5, name="Solo")).turn().turn(3)
    assert "Car #1 rams Car #2!" in table.log and "Solo stays put" in table.log
    assert [each["name"] for each in GAME.report(table.race)["cars"]] == ["Car", "Car", "Solo"]
