"""Alone, does a computer driver finish random circuits that have branches and bridges, and which way does it go?

Run from the project's folder: python benchmarks/routes.py [--tracks 100] [--first 0] [--driver pro] [--jobs 1]
"""

import argparse
import sys
from itertools import repeat
from typing import NamedTuple

from racing import CARS, RacePool, Targets, experiment, heading, row

from core.burning_rubber.events import Changed, Crashed
from core.lab.races import play_match
from core.track.generators.random_routes import random_routes

TARGET = 0.9


class Run(NamedTuple):
    seed: int
    finished: bool
    branched: bool
    crashes: int
    rounds: int


def run(seed, driver, stage):
    """The shipped cars take it in turns."""
    car = list(CARS.values())[seed % len(CARS)]
    match, _ = play_match(experiment(random_routes(seed, stage=stage), [(car, driver)], 1, seed), 1)
    branched = any(car.branch for event in match.events if isinstance(event, Changed) for car in event.cars)
    crashes = sum(isinstance(event, Crashed) for event in match.events)
    return Run(seed, match.state.winner is not None, branched, crashes, match.state.round)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tracks", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--driver", default="pro")
    parser.add_argument("--stages", action="store_true", help="race stages, and not loops")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    with RacePool(options.jobs) as pool:
        seeds = range(options.first, options.first + options.tracks)
        runs = list(pool.map(run, seeds, repeat(options.driver), repeat(options.stages)))
    _, finished, branched, crashes, rounds = (sum(column) / len(runs) for column in zip(*runs, strict=True))
    targets = Targets()
    heading("Tracks", "Finished", "Took a branch", "Crashes a race", "Rounds a race", "Seeds not finished")
    failed = ", ".join(str(each.seed) for each in runs if not each.finished)
    share = targets.mark(f"{finished:.0%}", finished >= TARGET)
    row(len(runs), share, f"{branched:.0%}", f"{crashes:.2f}", f"{rounds:.1f}", failed or "none")
    return targets.status


if __name__ == "__main__":
    sys.exit(main())
