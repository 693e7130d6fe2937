"""Reads a circuit's or a strip's YAML."""

import math

import shapely

from core.files.kinds import about_of, fields_of, name_of
from core.files.nodes import MAX_COORDINATE, Fields, Node
from core.plane import EPS
from core.track.circuit import OUTLINED, STANDING, Circuit, Pit, RoadPoint, TrackObject, encloses, outlined
from core.track.strip import LANES, LENGTHS, Strip

MAX_POINTS = 2000
MAX_OBJECTS = 2000
MAX_OUTLINE = 500
MAX_LAPS = 99
MAX_LAP = 20_000
WIDTHS = (0.25, 100.0)
PIT_LENGTHS = (1.0, 200.0)
PIT_WIDTHS = (1.0, 50.0)


def read_strip(node: Node) -> Strip:
    fields = fields_of(node, "strip", ("name", "length", "lanes"))
    length = fields.get("length", str(Strip.length))
    lanes = fields.get("lanes", str(Strip.lanes))
    return Strip(name_of(fields), length.whole(*LENGTHS), lanes.whole(*LANES))


def read_circuit(node: Node, *, drafts: bool = False) -> Circuit:
    """With `drafts`, a file that says it is one is taken as it was drawn, though no road can be built from it."""
    keys = ("name", "points", "width", "laps", "smooth", "start", "pit", "objects", "about", "draft", "closed")
    fields = fields_of(node, "circuit", keys)
    closed = fields.get("closed", "true").switch()
    draft = (fields.get("draft", "false").switch() or not closed) and drafts
    if not closed and not draft:
        raise fields["closed"].error("the road is not closed; join its ends in the editor, or leave 'closed' out")
    return Circuit(
        name_of(fields),
        _points(fields, draft),
        fields.get("laps", "1").whole(1, MAX_LAPS),
        fields.get("smooth", "true").switch(),
        fields.get("start", "0").number(-MAX_LAP, MAX_LAP),
        _pit(fields["pit"]) if "pit" in fields else None,
        tuple(_object(entry, draft) for entry in fields.get("objects").items(MAX_OBJECTS) if entry.value is not None),
        about_of(fields),
        closed,
    )


def within_limits(circuit: Circuit) -> bool:
    """Whether a circuit that came from a saved game is one that a file could have held."""
    corners = [point[:2] for point in circuit.points]
    pit = circuit.pit or Pit("right")
    spots = [*corners, *(spot for item in circuit.objects for spot in item.outline or [item.at])]
    ranges = [(pit.length, PIT_LENGTHS), (pit.width, PIT_WIDTHS), *((point.width, WIDTHS) for point in circuit.points)]
    return (
        3 <= len(corners) <= MAX_POINTS
        and len(circuit.objects) <= MAX_OBJECTS
        and all(len(item.outline) <= MAX_OUTLINE for item in circuit.objects)
        and all(low <= number <= high for number, (low, high) in ranges)
        and all(abs(number) <= MAX_COORDINATE for spot in spots for number in spot)
        and shapely.LinearRing(corners).length <= MAX_LAP
    )


def _points(fields: Fields, draft: bool) -> tuple[RoadPoint, ...]:
    usual = fields["width"].number(*WIDTHS) if "width" in fields else None
    points: list[RoadPoint] = []
    for entry in fields["points"].items(MAX_POINTS):
        if entry.value is None:
            continue
        x, y, *own = entry.row("x, y", "x, y, width")
        width = own[0].number(*WIDTHS, "a width") if own else usual
        if width is None:
            raise entry.error("this point has no width; add a third number, or 'width: 8' for the whole circuit")
        point = RoadPoint(x.number(), y.number(), width)
        if draft or not points or math.dist(point[:2], points[-1][:2]) > EPS:
            points.append(point)
    if draft:
        return tuple(points)
    while len(points) > 1 and math.dist(points[0][:2], points[-1][:2]) <= EPS:
        points.pop()  # a circuit closes by itself
    corners = [point[:2] for point in points]
    if len(points) < 3 or shapely.MultiPoint(corners).convex_hull.area < EPS:
        raise fields["points"].error("a circuit needs at least three different points, not all in one line; add more")
    if (lap := shapely.LinearRing(corners).length) > MAX_LAP:
        raise fields["points"].error(f"the lap is {lap:.0f} units long and the limit is {MAX_LAP}; scale it down")
    return tuple(points)


def _pit(node: Node) -> Pit:
    fields = node.fields(("side", "length", "width"))
    return Pit(
        "left" if fields.get("side", "right").choice(("left", "right")) == "left" else "right",
        fields.get("length", str(Pit.length)).number(*PIT_LENGTHS),
        fields.get("width", str(Pit.width)).number(*PIT_WIDTHS),
    )


def _object(node: Node, draft: bool) -> TrackObject:
    fields = node.fields(("object", "at", "heading", "outline", "movable", "destructible"))
    kind = fields["object"].choice((*STANDING, *OUTLINED))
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
