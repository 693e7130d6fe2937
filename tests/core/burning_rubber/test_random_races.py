"""A few dozen short random races; benchmarks/random_races.py plays hundreds of whole ones."""

from dataclasses import replace

import pytest

from core.burning_rubber.events import Moved
from core.plane import Pose, Vec
from tests.core.burning_rubber.invariants import check_shifts, check_table, play_checked
from tests.core.burning_rubber.table import Table, car
from tests.random_play import random_setup


@pytest.mark.parametrize("seed", range(0, 24 * 7, 7))
def test_a_short_race_keeps_every_invariant(seed):
    seen = play_checked(random_setup(seed), seed, most_turns=30)
    assert seen["event moved drive"] > 5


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
