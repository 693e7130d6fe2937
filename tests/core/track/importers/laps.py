"""A made-up lap, files that hold it, and the measure of whether an import is that lap."""

import json
from pathlib import Path

import numpy as np
import shapely

from core.track.geometry.samples import evenly

CASES = Path(__file__).parent / "cases"
LAP = np.loadtxt(CASES / "true-ways.csv", delimiter=",", skiprows=1)  # 200 points in metres, anticlockwise
TURNS = np.linspace(0, 2 * np.pi, 200, endpoint=False)
EIGHT = np.column_stack([500 * np.cos(TURNS) + 90 * np.cos(2 * TURNS), 200 * np.sin(2 * TURNS)])


def assert_same_lap(points, truth, *, either_way=False, within=0.012):
    """At any scale and place: by distance, by length and by direction."""
    found, true = (_normal(each) for each in (points, truth))
    rings = [shapely.LinearRing(each) for each in (found, true)]
    assert rings[0].hausdorff_distance(rings[1]) < within
    assert abs(rings[0].length / rings[1].length - 1) < 2 * within
    alongs = shapely.line_locate_point(rings[1], shapely.points(found), normalized=True)
    onward = (np.diff(alongs) % 1 < 0.5).mean()
    assert onward > 0.9 or (either_way and onward < 0.1)


def _normal(points):
    points = evenly(np.array(points)[:, :2], 300)
    return (points - (points.min(axis=0) + points.max(axis=0)) / 2) / np.hypot(*np.ptp(points, axis=0))


def degrees(points):
    """Longitudes and latitudes at 60 degrees north."""
    return (np.asarray(points) / (55_660, 111_320) + (10, 60)).round(7).tolist()


def aside(loop, distance):
    """The loop moved to its left."""
    ahead = np.roll(loop, -1, axis=0) - np.roll(loop, 1, axis=0)
    return loop + ahead[:, ::-1] * (-1, 1) * distance / np.hypot(*ahead.T)[:, None]


def closed(loop):
    return np.vstack([loop, loop[:1]])


def table(header, rows, delimiter=","):
    return header + "\n" + "".join(delimiter.join(map(str, row)) + "\n" for row in rows)


def ways(*entries):
    """GeoJSON of (points, tags)."""
    shapes = [({"type": "LineString", "coordinates": degrees(points)}, tags) for points, tags in entries]
    return json.dumps({"features": [{"geometry": shape, "properties": tags} for shape, tags in shapes]})


def data(*lines, end=""):
    """SVG path data."""
    return "".join("M" + "L".join(f"{x:.2f},{-y:.2f}" for x, y in line) + end for line in lines)
