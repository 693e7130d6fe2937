"""Seeded random races of Burning Rubber, checked at every decision.

Run from the project's folder: python benchmarks/random_races.py [--races 500] [--first 0] [--jobs 1]
"""

import argparse
import sys
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tests.core.burning_rubber.invariants import play_checked
from tests.random_play import random_setup


def race(seed: int, file_every: int) -> Counter[str]:
    setup = random_setup(seed)
    try:
        seen: Counter[str] = play_checked(setup, seed, file_every)
    except Exception:
        print(f"Seed {seed} on {setup.circuit.name}:\n{traceback.format_exc(-4)}", file=sys.stderr, flush=True)
        return Counter(["races failed"])
    seen["races with a winner"] += seen["event finished"] > 0
    seen["cars"] += len(setup.entrants)
    return seen + Counter([f"circuit {setup.circuit.name}", f"races of {len(setup.entrants)} cars"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=500)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--file-every", type=int, default=20, help="decisions between whole saved files")
    options = parser.parse_args()
    began = time.perf_counter()
    with ProcessPoolExecutor(options.jobs) as pool:
        seeds = range(options.first, options.first + options.races)
        seen = sum(pool.map(race, seeds, repeat(options.file_every)), Counter[str]())
    for kind, count in sorted(seen.items()):
        print(f"{count:9,} {kind}")
    print(f"{options.races} races, {seen['races failed']} failed, in {time.perf_counter() - began:.0f} s")
    return 1 if seen["races failed"] else 0


if __name__ == "__main__":
    sys.exit(main())
