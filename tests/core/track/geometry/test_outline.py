import math

import pytest
import shapely

from core.track.circuit import Circuit, Pit, RoadPoint
from core.track.geometry.centre_line import CentreLine
from core.track.geometry.outline import pit_outline, road_pieces, union


def line_of(points, width, **more):
    return CentreLine(Circuit("Test", tuple(RoadPoint(x, y, width) for x, y in points), **more))


BLOCK = line_of([(0, 0), (100, 0), (100, 50), (0, 50)], 8, smooth=False, start=30)


def test_corners_are_square_inside_and_round_outside():
    road = union(road_pieces(BLOCK))
    (infield,) = road.interiors
    assert shapely.Polygon(infield).area == pytest.approx(92 * 42)
    assert road.area == pytest.approx(108 * 58 - 92 * 42 - (4 - math.pi) * 16, abs=0.2)


def test_a_hairpin_tighter_than_the_road_is_wide_leaves_no_slivers():
    line = line_of([(0, 0), (40, 0), (60, 0), (62, 2), (60, 4), (45, 12), (20, 30), (-10, 20)], 8)
    road = union(road_pieces(line))
    assert road.is_valid and len(road.interiors) == 1
    assert road.covers(shapely.LinearRing([point[:2] for point in line.points]).buffer(3.8))


def test_a_figure_of_eight_has_two_infields():
    eight = line_of([(-40, -20), (40, 20), (40, -20), (-40, 20)], 6, smooth=False)
    assert len(union(road_pieces(eight)).interiors) == 2


@pytest.mark.parametrize(("side", "bounds"), [("right", (18, -7, 30, -4)), ("left", (18, 4, 30, 7))])
def test_the_pit_lies_beside_the_road_ends_at_the_line_and_has_no_seam(side, bounds):
    road = union(road_pieces(BLOCK))
    pit = pit_outline(BLOCK, Pit(side, 12, 3), road)
    assert pit.bounds == pytest.approx(bounds, abs=1e-6)
    assert len(union([road, pit]).interiors) == 1
