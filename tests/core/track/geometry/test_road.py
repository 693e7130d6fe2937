from itertools import pairwise

import pytest
import shapely

from core.plane import Vec
from core.track.circuit import Circuit, Pit, RoadPoint, TrackObject
from core.track.geometry.road import Road, road_of
from core.track.geometry.route import Spot


def circuit(points, width=8, **more):
    return Circuit("Test", tuple(RoadPoint(x, y, width) for x, y in points), **{"smooth": False} | more)


SAND = TrackObject("sand", Vec(61, 1), outline=(Vec(60, 0), Vec(62, 0), Vec(62, 2), Vec(60, 2)))
OBJECTS = (TrackObject("cone", Vec(40, 0)), TrackObject("blockade", Vec(50, 0)), SAND)
BLOCK = circuit([(0, 0), (100, 0), (100, 50), (0, 50)], start=30, pit=Pit(), objects=OBJECTS)
EIGHT = circuit([(-50, 0), (50, 0), (50, 50), (0, 50), (0, -50), (-50, -50)])


def along(road, progress, *way):
    for start, end in pairwise(way):
        progress = road.follow(Spot(progress), Vec(*start), Vec(*end)).progress
    return progress


def test_equal_circuits_share_one_road():
    assert road_of(circuit([(0, 0), (90, 0), (0, 90)])) is road_of(circuit([(0, 0), (90, 0), (0, 90)]))


def test_only_solid_objects_are_walls():
    road = Road(BLOCK)
    names = [{wall.name for wall in road.walls_near(shapely.Point(at), 1)} for at in ((40, 0), (50, 1), (61, 3.5))]
    assert names == [set(), {"blockade"}, {"edge"}]
    assert [patch.kind for patch in road.patches_near(shapely.Point(59.5, 1), 1)] == ["sand"]


def test_the_pit_is_open_to_the_road_and_its_mouth_is_not_inside_it():
    road = Road(BLOCK)
    assert road.walls_near(shapely.Point(24, -4), 2) == []
    assert [road.in_pit(Vec(24, y)) for y in (-3, -4, -4.001, -7)] == [False, False, True, True]


def test_progress_is_followed_round_corners_through_the_pit_and_backward():
    road = Road(BLOCK)
    assert along(road, 0, (30, 0), (99, 2), (101, 48), (2, 51), (-1, 2), (35, -2)) == pytest.approx(305)
    assert along(road, 0, (30, 0), (20, -2), (22, -7)) == pytest.approx(-8)


def test_a_crossing_is_driven_straight_over_both_times():
    road = Road(EIGHT)
    assert along(road, 40, (-10, 1), (10, -1)) == pytest.approx(60)
    assert along(road, 240, (1, 10), (-1, -10)) == pytest.approx(260)


def test_the_wrong_branch_gains_nothing_until_the_car_is_back_where_it_left():
    road = Road(EIGHT)
    short_cut = [(-10, 0), (0, 0), (0, -50), (-50, -50), (-50, 0), (-20, 0)]
    assert along(road, 40, *short_cut) <= 50 + 1e-6
    assert along(road, 40, (-10, 0), (0, 0), (0, 50), (50, 50), (50, 10)) <= 50 + 1e-6
    assert along(road, 40, (-10, 0), (0, 0), (0, -30), (0, 0), (20, 0)) == pytest.approx(70)


def test_a_straight_across_a_thin_infield_is_not_mistaken_for_this_one():
    road = Road(circuit([(0, 0), (100, 0), (100, 8.5), (0, 8.5)]))
    assert along(road, 10, (10, 3.9), (60, 3.9)) == pytest.approx(60)


def test_cutting_a_hairpin_whose_sides_have_merged_is_fair():
    # The legs are 6 apart and 8 wide. Crossing from (90, 0) to (90, 6) arrives 100 + 6 + 10 along.
    road = Road(circuit([(0, 0), (100, 0), (100, 6), (70, 6), (70, 40), (0, 40)]))
    assert along(road, 85, (85, 0), (90, 0), (90, 6), (80, 6)) == pytest.approx(126)
