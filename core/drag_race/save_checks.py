"""Whether a match that was read from a file is well formed, and agrees with its own events."""

from core.drag_race.constants import SEATS, SIZES
from core.drag_race.events import DragEvent, PlansRevealed, shown_after
from core.drag_race.pyramids import PYRAMIDS, Plan
from core.drag_race.state import DragRace, Driver, Entrant
from core.drag_race.turns import MakePlans, PlayOn
from core.engine.gaps import HistoryLost, Resumed, outside_gaps
from core.engine.limits import DamagedSave, Limits, between, entries, is_color
from core.engine.match import Match
from core.engine.organiser import MAX_HANDICAP
from core.files.nodes import MAX_NAME


def limits_of(race: DragRace) -> Limits:
    """For the fields of the match, and of its steps and events."""

    def on_strip(driver: Driver) -> bool:
        return 1 <= driver.file <= race.strip.length and 1 <= driver.rank <= race.strip.lanes and driver.size in SIZES

    return {
        **dict.fromkeys(("drivers", "before", "after"), entries(2, 2, on_strip)),
        **dict.fromkeys(("seat", "seats", "winner"), between(min(SEATS), max(SEATS))),
        **dict.fromkeys(("game", "score"), between(0, 100_000)),
        "handicap": between(0, MAX_HANDICAP),
        (Entrant, "color"): lambda color: not color or is_color(color),
        "author": lambda author: len(author) <= MAX_NAME,
        "slot": between(0, len(SIZES) - 1),
        "pyramids": entries(2, 2, PYRAMIDS.__contains__),
        "plans": entries(2, 2, lambda plan: len(plan) == len(SIZES) and _makes_plans(plan)),
        "used": lambda used: len(used[0]) == len(used[1]) and all(map(_makes_plans, used)),
    }


def _makes_plans(pyramids: Plan) -> bool:
    """Whether they are all different, and as many of one size as of another."""
    sizes = sorted(pyramid.size for pyramid in set(pyramids))
    return len(sizes) == len(pyramids) and sizes == sorted(SIZES * (len(pyramids) // len(SIZES)))


def verify(match: Match[DragRace]) -> None:
    """Raises DamagedSave."""
    race = match.state
    shown = _shown(match)
    if shown.game and shown != race:  # a copy that began in mid-game has no start to check from
        raise DamagedSave(("state",), "the position is not the one that its moves lead to")
    waiting = [()] if race.over else [(PlayOn(seat),) for seat in SEATS] if race.result else [(MakePlans(),)]
    if match.steps not in waiting:
        raise DamagedSave(("steps",), "it does not say what comes next")
    if not race.result and race.drivers[0].square == race.drivers[1].square:
        raise DamagedSave(("state", "drivers"), "both are on one square")


def _shown(match: Match[DragRace]) -> DragRace:
    """The table that the events lead to. Raises if one of them could not be shown, or learnt from."""
    if not all(isinstance(event, DragEvent | HistoryLost | Resumed) for event in match.events):
        raise DamagedSave(("events",), "they hold an event of another game")
    race = DragRace(match.state.setup, match.state.setup.grid)
    for _, event in outside_gaps(match.events):
        if isinstance(event, PlansRevealed):
            if race.game and event.turn != race.turn:
                raise DamagedSave(("events",), f"turn {event.turn} is out of order")
            if not all(_makes_plans(race.used[seat] + event.plans[seat]) for seat in SEATS):
                raise DamagedSave(("events",), f"a plan of turn {event.turn} has a pyramid that was used")
        race = shown_after(race, event)
    return race
