"""The start: who stands where on the grid."""

from collections.abc import Sequence
from dataclasses import replace

from core.burning_rubber.change import Change
from core.burning_rubber.entry import boxes_for, empty_race
from core.burning_rubber.events import GridSet
from core.burning_rubber.rounds import BeginRound
from core.burning_rubber.state import Race, Setup
from core.burning_rubber.turn_order import RollOff
from core.engine.dice import DiceSource
from core.engine.match import Match
from core.engine.records import record
from core.engine.steps import Action, Outcome
from core.plane import Vec


def put_on_grid(change: Change, order: tuple[int, ...]) -> None:
    """Stands these seats in the grid's boxes, the first on pole."""
    race = change.race
    longest = max(entrant.design.size[0] for entrant in race.setup.entrants)
    for seat, box in zip(order, boxes_for(race.setup), strict=False):
        at = box.pose.place(Vec((longest - race.design(seat).size[0]) / 2, 0.0))  # its nose at the front of the box
        progress = race.road.line.nearest_from(box.along, at).along
        change.set_car(seat, at=at, origin=at, heading=box.pose.heading, progress=progress, furthest=progress)
        change.set_car(
            seat, on_grid=True, headway_at=progress, level=race.road.levels.along(race.road.line, progress, at)
        )


@record("line-up")
class LineUp(Action[Race]):
    def run(self, race: Race) -> Outcome[Race]:
        change = Change(race)
        change.emit(GridSet(race.order))
        put_on_grid(change, race.order)
        return change.then(BeginRound())


def from_the_grid(setup: Setup, dice: DiceSource, *, grid: Sequence[int] | None = None) -> Match[Race]:
    """A race that is fit to start, played up to the first plot. With no `grid` of seats, they roll for it."""
    race = empty_race(setup)
    if grid:
        return Match(replace(race, order=tuple(grid)), [LineUp()], dice)
    return Match(race, [*[RollOff(race.order)] * (len(race.cars) > 1), LineUp()], dice)
