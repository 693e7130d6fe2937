"""A few dozen short random races; benchmarks/random_races.py plays hundreds of whole ones."""

from dataclasses import replace

import pytest

from core.burning_rubber.events import Moved
from core.plane import Pose, Vec
from tests.core.burning_rubber.invariants import check_shifts, check_table, play_checked
from tests.core.burning_rubber.table import Table, car
from tests.core.track.route_tracks import FLYOVER, SHORTCUT, every_route_track
from tests.random_play import random_setup, shipped_circuits


@pytest.mark.parametrize("seed", range(0, 24 * 7, 7))
def test_a_short_race_keeps_every_invariant(seed):
    seen = play_checked(random_setup(seed, shipped_circuits()), seed, most_turns=30)
    assert seen["event moved drive"] > 5


@pytest.mark.parametrize("circuit", every_route_track()[3:6], ids=lambda circuit: circuit.name)
def test_a_race_with_branches_and_bridges_keeps_every_invariant(circuit):
    assert play_checked(random_setup(1, [circuit]), 1, file_every=1000, most_turns=50)["event moved drive"] > 20


@pytest.mark.parametrize(
    ("track", "start", "changes", "words"),
    [
        (FLYOVER, (0, 0), {"level": 0}, "wrong level"),
        (FLYOVER, (0, 0), {"level": 1}, "wrong level for its progress"),
        (FLYOVER, (0, 0), {"at": Vec(0, 3.9)}, "through a bridge's wall"),
        (SHORTCUT, (70, 25), {"branch": 0}, "not where its progress says"),
    ],
)
def test_the_checks_of_levels_and_progress_can_fail(track, start, changes, words):
    race = Table(car(*start), **track).race
    check_table(race, {})
    with pytest.raises(AssertionError, match=words):
        check_table(replace(race, cars=(replace(race.cars[0], **changes),)), {})


def test_a_whole_race_is_won():
    assert play_checked(random_setup(0), 1)["event finished"]


@pytest.mark.parametrize(("at", "words"), [((2, 0), "overlap"), ((20, 9.6), "off the track")])
def test_the_checks_can_fail(at, words):
    race = Table(car(), car(9)).race
    with pytest.raises(AssertionError, match=words):
        check_table(replace(race, cars=(race.cars[0], replace(race.cars[1], at=Vec(*at)))), {})


@pytest.mark.parametrize(("to", "words"), [((0.5, 0), "gains ground"), ((-6, 0), "passes through")])
def test_the_check_of_shifts_can_fail(to, words):
    race = Table(car(), car(-3)).race
    with pytest.raises(AssertionError, match=words):
        check_shifts(race, [Moved(0, (race.cars[0].pose, Pose(Vec(*to), 0)), "lift")])
