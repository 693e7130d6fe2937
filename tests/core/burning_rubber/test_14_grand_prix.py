"""Chapter 14: the presets, and the house rules that Grand Prix adds."""

import pytest

from core.burning_rubber import events as ev
from core.burning_rubber.driving import PlotMove
from core.burning_rubber.house_rules import CHOICES, HouseRules, read_house_rules
from core.files.errors import FileError
from tests.core.burning_rubber.table import Table, car, near, node_of, stands, thing

DRIFTS = {"cornering": "every-hinge", "drifts": True}
CHASING = {"gunnery": "chasing"}
RETURN = {"wrecks": "return"}
CATCH_UP = {"catch-up": True}


def changes(**rules):
    read = read_house_rules(node_of(rules))
    return {key: read.value(key) for key in CHOICES if read.value(key) != HouseRules().value(key)}


def notices(table):
    return [event.what for event in table.events(ev.Noticed)]


def test_the_presets_are_what_the_book_lists():
    assert changes() == changes(preset="standard") == {}
    help_for_all = {"wrecks": "return", "catch-up": "true"}
    tuned = {"cornering": "every-hinge", "drifts": "true", "gunnery": "chasing"}
    assert changes(preset="grand-prix") == help_for_all | tuned
    assert changes(preset="family") == help_for_all | {"gunnery": "off", "ties": "roll"}


def test_a_rule_beside_a_preset_overrides_it():
    assert changes(wrecks="out", preset="family") == {"catch-up": "true", "gunnery": "off", "ties": "roll"}


def test_an_unknown_preset_is_refused_with_the_nearest():
    with pytest.raises(FileError, match="grand-prix"):
        changes(preset="grandprix")


@pytest.mark.parametrize(("ruler", "pips"), [([1], 1), ([2], 2), ([2, 2], 3), ([3, 3], 5), ([2, 0, -1], 3)])
def test_a_drift_pays_half_for_its_steering_rounded_up(ruler, pips):
    assert Table(car(speed=4), rules=DRIFTS).turn(ruler=ruler, drift=True).pips == pips


def test_a_drift_pays_in_full_for_braking_and_cones():
    # Slowing from 6 to 3 costs 2, the cone 1, and two clicks half of 3.
    table = Table(car(speed=6), rules=DRIFTS, objects=[thing("cone", 1.6, 0)])
    assert table.turn(speed=3, ruler=[0, 2], drift=True).pips == 2 + 1 + 2


@pytest.mark.parametrize("side", [1, -1])
def test_a_drift_swings_the_nose_two_clicks_into_its_last_bend_and_leaves_the_marker_on_its_way(side):
    table = Table(car(speed=4), rules=DRIFTS).turn(ruler=[-side, 0, 3 * side], drift=True)
    assert (table.one.state, table.one.speed) == ("skidding", 4)
    assert (table.one.velocity.heading % 360, table.one.heading % 360) == near(30 * side % 360, 60 * side % 360)
    assert [event.driving for event in table.events(ev.GripChanged)] == [False]


def test_one_click_back_catches_a_drift():
    table = Table(car(speed=4), rules=DRIFTS).turn(ruler=[2], drift=True).turn(ruler=[-1], dice={"tire": [1]})
    assert (table.one.state, table.one.heading) == ("driving", 45)


@pytest.mark.parametrize("ruler", [[], [0, 0, 0, 0, 0, 2]])
def test_a_drift_that_reaches_no_bend_is_no_skid(ruler):
    assert stands(Table(car(speed=4), rules=DRIFTS).turn(ruler=ruler, drift=True).one) == ("driving", (4, 0, 0), 4)


def test_a_drift_needs_its_house_rule_and_a_car_with_grip():
    assert "rule 14" in Table(car(speed=4)).refuses(ruler=[2], drift=True)
    assert "rule 14" in Table(car(heading=90, marker=[3, 0]), rules=DRIFTS).refuses(drift=True, dice={"tire": [1]})


@pytest.mark.parametrize(("red", "x", "dice"), [(6, 10, 3), (2, 10, 2), (6, 14, 2), (6, 16, 0)])
def test_a_chasing_shot_has_three_dice_at_most(red, x, dice):
    table = Table(car(), car(x), rules=CHASING)
    assert table.turn(red=red, speed=0, target=2, shots=2).rolled("shot") == 2 * dice


@pytest.mark.parametrize("rival", [car(-10), car(0, 5)])
def test_chasing_guns_fire_at_no_car_that_is_behind_or_level(rival):
    assert "must be ahead" in Table(car(), rival, rules=CHASING).refuses(target=2)


def shot_to_bits(lose, parts=("wing", "exhaust"), rules=RETURN):
    table = Table(car(), car(10, parts=list(parts)), rules=rules)
    return table.turn(red=6, speed=0, target=2, dice={"shot": [6] * len(lose)}, lose=lose)


def test_a_wreck_waits_a_turn_and_comes_back_mended_and_no_further_on():
    table = shot_to_bits(["white", "white", "wing"])
    assert (table.two.state, table.two.on_track, notices(table)) == ("stranded", True, ["stranded"])
    table.turn(2)
    back = table.two
    assert (back.state, back.speed, back.heading, back.lost, back.whites) == ("driving", 0, 0, (), 2)
    assert back.at.x <= 10 and abs(back.at.y) > 5
    assert notices(table) == ["stranded", "returned"]
    assert table.turn(2, green=3, speed=3).two.speed == 3


def test_the_tow_sweeps_up_the_debris_round_the_car_but_no_cone():
    table = Table(car(0, 8), car(10, 8, parts=["wing", "exhaust"]), rules=RETURN, objects=[thing("cone", 14, 7)])
    table.turn(red=6, speed=0, target=2, dice={"shot": [6] * 3}, lose=["white", "white", "wing"])
    assert sorted(each.kind for each in table.race.things) == ["cone", "debris", "debris", "debris"]
    assert [each.kind for each in table.turn(2).race.things] == ["cone"]


def test_losing_the_last_green_or_white_is_a_wreck_only_where_wrecks_return():
    assert shot_to_bits(["white", "white", "exhaust"]).two.state == "stranded"
    assert shot_to_bits(["white", "exhaust"]).two.state == "driving"
    assert shot_to_bits(["white", "white", "exhaust"], rules={}).two.state == "driving"


def test_a_car_that_wipes_out_is_towed_and_does_not_tumble_on():
    table = Table(car(heading=90, marker=[6, 0]), rules=RETURN).turn(yellow=1, ruler=[-4], dice={"tire": [1]})
    assert table.one.state == "tumbling"
    assert (table.turn().one.state, table.rolled("tumble"), notices(table)[-1]) == ("driving", 0, "returned")


def test_a_race_goes_on_while_a_car_waits_for_the_tow():
    match = (
        Table(car(heading=90, marker=[6, 0]), rules=RETURN).turn(yellow=1, ruler=[-4], dice={"tire": [1]}).next_round()
    )
    assert match.question.step == PlotMove(0)


@pytest.mark.parametrize(("behind", "boost"), [(9.9, 0), (10, 1), (29, 2), (40, 4), (90, 4)])
def test_the_boost_is_one_for_each_ten_units_behind_up_to_four(behind, boost):
    race = Table(car(0), car(-behind, 3), rules=CATCH_UP).next_round().state
    assert ([each.boost for each in race.cars], race.top_speed(1)) == ([0, boost], 11 + boost)


def test_there_is_no_boost_by_the_book():
    assert Table(car(0), car(-50)).next_round().state.cars[1].boost == 0


def test_the_boost_adds_to_the_yellow_and_the_green():
    # The first round of a scenario is under way, so each car has a turn before the boosts are set.
    table = Table(car(0), car(-20), rules=CATCH_UP).turn(speed=0).turn(2, speed=0).turn(speed=0)
    assert "not 5" in table.refuses(car=2, green=2, speed=5)
    table.turn(2, yellow=1, green=2, speed=4, ruler=[2])
    assert (table.pips, stands(table.two)[0], table.two.heading) == (3, "driving", 30)
