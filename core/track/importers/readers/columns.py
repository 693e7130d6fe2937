"""Tells which of a table's columns hold the line, from their headings and a sample of their numbers."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from core.files.errors import FileError, suggest
from core.track.importers.lines import Columns
from core.track.importers.readers.cells import Row, is_number
from core.track.importers.readers.headings import Pair, position_pairs, role_of, width_columns
from core.track.importers.readers.table_layout import Layout

_UNNAMED_WIDTHS = {2: {}, 3: {"width": 2}, 4: {"right width": 2, "left width": 3}}
_SAMPLE = 400
_FLAT = 0.15  # a y that varies less than this share of z is a height


class ChosenColumns(NamedTuple):
    pairs: list[Pair]  # one, or one for each edge of the road
    widths: dict[str, int]
    columns: Columns
    remarks: tuple[str, ...] = ()


class UnclearColumns(FileError):
    """The columns that hold the line have to be chosen from `columns`."""

    columns = Columns(())


def choose_columns(rows: list[Row], layout: Layout, wanted: Sequence[str] | None, path: Path) -> ChosenColumns:
    """Takes the `wanted` ones if there are any. Raises UnclearColumns."""
    headings = layout.headings
    names = tuple(" ".join(heading.split())[:40] or f"column {n}" for n, heading in enumerate(headings, 1))
    sample = [cells for _, cells in rows[:: 1 + len(rows) // _SAMPLE] if any(map(is_number, cells))]
    widths = width_columns(headings)
    if len(widths) == 2 and all(_values(sample, column) <= {0, 1} for column in widths.values()):
        widths = {}  # flags that say which side a cone stands on
    if wanted:
        pair = _wanted_pair(wanted, headings, names, path)
        return ChosenColumns([pair], widths, Columns(names, (pair.x, pair.y)))
    pairs = _ranked(sample, layout)
    if not pairs:
        # With no header, or one whose names mean nothing to us, only the number of columns can tell.
        numbered = all(len(_values(sample, column)) for column in (0, 1))
        if len(names) not in _UNNAMED_WIDTHS or (len(names) > 2 and any(headings)) or not numbered:
            fault = f"it is not clear which of these {len(names)} columns hold the line"
            message = f"{fault}; choose them (--columns X,Y), or head them 'x, y' or 'lat, lon'"
            raise _unclear(path, rows[0][0], message, names)
        return ChosenColumns([Pair(0, 0, 1)], _UNNAMED_WIDTHS[len(names)], Columns(names, (0, 1)))
    best = pairs[0]
    taken = [best, *[pair for pair in pairs if best.side and pair.side not in ("", best.side)][:1]]
    others = [f"{names[pair.x]!r} and {names[pair.y]!r}" for pair in pairs if pair not in taken]
    remark = f"read the columns {names[best.x]!r} and {names[best.y]!r}"
    if others:
        remark += f", and not {', or '.join(others[:4])}"
    remarks = (remark,) if others or (best.doubt >= 1 and len(taken) == 1) else ()
    return ChosenColumns(taken, {} if best.side else widths, Columns(names, (best.x, best.y)), remarks)


def _ranked(sample: list[list[str]], layout: Layout) -> list[Pair]:
    """A pair whose numbers never change comes last. Games keep the height in y, and the ground in x and z."""

    def spread(column: int) -> float:
        values = _values(sample, column) or {0.0}
        return max(values) - min(values)

    pairs = position_pairs(layout.headings, layout.units)
    for ground in position_pairs(layout.headings, layout.units, "z"):
        upright = [pair for pair in pairs if pair.x == ground.x]
        if all(spread(pair.y) < _FLAT * spread(ground.y) for pair in upright):
            pairs.insert(pairs.index(upright[0]) if upright else len(pairs), ground)
    return sorted(pairs, key=lambda pair: not (spread(pair.x) and spread(pair.y)))


def _values(sample: list[list[str]], column: int) -> set[float]:
    """Read roughly, before the decimal mark is known."""
    values = set()
    for cells in sample:
        try:
            values.add(float(cells[column].replace(",", ".").replace("−", "-").rstrip("°NSEW ")))
        except (ValueError, IndexError):
            continue
    return values


def _wanted_pair(wanted: Sequence[str], headings: list[str], names: tuple[str, ...], path: Path) -> Pair:
    known = {str(number): number - 1 for number in range(1, len(names) + 1)}
    for column, name in enumerate(names):
        known.setdefault(name.lower(), column)
    for column, name in enumerate(names):
        known.setdefault(re.split(r" ?[(\[]", name.lower())[0], column)  # without its unit
    for name in wanted:
        if name.strip().lower() not in known:
            cure = suggest(name, [name.lower() for name in names[:40]])
            raise _unclear(path, 1, f"it has no column {name[:40]!r}; {cure}", names)
    x, y = (known[name.strip().lower()] for name in wanted)
    if x == y:
        raise _unclear(path, 1, f"{names[x]!r} is given for both x and y; choose two columns", names)
    roles = role_of(headings[x]), role_of(headings[y])
    if roles == ("latitude", "longitude"):
        return Pair(0, y, x, degrees=True)
    return Pair(0, x, y, degrees=roles == ("longitude", "latitude"))


def _unclear(path: Path, line: int, message: str, names: tuple[str, ...]) -> UnclearColumns:
    error = UnclearColumns(path, line, message)
    error.columns = Columns(names)
    return error
