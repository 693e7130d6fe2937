"""The line for each turn, the recap, and the places."""

from dataclasses import replace

import pytest

from core.burning_rubber.game import start_race
from core.burning_rubber.house_rules import GRAND_PRIX
from core.burning_rubber.reporting.places import gap_words, places
from core.burning_rubber.reporting.recap import recap
from core.burning_rubber.state import Entrant, Setup
from core.engine.dice import ListedDice
from core.engine.game_log import GameLog
from core.engine.gaps import HistoryLost, Resumed
from tests.core.burning_rubber.table import GAME, Table, car

RULES = {"preset": "grand-prix"}


def told(table, events=None):
    entries = GameLog(GAME, table.race, events or table.match.events).entries
    return [entry.line.text for entry in entries if entry.line and not entry.line.heading]


def chase():
    """Ann's marker will be 10 behind Bo's, which is her gun's best distance."""
    return Table(car(0, 3, speed=5, name="Ann"), car(15, 3, speed=5, name="Bo"), rules=RULES)


def shoot(table):
    return table.turn(1, red=4, target=2, shots=1, dice={"shot": [6, 6]}, lose=["tire", "tire"])


def test_a_turn_is_one_line_and_its_dice_are_the_details():
    table = shoot(chase())
    assert told(table) == ["Ann shoots Bo for 2 hits. Bo loses 2 tires."]
    details = [line for entry in GameLog(GAME, table.race, table.match.events).entries for line in entry.details]
    assert details == [line for line in GAME.log(table.match) if not line.heading]


def test_a_drift_and_its_catch_are_told_as_such():
    table = Table(car(speed=5, name="Ann"), rules=RULES).turn(ruler=[0, 0, 0, 1], drift=True).turn(ruler=[-1])
    assert told(table) == ["Ann drifts through the bend at speed 5.", "Ann slides at speed 5 and catches the skid."]


def test_passing_is_told_and_taking_the_lead_is_news():
    cars = car(0, 0, speed=8, name="Ann"), car(4, 3, name="Bo"), car(12, -3, name="Cy")
    table = Table(*cars).turn(1).turn(1, green=2, speed=10)
    assert told(table) == ["Ann passes Bo.", "Ann speeds up to 10 and takes the lead."]


def test_nobody_is_said_to_pass_across_a_gap_in_the_history():
    table = Table(car(0, 0, speed=8, name="Ann"), car(4, 3, name="Bo")).turn(1)
    events = table.match.events
    assert told(table, [HistoryLost(9), *events, Resumed(table.race)]) == ["Ann holds speed 8."]


def test_the_recap_says_what_was_done_to_me_since_my_move_and_nothing_older():
    table = shoot(chase())
    assert recap(table.race, table.match.events, 1) == "Ann shot you for 2 hits. You lost 2 tires."
    assert recap(table.race, table.match.events, 0) == ""
    table.turn(2)
    assert recap(table.race, table.match.events, 1) == ""


def test_the_recap_says_who_passed_me_and_what_my_boost_is():
    table = Table(car(1, 3, speed=1, name="Ann"), car(0, 0, speed=12, name="Bo"), rules=RULES).turn(1).turn(2)
    assert recap(table.race, table.match.events, 0) == "Bo passed you. You are 2nd, 10 behind."
    assert "10 behind, with a boost of +1" in recap(table.next_round().state, table.match.events, 0)


@pytest.mark.parametrize("rolls", [(3, 2, 1, 4), (4, 3, 2, 1), (1, 2, 3, 4)])
def test_the_grid_is_listed_from_pole_whatever_the_lengths_of_the_cars(rolls):
    race = Table(*(car(10 * n, design={"chassis": {"length": 10 + 2 * n, "width": 4}}) for n in range(4))).race
    entrants = tuple(Entrant(str(seat), race.design(seat)) for seat in range(4))
    started = start_race(Setup(race.setup.circuit, entrants, 1, GRAND_PRIX), ListedDice({"order": list(rolls)})).state
    assert places(started) == sorted(range(4), key=rolls.__getitem__)


def test_a_car_that_is_out_goes_last_until_the_result_is_official():
    race = Table(car(30), car(20), car(7.5)).turn(2, retire=True).race
    assert places(race) == [0, 2, 1]
    assert [gap_words(race, seat) for seat in range(3)] == ["leads", "", "22 behind"]
    assert places(replace(race, over=True)) == race.standings()


def test_a_drift_that_halves_two_bends_is_not_billed_as_one():
    table = Table(car(speed=5), rules=RULES).turn(ruler=[2, 0, 2], drift=True)
    assert "pays 3 of 6 pips for 2 bent hinges" in table.log
