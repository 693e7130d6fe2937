"""Turns a real centre line into a circuit that is fit to race, and says what had to give."""

import math
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Literal, NamedTuple

import numpy as np

from core.files.errors import FileError
from core.plane import Vec
from core.track.checks.drafts import is_draft
from core.track.checks.finding import where
from core.track.checks.fitness import findings
from core.track.checks.overlaps import overlaps
from core.track.circuit import Circuit, RoadPoint
from core.track.editing.easing import Eased, eased
from core.track.editing.fitting import blurred, fitted, with_best_start
from core.track.file import MAX_LAP, MAX_POINTS, WIDTHS
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.road import road_of
from core.track.geometry.samples import Floats, crossings, distances_round, evenly, lengths
from core.track.importers.crossings import keeping_right, untangled
from core.track.importers.lines import size_of
from core.track.importers.shortening import with_short_straights
from core.track.importers.source import Source

USUAL_WIDTH = 6.0
LEAST_WIDTH = 2.5  # any less leaves the grid no room for a wide car
LONGEST = 600.0  # unless a length is asked for
_LAPS = (200.0, 260.0, 330.0, 410.0, 500.0, 590.0)
# How far easing may move the road, as a share of the circuit's size: hardly to be seen, and still the same shape.
_SLIGHT = 0.014
_MOST = 0.06
_SHORT_LAPS = (120.0, 160.0, 190.0, 220.0, 260.0, 310.0, 370.0, 440.0)
_SHORT_SHARES = (0.42, 0.85)  # of the full lap; any shorter, and chicanes are ironed out
_STRAIGHTS_KEPT = (0.35, 0.6, 1.0)
_SHORT_EASING = 0.04
_MOST_CROSSINGS = 12
_DETAIL = 4000  # rows


class Note(NamedTuple):
    kind: Literal["source", "eased", "narrowed", "crossing"]
    message: str
    at: Vec | None = None  # None if it is about the whole file
    radius: float = 0.0


class Imported(NamedTuple):
    circuit: Circuit
    source_line: tuple[Vec, ...]  # the file's own line, scaled to lie under the circuit; it closes by itself
    notes: tuple[Note, ...]


class NoFit(FileError):
    """`length` is one that would work at the same width, if there is any."""

    length: float | None = None


class _Plan(NamedTuple):
    length: float
    width: float
    narrowing: float  # the share of its width that a close stretch keeps
    furthest: float


def shaped(source: Source, length: float | None = None, width: float | None = None) -> Imported:
    """A given width takes the place of the source's own. Raises FileError, or NoFit if the lap is too short."""
    if length is not None and not 0 < length <= MAX_LAP:
        raise FileError(source.path, 1, f"the length should be above 0 and at most {MAX_LAP} units, not {length:g}")
    shape = _shape_of(source, width)
    if result := shape.first_fit(length, width):
        return result
    asked = length or LONGEST
    longer = max(length or LONGEST, 8 * (width or USUAL_WIDTH))
    fault = f"a lap of {asked:g} units is too short for this shape" + (f" at width {width:g}" if width else "")
    for _ in range(12):
        longer = min(math.ceil(longer * 1.25 / 10) * 10, MAX_LAP)
        if shape.first_fit(longer, width):
            error = NoFit(source.path, 1, f"{fault}; a length of {longer:g} would work")
            error.length = longer
            raise error
    raise NoFit(source.path, 1, "its stretches cannot be eased apart at any length; keep only one lap's centre line")


def short_version(source: Source, width: float | None = None) -> Imported:
    """A shorter lap with the same corners, and less road between them. Raises FileError."""
    shape = _shape_of(source, width)
    whole = shape.first_fit(None, width)
    full = round(CentreLine(whole.circuit).length) if whole else LONGEST
    variants = list(filter(None, map(shape.shortened, _STRAIGHTS_KEPT)))
    for lap in (lap for lap in _SHORT_LAPS if _SHORT_SHARES[0] <= lap / full <= _SHORT_SHARES[1]):
        for variant in variants:
            if result := variant.build(_Plan(lap, width or USUAL_WIDTH, 0.75, _SHORT_EASING)):
                # It is eased almost everywhere, so one note stands for all those places.
                notes = [note for note in result.notes if note.kind in ("source", "crossing")]
                message = f"shortened the lap from {full:g} units: less road between corners, and close stretches eased"
                return result._replace(notes=(*notes, Note("source", message)))
    raise NoFit(source.path, 1, f"its corners leave no room to shorten its {full:g} units; take the full lap")


def _shape_of(source: Source, width: float | None) -> "_Shape":
    if width is not None and not LEAST_WIDTH <= width <= WIDTHS[1]:
        message = f"the width should be from {LEAST_WIDTH:g} to {WIDTHS[1]:g} units, not {width:g}"
        raise FileError(source.path, 1, message)
    return _Shape(source if width is None else replace(source, points=source.points[:, :2]))


class _Shape:
    """The source, scaled to a lap of 1 round the origin, with its noise smoothed out."""

    def __init__(self, source: Source) -> None:
        self.source = source
        points = source.points
        middle = (points[:, :2].min(axis=0) + points[:, :2].max(axis=0)) / 2
        self.own_widths = points.shape[1] > 2
        drawn = np.column_stack([points[:, :2] - middle, points[:, 2] if self.own_widths else np.ones(len(points))])
        if distances_round(drawn)[-1] > 60 * size_of(drawn):
            raise self._tangled()
        rows = keeping_right(evenly(blurred(evenly(drawn, 8 * _DETAIL), 16), _DETAIL // 2))
        rows = untangled(rows) if len(crossings(rows)) < 400 else rows
        self.crossings = len(crossings(rows))
        if self.crossings > _MOST_CROSSINGS:
            raise self._tangled()
        self.lap = float(distances_round(rows)[-1])
        self.drawn_lap = float(distances_round(drawn)[-1])
        self.drawn_width = float(np.median(rows[:, 2]))
        self.rows = rows / (self.lap, self.lap, self.drawn_width)
        self.drawn = drawn[:, :2] / self.lap

    def shortened(self, kept: float) -> "_Shape | None":
        """With its straights cut to this share, unless that makes or undoes a crossing."""
        rows = with_short_straights(self.rows, kept)
        if rows is None or len(crossings(rows := untangled(rows))) != self.crossings:
            return None
        shape = copy(self)
        shape.rows = rows
        return shape

    def _tangled(self) -> FileError:
        message = "the line crosses itself too often to be a circuit; give one lap's points, in racing order"
        return FileError(self.source.path, 1, message)

    def first_fit(self, length: float | None, width: float | None) -> Imported | None:
        return next(filter(None, map(self.build, self._plans(length, width))), None)

    def _plans(self, length: float | None, width: float | None) -> Iterator[_Plan]:
        """Best first: the shortest lap that hardly needs easing; then the longest, with ever more narrowing."""
        own = [round(self.drawn_lap, 2)] if self.source.in_units and 100 <= self.drawn_lap < LONGEST - 1 else []
        for lap in [length] if length else [*own, *_LAPS[:-1]]:
            yield _Plan(lap, width or self._width(lap), 1.0, _SLIGHT)
        lap = length or _LAPS[-1]
        usual = width or self._width(lap)
        yield _Plan(lap, usual, 1.0, _MOST / 2 if width else _SLIGHT)
        yield _Plan(lap, usual, 0.75, _MOST)
        if not length:
            yield _Plan(lap, usual, 0.5, _MOST)
            if not width:
                yield _Plan(lap, 4.0, 0.7, 2 * _MOST)

    def _width(self, lap: float) -> float:
        """A real road's width, scaled with its lap, is about one car's; it is kept only if it can be raced on."""
        scaled = self.drawn_width * lap / self.drawn_lap
        return round(scaled, 1) if self.own_widths and 4 <= scaled <= 20 else USUAL_WIDTH

    def build(self, plan: _Plan) -> Imported | None:
        """None if the plan gives no circuit that is fit to race."""
        if plan.length < 5 * plan.width:
            return None
        count = int(min(max(plan.length / plan.width * 6, 300), _DETAIL))
        rows = evenly(self.rows, 4 * count) * (plan.length, plan.length, 1)
        rounded = blurred(rows, 4 * count / plan.length * min(plan.width / 5, plan.length / 300))
        rounded[:, 2] = blurred(rows[:, 2], 4 * count / plan.length * plan.width / 2)
        grow = plan.length / distances_round(rounded)[-1]
        rows = evenly(rounded, count) * (grow, grow, 1)
        rows[:, 2] = (rows[:, 2].clip(0.5, 1.5) * plan.width).clip(LEAST_WIDTH, WIDTHS[1])
        tolerance = max(0.25, plan.length / 2500)
        narrowest = np.maximum(rows[:, 2] * plan.narrowing, LEAST_WIDTH)
        result = eased(rows, 0.8 + 2 * tolerance, narrowest, plan.furthest * size_of(rows))
        if result is None:
            return None
        circuit = Circuit(self.source.name, fitted(result.rows, tolerance))
        if is_draft(circuit) or len(circuit.points) > MAX_POINTS:
            return None
        last = plan.length / CentreLine(circuit).length
        points = tuple(RoadPoint(round(x * last, 2), round(y * last, 2), width) for x, y, width in circuit.points)
        circuit = replace(circuit, points=points)
        circuit = replace(circuit, start=CentreLine(circuit).nearest(Vec(*result.rows[0, :2] * last)).along)
        circuit = with_best_start(circuit, (3.0, 1.25), keep=True)
        level = [overlap for overlap in overlaps(road_of(circuit)) if overlap.kind == "crossing"]
        if findings(circuit) or len(level) < min(self.crossings, 1):
            return None
        notes = [Note("source", remark) for remark in self.source.remarks]
        notes += [
            Note("crossing", f"kept the crossing near {where(o.at)}, as a level one", o.at, o.radius) for o in level
        ]
        line = self.drawn * (plan.length * grow * result.scale * last)
        return Imported(circuit, tuple(Vec(x, y) for x, y in line.tolist()), (*notes, *_changes(result, rows[:, 2])))


def _changes(result: Eased, widths: Floats) -> Iterator[Note]:
    points = result.rows[:, :2]
    narrowed = widths - result.rows[:, 2]
    moved = lengths(points - result.origins)
    for row, radius in _places(points, moved, 0.4):
        at = Vec(*points[row].tolist())
        yield Note("eased", f"eased stretches apart near {where(at)}, by up to {moved[row]:.1f} units", at, radius)
    for row, radius in _places(points, narrowed, 0.3):
        at = Vec(*points[row].tolist())
        yield Note("narrowed", f"narrowed the road to {result.rows[row, 2]:.1f} near {where(at)}", at, radius)


def _places(points: Floats, amounts: Floats, least: float) -> Iterator[tuple[int, float]]:
    """The row where each change is greatest, and its reach. Stretches that lie side by side count as one place."""
    left = amounts > least
    reach = size_of(points) / 7
    while left.any():
        row = int(np.where(left, amounts, 0).argmax())
        apart = lengths(points - points[row])
        yield row, max(float(apart[left & (apart < reach)].max()), 4.0)
        left &= apart >= reach
