"""Who goes first: by place on the road, then by secret plots and a roll-off."""

from collections.abc import Mapping
from itertools import groupby

from core.burning_rubber.change import Change
from core.burning_rubber.constants import Ruler, trimmed
from core.burning_rubber.driving import check_ruler
from core.burning_rubber.events import PlotsRevealed, RolledOff
from core.burning_rubber.state import Car, Race
from core.engine.dice import Die
from core.engine.records import record
from core.engine.steps import Outcome, Roll, SecretDecision
from core.plane import EPS

SIDE_BY_SIDE = 1.0
BEND_AHEAD = 15


def running_order(race: Race) -> list[list[int]]:
    """The running cars in order of play; cars that are still tied share a list."""
    waiting = sorted((car for car in race.cars if car.in_race), key=lambda car: -car.progress)
    order = []

    def from_inside(car: Car, side: int) -> float:
        line, along = race.road.on_line(car.spot)
        return -side * line.nearest_from(along, car.at).offset

    while waiting:
        abreast = [car for car in waiting if waiting[0].progress - car.progress <= SIDE_BY_SIDE + EPS]
        line, along = race.road.on_line(waiting[0].spot)
        if len(abreast) > 1 and (side := line.bend_ahead(along, BEND_AHEAD)):
            nearest = min(from_inside(car, side) for car in abreast)
            abreast = [car for car in abreast if from_inside(car, side) <= nearest + EPS]
        fastest = max(car.speed for car in abreast)
        order.append(sorted(car.seat for car in abreast if car.speed == fastest))
        waiting = [car for car in waiting if car.seat not in order[-1]]
    return order


@record("roll-off")
class RollOff(Roll[Race]):
    """Orders these cars among themselves, lowest first. Ties roll again."""

    seats: tuple[int, ...]

    def dice(self, race: Race) -> list[Die]:
        return [Die("order")] * len(self.seats)

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        change = Change(race)
        rolls = dict(zip(self.seats, faces, strict=True))
        change.emit(RolledOff(tuple(rolls.items()), for_grid=race.round == 0))
        ranked = sorted(self.seats, key=lambda seat: rolls[seat])
        turns = iter(ranked)
        change.set_race(order=tuple(next(turns) if seat in rolls else seat for seat in race.order))
        ties = [tuple(group) for _, group in groupby(ranked, key=lambda seat: rolls[seat])]
        return change.then(*(RollOff(tie) for tie in ties if len(tie) > 1))


@record("plot-in-secret")
class PlotInSecret(SecretDecision[Race, Ruler]):
    seats: tuple[int, ...]

    def default(self, race: Race, seat: int) -> Ruler:
        return ()

    def check(self, race: Race, seat: int, answer: Ruler) -> None:
        check_ruler(answer)

    def reveal(self, race: Race, answers: Mapping[int, Ruler]) -> Outcome[Race]:
        change = Change(race)
        rulers = tuple((seat, trimmed(answers[seat])) for seat in self.seats)
        change.emit(PlotsRevealed(rulers))
        for seat, ruler in rulers:
            change.set_car(seat, sworn=ruler)
        return change.then()
