import multiprocessing
import pickle
import threading
from collections import Counter
from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

from core.engine.contests import Contest, EntrantLabel, Entry, HeatSpot, Standing
from core.engine.drivers import Computer
from core.engine.game import Game
from core.engine.match import Match
from core.engine.records import record
from core.engine.steps import Decision, Outcome
from core.games import GAMES
from core.lab import export
from core.lab.entries import contest_for
from core.lab.heat import HeatGrid
from core.lab.pool import interleaved_results, results, results_in_process
from core.lab.races import Experiment, RaceResult, play_race
from core.lab.tally import RaceRecord, Tally


@pytest.fixture(autouse=True)
def no_process_is_left():
    before = set(multiprocessing.active_children())  # the window's tests leave it a helper
    yield
    assert set(multiprocessing.active_children()) <= before


def experiment(races, seed=1):
    return Experiment("drag-race", contest_for(GAMES["drag-race"], Entry(("pro", "random"))), races, seed)


def outcomes(stream):
    return [(result.number, result.standing) for result in stream]


def test_one_seed_gives_one_result_in_any_process():
    here = outcomes(results_in_process(experiment(14)))
    other = outcomes(results_in_process(experiment(14, seed=2)))
    both = list(interleaved_results([experiment(14), experiment(14, seed=2)], jobs=2, done=[0, 3]))
    assert [outcomes(result for index, result in both if index == wanted) for wanted in (0, 1)] == [here, other[3:]]
    assert here != other and [index for index, _ in both[3:7]] == [0, 1, 0, 1]


def test_a_billion_races_stream_and_can_be_cancelled():
    cancel, numbers = threading.Event(), []
    for result in results(experiment(10**9), 1, cancel):
        numbers.append(result.number)
        if result.number == 3:
            cancel.set()
    assert numbers == [1, 2, 3]


@record("toy-auction-bid")
class Bid(Decision):
    seat: int

    def default(self, bids):
        return 0

    def resolve(self, state, answer):
        drivers, bids = state
        return Outcome((drivers, (*bids, answer)))


@dataclass
class Bidder(Computer):
    bid: int

    def decide(self, question, events, random):
        return self.bid


class Auction(Contest):
    """A game for three with cars and places: the highest bid wins, and only the first seat finishes."""

    entrants = (EntrantLabel("low", "a"), EntrantLabel("high", "b"), EntrantLabel("middle", "c"))

    def start(self, seating, dice):
        return Match(([self.entrants[index].driver for index in seating], ()), [*map(Bid, range(3))], dice)

    def standing(self, match):
        bids = match.state[1]
        return Standing(bids.index(3), tuple(4 - bid for bid in bids), (True, False, False), 5)


def test_another_game_joins_by_the_same_methods(monkeypatch):
    game = type(GAMES["burning-rubber"])()
    game.computers = {"low": Bidder(1), "middle": Bidder(2), "high": Bidder(3)}
    game.computer_at = lambda state, seat: state[0][seat]
    game.contest = lambda entry: Auction()
    game.events_for = lambda match, seat: Game.events_for(game, match, seat)
    monkeypatch.setitem(GAMES, "auction", game)
    contest = contest_for(game, Entry(("low", "high", "middle")))
    tally = Tally(contest.entrants)
    for result in results_in_process(replace(experiment(7), game="auction", contest=contest)):
        tally.add(result)
    rows = [(e["driver"], e["car"], e["wins"], e["finished"], e["mean_place"]) for e in tally.report()["entrants"]]
    assert [(place.starts, place.wins, place.finished) for place in tally.grid] == [(7, 2, 7), (7, 3, 0), (7, 2, 0)]
    assert rows == [("low", "a", 0, 3, 3), ("high", "b", 7, 2, 1), ("middle", "c", 0, 2, 2)]


def test_a_race_of_burning_rubber_that_nobody_finishes_is_won_by_nobody():
    contest = contest_for(GAMES["burning-rubber"], Entry(("random", "random"), laps=9))
    tally = Tally(contest.entrants)
    tally.add(play_race(Experiment("burning-rubber", contest, 1, 1), 1))
    assert (tally.ties, tally.score(0), tally.score(1)) == (1, 0, 0)


def test_a_tie_is_half_and_the_margin_is_the_usual_one():
    tally = Tally([EntrantLabel("a"), EntrantLabel("b")])
    for number, winner in enumerate([0] * 400 + [1] * 400 + [None] * 200):
        tally.add(RaceResult(number, (0, 1), Standing(winner, (1, 2), (False, False), number % 2), number / 1000))
    report = tally.report()
    assert (report["ties"], report["mean_rounds"], report["slowest_decision_seconds"]) == (200, 0.5, 0.999)
    assert (tally.score(0), tally.margin(0)) == (0.5, pytest.approx(0.031, abs=0.0005))


def test_the_interval_is_wilsons():
    """The textbook figures for 0 and for 8 out of 10."""
    assert RaceRecord(starts=10, points=0).interval == pytest.approx((0, 0.2775), abs=1e-4)
    assert RaceRecord(starts=10, points=8).interval == pytest.approx((0.4902, 0.9433), abs=1e-4)


def test_when_seats_are_few_each_entrant_starts_as_often_from_each_place():
    contest = SimpleNamespace(entrants=range(10))
    seatings = [Experiment("", contest, 72, 5, seats=4, regulars=1).seating(number) for number in range(1, 73)]
    assert all(0 in seating and len(set(seating)) == 4 for seating in seatings)
    starts = Counter(place for seating in seatings for place in enumerate(seating))
    assert starts == {(seat, entrant): 6 if entrant else 18 for seat in range(4) for entrant in range(10)}


def test_incidents_fates_and_heat_go_to_whoever_sat_there_and_take_no_more_room():
    def result(number):
        seating, heat = ((0, 1), (1, 0))[number % 2], HeatGrid.of([HeatSpot(0.5, -0.5, 4), HeatSpot(1.5, -1.5, 7)])
        standing = Standing(0, (1, 2), (True, False), 10 + number % 2)
        return RaceResult(
            number, seating, standing, 0.0, ("home", "out"), {"skids": (number % 2 * 3, 0)}, {"speed": heat}
        )

    tally, sizes = Tally([EntrantLabel("a"), EntrantLabel("b")]), []
    for numbers in (range(1000), range(1000, 10_000)):
        for number in numbers:
            tally.add(result(number))
        sizes.append(len(pickle.dumps(tally)))
    report = tally.report()
    assert [(each["fates"], each["incidents"]) for each in report["entrants"]] == [
        ({"home": 5000, "out": 5000}, {"skids": skids}) for skids in (0, 15_000)
    ]
    assert report["incidents"] == {"skids": {"per_race": 1.5, "races": 5000}}
    assert (report["lengths"], tally.lengths.error) == ({"10": 5000, "11": 5000}, 0.5 / 100)
    assert tally.heat["speed"].report() == [[1, -1, 20_000, 5.5]]
    assert sizes[1] < 1.05 * sizes[0]


def test_an_exported_heat_map_counts_both_levels_of_a_bridge_and_each_alone():
    tally = Tally([])
    tally.heat["speed"].add(HeatGrid.of([HeatSpot(1, 1, 10, level=1), HeatSpot(1, 1, 4, level=-1), HeatSpot(9, 1, 6)]))
    assert export._heat(tally) == {
        "square": 2,
        "speed": [[1, 1, 2, 7], [9, 1, 1, 6]],
        "on_bridges": {"speed": [[1, 1, 1, 10]]},
        "under_bridges": {"speed": [[1, 1, 1, 4]]},
    }
