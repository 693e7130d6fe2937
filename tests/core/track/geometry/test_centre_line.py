import math
import random
from dataclasses import replace
from itertools import permutations

import pytest

from core.plane import Vec, toward, turn_between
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


def test_an_open_line_counts_from_its_first_point_and_stops_at_its_ends():
    line = CentreLine(Circuit("Open", BLOCK, smooth=False, start=30, closed=False))
    assert line.handle_alongs == [0, 100, 150, 250, 250]
    assert [line.section_at(along).pose.at for along in (-5, 120, 999)] == [(0, 0), (100, 20), (0, 50)]
    assert line.nearest(Vec(-5, 50)).along == line.section_near(Vec(-5, 50)).along == 250


def test_a_cross_section_knows_its_span_on_either_side_of_the_start_line():
    assert [LINE.section_at(along).span for along in (-40, -10, 80, 310)] == [3, 0, 1, 0]


def test_a_doubled_point_keeps_its_handle_and_adds_no_segment():
    line = CentreLine(Circuit("Doubled", (BLOCK[0], BLOCK[1], *BLOCK[1:]), smooth=False))
    assert len(line) == 4
    assert line.handle_alongs == [0, 100, 100, 150, 250, 300]


@pytest.mark.parametrize("smooth", [True, False])
@pytest.mark.parametrize("count", range(5))
def test_a_drawing_with_no_length_is_its_one_place(count, smooth):
    line = CentreLine(Circuit("Dot", BLOCK[:1] * count, smooth=smooth))
    assert line.length == 0
    assert line.section_near(Vec(3, 4)).offset == 5


def edited_lines():
    """Pairs of a line and the circuit after one edit of it: points moved, doubled, added and deleted."""
    chance = random.Random(3)

    def point():
        return RoadPoint(chance.randint(-9, 9) * 3.7, chance.randint(-9, 9), chance.choice((8, 5.5)))

    for _ in range(300):
        points = [point() for _ in range(chance.randint(0, 12))]
        before = Circuit("", tuple(points), smooth=chance.random() < 0.8, closed=chance.random() < 0.5)
        for _ in range(chance.randint(1, 2)):
            index = chance.randint(0, len(points))
            points[index : index + chance.randint(0, 2)] = chance.choice(([], [point()], points[index - 1 : index]))
        yield CentreLine(before), replace(before, points=tuple(points))


def test_a_line_that_copies_spans_from_another_is_the_same_to_the_last_bit():
    for old, circuit in edited_lines():
        copied, fresh = CentreLine(circuit, like=old), CentreLine(circuit)
        assert copied.rows.tolist() == fresh.rows.tolist()
        assert (copied.length, copied.handle_alongs) == (fresh.length, fresh.handle_alongs)


def test_the_rows_unlike_another_line_hold_all_that_an_edit_changed():
    for old, circuit in edited_lines():
        for line, other in permutations((old, CentreLine(circuit))):
            own, others, unlike = ({*map(tuple, rows)} for rows in (line.rows, other.rows, line.rows_unlike(other)))
            assert own - others <= unlike


def test_a_moved_point_changes_only_the_two_spans_on_each_side():
    ring = Circuit("", tuple(RoadPoint(*toward(18 * step) * 50, 8) for step in range(20)))
    moved = CentreLine(replace(ring, points=(RoadPoint(55, 0, 8), *ring.points[1:])))
    headings = [Vec(x, y).heading for x, y, _ in moved.rows_unlike(CentreLine(ring))]
    assert max(abs(turn_between(0, heading)) for heading in headings) == pytest.approx(36)
