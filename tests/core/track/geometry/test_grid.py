from itertools import combinations

import pytest
import shapely

from core.plane import Vec
from core.track.circuit import Circuit, RoadPoint, TrackObject, rectangle
from core.track.geometry.grid import grid_boxes, pole_side
from core.track.geometry.road import Road, road_of
from tests.random_play import shipped


def road(width=8, turn=1, start=70, objects=()):
    points = tuple(RoadPoint(x, y * turn, width) for x, y in [(0, 0), (100, 0), (100, 50), (0, 50)])
    return Road(Circuit("Block", points, smooth=False, start=start, objects=objects))


def check_clearance(road, size):
    boxes = [shapely.Polygon(rectangle(box.pose, *size)) for box in grid_boxes(road, size)]
    assert len(boxes) == 8
    assert all(road.asphalt.covers(box) and box.distance(road.asphalt.boundary) > 0.4999 for box in boxes)
    assert all(one.distance(other) > 0.4999 for one, other in combinations(boxes, 2))
    return boxes


@pytest.mark.parametrize("turn", [1, -1])
def test_pole_is_on_the_inside_of_the_first_bend_with_its_nose_on_the_line(turn):
    pole = grid_boxes(road(turn=turn))[0]
    assert (pole_side(road(turn=turn)), pole.pose.at.x, pole.pose.heading) == (turn, pytest.approx(68.75), 0)
    assert pole.pose.at.y * turn > 1


@pytest.mark.parametrize(("width", "abreast"), [(30, 3), (5, 3), (4.9, 2), (3.5, 2), (3.4, 1)])
def test_rows_are_as_wide_as_half_a_unit_of_clearance_allows(width, abreast):
    check_clearance(road(width), (2.5, 1.0))
    assert [box.along for box in grid_boxes(road(width))].count(0) == abreast


def test_a_grid_that_reaches_back_round_a_corner_keeps_its_clearance():
    check_clearance(road(start=5), (2.5, 1.0))


def test_no_box_lies_on_an_object():
    boxes = check_clearance(road(objects=(TrackObject("tire-stack", Vec(68, 0)),)), (2.5, 1.0))
    assert min(box.distance(shapely.Point(68, 0)) for box in boxes) > 0.7 + 0.48


@pytest.mark.parametrize("circuit", [c for c in shipped("tracks") if isinstance(c, Circuit)], ids=lambda c: c.name)
def test_every_shipped_circuit_holds_eight_of_the_biggest_shipped_car(circuit):
    lengths, widths = zip(*(design.size for design in shipped("cars")), strict=True)
    check_clearance(road_of(circuit), (max(lengths), max(widths)))
