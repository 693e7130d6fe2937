"""A line that may be the lap."""

from typing import NamedTuple

from core.track.geometry.samples import Floats
from core.track.importers.laps.labels import one_way
from core.track.importers.laps.network import Piece
from core.track.importers.laps.search import GAP_COST
from core.track.importers.lines import Line, gap_of, run_of


class Lap(NamedTuple):
    points: Floats  # in racing order
    score: float  # about its length, less whatever speaks against it
    parts: tuple[tuple[Line, float], ...]  # the lines that it follows, each with the length that it takes
    gaps: tuple[float, ...] = ()  # the lengths that were bridged
    remarks: tuple[str, ...] = ()
    name: str = ""


def lap_along(piece: Piece) -> Lap:
    """One piece as a lap by itself."""
    points = piece.line.points[:: one_way(piece.line) or 1]
    run = run_of(points)
    score = max(run - GAP_COST * gap_of(points), run / 100) * piece.likelihood
    return Lap(points, score, ((piece.line, run),))
