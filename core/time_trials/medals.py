"""The three medal times of a trial. The computer drivers set them, all in one car."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from core.burning_rubber.state import Entrant
from core.car.design import CarDesign
from core.car.file import read_car
from core.engine.dice import SeededDice
from core.engine.play_out import play_out
from core.files.yaml_reader import parse_yaml
from core.time_trials.timing import finish_time
from core.time_trials.trial import GAME, Trial

MEDALS = ("gold", "silver", "bronze")
_DRIVERS = ("ace", "pro", "rookie")
_RUNS_EACH = 3
_MOST_DECISIONS = 5000  # of one run


class MedalRun(NamedTuple):
    driver: str
    seed: int


MEDAL_RUNS = tuple(MedalRun(driver, seed) for driver in _DRIVERS for seed in range(_RUNS_EACH))


@cache
def pace_car() -> CarDesign:
    """As small as a car can be, so that it fits round every track, and no faster than an ordinary one."""
    return read_car(parse_yaml("name: Pace car\nparts: [brakes, headlights, cylinders]", Path()))


def drive(trial: Trial, run: MedalRun) -> float | None:
    """The computer driver's time; None if it does not finish. This takes seconds, so call it in the background."""
    match = trial.start(Entrant(run.driver, pace_car(), run.driver), SeededDice(run.seed)).match
    play_out(GAME, match, {0: run.driver}, _MOST_DECISIONS)
    return finish_time(match)


def medal_times(times: Mapping[MedalRun, float | None]) -> tuple[float, ...]:
    """Gold is the second fastest run, bronze the second slowest, and silver halfway. No medals if nobody finished.

    The fastest and the slowest are mostly luck, and count only if few runs finished.
    """
    finished = sorted(time for time in times.values() if time is not None)
    if not finished:
        return ()
    typical = finished[1:-1] if len(finished) > _RUNS_EACH else finished
    return typical[0], round((typical[0] + typical[-1]) / 2, 2), typical[-1]


def medal_for(time: float, medals: tuple[float, ...] | None) -> str | None:
    """The best medal whose time this equals or beats."""
    return next((medal for medal, limit in zip(MEDALS, medals or (), strict=False) if time <= limit), None)
