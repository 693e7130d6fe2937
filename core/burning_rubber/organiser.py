"""Burning Rubber for the code that seats players."""

from collections.abc import Sequence
from dataclasses import replace

from core.burning_rubber.entry import empty_race, entry_problems
from core.burning_rubber.grid import from_the_grid
from core.burning_rubber.house_rules import HouseRules, read_house_rules
from core.burning_rubber.state import Entrant, Race, Setup, State
from core.car.design import CarDesign
from core.engine.dice import SeededDice
from core.engine.match import Match
from core.engine.organiser import MAX_HANDICAP, Competitor, Fixture, Organiser
from core.files.errors import Problem
from core.files.kinds import follow
from core.files.nodes import Node
from core.track.checks.fitness import circuit_problems
from core.track.circuit import Circuit
from core.track.file import read_circuit
from core.track.geometry.grid import MAX_CARS


def entrant_of(competitor: Competitor[CarDesign]) -> Entrant:
    """The competitor, in their car painted their colour."""
    if competitor.car is None:
        raise ValueError(f"{competitor.name} has no car")
    design = competitor.car.repainted(competitor.color)
    return Entrant(competitor.name, design, competitor.computer, competitor.handicap, competitor.helped)


def _setup(fixture: Fixture) -> Setup:
    entrants = tuple(map(entrant_of, fixture.competitors))
    return Setup(fixture.track, entrants, fixture.laps or fixture.track.laps, fixture.rules)


class RaceOrganiser(Organiser[Race]):
    track_type = Circuit
    rules_type = HouseRules
    car_type = CarDesign
    field_sizes = range(1, MAX_CARS + 1)
    handicaps = ("No handicap", *(f"A boost of {boost} in every round" for boost in range(1, MAX_HANDICAP + 1)))
    help_words = "Lay a ruler ready, and make the dull choices"

    def read_track(self, reference: Node) -> Circuit:
        node = follow(reference, "tracks")
        circuit = read_circuit(node)
        for problem in circuit_problems(circuit):
            if not problem.warning:
                raise node.find(problem.key).error(problem.message)
        return circuit

    def read_rules(self, node: Node) -> HouseRules:
        return HouseRules() if node.value is None else read_house_rules(node)

    def problems(self, fixture: Fixture) -> list[Problem]:
        return entry_problems(_setup(fixture))

    def before_the_start(self, fixture: Fixture) -> Race:
        setup = _setup(fixture)
        bare = replace(setup, circuit=replace(setup.circuit, objects=()))  # placing them would build an unchecked road
        return replace(empty_race(bare), setup=setup)

    def start(self, fixture: Fixture, dice: SeededDice, grid: Sequence[int] | None = None) -> Match[Race]:
        return from_the_grid(_setup(fixture), dice, grid=grid)

    def grid(self, started: Race) -> tuple[int, ...]:
        return started.order

    def finishers(self, race: Race) -> tuple[int, ...]:
        return tuple(seat for seat in race.standings() if race.cars[seat].state == State.FINISHED)

    def competitors(self, race: Race) -> tuple[Competitor[CarDesign], ...]:
        return tuple(
            Competitor(each.name, each.design.color, each.design, each.computer, each.handicap, each.helped)
            for each in race.setup.entrants
        )

    def with_entrant(self, race: Race, seat: int, name: str, helped: bool) -> Race:
        entrants = list(race.setup.entrants)
        entrants[seat] = replace(entrants[seat], name=name, helped=helped)
        return replace(race, setup=replace(race.setup, entrants=tuple(entrants)))
