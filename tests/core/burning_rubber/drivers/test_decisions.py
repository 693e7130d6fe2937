"""One position, one decision: what a good driver would do there."""

import math
import pickle
from dataclasses import replace
from itertools import combinations

import pytest

from core.burning_rubber import events as ev
from core.burning_rubber.bystanders import TurnRound
from core.burning_rubber.damage import GiveUp
from core.burning_rubber.debris import PutDebris, Scatter
from core.burning_rubber.drivers import suggest
from core.burning_rubber.drivers.costs import TOW, engine_costs
from core.burning_rubber.drivers.maps.racing_line import racing_line_for
from core.burning_rubber.drivers.what_if import with_car
from core.burning_rubber.jinking import Jink
from core.burning_rubber.state import State
from core.burning_rubber.turn import BeginTurn
from core.engine.dice import ListedDice, SeededDice
from core.engine.match import Match
from core.plane import turn_between
from tests.core.burning_rubber.table import GAME, PIT, Table, car, thing

UNARMED = ["spoiler", "brakes", "cylinders", "doors"]
GOOD = {"yellow": [6, 6], "green": [6], "white": [5, 5], "red": [5]}


def play(match, driver="pro"):
    while request := GAME.request(match, driver):
        match.answer(request.question.seat, request.answer())
    return match


def turns(race, count=1, driver="pro", seed=None):
    """The first car's turns, on good rolls unless there is a seed."""
    dice = ListedDice({k: faces * count for k, faces in GOOD.items()}) if seed is None else SeededDice(seed)
    return play(Match(race, [BeginTurn(0)] * count, dice), driver)


def seen(match, *kinds):
    return [event for event in match.events if isinstance(event, kinds)]


@pytest.mark.parametrize(("driver", "speed"), [("rookie", 10), ("pro", 11), ("ace", 11)])
def test_on_a_straight_it_goes_as_fast_as_it_dares_and_spares_the_engine(driver, speed):
    match = turns(Table(car(speed=9)).race, driver=driver)
    assert match.state.cars[0].speed == speed and match.state.cars[0].at.x > speed - 0.5


def test_it_passes_a_car_that_is_in_its_way():
    match = turns(Table(car(speed=11, parts=UNARMED), car(6)).race)
    assert match.state.cars[0].at.x > 9 and not seen(match, ev.Rammed, ev.Nudged)


def test_it_steers_round_cones_that_it_could_not_pay_for():
    match = turns(Table(car(speed=11), objects=[thing("cone", x, 0) for x in range(5, 11)]).race)
    assert len(seen(match, ev.RanOver)) <= 1 and match.state.cars[0].at.x > 9


def test_it_brakes_in_time_for_a_tight_corner_and_harder_where_every_hinge_is_paid_for():
    def slowest(cornering):
        table = Table(car(165, speed=11), width=3, rules={"cornering": cornering})
        match = turns(table.race, 8)
        assert not seen(match, ev.Crashed, ev.CouldNotPay) and match.state.cars[0].at.y > 10
        return min(event.speed for event in seen(match, ev.Committed))

    assert slowest("every-hinge") + 2 < slowest("sharpest-hinge")


@pytest.mark.parametrize("driver", ["rookie", "pro", "ace"])
@pytest.mark.parametrize(("y", "heading", "speed"), [(0, 180, 0), (8.7, 90, 0), (0, 180, 5)])
def test_facing_a_wall_or_the_wrong_way_it_is_soon_racing_again(driver, y, heading, speed):
    match = turns(Table(car(0, y, heading, speed)).race, 5, driver)
    after = match.state.cars[0]
    assert after.at.x > 10 and abs(turn_between(after.heading, 0)) <= 45 and not seen(match, ev.Crashed)


@pytest.mark.parametrize("heading", [-60, 30, 90])
def test_it_catches_a_skid_at_once(heading):
    race = Table(car(heading=heading, marker=[9, 0])).race
    assert race.cars[0].state == State.SKIDDING
    assert turns(race).state.cars[0].state == State.DRIVING


@pytest.mark.parametrize(("tires", "laps", "stops"), [(1, 2, True), (4, 2, False), (1, 1, False)])
def test_it_pits_when_that_pays(tires, laps, stops):
    race = Table(car(-125, -6, speed=8, lap=1), pit=PIT, laps=laps).race
    match = turns(with_car(race, 0, tires=tires), 4)
    assert any(event.what == "pitted" for event in seen(match, ev.Noticed)) == stops


def test_it_overdrives_the_engine_to_get_over_the_line():
    assert turns(Table(car(-115, speed=11, lap=1)).race).state.cars[0].state == State.FINISHED


@pytest.mark.parametrize(("driver", "shoots"), [("rookie", False), ("pro", True), ("ace", True)])
def test_it_shoots_the_leader_rather_than_a_car_that_is_out_of_the_running(driver, shoots):
    race = Table(car(speed=10), car(20, 2, speed=10), car(20, -2, speed=10)).race
    match = turns(with_car(race, 1, tires=0, wheels=1), driver=driver)
    assert [shot.target for shot in seen(match, ev.Shot)] == [2] * shoots


def answer_to(step, race, driver="pro"):
    return GAME.request(Match(race, [step], ListedDice({})), driver).answer()


def test_it_gives_up_body_first_and_keeps_its_speed_as_long_as_it_can():
    race = Table(car(parts=["spoiler", "brakes", "cylinders", "spikes", "doors"]), car(10)).race
    assert answer_to(GiveUp(0, 1, "shot"), race) == "body"
    assert answer_to(GiveUp(0, 1, "shot"), with_car(race, 0, body=0)) == 3  # the spikes


@pytest.mark.parametrize("driver", ["pro", "ace"])
def test_it_jinks_away_from_a_wall_and_skids_to_dodge_a_heavy_volley(driver):
    race = with_car(Table(car(0, 8.9, 10, speed=10), car(-10)).race, 0, body=0)
    assert answer_to(Jink(0, 1), race, driver) == -1
    assert abs(answer_to(Jink(0, 4), with_car(Table(car(speed=10), car(-10)).race, 0, body=0), driver)) == 4


def test_the_ace_moves_over_for_a_draft():
    race = Table(car(speed=11, parts=UNARMED), car(13.8, 2, speed=11, parts=UNARMED)).race
    assert turns(race, driver="ace").state.cars[0].drafting


@pytest.mark.parametrize("side", [1, -1])
def test_the_ace_drops_debris_on_the_side_where_its_chaser_will_come(side):
    race = Table(car(speed=10), car(-6, 2 * side, speed=10)).race
    match = play(Match(race, [GiveUp(0, 1, "shot")], ListedDice({})), "ace")
    wish = answer_to(PutDebris(0), match.state, "ace")
    assert wish.x < -1.25 and wish.y * side > 0.4


@pytest.mark.parametrize("heading", [0, 30])
def test_the_pro_lays_its_debris_side_by_side_behind_it_however_much_there_is(heading):
    race = with_car(Table(car(heading=heading, speed=10), car(-10)).race, 0, body=0)
    match = play(Match(race, [GiveUp(0, 1, "shot"), Scatter(0)] * 5, ListedDice({})))
    spots = [race.cars[0].pose.local(piece.at) for piece in match.state.things]
    assert len(spots) == 5 and all(spot.x < 0 for spot in spots)
    assert min(math.dist(*pair) for pair in combinations(spots, 2)) > 0.39  # a piece is 0.44 across its corners


def test_overdriving_is_dearer_once_it_could_cost_the_last_engine_die_and_a_tow():
    """A Green and two Whites. Each unit over costs one on half the faces: all three once in 8 at 3 over."""
    out, towed = (engine_costs(Table(car(), rules={"wrecks": wrecks}).race, 0) for wrecks in ("out", "return"))
    assert (towed - out)[:5] == pytest.approx([0, 0, 0, TOW / 8, TOW * 5 / 16], abs=1e-5)


@pytest.mark.parametrize("heading", [100, -100])
@pytest.mark.parametrize("drifts", [False, True])
def test_the_ace_looks_past_a_skid_that_it_cannot_catch_at_once_with_or_without_drifts(drifts, heading):
    race = Table(car(heading=heading, marker=[9, 0]), rules={"cornering": "every-hinge", "drifts": drifts}).race
    assert turns(race, driver="ace").state.cars[0].at.x > 5


def test_a_sworn_ruler_is_kept():
    race = with_car(Table(car(speed=8)).race, 0, sworn=(0, 1, 0, -1))
    assert seen(turns(race), ev.DiceRolled)[0].ruler == (0, 1, 0, -1)


def test_the_suggestion_is_the_pros_move_with_the_speed_that_it_then_takes():
    match = Table(car(180, speed=10)).begin(**GOOD)
    plot, speed = suggest(match.question)
    assert plot == GAME.request(match, "pro").answer()
    assert seen(play(match), ev.Committed)[0].speed == speed
    assert isinstance(suggest(Table(car(0, 8.7, 90)).begin().question)[0], TurnRound)


def test_a_request_that_has_been_to_another_process_gets_the_same_answer():
    match = Table(car(180, speed=10), car(188, 3, speed=9)).begin()
    for driver in GAME.computers:
        request = GAME.request(match, driver)
        assert pickle.loads(pickle.dumps(request)).answer() == replace(request).answer()


def test_a_question_sent_to_the_process_that_thinks_finds_the_circuit_already_learned():
    request = GAME.request(Table(car(speed=9)).begin(), "pro")
    sent = [pickle.loads(pickle.dumps(request)).question.state for _ in range(2)]
    first, second = (racing_line_for(race, 0, race.road.main, 0)[0] for race in sent)
    assert first is second


@pytest.mark.parametrize("driver", ["pro", "ace"])
def test_a_secret_plot_is_not_bent_for_a_shot_at_a_car_that_may_have_moved(driver):
    def plot(parts):
        match = Table(*(car(0, y, speed=6, parts=parts) for y in (0, 3, -3))).next_round()
        assert match.question.secret
        return GAME.request(match, driver).answer()

    assert plot([*UNARMED, {"part": "gun", "range": -4}]) == plot(UNARMED)


GRAND_PRIX = {"preset": "grand-prix"}


def test_the_pro_drifts_round_a_hairpin_and_gets_further_than_it_could_without():
    hairpin = [[-200, 0], [200, 0], [200, 11], [-200, 11]]

    def drive(driver, **rules):
        match = turns(Table(car(170, speed=11), width=8, points=hairpin, rules=GRAND_PRIX | rules).race, 7, driver)
        assert not seen(match, ev.Crashed, ev.CouldNotPay)
        return sum(event.drift for event in seen(match, ev.DiceRolled)), match.state.cars[0].progress

    drifts, progress = drive("pro")
    assert drifts > 0 == drive("rookie")[0]
    assert progress > drive("pro", drifts=False)[1]


def test_under_grand_prix_it_gets_out_of_a_skid_that_faces_the_wrong_way():
    # Three pips turn the nose two clicks a turn, so it takes five turns to swing back, or fewer to stop.
    match = turns(Table(car(heading=165, marker=[3, 0]), rules=GRAND_PRIX).race, 8)
    assert match.state.cars[0].state == State.DRIVING and match.state.cars[0].speed > 5
