"""Exact contact, judged by worked examples and by Shapely."""

import math
import random

import pytest
import shapely

from core.plane import Pose, Vec, toward
from core.track.circuit import footprint, rectangle
from core.track.geometry.convex import Body, Convex, centres_touching

SIZE = (2.5, 1.0)
CAR = Body(Pose(Vec(0, 0), 0), SIZE)
WALL = Convex([Vec(-10, 1), Vec(10, 1)])


def box(x, y):
    return Convex(rectangle(Pose(Vec(x, y), 0), *SIZE))


def overlap(pose, shape, skin):
    return shapely.Polygon(rectangle(pose, SIZE[0] - 2 * skin, SIZE[1] - 2 * skin)).intersects(shape.geometry)


def random_meetings(count):
    """A car, and a wall, car or round object near it that it does not touch."""
    rng = random.Random(1)
    while count:
        pose, at = Pose(Vec(0, 0), rng.uniform(0, 360)), toward(rng.uniform(0, 360)) * rng.uniform(0.6, 3)
        there = Pose(at, rng.uniform(0, 360))
        wall = [at, there.place(Vec(rng.uniform(0.1, 5), 0))]
        shape = Convex(rng.choice([wall, rectangle(there, *SIZE), footprint("cone", there)]))
        if not overlap(pose, shape, 0):
            count -= 1
            yield rng, pose, shape


def test_touching_is_not_overlapping():
    assert not CAR.overlaps(box(2.5, 0)) and not CAR.overlaps(box(1, 1))
    assert CAR.overlaps(box(2.499, 0.999))


def test_a_slide_ends_at_first_contact_with_the_normal_that_faces_it():
    assert CAR.slide_into(box(7, 0.5), Vec(1, 0), 30) == (pytest.approx(4.5), (-1, 0))
    assert CAR.slide_into(WALL, toward(30), 30) == (pytest.approx(0.5 / math.sin(math.radians(30))), (0, -1))


@pytest.mark.parametrize(("shape", "way", "far"), [(box(7, 0), 0, 4.5), (box(7, 1), 0, 30), (box(2.5, 0), 180, 30)])
def test_ending_against_it_sliding_along_it_and_leaving_it_are_no_contact(shape, way, far):
    assert CAR.slide_into(shape, toward(way), far) is None


@pytest.mark.parametrize("degrees", [45, -45, 400])
def test_a_turn_ends_at_first_contact(degrees):
    # A corner is hypot(1.25, 0.5) from the centre and atan(0.4) off the axis; the wall is 1 away.
    expected = math.degrees(math.asin(1 / math.hypot(1.25, 0.5)) - math.atan(0.4))
    assert CAR.turn_into(WALL, degrees) == pytest.approx(expected)


def test_a_turn_meets_what_it_would_sweep_past():
    post = Convex([Vec(0, 1.3), Vec(0, 5)])
    assert not CAR.turned(90).overlaps(post)
    assert CAR.turn_into(post, 90) == pytest.approx(90 - math.degrees(math.asin(0.5 / 1.3)))  # on its left side


def test_the_shortest_way_out():
    assert CAR.way_out(box(2, 0.8)) == (pytest.approx(0.2), (0, -1))


def test_slides_agree_with_shapely():
    met = 0
    for rng, pose, shape in random_meetings(300):
        way = toward(rng.uniform(0, 360))
        found = Body(pose, SIZE).slide_into(shape, way, 6)
        end = Pose(way * (found[0] if found else 6), pose.heading)
        swept = shapely.MultiPoint([*rectangle(pose, *SIZE), *rectangle(end, *SIZE)]).convex_hull
        assert not swept.buffer(-1e-5).intersects(shape.geometry)
        assert not found or overlap(end, shape, -1e-5)
        met += bool(found)
    assert 50 < met < 250


def test_turns_agree_with_shapely():
    met = 0
    for rng, pose, shape in random_meetings(200):
        degrees = rng.choice((-1, 1)) * rng.uniform(5, 200)
        angle = Body(pose, SIZE).turn_into(shape, degrees)
        made = degrees if angle is None else math.copysign(angle, degrees)
        assert not any(overlap(Pose(pose.at, pose.heading + made * step / 40), shape, 1e-5) for step in range(41))
        assert angle is None or overlap(Pose(pose.at, pose.heading + made), shape, -1e-5)
        met += angle is not None
    assert 20 < met < 180


def test_the_centres_at_which_two_boxes_meet_make_a_box_of_twice_the_size():
    assert centres_touching(box(4, 0).points, box(0, 0).points).bounds == (1.5, -1, 6.5, 1)
