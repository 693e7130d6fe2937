"""Finds the best build of each kind in a fixed number of races, and then measures it in races of its own.

Scouting races builds against each other, and a model of their traits steers it away from the weak. Heats halve a short
list of each kind. Measuring chooses nothing, so a build that was lucky to be chosen gets no credit for that.
"""

import math
import threading
from collections import deque
from collections.abc import Generator, Iterator, Sequence
from copy import deepcopy
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import Any, Literal, NamedTuple, Protocol

import numpy as np

from core.engine.contests import Contest
from core.engine.drivers import seed_from
from core.lab.pool import Workers
from core.lab.races import Experiment, RaceResult, play_race
from core.lab.strength_model import Array, RacePlaces, StrengthModel
from core.lab.tally import RaceRecord

Stage = Literal["scouting", "heats", "measuring"]

MIN_RACES = 20
MAX_RACES = 20_000
USUAL_RACES = 1500
_MEASURING = 0.48  # of the races
_EACH_HEAT = 0.08
_SHORT_LISTS = (4, 2)  # builds of each kind, in each round of heats
_BUILDS_IN_A_HEAT = 2  # the other seats go to rivals
_BATCH = 24  # scouting races between one fit of the model and the next
_STAY = 8  # scouting races in a row on one track: drivers keep what they learn of only a few tracks


class Builds(Protocol):
    """What a game gives the search. An entrant is a build's index or, past the last build, a rival."""

    @property
    def game(self) -> str: ...

    @property
    def seats(self) -> int: ...

    @property
    def kinds(self) -> Sequence[str]:
        """The kind of each build."""

    @property
    def traits(self) -> Array:
        """A row of numbers for each build."""

    @property
    def rivals(self) -> Sequence[Sequence[int]]:
        """For each track, those that can race there."""

    def contest(self, track: int, entrants: Sequence[int]) -> Contest[Any]: ...


class SearchRace(NamedTuple):
    """A race that the search wants run."""

    stage: Stage
    track: int
    entrants: tuple[int, ...]  # from pole back
    seed: int


class BestBuild(NamedTuple):
    """The best build of one kind, so far."""

    kind: str
    build: int
    record: RaceRecord  # of the measuring races alone


class SearchProgress(NamedTuple):
    stage: Stage
    done: int
    races: int
    findings: tuple[BestBuild, ...]  # the best first, as judged before the measuring; none until some races are in


class Search:
    """Hands out races and takes their results in the same order. It can be left at any point, and taken up again."""

    def __init__(self, builds: Builds, races: int, seed: int) -> None:
        self.builds = builds
        self.races = races
        self.seed = seed
        kinds = np.array(builds.kinds)
        self._of_kind = [np.flatnonzero(kinds == kind) for kind in dict.fromkeys(builds.kinds)]
        self._measuring = round(races * _MEASURING / len(self._of_kind)) * len(self._of_kind)
        self._each_heat = round(races * _EACH_HEAT)
        self._scouting = races - self._measuring - self._each_heat * len(_SHORT_LISTS)
        self._random = Random(seed_from(seed, "search"))
        self._places: list[RacePlaces] = []
        self._leaders: dict[int, RaceRecord] = {}  # by build, the best first
        self._done = 0
        self._batches = self._plan()
        self._waiting = deque(next(self._batches))

    @property
    def fixtures(self) -> list[SearchRace]:
        """The races that can be run now. Those that follow depend on their results. Empty at the end."""
        return list(self._waiting)

    def add(self, result: RaceResult) -> None:
        """Takes the result of the first of the `fixtures`."""
        fixture = self._waiting.popleft()
        self._done += 1
        if fixture.stage == "measuring":
            build = min(fixture.entrants)
            self._leaders[build].add(result, fixture.entrants.index(build))
        else:
            self._places.append((fixture.entrants, result.standing.places))
        if not self._waiting:
            self._waiting.extend(next(self._batches, ()))

    @property
    def further_races(self) -> int:
        """How many races `measure_more` would add."""
        return self._measuring if self._done == self.races <= MAX_RACES - self._measuring else 0

    def measure_more(self) -> None:
        """Once the search has ended, gives the same builds another round of measuring races."""
        if further := self.further_races:
            self._waiting.extend(self._measuring_races())
            self.races += further

    def progress(self) -> SearchProgress:
        findings = (
            BestBuild(self.builds.kinds[build], build, deepcopy(record)) for build, record in self._leaders.items()
        )
        return SearchProgress(
            self._waiting[0].stage if self._waiting else "measuring", self._done, self.races, (*findings,)
        )

    def _plan(self) -> Iterator[list[SearchRace]]:
        """Each batch of races is drawn up when all the results of the last are in."""
        guesses = np.random.default_rng(seed_from(self.seed, "guesses"))
        lists = self._of_kind
        model = StrengthModel(self.builds.traits, [])
        for first in range(0, self._scouting, _BATCH):
            yield [self._scouting_race(n, model, guesses) for n in range(first, min(first + _BATCH, self._scouting))]
            model = self._judge(lists, [])
        singled_out: list[int] = []
        for length in _SHORT_LISTS:
            strengths = model.strengths()
            lists = [each[np.argsort(-strengths[each], kind="stable")[:length]] for each in lists]
            runners = np.concatenate(lists).tolist()
            singled_out = singled_out or runners
            yield self._heats(runners)
            model = self._judge(lists, singled_out)
        yield self._measuring_races()

    def _judge(self, lists: Sequence[Any], singled_out: Sequence[int]) -> StrengthModel:
        """Fits the model to the races so far, and makes the strongest of each list a leader."""
        model = StrengthModel(self.builds.traits, self._places, singled_out)
        strengths = model.strengths()
        leaders = [int(each[strengths[each].argmax()]) for each in lists]
        self._leaders = {build: RaceRecord() for build in sorted(leaders, key=lambda build: -strengths[build])}
        return model

    def _scouting_race(self, number: int, model: StrengthModel, guesses: np.random.Generator) -> SearchRace:
        """The kinds take the seats in turn, each with a build that may be its best."""
        seats = self.builds.seats
        lists = (self._of_kind[(number * seats + seat) % len(self._of_kind)] for seat in range(seats))
        entrants = [int(each[model.plausible_strengths(guesses)[each].argmax()]) for each in lists]
        return self._shuffled("scouting", number // _STAY % len(self.builds.rivals), entrants)

    def _heats(self, runners: Sequence[int]) -> list[SearchRace]:
        dealt = cycle(self._random.sample(runners, len(runners)))
        fixtures: list[SearchRace] = []
        while len(fixtures) < self._each_heat:
            # Drawn, since tracks in turn would fall into step with the deal, and keep a build off some of them.
            track = self._random.randrange(len(self.builds.rivals))
            rivals = self._random.sample(self.builds.rivals[track], self.builds.seats - _BUILDS_IN_A_HEAT)
            fixtures.append(self._shuffled("heats", track, [*islice(dealt, _BUILDS_IN_A_HEAT), *rivals]))
        return sorted(fixtures, key=lambda fixture: fixture.track)

    def _shuffled(self, stage: Stage, track: int, entrants: Sequence[int]) -> SearchRace:
        grid = self._random.sample(entrants, len(entrants))
        return SearchRace(stage, track, tuple(grid), self._random.getrandbits(48))

    def _measuring_races(self) -> list[SearchRace]:
        """The leaders get the same tracks, rivals, grid places and seeds, and each place on each track in turn."""
        tracks = len(self.builds.rivals)
        seats = self.builds.seats
        first = min(record.starts for record in self._leaders.values())
        numbers = range(first, first + self._measuring // len(self._leaders))
        fixtures = []
        # A track's races are run together, a tour of the tracks at a time.
        for number in sorted(numbers, key=lambda number: (number // (tracks * seats), number % tracks)):
            track = number % tracks
            seat = (number + number // math.lcm(tracks, seats)) % seats
            rivals = self._random.sample(self.builds.rivals[track], seats - 1)
            seed = self._random.getrandbits(48)
            grids = ((*rivals[:seat], build, *rivals[seat:]) for build in self._leaders)
            fixtures += [SearchRace("measuring", track, grid, seed) for grid in grids]
        return fixtures


def run_search(search: Search, jobs: int, cancel: threading.Event) -> Generator[SearchProgress, None, None]:
    """Runs the search's races in `jobs` processes, until it ends or is cancelled. Raises BrokenProcessPool."""
    builds = search.builds
    with Workers(jobs, cancel) as workers:
        while (fixtures := search.fixtures) and not cancel.is_set():
            races = (
                Experiment(builds.game, builds.contest(each.track, each.entrants), 1, each.seed, heat=False)
                for each in fixtures
            )
            for result in workers.results(partial(play_race, race, 1) for race in races):
                search.add(result)
                yield search.progress()
