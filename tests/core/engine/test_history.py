from dataclasses import replace
from pathlib import Path

import pytest

from core.burning_rubber.events import Crashed, TurnBegan
from core.burning_rubber.game import start_race
from core.burning_rubber.turn import BeginTurn
from core.documents import open_document
from core.engine.dice import SeededDice
from core.engine.history import Moment, lead_changes, play_on
from core.engine.saves import SavedGame
from core.files import folders
from core.games import GAMES
from tests.random_play import RandomPlayer, random_setup

RUBBER = GAMES["burning-rubber"]


@pytest.mark.parametrize("seed", [0, 7, 15])
def test_every_turn_is_rebuilt_from_the_events_as_it_really_began(seed, monkeypatch):
    began, run = [], BeginTurn.run
    monkeypatch.setattr(BeginTurn, "run", lambda step, race: began.append(race) or run(step, race))
    match, player = start_race(random_setup(seed, most_cars=4), SeededDice(seed)), RandomPlayer(seed, 0.5)
    while question := match.question:
        match.answer(question.seat, player.answer(question))
    *turns, last = RUBBER.moments(match)
    # Debris that found no room has used up a number, which nothing depends on.
    assert [replace(each.state, next_thing=0) for each in turns] == [replace(race, next_thing=0) for race in began]
    assert all(thing.id < each.state.next_thing for each in turns for thing in each.state.things)
    assert (last.state, last.steps) == (match.state, ())
    crashes = [n for n, event in enumerate(match.events) if isinstance(event, Crashed)]
    assert crashes and all([each for each in turns if each.events <= n][-1].crash for n in crashes)


def test_playing_on_keeps_the_past_and_the_order_of_the_round(tmp_path):
    match, player = start_race(random_setup(12), SeededDice(3)), RandomPlayer(3, 0.0)
    while match.state.round < 4:
        match.answer(match.question.seat, player.answer(match.question))
    moments = [moment for moment in RUBBER.moments(match) if moment.round == 2]
    again = play_on(match, moments[1])
    while again.state.round == 2:
        again.answer(again.question.seat, player.answer(again.question))
    assert again.events[: moments[1].events] == match.events[: moments[1].events]
    turns = [event.seat for event in again.events[moments[1].events :] if isinstance(event, TurnBegan)]
    assert turns[: len(moments) - 1] == [moment.seat for moment in moments[1:]]
    SavedGame(RUBBER, again).write(tmp_path / "on.json")
    assert open_document(tmp_path / "on.json").ok


def test_a_drag_race_goes_on_from_any_turn_with_the_pyramids_of_that_turn():
    saved = open_document(folders.shipped("resources") / "lessons" / Path("6-drag-race.yaml")).content
    moments = saved.game.moments(saved.match)
    assert [(each.state.drivers[0].square, len(each.state.used[0]), each.places) for each in moments] == [
        ("F5", 0, (1, 2)),
        ("H5", 3, (1, 2)),
        ("H5", 6, (1, 2)),
    ]
    assert play_on(saved.match, moments[1]).question.secret


def test_a_lead_that_is_won_back_within_the_round_is_no_change():
    first, second = (1, 2), (2, 1)
    turns = [(1, first), (1, second), (2, first), (2, first), (3, second), (3, second), (3, second)]
    assert lead_changes([Moment(0, None, (), round_, places, "") for round_, places in turns]) == [3]
