"""The lap among pieces, edges and wild fixes."""

from itertools import pairwise

import numpy as np
import pytest
import shapely

from core.track.geometry.samples import evenly
from tests.core.track.importers.laps import EIGHT, LAP, aside, assert_same_lap, closed, data, degrees, table, ways

RACEWAY = {"highway": "raceway", "oneway": "yes"}
LOOP = closed(LAP)
QUARTERS = [LOOP[start : start + 51] for start in range(0, 200, 50)]
RANDOM = np.random.default_rng(1)


def way_off(start, end, distance):
    """A road that leaves the lap and comes back, on its right."""
    return np.vstack([LAP[start], aside(LAP, -distance)[start + 3 : end - 2], LAP[end]])


MAPS = {
    "shuffled and reversed": [(QUARTERS[2], {}), (QUARTERS[0][::-1], {}), (QUARTERS[3], {}), (QUARTERS[1], {})],
    "drawn backwards": [(part[::-1], {"oneway": "-1"}) for part in QUARTERS],
    "a longer pit lane with no label": [*((part, {}) for part in QUARTERS), (way_off(2, 30, 30), {})],
    "a far longer pit lane": [(LOOP, RACEWAY), (way_off(2, 60, 160), RACEWAY | {"name": "Boxengasse"})],
    "a longer way against its tag": [(LOOP, RACEWAY), (way_off(2, 60, 160)[::-1], RACEWAY)],
    "a corner named for the paddock": [
        (LOOP[:81], RACEWAY),
        (LOOP[80:151], RACEWAY | {"name": "Paddock Bend"}),
        (LOOP[150:], RACEWAY),
        (LOOP[[80, 150]], RACEWAY),
    ],
    "a ring road": [(LOOP, RACEWAY), (way_off(2, 190, 90), {"highway": "service"})],
    "a street closes it": [*((part, RACEWAY) for part in QUARTERS[:3]), (QUARTERS[3], {"highway": "primary"})],
    "one way with a tail": [(np.vstack([np.linspace((300, -300), LAP[0], 9)[:-1], LOOP]), RACEWAY)],
    "every way twice": [(part, RACEWAY) for part in QUARTERS * 2],
    "ends that nearly meet": [(part + RANDOM.normal(0, 2, 2), {}) for part in QUARTERS],
    "a kart track beside it": [(closed(EIGHT / 3 + (2000, 0)), RACEWAY), *((part, RACEWAY) for part in QUARTERS)],
}


@pytest.mark.parametrize("kind", MAPS)
def test_the_lap_among_ways(best, kind):
    assert_same_lap(best(ways(*MAPS[kind]), ".geojson").points, LAP)


def test_a_figure_of_eight_goes_straight_over_its_node(best):
    loop = np.vstack([EIGHT[50:], EIGHT[:51]])
    assert_same_lap(best(ways((loop[:101], {}), (loop[100:], {})), ".geojson").points, EIGHT)


def test_a_missing_way_is_bridged_with_a_note(best):
    source = best(ways((LOOP[:6], {}), (LOOP[15:101], {}), (LOOP[100:], {})), ".geojson")
    assert_same_lap(source.points, LAP)
    assert source.remarks == ("bridged a gap of 206 m (5% of the lap) with a straight",)  # ten steps of 20.57 m


def test_the_other_layouts_are_offered(candidates):
    link = np.array([LAP[80], LAP[150]])
    long, club = candidates(ways((LOOP, RACEWAY), (link, RACEWAY)), ".geojson").sources
    assert_same_lap(long.points, LAP)
    assert_same_lap(club.points, np.vstack([LAP[:81], LAP[150:]]))


def test_a_circuit_is_named_after_its_grounds_and_not_a_corner(best):
    corners = [(part, RACEWAY | {"name": name}) for part, name in zip(QUARTERS, "ABCD", strict=True)]
    grounds = closed(aside(LAP, -99)), {"leisure": "sports_centre", "name": "Gannet Motor Park"}
    assert best(ways(*corners, grounds), ".geojson").name == "Gannet Motor Park"


def test_a_thousand_forks_still_give_the_lap(best):
    line = closed(evenly(LAP, 1000))
    bypasses = [np.array([a, (a + b) / 2 + (b - a)[::-1] * (1.5, -1.5), b]) for a, b in pairwise(line)]
    source = best(ways((line, {}), *((points, {}) for points in bypasses)), ".geojson")
    assert_same_lap(source.points, LAP)
    assert "too many forks" in source.remarks[0]


def filled(line, width=16, **style):
    region = shapely.LineString(line).buffer(width / 2, **style)
    return f'<path d="{data(*(ring.coords for ring in shapely.get_rings(region)), end="Z")}"/>'


DRAWINGS = {
    "a ring": (filled(LOOP), LAP),
    "a figure of eight": (filled(closed(EIGHT)), EIGHT),
    "filled sectors": ("".join(filled(part, cap_style="flat") for part in QUARTERS), LAP),
    "with a pit lane": (filled(LOOP) + filled(way_off(2, 24, 40), 8), LAP),
    "two strokes": (f'<path fill="none" stroke="red" d="{data(aside(LAP, 8), aside(LAP, -8), end="Z")}"/>', LAP),
    "grass on tarmac": ("".join(f'<path d="{data(aside(LAP, side), end="Z")}"/>' for side in (-8, 8)), LAP),
    "a shadow": ("".join(f'<path fill="none" stroke="red" d="{data(LAP[2:] + by)}"/>' for by in (0, 7)), LAP),
    "dashes": (f'<path fill="none" stroke="red" d="{data(*(LAP[n : n + 4] for n in range(0, 200, 5)))}"/>', LAP),
}


@pytest.mark.parametrize("kind", DRAWINGS)
def test_the_middle_of_a_drawn_road(best, kind):
    body, truth = DRAWINGS[kind]
    assert_same_lap(best(f"<svg>{body}</svg>", ".svg").points, truth, either_way=True)


LEFT, RIGHT = aside(LAP, 9), aside(LAP, -9)
CONES = [*(("blue", *at) for at in LEFT), *(("yellow", *at) for at in RIGHT), ("orange", *LAP[0])]
EDGES = {
    "shuffled": table("tag,x,y", [CONES[index] for index in RANDOM.permutation(len(CONES))]),
    "numbered sides": table(
        "x,y,side", [(*edge[n], side) for n in range(200) for side, edge in enumerate([LEFT, RIGHT])]
    ),
    "by turns": table("x,y", [edge[n] for n in range(200) for edge in (LEFT, RIGHT)]),
    "one after the other": table("x,y", [*LEFT, *RIGHT[::2]]),
    "four columns": table("left_x,left_y,right_x,right_y", np.hstack([LEFT, RIGHT])),
    "with flags": table(
        "type,X,Y,right,left", [(*row, int(row[0] == "yellow"), int(row[0] == "blue")) for row in CONES]
    ),
}


@pytest.mark.parametrize("kind", EDGES)
def test_two_edges_give_the_line_between_them_and_the_width(best, kind):
    points = best(EDGES[kind]).points
    assert_same_lap(points, LAP, within=0.003)
    assert np.median(points[:, 2]) == pytest.approx(18, abs=0.5)


def recorded(points):
    return table("lon,lat", degrees(points))


@pytest.mark.parametrize(
    ("rows", "offset"), [([0], (900, 2500)), ([70], (200, 100)), ([70, 71, 72], (-400, 0)), ([5, 90, 199], (1e5, 1e5))]
)
def test_wild_fixes_are_dropped_with_a_note(best, rows, offset):
    points = LAP.copy()
    points[rows] += offset
    source = best(recorded(points))
    assert_same_lap(source.points, LAP)
    assert source.remarks[0].startswith(f"left out {len(rows)} point")


def test_a_long_straight_between_dense_corners_is_no_fault(best):
    stadium = np.array(shapely.LineString([(0, 0), (900, 0)]).buffer(30).exterior.coords)
    source = best(table("x,y", stadium))
    assert_same_lap(source.points, stadium)
    assert source.remarks == ()


def test_a_lost_signal_gets_a_note(best):
    assert "bridged a gap of" in best(recorded(np.vstack([LAP[:95], LAP[135:]]))).remarks[0]


def test_a_session_gives_a_lap_that_is_not_through_the_pits(best):
    drive = np.linspace((-15_000, -9000), LAP[0], 500)
    through_the_pits = np.vstack([LAP[:2], way_off(2, 24, 45), LAP[25:]])
    session = np.vstack([drive, through_the_pits, LAP, LAP, LAP, LAP, drive[::-1]])
    assert_same_lap(best(recorded(session + RANDOM.normal(0, 0.5, session.shape))).points, LAP)


def test_a_track_for_each_lap_gives_one_lap(candidates):
    def track(points):
        return "<trk>" + "".join(f'<trkpt lon="{lon}" lat="{lat}"/>' for lon, lat in degrees(points)) + "</trk>"

    laps = [LAP[90:], *(LAP + RANDOM.normal(0, 2, 2) for _ in range(3)), LAP[:60]]
    (source,) = candidates(f"<gpx>{''.join(map(track, laps))}</gpx>", ".gpx").sources
    assert_same_lap(source.points, LAP)


def test_a_table_of_several_circuits_offers_each(candidates):
    rows = [*(("Eight", *at) for at in EIGHT), *(("Gannet", *at) for at in LAP)]
    assert [source.name for source in candidates(table("track,x,y", rows)).sources] == ["Gannet", "Eight"]
