import math
from pathlib import Path

import numpy as np
import pytest
import shapely

from core.documents import shelf
from core.files.errors import FileError
from core.plane import turn_between
from core.track.checks.fitness import findings
from core.track.checks.overlaps import overlaps
from core.track.checks.passage import narrowest
from core.track.geometry.bends import bends_of
from core.track.geometry.road import road_of
from core.track.geometry.samples import evenly
from core.track.importers.bridges import with_bridges
from core.track.importers.shaping import NoFit, shaped, short_version
from core.track.importers.source import Source

# In metres. The waist of the first is two carriageways of one street; in the second they touch and cross.
DUMBBELL = [(0, 0), (1800, 0), (1800, 400), (1200, 400), (1100, 14), (600, 14), (500, 500), (0, 500)]
BRUSHING = [*DUMBBELL[:4], (1100, 4), (850, -3), (600, 4), *DUMBBELL[6:]]
EIGHT = [(0, 0), (300, -50), (1500, 250), (1700, 100), (1500, -50), (300, 250), (0, 200)]
SPUR = [(0, 0), (500, 0), (900, 0), (500, 0), (500, 400), (0, 400)]
BOX = [(0, 0), (100, 0), (100, 60), (0, 60)]


def source(points, **more):
    return Source(Path("ring.csv"), "Ring", np.array(points, dtype=float), **more)


def ring_of(circuit):
    return shapely.LinearRing([point[:2] for point in road_of(circuit).line.points])


@pytest.mark.parametrize(
    ("points", "crossings"), [(DUMBBELL, 0), (DUMBBELL[::-1], 0), (BRUSHING, 0), (EIGHT, 1), (SPUR, 0), (BOX, 0)]
)
def test_the_result_is_fit_to_race_and_the_same_shape(points, crossings):
    circuit, line, _ = shaped(source(points))
    road, ring, original = road_of(circuit), ring_of(circuit), shapely.LinearRing(line)
    assert all(findings(circuit, car.name, car.content.size) == [] for car in shelf("cars"))
    assert road.line.length <= 600 and len(circuit.points) < 50
    assert [overlap.kind for overlap in overlaps(road)] == ["crossing"] * crossings
    assert ring.hausdorff_distance(original) < 0.04 * math.dist(ring.bounds[:2], ring.bounds[2:])
    assert crossings or ring.is_ccw == (points != DUMBBELL[::-1])
    assert abs(turn_between(road.line.pose(-12).heading, road.line.pose(4).heading)) < 10


def test_it_says_where_it_eased():
    _, line, notes = shaped(source(DUMBBELL))
    waist = shapely.LineString(line[4:6])
    eased = [note for note in notes if note.kind == "eased"]
    assert eased and all(waist.distance(shapely.Point(note.at)) < 12 for note in eased)
    assert shaped(source(BOX)).notes == ()


def test_it_says_where_it_narrowed():
    circuit, _, notes = shaped(source(DUMBBELL), length=200)
    assert narrowest(road_of(circuit)).width == 4.5
    assert "narrowed the road to 4.5 near" in next(note.message for note in notes if note.kind == "narrowed")


@pytest.mark.parametrize(("length", "width"), [(150, 5), (900, 12)])
def test_a_given_length_and_width_are_kept(length, width):
    circuit = shaped(source([(x, y, 2 + x / 50) for x, y in BOX]), length, width).circuit
    assert road_of(circuit).line.length == pytest.approx(length, abs=0.1)
    assert {point.width for point in circuit.points} == {width}


def test_a_length_that_cannot_work_names_one_that_does():
    with pytest.raises(NoFit) as caught:
        shaped(source(DUMBBELL), 50, 8)
    assert f"a length of {caught.value.length:g} would work" in caught.value.message
    assert findings(shaped(source(DUMBBELL), caught.value.length, 8).circuit) == []


def test_a_table_in_units_keeps_its_size_and_widths():
    rows = [(0, 0, 8), (100, 0, 8), (100, 60, 8), (60, 60, 5), (40, 60, 5), (0, 60, 8)]
    road = road_of(shaped(source(rows, in_units=True)).circuit)
    assert road.line.length == pytest.approx(320, abs=0.1)
    assert (narrowest(road).width, road.line.width(0)) == pytest.approx((5, 8), abs=0.1)


def test_noise_adds_no_handles():
    clean = evenly(np.array(DUMBBELL, dtype=float), 5000)
    noisy = clean + np.random.default_rng(1).normal(0, 1, clean.shape)
    assert len(shaped(source(noisy)).circuit.points) <= len(shaped(source(clean)).circuit.points) + 6


def test_points_in_no_order_are_refused():
    with pytest.raises(FileError, match="racing order"):
        shaped(source(np.random.default_rng(1).uniform(0, 100, (40, 2))))


@pytest.mark.parametrize(("length", "width"), [(math.nan, None), (None, 0), (None, math.inf), (-5, 6)])
def test_a_length_or_width_that_is_none_is_refused(length, width):
    with pytest.raises(FileError, match="should be"):
        shaped(source(BOX), length, width)


def test_the_short_version_keeps_each_corner():
    full = shaped(source(DUMBBELL)).circuit
    short = short_version(source(DUMBBELL)).circuit
    assert findings(short) == []
    assert ring_of(short).length < 0.6 * ring_of(full).length
    # Clockwise are only the two corners at the ends of the waist.
    sides = sorted(bend.turn > 0 for bend in bends_of(road_of(short)) if abs(bend.turn) > 45)
    assert sides.count(False) == 2 and ring_of(short).is_ccw


def test_a_crossing_can_have_a_bridge():
    circuit, _, notes = with_bridges(shaped(source(EIGHT)))
    assert (len(road_of(circuit).levels.flyovers), findings(circuit)) == (1, [])
    assert notes[0].message.startswith("built a bridge")
