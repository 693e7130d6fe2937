"""A time trial, three rounds in, against the ghost of an earlier run."""

from dataclasses import replace
from functools import partial

import camera

from app.game.burning_rubber.quick_start import FIRST_TRACK, shipped
from app.time_trials.screen import TimeTrialScreen
from core.burning_rubber.house_rules import GRAND_PRIX
from core.burning_rubber.state import Entrant
from core.car.design import CarDesign
from core.engine.dice import SeededDice
from core.engine.play_out import play_out
from core.time_trials.medals import MEDAL_RUNS, drive, medal_times
from core.time_trials.records import run_of
from core.time_trials.store import change_records
from core.time_trials.trial import GAME, Trial
from core.track.circuit import Circuit

if __name__ == "__main__":
    with camera.window() as window:
        trial = Trial(shipped("tracks", FIRST_TRACK, Circuit), GRAND_PRIX)
        entrant = Entrant("Red", shipped("cars", "red-menace", CarDesign))
        first, second = (trial.start(entrant, SeededDice(seed)) for seed in (1, 2))
        play_out(GAME, first.match, {0: "pro"}, 500)
        play_out(GAME, second.match, {0: "rookie"}, 6)
        change_records(trial, partial(replace, medals=medal_times({run: drive(trial, run) for run in MEDAL_RUNS})))
        change_records(trial, lambda records: records.with_run(run_of(first)))
        window.push(TimeTrialScreen(window, trial, second))
        camera.shoot(window, "time-trial")
