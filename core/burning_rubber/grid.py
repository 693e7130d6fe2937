"""The start: who stands where on the grid."""

from collections.abc import Sequence
from dataclasses import replace

from core.burning_rubber.change import Change
from core.burning_rubber.entry import UnfitToRace, boxes_for, empty_race, entry_problems
from core.burning_rubber.events import GridSet
from core.burning_rubber.physics.collision import fits
from core.burning_rubber.rounds import BeginRound
from core.burning_rubber.state import Race, Setup
from core.burning_rubber.turn_order import RollOff
from core.engine.dice import DiceSource, SeededDice
from core.engine.match import Match
from core.engine.records import record
from core.engine.steps import Action, Outcome
from core.files.errors import Problem
from core.plane import Pose, Vec

_GRID_DEPTH = 20.0  # a car this near behind the line has yet to begin its first lap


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


def put_down(change: Change, seat: int, pose: Pose, lap: int | None = None) -> None:
    """Stands a car anywhere on the road, in this lap or else the first."""
    road = change.race.road
    progress, branch, level = road.spot_at(pose)
    if lap:
        progress += road.lap * (lap - 1)
    elif not road.circuit.stage and progress > road.lap - min(_GRID_DEPTH, road.lap / 4):
        progress -= road.lap
    change.set_car(seat, at=pose.at, origin=pose.at, heading=pose.heading, in_pit=road.in_pit(pose.at))
    change.set_car(seat, branch=branch, level=level, progress=progress, furthest=progress, headway_at=progress)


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


def from_a_spot(setup: Setup, pose: Pose) -> Match[Race]:
    """A test drive of one car from a standstill at this place, played up to the first plot. Raises UnfitToRace."""
    if problems := entry_problems(setup):
        raise UnfitToRace(problems)
    change = Change(empty_race(setup))
    put_down(change, 0, pose)
    if not fits(change.race, 0, pose):
        raise UnfitToRace([Problem("the car does not fit there; choose a clear place on the road")])
    if change.car(0).progress >= setup.goal:
        raise UnfitToRace([Problem("that place is past the finish line; choose one before it")])
    start = change.then(BeginRound())
    return Match(start.state, start.then, SeededDice(), start.events)
