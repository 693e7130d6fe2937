"""Making and reshaping branches, bridges and stages, on tracks that are all straights."""

import math
from dataclasses import replace

import pytest

from core.plane import Vec
from core.track.checks.fitness import findings
from core.track.circuit import Bridge
from core.track.editing import branches, bridges, road, selection, stages
from core.track.editing.limits import Refused
from core.track.editing.mending import eased_apart
from core.track.editing.selection import of_points
from core.track.editing.strokes import with_stroke
from core.track.generators.templates import templates
from core.track.geometry.centre_line import drawn_line
from core.track.geometry.road import road_of
from tests.core.track.route_tracks import BLOCK, EIGHT, FLYOVER, SHORTCUT, STAGE, TANGLE, circuit_of


def places(points):
    return [point[:2] for point in points]


def away(circuit, *spot):
    return abs(drawn_line(circuit).section_near(Vec(*spot)).offset)


def bulge(left, right, y, height):
    return [Vec(left + (right - left) * n / 40, y + height * math.sin(math.pi * n / 40) ** 2) for n in range(41)]


@pytest.mark.parametrize("way", [1, -1])
def test_a_sketched_branch_runs_with_the_race_from_middle_to_middle(way):
    made = branches.sketched(circuit_of(BLOCK), [Vec(70, y) for y in range(-12, 64, 2)][::way], 6)
    assert places(made.branches[0].points) == [(70, 0), (70, 50)] and not findings(made)


@pytest.mark.parametrize(
    ("spots", "words"),
    [([(70, 0), (70, 25)], "begin and end on a road"), ([(40, 0), (60, 2), (80, 0)], "never leaves the road")],
)
def test_a_branch_that_is_none_is_refused(spots, words):
    with pytest.raises(Refused, match=words):
        branches.added(circuit_of(BLOCK), [Vec(*spot) for spot in spots], 6)


def test_a_branchs_ends_go_with_the_road():
    circuit = circuit_of(SHORTCUT)
    raised = selection.moved(circuit, of_points(2, 3), Vec(0, 30))
    assert places(raised.branches[0].points) == [(70, 0), (70, 80)]
    bent, _ = road.inserted(circuit, 70, Vec(70, -20))
    assert away(bent, *bent.branches[0].points[0][:2]) < 0.01


def test_a_branch_on_a_branch_and_a_bridge_go_with_the_road():
    circuit = circuit_of(TANGLE)
    for selected, by in ((of_points(6, 7, 8), Vec(0, 6)), (of_points(2, branch=1), Vec(9, 0))):
        after = selection.moved(circuit, selected, by)
        assert not road_of(after).network.faults and list(road_of(after).levels.flyovers) == [0]


def test_a_bridge_follows_its_crossing_however_far():
    moved = selection.moved(circuit_of(FLYOVER), of_points(3, 4), Vec(20, 0))
    assert moved.bridges == (Bridge(Vec(20, 0), "second"),)


def test_a_dragged_end_slides_along_the_middle_of_the_road():
    moved = selection.moved(circuit_of(SHORTCUT), of_points(1, branch=1), Vec(-10, 3))
    assert places(moved.branches[0].points) == [(70, 0), (60, 50)]


def test_a_branch_that_loses_an_end_goes_with_its_bridge():
    after = selection.deleted(circuit_of(TANGLE), of_points(0, branch=1))
    assert (len(after.branches), after.bridges) == (2, ())


def test_a_bridge_is_built_only_at_a_free_crossing():
    built = bridges.built(circuit_of(EIGHT), Vec(2, 3))
    assert built == circuit_of(FLYOVER) and bridges.swapped(built, {0}).bridges[0].over == "first"
    for spot, words in ((Vec(0, 0), "a bridge already"), (Vec(40, 20), "nothing crosses")):
        with pytest.raises(Refused, match=words):
            bridges.built(built, spot)


@pytest.mark.parametrize("loop", [*map(circuit_of, (SHORTCUT, FLYOVER)), *templates()], ids=lambda each: each.name)
def test_a_loop_becomes_a_stage_and_back(loop):
    stage = stages.as_stage(loop)
    back = stages.as_loop(stage)
    assert stage.stage and not back.stage
    for each in (stage, back):
        assert not [finding for finding in findings(each) if finding.stops_race]
        assert road_of(each).start.pose.at == pytest.approx(road_of(loop).start.pose.at, abs=0.5)
    assert road_of(back).lap == pytest.approx(road_of(loop).lap, rel=0.01)


def test_a_stages_lines_stay_on_its_road_and_in_order():
    stage = circuit_of(STAGE)
    assert [road.with_start(stage, along).start for along in (-5, 30, 500)] == [0, 30, 160]
    assert [stages.with_finish(stage, along).finish for along in (-5, 30, 500)] == [0, 30, 140]


@pytest.mark.parametrize("way", [1, -1])
def test_a_stroke_over_the_road_redraws_only_that_stretch(way):
    before = circuit_of(BLOCK)
    after, anew = with_stroke(before, bulge(30, 90, 50, 15)[::way], 10)
    assert not anew and not findings(after)
    assert max(away(after, *spot) for spot in ((60, 65), (110, 50), (10, 50), (60, 0), (120, 0), (0, 50))) < 0.7
    assert road_of(after).start.pose.at == pytest.approx(road_of(before).start.pose.at, abs=0.01)


def test_a_stroke_lengthens_a_stage_and_redraws_a_branch():
    longer, _ = with_stroke(circuit_of(STAGE), [Vec(100, y) for y in range(58, 101)], 10)
    assert drawn_line(longer).length == pytest.approx(200)
    bent, _ = with_stroke(circuit_of(SHORTCUT), [Vec(x, y) for y, x in bulge(10, 40, 70, 8)], 10)
    assert bent.points == circuit_of(SHORTCUT).points
    assert max(point.x for point in bent.branches[0].points) == pytest.approx(78, abs=0.6)


BLOB = [Vec(60, 25) + Vec(11, 0).turned(degrees) for degrees in range(0, 360, 10)]


@pytest.mark.parametrize("stroke", [BLOB, bulge(30, 60, 25, 8), bulge(30, 34, 50, 1), [Vec(60, y) for y in range(30)]])
def test_a_stray_stroke_replaces_nothing(stroke):
    with pytest.raises(Refused):
        with_stroke(circuit_of(BLOCK), stroke, 10)


def test_a_whole_new_loop_leaves_no_old_branch_behind():
    ring = [Vec(60, 25) + Vec(80, 0).turned(degrees) for degrees in range(0, 360, 5)]
    after, anew = with_stroke(circuit_of(SHORTCUT), ring, 10)
    assert anew and not after.branches and drawn_line(after).length == pytest.approx(160 * math.pi, rel=0.02)


WAIST = {"width": 8, "start": 20, "points": [[0, 0], [40, 0], [60, 17], [80, 0], [120, 0], [130, 20], [120, 40]]}
WAIST["points"] += [[80, 40], [60, 22], [40, 40], [0, 40], [-10, 20]]
BRUSH = {"points": [[40, 0], [50, 16], [64, 16], [75, 6], [86, 18], [90, 50]], "width": 6}


@pytest.mark.parametrize(
    "circuit",
    [
        circuit_of(WAIST),
        circuit_of(WAIST, smooth=False),
        circuit_of(WAIST, stage=True),
        circuit_of(BLOCK, branches=[BRUSH | {"smooth": True}]),
    ],
    ids=["loop", "sharp", "stage", "branch"],
)
def test_ease_apart_mends_stretches_and_leaves_the_rest(circuit):
    assert "run-together" in [finding.fault for finding in findings(circuit)]
    mended = eased_apart(circuit)
    assert not [finding for finding in findings(mended) if finding.stops_race]
    assert {(0, 0), (120, 0)} <= set(places(mended.points))
    with pytest.raises(Refused, match="nothing to ease"):
        eased_apart(replace(mended, name="Again"))


def test_a_scribble_is_not_eased():
    star = [list(Vec(60, 0).turned(4 * 360 / 9 * n)) for n in range(9)]  # it crosses itself 27 times
    with pytest.raises(Refused, match="too tangled"):
        eased_apart(circuit_of(BLOCK, points=star))


def test_a_stages_end_is_eased_off_the_road_that_it_touches():
    stage = circuit_of(STAGE, smooth=True, points=[[0, 0], [50, 0], [100, 0], [100, -40], [60, -30], [40, -7]])
    assert findings(stage) and not findings(eased_apart(stage))
