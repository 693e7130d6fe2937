"""A short stage, and runs on it."""

from datetime import date
from pathlib import Path

from core.burning_rubber.house_rules import GRAND_PRIX
from core.burning_rubber.state import Entrant
from core.engine.dice import SeededDice
from core.files.yaml_reader import parse_yaml
from core.plane import Pose, Vec
from core.time_trials.ghost import GhostMove
from core.time_trials.medals import pace_car
from core.time_trials.records import Run
from core.time_trials.trial import Trial
from core.track.file import read_circuit

DASH = "name: Dash\nstage: true\nwidth: 8\nsmooth: false\npoints: [[0, 0], [50, 0]]\n"
GHOST = (GhostMove(tuple(Pose(Vec(x, 0.25), 15) for x in range(7)), 6.5),)


def dash(more=""):
    return Trial(read_circuit(parse_yaml(DASH + more, Path())), GRAND_PRIX)


def run(name, time):
    return Run(round(time * 100), name, "Hornet", time, date(2030, 1, 31), GHOST)


def driven(trial, seed=1):
    """A finished run, with the ruler left straight."""
    saved = trial.start(Entrant("Ann", pace_car()), SeededDice(seed))
    while question := saved.match.question:
        saved.match.answer(0, question.default())
    return saved
