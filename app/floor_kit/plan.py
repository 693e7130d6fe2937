"""The plan to tape a track from: a map on a centimetre grid, and then its lists."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QTransform

from app.art.shapes import around, disc, qpoint
from app.export.drawing import Drawing, Paper
from app.floor_kit.line_art import OBJECT_INKS, LineArt, placing
from app.floor_kit.plan_lists import list_pages, tape_words
from app.floor_kit.sheet import FAINT, INK, MIDDLE, MUTED, RIGHT, Sheet, letters, page, tag_box
from core.plane import ZERO, Vec
from core.track.circuit import Circuit
from core.track.real_size import CM_PER_UNIT, MM_PER_UNIT, floor_bounds, floor_size, on_the_floor
from core.track.strip import Strip
from core.track.taping import Run, road_widths, tape_runs

_MEASURE = "#0a7d4f"
_FINEST_GRID = 3.5  # millimetres between lines
_LABEL_GAP = 9.0
_AXES = 9.0  # room for the grid's numbers
_MARK_SIZE = 2.4
_OBJECT_REACH = 0.4  # units round an object's middle that no label may cover


def plan_pages(track: Circuit | Strip, paper: Paper) -> list[Drawing]:
    title = f"{track.name}: plan"
    across, up = floor_size(track)
    map_paper = paper.turned() if across >= up else paper
    if isinstance(track, Strip):
        return [page(title, map_paper, partial(_paint_strip, track))]
    runs = tape_runs(track)
    return [page(title, map_paper, partial(_paint_circuit, track, runs)), *list_pages(title, track, runs, paper)]


def _paint_strip(strip: Strip, sheet: Sheet) -> None:
    tape = (strip.lanes + 1) * strip.length + (strip.length + 1) * strip.lanes
    squares = f"Rule {strip.length} × {strip.lanes} squares of {on_the_floor(1)}, and mark where 1 and 2 start."
    _paint_map(strip, f"{tape_words(tape)} {squares}", sheet)


def _paint_circuit(circuit: Circuit, runs: Sequence[Run], sheet: Sheet) -> None:
    key = "The next page lists the numbered marks and the lettered objects. Widths are in green."
    place = _paint_map(circuit, f"{tape_words(sum(run.length for run in runs))} {key}", sheet)
    labels = _Labels(sheet)
    for item in circuit.obstacles:
        if not item.outline:
            labels.keep_clear(place.mapRect(around([item.at], _OBJECT_REACH)))
    for width in road_widths(circuit):
        _paint_width(sheet, QLineF(place.map(qpoint(width.left)), place.map(qpoint(width.right))))
        middle = (width.left + width.right) * 0.5
        labels.put(place.map(qpoint(middle)), [ZERO], on_the_floor(width.length), 2.6, _MEASURE)
    for index, item in enumerate(circuit.obstacles):
        shifts = [ZERO] * bool(item.outline) + _round_about(Vec(1, 0), 2.6 + _OBJECT_REACH * place.m11())
        labels.put(place.map(qpoint(item.at)), shifts, letters(index), 3.2, OBJECT_INKS.get(item.kind, INK))
    numbers = count(1)
    for run in runs:
        for mark, leg in zip(run.marks, [*run.legs, run.legs[-1]], strict=False):
            at = place.map(qpoint(mark))
            outward = Vec(-leg.y, -leg.x)  # to the tape's right, on a page whose y is down
            if run.closed:  # the ends of a line are mostly marks already
                labels.put(at, _round_about(outward, 3), str(next(numbers)), _MARK_SIZE, INK)
            disc(sheet.painter, INK, at.x(), at.y(), 0.55)


def _paint_map(track: Circuit | Strip, words: str, sheet: Sheet) -> QTransform:
    """The heading, the grid and the track. Returns how the floor lies on the page."""
    sheet.heading(track.name, f"On a floor of {on_the_floor(*floor_size(track))}")
    box = QRectF(sheet.body)
    box.setTop(sheet.introduction(words))
    art = LineArt(track, name_objects=False)
    place = placing(box.adjusted(_AXES + 3, 2, -4, -_AXES), art.bounds)
    left, bottom, _, _ = floor_bounds(track)
    step = _paint_grid(sheet, place.map(QPointF(left, bottom)), floor_size(track), place.m11() / CM_PER_UNIT)
    art.paint(sheet, place, art.bounds.adjusted(-1, -1, 1, 1))
    author = f" Track by {track.author}." * bool(track.author)
    sheet.foot(f"The grid is in centimetres, with a line every {step} cm. A unit is {MM_PER_UNIT} mm.{author}")
    return place


def _round_step(least: float) -> int:
    """The first of 1, 5, 10, 50, 100 and so on that is at least this."""
    steps: Iterator[int] = (step * 10**power for power in count() for step in (1, 5))
    return next(step for step in steps if step >= least)


def _paint_grid(sheet: Sheet, origin: QPointF, size: tuple[float, float], mm_per_cm: float) -> int:
    """Returns the centimetres between its lines."""
    step = _round_step(_FINEST_GRID / mm_per_cm)
    numbered = _round_step(_LABEL_GAP / mm_per_cm)
    across, up = (length * CM_PER_UNIT for length in size)
    right = origin.x() + across * mm_per_cm
    top = origin.y() - up * mm_per_cm
    for centimetres in range(0, math.floor(max(across, up)) + 1, step):
        major = centimetres % numbered == 0
        look = (FAINT, 0.15) if major else ("#dfe2e7", 0.1)
        x = origin.x() + centimetres * mm_per_cm
        y = origin.y() - centimetres * mm_per_cm
        if centimetres <= across:
            sheet.line(x, origin.y() + 4.5 * major, x, top, *look)
            sheet.text(x, origin.y() + 6.5, str(centimetres) * major, 2.5, MIDDLE, MUTED)
        if centimetres <= up:
            sheet.line(origin.x() - 4.5 * major, y, right, y, *look)
            sheet.text(origin.x() - 5.2, y, str(centimetres) * major, 2.5, RIGHT, MUTED)
    sheet.text(origin.x() - 5.2, origin.y() + 6.5, "cm", 2.5, RIGHT, MUTED, bold=True)
    return step


def _paint_width(sheet: Sheet, line: QLineF) -> None:
    """A dimension line, with an arrow at each end."""
    sheet.line(line.x1(), line.y1(), line.x2(), line.y2(), _MEASURE)
    for tip, angle in ((line.p1(), line.angle()), (line.p2(), line.angle() + 180)):
        for side in (-20, 20):
            barb = QLineF.fromPolar(1.8, angle + side).translated(tip)
            sheet.line(barb.x1(), barb.y1(), barb.x2(), barb.y2(), _MEASURE)


def _round_about(first: Vec, distance: float) -> list[Vec]:
    return [first.resized(distance).turned(turn) for turn in (0, 180, 45, -45, 135, -135, 90, -90)]


class _Labels:
    """Keeps the map's labels off each other. One with no room is left out, since the lists have them all."""

    def __init__(self, sheet: Sheet) -> None:
        self._sheet = sheet
        self._taken: list[QRectF] = []

    def keep_clear(self, box: QRectF) -> None:
        self._taken.append(box)

    def put(self, at: QPointF, shifts: Sequence[Vec], text: str, size: float, color: str) -> None:
        bold = size > _MARK_SIZE
        for shift in shifts:
            box = tag_box(at + qpoint(shift), text, size, bold=bold)
            if not any(map(box.intersects, self._taken)):
                self._taken.append(box)
                self._sheet.tag(box.center(), text, size, color, bold=bold)
                return
