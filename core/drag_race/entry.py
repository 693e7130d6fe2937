"""How a match is started, by players or by the lab."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from core.drag_race.drivers.computers import COMPUTERS
from core.drag_race.events import PlansRevealed
from core.drag_race.house_rules import MAX_FIRST_TO, HouseRules, read_house_rules
from core.drag_race.measures import Section
from core.drag_race.state import DragRace, Drivers, Entrant, Setup
from core.drag_race.turns import begin_game
from core.engine.contests import BadEntry, Contest, Entered, Entry, Standing
from core.engine.dice import SeededDice
from core.engine.match import Match
from core.files.errors import FileError, suggest
from core.files.kinds import follow
from core.files.nodes import Node
from core.track.file import read_strip
from core.track.strip import LANES, LENGTHS, Strip

CHESSBOARD = Strip("Chessboard", 8, 8)


def check_setup(setup: Setup) -> None:
    """Raises ValueError if no game can be played with it."""
    strip = setup.strip
    if not (LENGTHS[0] <= strip.length <= LENGTHS[1] and LANES[0] <= strip.lanes <= LANES[1]):
        raise ValueError(f"a strip is 4 to 26 squares long with 2 to 12 lanes, not {strip.length} with {strip.lanes}")
    if not 1 <= setup.rules.first_to <= MAX_FIRST_TO:
        raise ValueError(f"a series takes 1 to {MAX_FIRST_TO} wins, not {setup.rules.first_to}")
    if len(setup.entrants) != 2:
        raise ValueError(f"Drag Race is for two, not {len(setup.entrants)}")
    for entrant in setup.entrants:
        if entrant.computer is not None and entrant.computer not in COMPUTERS:
            raise ValueError(f"unknown driver {entrant.computer[:40]!r}; {suggest(entrant.computer, COMPUTERS)}")


def start_race(setup: Setup, dice: SeededDice | None = None, drivers: Drivers | None = None) -> Match[DragRace]:
    """Plays up to the first plan. The game rolls no dice: their seed is the computer drivers' luck."""
    check_setup(setup)
    begun = begin_game(DragRace(setup, setup.grid), drivers or setup.grid)
    return Match(begun.state, begun.then, dice or SeededDice(), begun.events)


def strip_named(reference: Node | None) -> Strip:
    if reference is None or reference.value is None:
        return CHESSBOARD
    node = follow(reference, "tracks")
    try:
        return read_strip(node)
    except FileError as error:
        raise FileError(error.path, error.line, f"{error.message} ({Section.STRIP.citation})") from None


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
    def entrants(self) -> list[Entered]:
        return [Entered(entrant.computer or "") for entrant in self.setup.entrants]

    def start(self, seating: Sequence[int], dice: SeededDice) -> Match[DragRace]:
        first, second = (self.setup.entrants[index] for index in seating)
        return start_race(replace(self.setup, entrants=(first, second)), dice)

    def standing(self, match: Match[DragRace]) -> Standing:
        race = match.state
        places = (1.5, 1.5) if race.winner is None else (1.0 + race.winner, 2.0 - race.winner)
        return Standing(race.winner, places, race.finished, sum(isinstance(e, PlansRevealed) for e in match.events))
