"""The commit that is proposed to a player."""

import random
from itertools import product

import pytest

from core.burning_rubber.analysis.advice import all_jobs, at_speed, propose, skid_commits, speed_range, with_shift
from core.burning_rubber.commit import Commit, Jobs, Shift, check_commit, douses, move_of, shift_fault, speeds
from core.burning_rubber.constants import speed_of
from core.burning_rubber.driving import CommitDice
from core.burning_rubber.physics.motion import Ending
from tests.core.burning_rubber.table import PIT, STOCK, Table, area, car, thing

SPOILER, BRAKES, GREEN, RED, WHITE, OTHER_WHITE = range(6)


def rolled(table, yellow=(6, 1), green=1, white=(1, 1), red=1, **plot):
    return table.until(
        CommitDice, roll={"yellow": yellow, "green": [green], "red": [red], "white": white}, **plot
    ).state


def test_on_an_open_road_it_goes_as_fast_as_the_dice_and_the_engine_allow():
    assert propose(rolled(Table(car(speed=3)), green=2, white=(5, 1))) == Commit(Jobs(SPOILER, WHITE), 8)
    assert propose(rolled(Table(car(speed=9)), green=6)).speed == 11


@pytest.mark.parametrize(("wish", "speed"), [(6, 6), (3, 3), (25, 11)])
def test_it_grants_a_wished_speed_but_not_at_the_engines_risk(wish, speed):
    assert propose(rolled(Table(car(speed=7)), green=6), wish).speed == speed


def test_it_brakes_down_to_top_speed():
    assert propose(rolled(Table(car(speed=14)))).speed == 11


def test_it_stops_short_of_a_hinge_that_it_cannot_pay_for():
    assert propose(rolled(Table(car(speed=6)), yellow=(4, 1), green=4, ruler=[0, 0, 0, 0, 0, 3])).speed == 5


def test_it_stops_short_of_a_car():
    assert propose(rolled(Table(car(speed=6), car(7.6)), green=4)).speed == 5


def test_it_leaves_room_to_turn_before_a_wall():
    # The nose has 12.75 to go; at speed 8 that leaves more than 4, and at 11 less than 2.
    assert propose(rolled(Table(car(0, -4, 90, 8)), green=3)).speed in (8, 9)


def test_the_high_white_goes_where_it_saves_the_car():
    race = rolled(Table(car(speed=4)), yellow=(2, 1), green=1, white=(5, 2), ruler=[3])
    assert propose(race) == Commit(Jobs(WHITE, OTHER_WHITE), 6)


def test_flames_are_put_out_before_speed_is_gained_but_not_at_the_cost_of_control():
    race = rolled(Table(car(speed=4, flames=1)), white=(6, 1))
    assert douses(race, propose(race).jobs)
    race = rolled(Table(car(speed=9, flames=1)), yellow=(1, 1), white=(6, 1), ruler=[3])
    assert propose(race).jobs.yellow == WHITE


def test_a_spare_white_goes_to_the_gun():
    race = rolled(Table(car(speed=11), car(30)), red=2, white=(6, 1), target=2)
    assert propose(race).jobs.red == WHITE


def test_it_risks_the_engine_for_the_line_where_no_die_is_rolled():
    assert propose(rolled(Table(car(-114, speed=11, lap=1)), green=4)).speed == 14


def test_it_does_not_overrun_into_the_pit_unless_that_is_wished():
    race = rolled(Table(car(-111, -7, 330, 4), pit=PIT), green=4)
    assert move_of(race, propose(race)).made.ending == Ending.CLEAR
    assert move_of(race, propose(race, 7)).made.ending == Ending.PIT


def test_with_no_safe_choice_it_prefers_a_slower_crash():
    assert propose(rolled(Table(car(0, 6, 90, 9)), yellow=(3, 1), green=5)).speed == 6


def test_with_no_safe_choice_one_engine_die_is_better_than_a_spin():
    # Braking to 11 takes the whole Yellow, and leaves nothing to move with.
    assert propose(rolled(Table(car(speed=14)), yellow=(2, 1))).speed == 12


def test_in_a_skid_it_shifts_the_marker_to_catch_it():
    race = rolled(Table(car(heading=30, marker=[6, 0])), green=4)
    move = move_of(race, propose(race))
    assert abs(move.velocity.heading - 30) <= 15 and move.safe


def test_the_choices_that_the_window_offers():
    race = rolled(Table(car(speed=6)), yellow=(3, 1), green=2, white=(4, 1))
    assert speed_range(race) == range(6 - 1 - 4, 6 + 4 + 1)
    assert (at_speed(race, 10).jobs, at_speed(race, 11)) == (Jobs(SPOILER, WHITE), None)
    skid = rolled(Table(car(heading=90, marker=[6, 0])), yellow=(3, 1), green=2)
    assert with_shift(skid, Shift(left=2), coasting=True).jobs == Jobs(SPOILER)
    assert with_shift(skid, Shift(left=3), coasting=True) is None
    assert with_shift(skid, Shift(forward=1), coasting=True) is None
    assert Shift(left=1, forward=1) in [commit.shift for commit in skid_commits(skid)]


def every_commit(race):
    for jobs in all_jobs(race):
        if race.cars[0].state == "driving":
            yield from (Commit(jobs, speed) for speed in speeds(race, jobs))
        else:
            shifts = (Shift(*units) for units in product(range(-3, 4), range(4), range(4)))
            yield from (Commit(jobs, shift=shift) for shift in shifts if not shift_fault(race, jobs, shift))


def harmless(race, commit):
    move = move_of(race, commit)
    return move.safe and speed_of(move.velocity) <= race.top_speed(0)


def test_it_never_proposes_harm_while_any_legal_commit_is_harmless():
    rng, harmed = random.Random(3), 0
    objects = [thing("cone", 4, 1), thing("tire-stack", 9, -1), area("sand", 5, 2, 8, 6)]
    for _ in range(50):
        y, parts = rng.uniform(-7, 7), rng.choice([STOCK, ["wing"], ["cylinders"]])
        motion = {"speed": rng.randint(0, 14)} if rng.random() < 0.7 else {"marker": [rng.uniform(2, 13), y]}
        table = Table(car(0, y, rng.uniform(-70, 70), parts=parts, flames=1, **motion), car(12, 4), objects=objects)
        yellow, white = ([rng.randint(1, 6), rng.randint(1, 6)] for _ in range(2))
        race = rolled(
            table, yellow, rng.randint(1, 6), white, ruler=[rng.choice((0, 0, 0, 1, -2, 3)) for _ in range(9)]
        )
        commit = propose(race, rng.choice((None, 3, 8, 16)))
        check_commit(race, commit)
        if not harmless(race, commit):
            harmed += 1
            assert not any(harmless(race, other) for other in every_commit(race))
    assert 5 < harmed < 40


def test_a_ram_that_was_meant_is_proposed_at_the_speed_that_was_meant():
    race = rolled(Table(car(speed=6), car(7.6)), green=4)
    assert propose(race, 9).speed == 5
    assert propose(race, 9, ramming=1).speed == 9


def test_a_ram_is_given_up_when_the_dice_cannot_reach_it_or_pay_for_it():
    assert propose(rolled(Table(car(speed=3), car(9)), green=1), 9, ramming=1).speed == 4
    race = rolled(Table(car(0, 0, -45, 6), car(7, -0.7)), yellow=(2, 1), ruler=[0, 3])
    assert move_of(race, propose(race, 7, ramming=1)).made.contact is None


def test_a_ram_spares_the_engine_if_a_lower_speed_gets_there():
    assert propose(rolled(Table(car(speed=10), car(9)), green=6), 14, ramming=1).speed == 11
