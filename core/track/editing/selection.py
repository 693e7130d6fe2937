"""Some of a circuit's points and objects, and what can be done to them together."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from core.plane import ZERO, Vec
from core.track.circuit import OUTLINED, RADII, Bridge, Circuit, TrackObject
from core.track.editing import branches, bridges, objects, road, tracing
from core.track.editing.limits import Refused, checked_point, rounded
from core.track.geometry.centre_line import drawn_line
from core.track.geometry.handles import Handle
from core.track.geometry.route import MAIN


@dataclass(frozen=True)
class Selection:
    points: frozenset[int] = frozenset()  # numbers of the main road's handles
    objects: frozenset[int] = frozenset()
    branch_points: frozenset[tuple[int, int]] = frozenset()  # the branch, counted from 1, and the number of its handle
    bridges: frozenset[int] = frozenset()

    def __len__(self) -> int:
        return sum(map(len, vars(self).values()))

    def __or__(self, other: "Selection") -> "Selection":
        return Selection(*map(operator.or_, vars(self).values(), vars(other).values()))

    def __xor__(self, other: "Selection") -> "Selection":
        return Selection(*map(operator.xor, vars(self).values(), vars(other).values()))

    def __and__(self, other: "Selection") -> "Selection":
        return Selection(*map(operator.and_, vars(self).values(), vars(other).values()))

    @property
    def road_points(self) -> list[tuple[int, int]]:
        """The points of every road, in order: each as its road and its number."""
        return sorted([*((MAIN, number) for number in self.points), *self.branch_points])

    @property
    def by_road(self) -> dict[int, set[int]]:
        """The numbers of the points on each road that has any."""
        return {branch: {n for _, n in points} for branch, points in groupby(self.road_points, operator.itemgetter(0))}


NOTHING = Selection()


def of_points(*numbers: int, branch: int = MAIN) -> Selection:
    if branch == MAIN:
        return Selection(points=frozenset(numbers))
    return Selection(branch_points=frozenset((branch, number) for number in numbers))


def of_objects(*numbers: int) -> Selection:
    return Selection(objects=frozenset(numbers))


def of_bridges(*numbers: int) -> Selection:
    return Selection(bridges=frozenset(numbers))


def of_road(circuit: Circuit, branch: int) -> Selection:
    """All the points of one road."""
    return of_points(*range(len(branches.drawn_lines(circuit)[branch].handles)), branch=branch)


def _where(circuit: Circuit, wanted: Callable[[Vec], bool]) -> Selection:
    def among(things: Sequence[Handle | TrackObject | Bridge]) -> list[int]:
        return [number for number, thing in enumerate(things) if wanted(thing.at)]

    found = of_objects(*among(circuit.objects)) | of_bridges(*among(circuit.bridges))
    for branch, line in enumerate(branches.drawn_lines(circuit)):
        found |= of_points(*among(line.handles), branch=branch)
    return found


def everything(circuit: Circuit) -> Selection:
    return _where(circuit, lambda _: True)


def boxed(circuit: Circuit, one: Vec, other: Vec) -> Selection:
    """Selects all whose middle lies in the box with these opposite corners."""
    (left, right) = sorted((one.x, other.x))
    (bottom, top) = sorted((one.y, other.y))
    return _where(circuit, lambda at: left <= at.x <= right and bottom <= at.y <= top)


def handles_in(circuit: Circuit, selected: Selection) -> list[Handle]:
    lines = branches.drawn_lines(circuit)
    return [lines[branch].handles[number] for branch, number in selected.road_points]


@lru_cache(maxsize=2)  # the editor asks several times at each move of the pointer
def extent(circuit: Circuit, selected: Selection) -> tuple[Vec, Vec]:
    """The lower left and upper right of the box round the selection."""
    spots = [handle.at for handle in handles_in(circuit, selected)]
    spots += [corner for number in selected.objects for corner in _outermost(circuit.objects[number])]
    spots += [circuit.bridges[number].at for number in selected.bridges]
    xs, ys = zip(*spots or [ZERO], strict=True)
    return Vec(min(xs), min(ys)), Vec(max(xs), max(ys))


def _outermost(item: TrackObject) -> Sequence[Vec]:
    """Places with the same box round them as its corners, of which a round one has many."""
    radius = RADII.get(item.kind)
    return (item.at - Vec(radius, radius), item.at + Vec(radius, radius)) if radius else item.corners


def middle(circuit: Circuit, selected: Selection) -> Vec:
    """The point that the selection turns about."""
    if len(selected) == 1 and selected.objects:
        return circuit.objects[min(selected.objects)].at
    low, high = extent(circuit, selected)
    return (low + high) * 0.5


def _is_whole_road(circuit: Circuit, selected: Selection) -> bool:
    return 0 < len(selected.points) == len(drawn_line(circuit).handles)


def reshapes_roads(circuit: Circuit, selected: Selection) -> bool:
    """Whether moving the selection bends roads, so that bridges follow their crossings and are not moved with it."""
    return bool(selected.points or selected.branch_points) and not _is_whole_road(circuit, selected)


def _mapped(
    circuit: Circuit, selected: Selection, place: Callable[[Vec], Vec], face: Callable[[float], float]
) -> Circuit:
    def handle(old: Handle) -> Handle:
        return Handle(*checked_point(place(old.at)), old.width, old.sharp)

    def item(old: TrackObject) -> TrackObject:
        if old.kind in OUTLINED:
            return objects.reshaped(old, [place(corner) for corner in old.outline])
        turns = old.kind == "blockade" or old.scenery
        heading = objects.tidy_heading(face(old.heading) if turns else old.heading)
        return replace(old, at=checked_point(place(old.at)), heading=heading)

    result = road.reshaped(circuit, selected.points, handle)
    if _is_whole_road(circuit, selected):
        result = tracing.mapped(bridges.mapped(branches.mapped(result, handle), place), place)
    elif reshapes_roads(circuit, selected):
        for branch, numbers in selected.by_road.items():
            if branch != MAIN:
                result = branches.changed(result, branch, numbers, handle)
        result = road.carried(circuit, result, same_handles=True)
    elif selected.bridges:  # with points, they follow their crossings
        result = bridges.moved(result, selected.bridges, place)
    return objects.changed(result, selected.objects, item)


def with_width(circuit: Circuit, selected: Selection, width: float) -> Circuit:
    for branch, numbers in selected.by_road.items():
        circuit = road.with_width(circuit, numbers, width, branch)
    return circuit


def with_corners(circuit: Circuit, selected: Selection, sharp: bool) -> Circuit:
    for branch, numbers in selected.by_road.items():
        circuit = road.with_corners(circuit, numbers, sharp, branch)
    return circuit


def moved(circuit: Circuit, selected: Selection, by: Vec) -> Circuit:
    return circuit if by == ZERO else _mapped(circuit, selected, lambda at: at + by, lambda heading: heading)


def turned(circuit: Circuit, selected: Selection, degrees: float) -> Circuit:
    """Turns the selection anticlockwise about its middle."""
    pivot = middle(circuit, selected)
    degrees = rounded(degrees)
    return _mapped(
        circuit, selected, lambda at: pivot + (at - pivot).turned(degrees), lambda heading: heading + degrees
    )


def scaled(circuit: Circuit, selected: Selection, factor: float) -> Circuit:
    """Scales the selection. The road keeps its width, and cones, tire stacks and blockades their size."""
    if rounded(factor) <= 0:
        raise Refused("nothing would be left at that size; choose a larger one")
    pivot = middle(circuit, selected)
    if _is_whole_road(circuit, selected):  # what is on the very middle of a road keeps to it at any scale
        circuit = branches.centred(bridges.moved(circuit, range(len(circuit.bridges)), lambda at: at))
    circuit = objects.scenery_scaled(circuit, selected.objects, factor)
    return _mapped(circuit, selected, lambda at: pivot + (at - pivot) * factor, lambda heading: heading)


def mirrored(circuit: Circuit, selected: Selection, *, upright: bool = True) -> Circuit:
    """Mirrors the selection left for right or, if not `upright`, top for bottom."""
    x, y = middle(circuit, selected)
    result = _mapped(
        circuit,
        selected,
        lambda at: Vec(2 * x - at.x, at.y) if upright else Vec(at.x, 2 * y - at.y),
        lambda heading: 180 * upright - heading,
    )
    return road.pit_swapped(result) if _is_whole_road(circuit, selected) else result


def deleted(circuit: Circuit, selected: Selection) -> Circuit:
    kept = tuple(item for index, item in enumerate(circuit.objects) if index not in selected.objects)
    circuit = bridges.without(circuit, selected.bridges)
    for branch, numbers in reversed(selected.by_road.items()):  # a deleted branch changes the later ones' numbers
        circuit = road.without_points(circuit, numbers, branch)
    return replace(circuit, objects=kept)


def copied(circuit: Circuit, selected: Selection) -> Circuit:
    """The selected objects, as a drawing with no road."""
    return Circuit("Objects", (), objects=tuple(circuit.objects[n] for n in sorted(selected.objects)), closed=False)


def pasted(circuit: Circuit, copy: Circuit, at: Vec) -> tuple[Circuit, Selection]:
    """Adds the copy's objects round this point. Returns the circuit, and the new objects as a selection."""
    own = of_objects(*range(len(copy.objects)))
    result = objects.added(circuit, *moved(copy, own, at - middle(copy, own)).objects)
    return result, of_objects(*range(len(circuit.objects), len(result.objects)))
