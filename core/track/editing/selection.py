"""Some of a circuit's points and objects, and what can be done to them together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from core.plane import ZERO, Vec
from core.track.circuit import OUTLINED, Circuit, TrackObject
from core.track.editing import branches, objects, road
from core.track.editing.limits import Refused, checked_point, rounded
from core.track.geometry.centre_line import drawn_line
from core.track.geometry.handles import Handle


@dataclass(frozen=True)
class Selection:
    points: frozenset[int] = frozenset()  # numbers of handles
    objects: frozenset[int] = frozenset()

    def __len__(self) -> int:
        return len(self.points) + len(self.objects)

    def __or__(self, other: "Selection") -> "Selection":
        return Selection(self.points | other.points, self.objects | other.objects)

    def __xor__(self, other: "Selection") -> "Selection":
        return Selection(self.points ^ other.points, self.objects ^ other.objects)

    def __and__(self, other: "Selection") -> "Selection":
        return Selection(self.points & other.points, self.objects & other.objects)


NOTHING = Selection()


def of_points(*numbers: int) -> Selection:
    return Selection(points=frozenset(numbers))


def of_objects(*numbers: int) -> Selection:
    return Selection(objects=frozenset(numbers))


def everything(circuit: Circuit) -> Selection:
    return of_points(*range(len(drawn_line(circuit).handles))) | of_objects(*range(len(circuit.objects)))


def boxed(circuit: Circuit, one: Vec, other: Vec) -> Selection:
    """Selects all whose middle lies in the box with these opposite corners."""
    (left, right) = sorted((one.x, other.x))
    (bottom, top) = sorted((one.y, other.y))

    def inside(things: Sequence[Handle | TrackObject]) -> frozenset[int]:
        return frozenset(n for n, t in enumerate(things) if left <= t.at.x <= right and bottom <= t.at.y <= top)

    return Selection(inside(drawn_line(circuit).handles), inside(circuit.objects))


def extent(circuit: Circuit, selected: Selection) -> tuple[Vec, Vec]:
    """The lower left and upper right of the box round the selection."""
    handles = drawn_line(circuit).handles
    spots = [handles[n].at for n in selected.points] + [p for n in selected.objects for p in circuit.objects[n].corners]
    xs, ys = zip(*spots or [ZERO], strict=True)
    return Vec(min(xs), min(ys)), Vec(max(xs), max(ys))


def middle(circuit: Circuit, selected: Selection) -> Vec:
    """The point that the selection turns about."""
    if len(selected) == 1 and selected.objects:
        return circuit.objects[min(selected.objects)].at
    low, high = extent(circuit, selected)
    return (low + high) * 0.5


def _mapped(
    circuit: Circuit, selected: Selection, place: Callable[[Vec], Vec], face: Callable[[float], float]
) -> Circuit:
    def handle(old: Handle) -> Handle:
        return Handle(*checked_point(place(old.at)), old.width, old.sharp)

    def item(old: TrackObject) -> TrackObject:
        if old.kind in OUTLINED:
            return objects.with_outline(old.kind, [place(corner) for corner in old.outline])
        new = objects.standing(old.kind, place(old.at), face(old.heading) if old.kind == "blockade" else old.heading)
        return replace(old, at=new.at, heading=new.heading)

    result = road.changed(circuit, selected.points, handle)
    if selected.points and len(selected.points) == len(drawn_line(circuit).handles):
        result = branches.mapped(result, place)
    elif selected.points:
        result = branches.with_bridges_kept(circuit, result)
    return objects.changed(result, selected.objects, item)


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
    if selected.points:
        circuit = branches.centred(circuit)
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
    return road.pit_swapped(result) if selected.points and selected.points == everything(circuit).points else result


def deleted(circuit: Circuit, selected: Selection) -> Circuit:
    kept = tuple(item for index, item in enumerate(circuit.objects) if index not in selected.objects)
    return replace(road.without_points(circuit, selected.points), objects=kept)


def copied(circuit: Circuit, selected: Selection) -> Circuit:
    """The selected objects, as a drawing with no road."""
    return Circuit("Objects", (), objects=tuple(circuit.objects[n] for n in sorted(selected.objects)), closed=False)


def pasted(circuit: Circuit, copy: Circuit, at: Vec) -> tuple[Circuit, Selection]:
    """Adds the copy's objects round this point. Returns the circuit, and the new objects as a selection."""
    own = of_objects(*range(len(copy.objects)))
    result = objects.added(circuit, *moved(copy, own, at - middle(copy, own)).objects)
    return result, of_objects(*range(len(circuit.objects), len(result.objects)))
