"""One race of an experiment, played to its end by computer drivers."""

import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from core.engine.contests import Contest, Standing
from core.engine.dice import SeededDice
from core.engine.drivers import seed_from
from core.engine.game import Game
from core.engine.match import Match
from core.engine.saves import SavedGame
from core.games import GAMES


@dataclass(frozen=True)
class Experiment:
    game: str  # its key
    contest: Contest[Any]
    races: int
    seed: int
    save_to: Path | None = None  # a folder, for a saved game of each race

    def seating(self, number: int) -> tuple[int, ...]:
        """The entrant in each seat. From one race to the next, everyone moves round by one."""
        count = len(self.contest.entrants)
        return tuple((seat + number - 1) % count for seat in range(count))

    def file(self, number: int) -> Path | None:
        return self.save_to and self.save_to / f"race-{number:0{max(4, len(str(self.races)))}}.json"


@dataclass(frozen=True)
class RaceResult:
    number: int  # from 1
    standing: Standing  # by entrant, wherever each sat
    slowest_decision_seconds: float


def play_out(game: Game[Any], match: Match[Any]) -> float:
    """Lets the computer drivers answer until a human must, or the game is over. Returns their slowest decision."""
    slowest = 0.0
    while request := game.request(match):
        began = time.perf_counter()
        answer = request.answer()
        slowest = max(slowest, time.perf_counter() - began)
        match.answer(request.question.seat, answer)
    return slowest


def play_match(experiment: Experiment, number: int) -> tuple[Match[Any], float]:
    """Depends only on the seed and the number, so any race can be played again to be watched."""
    match = experiment.contest.start(experiment.seating(number), SeededDice(seed_from(experiment.seed, number)))
    return match, play_out(GAMES[experiment.game], match)


def play_race(experiment: Experiment, number: int) -> RaceResult:
    """Raises FileError if the race cannot be saved."""
    match, slowest = play_match(experiment, number)
    if path := experiment.file(number):
        SavedGame(GAMES[experiment.game], match).write(path)
    by_seat, seating = experiment.contest.standing(match), experiment.seating(number)
    seats = [seating.index(entrant) for entrant in range(len(seating))]
    standing = Standing(
        None if by_seat.winner is None else seating[by_seat.winner],
        tuple(by_seat.places[seat] for seat in seats),
        tuple(by_seat.finished[seat] for seat in seats),
        by_seat.rounds,
    )
    return RaceResult(number, standing, slowest)
