"""What is proposed to a person whose car is hit."""

import pytest

from core.burning_rubber.analysis.proposals import out_of_the_way, plan_losses, propose_jink
from core.burning_rubber.change import Change
from core.burning_rubber.commit import trace
from core.burning_rubber.damage import GiveUp
from core.burning_rubber.debris import PutDebris, break_off
from core.burning_rubber.drivers.what_if import with_car
from core.burning_rubber.jinking import Jink
from core.burning_rubber.state import State
from tests.core.burning_rubber.table import Table, car

SPOILER, BRAKES, GREEN, GUN = range(4)


def bare(speed):
    return with_car(Table(car(speed=speed)).race, 0, body=0)


def test_a_tire_goes_first_only_while_the_car_stays_within_its_top_speed():
    assert plan_losses(bare(9), GiveUp(0, 2, "shot")).things == ("tire", "tire")
    assert plan_losses(bare(10), GiveUp(0, 2, "shot")).things == ("tire", GUN)
    assert plan_losses(bare(11), GiveUp(0, 2, "shot")).things == (GUN, BRAKES)


@pytest.mark.parametrize("hits", range(1, 6))
def test_the_losses_proposed_at_top_speed_never_force_the_car_to_brake_or_risk_its_engine(hits):
    after = plan_losses(bare(11), GiveUp(0, hits, "crash")).after
    assert after.top_speed(0) >= 11 - 1 and GREEN not in after.cars[0].lost  # the first unit is shed for nothing


def test_picks_are_taken_as_soon_as_they_are_legal():
    assert plan_losses(bare(5), GiveUp(0, 3, "shot"), ["wheel", GUN, "tire"]).things == (GUN, "tire", "wheel")


def test_nothing_hangs_on_body_points_twin_greens_a_certain_wreck_or_a_car_that_will_be_mended():
    race = Table(car(speed=5)).race
    assert [plan_losses(race, GiveUp(0, hits, "shot")).matters for hits in (4, 5, 16, 17)] == [False, True, True, False]
    twins = Table(car(parts=["spoiler", "cylinders", "exhaust"])).race
    assert not plan_losses(twins, GiveUp(0, 1, "engine")).matters
    towed = with_car(Table(car(speed=5), rules={"wrecks": "return"}).race, 0, state=State.TUMBLING)
    assert not plan_losses(towed, GiveUp(0, 5, "tumble")).matters


def test_a_skidding_car_is_offered_the_jink_that_straightens_it():
    race = Table(car(heading=45, marker=[8, 0])).race
    assert [propose_jink(race, Jink(0, hits)) for hits in (1, 2, 4)] == [-1, -2, -3]


def billed(race, spot_for, jink, ruler):
    """Whether the car runs over any of six pieces that it has dropped, after a jink."""
    for _ in range(6):
        change = Change(race)
        break_off(change, 0, "body")
        race = PutDebris(0).resolve(change.race, spot_for(change.race, PutDebris(0))).state
    race = with_car(race, 0, heading=jink * 15.0)
    return bool(trace(race, 0, ruler, race.cars[0].velocity).touched)


@pytest.mark.parametrize(
    ("cars", "jink", "ruler"),
    [([], 1, ()), ([], -1, (2,)), ([car(-2.5)], 0, (2,)), ([car(-2.5)], 0, (-4,))],
    ids=["jinks left", "jinks right", "rammed, bends left", "rammed, bends right"],
)
def test_debris_out_of_the_way_is_not_on_the_next_bill_as_debris_at_the_tail_is(cars, jink, ruler):
    race = Table(car(speed=6), *cars).race
    assert billed(race, lambda now, step: step.default(now), jink, ruler)
    assert not billed(race, out_of_the_way, jink, ruler)
