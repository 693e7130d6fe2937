"""The starting grid."""

import math
from typing import NamedTuple

import shapely

from core.plane import EPS, Pose, Vec
from core.track.caching import track_cache
from core.track.circuit import rectangle
from core.track.geometry.road import Road

MAX_CARS = 8
STANDARD_CAR = (2.5, 1.0)
CLEARANCE = 0.5
_ROW_GAP = 1.5
_DEPTH = 12  # the grid reaches back this many rows at most


class GridBox(NamedTuple):
    pose: Pose  # its middle
    along: float  # where its front is, behind the line


def least_run_out(size: tuple[float, float]) -> int:
    """The road that a car of this size needs beyond a stage's finish line."""
    return math.ceil(size[0] / 2 + CLEARANCE)


def pole_side(road: Road) -> int:
    """1 if the inside of the first bend is on the left, -1 if it is on the right."""
    line = road.line
    anticlockwise = not line.closed or shapely.LinearRing([point[:2] for point in line.points]).is_ccw
    return line.bend_ahead(0, line.length) or (1 if anticlockwise else -1)


@track_cache(maxsize=32)
def grid_boxes(road: Road, size: tuple[float, float] = STANDARD_CAR) -> tuple[GridBox, ...]:
    """The boxes, pole first, for cars up to this size. There may be room for fewer than eight."""
    (length, width) = size
    line = road.line
    side = pole_side(road)
    room = road.asphalt.buffer(EPS - CLEARANCE, join_style="mitre")
    objects = shapely.STRtree(road.shapes[[not (item.patch or item.scenery) for item in road.circuit.objects]])
    taken: list[shapely.Polygon] = []
    shapely.prepare(room)
    boxes: list[GridBox] = []
    front = 0.0
    limit = min(_DEPTH * (length + _ROW_GAP), line.length / 2 if line.closed else road.circuit.start)
    while len(boxes) < MAX_CARS and front + length <= limit:
        across = min(line.width(-front), line.width(-front - length / 2), line.width(-front - length))
        abreast = next((n for n in (3, 2) if n * width + (n + 1) * CLEARANCE <= across + EPS), 1)
        gap = (across - abreast * width) / (abreast + 1)
        nose = line.pose(-front - 1e-9)
        before = len(boxes)
        offsets = [side * (across / 2 - gap - width / 2 - place * (width + gap)) for place in range(abreast)]
        row = [Pose(nose.place(Vec(-length / 2, offset)), nose.heading) for offset in offsets]
        if front < road.start.width and any((road.start.beyond(box.at) or 0) > 0 for box in row):
            row = []  # a slanted line cuts through it
        for box in row:
            shape = shapely.Polygon(rectangle(box, length, width))
            near = [*taken, *objects.geometries[objects.query(shape, "dwithin", CLEARANCE)]]
            if room.covers(shape) and not (near and shapely.dwithin(shape, near, CLEARANCE - EPS).any()):
                boxes.append(GridBox(box, -front))
                taken.append(shape)
        front += length + _ROW_GAP if len(boxes) > before else CLEARANCE
    return tuple(boxes[:MAX_CARS])
