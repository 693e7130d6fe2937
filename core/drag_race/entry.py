"""How a match is started."""

from core.drag_race.constants import Section
from core.drag_race.drivers.levels import COMPUTER_DRIVERS
from core.drag_race.house_rules import MAX_FIRST_TO
from core.drag_race.state import DragRace, Drivers, Setup
from core.drag_race.turns import begin_game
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
        allowed = "{} to {} squares long with {} to {} lanes".format(*LENGTHS, *LANES)
        raise ValueError(f"a strip is {allowed}, not {strip.length} with {strip.lanes}")
    if not 1 <= setup.rules.first_to <= MAX_FIRST_TO:
        raise ValueError(f"a series takes 1 to {MAX_FIRST_TO} wins, not {setup.rules.first_to}")
    if len(setup.entrants) != 2:
        raise ValueError(f"Drag Race is for two, not {len(setup.entrants)}")
    for entrant in setup.entrants:
        if entrant.computer is not None and entrant.computer not in COMPUTER_DRIVERS:
            raise ValueError(f"unknown driver {entrant.computer[:40]!r}; {suggest(entrant.computer, COMPUTER_DRIVERS)}")


def start_race(setup: Setup, dice: SeededDice | None = None, drivers: Drivers | None = None) -> Match[DragRace]:
    """Plays up to the first plan. The game rolls no dice: their seed is the computer drivers' luck."""
    check_setup(setup)
    begun = begin_game(DragRace(setup, setup.grid), drivers or setup.grid)
    return Match(begun.state, begun.then, dice or SeededDice(), begun.events)


def strip_named(reference: Node | None) -> Strip:
    """The strip that a scenario or a command names; the chessboard if it names none."""
    if reference is None or reference.value is None:
        return CHESSBOARD
    node = follow(reference, "tracks")
    try:
        return read_strip(node)
    except FileError as error:
        raise FileError(error.path, error.line, f"{error.message} ({Section.STRIP.citation})") from None
