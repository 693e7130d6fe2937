"""Burning Rubber as the lab races it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from core.burning_rubber.entry import entry_problems
from core.burning_rubber.grid import from_the_grid
from core.burning_rubber.house_rules import CHOICES, HouseRules, read_house_rules
from core.burning_rubber.reporting.statistics import FATES, INCIDENTS, heat_spots, story_of
from core.burning_rubber.state import Entrant, Race, Setup, State
from core.car.file import read_car
from core.engine.contests import BadEntry, Contest, EntrantLabel, Entry, HeatSpot, Standing, Story
from core.engine.dice import SeededDice
from core.engine.match import Match
from core.files import folders
from core.files.kinds import follow
from core.files.nodes import Node
from core.track.file import read_circuit
from core.track.geometry.grid import MAX_CARS

DEFAULT_TRACK = "kitchen-floor"
DEFAULT_CAR = "red-menace"


def _shipped(stem: str, shelf: str) -> Node:
    return Node(str(folders.shipped(shelf) / f"{stem}.yaml"), Path(), 1, shelf)


@dataclass(frozen=True)
class RaceContest(Contest[Race]):
    setup: Setup  # fit to race, and every entrant is a computer driver

    ties_score = False
    fates = FATES
    incidents = INCIDENTS

    @staticmethod
    def of(entry: Entry) -> "RaceContest":
        """One car does for all the drivers, and one driver for all the cars."""
        drivers = entry.drivers
        cars = entry.cars or (_shipped(DEFAULT_CAR, "cars"),)
        count = max(len(drivers), len(cars))
        if not {len(drivers), len(cars)} <= {1, count}:
            cure = "give one car for each driver, or one for all"
            raise BadEntry(f"there are {len(cars)} cars for {len(drivers)} drivers; {cure}")
        if count > MAX_CARS:
            raise BadEntry(f"a race has 1 to {MAX_CARS} cars, not {count}")
        track = follow(entry.track or _shipped(DEFAULT_TRACK, "tracks"), "tracks")
        circuit = read_circuit(track)
        sources = [follow(car, "cars") for car in cars] * (count // len(cars))
        pairs = zip(map(read_car, sources), drivers * (count // len(drivers)), strict=True)
        entrants = tuple(Entrant(design.name, design, driver) for design, driver in pairs)
        rules = read_house_rules(entry.rules) if entry.rules else HouseRules()
        setup = Setup(circuit, entrants, entry.laps or circuit.laps, rules)
        for problem in entry_problems(setup):
            match problem.key:
                case ("track", *key):
                    raise track.find(key).error(problem.message)
                case ("cars", int(seat), *key):
                    raise sources[seat].find(key).error(problem.message)
            raise BadEntry(problem.message)
        return RaceContest(setup)

    @property
    def entrants(self) -> list[EntrantLabel]:
        return [EntrantLabel(entrant.computer or "", entrant.design.name) for entrant in self.setup.entrants]

    def start(self, seating: Sequence[int], dice: SeededDice) -> Match[Race]:
        """The seats are the grid, from pole back, so that the lab can give everyone each place in turn."""
        setup = replace(self.setup, entrants=tuple(self.setup.entrants[index] for index in seating))
        return from_the_grid(setup, dice, grid=range(len(seating)))

    def standing(self, match: Match[Race]) -> Standing:
        race = match.state
        order = race.standings()
        places = tuple(order.index(car.seat) + 1.0 for car in race.cars)
        return Standing(race.winner, places, tuple(car.state == State.FINISHED for car in race.cars), race.round)

    def story(self, match: Match[Race]) -> Story:
        return story_of(match.state, match.events)

    def heat_spots(self, match: Match[Race]) -> dict[str, list[HeatSpot]]:
        return heat_spots(match.state, match.events)

    def conditions(self) -> dict[str, str | int]:
        setup = self.setup
        return {"track": setup.circuit.name, "laps": setup.laps, **{key: setup.rules.value(key) for key in CHOICES}}
