import math
import random

import pytest
import shapely

from core.plane import Vec
from core.track.checks.fitness import findings
from core.track.checks.overlaps import overlaps
from core.track.circuit import Circuit
from core.track.editing.sketch import sketched
from core.track.generators.random_circuit import random_circuit
from core.track.generators.templates import templates
from core.track.geometry.handles import handles_of
from core.track.geometry.road import road_of
from core.track.writer import save_track
from tests.core.track.opening import load_track

BLANK = Circuit("Sketch", (), closed=False)


def shaky(shape, share):
    chance = random.Random(1)
    return [shape(step / 50) + Vec(chance.gauss(0, 0.2), chance.gauss(0, 0.2)) for step in range(int(314 * share))]


def oval(angle):
    return Vec(40 * math.cos(angle), -25 * math.sin(angle))


@pytest.mark.parametrize("share", [0.94, 1, 1.12])
def test_a_shaky_loop_becomes_a_smooth_road_wherever_the_hand_stops(share):
    circuit = sketched(BLANK, shaky(oval, share), 8)
    line = shapely.LinearRing([point[:2] for point in road_of(circuit).line.points])
    assert findings(circuit) == []
    assert len(handles_of(circuit)) <= 14
    assert line.hausdorff_distance(shapely.LinearRing([oval(step / 50) for step in range(314)])) < 1.5
    assert not line.is_ccw


def test_a_sketched_eight_keeps_its_crossing():
    circuit = sketched(BLANK, shaky(lambda angle: Vec(40 * math.sin(angle), 20 * math.sin(2 * angle)), 1), 7)
    assert [overlap.kind for overlap in overlaps(road_of(circuit))] == ["crossing"]


@pytest.mark.parametrize(
    "stroke", [[], [Vec(1, 1)] * 9, [Vec(0, 0), Vec(1, 0), Vec(1, 1)], [Vec(n, 0) for n in range(50)]]
)
def test_a_stroke_round_nothing_makes_no_road(stroke):
    assert sketched(BLANK, stroke, 8) is None


def test_templates_have_nothing_wrong():
    assert {circuit.name: findings(circuit) for circuit in templates() if findings(circuit)} == {}
    assert len(templates()) >= 4


@pytest.mark.parametrize("seed", range(10))
def test_a_random_circuit_is_fit_to_race_and_to_save(seed, tmp_path):
    circuit = random_circuit(seed)
    assert findings(circuit) == []
    assert 120 < road_of(circuit).line.length < 450
    assert circuit.name.upper() in [item.label for item in circuit.objects if item.kind == "sign"]
    save_track(circuit, tmp_path / "random.yaml")
    assert load_track(tmp_path / "random.yaml") == circuit


def test_the_seed_decides_the_circuit():
    assert random_circuit(3) == random_circuit(3)
    one, other = random_circuit(3), random_circuit(-3)
    assert one.points != other.points and one.theme != other.theme
