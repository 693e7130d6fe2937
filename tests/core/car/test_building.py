from dataclasses import replace
from itertools import combinations_with_replacement, permutations
from random import Random

import pytest

from core.burning_rubber.analysis.car_sheet import car_sheet
from core.burning_rubber.analysis.car_warnings import car_warnings
from core.burning_rubber.house_rules import HouseRules
from core.car import building, chassis
from core.car.budget import Prices, car_problems, dice_spent
from core.car.building import LoosePart, Refused, new_part
from core.car.catalogue import Role, catalogue
from core.car.design import CarDesign
from core.car.groups import Builder
from core.car.placing import _pack, place_parts
from core.car.random_car import random_car
from tests.core.car.cars import car, part

PRICES = Prices()


FULL = car(part("spoiler", 0, 0, sides=8), *(part("doors", 2, y) for y in range(4)))


def test_a_seventh_die_is_refused_with_a_cure_on_every_path():
    for edit in (
        lambda: building.put(FULL, None, part("gun", 6, 0), PRICES),
        lambda: building.add(FULL, new_part("gun"), PRICES),
        lambda: Builder(FULL).duplicate([1]),
    ):
        with pytest.raises(Refused, match=r"all 6 dice are spent.*take off a part.*make the spoiler a d6"):
            edit()


def test_a_d8_needs_a_die_to_spare_and_decoration_is_free():
    six = car(*(part("gun", x, y) for x in (0, 3) for y in range(3)))
    with pytest.raises(Refused, match="A d8 costs 1 die more"):
        building.put(six, 0, replace(six.parts[0], sides=8), PRICES)
    assert dice_spent(building.add(six, new_part("driver"), PRICES)) == 6


def test_the_co_driver_costs_what_the_house_rule_says():
    five = building.remove(FULL, 1)
    with pytest.raises(Refused, match="would cost 2 dice, and only 1 is left"):
        building.add(five, new_part("co-driver"), Prices(co_driver=2))
    crewed = building.add(five, new_part("co-driver"), PRICES)
    with pytest.raises(Refused, match="1 die more"):
        building.check_prices(crewed, PRICES, Prices(co_driver=2))


def test_a_faulty_car_can_be_repaired_but_not_made_worse():
    faulty = car(*FULL.parts, part("gun", 2, 0), part("gun", 15, 9))
    with pytest.raises(Refused, match="worth 3 dice"):
        building.add(faulty, new_part("brakes"), PRICES)
    painted = building.put(faulty, 5, replace(faulty.parts[5], color="#ffffff"), PRICES)
    moved = building.put(building.put(painted, 5, part("gun", 6, 0), PRICES), 6, part("gun", 6, 1), PRICES)
    assert len(car_problems(moved)) == 1
    assert not car_problems(building.remove(building.remove(moved, 1), 1))


def test_a_part_needs_free_dots_and_something_to_hold_it():
    with pytest.raises(Refused, match="The spoiler is in the way"):
        building.put(FULL, None, part("brick-2x2", -1, 3), PRICES)
    with pytest.raises(LoosePart):
        building.put(FULL, None, part("brick-1x1", 10, 4), PRICES)  # only a corner touches
    assert building.put(FULL, None, part("brick-2x2", 10, 3), PRICES).size == (3, 1.25)


def test_what_hangs_from_a_part_pins_it_and_comes_off_with_it():
    chain = car(part("plate-2x1", 10, 0), part("plate-2x1", 12, 0), part("gun", 0, 0))
    with pytest.raises(Refused, match="would hang in the air"):
        building.put(chain, 0, part("plate-2x1", 5, 0), PRICES)
    assert building.remove(chain, 0).parts == chain.parts[2:]


@pytest.mark.parametrize("name", ["gun", "cannon", "plate-4x1", "brakes"])
def test_four_turns_bring_a_part_back(name):
    design = start = replace(car(part(name, 4, 3)), chassis=(12, 8))
    for _ in range(4):
        design = Builder(design).turn([0])
    assert design == start


def test_mirror_and_duplicate_cross_the_car():
    design = car(part("tail-fin", 1, 0))
    assert Builder(design).mirror([0]).parts == (part("tail-fin", 1, 3, mirrored=True),)
    assert Builder(design).duplicate([0]).parts[1] == part("tail-fin", 1, 3, mirrored=True)


def test_a_nudge_climbs_onto_what_is_in_the_way_and_comes_down_beyond_it():
    assert Builder(FULL).nudge([1], (-1, 0)).parts[1] == part("doors", 1, 0)
    climbed = Builder(FULL).nudge([1], (0, 1))
    assert climbed.parts[1] == part("doors", 2, 1, level=1)
    assert Builder(climbed).nudge([1], (0, -1)) == FULL


def test_resizing_leaves_parts_where_they_are_and_keeps_to_the_limits():
    grown = chassis.resize(FULL, (-2, -1, 10, 4))
    assert (grown.chassis, grown.parts[0].at) == ((12, 5), (2, 1))
    with pytest.raises(Refused, match="at least 4 dots wide"):
        chassis.resize(FULL, (0, 1, 10, 4))
    with pytest.raises(Refused, match="gun would hang"):
        chassis.resize(replace(car(part("gun", 12, 0)), chassis=(15, 4)), (0, 0, 10, 4))


def test_adding_shuffles_only_movable_parts_and_else_stacks():
    design = car()
    for _ in range(6):
        design = building.add(design, new_part("cannon"), PRICES, movable=design.parts)
    assert (design.length, design.width) == (10, 4)
    assert building.add(design, new_part("driver"), PRICES).parts[:6] == design.parts
    crowded = building.add(design, new_part("driver"), PRICES)
    assert (crowded.size, crowded.parts[6].level) == ((2.5, 1), 1)


def test_any_six_dice_worth_fits_the_default_chassis():
    """The tight packing is the last resort, and knows only footprints, largest first: so try those in every order."""
    working = [new_part(kind.name) for kind in catalogue().values() if kind.role != Role.DECORATION]
    shapes = {each.footprint: each for each in working}
    area = {shape: shape[0] * shape[1] for shape in shapes}
    for six in combinations_with_replacement(shapes, 6):
        orders = {tuple(sorted(order, key=area.get, reverse=True)) for order in set(permutations(six))}
        for order in orders:
            assert _pack([shapes[shape] for shape in order], frozenset(), (10, 4), pretty=False), order


def test_parts_placed_for_you_do_not_overhang():
    random, names = Random(1), [kind.name for kind in catalogue().values() if kind.role != Role.DECORATION]
    for _ in range(60):
        design = place_parts(car(*map(new_part, random.choices(names, k=6))), range(6))
        assert (design.length, design.width, car_problems(design)) == (10, 4, [])


def test_a_random_car_is_legal_and_worth_racing():
    cars = [random_car(Random(seed)) for seed in range(40)]
    assert len({design.parts for design in cars}) == 40
    for design in cars:
        assert not car_problems(design)
        assert not car_warnings(design, car_sheet(design), HouseRules())


@pytest.mark.parametrize(
    ("name", "words"), [("gun", "The gun is in the way"), ("rockets", "The rockets are in the way")]
)
def test_a_refusal_is_good_english(name, words):
    design = building.add(CarDesign("Car"), new_part(name), Prices())
    with pytest.raises(Refused, match=words):
        building.put(design, None, design.parts[0], Prices())
