"""What every format is read into: labelled lines on a plane with y up, in the file's own scale."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from core.files.errors import FileError
from core.track.geometry.samples import Floats, distances_round, lengths

MAX_POINTS = 250_000
MAX_VALUE = 1e12
_METRES = 111_320  # in a degree of latitude
_MEET = 0.01  # a line is closed if its ends are within this share of its size


class Line(NamedTuple):
    points: Floats  # rows of x, y, and a width if the file has them
    name: str = ""
    tags: Mapping[str, str] = {}  # the file's other labels, such as OpenStreetMap's; the keys are in lower case
    pen: float = 0.0  # the width of its stroke, as drawn
    shape: int = 0  # the lines round one filled shape or polygon share a number above 0

    @property
    def is_outline(self) -> bool:
        """Whether it is only the edge of an area."""
        return bool(self.shape) and not self.pen


class Columns(NamedTuple):
    """A table's columns, and the two that were read as x and y, counted from 0."""

    names: tuple[str, ...]
    taken: tuple[int, int] | None = None


class Contents(NamedTuple):
    """All that a reader found in a file."""

    lines: list[Line]
    name: str = ""  # of the whole file
    remarks: tuple[str, ...] = ()  # what had to be assumed
    in_units: bool = False  # its numbers may be track units already
    in_metres: bool = False
    groups: tuple[Line, ...] = ()  # a table's one line again, split by a column of labels
    columns: Columns | None = None


def size_of(points: Floats) -> float:
    """The diagonal of the box round the points."""
    return float(lengths(np.ptp(points[:, :2], axis=0)))


def run_of(points: Floats) -> float:
    """The length from the first point to the last."""
    return float(distances_round(points)[-2])


def gap_of(points: Floats) -> float:
    """How far the last point is from the first."""
    return float(lengths(points[0] - points[-1]))


def is_closed(points: Floats) -> bool:
    return gap_of(points) <= _MEET * size_of(points)


def too_many(path: Path, what: str = "points", limit: int = MAX_POINTS) -> FileError:
    return FileError(path, 1, f"it holds more than {limit:,} {what}; keep only the circuit, or thin it out")


def finite(value: float, written: str, path: Path, line: int, what: str) -> float:
    """The value, unless it is NaN, infinite or huge. Raises FileError."""
    if not abs(value) <= MAX_VALUE:
        fault = "NaN, not a number" if math.isnan(value) else "infinite" if math.isinf(value) else "far too large"
        raise FileError(path, line, f"{what} is {fault} ({written[:30]!r}); give a finite number, or delete the point")
    return value


def off_the_globe(points: Floats) -> list[int]:
    """Which rows cannot be a longitude and a latitude."""
    return np.flatnonzero((np.abs(points[:, 0]) > 360) | (np.abs(points[:, 1]) > 90)).tolist()


def no_place(point: Floats) -> str:
    return (
        f"longitude {point[0]:g}, latitude {point[1]:g} is no place on Earth; "
        "give degrees, with latitude from -90 to 90 (are the two swapped?)"
    )


def projected(contents: Contents) -> Contents:
    """From degrees to metres, by Mercator's projection, which keeps the proportions of anything circuit-sized."""
    places = np.unique(np.concatenate([line.points[:, :2] @ (1, 1j) for line in contents.lines]))
    middle = places[len(places) // 2]  # not the mean, which a wild fix or the date line would move
    scale = _METRES * math.cos(math.radians(min(abs(middle.imag), 89)))

    def flat(line: Line) -> Line:
        points = line.points.copy()
        points[:, 0] = (points[:, 0] - middle.real + 180) % 360 - 180
        points[:, 1] = np.degrees(np.arctanh(np.sin(np.radians(points[:, 1].clip(-89.999, 89.999)))))
        points[:, :2] *= scale
        return line._replace(points=points)

    groups = tuple(map(flat, contents.groups))
    return contents._replace(lines=list(map(flat, contents.lines)), groups=groups, in_metres=True)
