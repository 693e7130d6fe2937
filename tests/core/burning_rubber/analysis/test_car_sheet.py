"""The sheet against plain enumeration of every roll, with the rule book's numbers typed here."""

from dataclasses import replace
from itertools import permutations, product

import pytest

from core.burning_rubber.analysis.car_sheet import car_sheet
from core.burning_rubber.analysis.car_warnings import car_warnings
from core.burning_rubber.house_rules import HouseRules
from core.car.building import new_part
from core.car.design import CarDesign

COLORS = {"spoiler": "Y", "exhaust": "G", "gun": "R", "spikes": "contact"}


def car(parts, whites="2d6", **more):
    """Each part is NAME, NAME:SIDES or NAME:SIDES:RANGE."""
    words = [(*word.split(":"), "6", "0") if ":" not in word else (*word.split(":"), "0") for word in parts.split()]
    built = tuple(replace(new_part(word[0]), sides=int(word[1]), range=int(word[2])) for word in words)
    return CarDesign("Test", parts=built, whites=whites, **more)


def mean(design, value):
    """`value` gets a roll as a list of (color, face, part)."""
    dice = [(COLORS[part.name], part.sides, part) for part in design.parts if part.name in COLORS]
    dice += [("W", sides, None) for sides in ((6, 6) if design.whites == "2d6" else (8,))]
    rolls = list(product(*(range(1, sides + 1) for _, sides, _ in dice)))
    total = sum(value([(die[0], face, die[2]) for die, face in zip(dice, roll, strict=True)]) for roll in rolls)
    return total / len(rolls)


def gain(roll):
    return max((g[1] for y, g in permutations(roll, 2) if y[0] in "YW" and g[0] in "GW"), default=-1)


def hits(roll, weapon, distance, crewed):
    reds = [(y, r) for y, r in permutations(roll, 2) if y[0] in "YW" and (r[0] == "W" or r[2] is weapon)]
    ways = [(y[1] - 1, r[1]) for y, r in reds]
    if crewed:
        trios = permutations(roll, 3)
        ways += [(c[1], r[1]) for y, c, r in trios if y[0] in "YW" and c[0] in "YW" and (r[0] == "W" or r[2] is weapon)]
    miss = abs(distance - 10 - weapon.range)
    return max(sum(cost <= pips for cost in (1, 2, 3, 5, 8)) * max(0, red - miss) for pips, red in ways) / 3


CARS = [
    car(""),
    car("", "d8"),
    car("gun", "d8"),
    car("spoiler:8 spoiler exhaust:8"),
    car("exhaust exhaust:8 spikes", "d8"),
    car("gun:8:-4 co-driver"),
    car("spoiler spoiler spoiler co-driver gun:6:3", "d8"),
    car("driver spoiler gun:6:-8 gun:8:10", "d8"),
]


@pytest.mark.parametrize("design", CARS)
def test_the_odds_agree_with_enumeration(design):
    sheet = car_sheet(design)
    holds = [mean(design, lambda roll, n=n: any(d[0] in "YW" and d[1] >= n for d in roll)) for n in (2, 3, 5, 8)]
    assert sheet.holds == pytest.approx(holds, abs=1e-12)
    assert sheet.acceleration == pytest.approx(mean(design, gain), abs=1e-12)
    guns = [part for part in design.parts if part.name == "gun"]
    crewed = any(part.name == "co-driver" for part in design.parts)
    for far in (0, 6, 9, 13, 27, 28):
        each = [mean(design, lambda roll, gun=gun, far=far: hits(roll, gun, far, crewed)) for gun in guns]
        assert sheet.hits_dealt[far] == pytest.approx(max(each, default=0), abs=1e-12)
    assert [design.parts[index] for index in sheet.weapons] == guns


@pytest.mark.parametrize(
    ("design", "top_speed", "hits_taken"),
    [
        (car(""), 10, 4 + 3 + 1),  # tires, all wheels but one, all Whites but one
        (car("", "d8", off_road=True), 9, 4 + 3),
        (car("spoiler:8 exhaust:8 exhaust doors driver"), 12, 4 + 3 + 1 + 3 + 2),
    ],
)
def test_top_speed_and_hits_taken(design, top_speed, hits_taken):
    assert (car_sheet(design).top_speed, car_sheet(design).hits_taken) == (top_speed, hits_taken)


def test_a_co_driver_who_is_off_does_nothing():
    assert car_sheet(car("gun co-driver"), HouseRules(co_driver="off")) == car_sheet(car("gun"))


@pytest.mark.parametrize(
    ("design", "words"),
    [
        (car("doors doors doors doors doors doors", "d8"), ["only crawl", "spins in 25%"]),
        (car("spoiler:8 spoiler:8 spoiler:8"), ["no engine"]),
        (car("spoiler:8 exhaust:8 co-driver doors"), ["nothing to shoot"]),
        (car("spoiler:8 exhaust:8 gun:8:-10", chassis=(12, 9)), ["12 × 9", "so short a range"]),
        (car("spoiler exhaust"), ["4 dice still"]),
        (car("spoiler:8 exhaust:8 gun:8"), []),
    ],
)
def test_warnings(design, words):
    warnings = car_warnings(design, car_sheet(design), HouseRules())
    assert len(warnings) == len(words)
    assert all(word in warning for word, warning in zip(words, warnings, strict=True))


@pytest.mark.parametrize(
    ("sides", "best"),
    [((), 0), ((6,), 3.5), ((8,), 4.5), ((6, 6), 161 / 36)],  # the mean of the best die
)
def test_a_ram_rolls_a_die_for_each_unit_and_for_each_pip_of_the_best_contact_weapon(sides, best):
    design = CarDesign("Ram", parts=tuple(replace(new_part("spikes"), sides=each) for each in sides))
    assert car_sheet(design).ram_hits == pytest.approx((4 + best) / 3)  # a 5 or a 6 hits
