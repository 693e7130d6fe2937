"""How long it takes to check a long circuit with 2,000 solid objects, in processor time.

Run from the project's folder: python benchmarks/checking.py

The lap is about 6,300 units long and 9 wide. As in the editor and in `floorit check`, the time is for building the
road, finding its faults, and measuring its narrowest place.
"""

import sys
import time
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from core.plane import Vec, toward
from core.track.checks.fitness import findings
from core.track.checks.passage import narrowest
from core.track.circuit import Circuit, RoadPoint
from core.track.editing.objects import standing
from core.track.geometry.road import road_of

OBJECTS = 2000
POINTS = 200
RADIUS = 1000
WIDTH = 9
# By layout, the least and the greatest distance of an object from the middle of the road, and the target in seconds.
LAYOUTS = {"along the edges": (3.0, 4.5, 0.8), "all over the road": (0.0, 4.5, 1.7)}


def strewn(nearest: float, furthest: float) -> Circuit:
    random = Random(1)
    points = tuple(RoadPoint(*toward(360 * step / POINTS) * RADIUS, WIDTH) for step in range(POINTS))

    def place(step: int) -> Vec:
        offset = random.choice((-1, 1)) * random.uniform(nearest, furthest)
        return toward(360 * step / OBJECTS) * (RADIUS + offset)

    return Circuit("Strewn", points, objects=tuple(standing("tire-stack", place(step)) for step in range(OBJECTS)))


def main() -> int:
    missed = False
    for layout, (nearest, furthest, target) in LAYOUTS.items():
        circuit = strewn(nearest, furthest)
        began = time.process_time()
        found = findings(circuit)
        narrowest(road_of(circuit))
        seconds = time.process_time() - began
        missed |= seconds > target
        print(f"Tire stacks {layout}: {seconds:.2f} s, {len(found)} findings; the target is {target:g} s")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
