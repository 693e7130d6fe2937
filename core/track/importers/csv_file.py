"""A centre line from a table: x, y and optional widths, or longitude and latitude."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from core.files.errors import FileError
from core.track.importers.lines import MAX_POINTS, Drawing, Line, finite, no_place, off_the_globe, projected, too_many

_TOP = 200  # the header, or the first point, is among this many lines
_LONGEST_LINE = 20_000
_DELIMITERS = ("\t", ";", ",", "|", " ")
_ROLES = {
    "x": {"x", "east", "easting"},
    "y": {"y", "north", "northing"},
    "longitude": {"lon", "lng", "long", "longitude"},
    "latitude": {"lat", "latitude"},
    "right width": {"right"},
    "left width": {"left"},
    "width": {"w", "width"},
}
_UNNAMED = {2: ("x", "y"), 3: ("x", "y", "width"), 4: ("x", "y", "right width", "left width")}
_NUMBER = re.compile(r"[+\-−]?(?:[.,]?\d[\d.,' \u202f’]*(?:e[+-]?\d+)?|nan|inf|infinity)°?", re.IGNORECASE)
_LOST = re.compile(r'[ "]*#(N/A|[A-Z/0]+[!?])')  # a spreadsheet's error, which is no comment
_OPEN_CELL = re.compile(r'(^|[,;|\t]) ?"([^"]|"")*$')
_EITHER = re.compile(r"[+\-−]?[1-9]\d{0,2}[.,]\d{3}")  # a fraction, or thousands
_GROUPED = {
    mark: re.compile(rf"[+-]?\d{{1,3}}(?:[{other}' \u202f’]\d{{2,3}})*[{other}' \u202f’]\d{{3}}(?:\{mark}\d*)?")
    for mark, other in (".,", ",.")
}

Row = tuple[int, list[str]]


class _Layout(NamedTuple):
    delimiter: str
    first: int  # the index of the first line after the header
    columns: dict[str, int]
    header: list[str]
    cells: int  # in a row


def read_csv(text: str, path: Path) -> Drawing:
    if text.count("\n") > 2 * MAX_POINTS:
        raise too_many(path)
    lines = text.replace("\xa0", " ").split("\n")
    if max(map(len, lines)) > _LONGEST_LINE:
        raise FileError(path, 1, f"a line is over {_LONGEST_LINE:,} characters long; give one point a line")
    if sum(bool(line) for line in lines) > MAX_POINTS + _TOP:
        raise too_many(path)
    _mend_cells(lines)
    layout = _layout(lines, path)
    rows = list(_rows(lines, layout, path))
    if not rows:
        raise FileError(path, layout.first, "there is no line in it, only a header; add a row for each point")
    mark = _decimal_mark(rows, layout.delimiter, path)
    roles = list(layout.columns)
    pair = ("x", "y") if "x" in roles else ("longitude", "latitude")
    points = np.array([[_number(cells[i], mark, path, at, pair[i]) for i in (0, 1)] for at, cells in rows])
    if (widths := _widths(rows, roles[2:], mark, path)) is not None:
        points = np.column_stack([points, widths])
    outside = off_the_globe(points)
    if pair[0] == "longitude":
        if outside:
            raise FileError(path, rows[outside[0]][0], no_place(points[outside[0]]))
        return Drawing(projected([Line(points)]))
    if not outside and np.ptp(points[:, :2], axis=0).max() < 0.2 and np.abs(points[:, 1]).min() > 1:
        remark = "took x for longitude and y for latitude; if they are the other way round, head them 'lat, lon'"
        return Drawing(projected([Line(points)]), (remark,))
    return Drawing([Line(points)], in_units=True)


def _mend_cells(lines: list[str]) -> None:
    """A quoted cell may hold line breaks. Its row becomes one line, and blank ones keep the numbering."""
    for first, line in enumerate(lines):
        if line.count('"') % 2 and _OPEN_CELL.search(line) and not _is_comment(line):
            more = next((n for n, rest in enumerate(lines[first + 1 : first + 20], 1) if rest.count('"') % 2), 0)
            lines[first : first + more + 1] = [" ".join(lines[first : first + more + 1]), *[""] * more]


def _cells(line: str, delimiter: str) -> list[str]:
    if delimiter == " ":
        return line.split()
    cells = (
        next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) if '"' in line else line.split(delimiter)
    )
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _is_comment(line: str) -> bool:
    return line.lstrip(' \t"').startswith(("#", "//", "%")) and not _LOST.match(line)


def _layout(lines: list[str], path: Path) -> _Layout:
    top = lines[:_TOP]
    # A comment may speak of x and y too, so the header is the last such line above the points.
    for first, line in enumerate(top):
        for delimiter in () if _is_comment(line) else _DELIMITERS:
            cells = _cells(line, delimiter)
            if sum(bool(_NUMBER.fullmatch(cell)) for cell in cells) >= 2 and (found := _header(top[:first], delimiter)):
                return found
    for first, line in enumerate(top):
        for delimiter in () if _is_comment(line) else _DELIMITERS:
            cells = _cells(line, delimiter)
            if len(cells) >= 2 and all(_NUMBER.fullmatch(cell) for cell in cells[:2]):
                return _unnamed(top[:first], cells, delimiter, path)
    if found := next(filter(None, (_header(top, delimiter) for delimiter in _DELIMITERS)), None):
        return found
    raise FileError(path, 1, "there is no line in it; give one point a row, as x, y and an optional width")


def _header(lines: list[str], delimiter: str) -> _Layout | None:
    for index in reversed(range(len(lines))):
        cells = _cells(lines[index].lstrip("#/% "), delimiter)
        columns: dict[str, int] = {}
        for column, cell in sorted(enumerate(cells), key=lambda entry: len(entry[1])):  # "x" before "speed x"
            words = re.findall(r"[a-z]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell).lower())
            role = next((role for role, names in _ROLES.items() if names.intersection(words)), None)
            if role and len(words) <= 5:
                columns.setdefault(role, column)
        pair = next((p for p in (("x", "y"), ("longitude", "latitude")) if columns.keys() >= set(p)), None)
        if pair:
            sides = ("right width", "left width")
            widths = ("width",) if "width" in columns else sides if columns.keys() >= set(sides) else ()
            used = {role: columns[role] for role in (*pair, *widths)}
            return _Layout(delimiter, index + 1, used, cells, len(cells))
    return None


def _unnamed(above: list[str], cells: list[str], delimiter: str, path: Path) -> _Layout:
    """With no header, or one whose names mean nothing to us, only the number of columns can tell."""
    before = _cells(above[-1], delimiter) if above and not _is_comment(above[-1]) else []
    first = len(above) - (len(before) == len(cells) and any(_NUMBER.fullmatch(cell) for cell in before))
    if len(cells) not in _UNNAMED or (len(cells) > 2 and len(before) == len(cells) and first == len(above)):
        message = f"it is not clear which of these {len(cells)} columns hold the line; head them 'x, y' or 'lat, lon'"
        raise FileError(path, len(above) + 1, message)
    return _Layout(delimiter, first, {role: i for i, role in enumerate(_UNNAMED[len(cells)])}, [], len(cells))


def _rows(lines: list[str], layout: _Layout, path: Path) -> Iterator[Row]:
    """Each point's cells in the order of the layout's columns, with its line's number."""
    started = False
    footer = 0
    for number, line in enumerate(lines[layout.first :], layout.first + 1):
        cells = [] if _is_comment(line) else _cells(line, layout.delimiter)
        if not cells or cells == layout.header:
            continue
        if not started and not re.search(r"(?i)\d|nan|inf|#", line):  # units, or a rule, under the header
            continue
        if started and len(cells) == 1 and cells[0][:1].isalpha() and not _NUMBER.fullmatch(cells[0]):
            footer = footer or number
            continue
        if footer:
            raise FileError(path, footer, "there is text among the points; delete it, or start the line with '#'")
        if len(cells) > layout.cells:
            message = (
                f"this row has {len(cells)} values, not {layout.cells}; with decimal commas, put ';' between values"
            )
            raise FileError(path, number, message)
        started = True
        yield number, [cells[column] if column < len(cells) else "" for column in layout.columns.values()]


def _decimal_mark(rows: list[Row], delimiter: str, path: Path) -> str:
    doubtful: dict[str, tuple[int, str]] = {}
    for number, cells in rows:
        for cell in cells:
            place = max(cell.rfind("."), cell.rfind(","))
            if place >= 0 and cell.count(cell[place]) == 1:
                if not _EITHER.fullmatch(cell):
                    return cell[place]
                doubtful.setdefault(cell[place], (number, cell))
    if "," in doubtful and (delimiter != ";" or "." in doubtful):
        number, cell = doubtful[","]
        raise FileError(path, number, f"{cell!r} could be a fraction or thousands; write a point, or no comma")
    return "," if "," in doubtful else "."


def _number(cell: str, mark: str, path: Path, line: int, what: str) -> float:
    text = cell.replace("−", "-").rstrip("°")
    if _GROUPED[mark].fullmatch(text):
        text = re.sub(rf"[^\d+\-{mark}]", "", text)
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        fault = f"should be a number, not {cell[:30]!r}" if cell else "is missing"
        raise FileError(path, line, f"{what} {fault}; correct it, or delete the row") from None
    return finite(value, cell, path, line, what)


def _widths(rows: list[Row], roles: list[str], mark: str, path: Path) -> list[float] | None:
    """A point that gives no width takes one from its neighbours."""
    given = {}
    for index, (number, cells) in enumerate(rows):
        if any(cells[2:]):
            parts = [
                _number(cell, mark, path, number, f"the {role}") for role, cell in zip(roles, cells[2:], strict=True)
            ]
            if min(parts) < 0 or sum(parts) <= 0:
                cure = "give a width above 0 (if the column holds something else, head the columns 'x, y, z')"
                raise FileError(path, number, f"the road has no width here ({', '.join(cells[2:])}); {cure}")
            given[index] = sum(parts)
    if not given:
        return None
    return list(np.interp(np.arange(len(rows)), list(given), list(given.values()), period=len(rows)))
