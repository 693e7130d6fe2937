"""The line in a table: x, y and optional widths, or longitude and latitude."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from core.files.errors import FileError
from core.track.geometry.samples import Floats
from core.track.importers.lines import MAX_POINTS, Contents, Line, no_place, off_the_globe, projected, too_many
from core.track.importers.readers.cells import Row, decimal_mark, is_number, number_in
from core.track.importers.readers.columns import ChosenColumns, choose_columns
from core.track.importers.readers.headings import Pair, is_label
from core.track.importers.readers.table_layout import Layout, find_layout, is_comment, rows_of

_LONGEST_LINE = 20_000
_MOST_CELLS = 8_000_000
_PREAMBLE = 5000  # lines
_TYPED = 4  # a table of more columns than this is a logger's, which may have events and gaps among its rows
_MOST_GROUPS = 50
_NO_FIX = {"", "nan", "null", "none", "n/a", "na", "-"}
_MISWRITTEN = re.compile(r"\W{0,2}\d[\d.,]*\W{0,2}$")
_TRACK_NAME = re.compile(r'^[#" ]*(?:track|venue|circuit)(?: name)?"? ?[,;:\t] ?"?([^\W\d][^",;\t\n]*)', re.I | re.M)


def read_table(text: str, path: Path, wanted: Sequence[str] | None = None) -> Contents:
    """`wanted` names the two columns to read, by heading or by number."""
    lines = _lines(text, path)
    layout = find_layout(lines, path)
    rows = list(rows_of(lines, layout, path))
    if not any(is_number(cell) for _, cells in rows for cell in cells):
        raise FileError(path, layout.first, "there is no line in it, only a header; add a row for each point")
    chosen = choose_columns(rows, layout, wanted, path)
    remarks = list(chosen.remarks)
    found = []
    for pair in chosen.pairs:
        kept = _point_rows(rows, pair, layout, path, remarks)
        found.append(Line(_points(kept, pair, chosen, layout, path), tags={"side": pair.side}))
    name = _TRACK_NAME.search("\n".join(lines[: max(layout.first - 1, 0)]))
    contents = Contents(
        found,
        name[1] if name else "",
        tuple(dict.fromkeys(remarks)),
        groups=tuple(found) if len(found) > 1 else _groups(kept, found[0].points, pair, layout),
        columns=chosen.columns,
    )
    return _on_the_plane(contents, pair, kept, path)


def _lines(text: str, path: Path) -> list[str]:
    if text.count("\n") > 2 * MAX_POINTS:
        raise too_many(path)
    if max(map(text.count, "\t;,|")) > _MOST_CELLS:
        raise too_many(path, "values", _MOST_CELLS)
    lines = text.replace("\xa0", " ").split("\n")
    if len(longest := max(lines, key=len)) > _LONGEST_LINE:
        message = f"a line is over {_LONGEST_LINE:,} characters long; give one point a line"
        raise FileError(path, lines.index(longest) + 1, message)
    if sum(map(bool, lines)) > MAX_POINTS + _PREAMBLE:
        raise too_many(path)
    return lines


def _point_rows(rows: list[Row], pair: Pair, layout: Layout, path: Path, remarks: list[str]) -> list[Row]:
    """Leaves out units, comments, footers and a logger's rows with no position, and refuses other text."""
    count = len(layout.headings)
    logged = count > _TYPED
    plain = next((cells for _, cells in rows if not is_comment(cells[0]) and any(map(is_number, cells))), [""])
    labelled = min(pair.x, pair.y) > 0 and not is_number(plain[0])  # so "#3" is a label, and no comment
    kept: list[Row] = []
    struck_out = 0
    text_at = 0
    for number, cells in rows:
        place = [cells[column] if column < len(cells) else "" for column in (pair.x, pair.y)]
        numbers = sum(map(is_number, place))
        if is_comment(cells[0]) and not (labelled and numbers == 2 and cells[0][0] == "#"):
            struck_out += numbers == 2
        elif cells == layout.headings or ((logged or pair.degrees) and {cell.lower() for cell in place} <= _NO_FIX):
            continue
        elif logged and number == rows[-1][0] and kept and len(cells) < min(count, len(kept[-1][1])):
            remarks.append(f"left out the last row, on line {number}, which is cut short")
        elif not numbers and not _is_spoilt(place, logged=logged):
            text_at = text_at or (number if kept and not logged and any(place) else 0)
        elif text_at:
            raise FileError(path, text_at, "there is text among the points; delete it, or start the line with '#'")
        elif any(map(is_number, cells[count:])) and not (logged and "." in place[0]):
            message = f"this row has {len(cells)} values, not {count}; with decimal commas, put ';' between values"
            raise FileError(path, number, message)
        else:
            kept.append((number, cells))
    if struck_out:
        remarks.append(f"left out {struck_out} row{'s' * (struck_out > 1)} marked as a comment")
    if not kept:
        raise FileError(
            path, layout.first + 1, "there is no line in it, since no row has a position; is it the right file?"
        )
    if len(kept) > MAX_POINTS:
        raise too_many(path)
    return kept


def _is_spoilt(place: list[str], *, logged: bool) -> bool:
    """Whether cells that hold no numbers were meant to: a spreadsheet's error, or numbers such as (12)."""
    return any(cell.startswith("#") for cell in place) or (not logged and all(map(_MISWRITTEN.match, place)))


def _points(rows: list[Row], pair: Pair, chosen: ChosenColumns, layout: Layout, path: Path) -> Floats:
    used = [pair.x, pair.y, *chosen.widths.values()]
    rows = [(number, [cells[column] if column < len(cells) else "" for column in used]) for number, cells in rows]
    mark = decimal_mark(rows, layout.delimiter, path)
    names = ("longitude", "latitude") if pair.degrees else ("x", "y")
    points = np.array([[number_in(cells[i], mark, path, at, names[i]) for i in (0, 1)] for at, cells in rows])
    widths = _widths(rows, list(chosen.widths), mark, path)
    return points if widths is None else np.column_stack([points, widths])


def _widths(rows: list[Row], roles: list[str], mark: str, path: Path) -> list[float] | None:
    """A point that gives no width takes one from its neighbours."""
    given = {}
    for index, (number, cells) in enumerate(rows):
        if any(cells[2:]):
            parts = [
                number_in(cell, mark, path, number, f"the {role}") for role, cell in zip(roles, cells[2:], strict=True)
            ]
            if min(parts) < 0 or sum(parts) <= 0:
                cure = "give a width above 0 (if the column holds something else, head the columns 'x, y, z')"
                raise FileError(path, number, f"the road has no width here ({', '.join(cells[2:])}); {cure}")
            given[index] = sum(parts)
    if not given:
        return None
    return list(np.interp(np.arange(len(rows)), list(given), list(given.values()), period=len(rows)))


def _groups(rows: list[Row], points: Floats, pair: Pair, layout: Layout) -> tuple[Line, ...]:
    """The points split by the first column that holds a few labels, such as the colours of cones."""
    for column, heading in enumerate(layout.headings[:_MOST_GROUPS]):
        first = rows[0][1][column : column + 1]
        if column not in (pair.x, pair.y) and first and (is_label(heading) or not is_number(first[0])):
            labels = np.array([cells[column][:60] if column < len(cells) else "" for _, cells in rows], dtype=object)
            names = dict.fromkeys(labels)
            if 1 < len(names) <= min(_MOST_GROUPS, len(rows) / 4):
                return tuple(Line(points[labels == name], name, {"side": name}) for name in names)
    return ()


def _on_the_plane(contents: Contents, pair: Pair, rows: list[Row], path: Path) -> Contents:
    points = contents.lines[-1].points
    outside = off_the_globe(points)
    if pair.degrees and len(outside) > len(points) / 2 and 1e7 < np.abs(points[:, :2]).max() <= 180e7:
        lines = [line._replace(points=line.points[:, :2] / 1e7) for line in contents.lines]
        remark = "took the positions for ten-millionths of a degree"
        contents = contents._replace(lines=lines, groups=(), remarks=(*contents.remarks, remark))
        outside = off_the_globe(lines[-1].points)
    if pair.degrees:
        if outside:
            raise FileError(path, rows[outside[0]][0], no_place(points[outside[0]]))
        return projected(contents)
    fixes = points[points[:, :2].any(axis=1), :2]
    if not outside and len(fixes) and np.ptp(fixes, axis=0).max() < 0.2 and np.abs(fixes[:, 1]).min() > 1:
        remark = "took x for longitude and y for latitude; if they are the other way round, head them 'lat, lon'"
        return projected(contents._replace(remarks=(*contents.remarks, remark)))
    return contents._replace(in_units=True)
