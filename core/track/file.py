"""Reads a circuit's or a strip's YAML."""

import math
from collections.abc import Sequence
from dataclasses import replace

import shapely

from core.files.colors import read_color
from core.files.kinds import about_of, author_of, fields_of, name_of
from core.files.nodes import MAX_COORDINATE, Fields, Node
from core.plane import EPS
from core.track.circuit import (
    DECORATED,
    OUTLINED,
    SCENERY,
    STANDING,
    THEMES,
    Branch,
    Bridge,
    Circuit,
    Pit,
    RoadPoint,
    TrackObject,
    encloses,
    outlined,
)
from core.track.picture_file import read_picture
from core.track.strip import LANES, LENGTHS, Strip

MAX_POINTS = 2000
MAX_OBJECTS = 2000
MAX_OUTLINE = 500
MAX_LABEL = 24
MAX_LAPS = 99
MAX_LAP = 20_000
MAX_BRANCHES = 8
MAX_BRANCH_POINTS = 200
MAX_BRIDGES = 16
STAGE_START = 16.0  # where a stage's start line is if the file does not say: room for a full grid
WIDTHS = (0.25, 100.0)
SIZES = (0.25, 8.0)  # of scenery
PIT_LENGTHS = (1.0, 200.0)
PIT_WIDTHS = (1.0, 50.0)


def read_strip(node: Node) -> Strip:
    fields = fields_of(node, "strip", ("name", "length", "lanes", "author"))
    length = fields.get("length", str(Strip.length))
    lanes = fields.get("lanes", str(Strip.lanes))
    return Strip(name_of(fields), length.whole(*LENGTHS), lanes.whole(*LANES), author_of(fields))


def read_circuit(node: Node, *, drafts: bool = False) -> Circuit:
    """With `drafts`, a file that says it is one is taken as it was drawn, though no road can be built from it."""
    keys = ("name", "points", "width", "laps", "smooth", "start", "pit", "objects", "about", "draft", "closed")
    fields = fields_of(node, "circuit", (*keys, "stage", "finish", "branches", "bridges", "theme", "author", "picture"))
    closed = fields.get("closed", "true").switch()
    draft = (fields.get("draft", "false").switch() or not closed) and drafts
    if not closed and not draft:
        raise fields["closed"].error("the road is not closed; join its ends in the editor, or leave 'closed' out")
    stage = _is_stage(fields)
    smooth = fields.get("smooth", "true").switch()
    width = fields["width"].number(*WIDTHS) if "width" in fields else None
    return Circuit(
        name_of(fields),
        _main_road(fields["points"], width, draft, stage),
        fields.get("laps", "1").whole(1, MAX_LAPS),
        smooth,
        fields.get("start", str(STAGE_START * stage)).number(-MAX_LAP, MAX_LAP),
        _pit(fields["pit"]) if "pit" in fields else None,
        tuple(_object(entry, draft) for entry in _entries(fields.get("objects"), MAX_OBJECTS)),
        about_of(fields),
        closed,
        stage,
        fields.get("finish", str(Circuit.finish)).number(0, MAX_LAP),
        _branches(fields.get("branches"), width, smooth, draft),
        tuple(map(_bridge, _entries(fields.get("bridges"), MAX_BRIDGES))),
        fields.get("theme", Circuit.theme).choice(THEMES),
        author_of(fields),
        picture=read_picture(fields["picture"]) if "picture" in fields else None,
    )


def road_length(points: Sequence[RoadPoint], *, loops: bool = False) -> float:
    """By straights from point to point, which is what the limits go by."""
    places = [point[:2] for point in (*points, *points[:loops])]
    return sum(map(math.dist, places, places[1:]))


def spans_a_road(points: Sequence[RoadPoint], *, loops: bool = False) -> bool:
    """Whether the points are enough for a road: two different ones or, for a loop, three that are not in one line."""
    if not loops:
        return road_length(points) > EPS
    return len(points) >= 3 and shapely.linestrings([point[:2] for point in points]).convex_hull.area >= EPS


def within_limits(circuit: Circuit) -> bool:
    """Whether a circuit that came from a saved game is one that a file could have held."""
    points = [*circuit.points, *(point for branch in circuit.branches for point in branch.points)]
    corners = [*(point[:2] for point in points), *(bridge.at for bridge in circuit.bridges)]
    pit = circuit.pit or Pit("right")
    spots = [*corners, *(spot for item in circuit.objects for spot in item.outline or [item.at])]
    ranges = [(pit.length, PIT_LENGTHS), (pit.width, PIT_WIDTHS), *((point.width, WIDTHS) for point in points)]
    return (
        (2 if circuit.stage else 3) <= len(circuit.points) <= MAX_POINTS
        and road_length(circuit.points) > EPS
        and 0 <= circuit.finish <= MAX_LAP
        and circuit.theme in THEMES
        and len(circuit.bridges) <= MAX_BRIDGES
        and len(circuit.branches) <= MAX_BRANCHES
        and all(len(each.points) <= MAX_BRANCH_POINTS and spans_a_road(each.points) for each in circuit.branches)
        and sum(road_length(branch.points) for branch in circuit.branches) <= MAX_LAP
        and len(circuit.objects) <= MAX_OBJECTS
        and all(len(item.outline) <= MAX_OUTLINE for item in circuit.objects)
        and all(low <= number <= high for number, (low, high) in ranges)
        and all(abs(number) <= MAX_COORDINATE for spot in spots for number in spot)
        and road_length(circuit.points, loops=not circuit.stage) <= MAX_LAP
    )


def _entries(node: Node, limit: int) -> list[Node]:
    return [entry for entry in node.items(limit) if entry.value is not None]


def _is_stage(fields: Fields) -> bool:
    stage = fields.get("stage", "false").switch()
    if not stage and "finish" in fields:
        raise fields["finish"].error("a loop finishes at its start line; add 'stage: true', or leave 'finish' out")
    if stage and "pit" in fields:
        raise fields["pit"].error("a stage has no pit, since no car comes back to its start; leave 'pit' out")
    if stage and fields.get("laps", "1").whole(1, MAX_LAPS) > 1:
        raise fields["laps"].error("a stage is raced once; leave 'laps' out")
    return stage


def _points(node: Node, limit: int, usual: float | None, draft: bool) -> list[RoadPoint]:
    points: list[RoadPoint] = []
    for entry in _entries(node, limit):
        x, y, *own = entry.row("x, y", "x, y, width")
        width = own[0].number(*WIDTHS, "a width") if own else usual
        if width is None:
            raise entry.error("this point has no width; add a third number, or 'width: 8' for the whole circuit")
        point = RoadPoint(x.number(), y.number(), width)
        if draft or not points or math.dist(point[:2], points[-1][:2]) > EPS:
            points.append(point)
    return points


def too_few_points(stage: bool) -> str:
    if stage:
        return "a stage needs at least two different points; add more"
    return "a circuit needs at least three different points, not all in one line; add more"


def _main_road(node: Node, width: float | None, draft: bool, stage: bool) -> tuple[RoadPoint, ...]:
    points = _points(node, MAX_POINTS, width, draft)
    if draft:
        return tuple(points)
    while not stage and len(points) > 1 and math.dist(points[0][:2], points[-1][:2]) <= EPS:
        points.pop()  # a circuit closes by itself
    if not spans_a_road(points, loops=not stage):
        raise node.error(too_few_points(stage))
    if (lap := road_length(points, loops=not stage)) > MAX_LAP:
        raise node.error(f"the lap is {lap:.0f} units long and the limit is {MAX_LAP}; scale it down")
    return tuple(points)


def _branches(node: Node, width: float | None, smooth: bool, draft: bool) -> tuple[Branch, ...]:
    branches = []
    for entry in _entries(node, MAX_BRANCHES):
        fields = entry.fields(("points", "width", "smooth"))
        own_width = fields["width"].number(*WIDTHS) if "width" in fields else width
        points = _points(fields["points"], MAX_BRANCH_POINTS, own_width, draft)
        if not draft and not spans_a_road(points):
            raise fields["points"].error("a branch needs at least two different points; add more")
        branches.append(Branch(tuple(points), fields["smooth"].switch() if "smooth" in fields else smooth))
    if not draft and (length := sum(road_length(branch.points) for branch in branches)) > MAX_LAP:
        raise node.error(f"the branches are {length:.0f} units long in all and the limit is {MAX_LAP}; shorten them")
    return tuple(branches)


def _bridge(node: Node) -> Bridge:
    fields = node.fields(("at", "over"))
    over = fields.get("over", Bridge.over).choice(("first", "second"))
    return Bridge(fields["at"].point(), "first" if over == "first" else "second")


def _pit(node: Node) -> Pit:
    fields = node.fields(("side", "length", "width"))
    return Pit(
        "left" if fields.get("side", "right").choice(("left", "right")) == "left" else "right",
        fields.get("length", str(Pit.length)).number(*PIT_LENGTHS),
        fields.get("width", str(Pit.width)).number(*PIT_WIDTHS),
    )


def _object(node: Node, draft: bool) -> TrackObject:
    fields = node.fields(("object", "at", "heading", "outline", "movable", "destructible", "color", "label", "size"))
    kind = fields["object"].choice((*STANDING, *OUTLINED, *SCENERY))
    for key, kinds, owners in (
        ("color", DECORATED, "scenery and buildings have"),
        ("label", DECORATED, "scenery and buildings have"),
        ("size", SCENERY, "scenery has"),
    ):
        if key in fields and kind not in kinds:
            raise fields[key].error(f"only {owners} a {key}; leave {key!r} out")
    return replace(
        _scenery(kind, fields) if kind in SCENERY else _obstacle(kind, fields, draft),
        color=read_color(fields["color"]) if "color" in fields else "",
        label=fields["label"].name(MAX_LABEL) if "label" in fields and fields["label"].text() else "",
    )


def _scenery(kind: str, fields: Fields) -> TrackObject:
    if "outline" in fields:
        raise fields["outline"].error("scenery has a shape of its own; give 'at: [x, y]' and 'size' instead")
    for key in ("movable", "destructible"):
        if fields.get(key, "false").switch():
            raise fields[key].error(f"no car can touch scenery; leave {key!r} out")
    heading = fields.get("heading", "0").number(-720, 720)
    return TrackObject(kind, fields["at"].point(), heading, size=fields.get("size", "1").number(*SIZES))


def _obstacle(kind: str, fields: Fields, draft: bool) -> TrackObject:
    movable, destructible = (fields.get(key, "false").switch() for key in ("movable", "destructible"))
    if kind in STANDING:
        if "outline" in fields:
            raise fields["outline"].error(f"a {kind} has a shape of its own; give 'at: [x, y]' instead")
        heading = fields.get("heading", "0").number(-720, 720)
        return TrackObject(kind, fields["at"].point(), heading, (), movable, destructible)
    for key, given in (("at", "at" in fields), ("heading", "heading" in fields), ("movable", movable)):
        if given:
            raise fields[key].error(f"{kind} lies where its 'outline' says; leave {key!r} out")
    if destructible:
        raise fields["destructible"].error(f"{kind} cannot be destroyed; leave 'destructible' out")
    outline = tuple(entry.point() for entry in fields["outline"].items(MAX_OUTLINE))
    if not draft and not encloses(outline):
        raise fields["outline"].error("an outline needs three or more points, in order round it, and may not cross")
    return outlined(kind, outline)
