import pytest

from core.car import chassis
from core.car.building import Refused
from core.car.design import dots_of
from core.car.wheels import Axle
from tests.core.car.cars import car, part


def test_cuts_and_wheels_leave_the_rules_rectangle_alone():
    design = chassis.cut(car(), dots_of((6, 0), (4, 1)), symmetric=True)
    design = chassis.set_axle(design, 0, Axle("monster", 3))
    assert (len(design.plate), design.bounds, design.size) == (32, (0, 0, 10, 4), (2.5, 1))
    assert not chassis.cut(design, design.cut, away=False).cut


@pytest.mark.parametrize(
    ("at", "size", "why"),
    [
        ((4, 0), (1, 4), "not in one piece"),
        ((0, 0), (10, 4), "not in one piece"),
        ((0, 0), (3, 4), "rear wheels have no chassis"),
        ((8, 0), (2, 2), "brick 1x1 would hang in the air"),
    ],
)
def test_a_cut_may_leave_nothing_loose(at, size, why):
    with pytest.raises(Refused, match=why):
        chassis.cut(car(part("brick-1x1", 9, 0)), dots_of(at, size))


def test_wheels_stay_on_the_car_and_clear_of_each_other():
    assert chassis.set_axle(car(), 1, Axle("monster", 0, 5)).axles[1] == Axle("monster", 2, 0)
    assert chassis.set_axle(car(), 1, Axle(from_end=6)).hubs == (2, 4)
    with pytest.raises(Refused, match="wheels touch"):
        chassis.set_axle(car(), 1, Axle(from_end=7))


def test_resizing_keeps_cuts_in_place_and_pairs_apart():
    assert chassis.resize(car(cut=((0, 0), (11, 0)), chassis=(12, 4)), (-1, 0, 10, 4)).cut == ((1, 0),)
    design = car(part("doors", 4, 0, paired=True), part("gun", 4, 3), chassis=(10, 5))
    with pytest.raises(Refused, match="in the way of a pair"):
        chassis.resize(design, (0, 0, 10, 4))


def test_parts_that_match_the_car_follow_its_new_colour():
    design = car(part("gun", 0, 0, color="#111111"), part("gun", 0, 1, color="#222222"), color="#111111")
    assert [each.color for each in design.repainted("#333333").parts] == ["#333333", "#222222"]
