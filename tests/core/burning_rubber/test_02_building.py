"""Chapter 2: building a car."""

import pytest

from core.files.errors import FileError
from tests.core.burning_rubber.table import Table, area, car, thing

D8 = {"part": "cylinders", "die": "d8"}


def test_the_budget_is_six_dice_and_a_d8_costs_two():
    assert len(Table(car(parts=[D8, D8, D8])).race.dice(0)) == 3 + 2
    with pytest.raises(FileError, match="spends 7 of 6"):
        Table(car(parts=[D8, D8, D8, "doors"]))


def test_two_whites_four_wheels_and_four_tires_are_free():
    table = Table(car(parts=[]))
    assert [(die.color, die.sides) for die in table.race.dice(0)] == [("white", 6)] * 2
    assert (table.one.wheels, table.one.tires, table.one.body) == (4, 4, 0)


def test_the_whites_may_be_one_d8():
    table = Table(car(speed=3, parts=["cylinders"], design={"whites": "d8"})).turn(white=8, ruler=[4])
    assert (table.rolled("spin"), table.one.heading, table.one.whites) == (0, 60, 1)


def test_a_body_part_gives_two_points():
    assert Table(car(parts=["doors", "windshield", "side-plates"])).one.body == 6


def test_extra_wheels_are_a_yellow_and_no_wheels():
    table = Table(car(parts=["extra-wheels"]))
    assert (table.race.dice(0)[0].color, table.one.wheels) == ("yellow", 4)


@pytest.mark.parametrize(("parts", "top"), [([], 10), ([D8], 11), ([D8, "exhaust", "supercharger"], 13)])
def test_top_speed_is_10_and_one_for_each_green_die(parts, top):
    assert Table(car(parts=parts)).race.top_speed(0) == top


def test_an_off_road_car_pays_for_no_object_or_patch_and_is_one_slower():
    objects = [thing("cone", 3, 0, destructible=True), area("sand", 4, -1, 5, 1), area("water", 6, -1, 7, 1)]
    table = Table(car(speed=8, design={"off-road": True}), objects=objects).turn(yellow=1)
    assert (table.pips, table.race.top_speed(0), table.race.things) == (1, 10, ())


def test_a_co_driver_lets_a_second_yellow_pay_for_the_shots():
    # The 5 goes on three clicks; the other Yellow's 3 buys three shots, and not the 5 pips of four.
    table = Table(car(speed=1, parts=["spoiler", "brakes", "gun", "co-driver"]), car(12, 0))
    turn = {"yellow": [5, 3], "ruler": [3], "target": 2}
    assert "cost 5 pips" in table.refuses(**turn, shots=4)
    assert table.turn(**turn, shots=3).pips == 5 + 3


def test_without_a_co_driver_a_second_yellow_pays_for_nothing():
    assert "only 0 left" in Table(car(speed=1), car(12, 0)).refuses(yellow=[5, 3], ruler=[3], target=2, shots=1)
