"""How strong the Drag Race drivers are, and how long they think.

    python benchmarks/drag_race_drivers.py [--games 1000] [--seed 1] [--only strength|speed]

Prints two Markdown tables, a row at a time. Exits with 1 if a figure misses its target.
"""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from multiprocessing import get_context

from core.documents import shelf
from core.drag_race.contest import DragContest
from core.drag_race.drivers.levels import COMPUTER_DRIVERS, DragDriver, best_plan
from core.drag_race.drivers.mixed_strategy import ace_mix
from core.drag_race.drivers.payoffs import Situation, payoff_matrix
from core.drag_race.entry import CHESSBOARD
from core.drag_race.house_rules import HouseRules
from core.drag_race.state import Entrant, Setup
from core.engine.dice import SeededDice
from core.games import GAMES
from core.lab.pool import results_in_process
from core.lab.races import Experiment
from core.lab.tally import Tally
from core.track.strip import Strip

# Driver, opponent and the least score. An even score need only be reached within the sampling error.
TARGETS = [
    ("pro", "random", 0.65),
    ("pro", "rookie", 0.75),
    ("ace", "random", 0.6),
    ("ace", "exploiter", 0.5),
    ("ace", "pro", 0.5),
    ("ace", "rookie", 0.5),
]
EXTREMES = [Strip(f"{length} by {lanes}", length, lanes) for length, lanes in product((4, 26), (2, 12))]
MAX_SECONDS = 1.0


class Exploiter(DragDriver):
    about = "Knows the ace's exact mix in every position, and plays the plan that does best against it."

    def plan(self, race, seat, events, random):
        situation = Situation.of(race)
        return best_plan(situation, seat, payoff_matrix(situation, seat) @ ace_mix(situation, 1 - seat), random)


def contest(strip, rules, *drivers):
    return DragContest(Setup(strip, tuple(Entrant(name, name) for name in drivers), rules))


def strength(games, seed):
    COMPUTER_DRIVERS["exploiter"] = Exploiter()
    print("| Driver | Against | Target | Standard | Damage |\n|---|---|---|---|---|")
    met = True
    for driver, opponent, target in TARGETS:
        cells = []
        for damage in (False, True):
            pairing = contest(CHESSBOARD, HouseRules(damage=damage), driver, opponent)
            tally = Tally(pairing.entrants)
            for result in results_in_process(Experiment("drag-race", pairing, games, seed)):
                tally.add(result)
            score = tally.score(0)
            margin = tally.margin(0)
            reached = score + margin * (target == 0.5) >= target
            met &= reached
            cells.append(f"{score:.1%} ± {margin * 100:.1f}" + " (missed)" * (not reached))
        print(f"| `{driver}` | `{opponent}` | {target:.0%} | {' | '.join(cells)} |", flush=True)
    return met


def thinking_times(strip, seed):
    """Processor seconds of each decision in a game of ace against pro under every variant."""
    game = GAMES["drag-race"]
    seconds = []
    for start, damage in product(("standard", "british"), (False, True)):
        match = contest(strip, HouseRules(start, damage), "ace", "pro").start((0, 1), SeededDice(seed))
        while request := game.request(match):
            began = time.process_time()
            answer = request.answer()
            seconds.append(time.process_time() - began)
            match.answer(request.question.seat, answer)
    return seconds


def speed(seed):
    print("| Strip | Decisions | Mean | Slowest |\n|---|---|---|---|")
    met = True
    for strip in [*(document.content for document in shelf("tracks") if document.kind == "strip"), *EXTREMES]:
        # A new process has worked nothing out yet, as at a player's first turn.
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            seconds = pool.submit(thinking_times, strip, seed).result()
        met &= max(seconds) <= MAX_SECONDS
        mean = sum(seconds) / len(seconds) * 1000
        slowest = max(seconds) * 1000
        print(f"| {strip.name} | {len(seconds)} | {mean:.0f} ms | {slowest:.0f} ms |", flush=True)
    return met


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", choices=("strength", "speed"))
    options = parser.parse_args()
    quick = options.only == "strength" or speed(options.seed)
    print()
    strong = options.only == "speed" or strength(options.games, options.seed)
    return 0 if quick and strong else 1


if __name__ == "__main__":
    sys.exit(main())
