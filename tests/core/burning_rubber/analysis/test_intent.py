"""What is proposed to a person keeps to their plot, and minds the next turn."""

import pytest

from core.burning_rubber.analysis.advice import propose
from core.burning_rubber.analysis.catching import SkidOdds
from core.burning_rubber.analysis.crash_stakes import wipe_out_chance
from core.burning_rubber.analysis.intent import Intent, propose_for, slide_on
from core.burning_rubber.analysis.next_turn import Trouble, must_turn_round, trouble_after, way_to_face
from core.burning_rubber.commit import move_of, trace
from core.burning_rubber.constants import speed_of
from core.burning_rubber.drivers import suggest
from core.burning_rubber.driving import CommitDice, PlotMove
from core.burning_rubber.state import State
from core.burning_rubber.turn import BeginTurn
from core.engine.dice import SeededDice
from core.engine.match import Match
from core.plane import Vec, toward, turn_between
from tests.core.burning_rubber.analysis.test_advice import rolled
from tests.core.burning_rubber.table import Table, car

GRAND_PRIX = {"preset": "grand-prix"}


def trouble_of(race, commit):
    move = move_of(race, commit)
    return trouble_after(race, 0, move.made, move.velocity)


def test_a_rebound_slides_into_open_road_and_does_not_park_at_the_wall():
    race = rolled(Table(car(0, 8.6, 90, marker=[3, 8])), yellow=(6, 6))
    assert trouble_of(race, propose(race)) == Trouble.BOXED_IN  # the rules' default, which drivers fall back on
    commit = propose_for(race, Intent(3))
    assert trouble_of(race, commit) is None and speed_of(move_of(race, commit).velocity) > 0


def test_stopping_nose_on_to_the_wall_does_not_count_as_a_catch():
    assert SkidOdds(Table(car(0, 8.6, 90, marker=[3, 8])).race, 0).catches(()) == 0


@pytest.mark.parametrize(
    ("y", "heading", "speed", "trouble"),
    [
        (0, 0, 11, None),
        (6, 15, 5, None),  # a click of steering gets it clear
        (4, 90, 4, Trouble.BOXED_IN),
        (-8, 90, 12, Trouble.TOO_FAST),
        (0, 180, 3, Trouble.WRONG_WAY),
    ],
)
def test_the_look_at_next_turn(y, heading, speed, trouble):
    race = Table(car(0, y, heading, speed), rules=GRAND_PRIX).race
    velocity = toward(heading) * speed
    assert trouble_after(race, 0, trace(race, 0, (), velocity), velocity) == trouble


@pytest.mark.parametrize(
    ("intent", "speed"), [(Intent(12, chosen=True), 12), (Intent(12), 11), (Intent(16, chosen=True), 11)]
)
def test_one_over_top_speed_is_kept_if_it_was_chosen(intent, speed):
    assert propose_for(rolled(Table(car(speed=11)), green=6), intent).speed == speed


def test_a_plot_into_a_glancing_wall_keeps_the_speed_from_which_the_car_can_steer_away():
    race = rolled(Table(car(0, 5, 15, 9)), green=4)
    commit = propose_for(race, Intent(11, chosen=True))
    assert commit.speed >= 9 and move_of(race, commit).safe and trouble_of(race, commit) is None


def test_when_no_speed_pays_the_smallest_spin_on_an_open_road_is_proposed():
    race = rolled(Table(car(0, -6, 0, 11), rules=GRAND_PRIX), yellow=(5, 1), ruler=[2, -2])
    move = move_of(race, propose_for(race, Intent(10, chosen=True)))
    assert (speed_of(move.velocity), move.overshoot, slide_on(race, move).contact) == (10, 1, None)


def test_a_spin_that_cannot_be_escaped_is_not_made_worse_by_braking():
    """The first hinge costs 3 at any speed, and the Yellow is 2. A pip spent on braking is one more click of spin."""
    race = rolled(Table(car(speed=10), rules=GRAND_PRIX), yellow=(2, 1), ruler=[2])
    move = move_of(race, propose(race))
    assert (speed_of(move.velocity), move.overshoot) == (9, 1)


@pytest.mark.parametrize("heading", [45, 90, 135, 180])
@pytest.mark.parametrize(("y", "speed"), [(8.4, 1), (8.4, 2), (8.4, 3), (6, 1), (0, 1), (0, 5)])
def test_taking_each_suggestion_and_each_proposal_soon_ends_a_skid(y, speed, heading):
    race = Table(car(0, y, heading, marker=[speed, y]), rules=GRAND_PRIX).race
    assert race.cars[0].state == State.SKIDDING
    match = Match(race, [BeginTurn(0)] * 5, SeededDice(1))
    while (question := match.question) and question.state.cars[0].state == State.SKIDDING:
        if isinstance(question.step, PlotMove):
            answer, wished = suggest(question)
            speed = question.state.cars[0].speed
            intent = Intent(speed, slows_to=wished if wished < speed else None)
        else:
            commits = isinstance(question.step, CommitDice)
            answer = propose_for(question.state, intent) if commits else question.default()
        match.answer(0, answer)
    assert match.state.cars[0].state == State.DRIVING


def test_a_slide_that_no_shift_can_save_is_a_certain_crash():
    assert SkidOdds(Table(car(0, 7, 30, marker=[0, 19])).race, 0).escapes(()) == 0
    assert SkidOdds(Table(car(0, 0, 30, marker=[6, 0])).race, 0).escapes(()) == pytest.approx(1)


def test_a_shaken_car_wipes_out_on_more_hits_than_it_has_pips():
    race = Table(car(0, 8, 90, 3)).race
    contact = trace(race, 0, (), Vec(0, 3)).contact  # head-on, so each of three dice hits on 4 or more
    assert [wipe_out_chance(race, 0, contact, pips) for pips in range(4)] == pytest.approx([7 / 8, 1 / 2, 1 / 8, 0])


@pytest.mark.parametrize(("y", "heading", "stuck"), [(8.6, 90, True), (0, 180, True), (0, 90, False), (8, 0, False)])
def test_a_stopped_car_that_gets_nowhere_is_turned_to_face_down_the_road(y, heading, stuck):
    race = Table(car(0, y, heading)).race
    assert must_turn_round(race, 0) == stuck and abs(turn_between(0, way_to_face(race, 0))) < 45
