"""A few seeded races. `benchmarks/race_drivers.py` has the full figures."""

import pickle
from dataclasses import replace
from random import Random

import pytest

from core.burning_rubber import events as ev
from core.burning_rubber.commit import Commit
from core.burning_rubber.drivers.what_if import with_car
from core.burning_rubber.game import start_race
from core.burning_rubber.grid import from_the_grid
from core.burning_rubber.house_rules import CHOICES, HouseRules
from core.burning_rubber.state import Entrant, Setup, State
from core.car.design import CarDesign
from core.engine.dice import SeededDice
from core.lab.races import play_out
from core.plane import ZERO
from core.track.circuit import Circuit
from core.track.file import read_circuit
from tests.core.burning_rubber.table import GAME, area, node_of
from tests.random_play import random_setup, shipped

CIRCUITS = {track.name: track for track in shipped("tracks") if isinstance(track, Circuit)}
CARS = {design.name: design for design in shipped("cars")}
CORNERING = list(CHOICES["cornering"][1])
BOX = {"points": [[0, 0], [45, 0], [45, 20], [0, 20]], "width": 8, "smooth": False, "start": 18}
AWKWARD = {
    "a gap as wide as the car": BOX | {"objects": [area("building", 32, -5, 34, 1), area("building", 32, 2, 34, 5)]},
    "a dead end": BOX | {"objects": [area("building", 36, -1.5, 37, 5), area("building", 23, -1.5, 36, -1)]},
    "narrow square corners": BOX | {"width": 3},
    "a sharp point": BOX | {"points": [[0, 0], [70, 0], [0, 22]], "width": 6, "start": 30},
    "a tiny lap": {"points": [[0, 0], [9, 0], [9, 9], [0, 9]], "width": 5, "start": 6, "laps": 2},
}


def race(circuit, drivers, seed=1, car="Red Menace", **rules):
    entrants = tuple(Entrant(driver, CARS[car], driver) for driver in drivers)
    setup = Setup(circuit, entrants, circuit.laps, HouseRules(**rules))
    match = from_the_grid(setup, SeededDice(seed), grid=range(len(entrants)))
    play_out(GAME, match)
    return match


@pytest.mark.parametrize("cornering", CORNERING)
@pytest.mark.parametrize("name", CIRCUITS)
def test_the_pro_finishes_each_shipped_circuit(name, cornering):
    match = race(CIRCUITS[name], ["pro"], cornering=cornering)
    assert match.state.winner == 0
    if cornering == "sharpest-hinge":
        # Flat out down the middle takes a turn for every 11 units, and one more to get going.
        assert 8 <= match.state.round <= match.state.road.line.length / 11 + 1
        assert not any(isinstance(event, ev.Crashed) for event in match.events)


@pytest.mark.parametrize("cornering", CORNERING)
@pytest.mark.parametrize("name", AWKWARD)
def test_the_pro_gets_round_an_awkward_circuit(name, cornering):
    assert race(read_circuit(node_of(AWKWARD[name])), ["pro"], cornering=cornering).state.winner == 0


def chicane(gap, apart):
    """Two walls across a road 8 wide, with their gaps on opposite sides."""
    return BOX | {
        "objects": [area("building", 28, 16, 29, 24 - gap), area("building", 27 - apart, 16 + gap, 28 - apart, 24)]
    }


@pytest.mark.parametrize("driver", ["rookie", "pro"])
@pytest.mark.parametrize(
    ("length", "width", "gap", "apart"), [(10, 4, 1.3, 3.1), (10, 4, 1.5, 3.4), (20, 4, 1.5, 6.2), (24, 8, 2.5, 9.6)]
)
def test_a_car_is_shunted_through_a_chicane_too_tight_to_race_through(driver, length, width, gap, apart):
    design = CarDesign("Van", chassis=(length, width))
    setup = Setup(read_circuit(node_of(chicane(gap, apart))), (Entrant("Van", design, driver),), 1)
    play_out(GAME, match := start_race(setup, SeededDice(1)))
    assert match.state.winner == 0


def test_a_whole_field_gets_through_a_tight_chicane():
    match = race(read_circuit(node_of(chicane(1.5, 3.4))), ["pro"] * 3, car="Old Faithful")
    assert match.state.winner is not None


def test_a_driver_is_shown_little_more_late_in_a_long_race_than_early():
    match = race(replace(CIRCUITS["Biscuit Tin"], laps=8), ["rookie"])
    match.state = with_car(match.state, 0, velocity=ZERO)
    assert len(match.events) > 500 and 200 < len(GAME.events_for(match, 0)) <= 260


@pytest.mark.parametrize(("better", "worse"), [("rookie", "random"), ("pro", "rookie")])
@pytest.mark.parametrize("seat", [0, 1])
def test_the_better_driver_wins_from_either_box(better, worse, seat):
    drivers = [worse, better] if seat else [better, worse]
    assert race(CIRCUITS["Kitchen Floor"], drivers).state.winner == seat


def test_on_the_same_dice_the_ace_laps_in_less_distance_than_the_pro():
    def driven(driver):
        moves = [e for e in race(CIRCUITS["Biscuit Tin"], [driver]).events if isinstance(e, ev.Moved)]
        return sum((b.at - a.at).length for move in moves for a, b in zip(move.poses, move.poses[1:], strict=False))

    assert driven("ace") < driven("pro") < driven("rookie")


@pytest.mark.parametrize("seed", range(6))
def test_drivers_take_over_from_a_wild_start_under_any_rules_and_answer_legally(seed):
    setup, chance = random_setup(seed, [CIRCUITS["Biscuit Tin"], CIRCUITS["Kitchen Floor"]], 3), Random(seed)
    rules = HouseRules.of(
        {key: chance.choice(list(values)) for key, (_, values) in CHOICES.items() if key != "co-driver"}
    )
    match = start_race(replace(setup, rules=rules, laps=1), SeededDice(seed))
    drivers = ["ace" if seed == 0 else "rookie", "pro", "pro"]
    while question := match.question:
        driver = "random" if match.state.round <= 3 else drivers[question.seat]
        match.answer(question.seat, GAME.request(match, driver).answer())
    assert match.state.winner is not None or not any(car.state == State.DRIVING for car in match.state.cars)


def test_one_seed_gives_one_race_whatever_the_drivers_have_learned_before():
    circuit = replace(CIRCUITS["Biscuit Tin"], name="New to them")
    assert race(circuit, ["pro", "rookie"]).events == race(circuit, ["pro", "rookie"]).events


@pytest.mark.parametrize("rules", [{}, {"cornering": "every-hinge", "drifts": "true"}])
def test_what_a_plot_leaves_behind_changes_no_answer(rules):
    entrants = tuple(Entrant(driver, CARS["Red Menace"], driver) for driver in ("pro", "pro", "rookie"))
    match = start_race(Setup(CIRCUITS["Biscuit Tin"], entrants, 1, HouseRules(**rules)), SeededDice(2))
    requests = []
    while request := GAME.request(match):
        requests.append((request, answer := request.answer()))
        match.answer(request.question.seat, answer)
    # A copy of the race, such as the window sends, is a position that has not been seen before.
    commits = [(request, answer) for request, answer in requests if isinstance(answer, Commit)]
    assert len(commits) > 20
    assert all(pickle.loads(pickle.dumps(request)).answer() == answer for request, answer in commits)
