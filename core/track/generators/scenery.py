"""Adds objects to a bare road: cones, tire stacks, sand and water in the bends, and buildings beside it."""

import random
from dataclasses import replace

import shapely

from core.plane import Pose, Vec
from core.track.circuit import Circuit, TrackObject, encloses, outlined, rectangle
from core.track.geometry.bends import Bend, bends_of
from core.track.geometry.road import Road, road_of

_KEPT_CLEAR = (8, 22)  # units ahead of the start line, and behind it


def with_scenery(circuit: Circuit, chance: random.Random) -> Circuit:
    road = road_of(circuit)
    first = _KEPT_CLEAR[0]
    last = road.line.length - _KEPT_CLEAR[1]
    bends = [bend for bend in bends_of(road) if abs(bend.turn) > 45 and first < (bend.start + bend.end) / 2 < last]
    kinds = ["sand", "cone", "tire-stack", "water", "cone"]
    chance.shuffle(kinds)
    chance.shuffle(bends)
    objects = [item for bend, kind in zip(bends, kinds, strict=False) for item in _hazard(road, bend, kind)]
    return replace(circuit, objects=(*circuit.objects, *objects, *_buildings(road, chance)))


def _hazard(road: Road, bend: Bend, kind: str) -> list[TrackObject]:
    middle = (bend.start + bend.end) / 2
    inside = 1 if bend.turn > 0 else -1

    def place(ahead: float, side: int, from_edge: float) -> Vec:
        along = middle + ahead
        return _neat(road.line.beside(along, side * (road.line.width(along) / 2 - from_edge)))

    if kind == "cone":
        return [TrackObject(kind, place(ahead, inside, 1.2), destructible=True) for ahead in (-3, 0, 3)]
    if kind == "tire-stack":
        return [TrackObject(kind, place(ahead, -inside, 0.6)) for ahead in (-1.3, 0, 1.3)]
    shore = ((-5, 0.1), (-3, 1.7), (0, 2.4), (3, 1.7), (5, 0.1), (2.5, -0.6), (0, -0.8), (-2.5, -0.6))
    outline = tuple(place(ahead, -inside, from_edge) for ahead, from_edge in shore)
    return [outlined(kind, outline)] if encloses(outline) else []


def _buildings(road: Road, chance: random.Random) -> list[TrackObject]:
    taken = [road.track]
    buildings = list[TrackObject]()
    hull = road.track.convex_hull.buffer(2)
    for _ in range(40):
        along = chance.uniform(0, road.line.length)
        length = chance.randint(6, 12)
        depth = chance.randint(4, 7)
        offset = chance.choice((1, -1)) * ((road.line.width(along) + depth) / 2 + 2.5)
        pose = Pose(road.line.beside(along, offset), road.line.pose(along).heading)
        outline = tuple(_neat(corner) for corner in rectangle(pose, length, depth))
        shape = shapely.Polygon(outline)
        if len(buildings) < 4 and hull.covers(shape) and not shapely.dwithin(shape, taken, 1.5).any():
            taken.append(shape)
            buildings.append(outlined("building", outline))
    return buildings


def _neat(point: Vec) -> Vec:
    return Vec(round(point.x, 1), round(point.y, 1))
