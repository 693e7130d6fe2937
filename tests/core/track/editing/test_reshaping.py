"""A drag's steps slide the bridges along, and must show nearly what the exact edit makes."""

from functools import partial

import pytest

from core.plane import Vec, toward
from core.track.circuit import Branch, Bridge, Circuit, RoadPoint
from core.track.editing import bridges, selection
from core.track.editing.reshaping import exact_step, next_step, overpasses, road_edit
from core.track.editing.selection import of_points


def points(*spots):
    return tuple(RoadPoint(x, y, 8) for x, y in spots)


EIGHT = Circuit(
    "Eight",
    points((-50, 0), (40, 0), (40, 40), (0, 40), (0, -40), (-50, -40)),
    smooth=False,
    start=20,
    bridges=(Bridge(Vec(0, 0), "first"),),
)
RING = Circuit(
    "Ring",
    points(*(toward(30 * step) * 60 for step in range(12))),
    start=5,
    branches=(Branch(points(toward(60) * 60, (5, 30), (-25, 80), (-70, 50), (-60, 0))),),
)
FLYOVER = bridges.built(RING, bridges.drawn_network(RING).crossings[0].at)


def drag(circuit, selected, ways):
    """Each step, with the circuit that the same move makes in one go."""
    step = None
    for way in ways:
        move = partial(selection.moved, selected=selected, by=Vec(*way))
        step = next_step(step, road_edit(circuit, move)) if step else exact_step(road_edit(circuit, move))
        yield step, move(circuit)


@pytest.mark.parametrize(
    ("circuit", "selected"),
    [(EIGHT, of_points(3)), (FLYOVER, of_points(2)), (FLYOVER, of_points(3)), (FLYOVER, of_points(2, branch=1))],
)
def test_a_bridge_slides_to_where_the_exact_edit_puts_it(circuit, selected):
    steps = list(drag(circuit, selected, (toward(40 * n) * (1 + n) for n in range(9))))
    for step, exact in steps:
        assert step.edit.finished() == exact
        assert step.circuit.bridges[0].at == pytest.approx(exact.bridges[0].at, abs=0.05)
        for slid, true in zip(step.overpasses[0], overpasses(exact)[0], strict=True):
            assert (slid.branch, slid.section.along) == (true.branch, pytest.approx(true.section.along, abs=0.05))
    assert step.last_exact is steps[0][0].circuit and exact.bridges != circuit.bridges


def test_a_bridge_follows_a_straight_road_by_its_share_of_the_move():
    *_, (step, _) = drag(EIGHT, of_points(3), [(1, 0), (20, 0)])
    assert step.circuit.bridges == (Bridge(Vec(10, 0), "first"),)


def test_a_bridge_whose_crossing_is_dragged_away_has_no_deck():
    *_, (step, exact) = drag(EIGHT, of_points(2, 3), [(1, 0), (0, -60)])
    assert (step.circuit, step.overpasses) == (exact, {})


def test_a_branch_that_is_pulled_back_to_end_on_the_road_beneath_has_no_deck():
    branch = Branch(points((-20, -40), (-20, 20)), smooth=False)
    main = points((-50, -40), (50, -40), (50, 0), (-40, 0), (-40, 20), (0, 20), (0, 40), (-50, 40))
    box = Circuit("", main, smooth=False, start=5, branches=(branch,))
    (first, _), (step, _) = drag(bridges.built(box, Vec(-20, 0)), of_points(1, branch=1), [(1, 0), (1, -20)])
    assert first.overpasses and not step.overpasses
