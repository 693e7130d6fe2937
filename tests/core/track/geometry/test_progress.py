"""Rule 4: a car that keeps to the road keeps its progress, however tightly it cuts a hairpin."""

import pytest

from core.plane import Vec, toward
from core.track.circuit import Circuit, RoadPoint
from core.track.geometry.road import road_of
from core.track.geometry.route import Spot

# The two sides of the bend at (40, 0) part at about (31, 3), the tip of the infield.
SPIKE = Circuit("Spike", tuple(RoadPoint(x, y, 6) for x, y in ((0, 0), (40, 0), (0, 30))), smooth=False)


@pytest.mark.parametrize("heading", [108, 125, 140])
@pytest.mark.parametrize("back", [0.1, 1.0, 2.5])
def test_round_the_tip_of_a_hairpin(heading, back):
    road, way = road_of(SPIKE), toward(heading)
    start = Vec(31, 3) - way.left * 0.55 - way * back
    end = start + way * 6
    assert road.follow(Spot(start.x), start, end).progress == pytest.approx(road.line.nearest(end).along)
