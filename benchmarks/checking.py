"""How long it takes to check a long circuit with 2,000 solid objects, in processor time.

Run from the project's folder: python benchmarks/checking.py [--against FOLDER]

The lap is about 6,300 units long and 9 wide. As in the editor and in `floorit check`, the time is for building the
road, finding its faults, and measuring its narrowest place. Each figure is the best of some runs, each in a new
process. With --against, another checkout takes turns with this one, and must give the same findings.
"""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from core.track.circuit import Circuit

ROOT = Path(__file__).resolve().parent.parent
OBJECTS = 2000
POINTS = 200
RADIUS = 1000
WIDTH = 9
# By layout, the least and the greatest distance of an object from the middle of the road, and the target in seconds.
LAYOUTS = {"along the edges": (3.0, 4.5, 0.8), "all over the road": (0.0, 4.5, 1.7)}
TARGET_RATIO = 5


class Run(NamedTuple):
    seconds: float
    findings: list[str]
    narrowest: float


def strewn(nearest: float, furthest: float) -> "Circuit":
    """The circuit, with its tire stacks this far from the middle of the road."""
    from core.plane import Vec, toward
    from core.track.circuit import Circuit, RoadPoint
    from core.track.editing.objects import standing

    random = Random(1)
    points = tuple(RoadPoint(*toward(360 * step / POINTS) * RADIUS, WIDTH) for step in range(POINTS))

    def place(step: int) -> Vec:
        offset = random.choice((-1, 1)) * random.uniform(nearest, furthest)
        return toward(360 * step / OBJECTS) * (RADIUS + offset)

    return Circuit("Strewn", points, objects=tuple(standing("tire-stack", place(step)) for step in range(OBJECTS)))


def check(checkout: Path, nearest: float, furthest: float) -> Run:
    """Imports the checkout's `core`, so it needs a process of its own."""
    sys.path.insert(0, str(checkout))
    one_module = (checkout / "core/track/checks.py").exists()  # as in the first release
    fitness = import_module("core.track.checks" if one_module else "core.track.checks.fitness")
    passage = import_module("core.track.checks" if one_module else "core.track.checks.passage")
    circuit = strewn(nearest, furthest)
    began = time.process_time()
    found = fitness.findings(circuit)
    gap = passage.narrowest(fitness.road_of(circuit))
    return Run(time.process_time() - began, [finding.message for finding in found], round(gap.width, 6))


def main() -> int:
    parser = argparse.ArgumentParser(description="Times the checks of a circuit with 2,000 objects.")
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="another checkout, to compare with")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    if arguments.against and not (arguments.against / "core/track").is_dir():
        parser.error(f"{arguments.against} is not a checkout of this project")
    checkouts = [ROOT, arguments.against.resolve()] if arguments.against else [ROOT]
    missed = False
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for layout, (nearest, furthest, target) in LAYOUTS.items():
            runs = [pool.submit(check, each, nearest, furthest).result() for each in checkouts * arguments.runs]
            own, *others = (min(runs[index :: len(checkouts)]) for index in range(len(checkouts)))
            print(
                f"Tire stacks {layout}: {own.seconds:.2f} s, {len(own.findings)} findings; the target is {target:g} s"
            )
            missed |= own.seconds > target
            for other in others:
                ratio = other.seconds / own.seconds
                same = (own.findings, own.narrowest) == (other.findings, other.narrowest)
                print(
                    f"  {ratio:.1f} times as fast as the other's {other.seconds:.2f} s, "
                    f"with {'the same' if same else 'DIFFERENT'} findings; the target is {TARGET_RATIO} times"
                )
                missed |= ratio < TARGET_RATIO or not same
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
