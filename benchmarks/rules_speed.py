"""How fast the rules of Burning Rubber play, and how long advice and aiming take.

Run from the project's folder: python benchmarks/rules_speed.py

Careful players race eight cars on every circuit. Their answers are then played again with the same dice, so that
only the rules are timed. An ordinary turn is one whose only decisions are the plot and the commit.
"""

import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from core.burning_rubber.analysis.advice import propose
from core.burning_rubber.analysis.aiming import RulerFinder
from core.burning_rubber.driving import CommitDice, PlotMove
from core.burning_rubber.game import start_race
from core.burning_rubber.state import Entrant, Race, Setup, State
from core.engine.dice import SeededDice
from core.plane import Vec
from tests.random_play import RandomPlayer, random_setup, shipped

TURNS_A_SECOND = 1000
ROUNDS = 25


def seconds(work: Callable[..., object], *arguments: object) -> float:
    began = time.process_time()
    work(*arguments)
    return time.process_time() - began


def record(setup: Setup, seed: int) -> list[tuple[int, object]]:
    match = start_race(setup, SeededDice(seed))
    player = RandomPlayer(seed, wildness=0.02)
    answers = []
    while (question := match.question) and match.state.round <= ROUNDS:
        answers.append((question.seat, player.answer(question)))
        match.answer(*answers[-1])
    return answers


def replay(setup: Setup, seed: int, answers: list[tuple[int, object]]) -> list[list[tuple[type, Race, float]]]:
    """Each turn's decisions: the kind, the race that it was made in, and the seconds up to the next one."""
    match = start_race(setup, SeededDice(seed))
    turns = [[]]
    for seat, answer in answers:
        step = match.steps[0]
        race = match.state
        if isinstance(step, PlotMove):
            turns.append([])
        turns[-1].append((type(step), race, seconds(match.answer, seat, answer)))
    return turns


def aiming_times(race: Race) -> list[float]:
    car = race.cars[race.this_turn.seat]
    aimer = RulerFinder(race, race.this_turn.seat)
    points = [Vec(ahead, left) for ahead in (3, 7, 12) for left in (-5, -1, 2, 6)]
    return [seconds(aimer.aim, car.pose.place(point)) for point in points]


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times) * 1e3:.1f} ms, 95% {statistics.quantiles(times, n=20)[-1] * 1e3:.1f} ms"


def main() -> int:
    turns = []
    entrants = tuple(Entrant(design.name, design) for design in shipped("cars")[:8])
    for seed in range(12):
        setup = random_setup(seed)
        setup = replace(setup, entrants=entrants, rules=type(setup.rules)())
        turns += replay(setup, seed, record(setup, seed))
    ordinary = [turn for turn in turns if [kind for kind, _, _ in turn] == [PlotMove, CommitDice]]
    rates = [len(some) / sum(taken for turn in some for _, _, taken in turn) for some in (ordinary, turns)]
    print(f"Ordinary turns: {rates[0]:,.0f} a second over {len(ordinary):,} turns; the target is {TURNS_A_SECOND:,}")
    print(f"All turns, with crashes, shots and debris: {rates[1]:,.0f} a second over {len(turns):,} turns")
    print(f"Proposing a commit: {spread([seconds(propose, turn[1][1]) for turn in ordinary[::3]])}")
    plots = [race for (_, race, _), _ in ordinary[::8] if race.cars[race.this_turn.seat].state == State.DRIVING]
    print(f"Aiming the ruler: {spread([taken for race in plots for taken in aiming_times(race)])}")
    return 0 if rates[0] >= TURNS_A_SECOND else 1


if __name__ == "__main__":
    sys.exit(main())
