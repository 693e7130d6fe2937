"""The pages after a plan's map: how to tape it out, where each mark goes, and the objects."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import shapely

from app.export.drawing import Drawing, Paper
from app.floor_kit.sheet import FAINT, MUTED, RIGHT, Sheet, body_of, letters, page, paragraph_height
from core.plane import Vec
from core.track.checks.passage import narrowest
from core.track.circuit import BLOCKADE, RADII, Circuit, TrackObject
from core.track.geometry.road import road_of
from core.track.real_size import CM_PER_UNIT, MM_PER_UNIT, floor_bounds, floor_size, on_the_floor
from core.track.taping import STRAY, Run

_SPARE = 1.1  # tape overlaps at each mark
_ROW = 4.0
_TEXT = 2.8
_COLUMNS = 3
_MOST_ROWS = 20  # in one block of a table, which is never split between pages
_MOST_CORNERS = 40  # in one paragraph, likewise
_HEADINGS = {"Mark": 0.14, "Across": 0.34, "Up": 0.48, "Turn": 0.7, "Tape": 0.88}  # where each ends in its column


class _Block(NamedTuple):
    height: float
    paint: Callable[[Sheet, float], object]  # given its top


def tape_words(units: float) -> str:
    roll = math.ceil(units * MM_PER_UNIT * _SPARE / 1000)
    return f"It takes {on_the_floor(units)} of tape, so have {roll} m to hand."


def list_pages(title: str, circuit: Circuit, runs: Sequence[Run], paper: Paper) -> list[Drawing]:
    body = body_of(paper)
    filled: list[list[_Block]] = [[]]
    for block in _blocks(circuit, runs, body.width()):
        if sum(each.height for each in filled[-1]) + block.height > body.height():
            filled.append([])
        filled[-1].append(block)

    def paint(index: int, sheet: Sheet) -> None:
        sheet.heading(circuit.name, f"Page {index + 2} of {len(filled) + 1}")
        y = body.top()
        for block in filled[index]:
            block.paint(sheet, y)
            y += block.height
        sheet.foot("Places are in centimetres, across and up from the map's corner at 0. Tape is to the next mark.")

    return [page(title, paper, partial(paint, index)) for index in range(len(filled))]


def _blocks(circuit: Circuit, runs: Sequence[Run], width: float) -> Iterator[_Block]:
    origin = Vec(*floor_bounds(circuit)[:2])
    yield _paragraphs("Taping it out", _steps(circuit, runs), width)
    number = 1
    lines = []
    for run in runs:
        if run.closed:
            rows = _rows(run, number, origin)
            for first in range(0, len(rows), _COLUMNS * _MOST_ROWS):
                heading = f"{run.name}, continued" if first else f"{run.name}: {on_the_floor(run.length)} of tape"
                yield _table(heading, rows[first : first + _COLUMNS * _MOST_ROWS])
            number += len(rows)
        else:
            marks = " to ".join(_place(mark, origin) for mark in run.marks)
            lines.append(f"{run.name}: {on_the_floor(run.length)}, from {marks}.")
    for index, line in enumerate(lines):
        yield _paragraphs("Lines" * (index == 0), line, width)
    objects = [line for index, item in enumerate(circuit.obstacles) for line in _object(letters(index), item, origin)]
    for index, line in enumerate(objects or ["There are none."]):
        yield _paragraphs("Objects" * (index == 0), line, width)


def _steps(circuit: Circuit, runs: Sequence[Run]) -> str:
    road = road_of(circuit)
    steps = [
        f"Clear {on_the_floor(*floor_size(circuit))} of floor. Choose its corner for 0, and lay a tape measure across.",
        "Measure across and then up to each mark, and put a scrap of tape there.",
        f"Join the marks with straight tape, which keeps within {on_the_floor(STRAY)} of the true edge. "
        + tape_words(sum(run.length for run in runs)),
        f"Set out the objects. The narrowest way through should measure {on_the_floor(narrowest(road).width)}.",
    ]
    if road.levels.flyovers:
        steps.append("Lay card on books between a bridge's red lines, or leave it flat: nobody may turn off there.")
    return "\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1))


def _centimetres(units: float) -> str:
    return f"{units * CM_PER_UNIT:z.0f}"


def _place(at: Vec, origin: Vec) -> str:
    return f"({_centimetres(at.x - origin.x)},\xa0{_centimetres(at.y - origin.y)})"


def _rows(run: Run, first: int, origin: Vec) -> list[list[str]]:
    rows = []
    for number, (mark, turn, leg) in enumerate(zip(run.marks, run.turns, run.legs, strict=True), first):
        corner = f"{abs(turn):.0f}° {'L' if turn > 0 else 'R'}"
        rows.append([str(number), *map(_centimetres, mark - origin), corner, _centimetres(leg.length)])
    return rows


def _object(letter: str, item: TrackObject, origin: Vec) -> Iterator[str]:
    name = f"{letter}  {item.kind.replace('-', ' ').capitalize()}"
    if item.outline:
        simple = shapely.get_coordinates(shapely.Polygon(item.outline).simplify(STRAY)).tolist()[:-1]
        corners = [_place(Vec(x, y), origin) for x, y in simple]
        for first in range(0, len(corners), _MOST_CORNERS):
            yield f"{name}, with {'more ' * bool(first)}corners at {' '.join(corners[first : first + _MOST_CORNERS])}."
        return
    if item.kind in RADII:
        size = f"{on_the_floor(2 * RADII[item.kind])} across"
    else:
        size = f"{on_the_floor(*BLOCKADE)}, turned {item.heading % 180:.0f}° left from across"
    fate = "destroyed when hit" if item.destructible else "knocked aside when hit" if item.small else "solid"
    yield f"{name} at {_place(item.at, origin)}: {size}, {fate}."


def _paint_heading(sheet: Sheet, y: float, heading: str) -> None:
    sheet.text(sheet.body.left(), y + 4.5, heading, 3.6, bold=True)


def _paragraphs(heading: str, text: str, width: float) -> _Block:
    drop = 2 * _ROW if heading else 0

    def paint(sheet: Sheet, y: float) -> None:
        _paint_heading(sheet, y, heading)
        sheet.paragraph(sheet.body.left(), y + drop, width, text, _TEXT)

    return _Block(drop + paragraph_height(text, width, _TEXT) + 0.8, paint)


def _table(heading: str, rows: Sequence[Sequence[str]]) -> _Block:
    deep = math.ceil(len(rows) / _COLUMNS)

    def paint(sheet: Sheet, y: float) -> None:
        _paint_heading(sheet, y, heading)
        width = sheet.body.width() / _COLUMNS
        for column, first in enumerate(range(0, len(rows), deep)):
            left = sheet.body.left() + column * width
            for name, end in _HEADINGS.items():
                sheet.text(left + end * width, y + 2.4 * _ROW, name, 2.5, RIGHT, MUTED)
            sheet.line(left, y + 2.9 * _ROW, left + 0.9 * width, y + 2.9 * _ROW, FAINT)
            for line, row in enumerate(rows[first : first + deep]):
                for index, (cell, end) in enumerate(zip(row, _HEADINGS.values(), strict=True)):
                    sheet.text(left + end * width, y + (3.5 + line) * _ROW, cell, _TEXT, RIGHT, bold=index == 0)

    return _Block((deep + 3.2) * _ROW, paint)
