"""A championship as immutable plain data: its calendar, its players, and the races so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, TypeVar

from core.engine.dice import SeededDice
from core.engine.drivers import seed_from
from core.engine.game import Game
from core.engine.organiser import C, Competitor, Fixture, Organiser
from core.engine.saves import SavedGame
from core.files.errors import Problem
from core.games import GAMES

T = TypeVar("T")  # a game's track
R = TypeVar("R")  # and its house rules
POINTS = (10, 6, 4, 3, 2, 1)
MAX_RACES = 24
MAX_PLAYERS = 64  # with all the guests who have come and gone
MAX_POINTS = 1000


@dataclass(frozen=True)
class Round:
    """A race that has been started. Its numbers are places in the championship's list of players."""

    seats: tuple[int, ...]
    grid: tuple[int, ...]  # from pole back
    finishers: tuple[int, ...] | None = None  # the winner first; None until the race is over
    computer_drove: tuple[int, ...] = ()  # those for whom a computer driver did any of the driving


class Standing(NamedTuple):
    player: int
    points: int
    scores: tuple[int | None, ...]  # for each race that is over; None if they were not in it


@dataclass(frozen=True)
class Championship(Generic[T, R, C]):
    game_key: str
    name: str
    tracks: tuple[T, ...]
    rules: R
    seed: int
    points: tuple[int, ...] = POINTS
    laps: int | None = None  # None for each track's own number
    about: str = ""
    players: tuple[Competitor[C], ...] = ()  # everyone who has taken part
    gone: tuple[int, ...] = ()  # the players who have left. They keep their points
    rounds: tuple[Round, ...] = ()
    author: str = ""  # of the cup

    @property
    def game(self) -> Game[Any]:
        return GAMES[self.game_key]

    @property
    def organiser(self) -> Organiser[Any]:
        if self.game.organiser is None:
            raise LookupError(f"{self.game.title} has no championships")
        return self.game.organiser

    @property
    def present(self) -> tuple[int, ...]:
        """The players who will be in the next race, by seat."""
        return tuple(player for player in range(len(self.players)) if player not in self.gone)

    @property
    def names(self) -> list[str]:
        """What each player is called. Those of one name are told apart by their numbers."""
        given = [player.name for player in self.players]
        return [name if given.count(name) == 1 else f"{name} #{number}" for number, name in enumerate(given, 1)]

    @property
    def races_run(self) -> int:
        return sum(each.finishers is not None for each in self.rounds)

    @property
    def under_way(self) -> bool:
        """Whether a race has been started, and is not over."""
        return len(self.rounds) > self.races_run

    @property
    def over(self) -> bool:
        return self.races_run == len(self.tracks)

    @property
    def champion(self) -> int | None:
        """None until it is over, and if nobody finished a race."""
        finished = any(each.finishers for each in self.rounds)
        return self.standings()[0].player if self.over and finished else None

    def driven_by_hand(self, player: int) -> bool:
        """Whether a person did all of this player's driving, in every race so far."""
        return not self.players[player].computer and all(player not in each.computer_drove for each in self.rounds)

    def standings(self) -> list[Standing]:
        """Best first. A tie goes to more wins, then more second places and so on, and then to the later result."""
        rows = []
        for player in range(len(self.players)):
            scores = tuple(self._score(each, player) for each in self.rounds[: self.races_run])
            rows.append(Standing(player, sum(filter(None, scores)), scores))
        return sorted(rows, key=lambda row: (-row.points, *self._tie_break(row.player)))

    def _score(self, race: Round, player: int) -> int | None:
        points = dict(zip(race.finishers or (), self.points, strict=False))
        return points.get(player, 0) if player in race.seats else None

    def _tie_break(self, player: int) -> tuple[list[int], list[int]]:
        results = [each.finishers or () for each in self.rounds[: self.races_run]]
        places = [each.index(player) if player in each else MAX_PLAYERS for each in results]
        return sorted(places), places[::-1]

    def next_grid(self) -> tuple[int, ...] | None:
        """The standings reversed; None for the first race, whose grid is settled as in any other."""
        order = tuple(row.player for row in reversed(self.standings()) if row.player in self.present)
        return order if self.races_run else None

    def fixture(self, race: int) -> Fixture:
        """One of the races, for the players who are here now."""
        return Fixture(self.tracks[race], self.rules, [self.players[each] for each in self.present], self.laps)

    def problems(self, race: int) -> list[Problem]:
        """What keeps the players who are here now from starting this race."""
        return self.organiser.problems(self.fixture(race))

    def race_seed(self, race: int) -> int:
        return seed_from(self.seed, "race", race)

    def start_race(self) -> tuple["Championship[T, R, C]", SavedGame]:
        """Starts the next race, which must have no problems. One that is under way starts again, with the same dice."""
        number = self.races_run
        seats = self.present
        grid = self.next_grid()
        dice = SeededDice(self.race_seed(number))
        match = self.organiser.start(self.fixture(number), dice, grid and [seats.index(each) for each in grid])
        started = Round(seats, tuple(seats[seat] for seat in self.organiser.grid(match.state)))
        return replace(self, rounds=(*self.rounds[:number], started)), SavedGame(self.game, match)

    def with_names_from(self, race: SavedGame) -> "Championship[T, R, C]":
        """Takes in the names, and who is helped, from the race that is under way."""
        players = list(self.players)
        for player, seated in zip(self.rounds[-1].seats, self.organiser.competitors(race.match.state), strict=True):
            players[player] = replace(players[player], name=seated.name, helped=seated.helped)
        return replace(self, players=tuple(players))

    def following(self, race: SavedGame) -> "Championship[T, R, C]":
        """Takes in the race that is under way: any new names, and its result if it is over."""
        current = self.rounds[-1]
        state = race.match.state
        if race.match.question is None:
            finishers = tuple(current.seats[seat] for seat in self.organiser.finishers(state))
            driven = tuple(player for seat, player in enumerate(current.seats) if not race.driven_by_hand(seat))
            current = replace(current, finishers=finishers, computer_drove=driven)
        return replace(self.with_names_from(race), rounds=(*self.rounds[:-1], current))

    def with_line_up(self, line_up: Sequence[tuple[int | None, Competitor[C]]]) -> "Championship[T, R, C]":
        """Between races: who races on, each with their place in `players`, or with None for a guest who joins.

        A guest who has the name of someone who left is that player come back. Anyone not listed leaves.
        """
        players = list(self.players)
        staying = {player for player, _ in line_up if player is not None}
        for player, competitor in line_up:
            if player is None:
                away = (each for each in range(len(players)) if each not in staying)
                name = competitor.name.casefold()
                player = next((each for each in away if players[each].name.casefold() == name), len(players))
                staying.add(player)
            players[player : player + 1] = [competitor]
        raced = {player for each in self.rounds for player in each.seats}
        # Those who never raced stand after all who did, so dropping them changes no number in a result.
        kept = [player for player in range(len(players)) if player in staying or player <= max(raced, default=-1)]
        gone = tuple(player for player in kept if player not in staying)
        return replace(self, players=tuple(players[player] for player in kept), gone=gone)


AnyChampionship = Championship[Any, Any, Any]
