"""Finds a table in a text file: its delimiter, its header and its rows."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from core.files.errors import FileError
from core.track.importers.readers.cells import Row, is_number
from core.track.importers.readers.headings import position_pairs

_DELIMITERS = ("\t", ";", ",", "|", " ")
_SEARCHED = 5000  # lines in which a header with no known names is looked for, and lines with such names that are tried
_ENOUGH = 100  # rows under a header that settle that it is the one
_MOST_UNIT_ROWS = 10
_ACROSS = re.compile(r"x|lon|lng|east|läng", re.IGNORECASE)
_UP = re.compile(r"y|z|lat|north|breit", re.IGNORECASE)
_LOST = re.compile(r'[ "]*#(N/A|[A-Z/0]+[!?])')  # a spreadsheet's error, which is no comment


class Layout(NamedTuple):
    delimiter: str
    first: int  # the index of the first line after the header
    headings: list[str]  # an empty one for each column, if there is no header
    units: list[str]


def is_comment(line: str) -> bool:
    return line.lstrip(' \t"').startswith(("#", "//", "%")) and not _LOST.match(line)


def find_layout(lines: list[str], path: Path) -> Layout:
    """Goes by the header that names a position and has the most numbers under it, or else by the numbers alone."""
    best = None
    most = 0
    bare = None
    named = (index for index, line in enumerate(lines) if _UP.search(line) and _ACROSS.search(line))
    for index in islice(named, _SEARCHED):
        for delimiter in _DELIMITERS:
            if layout := _named_layout(lines, index, delimiter):
                bare = bare or layout
                if (count := _points_under(lines, layout)) > most:
                    best = layout
                    most = count
        if most >= _ENOUGH:
            break
    if found := best or _unnamed_layout(lines[:_SEARCHED]) or bare:
        return found
    raise FileError(path, 1, "there is no line in it; give one point a row, as x, y and an optional width")


def rows_of(lines: list[str], layout: Layout, path: Path) -> Iterator[Row]:
    """Every row under the header that is not blank, with comments among them."""
    body = islice(lines, layout.first, None)
    if layout.delimiter == " ":
        for number, line in enumerate(body, layout.first + 1):
            if cells := _cells(line, " "):
                yield number, cells
        return
    # A quote in a comment must not swallow the lines after it.
    stream = (f"{line.replace(chr(34), '') if line.startswith(('#', '//', '%')) else line}\n" for line in body)
    reader = csv.reader(stream, delimiter=layout.delimiter, skipinitialspace=True)
    number = layout.first + 1
    try:
        for cells in reader:
            if reader.line_num + layout.first - number > 20:
                raise csv.Error
            if cells := _trimmed(cells):
                yield number, cells
            number = layout.first + reader.line_num + 1
    except csv.Error:
        raise FileError(path, number, "a quote here is never closed; close it, or delete it") from None


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split() if '"' not in line else _trimmed(next(csv.reader([" ".join(line.split())], delimiter=" ")))
    return _trimmed(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), []))


def _trimmed(cells: list[str]) -> list[str]:
    cells = list(map(str.strip, cells))
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _headings(line: str, delimiter: str) -> list[str]:
    line = line.lstrip("#/% ")
    if delimiter != " " or '"' in line:
        return _cells(line, delimiter)
    return re.findall(r"\S+(?: ?[\[(][^\])]{0,20}[\])])?", line)  # a unit belongs to the name before it


def _named_layout(lines: list[str], index: int, delimiter: str) -> Layout | None:
    if delimiter not in lines[index]:
        return None
    headings = _headings(lines[index], delimiter)
    if not (position_pairs(headings) or position_pairs(headings, second="z")):
        return None
    below = [_cells(line, delimiter) for line in lines[index + 1 : index + _MOST_UNIT_ROWS] if not is_comment(line)]
    numbers = next((cells for cells in below if sum(map(is_number, cells)) >= 2), headings)
    if delimiter == " " and len(headings) > len(numbers):  # names of several words, or a sentence
        headings = re.split(r" {2,}", lines[index].strip("#/% "))
    if len(headings) != len(numbers) and ((delimiter == " " and len(headings) < 2) or is_comment(lines[index])):
        return None
    units = next((cells for cells in below if cells and cells != headings), [])
    return Layout(delimiter, index + 1, headings, [] if units is numbers else units)


def _points_under(lines: list[str], layout: Layout) -> int:
    count = 0
    misses = 0
    for line in lines[layout.first : layout.first + 3 * _ENOUGH]:
        cells = _cells(line, layout.delimiter)
        if sum(map(is_number, cells[:200])) >= 2:
            count += 1
        elif cells != layout.headings and position_pairs(cells):
            break  # another table begins
        elif cells and not is_comment(line):
            misses += 1
        if count >= _ENOUGH or misses > _MOST_UNIT_ROWS + count:
            break
    return count


def _unnamed_layout(lines: list[str]) -> Layout | None:
    """The longest run of rows that hold numbers, and the line above it if that could be a header."""
    best = None
    most = 0
    for delimiter in _DELIMITERS:
        rows = [(index, _cells(line, delimiter)) for index, line in enumerate(lines) if not is_comment(line)]
        rows = [(index, cells) for index, cells in rows if cells]
        start = 0
        for end, (_, cells) in enumerate([*rows, (0, [])]):
            if sum(map(is_number, cells[:200])) >= 2 or (end > start and any(map(is_number, cells[:2]))):
                continue
            if end - start > most:
                most = end - start
                best = _layout_at(rows, start, delimiter)
            start = end + 1
    return best


def _layout_at(rows: list[Row], start: int, delimiter: str) -> Layout:
    """A row of numbers further up is a point too, unless a header comes between: what is wrong there gets named."""
    first, cells = rows[start]
    above = rows[start - 1][1] if start else []
    if len(above) == len(cells) and not any(map(is_number, above)):
        return Layout(delimiter, first, above, [])
    points = (index for index, row in rows if len(row) == len(cells) and any(map(is_number, row[:1])))
    return Layout(delimiter, min(first, next(points, first)), [""] * len(cells), [])
