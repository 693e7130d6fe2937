"""Chapter 3: the track."""

import pytest
import shapely

from core.burning_rubber.events import Crashed
from core.files.errors import FileError
from tests.core.burning_rubber.table import Table, area, car, near, stands, thing


@pytest.mark.parametrize(
    ("solid", "face"),
    [(thing("blockade", 6, 0, heading=90), 5.7), (thing("tire-stack", 6, 0), 5.3), (area("building", 6, -2, 8, 2), 6)],
)
def test_solid_objects_stop_a_car(solid, face):
    table = Table(car(speed=8), objects=[solid]).turn()
    assert table.one.at == near(face - 1.25, 0)
    assert [crash.into for crash in table.events(Crashed)] == [solid["object"]]


@pytest.mark.parametrize("kind", ["blockade", "tire-stack"])
@pytest.mark.parametrize(("mark", "left"), [("movable", 1), ("destructible", 0)])
def test_marked_movable_or_destructible_they_are_small(kind, mark, left):
    table = Table(car(speed=9), objects=[thing(kind, 4, 0, **{mark: True})]).turn()
    assert (stands(table.one), table.pips, len(table.race.things)) == (("driving", (9, 0, 0), 9), 2, left)


def test_each_small_object_and_patch_costs_one_pip_once_a_move():
    # Two clicks are 3 pips. The sand lies under both hinges, and is paid for once; then the cone and the water.
    objects = [area("sand", 1.5, -2, 5, 2), thing("cone", 5.5, 1), area("water", 7, -2, 8, 3)]
    assert Table(car(speed=8), objects=objects).turn(ruler=[0, 2, 0, -2]).pips == 3 + 3


def test_a_patch_is_paid_for_again_in_the_next_move_but_not_by_standing_in_it():
    table = Table(car(speed=1), objects=[area("sand", -9, -9, 9, 9)]).turn().turn().turn(speed=0)
    assert [turn["pips"] for turn in table.report] == [2, 2, 0]


def test_the_driver_puts_a_small_object_anywhere_touching_the_car():
    # Wished far to the left of the car's middle, it comes to rest against that side: 0.5 + 0.3.
    (cone,) = Table(car(speed=8), objects=[thing("cone", 4, 0)]).turn(debris=[[8, 6]]).race.things
    assert cone.at == near(8, 0.8)


def test_a_knocked_blockade_touches_the_car_without_lying_under_it():
    race = Table(car(speed=8), objects=[thing("blockade", 4, 0, heading=70, movable=True)]).turn().race
    body, blockade = shapely.Polygon(race.corners(0)), shapely.Polygon(race.things[0].corners)
    assert body.distance(blockade) < 1e-6 and body.intersection(blockade).area < 1e-6


def test_every_car_must_fit_through_every_bottleneck():
    gate = [area("building", 50, -10, 52, -0.6), area("building", 50, 0.6, 52, 10)]  # 1.2 wide: 4 dots fit, 5 do not
    assert Table(car(46, speed=10), objects=gate).turn().one.at == near(56, 0)
    with pytest.raises(FileError, match="does not fit"):
        Table(car(design={"chassis": {"width": 5}}), objects=gate)


def test_a_long_car_must_have_room_to_turn_in_every_bottleneck():
    # Two lanes, each 2 wide, meet square: nothing 1 wide and over 4 * sqrt(2) - 2 long gets round that.
    corner = [[-200, 0], [200, 0], [200, 90, 2], [200, 100, 2], [190, 100, 2], [-200, 100]]
    assert Table(car(speed=3), points=corner).turn().one.at == near(3, 0)
    with pytest.raises(FileError, match="6 long and has no room to turn"):
        Table(car(design={"chassis": {"length": 24}}), points=corner)
