"""Small files of the kinds that people bring, each against its true line."""

import numpy as np
import pytest

from core.track.importers.source import read_source
from tests.core.track.importers.laps import CASES, assert_same_lap

TRUTHS = {
    "true-lap.csv": "logger-columns.csv logger-preamble.csv stroke-twice.svg filled-ribbon.svg entities.svg no-fix.gpx "
    "earth.kml",
    "base.csv": "logger-gforce.csv hash-first-cell.csv space-header-units3.txt unnamed-last.csv site-and-track.geojson "
    "garmin-route.gpx cp1251.gpx gpx10-name.gpx",
    "true-cones.csv": "cones.csv",
    "true-ways.csv": "ways-short-cut.geojson ways-dead-end.geojson ways-pit-lane.geojson",
    "base.svg": "size-auto-style.svg empty-path.svg symbol-defs-used.svg rect-rounded-frame.svg style-after.svg",
}


@pytest.mark.parametrize(("name", "truth"), [(name, truth) for truth in TRUTHS for name in TRUTHS[truth].split()])
def test_a_case_is_its_true_line(name, truth):
    path = CASES / truth
    true = np.loadtxt(path, delimiter=",", skiprows=1) if path.suffix == ".csv" else read_source(path).points
    assert_same_lap(read_source(CASES / name).points, true, either_way=name == "filled-ribbon.svg", within=0.006)


@pytest.mark.parametrize(
    ("file", "name"),
    [("cp1251.gpx", "Сочи Автодром"), ("gpx10-name.gpx", "Ring"), ("ways-pit-lane.geojson", "Gannet Ring")],
)
def test_the_name(file, name):
    assert read_source(CASES / file).name == name


@pytest.mark.parametrize(
    ("file", "remark"),
    [
        ("part-lap.csv", "the line's ends are 851 (9% of the lap) apart"),  # from (-169, 774) to (185, 0)
        ("no-fix.gpx", "left out 3 points"),
        ("ways-short-cut.geojson", "left out 'Club link'"),
    ],
)
def test_it_says_what_it_did(file, remark):
    assert remark in read_source(CASES / file).remarks[0]


def test_two_rows_of_cones_give_the_width():
    assert np.median(read_source(CASES / "cones.csv").points[:, 2]) == pytest.approx(3.5, abs=0.1)
