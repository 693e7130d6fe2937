"""Plays Burning Rubber with `pro` drivers, to see what the rules, the cars and the circuits make of it.

    python benchmarks/playtest.py [--only balance|skids|corners|builds] [--races 36] [--seed 1] [--jobs N]

Prints Markdown tables, a row at a time. Exits with 1 if a figure misses its target, as a small sample can by chance.
"""

import argparse
import sys
from pathlib import Path
from statistics import mean

from racing import CARS, CIRCUITS, CORNERING, RacePool, Targets, experiment, heading, row, share

from core.burning_rubber.events import Changed, Committed
from core.car.file import read_car
from core.files.yaml_reader import parse_yaml
from core.lab.pool import usable_cores
from core.lab.races import play_match, play_race
from core.lab.tally import Tally
from core.plane import turn_between

SEATS = 4
FIELD = [(car, "pro") for car in CARS.values()]
UNARMED = "spoiler, brakes, supercharger, doors, windshield"
# A question, the parts that two cars share, and what each has besides.
BUILDS = [
    ("A gun, or a Green", UNARMED, "gun", "exhaust"),
    ("A gun, or body", UNARMED, "gun", "side-plates"),
    ("A Green, or body", UNARMED, "exhaust", "side-plates"),
    ("A d8 Yellow, or two d6", "supercharger, gun, doors, windshield", "{part: spoiler, die: d8}", "spoiler, brakes"),
    ("A d8 Green, or two d6", "spoiler, brakes, gun, doors", "{part: exhaust, die: d8}", "exhaust, exhaust"),
    (
        "A d8 gun, or two d6",
        "spoiler, brakes, supercharger, doors",
        "{part: gun, die: d8}",
        "gun, {part: gun, range: -6}",
    ),
]


def built(parts, whites="2d6"):
    return read_car(parse_yaml(f"{{name: Test, whites: {whites}, parts: [{parts}]}}", Path("build.yaml")))


def four_car_races(pool, field, options, **rules):
    """For each circuit, its results. Line-ups are dealt from the field, and each races from every grid."""
    for number, circuit in enumerate(CIRCUITS.values()):
        trial = experiment(circuit, field, options.races, 100 * options.seed + number, seats=SEATS, **rules)
        yield circuit.name, pool.each(play_race, trial)


def tally_of(results, field=FIELD):
    tally = Tally(field)
    for result in results:
        tally.add(result)
    return tally


def seen(tally, incident):
    return tally.incidents[incident].with_any / tally.races


def finishing(tally):
    return f"{tally.fates['finished'] / tally.fates.total():.0%}"


def balance(pool, options, targets):
    heading("Circuit", "Rounds", "See a skid", "See the lead change", "Cars that finish", "Pole wins")
    every = []

    def report(name, tally):
        rounds = targets.mark(f"{tally.lengths.mean:.1f}", 8 <= tally.lengths.mean <= 25)
        shares = (seen(tally, key) for key in ("skids", "lead_changes"))
        drama = (targets.mark(f"{each:.0%}", each > 0.5 or name != "All") for each in shares)
        row(name, rounds, *drama, finishing(tally), f"{tally.grid[0].score:.0%}")

    for name, results in four_car_races(pool, FIELD, options):
        report(name, tally_of(results))
        every += results
    report("All", whole := tally_of(every))
    heading("Car", "Top speed", "Wins", "Times its fair share", "Finishes")
    for car, record in sorted(zip(CARS.values(), whole.records, strict=True), key=lambda pair: -pair[1].score):
        times = targets.mark(f"{record.score * SEATS:.2f}", 0.5 <= record.score * SEATS <= 2)
        row(car.name, car.top_speed(), share(record), times, f"{record.mean(record.finished):.0%}")


def skids(pool, options, _):
    heading("Cars", "Cornering", "See a skid", "Skids a race", "Spins", "Wipe-outs", "Crashes", "Finish", "Rounds")
    for name, field in (("Shipped", FIELD), ("Unarmed", [(built(f"{UNARMED}, side-plates"), "pro")] * SEATS)):
        for cornering in CORNERING:
            races = four_car_races(pool, field, options, cornering=cornering)
            tally = tally_of((result for _, results in races for result in results), field)
            counts = (f"{tally.incidents[key].mean:.1f}" for key in ("skids", "spins", "wipe_outs", "crashes"))
            row(
                name,
                f"`{cornering}`",
                f"{seen(tally, 'skids'):.0%}",
                *counts,
                finishing(tally),
                f"{tally.lengths.mean:.1f}",
            )


def flying_moves(trial, number):
    """For each move of a flying lap: how far the road turns over the next ten units, the speed, and the braking."""
    match = play_match(trial, number)[0]
    progress = 0.0
    moves = []
    line = match.state.road.line
    for event in match.events:
        if isinstance(event, Changed) and event.cars:
            progress = event.cars[0].progress
        elif isinstance(event, Committed) and line.length / 2 < progress < 1.5 * line.length:
            turn = abs(turn_between(line.pose(progress).heading, line.pose(progress + 10).heading))
            moves.append((turn, event.speed, event.speed < event.was))
    return moves


def corners(pool, options, _):
    heading("Cornering", "Speed on straights", "In bends", "In tight bends", "Moves that slow down")
    for cornering in CORNERING:
        alone = [(CARS["red-menace"], "pro")]
        trials = (
            experiment(c, alone, max(1, options.races // 4), options.seed, laps=2, cornering=cornering)
            for c in CIRCUITS.values()
        )
        moves = [move for trial in trials for race in pool.each(flying_moves, trial) for move in race]
        spans = ((0, 15), (15, 60), (60, 181))
        speeds = (f"{mean(speed for turn, speed, _ in moves if low <= turn < high):.1f}" for low, high in spans)
        row(f"`{cornering}`", *speeds, f"{mean(slows for *_, slows in moves):.0%}")


def builds(pool, options, _):
    heading("The first's share of two-car races", *(f"`{cornering}`" for cornering in CORNERING))
    pairs = [(question, built(f"{both}, {a}"), built(f"{both}, {b}")) for question, both, a, b in BUILDS]
    pairs.append(("A d8 White, or two d6", built(f"{UNARMED}, gun", "d8"), built(f"{UNARMED}, gun")))
    questions = [(question, cars, {}) for question, *cars in pairs]
    questions.insert(1, ("A gun, or a Green, under `gunnery=sporting`", questions[0][1], {"gunnery": "sporting"}))
    for question, cars, rules in questions:
        duels = (
            pool.duel([(car, "pro") for car in cars], options.races, options.seed, cornering=c, **rules)
            for c in CORNERING
        )
        row(question, *(share(tally.records[0]) for tally in duels))


def main():
    parts = {part.__name__: part for part in (balance, skids, corners, builds)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--races", type=int, help="on each circuit; for builds, in all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    options = parser.parse_args()
    targets = Targets()
    with RacePool(options.jobs) as pool:
        for name in [options.only] if options.only else parts:
            races = options.races or (4 if name == "skids" else 36)
            parts[name](pool, argparse.Namespace(races=races, seed=options.seed), targets)
    return targets.status


if __name__ == "__main__":
    sys.exit(main())
