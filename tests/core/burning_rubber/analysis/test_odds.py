"""The odds before the roll: worked by hand, against every roll of the dice, and against real play."""

from dataclasses import replace
from itertools import product

import pytest

from core.burning_rubber.analysis.advice import at_speed
from core.burning_rubber.analysis.odds import Odds
from core.burning_rubber.commit import move_of
from core.burning_rubber.driving import Plot
from core.burning_rubber.events import CouldNotPay, HazardRolled, Shot
from core.burning_rubber.shooting import Shoot
from core.burning_rubber.state import Turn
from core.burning_rubber.turn import BeginTurn
from core.engine.dice import SeededDice
from core.engine.match import Match
from tests.core.burning_rubber.table import Table, car

D8_WHITE = {"whites": "d8"}


def test_one_yellow_and_one_green_by_hand():
    # Three clicks cost 5. Holding speed needs a Green: the Yellow pays on 5 or 6, or else the White d8 on 5 to 8.
    race = Table(car(speed=6, parts=["spoiler", "cylinders"], design=D8_WHITE)).race
    assert Odds(race, 0).at((0, 0, 0, 3), 6).holds == pytest.approx(1 - (4 / 6) * (4 / 8))


def test_speed_that_only_the_white_can_give():
    # 7 faster needs the White d8 to show 7 or 8; then the Yellow alone pays 3 for two clicks.
    odds = Odds(Table(car(speed=2, parts=["spoiler", "cylinders"], design=D8_WHITE)).race, 0).at((2,), 9)
    assert (odds.offered, odds.holds) == pytest.approx((2 / 8, 2 / 8 * 4 / 6))


def test_each_unit_over_top_speed_halves_the_engines_chances():
    odds = Odds(Table(car(speed=10)).race, 0)
    assert [odds.at((), speed).engine for speed in (11, 12, 13)] == [0, 0.5, 0.75]


def test_a_skid_halves_the_yellow():
    # Two clicks cost 3, so a die must show 5 or more. With a Green to spare, either of two dice will do.
    race = Table(car(marker=[6, 0], heading=60, parts=["spoiler", "cylinders"], design=D8_WHITE)).race
    assert Odds(race, 0).at((-2,), 6).holds == pytest.approx(1 - (4 / 6) * (4 / 8))


def test_no_speed_is_safe_when_a_wall_is_nearer_than_the_car_can_brake():
    race = Table(car(y=8, heading=90, speed=12, parts=["spoiler"])).race
    odds = Odds(race, 0)
    assert odds.some_safe_speed(odds.every_speed(())) == 0


@pytest.mark.parametrize("parts", [["spoiler", "cylinders"], ["spoiler", "brakes"], ["exhaust"], []])
@pytest.mark.parametrize("speed", [0, 5])
def test_they_agree_with_trying_every_roll(parts, speed):
    race, ruler = (
        Table(car(speed=speed, parts=parts, design=D8_WHITE), rules={"cornering": "every-hinge"}).race,
        (0, 1, 2),
    )
    odds, dice, one = Odds(race, 0), race.dice(0), race.cars[0]
    rolls = list(product(*(range(1, die.sides + 1) for die in dice)))
    held = dict.fromkeys(odds.speeds, 0)
    for faces in rolls:
        rolled = tuple(die._replace(face=face) for die, face in zip(dice, faces, strict=True))
        now = replace(race, turn=Turn(0, one.pose, one.marker, 0, ruler, dice=rolled))
        for wanted in held:
            held[wanted] += bool((commit := at_speed(now, wanted)) and move_of(now, commit).safe)
    assert [each.holds for each in odds.every_speed(ruler)] == pytest.approx([n / len(rolls) for n in held.values()])


def _turns(race, plot, speed, count):
    """The events of each turn in which the dice held this speed, as far as any shots."""
    for seed in range(count):
        match = Match(race, [BeginTurn(0)], SeededDice(seed))
        match.answer(0, plot)
        commit = at_speed(match.state, speed)
        if commit and not any(isinstance(event, CouldNotPay) for event in match.answer(0, commit)):
            if match.question and isinstance(match.question.step, Shoot):
                match.answer(0, match.question.default())
            yield match.events


# Each margin below is about three standard errors.
def test_holding_and_engine_odds_agree_with_real_play():
    race = Table(car(speed=9)).race
    promised, held = Odds(race, 0).at((0, 3), 13), list(_turns(race, Plot((0, 3)), 13, 1500))
    blown = [any(isinstance(event, HazardRolled) and event.hits for event in events) for events in held]
    assert len(held) / 1500 == pytest.approx(promised.holds, abs=0.04)
    assert sum(blown) / len(held) == pytest.approx(promised.engine, abs=0.045)


@pytest.mark.parametrize("extra", [[], ["co-driver"]])
def test_mean_hits_agree_with_real_play(extra):
    race = Table(car(speed=9, parts=["spoiler", "brakes", "cylinders", "gun", *extra]), car(x=24, y=3, speed=5)).race
    odds, turns = Odds(race, 0), list(_turns(race, Plot((0, 2), target=1), 11, 1000))
    hits = sum(event.hits for events in turns for event in events if isinstance(event, Shot))
    assert 1 < hits / 1000 == pytest.approx(odds.mean_hits(odds.at((0, 2), 11), 1, 3), abs=0.2)


def test_the_hits_that_are_shown_are_those_of_the_turns_in_which_the_move_comes_off():
    race = Table(car(speed=5, parts=["spoiler", "brakes", "cylinders", "gun"]), car(x=24, y=3, speed=5)).race
    odds, turns = Odds(race, 0), list(_turns(race, Plot(target=1), 11, 1500))
    hits = sum(event.hits for events in turns for event in events if isinstance(event, Shot))
    assert len(turns) < 750  # it takes a 6 to gain that much speed
    assert 1 < hits / len(turns) == pytest.approx(odds.hits_if_held(odds.at((), 11), 1, 3), abs=0.25)
