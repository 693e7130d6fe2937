"""Which way the computer drivers go."""

from dataclasses import replace

import pytest

from core.burning_rubber.drivers.maps.route_choice import chosen_way
from core.burning_rubber.events import Changed
from core.burning_rubber.rounds import BeginRound
from core.engine.dice import SeededDice
from core.engine.match import Match
from core.lab.races import play_out
from tests.core.burning_rubber.table import GAME, Table, area, car
from tests.core.track.route_tracks import BLOCK, DIVERSION, HILL_CLIMB, SHORTCUT

DEAD_END = SHORTCUT | {"objects": [area("building", 66, 24, 74, 27)]}
DETOUR = BLOCK | {"branches": [{"points": [[60, 0], [60, -40], [100, -40], [100, 0]]}]}


@pytest.mark.parametrize(
    ("track", "others", "branches"),
    [
        (SHORTCUT, [], {1}),
        (DETOUR, [], set()),
        (DEAD_END, [], set()),
        (DETOUR | {"objects": DIVERSION["objects"]}, [], {1}),
        (SHORTCUT, [car(68.5, 20), car(71.5, 20)], set()),
    ],
    ids=["shorter", "longer", "the branch is barred", "the main road is barred", "cars stand across it"],
)
def test_the_quickest_open_way_is_chosen(track, others, branches):
    assert chosen_way(Table(car(45, 0, speed=8), *others, **track).race, 0).route.branches == branches


@pytest.mark.parametrize(
    ("track", "start", "driver", "levels"),
    [(DEAD_END, car(70, 20, 90), "pro", {0}), (HILL_CLIMB, car(-30, 0), "rookie", {-1, 0, 1})],
    ids=["out of a dead end", "under and over a stage's bridge"],
)
def test_a_driver_gets_home(track, start, driver, levels):
    race = Table(start, **track).race
    entrants = (replace(race.setup.entrants[0], computer=driver),)
    match = Match(replace(race, setup=replace(race.setup, entrants=entrants)), [BeginRound()], SeededDice(1))
    play_out(GAME, match)
    assert match.state.winner == 0
    assert {each.level for event in match.events if isinstance(event, Changed) for each in event.cars} == levels
