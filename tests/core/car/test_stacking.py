from dataclasses import replace

import pytest

from core.car import building
from core.car.budget import Prices, car_problems, dice_spent
from core.car.building import Refused, new_part
from core.car.groups import Builder
from core.car.stacking import after_losing, with_riders
from tests.core.car.cars import car, part

TOWER = car(
    part("cylinders", 2, 1), part("turret", 2, 1, level=1), part("gun", 2, 1, level=2), part("beacon", 3, 1, level=3)
)


def levels(parts):
    return {index: each.level for index, each in parts.items()}


def test_when_a_part_is_lost_decoration_on_it_falls_and_the_rest_settles():
    assert levels(after_losing(TOWER, [0])) == {2: 0, 3: 1}  # the beacon rides the gun down
    assert levels(after_losing(TOWER, [2])) == {0: 0, 1: 1}
    assert levels(after_losing(TOWER, [])) == {0: 0, 1: 1, 2: 2, 3: 3}


def test_a_bridge_stays_while_either_end_is_held():
    bridge = car(part("doors", 0, 0), part("doors", 3, 0), part("plate-4x1", 1, 0, level=1))
    assert levels(after_losing(bridge, [0])) == {1: 0, 2: 1}
    assert not after_losing(bridge, [0, 1])
    assert (with_riders(bridge, [0]), with_riders(bridge, [0, 1])) == ([0], [0, 1, 2])


def test_a_part_carries_what_stands_on_it():
    moved = Builder(TOWER).nudge([1], (1, 0))
    assert [each.at for each in moved.parts] == [(2, 1), (3, 1), (3, 1), (4, 1)]


def test_a_dropped_part_rests_on_the_highest_thing_under_it_up_to_ten_high():
    design = Builder(TOWER).place((), [part("plate-4x1", 3, 1)])
    assert design.parts[-1].level == 4
    for _ in range(5):
        design = Builder(design).place((), [part("brick-1x1", 3, 1)])
    with pytest.raises(Refused, match="10 high at most"):
        Builder(design).place((), [part("brick-1x1", 3, 1)])


def test_a_part_goes_underneath_and_back_on_top():
    under = Builder(TOWER).restack([2], on_top=False)
    assert [each.level for each in under.parts] == [1, 2, 0, 3]
    assert [each.level for each in Builder(under).restack([2], on_top=True).parts] == [0, 1, 3, 2]


def test_a_light_bar_is_placed_on_the_roof_for_you():
    design = building.add(car(part("doors", 4, 0), part("cab", 2, 0, level=1)), new_part("light-bar"), Prices())
    assert (design.parts[2].at, design.parts[2].level) == ((4, 0), 2)


def test_a_group_turns_as_one_and_four_turns_bring_it_back():
    design = start = car(part("gun", 4, 3), part("doors", 4, 4), chassis=(12, 8))
    assert [each.box for each in Builder(design).turn([0, 1]).parts] == [(5, 3, 6, 6), (4, 3, 5, 5)]
    for _ in range(4):
        design = Builder(design).turn([0, 1], -90)
    assert design == start


def test_a_copied_group_keeps_its_shape_and_its_price():
    copy = Builder(TOWER).add_together(TOWER.parts)
    dx, dy = (a - b for a, b in zip(copy.parts[4].at, TOWER.parts[0].at, strict=True))
    assert copy.parts[4:] == tuple(each.moved(dx, dy) for each in TOWER.parts) and not car_problems(copy)
    with pytest.raises(Refused, match="Those parts would cost 4 dice, and only 2 are left"):
        Builder(copy).duplicate(range(8))
    with pytest.raises(Refused, match="Those d8s cost 4 dice more"):
        Builder(copy).change([0, 2, 4, 6], sides=8)


def test_with_symmetry_doors_are_one_part_and_a_gun_gets_a_twin_only_within_the_budget():
    design = car()
    for new, count, spent in (("doors", 1, 1), ("gun", 3, 3), ("exhaust", 5, 5), ("gun", 6, 6), ("beacon", 8, 6)):
        design = Builder(design, symmetric=True).place((), [part(new, 2, 0)] if new != "beacon" else [part(new, 9, 0)])
        assert (len(design.parts), dice_spent(design)) == (count, spent)
    assert (design.parts[0].paired, design.body_points, design.parts[2].at) == (True, 2, (2, 3))


def test_with_symmetry_the_mirror_image_follows_and_keeps_its_own_die():
    design = car(part("gun", 2, 0), part("gun", 2, 3, sides=8))
    moved = Builder(design, symmetric=True).nudge([0], (0, 1))
    assert [(each.at, each.sides) for each in moved.parts] == [((2, 1), 6), ((2, 2), 8)]
    with pytest.raises(Refused, match="gun is in the way"):
        Builder(replace(design, chassis=(10, 5), parts=(part("gun", 2, 1), part("gun", 2, 3))), symmetric=True).nudge(
            [0], (0, 1)
        )
    assert {each.color for each in Builder(moved, symmetric=True).change([1], color="#000000").parts} == {"#000000"}


def test_a_pair_takes_room_on_both_sides():
    design = Builder(car(part("doors", 4, -1))).pair([0])
    assert (design.width, dice_spent(design)) == (6, 1)
    with pytest.raises(Refused, match="doors are in the way"):
        building.put(design, None, part("brick-1x1", 4, 4), Prices())
    with pytest.raises(Refused, match="room for both halves"):
        Builder(car(part("cannon", 4, 1))).pair([0])
