"""Plays Burning Rubber with `pro` drivers, to see what the rules, the cars and the circuits make of it.

    python benchmarks/playtest.py [--only balance|duels|corners|builds|kinds] [--preset P...] [--races N] [--seed N]

Prints Markdown tables. It exits with 1 if Grand Prix misses a target, as a small sample can by chance.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path
from statistics import mean

from race_figures import figures_of
from racing import CARS, CIRCUITS, CORNERING, RacePool, Targets, experiment, heading, row, share

from core.burning_rubber.builds.bodywork import car_of
from core.burning_rubber.builds.build import Build, Purchase, kind_of
from core.burning_rubber.events import Changed, Committed
from core.burning_rubber.house_rules import GRAND_PRIX, PRESETS
from core.car.catalogue import Role
from core.car.file import read_car
from core.files.yaml_reader import parse_yaml
from core.lab.pool import usable_cores
from core.lab.races import play_match
from core.plane import turn_between

SEATS = 4
FIELD = [(car, "pro") for car in CARS.values()]
UNARMED = "spoiler, brakes, supercharger, doors, windshield"
# A question, the parts that two cars share, and what each has besides.
BUILDS = [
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
YELLOW, GREEN, BODY, SPIKES = (Purchase(role) for role in (Role.YELLOW, Role.GREEN, Role.BODY, Role.CONTACT))
GUN = Purchase(Role.RANGED, range=5)
# The best that is known of each kind under Grand Prix. All go off road.
BEST_BUILDS = [
    (YELLOW, GREEN, GREEN, GREEN, GUN, BODY),
    (YELLOW, GREEN, GREEN, GUN, BODY, BODY),
    (YELLOW, YELLOW, YELLOW, GREEN, GUN, BODY),
    (YELLOW, GREEN, GREEN, GUN, SPIKES, BODY),
]
# A figure, what it counts and per what, how it is written, and its least and greatest for Grand Prix.
FIGURES = [
    ("Cars that finish", "finished", "cars", ".0%", 0.92, 1),
    ("Cars out of the race by half way", "out_early", "cars", ".1%", 0, 0),
    ("Second place is home within a round of the winner", "close", "races", ".0%", 0.7, 1),
    ("The leader after a third of the race wins", "early_leader", "races", ".0%", 0, 0.5),
    ("Pole wins", "pole", "races", ".0%", 0, 0.33),
    ("Moves that slow down", "slowing", "moves", ".0%", 0.2, 1),
    ("Skids a race that come from driving", "skids", "races", ".1f", 3, 99),
    ("Of those, caught", "caught", "skids", ".0%", 0.5, 1),
    ("Rounds after the winner is home", "rounds_after", "races", ".1f", 0, 4),
    ("Rounds in all", "rounds", "races", ".1f", 8, 25),
    ("Tows a race", "returned", "races", ".1f", 0, 99),
]


def built(parts, whites="2d6"):
    return read_car(parse_yaml(f"{{name: Test, whites: {whites}, parts: [{parts}]}}", Path("build.yaml")))


def judge(targets, preset, value, form, least, most):
    return targets.mark(format(value, form), preset != "grand-prix" or least <= value <= most)


def four_car_races(pool, options, preset):
    """For each circuit, its races. Line-ups are dealt from the shipped cars, and each races from every grid."""
    trials = (
        experiment(circuit, FIELD, options.races, 100 * options.seed + number, seats=SEATS, preset=preset)
        for number, circuit in enumerate(CIRCUITS.values())
    )
    return {trial.contest.setup.circuit.name: pool.each(figures_of, trial) for trial in trials}


def total(races):
    return sum((race.counts for race in races), Counter())


def balance(pool, options, targets):
    by_circuit = {preset: four_car_races(pool, options, preset) for preset in options.preset}
    every = {preset: [race for races in circuits.values() for race in races] for preset, circuits in by_circuit.items()}
    names = [f"`{preset}`" for preset in every]

    def figure(preset, races, counted, per, *form_and_range):
        counts = total(races)
        return judge(targets, preset, counts[counted] / max(1, counts[per]), *form_and_range)

    heading(f"{options.races * len(CIRCUITS)} races of each", *names)
    for title, *how in FIGURES:
        row(title, *(figure(preset, races, *how) for preset, races in every.items()))
    for title, *how in (("Pole wins", "pole", "races", ".0%", 0, 0.3999), FIGURES[-2]):
        heading(title, *names)
        for circuit in CIRCUITS.values():
            row(circuit.name, *(figure(preset, by_circuit[preset][circuit.name], *how) for preset in every))
    heading("Times its fair share of wins", *names)
    for entrant, car in enumerate(CARS.values()):
        won = {
            p: mean(race.winner == entrant for race in races if entrant in race.seating) for p, races in every.items()
        }
        row(car.name, *(judge(targets, preset, SEATS * each, ".2f", 0.5, 2) for preset, each in won.items()))


def duels(pool, options, targets):
    car = CARS["red-menace"]
    questions = [
        ("A gun against a Green", [(built(f"{UNARMED}, {part}"), "pro") for part in ("gun", "exhaust")], 0.4, 0.6),
        ("`pro` against `rookie`", [(car, "pro"), (car, "rookie")], 0.85, 1),
        ("`ace` against `pro`", [(car, "ace"), (car, "pro")], 0.65, 1),
    ]
    heading("The first's share of two-car races", *(f"`{preset}`" for preset in options.preset))
    for question, pair, least, most in questions:
        records = {p: pool.duel(pair, options.races, options.seed, preset=p).records[0] for p in options.preset}
        row(
            question,
            *(targets.mark(share(r), p != "grand-prix" or least <= r.score <= most) for p, r in records.items()),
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
    heading("The first's share of two-car races", *(f"`{preset}`" for preset in options.preset))
    pairs = [(question, built(f"{both}, {a}"), built(f"{both}, {b}")) for question, both, a, b in BUILDS]
    pairs.append(("A d8 White, or two d6", built(f"{UNARMED}, gun", "d8"), built(f"{UNARMED}, gun")))
    for question, *cars in pairs:
        pair = [(car, "pro") for car in cars]
        row(
            question,
            *(share(pool.duel(pair, options.races, options.seed, preset=p).records[0]) for p in options.preset),
        )


def against_shipped_cars(pool, options, build):
    """The build's record in four-car races under Grand Prix, over all the circuits."""
    field = [(car_of(build, GRAND_PRIX.prices), "pro"), *FIELD]
    trials = (
        experiment(circuit, field, options.races, 100 * options.seed + n, seats=SEATS, regulars=1, preset="grand-prix")
        for n, circuit in enumerate(CIRCUITS.values())
    )
    return pool.tally(*trials).records[0]


def kinds(pool, options, targets):
    best = [Build(kind_of(parts, GRAND_PRIX.prices), parts, off_road=True) for parts in BEST_BUILDS]
    records = [against_shipped_cars(pool, options, build) for build in best]
    highest = max(record.score for record in records)
    heading("Kind", "Build", "Races", "Wins against three shipped cars")
    for build, record in zip(best, records, strict=True):
        wins = targets.mark(share(record), highest - 0.1 <= record.score <= 0.45)
        row(build.kind, ", ".join(build.lines()), record.starts, wins)


def main():
    parts = {part.__name__: part for part in (balance, duels, corners, builds, kinds)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--preset", nargs="+", choices=PRESETS, default=["grand-prix", "family", "standard"])
    parser.add_argument("--races", type=int, default=36, help="on each circuit; for two-car races, in all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=usable_cores())
    options = parser.parse_args()
    targets = Targets()
    with RacePool(options.jobs) as pool:
        for name in [options.only] if options.only else parts:
            parts[name](pool, options, targets)
    return targets.status


if __name__ == "__main__":
    sys.exit(main())
