"""Drag Race as the lab races it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.drag_race.entry import start_race, strip_named
from core.drag_race.events import PlansRevealed
from core.drag_race.house_rules import HouseRules, read_house_rules
from core.drag_race.state import DragRace, Entrant, Setup
from core.engine.contests import BadEntry, Contest, EntrantLabel, Entry, Standing
from core.engine.dice import SeededDice
from core.engine.match import Match


@dataclass(frozen=True)
class DragContest(Contest[DragRace]):
    setup: Setup  # both entrants are computer drivers

    @staticmethod
    def of(entry: Entry) -> "DragContest":
        if len(entry.drivers) != 2:
            raise BadEntry(f"Drag Race takes two drivers, not {len(entry.drivers)}; name two, such as: pro rookie")
        if entry.cars or entry.laps is not None:
            raise BadEntry(f"Drag Race has no {'cars' if entry.cars else 'laps'}; leave them out")
        rules = read_house_rules(entry.rules) if entry.rules else HouseRules()
        twins = len(set(entry.drivers)) == 1
        first, second = (Entrant(name.title() + f" {n}" * twins, name) for n, name in enumerate(entry.drivers, 1))
        return DragContest(Setup(strip_named(entry.track), (first, second), rules))

    @property
    def entrants(self) -> list[EntrantLabel]:
        return [EntrantLabel(entrant.computer or "") for entrant in self.setup.entrants]

    def start(self, seating: Sequence[int], dice: SeededDice) -> Match[DragRace]:
        first, second = (self.setup.entrants[index] for index in seating)
        return start_race(replace(self.setup, entrants=(first, second)), dice)

    def standing(self, match: Match[DragRace]) -> Standing:
        race = match.state
        places = (1.5, 1.5) if race.winner is None else (1.0 + race.winner, 2.0 - race.winner)
        return Standing(race.winner, places, race.finished, sum(isinstance(e, PlansRevealed) for e in match.events))
