"""Edits of a circuit's objects: cones, tire stacks, blockades, buildings, sand, water and scenery."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Literal

import shapely

from core.plane import Pose, Vec, toward, wrap
from core.track.circuit import DECORATED, OUTLINED, STANDING, Circuit, TrackObject, encloses, outlined, rectangle
from core.track.editing.limits import Refused, check_count, checked_point, clamped, rounded
from core.track.file import MAX_OBJECTS, MAX_OUTLINE, SIZES
from core.track.geometry.outline import polygons
from core.track.geometry.samples import lengths

Hit = Literal["stays", "moves", "breaks"]
ROW_PITCHES = {"cone": 1.5, "tire-stack": 1.4}  # tire stacks touch, so that a row is a wall
_PUDDLE = (2.9, 2.3, 1.7, 1.9, 2.5, 3.0, 2.4, 1.8, 1.6, 2.3)  # how far its shore is, all the way round


def standing(kind: str, at: Vec, heading: float = 0.0) -> TrackObject:
    return TrackObject(kind, checked_point(at), tidy_heading(heading))


def tidy_heading(heading: float) -> float:
    """Rounded, and from 0 up to 360."""
    return wrap(rounded(wrap(rounded(heading))))


def with_outline(kind: str, outline: Sequence[Vec]) -> TrackObject:
    check_count(outline, MAX_OUTLINE, "corners to an outline")
    return outlined(kind, tuple(checked_point(corner) for corner in outline))


def reshaped(item: TrackObject, outline: Sequence[Vec]) -> TrackObject:
    return replace(with_outline(item.kind, outline), color=item.color, label=item.label)


def ready_made(kind: str, at: Vec, heading: float = 0.0) -> TrackObject:
    """An object of the standard shape, as it comes from the palette."""
    if kind not in OUTLINED:
        return standing(kind, at, heading if kind == "blockade" else 0.0)
    if kind == "building":
        return with_outline(kind, rectangle(Pose(at, 0.0), 8, 6))
    shore = [toward(36 * step) * reach for step, reach in enumerate(_PUDDLE)]
    return with_outline(kind, [Pose(at, heading).place(corner) for corner in shore])


def freehand(kind: str, stroke: Sequence[Vec], tolerance: float) -> TrackObject:
    """The largest piece of ground that the stroke goes round, with few corners."""
    parts = polygons(shapely.make_valid(shapely.Polygon([checked_point(p) for p in stroke]))) if len(stroke) > 3 else []
    if parts:
        shape = shapely.Polygon(max(parts, key=lambda part: part.area).exterior).simplify(tolerance)
        item = with_outline(kind, [Vec(x, y) for x, y in shapely.get_coordinates(shape).tolist()[:-1]])
        if encloses(item.outline):
            return item
    raise Refused(f"that stroke goes round nothing; draw all the way round the {kind}")


def added(circuit: Circuit, *items: TrackObject) -> Circuit:
    check_count(objects := (*circuit.objects, *items), MAX_OBJECTS, "objects")
    return replace(circuit, objects=objects)


def changed(circuit: Circuit, which: Collection[int], change: Callable[[TrackObject], TrackObject]) -> Circuit:
    if not which:
        return circuit
    return replace(circuit, objects=tuple(change(o) if n in which else o for n, o in enumerate(circuit.objects)))


def hit_of(item: TrackObject) -> Hit:
    return "breaks" if item.destructible else "moves" if item.small else "stays"


def with_hit(circuit: Circuit, which: Collection[int], hit: Hit) -> Circuit:
    """Sets what these objects do when hit. A cone never stays, and buildings and patches always do."""

    def change(item: TrackObject) -> TrackObject:
        if item.kind not in STANDING:
            return item
        return replace(item, movable=hit == "moves" and item.kind != "cone", destructible=hit == "breaks")

    return changed(circuit, which, change)


def with_heading(circuit: Circuit, which: Collection[int], heading: float) -> Circuit:
    def change(item: TrackObject) -> TrackObject:
        return replace(item, heading=tidy_heading(heading)) if item.kind in STANDING else item

    return changed(circuit, which, change)


def with_color(circuit: Circuit, which: Collection[int], color: str) -> Circuit:
    """Colours the scenery and the buildings among these. "" is the usual colour."""
    return changed(circuit, which, lambda item: replace(item, color=color) if item.kind in DECORATED else item)


def with_label(circuit: Circuit, which: Collection[int], label: str) -> Circuit:
    return changed(circuit, which, lambda item: replace(item, label=label) if item.kind in DECORATED else item)


def with_scenery_kind(circuit: Circuit, which: Collection[int], kind: str) -> Circuit:
    return changed(circuit, which, lambda item: replace(item, kind=kind) if item.scenery else item)


def scenery_scaled(circuit: Circuit, which: Collection[int], factor: float) -> Circuit:
    def change(item: TrackObject) -> TrackObject:
        return replace(item, size=clamped(item.size * factor, *SIZES)) if item.scenery else item

    return changed(circuit, which, change)


def row_along(kind: str, stroke: Sequence[Vec]) -> list[TrackObject]:
    """Cones or tire stacks along a stroke, evenly spaced from its start."""
    line = shapely.LineString([checked_point(point) for point in stroke])
    pitch = ROW_PITCHES[kind]
    check_count(steps := range(int(line.length / pitch + 0.01) + 1), MAX_OBJECTS, "objects")
    spots = shapely.get_coordinates(shapely.line_interpolate_point(line, [step * pitch for step in steps]))
    kept: list[int] = []
    for index, spot in enumerate(spots):
        if (lengths(spots[kept] - spot) > 0.7 * pitch).all():  # a stroke may double back
            kept.append(index)
    return [standing(kind, Vec(x, y)) for x, y in spots[kept].tolist()]


def _spliced(circuit: Circuit, index: int, first: int, last: int, *corners: Vec) -> Circuit:
    outline = circuit.objects[index].outline
    return changed(circuit, {index}, lambda item: reshaped(item, (*outline[:first], *corners, *outline[last:])))


def corner_moved(circuit: Circuit, index: int, corner: int, to: Vec) -> Circuit:
    return _spliced(circuit, index, corner, corner + 1, to)


def corner_added(circuit: Circuit, index: int, corner: int, at: Vec) -> Circuit:
    """Adds a corner to an outline, at the index `corner`."""
    return _spliced(circuit, index, corner, corner, at)


def corner_removed(circuit: Circuit, index: int, corner: int) -> Circuit:
    if len(circuit.objects[index].outline) <= 3:
        raise Refused("an outline needs three corners; press Delete to remove all of it")
    return _spliced(circuit, index, corner, corner + 1)
