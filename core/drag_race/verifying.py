"""Whether a match that was read from a file could have been played."""

from core.drag_race.entry import check_setup
from core.drag_race.events import DragEvent, GameBegan, Moved, PlansRevealed
from core.drag_race.measures import SEATS, SIZES, TURNS_IN_CYCLE
from core.drag_race.pyramids import check_plan
from core.drag_race.state import DragRace
from core.drag_race.turns import MakePlans, PlayOn
from core.engine.match import Match


def verify(match: Match[DragRace]) -> None:
    race = match.state
    check_setup(race.setup)
    shown = _shown(match)
    if shown.game and shown != race:  # a copy that began in mid-game has no start to check from
        raise ValueError("the position is not the one that its moves lead to")
    waiting = [()] if race.over else [(PlayOn(seat),) for seat in SEATS] if race.result else [(MakePlans(),)]
    if match.steps not in waiting:
        raise ValueError("it does not say what comes next")
    _check_drivers(race)
    if race.result:
        return
    if race.drivers[0].square == race.drivers[1].square:
        raise ValueError("both drivers are on one square")
    for used in race.used:
        spent = sorted(pyramid.size for pyramid in set(used))
        if spent != sorted(SIZES * ((race.turn - 1) % TURNS_IN_CYCLE)) or len(spent) != len(used):
            raise ValueError("the used pyramids do not fit the turn")


def _shown(match: Match[DragRace]) -> DragRace:
    """The table that the events lead to. Raises if one of them could not be shown, or learnt from."""
    race = DragRace(match.state.setup, match.state.setup.grid)
    for event in match.events:
        if not isinstance(event, DragEvent):
            raise ValueError("it holds an event of another game")
        if isinstance(event, PlansRevealed):
            if race.game and event.turn != race.turn:
                raise ValueError("its turns are out of order")
            for seat in SEATS:
                check_plan(event.plans[seat], race.used[seat])
        race = event.shown_on(race)
        if isinstance(event, GameBegan | Moved):
            _check_drivers(race)
    return race


def _check_drivers(race: DragRace) -> None:
    for file, rank, size in race.drivers:
        if not (1 <= file <= race.strip.length and 1 <= rank <= race.strip.lanes and size in SIZES):
            raise ValueError("a driver is off the strip, or of no size")
