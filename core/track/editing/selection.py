"""Some of a circuit's points and objects, and what can be done to them together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from core.plane import ZERO, Vec
from core.track.circuit import OUTLINED, Circuit, TrackObject
from core.track.editing import objects, road
from core.track.editing.course import course_of
from core.track.editing.handles import Handle
from core.track.editing.limits import Refused, neat, placed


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
    return of_points(*range(len(course_of(circuit).handles))) | of_objects(*range(len(circuit.objects)))


def boxed(circuit: Circuit, one: Vec, other: Vec) -> Selection:
    """All whose middle lies in the box with these opposite corners."""
    (left, right) = sorted((one.x, other.x))
    (bottom, top) = sorted((one.y, other.y))

    def inside(things: Sequence[Handle | TrackObject]) -> frozenset[int]:
        return frozenset(n for n, t in enumerate(things) if left <= t.at.x <= right and bottom <= t.at.y <= top)

    return Selection(inside(course_of(circuit).handles), inside(circuit.objects))


def extent(circuit: Circuit, chosen: Selection) -> tuple[Vec, Vec]:
    """The lower left and upper right of the box round it."""
    handles = course_of(circuit).handles
    spots = [handles[n].at for n in chosen.points] + [p for n in chosen.objects for p in circuit.objects[n].corners]
    xs, ys = zip(*spots or [ZERO], strict=True)
    return Vec(min(xs), min(ys)), Vec(max(xs), max(ys))


def middle(circuit: Circuit, chosen: Selection) -> Vec:
    """What it turns about."""
    if len(chosen) == 1 and chosen.objects:
        return circuit.objects[min(chosen.objects)].at
    low, high = extent(circuit, chosen)
    return (low + high) * 0.5


def _mapped(
    circuit: Circuit, chosen: Selection, place: Callable[[Vec], Vec], face: Callable[[float], float]
) -> Circuit:
    def handle(old: Handle) -> Handle:
        return Handle(*placed(place(old.at)), old.width, old.sharp)

    def item(old: TrackObject) -> TrackObject:
        if old.kind in OUTLINED:
            return objects.with_outline(old.kind, [place(corner) for corner in old.outline])
        new = objects.standing(old.kind, place(old.at), face(old.heading) if old.kind == "blockade" else old.heading)
        return replace(old, at=new.at, heading=new.heading)

    return objects.changed(road.changed(circuit, chosen.points, handle), chosen.objects, item)


def moved(circuit: Circuit, chosen: Selection, by: Vec) -> Circuit:
    return circuit if by == ZERO else _mapped(circuit, chosen, lambda at: at + by, lambda heading: heading)


def turned(circuit: Circuit, chosen: Selection, degrees: float) -> Circuit:
    """Anticlockwise."""
    pivot = middle(circuit, chosen)
    degrees = neat(degrees)
    return _mapped(circuit, chosen, lambda at: pivot + (at - pivot).turned(degrees), lambda heading: heading + degrees)


def scaled(circuit: Circuit, chosen: Selection, factor: float) -> Circuit:
    """The road keeps its width, and cones, tire stacks and blockades their size."""
    if neat(factor) <= 0:
        raise Refused("nothing would be left at that size; choose a larger one")
    pivot = middle(circuit, chosen)
    return _mapped(circuit, chosen, lambda at: pivot + (at - pivot) * factor, lambda heading: heading)


def mirrored(circuit: Circuit, chosen: Selection, *, upright: bool = True) -> Circuit:
    """Left for right or, if the mirror is not upright, top for bottom."""
    x, y = middle(circuit, chosen)
    result = _mapped(
        circuit,
        chosen,
        lambda at: Vec(2 * x - at.x, at.y) if upright else Vec(at.x, 2 * y - at.y),
        lambda heading: 180 * upright - heading,
    )
    return road.pit_swapped(result) if chosen.points and chosen.points == everything(circuit).points else result


def deleted(circuit: Circuit, chosen: Selection) -> Circuit:
    kept = tuple(item for index, item in enumerate(circuit.objects) if index not in chosen.objects)
    return replace(road.without_points(circuit, chosen.points), objects=kept)


def copied(circuit: Circuit, chosen: Selection) -> Circuit:
    """Its objects, as a drawing with no road."""
    return Circuit("Objects", (), objects=tuple(circuit.objects[n] for n in sorted(chosen.objects)), closed=False)


def pasted(circuit: Circuit, copy: Circuit, at: Vec) -> tuple[Circuit, Selection]:
    """With the copy's objects round this point; and which they then are."""
    own = of_objects(*range(len(copy.objects)))
    result = objects.added(circuit, *moved(copy, own, at - middle(copy, own)).objects)
    return result, of_objects(*range(len(circuit.objects), len(result.objects)))
