import multiprocessing
import threading
from dataclasses import dataclass, replace

import pytest

from core.engine.contests import Contest, Entered, Entry, Standing
from core.engine.drivers import Computer
from core.engine.match import Match
from core.engine.steps import Decision, Outcome
from core.games import GAMES
from core.lab.entries import contest_for
from core.lab.pool import results, results_here
from core.lab.races import Experiment, RaceResult
from core.lab.tally import Tally


def experiment(races, seed=1):
    return Experiment("drag-race", contest_for(GAMES["drag-race"], Entry(("pro", "random"))), races, seed)


def outcomes(stream):
    return [(result.number, result.by_seat) for result in stream]


def test_one_seed_gives_one_result_in_any_process():
    here = outcomes(results_here(experiment(14)))
    assert here == outcomes(results(experiment(14), jobs=2)) != outcomes(results_here(experiment(14, seed=2)))
    assert not multiprocessing.active_children()


def test_a_billion_races_stream_and_can_be_cancelled():
    cancel, numbers = threading.Event(), []
    for result in results(experiment(10**9), 1, cancel):
        numbers.append(result.number)
        if result.number == 3:
            cancel.set()
    assert numbers == [1, 2, 3] and not multiprocessing.active_children()


@dataclass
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

    entrants = (Entered("low", "a"), Entered("high", "b"), Entered("middle", "c"))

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
    monkeypatch.setitem(GAMES, "auction", game)
    contest = contest_for(game, Entry(("low", "high", "middle")))
    tally = Tally(contest.entrants)
    for result in results_here(replace(experiment(7), game="auction", contest=contest)):
        tally.add(result)
    rows = [(e["driver"], e["car"], e["wins"], e["finished"], e["mean_place"]) for e in tally.report()["entrants"]]
    assert rows == [("low", "a", 0, 3, 3), ("high", "b", 7, 2, 1), ("middle", "c", 0, 2, 2)]


def test_a_tie_is_half_and_the_margin_is_the_usual_one():
    tally = Tally([Entered("a"), Entered("b")])
    for number, winner in enumerate([0] * 400 + [1] * 400 + [None] * 200):
        tally.add(RaceResult(number, (0, 1), Standing(winner, (1, 2), (False, False), number % 2), number / 1000))
    report = tally.report()
    assert (report["ties"], report["mean_rounds"], report["slowest_decision_seconds"]) == (200, 0.5, 0.999)
    assert (tally.score(0), tally.margin(0)) == (0.5, pytest.approx(0.031, abs=0.0005))
