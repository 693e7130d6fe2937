"""Alone, does a computer driver finish random circuits that have branches and bridges, and which way does it go?

Run from the project's folder: python benchmarks/routes.py [--tracks 100] [--first 0] [--driver pro] [--jobs 1]

It then asks the same of each shipped track that has a branch, a bridge or a finish of its own, under Grand Prix.
"""

import argparse
import sys
from itertools import repeat
from typing import NamedTuple

from racing import CARS, CIRCUITS, RacePool, Targets, experiment, heading, row

from core.burning_rubber.events import Changed, Crashed
from core.lab.races import play_match
from core.track.generators.random_routes import random_routes

TARGET = 0.9
SHIPPED_TARGET = 0.98
A_REAL_CHOICE = (0.15, 0.85)  # the share of races in which a branch is taken


class Run(NamedTuple):
    seed: int
    finished: bool
    branched: bool
    crashes: int
    rounds: int


def run_random(seed, driver, stage):
    return run(seed, driver, random_routes(seed, stage=stage))


def run(seed, driver, circuit, preset="standard"):
    """The shipped cars take it in turns."""
    car = list(CARS.values())[seed % len(CARS)]
    match, _ = play_match(experiment(circuit, [(car, driver)], 1, seed, preset=preset), 1)
    branched = any(car.branch for event in match.events if isinstance(event, Changed) for car in event.cars)
    crashes = sum(isinstance(event, Crashed) for event in match.events)
    return Run(seed, match.state.winner is not None, branched, crashes, match.state.round)


def report(targets, title, runs, least_finished, branch_shares=(0, 1)):
    _, finished, branched, crashes, rounds = (sum(column) / len(runs) for column in zip(*runs, strict=True))
    row(
        title,
        targets.mark(f"{finished:.0%}", finished >= least_finished),
        targets.mark(f"{branched:.0%}", branch_shares[0] <= branched <= branch_shares[1]),
        f"{crashes:.2f}",
        f"{rounds:.1f}",
        ", ".join(str(each.seed) for each in runs if not each.finished) or "none",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tracks", type=int, default=100, help="how many random ones")
    parser.add_argument("--races", type=int, default=54, help="on each shipped track")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--driver", default="pro")
    parser.add_argument("--stages", action="store_true", help="race stages, and not loops")
    parser.add_argument("--jobs", type=int, default=1)
    options = parser.parse_args()
    targets = Targets()
    heading("Tracks", "Finished", "Took a branch", "Crashes a race", "Rounds a race", "Seeds not finished")
    with RacePool(options.jobs) as pool:
        seeds = range(options.first, options.first + options.tracks)
        if runs := list(pool.map(run_random, seeds, repeat(options.driver), repeat(options.stages))):
            report(targets, f"{len(runs)} random", runs, TARGET)
        seeds = range(options.first, options.first + options.races)
        for circuit in (each for each in CIRCUITS.values() if each.branches or each.bridges or each.stage):
            if runs := list(pool.map(run, seeds, repeat(options.driver), repeat(circuit), repeat("grand-prix"))):
                report(targets, circuit.name, runs, SHIPPED_TARGET, A_REAL_CHOICE if circuit.branches else (0, 0))
    return targets.status


if __name__ == "__main__":
    sys.exit(main())
