"""Drag Race for the code that seats players."""

from collections.abc import Sequence
from dataclasses import replace

from core.drag_race.constants import COLORS, SEATS
from core.drag_race.entry import check_setup, start_race, strip_named
from core.drag_race.house_rules import HouseRules, read_house_rules
from core.drag_race.state import DragRace, Entrant, Setup
from core.engine.dice import SeededDice
from core.engine.match import Match
from core.engine.organiser import Competitor, Fixture, Organiser
from core.files.errors import Problem
from core.files.nodes import Node
from core.track.strip import Strip


def setup_of(fixture: Fixture) -> Setup:
    first, second = (Entrant(c.name, c.computer, c.color, c.handicap, c.helped) for c in fixture.competitors)
    return Setup(fixture.track, (first, second), fixture.rules)


class DragOrganiser(Organiser[DragRace]):
    track_type = Strip
    rules_type = HouseRules
    field_sizes = range(len(SEATS), len(SEATS) + 1)
    colors = COLORS
    handicaps = ("No handicap", "A head start of 1 square", "A head start of 2 squares", "A head start of 3 squares")
    help_words = "Show a hint for every plan"

    def read_track(self, reference: Node) -> Strip:
        return strip_named(reference)

    def read_rules(self, node: Node) -> HouseRules:
        return HouseRules() if node.value is None else read_house_rules(node)

    def problems(self, fixture: Fixture) -> list[Problem]:
        if fixture.laps is not None:
            return [Problem("Drag Race has no laps; leave them out", ("laps",))]
        if (count := len(fixture.competitors)) != len(SEATS):
            return [Problem(f"Drag Race is for two, not {count}; enter two players", ("cars",))]
        try:
            check_setup(setup_of(fixture))
        except ValueError as fault:
            return [Problem(str(fault), ("track",))]
        return []

    def before_the_start(self, fixture: Fixture) -> DragRace:
        setup = setup_of(fixture)
        return DragRace(setup, setup.grid)

    def start(self, fixture: Fixture, dice: SeededDice, grid: Sequence[int] | None = None) -> Match[DragRace]:
        """Neither end of the strip is the better, so the players keep their seats."""
        return start_race(setup_of(fixture), dice)

    def grid(self, started: DragRace) -> tuple[int, ...]:
        return SEATS

    def finishers(self, race: DragRace) -> tuple[int, ...]:
        return () if race.winner is None else (race.winner,)

    def competitors(self, race: DragRace) -> tuple[Competitor[None], ...]:
        return tuple(
            Competitor(each.name, race.setup.colors[seat], None, each.computer, each.handicap, each.helped)
            for seat, each in enumerate(race.setup.entrants)
        )

    def with_entrant(self, race: DragRace, seat: int, name: str, helped: bool) -> DragRace:
        entrants = list(race.setup.entrants)
        entrants[seat] = replace(entrants[seat], name=name, helped=helped)
        return replace(race, setup=replace(race.setup, entrants=(entrants[0], entrants[1])))
