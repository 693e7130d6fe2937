import pickle
from dataclasses import replace
from pathlib import Path
from random import Random

import highspy
import numpy as np
import pytest

from core.drag_race.advice import hint, review
from core.drag_race.drivers.mixed_strategy import solve
from core.drag_race.drivers.opponent_model import forecast
from core.drag_race.drivers.payoffs import Situation, payoff_matrix
from core.drag_race.drivers.plans import PLANS
from core.drag_race.events import PlansRevealed
from core.drag_race.pyramids import Color, parse_plan
from core.drag_race.turns import MakePlans
from core.engine.saves import SavedGame, loads
from core.engine.steps import IllegalMove
from core.games import GAMES
from core.lab.races import play_out
from tests.core.drag_race.tables import GAME, STANDOFF, play, table

NAMES = ["random", "rookie", "pro", "ace"]


def situation(*args, turns=0, **rules):
    return Situation.of(play(table(*args, **rules), *STANDOFF[:turns]).state)


def test_the_plans_in_each_turn_of_a_cycle():
    assert [payoff_matrix(situation(turns=turns), 0).shape[0] for turns in range(4)] == [384, 162, 48, 6]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(("length", "lanes", "damage"), [(4, 2, True), (5, 3, False), (26, 12, True), (26, 2, False)])
def test_every_driver_plays_a_legal_game_on_any_strip(name, length, lanes, damage):
    match = table(length=length, lanes=lanes, damage=damage, computers=(name, "random"))
    play_out(GAME, match)
    assert match.state.over and match.state.result
    GAME.verify(match)


@pytest.mark.parametrize("name", NAMES)
def test_a_driver_is_asked_the_same_whatever_the_other_planned(name):
    requests = [GAME.request(play(table(computers=(None, name)), plan)) for plan in ("G1 G2 G3", "B3 R1 Y2")]
    assert pickle.dumps(requests[0]) == pickle.dumps(requests[1])
    assert pickle.loads(pickle.dumps(requests[0])).answer() == requests[1].answer()


def test_a_resumed_series_goes_on_as_it_would_have():
    match = table(length=5, computers=("pro", "rookie"), first_to=3)
    while match.state.game < 2 or match.question.seat == 0:
        match.answer(match.question.seat, GAME.request(match).answer())
    resumed = loads(SavedGame(GAME, match).dumps(), GAMES, Path("a.json")).match
    for each in (match, resumed):
        play_out(GAME, each)
    assert resumed.events == match.events and max(match.state.score) == 3


@pytest.mark.parametrize(("at", "damage"), [("H8 B1", False), ("G7/1 H8/2", True), ("D1/2 E1/1", True)])
def test_the_search_ends_a_game_just_where_the_rules_do(at, damage):
    race, random, endings = table(at, damage=damage).state, Random(1), 0
    matrix = payoff_matrix(Situation.of(race), 0)
    for _ in range(400):
        row, column = random.randrange(384), random.randrange(384)
        if result := MakePlans().reveal(race, {0: PLANS[row], 1: PLANS[column]}).state.result:
            endings += 1
            assert matrix[row, column] == {"first": 1, "tie": 0.5, "second": 0}[result]
    assert endings > 30 and -1e-6 < matrix.min() < matrix.max() < 1 + 1e-6


def test_the_search_knows_that_stalling_ties():
    race = play(table("G5 H4"), *(STANDOFF * 4)[:15]).state
    assert (payoff_matrix(Situation.of(race), 0) == 0.5).all()
    assert (payoff_matrix(Situation.of(replace(race, gained_in=1)), 0) > 0.8).all()


@pytest.mark.parametrize("turns", range(4))
def test_the_chances_favor_neither_seat(turns):
    here = situation("C7/2 E3/1", turns=turns, damage=True)
    mirrored = situation("D6/1 F2/2", damage=True)._replace(used=here.used[::-1])
    assert payoff_matrix(here, 0) == pytest.approx(payoff_matrix(mirrored, 1), abs=1e-4)


def test_the_chances_count_the_lead_the_edge_and_the_pyramids_left():
    def chance(at, *turns):
        return payoff_matrix(Situation.of(play(table(at), *turns).state), 0).mean()

    assert chance("A5 H4") == pytest.approx(0.5, abs=1e-4)
    assert chance("C5 H4") > 0.6 and chance("A8 H4") < 0.4
    assert chance("H5 A4", STANDOFF[0]) < 0.2  # Ann's greens are spent, and Bo's are not
    assert chance("D8 E4", STANDOFF[2]) < chance("D8 E4") < chance("D8 E4", STANDOFF[3])


def value_by_linear_program(payoffs):
    model = highspy.Highs()
    model.silent()
    mix, value = model.addVariables(len(payoffs)), model.addVariable(lb=-1)
    for column in payoffs.T:
        model.addConstr(model.qsum(float(gain) * share for gain, share in zip(column, mix, strict=True)) >= value)
    model.addConstr(model.qsum(mix) == 1)
    model.maximize(value)
    return model.val(value)


def test_the_solver_on_a_game_with_a_known_answer():
    doubled_rock = np.array([[0, -1, 2], [1, 0, -1], [-2, 1, 0]]) / 4 + 0.5
    assert solve(doubled_rock) == pytest.approx([0.25, 0.5, 0.25], abs=0.01)


@pytest.mark.parametrize(("at", "turns"), [("H8 A1", 1), ("G7 B4", 1), ("H8 B1", 2), ("D8 D7", 2), ("C8 C1", 3)])
def test_the_solver_agrees_with_a_linear_program(at, turns):
    payoffs = payoff_matrix(situation(at, turns=turns), 0)
    assert (solve(payoffs) @ payoffs).min() == pytest.approx(value_by_linear_program(payoffs), abs=0.003)


def test_the_pro_carries_a_habit_into_the_next_game():
    match = play(table("H5 H4", first_to=2), *STANDOFF * 2, "G1 G2 G3, R1 R2 R3")
    match.answer(0, True)
    expected = forecast(match.events, 0, frozenset())
    assert (match.state.game, PLANS[expected.argmax()]) == (2, parse_plan("G1 G2 G3"))
    answer = GAME.computers["pro"].decide(play(match, "R1 R2 R3").question, match.events, Random(1))
    assert Color.BLUE in {pyramid.color for pyramid in answer}
    assert forecast(table().events, 0, frozenset()) == pytest.approx(np.full(384, 1 / 384))


def test_the_rookie_opens_with_its_greens_largest_first():
    plans = [GAME.request(table(computers=("rookie", None), seed=seed)).answer() for seed in range(100)]
    assert 40 < plans.count(parse_plan("G3 G2 G1")) < 90


def test_a_hint_is_a_mix_of_legal_plans():
    race = play(table("H5 A4"), STANDOFF[0]).state
    advice = hint(race, 1)
    assert advice.chance > 0.7 and sum(share for _, share in advice.mix) == pytest.approx(1)
    assert all(set(plan) <= set(race.hand(1)) for plan, _ in advice.mix)
    assert [sum(slot.values()) for slot in advice.slots] == pytest.approx([1, 1, 1])
    assert sum(slot[parse_plan("G3")[0]] for slot in advice.slots) > 1 / 3
    with pytest.raises(IllegalMove):
        hint(play(table("H5 H4"), "G3 G2 G1, R1 R2 R3").state, 0)


def test_a_review_finds_the_blunder():
    match = play(table("G8 H4", first_to=2), STANDOFF[0], "Y3 Y2 Y1, G1 G2 G3")
    match.answer(0, True)
    turns = review(play(match, STANDOFF[0]).state.setup, match.events)
    assert [(turn.game, turn.turn) for turn in turns] == [(1, 1), (1, 2), (2, 1)]
    assert [e.plans[1] for e in match.events if isinstance(e, PlansRevealed)] == [t.plans[1].plan for t in turns]
    ann, bo = turns[1].plans
    assert (ann.after, bo.after) == (0, 1) and ann.before + bo.before == pytest.approx(1, abs=1e-4)
    assert ann.worth + 0.1 < ann.before <= ann.best_worth and ann.best[0].color != Color.YELLOW
    assert review(match.state.setup, match.events, game=2) == turns[2:]
