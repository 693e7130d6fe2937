"""What every format is read into: lines on a plane with y up, in the file's own scale."""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np

from core.files.errors import FileError
from core.track.geometry.samples import Floats

MAX_POINTS = 250_000
MAX_VALUE = 1e12
_METRES = 111_320  # in a degree at the equator


class Line(NamedTuple):
    points: Floats  # rows of x, y, and a width if the file has them
    name: str = ""
    likelihood: float = 1.0  # less for what looks like a background


class Drawing(NamedTuple):
    lines: list[Line]
    remarks: tuple[str, ...] = ()  # what had to be assumed
    in_units: bool = False  # its numbers may be track units already


def too_many(path: Path, what: str = "points", limit: int = MAX_POINTS) -> FileError:
    return FileError(path, 1, f"it holds more than {limit:,} {what}; keep only the circuit, or thin it out")


def finite(value: float, written: str, path: Path, line: int, what: str) -> float:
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


def projected(lines: list[Line]) -> list[Line]:
    """Mercator's projection, which keeps the proportions of anything as small as a circuit."""
    middle = next((line.points[0, 0] for line in lines if len(line.points)), 0.0)
    result = []
    for line in lines:
        points = line.points.copy()
        points[:, 0] = (points[:, 0] - middle + 180) % 360 - 180
        points[:, 1] = np.degrees(np.arctanh(np.sin(np.radians(points[:, 1].clip(-89.999, 89.999)))))
        points[:, :2] *= _METRES
        result.append(line._replace(points=points))
    return result
