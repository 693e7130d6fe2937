"""The quick proofs change no finding: the exact searches, made to look everywhere, say the same."""

from random import Random

import numpy as np
import pytest

from core.plane import Pose, Vec
from core.track.checks import gaps, passage, turning
from core.track.checks.lanes import doubtful_for_car, doubtful_places
from core.track.circuit import Circuit, RoadPoint, outlined, rectangle
from core.track.editing.objects import standing
from core.track.geometry.road import Road
from core.track.geometry.samples import sampled

CORNERS = ((0, 0), (40, 0), (40, 24), (0, 24))


def block(objects, width=7, smooth=False, **more):
    points = tuple(RoadPoint(x, y, width) for x, y in CORNERS)
    return Circuit("Block", points, smooth=smooth, objects=tuple(objects), **more)


def strewn(seed):
    random = Random(seed)
    width = random.choice((4, 6, 8))
    shape = {"smooth": seed % 3 == 0} | ({"stage": True, "start": 6, "finish": 4} if seed % 4 == 1 else {})
    line = Road(block((), width, **shape)).line
    objects = []
    for _ in range(random.choice((4, 10, 20))):
        at = line.beside(random.uniform(0, 60), random.uniform(-0.6, 0.6) * width)
        wall = outlined("building", rectangle(Pose(at, random.uniform(0, 180)), random.uniform(1, 5), 0.5))
        objects.append(random.choice((wall, standing("tire-stack", at))))
    return block(objects, width, **shape)


def measured(circuit, size):
    road = Road(circuit)
    places = [(place.fault, round(place.gap.width, 6), place.gap.at) for place in passage.tight_places(road, size)]
    return places, round(passage.narrowest(road).width, 6)


@pytest.mark.parametrize(("seed", "size"), [*((seed, (3, 1.2)) for seed in range(12)), (20, (6, 1.5))])
def test_looking_everywhere_finds_the_same(seed, size, monkeypatch):
    quickly = measured(strewn(seed), size)
    for module, proof in ((passage, "doubtful_places"), (turning, "doubtful_places"), (turning, "doubtful_for_car")):
        monkeypatch.setattr(module, proof, lambda road, route, _: sampled(route.line, 1, 999).points)
    monkeypatch.setattr(
        gaps, "_least_gaps", lambda road, _: (road.solid_tree.geometries, np.zeros(len(road.solid_indexes)))
    )
    assert quickly == measured(strewn(seed), size)


def test_only_a_gap_that_is_too_narrow_for_the_disc_is_in_doubt():
    wall = outlined("building", (Vec(20, -4), Vec(21, -4), Vec(21, 1), Vec(20, 1)))  # it leaves 2.5 of the 7
    road = Road(block([wall]))
    assert len(doubtful_places(road, road.main, 1.0)) == 0
    places = doubtful_places(road, road.main, 2.6)
    assert len(places) and np.abs(places - (20.5, 0)).max() < 3


@pytest.mark.parametrize(("apart", "in_doubt"), [(12, False), (2.5, True)])
def test_a_long_car_surely_passes_a_chicane_only_if_it_fits_between_the_walls(apart, in_doubt):
    walls = [rectangle(Pose(Vec(x, y), 0), 1, 4.5) for x, y in ((12, -1.75), (12 + apart, 1.75))]  # each leaves 3
    road = Road(block([outlined("building", wall) for wall in walls]))
    places = doubtful_for_car(road, road.main, (4, 1))
    assert any(abs(y) < 1 and 8 < x < 30 for x, y in places) == in_doubt
