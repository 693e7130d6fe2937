"""Routes, and progress along them."""

from itertools import pairwise

import pytest

from core.plane import Pose, Vec
from core.track.geometry.levels import OVER, UNDER
from core.track.geometry.road import road_of
from tests.core.track.route_tracks import BLOCK, FLYOVER, SHORTCUT, STAGE, TANGLE, circuit_of, every_route_track


def test_a_stage_runs_from_line_to_line():
    road = road_of(circuit_of(STAGE))
    assert (road.lap, road.start.pose.at, road.finish.pose.at) == (132, (20, 0), pytest.approx((100, 52)))
    assert road.track.bounds == pytest.approx((0, -5, 105, 60))


def test_each_way_round_is_a_route():
    assert [route.length for route in road_of(circuit_of(SHORTCUT)).network.routes] == pytest.approx([340, 240])
    assert [route.branches for route in road_of(circuit_of(TANGLE)).network.routes] == [set(), {1}, {3}, {1, 2}]


def test_a_branch_may_fork_from_one_that_comes_later_in_the_file():
    road = road_of(circuit_of(TANGLE, branches=TANGLE["branches"][::-1]))
    assert {3, 2} in [route.branches for route in road.network.routes]


def test_a_branch_that_is_drawn_from_edge_to_edge_reaches_the_middle_of_the_road():
    road = road_of(circuit_of(BLOCK, branches=[{"points": [[70, 5], [70, 45]]}]))
    assert road.network.routes[1].length == pytest.approx(240)


@pytest.mark.parametrize("circuit", every_route_track(), ids=lambda circuit: circuit.name)
def test_by_every_route_progress_rises_with_no_jump_to_exactly_a_lap(circuit):
    road = road_of(circuit)
    for route in road.network.routes:
        steps = round(route.length)
        points = [route.line.pose(step * route.length / steps).at for step in range(steps + 1)]
        spots = [route.spot(0)]
        for start, end in pairwise(points):
            spots.append(road.follow(spots[-1], start, end))
        gains = [after.progress - before.progress for before, after in pairwise(spots)]
        assert min(gains) > -2 and max(gains) < 8  # the shortcut makes up its 100 units in 17
        assert spots[-1].progress == pytest.approx(road.lap)
        assert {spot.branch for spot in spots} == route.branches | {0}


@pytest.mark.parametrize(
    ("branch", "way"),
    [
        ({"points": [[100, 0], [40, 25], [100, 50]], "width": 5}, [(70, 37.5), (84.3, 44), (81.3, 46.2)]),
        ({"points": [[70, 0], [70, 50]], "width": 24}, [(55, 50), (64, 48.4), (63.4, 44.6)]),
    ],
    ids=["round the tip of a sharp join", "into the mouth of a wide branch"],
)
def test_a_car_is_on_the_course_anywhere_in_a_junction(branch, way):
    road = road_of(circuit_of(BLOCK, branches=[branch]))
    points = [Vec(*point) for point in way]
    spot = road.spot_at(Pose(points[0], 0))
    for start, end in pairwise(points):
        spot = road.follow(spot, start, end)
    assert road.find(spot, points[-1])


@pytest.mark.parametrize(("over", "east"), [("first", OVER), ("second", UNDER)])
@pytest.mark.parametrize("start", [20, 100])
def test_a_bridge_counts_its_stretches_from_the_first_point(over, east, start):
    road = road_of(circuit_of(FLYOVER, start=start, bridges=[{"at": [1, -2], "over": over}]))
    assert [road.spot_at(Pose(Vec(0, 0), heading)).level for heading in (0, 270)] == [east, -east]
