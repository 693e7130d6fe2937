"""Reads a file in any of the formats, and takes one of the laps in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from core.files.errors import FileError
from core.files.nodes import MAX_NAME
from core.track.geometry.samples import Floats, distances_round
from core.track.importers.laps.finding import laps_in
from core.track.importers.laps.recordings import thinned
from core.track.importers.lines import Columns, Contents
from core.track.importers.readers.formats import read_contents


@dataclass(frozen=True, eq=False)
class Source:
    """One lap's centre line."""

    path: Path
    name: str
    points: Floats  # rows of x, y, and a width if the file has them; y up, in racing order, the first not repeated
    remarks: tuple[str, ...] = ()
    in_units: bool = False
    label: str = ""  # tells it from the file's other laps


@dataclass(frozen=True)
class Candidates:
    """The laps that a file could mean, the likeliest first. There is at least one."""

    sources: tuple[Source, ...]
    columns: Columns | None = None  # of a table

    def numbered(self, line: int) -> Source:
        """Counts from 1. Raises FileError."""
        if not 1 <= line <= len(self.sources):
            raise FileError(self.sources[0].path, 1, f"there is no line {line}; choose from {self.listed()}")
        return self.sources[line - 1]

    def listed(self, but: int = 0, most: int = 8) -> str:
        """The first few by number and label, for a message."""
        entries = [f"{number}: {source.label}" for number, source in enumerate(self.sources, 1) if number != but]
        return "; ".join(entries[:most]) + f"; and {len(entries) - most} more" * (len(entries) > most)


def read_candidates(path: Path, columns: Sequence[str] | None = None) -> Candidates:
    """`columns` names the two of a table to read, by heading or by number. Raises FileError."""
    contents = read_contents(path, columns)
    laps = laps_in(contents)
    if not laps:
        raise FileError(path, 1, _why_no_lap(contents))
    named = len({lap.name for lap in laps}) > 1
    sources = []
    for lap in laps:
        name = _name(lap.name)
        label = f"{name}, " * bool(name and named) + _length(lap.points, in_metres=contents.in_metres)
        name = name or _name(path.stem) or "Circuit"
        sources.append(Source(path, name, lap.points, (*contents.remarks, *lap.remarks), contents.in_units, label))
    return Candidates(tuple(sources), contents.columns)


def read_source(path: Path) -> Source:
    """The likeliest lap in a file. Raises FileError."""
    return read_candidates(path).sources[0]


def _why_no_lap(contents: Contents) -> str:
    points = max((line.points[:, :2] for line in contents.lines), key=len)
    if (distinct := len(np.unique(points, axis=0))) < 3:
        return f"the line has only {distinct} distinct point{'s' * (distinct > 1)}; a circuit needs at least three"
    if len(np.unique(thinned(points), axis=0)) < 3:
        return "one point lies far from all the others; correct it, or delete it"
    return "the points all lie on one straight line; a circuit has to go round something"


def _length(points: Floats, *, in_metres: bool) -> str:
    length = float(distances_round(points)[-1])
    if in_metres:
        return f"{length / 1000:.2f} km" if length >= 1000 else f"{length:.0f} m"
    return f"{length:,.{0 if length >= 100 else 2}f} long"


def _name(text: str) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in text[:500])
    return " ".join(printable.split())[:MAX_NAME].strip()
