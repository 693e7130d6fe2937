"""Adds objects to a bare road: cones, tire stacks, sand and water in the bends, buildings beside it, and a theme."""

import random
from dataclasses import replace
from itertools import islice

import shapely

from core.plane import ZERO, Pose, Vec
from core.track.circuit import SCENERY, THEMES, Circuit, TrackObject, encloses, outlined, rectangle
from core.track.geometry.bends import Bend, bends_of
from core.track.geometry.road import Road, road_of

_KEPT_CLEAR = (8, 22)  # units ahead of the start line, and behind it
# By theme: what stands at the start, the colour of the sign, and the landmarks round the lap.
_SIGHTS = {
    "lawn": ("grandstand", "#1e62d0", ("tent", "tent", "house", "flowers")),
    "city": ("grandstand", "#c91a09", ("grandstand", "tent", "flowers")),
    "floor": ("crayon", "#1f8a4c", ("ball", "biscuit", "brick", "biscuit")),
    "desert": ("tent", "#7a4e2d", ("palm", "palm", "tent", "rock")),
    "snow": ("grandstand", "#c91a09", ("snowman", "house", "tent", "snowman")),
}
_VERGE = 2.2  # between the road and a piece of scenery, which leaves room for a pavement or a snowbank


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


def with_theme(circuit: Circuit, chance: random.Random) -> Circuit:
    """In any theme, with a sign that names it near the start, and some scenery that suits the theme."""
    theme = chance.choice(THEMES)
    at_the_start, color, landmarks = _SIGHTS[theme]
    road = road_of(circuit)
    near_the_line = [0.0, 6.0, -6.0, 12.0, -12.0, 18.0, -18.0]
    wishes = [(TrackObject("sign", ZERO, color=color, label=circuit.name.upper()), near_the_line)]
    wishes.append((TrackObject(at_the_start, ZERO), near_the_line))
    wishes += [(TrackObject(kind, ZERO), [chance.uniform(0, road.line.length) for _ in range(4)]) for kind in landmarks]
    placed = list(circuit.objects)
    for item, alongs in wishes:
        places = (_beside(road, item, along, side) for along in alongs for side in (1, -1))
        placed += islice((each for each in places if _has_room(road, each, placed)), 1)
    return replace(circuit, theme=theme, objects=tuple(placed))


def _beside(road: Road, item: TrackObject, along: float, side: int) -> TrackObject:
    """A grandstand faces the road, and a sign or a crayon lies along it. The rest stand upright on the map."""
    line = road.line
    depth = item.reach
    if item.kind in ("grandstand", "sign", "crayon"):
        turned = item.kind == "grandstand" and side < 0
        item = replace(item, heading=float(round(line.pose(along).heading + 180 * turned) % 360))
        depth = SCENERY[item.kind][1] / 2
    return replace(item, at=_neat(line.beside(along, side * (line.width(along) / 2 + _VERGE + depth))))


def _has_room(road: Road, item: TrackObject, others: list[TrackObject]) -> bool:
    taken = [road.track, *(shapely.Polygon(other.corners) for other in others)]
    return not shapely.dwithin(shapely.Polygon(item.corners), taken, _VERGE - 0.5).any()


def _neat(point: Vec) -> Vec:
    return Vec(round(point.x, 1), round(point.y, 1))
