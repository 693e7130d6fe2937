"""How fast the lab is, how well it uses a second core, and whether its memory grows.

Run from the project's folder, on a quiet machine with at least two cores: python benchmarks/lab.py

With `--against FOLDER` it only compares this checkout with another, such as the first release's.

Each run is a whole `floorit simulate`, start-up included: four shipped cars with pro drivers, two laps of Kitchen
Floor or of `--track`. Memory is the peak resident size of its largest process. It needs Linux or macOS.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent
RACE = "--game burning-rubber --laps 2 --drivers pro --seed 1 --json"
CARS = "--cars red-menace blue-streak hornet old-faithful"


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    results: dict[str, Any]


def run(races: int, jobs: int, race: list[str], checkout: Path = ROOT) -> Run:
    command = [sys.executable, "-m", "app", "simulate", *f"{RACE} {CARS} --races {races} --jobs {jobs}".split()]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    began = time.perf_counter()
    with subprocess.Popen([*command, *race], cwd=checkout, env=environment, stdout=subprocess.PIPE) as process:
        results = json.load(process.stdout)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"simulate failed: {results}")
    seconds = time.perf_counter() - began
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    cpu = usage.ru_utime + usage.ru_stime
    print(f"{races:5} races, --jobs {jobs}: {seconds:6.1f} s, {cpu:6.1f} s of CPU, {megabytes:4.0f} MB", flush=True)
    return Run(seconds, cpu, megabytes, {key: value for key, value in results.items() if "seconds" not in key})


def compare(races: int, race: list[str], other: Path) -> dict[str, bool]:
    """The runs go theirs, ours, ours, theirs, so that a machine that is slowing down favours neither."""
    checkouts = (other, ROOT, ROOT, other)
    first, second, third, fourth = (run(races, 2, race, checkout) for checkout in checkouts)
    gain = (first.seconds + fourth.seconds) / (second.seconds + third.seconds)
    cpu_gain = (first.cpu_seconds + fourth.cpu_seconds) / (second.cpu_seconds + third.cpu_seconds)
    return {
        f"Against {other}: {gain:.2f} times as fast, and {cpu_gain:.2f} by CPU time (target: at least 2)": gain >= 2
    }


def measure(races: int, race: list[str]) -> dict[str, bool]:
    two = run(races, 2, race)
    one = run(races, 1, race)
    few = run(max(1, races // 10), 1, race)
    hundred = two.seconds * 100 / races
    gain = one.seconds / two.seconds
    growth = one.megabytes / few.megabytes
    return {
        f"100 races on two jobs: {hundred:.1f} s (target: at most 60)": hundred <= 60,
        f"Two jobs against one: {gain:.2f} times as fast (target: at least 1.7)": gain >= 1.7,
        f"Ten times the races: {growth:.2f} times the memory (target: at most 1.2)": growth <= 1.2,
        "One job and two give the same results": one.results == two.results,
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=100)
    parser.add_argument("--track", default="kitchen-floor")
    parser.add_argument("--rule", action="append", default=[], help="as for simulate, such as preset=grand-prix")
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="another checkout of the project")
    options = parser.parse_args()
    if options.against and not (options.against / "app" / "__main__.py").is_file():
        parser.error(f"{options.against} is no checkout of the project")
    race = ["--track", options.track, *(f"--rule={rule}" for rule in options.rule)]
    checks = (
        compare(options.races, race, options.against.resolve()) if options.against else measure(options.races, race)
    )
    for words, met in checks.items():
        print(f"{'ok  ' if met else 'MISS'} {words}")
    return 0 if all(checks.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
