import math
from dataclasses import replace

import pytest

from core.plane import Vec
from core.track.checks.fitness import findings
from core.track.circuit import Circuit, Pit, RoadPoint
from core.track.editing import objects, road, selection
from core.track.editing.limits import Refused
from core.track.editing.selection import everything, of_objects, of_points
from core.track.editing.strokes import with_stroke
from core.track.generators.templates import templates
from core.track.geometry.centre_line import CentreLine, drawn_line
from core.track.geometry.handles import handles_of
from core.track.geometry.road import road_of

CORNERS = ((0, 0), (60, 0), (60, 40), (0, 40))
# The line is half way along the top, where cars drive to the left.
BLOCK = Circuit("Block", tuple(RoadPoint(x, y, 8) for x, y in CORNERS), smooth=False, start=130, pit=Pit("right"))
BLANK = Circuit("Blank", (), closed=False)


def line_of(circuit):
    pose = CentreLine(circuit).pose(0)
    return pytest.approx((*pose.at, pose.heading), abs=0.01)


@pytest.mark.parametrize("circuit", templates(), ids=lambda circuit: circuit.name)
def test_the_drawn_line_counts_from_the_first_point_and_passes_through_its_handles(circuit):
    centre_line, line = drawn_line(circuit), CentreLine(circuit)
    assert centre_line.section_at(circuit.start + 7).pose.at == pytest.approx(line.pose(7).at)
    for handle, mark in zip(centre_line.handles, centre_line.handle_alongs, strict=False):
        assert centre_line.section_at(mark).pose.at == pytest.approx(handle.at)


def test_the_line_keeps_to_its_branch_when_it_is_dragged_over_a_crossing():
    centre_line = drawn_line(templates()[2])
    for span in (0, 7):
        assert centre_line.section_near(Vec(0.3, 0.2), near=centre_line.handle_alongs[span] + 10).span == span


def test_the_start_line_stays_while_the_road_before_it_changes():
    assert line_of(selection.moved(BLOCK, of_points(1), Vec(30, -20))) == (30, 40, 180)
    assert line_of(road.inserted(BLOCK, 30, Vec(30, -25))[0]) == (30, 40, 180)
    assert line_of(selection.deleted(BLOCK, of_points(0))) == (30, 40, 180)


def test_the_start_line_and_the_pit_go_with_the_whole_track():
    whole = everything(BLOCK)
    assert line_of(selection.moved(BLOCK, whole, Vec(5, 1))) == (35, 41, 180)
    assert line_of(selection.turned(BLOCK, whole, 90)) == (10, 20, 270)
    assert line_of(selection.scaled(BLOCK, whole, 2)) == (30, 60, 180)
    assert road_of(BLOCK).pit.bounds == pytest.approx((30, 44, 42, 48), abs=0.01)
    assert road_of(selection.mirrored(BLOCK, whole)).pit.bounds == pytest.approx((18, 44, 30, 48), abs=0.01)
    flipped = selection.mirrored(BLOCK, whole, upright=False)
    assert road_of(flipped).pit.bounds == pytest.approx((30, -8, 42, -4), abs=0.01)


def test_reversing_keeps_the_line_and_the_side_of_the_pit():
    back = road.reversed_road(replace(BLOCK, start=120))
    assert line_of(back) == (40, 40, 0)
    assert road_of(back).pit.bounds == pytest.approx((28, 44, 40, 48), abs=0.01)
    assert road.reversed_road(back) == replace(BLOCK, start=120)


def test_one_curve_among_sharp_corners_leaves_the_others_sharp():
    rounded = road.with_corners(BLOCK, {1}, False)
    assert [handle.sharp for handle in handles_of(rounded)] == [True, False, True, True]
    assert road.with_corners(rounded, {1}, True).points == BLOCK.points


def test_a_bottleneck_keeps_its_share_of_a_new_width():
    pinched = road.with_width(BLOCK, {2}, 4)
    assert [point.width for point in road.with_usual_width(pinched, 10).points] == [10, 10, 5, 10]


def test_points_are_clicked_out_and_joined():
    circuit = BLANK
    for corner in CORNERS:
        circuit = road.appended(circuit, Vec(*corner), 8)
    assert [finding.fault for finding in findings(circuit)] == ["not-closed"]
    assert findings(road.joined(circuit)) == []


def test_objects_are_turned_mirrored_copied_and_boxed():
    circuit = objects.added(BLOCK, objects.standing("blockade", Vec(10, 0), 30), objects.standing("cone", Vec(20, 0)))
    assert selection.turned(circuit, of_objects(0), -45).objects[0] == objects.standing("blockade", Vec(10, 0), 345)
    assert selection.mirrored(circuit, of_objects(0)).objects[0].heading == 150
    assert selection.mirrored(circuit, of_objects(0)).pit == BLOCK.pit
    assert selection.boxed(circuit, Vec(15, 5), Vec(-5, -5)) == of_points(0) | of_objects(0)
    result, new = selection.pasted(circuit, selection.copied(circuit, of_objects(1)), Vec(3, 4))
    assert (new, result.objects[2]) == (of_objects(2), objects.standing("cone", Vec(3, 4)))


@pytest.mark.parametrize(("hit", "small"), [("stays", False), ("moves", True), ("breaks", True)])
def test_what_a_hit_does(hit, small):
    stack = objects.with_hit(objects.added(BLOCK, objects.standing("tire-stack", Vec(9, 0))), {0}, hit).objects[0]
    assert (objects.hit_of(stack), stack.small, stack.destructible) == (hit, small, hit == "breaks")


def test_a_stroke_that_overshoots_gives_a_plain_outline():
    stroke = [Vec(3 + step / 200, 0).turned(5 * step) for step in range(85)]
    pond = objects.freehand("water", stroke, 0.1)
    assert 6 <= len(pond.outline) <= 24
    assert findings(objects.added(BLOCK, pond)) == []


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (lambda: selection.moved(BLOCK, of_points(0), Vec(math.nan, 0)), "nan is not a number"),
        (lambda: selection.turned(BLOCK, of_points(0), math.inf), "inf is not a number"),
        (lambda: selection.moved(BLOCK, of_points(0), Vec(2e4, 0)), "the map ends"),
        (lambda: selection.scaled(BLOCK, everything(BLOCK), 0), "nothing would be left"),
        (lambda: selection.scaled(BLOCK, everything(BLOCK), 150), "20000 units long at most"),
        (lambda: road.joined(road.appended(BLANK, Vec(0, 0), 8)), "at least three points"),
        (lambda: with_stroke(replace(BLOCK, closed=False), [Vec(0, 0), Vec(1, 1)], 8), "goes round nothing"),
        (lambda: objects.added(BLOCK, *[objects.standing("cone", Vec(0, 0))] * 2001), "2000 objects"),
    ],
)
def test_an_edit_that_no_file_could_hold_names_the_cause(edit, cause):
    with pytest.raises(Refused, match=cause):
        edit()
