"""Highlights of dictated races. The proving ground's line is at x = -100, and a car is 2.5 long."""

from itertools import pairwise

import pytest

from core.burning_rubber.game import start_race
from core.engine.dice import SeededDice
from core.engine.gaps import HistoryLost, Resumed
from core.engine.match import Match
from tests.core.burning_rubber.table import GAME, Table, car
from tests.random_play import RandomPlayer, random_setup

GRAND_PRIX = {"preset": "grand-prix"}


def told(table, match=None):
    """By title: the words, the seat and the turns."""
    match = match or table.match
    return {each.title: each[1:] for each in GAME.highlights(GAME.moments(match), match.events)}


def shoot_bo(hits, lose, rules=None, parts=(), **dice):
    table = Table(car(name="Ann"), car(10, parts=list(parts), name="Bo"), rules=rules)
    faces = [6] * hits + [1] * (6 - hits)
    return table.turn(red=6, speed=0, target=2, dice={"shot": faces, **dice}, lose=lose)


def test_a_race_in_which_nothing_has_happened_has_none():
    assert told(Table(car())) == told(Table(car()).turn(speed=0)) == {}


def test_a_wreck_by_gunfire_names_the_gunner_and_is_not_also_the_hardest_hit():
    assert told(shoot_bo(2, ["white", "white"])) == {
        "Takedown": ("Ann wrecks Bo with gunfire", 0, (0,)),
        "For the lead": ("Ann takes over from Bo in round 1", 0, (0,)),
    }


def test_a_wreck_that_will_be_towed_back_counts_too():
    assert "Takedown" in told(shoot_bo(2, ["white", "white"], {"wrecks": "return"}))


def test_a_wipe_out_is_told_where_it_costs_a_tow():
    for wrecks, expected in (("return", {"Wipe-out": ("Ann wipes out in round 1", 0, (0,))}), ("out", {})):
        table = Table(car(heading=90, marker=[6, 0], name="Ann"), rules={"wrecks": wrecks})
        assert told(table.turn(yellow=1, ruler=[-4], dice={"tire": [1]})) == expected


def test_the_hardest_hit_is_two_or_more_that_a_car_survives():
    assert told(shoot_bo(2, ["tire", "tire"])) == {"Hardest hit": ("Ann shoots Bo, who takes 2 hits", 0, (0,))}
    assert told(shoot_bo(1, ["tire"])) == {}


def ram(crash, rammed):
    table = Table(car(speed=6, parts=[], name="Ann"), car(6, heading=90, parts=[], name="Bo"))
    dice = {"crash": [crash] * 2 + [1] * 9, "rammed": [rammed] * 2 + [1] * 9, "spin": [1, 1]}
    return table.turn(speed=6, dice=dice, lose=["white", "white"])


def test_a_ram_is_a_takedown_only_if_it_wrecks_the_other_car():
    assert told(ram(1, 6))["Takedown"] == ("Ann wrecks Bo with a ram", 0, (0,))
    assert told(ram(6, 1)) == {"Wreck": ("Ann rams Bo, and is wrecked", 0, (0,))}


def test_a_fire_is_put_down_to_whoever_lit_it():
    table = shoot_bo(1, ["exhaust"], parts=["exhaust"], fire=[6] * 4)
    for _ in range(2):
        table.turn(2, speed=0, dice={"fire": [6] + [1] * 5}, lose=["white"])
    assert told(table)["Takedown"][:2] == ("Bo burns out, after gunfire from Ann", 0)


def test_the_longest_drift_runs_from_its_bend_to_the_catch_and_skips_the_turns_between():
    table = Table(car(speed=5, name="Ann"), car(0, -6, speed=4, name="Bo"), rules=GRAND_PRIX)
    table.turn(1, ruler=[0, 0, 0, 1], drift=True).turn(2, ruler=[0, 0, 0, 1], drift=True)
    table.turn(1, ruler=[-1]).turn(2, ruler=[-1])
    # The fourth hinge comes after 4 units of 5, and then Ann slides 5.
    assert told(table)["Longest drift"] == ("Ann goes sideways for 6 units", 0, (0, 2))


def test_a_drift_that_is_not_caught_is_no_highlight():
    table = Table(car(speed=5), rules=GRAND_PRIX).turn(ruler=[0, 0, 0, 1], drift=True)
    assert "Longest drift" not in told(table)


def test_catching_a_real_skid_is_a_better_save_than_catching_a_faster_drift():
    table = Table(car(0, -8, speed=6, name="Ann"), car(0, 5, heading=45, marker=[4, 5], name="Bo"), rules=GRAND_PRIX)
    table.turn(1, ruler=[0, 0, 0, 1], drift=True).turn(1, ruler=[-1]).turn(2, ruler=[-2])
    assert told(table)["Best save"] == ("Bo catches a 45° skid at speed 4", 1, (2,))


def test_the_top_speed_is_the_first_of_the_fastest():
    table = Table(car(speed=5, name="Ann"), car(0, 4, speed=6, name="Bo")).turn(1).turn(2).turn(1, speed=6)
    assert told(table)["Top speed"] == ("Bo reaches speed 6", 1, (1,))


def test_the_pass_for_the_lead_is_the_last_that_held():
    table = Table(car(0, speed=8, name="Ann"), car(12, 4, speed=1, name="Bo"))
    table.turn(2).turn(1).turn(2).turn(1)  # Bo is at 14 as Ann goes from 8 to 16
    assert told(table)["For the lead"] == ("Ann passes Bo in round 2", 0, (3,))


def sprint(bo):
    """Ann, last of three, is 12 from the line at speed 8, and Cy stands still."""
    cars = car(-112, speed=8, name="Ann"), car(bo, 4, speed=4, name="Bo"), car(-111, -4, name="Cy")
    return Table(*({**each, "lap": 1} for each in cars), laps=1)


def test_a_comeback_and_a_photo_finish():
    table = sprint(-107).turn(1).turn(2).turn(1).turn(2)  # Bo is at -103 as Ann crosses
    assert told(table)["Comeback"] == ("Ann climbs from 3rd to 1st", 0, (2,))
    assert told(table)["Photo finish"] == ("Ann beats Bo to the win by 3 units", 0, (2, 3))
    assert "The flag" not in told(table)


def test_a_clear_win_is_no_photo_finish():
    table = sprint(-110).turn(1).turn(2).turn(1).turn(2).turn(2)  # Bo is 6 short
    assert told(table)["The flag"] == ("Ann wins in round 2", 0, (2,))
    assert "Photo finish" not in told(table)


@pytest.mark.parametrize("seed", range(3))
def test_a_random_race_tells_each_wreck_at_the_turn_in_which_it_happened(seed):
    match = start_race(random_setup(seed, most_cars=4), SeededDice(seed))
    player = RandomPlayer(seed, 0.5)
    while question := match.question:
        match.answer(question.seat, player.answer(question))
    moments = GAME.moments(match)
    highlights = GAME.highlights(moments, match.events)
    assert highlights and all(0 <= turn < len(moments) - 1 for each in highlights for turn in each.turns)
    told_in = {each.turns[0] for each in highlights if each.title in ("Takedown", "Wreck")}
    wrecks = [[car.state == "wrecked" for car in moment.state.cars] for moment in moments]
    assert {turn for turn, (before, after) in enumerate(pairwise(wrecks)) if before != after} <= told_in


def test_nothing_is_told_from_a_gap_in_the_history():
    table = shoot_bo(2, ["white", "white"])
    match = Match(table.race, (), table.match.dice, [HistoryLost(9), *table.match.events, Resumed(table.race)])
    assert told(table, match) == {}
