"""A series' turns, rebuilt from its events."""

from dataclasses import replace

from core.drag_race import events as ev
from core.drag_race.state import WINS, DragRace
from core.drag_race.turns import MakePlans
from core.engine.gaps import Resumed, outside_gaps
from core.engine.history import Moment
from core.engine.match import Match


def moments(match: Match[DragRace]) -> list[Moment[DragRace]]:
    """Each turn counts as a round, on through the games of a series."""
    race = DragRace(match.state.setup, match.state.setup.grid)
    found = list[Moment[DragRace]]()
    for index, event in outside_gaps(match.events):
        race = ev.shown_after(race, event)
        if isinstance(event, ev.TurnBegan) or (isinstance(event, Resumed) and not race.result):
            words = f"Game {race.game}, turn {race.turn}" if race.game > 1 else f"Turn {race.turn}"
            found.append(Moment(index + 1, race, (MakePlans(),), len(found) + 1, _places(race), words))
        elif isinstance(event, ev.Moved) and found and not set(event.fates) <= {"stood", "moved", "finished"}:
            found[-1] = replace(found[-1], crash=True)
    if found and found[-1].events == len(match.events):
        return found
    last = match.state
    return [*found, Moment(len(match.events), last, match.steps, len(found) + 1, _places(last), "The end of the game")]


def _places(race: DragRace) -> tuple[int, ...]:
    to_go = race.strip.length - race.drivers[0].file, race.drivers[1].file - 1
    if race.result:
        to_go = race.result == WINS[1], race.result == WINS[0]
    return 1 + (to_go[0] > to_go[1]), 1 + (to_go[1] > to_go[0])
