"""A circuit made from a seed: the same seed gives the same circuit, and it is always fit to race."""

import random
from dataclasses import replace

import numpy as np
import shapely

from core.plane import Vec
from core.track.checks.drafts import is_draft
from core.track.checks.fitness import findings
from core.track.checks.overlaps import overlaps
from core.track.circuit import Circuit, Pit
from core.track.editing.fitting import blurred, fitted, with_best_start
from core.track.generators.scenery import with_scenery, with_theme
from core.track.geometry.road import road_of
from core.track.geometry.samples import Floats, distances_round, evenly

_CELL = 17.0
_BIG_CAR = (3.5, 2.0)
_FIRST = ("Teapot", "Biscuit", "Attic", "Marble", "Slipper", "Crayon", "Pillow", "Button", "Hallway", "Lamplight")
_LAST = ("Ring", "Raceway", "Park", "Speedway", "Loop", "Circuit", "Run", "Valley")

Cell = tuple[int, int]


def random_circuit(seed: int) -> Circuit:
    chance = random.Random(f"circuit {seed}")
    name = random_name(chance)
    while True:  # most tries succeed
        circuit = bare_loop(name, chance)
        pits = [replace(circuit, pit=pit) for pit in chance.sample((Pit("left"), Pit("right")), 2)]
        circuit = with_scenery(next((tried for tried in pits if not findings(tried)), circuit), chance)
        if not findings(circuit) and not findings(circuit, size=_BIG_CAR):
            return with_theme(circuit, chance)


def random_name(chance: random.Random) -> str:
    return f"{chance.choice(_FIRST)} {chance.choice(_LAST)}"


def bare_loop(name: str, chance: random.Random, crosses: float = 0.25) -> Circuit:
    """A road with its start line and nothing else. `crosses` is the chance that it crosses itself."""
    while True:
        circuit = Circuit(name, fitted(_road(chance, crosses), 0.5))
        if not is_draft(circuit) and all(overlap.kind == "crossing" for overlap in overlaps(road_of(circuit))):
            return with_best_start(circuit, _BIG_CAR)


def _road(chance: random.Random, crosses: float) -> Floats:
    """The edge of a clump of squares, pushed about and rounded off, has straights, esses and hairpins."""
    corners = _edge(_clump(chance)) * _CELL
    if chance.random() < crosses:
        corners = _twisted(corners, chance)
    corners += np.array([[chance.uniform(-3.5, 3.5) for _ in "xy"] for _ in corners])
    corners[:, 0] = corners[:, 0] * chance.uniform(1.0, 1.2) + corners[:, 1] * chance.uniform(-0.35, 0.35)
    count = round(distances_round(corners)[-1])
    loop = evenly(corners, count)
    tight = blurred(loop, 3.5)
    sweeping = blurred(loop, 8.0)
    mix = blurred(np.repeat([float(chance.random() < 0.5) for _ in range(count // 30 + 1)], 30)[:count], 8.0)
    loop = evenly(tight + (sweeping - tight) * mix[:, None], count)[:: chance.choice((1, -1))]
    widths = np.full(count, chance.choice((7.0, 8.0, 8.0)))
    if chance.random() < 0.5:
        widths -= 3 * np.exp(-(((np.arange(count) - chance.uniform(20, count - 20)) / 7) ** 2))
    return np.column_stack([loop - (loop.min(axis=0) + loop.max(axis=0)) / 2, widths])


def _clump(chance: random.Random) -> set[Cell]:
    """It grows from a row of three, which gives the main straight, and prefers arms to bulk."""
    cells = {(1, 0), (2, 0), (3, 0)}
    for _ in range(chance.randint(3, 6)):
        free = [(x, y) for x in range(5) for y in range(1, 3) if (x, y) not in cells] + [(0, 0), (4, 0)]
        beside = [sum((x + dx, y + dy) in cells for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1))) for x, y in free]
        cells.add(chance.choices(free, [(0, 4, 1, 0, 0)[count] for count in beside])[0])
    return cells


def _edge(cells: set[Cell]) -> Floats:
    shape = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in sorted(cells)])
    return shapely.get_coordinates(shapely.normalize(shapely.get_exterior_ring(shape.simplify(0.01))))[:-1]


def _twisted(corners: Floats, chance: random.Random) -> Floats:
    """One corner is overshot and looped round the other way, which makes a level crossing."""
    index = int(np.argmax(corners @ (chance.choice((1, -1)), 1.0)))
    before, at, after = (Vec(*corners[(index + step) % len(corners)]) for step in (-1, 0, 1))
    onward = (at - before).resized(1.3 * _CELL)
    back = (at - after).resized(1.3 * _CELL)
    return np.vstack([corners[:index], [at + onward, at + onward + back, at + back], corners[index + 1 :]])
