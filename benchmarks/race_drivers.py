"""How reliable, how strong and how quick the Burning Rubber drivers are.

    python benchmarks/race_drivers.py [--only alone|chicanes|strength|thinking] [--full] [--circuits FOLDER]

Prints Markdown tables, a row at a time. Exits with 1 if a figure misses its target, as a small sample can by chance.
"""

import argparse
import pickle
import sys
import time
from collections import defaultdict
from pathlib import Path
from random import Random

import numpy as np
from racing import CARS, CIRCUITS, CORNERING, RacePool, Targets, experiment, heading, open_all, row, share

from core.burning_rubber.entry import entry_problems
from core.car.design import CarDesign
from core.games import GAMES
from core.lab.pool import usable_cores
from core.lab.races import start_match
from core.plane import Vec
from core.track.circuit import Circuit, RoadPoint, outlined

CAR = CARS["red-menace"]
DUELS = [("rookie", "random", 0.95), ("pro", "rookie", 0.75), ("ace", "pro", 0.6)]
THINKING = {"pro": 0.05, "ace": 0.5}  # seconds, for 95 decisions in 100
_CORNERS = [(0, 0), (80, 0), (160, 0), (170, 40), (120, 50), (110, 90), (150, 120), (60, 125), (50, 60), (-10, 50)]
LONG = Circuit("A long lap", tuple(RoadPoint(x, y, 7) for x, y in _CORNERS), start=60)


def alone(options, targets):
    heading("`pro` alone finishes", "Races", "Target", *(f"`{cornering}`" for cornering in CORNERING))
    others = open_all(options.circuits.glob("*.yaml"), "circuit") if options.circuits else {}
    with RacePool(options.jobs) as pool:
        for circuits, races, least in (
            (CIRCUITS, 100 if options.full else 10, 0.98),
            (others, 20 if options.full else 2, 0.9),
        ):
            for stem, circuit in circuits.items():
                trials = (experiment(circuit, [(CAR, "pro")], races, options.seed, cornering=c) for c in CORNERING)
                shares = [pool.tally(trial).records[0].finished / races for trial in trials]
                row(stem, races, f"{least:.0%}", *(targets.mark(f"{each:.0%}", each >= least) for each in shares))


def chicane(number):
    """A car, and two walls with gaps on opposite sides of the road, which it only just fits through."""
    random = Random(number)
    chassis = random.choice([(10, 4), (10, 4), (14, 6), (20, 4), (16, 10), (24, 8), (30, 6)])
    car = CarDesign("Van", chassis=chassis, parts=CARS["old-faithful"].parts[:3])
    half = random.choice((4, 6))
    gap = car.size[1] + random.choice((0.3, 0.5, 1, 1.5))
    apart = car.size[0] * random.uniform(0.7, 1.6) + 1
    boxes = (30, -half, half - gap), (29 - apart, gap - half, half)
    walls = [(Vec(x, 30 + a), Vec(x + 1, 30 + a), Vec(x + 1, 30 + b), Vec(x, 30 + b)) for x, a, b in boxes]
    points = tuple(RoadPoint(x, y, 2 * half) for x, y in ((0, 0), (55, 0), (55, 30), (0, 30)))
    objects = tuple(outlined("building", wall) for wall in walls)
    return car, Circuit("Chicane", points, smooth=False, start=25, objects=objects)


def chicanes(options, targets):
    heading("`pro` alone in a tight chicane, by the car's size in dots", "Races", "Finishes")
    trials = defaultdict(list)
    for number in range(200 if options.full else 30):
        car, circuit = chicane(1000 * options.seed + number)
        if not entry_problems((trial := experiment(circuit, [(car, "pro")], 1, number)).contest.setup):
            trials[car.chassis].append(trial)
    with RacePool(options.jobs) as pool:
        for (length, width), each in sorted(trials.items()):
            row(f"{length}×{width}", len(each), f"{pool.tally(*each).records[0].finished / len(each):.0%}")


def strength(options, targets):
    heading("Driver", "Against", "Car", "Races", "Target", "Wins")
    with RacePool(options.jobs) as pool:
        for driver, opponent, least in DUELS:
            for car in (CAR, CARS["old-faithful"])[: 1 + options.full]:
                tally = pool.duel([(car, driver), (car, opponent)], 200 if options.full else 36, options.seed)
                wins = targets.mark(share(tally.records[0]), tally.records[0].wins / tally.races >= least)
                row(f"`{driver}`", f"`{opponent}`", car.name, tally.races, f"{least:.0%}", wins)


def thinking_times(trial, number):
    """The kind of each decision in a race, and its seconds of processor time, sent as the window sends it."""
    match = start_match(trial, number)
    times = []
    while request := GAMES[trial.game].request(match):
        sent = pickle.dumps(request.answer)
        began = time.process_time()
        answer = pickle.loads(sent)()
        times.append((type(request.question.step).__name__, time.process_time() - began))
        match.answer(request.question.seat, answer)
    return times


def thinking(options, targets):
    heading("Driver", "Decisions", "Median", "95th percentile", "The same, of plots alone", "Slowest")
    cars = [CARS[stem] for stem in ("red-menace", "blue-streak", "longshot", "mudlark")]
    for driver, most in THINKING.items():
        circuits = [*CIRCUITS.values(), LONG] if options.full or driver == "pro" else [CIRCUITS["downtown"], LONG]
        times = []
        for number, circuit in enumerate(circuits):
            trial = experiment(
                circuit, [(car, driver) for car in cars], 1, options.seed, cornering=CORNERING[number % 2]
            )
            with RacePool(1) as pool:  # a new process has learned nothing yet, as at a player's first turn
                times += pool.each(thinking_times, trial)[0]
        median, usual, slowest = np.percentile([seconds for _, seconds in times], (50, 95, 100))
        plots = np.percentile([seconds for kind, seconds in times if kind == "PlotMove"], 95)
        figures = ((usual, most), (plots, most), (slowest, 1.0))
        cells = (targets.mark(f"{1000 * each:.0f} ms of {1000 * limit:.0f}", each <= limit) for each, limit in figures)
        row(f"`{driver}`", len(times), f"{1000 * median:.1f} ms", *cells)


def main():
    parts = {part.__name__: part for part in (alone, chicanes, strength, thinking)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--full", action="store_true", help="the samples that the manual reports")
    parser.add_argument("--circuits", type=Path, help="a folder of more circuits to drive alone, such as imports")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    options = parser.parse_args()
    targets = Targets()
    for name in [options.only] if options.only else parts:
        parts[name](options, targets)
    return targets.status


if __name__ == "__main__":
    sys.exit(main())
