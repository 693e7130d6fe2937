"""The parts of a circuit that can be dragged. Each finder returns the one under the pointer, or None."""

import math
from functools import partial

import shapely

from app.editor.captions import noun
from app.editor.editor_state import EditorState
from app.editor.tools.base import Cursor, Dragged, DragTarget, Pointer
from app.widgets.key_names import native_keys
from core.plane import Vec, turn_between
from core.track.circuit import Bridge, Circuit, TrackObject
from core.track.editing import bridges, objects, road, selection
from core.track.editing.branches import RoadPlace, drawn_lines, road_at
from core.track.editing.reshaping import road_edit
from core.track.editing.selection import NOTHING, Selection, of_bridges, of_objects, of_points, of_road
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.route import MAIN

KNOB = 13  # pixels
_LEAST_WIDTH = 0.5


def coordinates_text(at: Vec) -> str:
    return f"{at.x:g}, {at.y:g}"


def _moving(state: EditorState, pointer: Pointer, part: Selection, anchor: Vec, hint: str) -> DragTarget:
    """Moves all that is selected, so that the anchor lands on the grid."""
    before = state.circuit

    def carry(to: Pointer) -> tuple[Vec, str]:
        way = to.at - pointer.at
        place = to.snap(anchor + way)
        if to.shift:
            place = Vec(place.x, anchor.y) if abs(way.x) > abs(way.y) else Vec(anchor.x, place.y)
        return place - anchor, coordinates_text(place)

    def drag(to: Pointer) -> Dragged:
        by, figure = carry(to)
        move = partial(selection.moved, selected=state.selection, by=by)
        return road_edit(before, move) if selection.reshapes_roads(before, state.selection) else move(before), figure

    return DragTarget(hint, "Move", drag, part=part, carry=carry)


def point(state: EditorState, pointer: Pointer) -> DragTarget | None:
    """Of two points in one place, as at a fork, it is the one whose road has a selected point."""
    selected = state.selection.by_road
    near = [
        (round(math.dist(handle[:2], pointer.at) / pointer.pixel_size / 3), branch not in selected, branch, index)
        for branch, line in enumerate(state.lines)
        for index, handle in enumerate(line.handles)
        if pointer.near(handle.at, 10)
    ]
    if not near:
        return None
    *_, branch, index = min(near)
    handles = state.lines[branch].handles
    handle = handles[index]
    part = of_points(index, branch=branch)
    if branch != MAIN and index in (0, len(handles) - 1):
        hint = "Drag this end of the branch along the road, or to another. Delete removes the branch."
        return _moving(state, pointer, part, handle.at, hint)._replace(at=handle.at)
    other = "a curve" if handle.sharp else "a sharp corner"
    hint = f"Drag to move this point. Double-click makes it {other}. Shift+click adds it to the selection."
    return _moving(state, pointer, part, handle.at, hint)._replace(
        at=handle.at,
        on_double_click=lambda: state.edit(
            f"Make {other}", lambda: selection.with_corners(state.circuit, part, not handle.sharp)
        ),
    )


def bridge(state: EditorState, pointer: Pointer) -> DragTarget | None:
    for index, each in enumerate(state.circuit.bridges):
        if pointer.near(knob := bridge_knob(each, pointer.pixel_size), KNOB):
            hint = "Double-click to put the other road on top. Drag the bridge to another crossing; Delete removes it."
            swap = partial(state.edit, "Swap the roads", partial(bridges.swapped, state.circuit, {index}))
            return _moving(state, pointer, of_bridges(index), each.at, hint)._replace(at=knob, on_double_click=swap)
    return None


def bridge_knob(bridge: Bridge, pixel_size: float) -> Vec:
    """A little off the crossing, where a road often has a point."""
    return bridge.at + Vec(17, 17) * pixel_size


def _covers(item: TrackObject, pointer: Pointer) -> bool:
    if not item.outline and not pointer.near(item.at, item.reach / pointer.pixel_size + 6):
        return False
    if item.outline and not min(item.outline).x - 1 <= pointer.at.x <= max(item.outline).x + 1:
        return False
    corners = item.corners
    shape = shapely.Polygon(corners) if len(corners) > 2 else shapely.Point(item.at)
    return bool(shape.distance(shapely.Point(pointer.at)) <= 4 * pointer.pixel_size)


def track_object(state: EditorState, pointer: Pointer, *, outlines: bool) -> DragTarget | None:
    items = state.circuit.objects
    under = [n for n, item in enumerate(items) if bool(item.outline) == outlines and _covers(item, pointer)]
    if not under:
        return None
    index = min(reversed(under), key=lambda n: (items[n].patch, math.dist(items[n].at, pointer.at)))
    item = items[index]
    hint = native_keys(f"Drag to move this {noun(item.kind)}. R turns it, Ctrl+D copies it, and Delete removes it.")
    return _moving(state, pointer, of_objects(index), item.outline[0] if item.outline else item.at, hint)


def bare_road(state: EditorState, pointer: Pointer) -> DragTarget | None:
    before = state.circuit
    if (place := road_at(before, pointer.at)) is None:
        return None
    branch, section = place
    handles = state.lines[branch].handles
    selected = state.selection.by_road.get(branch, set())
    is_only_branch = branch != MAIN and state.selection == of_road(before, branch)
    if {section.span, (section.span + 1) % len(handles)} <= selected and not is_only_branch:
        return _moving(state, pointer, NOTHING, handles[section.span].at, "Drag to move all that is selected.")
    if pointer.shift:
        return None

    def drag(to: Pointer) -> Dragged:
        at = to.snap(section.pose.at + to.at - pointer.at)
        return road_edit(before, lambda bare: road.inserted(bare, section.along, at, branch)[0]), coordinates_text(at)

    return DragTarget(
        "Drag the road to bend it. Double-click adds a point." + " A click selects the branch." * (branch != MAIN),
        "Bend the road",
        drag,
        section.pose.at,
        NOTHING if branch == MAIN else of_road(before, branch),
        on_double_click=lambda: add_point(state, place),
        cursor=Cursor.ArrowCursor,
    )


def add_point(state: EditorState, place: RoadPlace, at: Vec | None = None) -> None:
    branch, section = place
    if state.edit("Add a point", lambda: road.inserted(state.circuit, section.along, at, branch)[0]):
        state.select(of_points(section.span + 1, branch=branch))


def edge_spots(centre_line: CentreLine, index: int) -> list[Vec]:
    return [
        centre_line.handle_pose(index).place(Vec(0.0, side * centre_line.handles[index].width / 2)) for side in (1, -1)
    ]


def widening(circuit: Circuit, branch: int, index: int, pointer: Pointer, side: int) -> DragTarget:
    """The edge on this side follows the pointer, from wherever it took hold."""
    centre_line = drawn_lines(circuit)[branch]
    pose = centre_line.handle_pose(index)
    width = centre_line.handles[index].width

    def drag(to: Pointer) -> Dragged:
        new = max(_LEAST_WIDTH, to.rounded(width + 2 * side * (pose.local(to.at).y - pose.local(pointer.at).y)))
        return road_edit(circuit, lambda bare: road.with_width(bare, {index}, new, branch)), f"{new:g} wide"

    at = pose.place(Vec(0.0, side * width / 2))
    return DragTarget(
        "Drag to make the road wider or narrower here.", "Change the width", drag, at, cursor=Cursor.SplitHCursor
    )


def lone_point(state: EditorState) -> list[tuple[int, int]]:
    """The road and number of the selected point, if that is all that is selected and it has a road."""
    return state.selection.road_points if len(state.selection) == 1 and state.centre_line.length else []


def edge(state: EditorState, pointer: Pointer) -> DragTarget | None:
    for branch, index in lone_point(state):
        line = state.lines[branch]
        for side, at in zip((1, -1), edge_spots(line, index), strict=True):
            if pointer.near(at) and not pointer.near(line.handles[index].at, 6):
                return widening(state.circuit, branch, index, pointer, side)
    return None


def outline_spots(state: EditorState) -> tuple[list[Vec], list[Vec]]:
    """Of the one selected object: its corners, and the middle of the side before each."""
    selected = state.selection.objects if len(state.selection) == 1 else ()
    corners = [corner for index in selected for corner in state.circuit.objects[index].outline]
    return corners, [(corners[n - 1] + corner) * 0.5 for n, corner in enumerate(corners)]


def corner(state: EditorState, pointer: Pointer) -> DragTarget | None:
    before = state.circuit
    (corners, middles) = outline_spots(state)
    number = next((n for n, at in enumerate([*corners, *middles]) if pointer.near(at, 7)), None)
    if number is None:
        return None
    index = min(state.selection.objects)
    (new, own) = divmod(number, len(corners))

    def drag(to: Pointer) -> Dragged:
        change = objects.corner_added if new else objects.corner_moved
        return change(before, index, own, to.snapped), coordinates_text(to.snapped)

    if new:
        return DragTarget("Drag to add a corner.", "Add a corner", drag, middles[own])
    return DragTarget(
        "Drag to move this corner. Double-click removes it.",
        "Move a corner",
        drag,
        corners[own],
        on_double_click=lambda: state.edit("Remove a corner", lambda: objects.corner_removed(before, index, own)),
    )


def frame_knobs(state: EditorState, pixel_size: float) -> dict[str, Vec]:
    """Where the selection is turned and scaled from, by the name of the icon."""
    kinds = [state.circuit.objects[index].kind for index in state.selection.objects]
    if len(state.selection) < 2 and kinds in ([], ["cone"], ["tire-stack"]):
        return {}
    low, high = selection.extent(state.circuit, state.selection)
    knobs = {"track-turn": Vec((low.x + high.x) / 2, high.y + 28 * pixel_size)}
    if len(state.selection) > 1 or kinds != ["blockade"]:
        knobs["track-scale"] = Vec(high.x + 20 * pixel_size, low.y - 20 * pixel_size)
    return knobs


def frame(state: EditorState, pointer: Pointer) -> DragTarget | None:
    name, at = next(
        ((n, at) for n, at in frame_knobs(state, pointer.pixel_size).items() if pointer.near(at, KNOB)), ("", None)
    )
    if not name:
        return None
    before = state.circuit
    selected = state.selection
    pivot = selection.middle(before, selected)

    def turn(to: Pointer) -> Dragged:
        step = 15 if to.step or to.shift else 1
        degrees = round(turn_between((pointer.at - pivot).heading, (to.at - pivot).heading) / step) * step
        return selection.turned(before, selected, degrees), f"{degrees}°"

    def scale(to: Pointer) -> Dragged:
        factor = max(0.05, round(math.dist(to.at, pivot) / math.dist(pointer.at, pivot), 2))
        return selection.scaled(before, selected, factor), f"{factor:.0%}"

    if name == "track-turn":
        return DragTarget(
            "Drag to turn. With Shift, by 15° at a time.", "Turn", turn, at, cursor=Cursor.PointingHandCursor
        )
    return DragTarget("Drag to scale. The road keeps its width.", "Scale", scale, at, cursor=Cursor.SizeFDiagCursor)
