import math

import pytest

from core.files.folders import files_in, shipped
from core.plane import Vec, toward
from core.track.checks.fitness import circuit_problems, findings
from core.track.checks.overlaps import overlaps
from core.track.checks.passage import narrowest
from core.track.circuit import Circuit, Pit, RoadPoint, TrackObject, outlined
from core.track.geometry.bends import bends_of
from core.track.geometry.road import road_of
from tests.core.track.opening import load_track

BOX = [(0, 0), (60, 0), (60, 40), (0, 40)]


def fit_to_race(track):
    return not any(finding.stops_race for finding in findings(track))


def circuit(points=BOX, width=8, **more):
    return Circuit("Test", tuple(RoadPoint(*(*p, width)[:3]) for p in points), **{"smooth": False, "start": 30} | more)


def wall(left, bottom, right, top):
    return outlined("building", (Vec(left, bottom), Vec(right, bottom), Vec(right, top), Vec(left, top)))


def only(found, fault, near):
    (finding,) = found
    assert finding.fault == fault
    assert math.dist(finding.at, near) <= finding.radius
    return finding


@pytest.mark.parametrize("path", files_in(shipped("tracks")), ids=lambda path: path.stem)
def test_shipped_tracks_have_nothing_wrong(path):
    track = load_track(path)
    assert not isinstance(track, Circuit) or findings(track) == []


def test_an_open_road_is_marked_at_its_gap():
    assert only(findings(circuit(closed=False)), "not-closed", (0, 20)).stops_race


def test_each_narrow_place_is_listed():
    found = findings(circuit([(0, 0), (60, 0), (60, 20, 0.8), (60, 40), (30, 40, 0.9), (0, 40)]))
    assert [(f.fault, f.at, f.key) for f in found] == [
        ("too-narrow", (60, 20), ("points", 2)),
        ("too-narrow", (30, 40), ("points", 4)),
    ]


def test_a_gap_past_a_building_suits_one_car_and_not_another():
    track = circuit(objects=(wall(28, 37.5, 32, 46),))
    assert narrowest(road_of(track)).width == pytest.approx(1.5)
    assert findings(track) == []
    finding = only(findings(track, "Bus", (3, 2)), "too-narrow", (30, 40))
    assert "only 1.5 units wide" in finding.message and "Bus" in finding.message and finding.key == ("objects", 0)


def test_the_widest_of_several_gaps_counts():
    track = circuit(objects=(wall(28, 37, 32, 38), wall(28, 40.5, 32, 42)))
    assert narrowest(road_of(track)).width == pytest.approx(2.5)


def test_a_wall_blocks_the_road():
    only(findings(circuit(objects=(wall(28, 34, 32, 46),))), "blocked", (30, 40))


def test_what_moves_when_hit_blocks_nothing():
    row = tuple(TrackObject("blockade", Vec(30, y), 90, movable=True) for y in (37, 40, 43))
    assert findings(circuit(objects=row)) == []


@pytest.mark.parametrize(("lane", "fits"), [(1.2, False), (1.4, False), (1.7, True), (2.2, True)])
def test_a_square_corner_needs_room_to_turn(lane, fits):
    # A car of length l and width w gets round a square corner of lanes (l / 2 + w) / sqrt(2) wide: 1.59 here.
    inner = wall(50, 30, 62 - lane, 42 - lane)
    outer = (wall(62, 30, 66, 46), wall(50, 42, 66, 46))
    found = findings(circuit(objects=(inner, *outer)))
    assert [finding.fault for finding in found] == ([] if fits else ["no-room-to-turn"])
    assert fits or math.dist(found[0].at, (61, 41)) < 8


def test_a_longer_car_needs_more_room():
    track = circuit([(0, 0), (60, 0), (60, 30, 2), (60, 40, 2), (50, 40, 2), (0, 40)])
    assert findings(track) == []
    only(findings(track, "Limousine", (6, 1)), "no-room-to-turn", (60, 40))


def test_a_slanting_lane_barely_wider_than_the_car_is_passable():
    points = [(*Vec(x, y).turned(7.3), *width) for x, y, *width in [(0, 0), (60, 0), (60, 40), (40, 40, 1.02)]]
    assert findings(circuit([*points, (*Vec(20, 40).turned(7.3), 1.02), Vec(0, 40).turned(7.3)])) == []


def test_no_room_for_the_grid():
    assert only(findings(circuit(width=1.9)), "no-grid", (28, 0)).stops_race


def test_a_walled_off_pit_is_out_of_reach():
    assert findings(circuit(pit=Pit(), objects=(wall(16, -4.2, 24, -3.8),))) == []
    finding = only(findings(circuit(pit=Pit(), objects=(wall(16, -4.2, 32, -3.8),))), "pit", (24, -6))
    assert "out of reach" in finding.message and finding.stops_race


def test_a_pit_that_opens_on_another_stretch_is_worth_a_look():
    track = circuit([(0, 0), (80, 0), (80, 11), (0, 11)], start=45, pit=Pit("left"))
    assert not only(findings(track), "pit", (39, 6)).stops_race


def test_an_object_off_the_road_only_warns():
    track = circuit(objects=(TrackObject("cone", Vec(30, 20)),))
    assert only(findings(track), "off-road", (30, 20)).key == ("objects", 0)
    assert fit_to_race(track) and circuit_problems(track)[0].warning


@pytest.mark.parametrize(("waist", "merged"), [(2, True), (7.5, True), (8.5, False)])
def test_stretches_that_run_into_each_other(waist, merged):
    found = findings(circuit([(0, 0), (100, 0), (100, 40), (70, 40), (50, waist), (30, 40), (0, 40)]))
    assert only(found, "run-together", (50, waist / 2)).stops_race if merged else found == []


def test_a_stretch_that_dips_across_another_and_back_is_no_crossing():
    found = findings(circuit([(0, 0), (100, 0), (100, 40), (70, 40), (50, -2), (30, 40), (0, 40)]))
    only(found, "run-together", (50, 0))


@pytest.mark.parametrize("height", [20, 40, 100])
@pytest.mark.parametrize("start", [0, 30, 54])
def test_a_figure_of_eight_is_a_level_crossing(height, start):
    track = circuit([(0, 0), (100, height), (100, 0), (0, height)], width=6, start=start)
    assert fit_to_race(track)
    (crossing,) = [overlap for overlap in overlaps(road_of(track)) if overlap.kind == "crossing"]
    assert math.dist(crossing.at, (50, height / 2)) < 2


@pytest.mark.parametrize(("tip", "verdicts"), [(72, []), (95, [False]), (140, [True])])
def test_a_hairpin_tighter_than_the_road_is_fine_until_its_sides_run_on_together(tip, verdicts):
    track = circuit([(0, 0), (tip, 0), (tip, 4), (60, 4), (60, 40), (0, 40)])
    assert [finding.stops_race for finding in findings(track)] == verdicts


@pytest.mark.parametrize(("radius", "clicks"), [(10, 1), (3, 2), (1.6, 3)])
def test_clicks_follow_from_a_bend_s_radius(radius, clicks):
    # A unit of a circle turns by 57.3 / radius degrees, and a click is 15.
    ends = [Vec(x, 0) + toward(way + step) * radius for x, way in ((40, -90), (0, 90)) for step in range(0, 181, 5)]
    bends = bends_of(road_of(circuit(ends, width=1.05, start=20 + math.pi * radius)))
    assert [(round(bend.turn, -1), bend.clicks, bend.middle_clicks) for bend in bends] == [(180, clicks, clicks)] * 2
    assert math.dist(bends[0].apex, (0, 0)) == pytest.approx(radius, abs=0.2)


def test_a_wide_road_eases_a_square_corner():
    bends = bends_of(road_of(circuit(BOX[::-1])))
    assert [(round(bend.turn), bend.clicks) for bend in bends] == [(-90, 1)] * 4
    assert all(bend.middle_clicks >= 3 for bend in bends)


def test_a_row_of_cones_off_the_road_is_one_warning():
    cones = [TrackObject("cone", Vec(x, 20)) for x in (20, 21.5, 23, 40)]
    assert [each.message for each in findings(circuit(objects=tuple(cones)))] == [
        "the 3 cones round (22, 20) are off the road, where no car can touch them",
        "the cone at (40, 20) is off the road, where no car can touch it",
    ]


def test_a_gap_too_fine_to_see_is_called_blocked():
    walls = wall(28, 34, 32, 40), wall(28, 40.002, 32, 46)
    assert [finding.fault for finding in findings(circuit(objects=walls))] == ["blocked"]
