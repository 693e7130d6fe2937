import math

import pytest

from core.plane import Vec, toward
from core.track.circuit import Circuit, RoadPoint
from core.track.geometry.centre_line import CentreLine

BLOCK = (RoadPoint(0, 0, 8), RoadPoint(100, 0, 4), RoadPoint(100, 50, 8), RoadPoint(0, 50, 8))
LINE = CentreLine(Circuit("Block", BLOCK, smooth=False, start=30))


def test_distances_count_from_the_start_line_and_run_on_from_lap_to_lap():
    assert LINE.length == 300
    assert [LINE.pose(along) for along in (0, 80, 300, -40)] == [
        ((30, 0), 0),
        ((100, 10), 90),
        ((30, 0), 0),
        ((0, 10), 270),
    ]


def test_width_changes_evenly_between_points():
    assert LINE.width(20) == 6


def test_offsets_are_to_the_left():
    assert LINE.beside(10, 2) == (40, 2)
    assert LINE.nearest(Vec(40, -3))[:3] == pytest.approx((10, -3, 3))


def test_the_nearest_place_is_in_the_first_lap_unless_it_is_walked_to():
    assert LINE.nearest(Vec(25, 1)).along == pytest.approx(295)
    assert [LINE.nearest_from(along, Vec(25, 1)).along for along in (2, 290, 610)] == [-5, 295, 595]


def test_a_smooth_line_passes_through_its_points_and_rounds_them_off():
    ring = tuple(RoadPoint(*(toward(degrees) * 30), 8) for degrees in range(0, 360, 30))
    line = CentreLine(Circuit("Ring", ring))
    assert all(line.nearest(Vec(point.x, point.y)).distance < 1e-9 for point in ring)
    assert line.length == pytest.approx(2 * math.pi * 30, rel=0.003)  # the twelve chords are 1.1% short
    assert set(line.bends) == {1}


def test_the_side_of_the_bend_ahead():
    assert (LINE.bend_ahead(10, 15), LINE.bend_ahead(60, 15), LINE.bend_ahead(70, 0)) == (0, 1, 1)
    assert CentreLine(Circuit("Back", BLOCK[::-1], smooth=False)).bend_ahead(90, 15) == -1
