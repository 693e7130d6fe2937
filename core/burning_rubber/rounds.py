"""The grid, the order of play and the end of the race."""

from collections.abc import Mapping
from itertools import groupby

from core.burning_rubber.change import Change, RaceStep
from core.burning_rubber.driving import check_ruler
from core.burning_rubber.entry import boxes_for, empty_race
from core.burning_rubber.events import GridSet, Noticed, OrderSet, PlotsRevealed, RaceEnded, RolledOff, RoundBegan
from core.burning_rubber.measures import Ruler, trimmed
from core.burning_rubber.state import ON_WHEELS, Car, Race, Setup
from core.burning_rubber.turn import BeginTurn
from core.engine.dice import DiceSource, Die
from core.engine.match import Match
from core.engine.records import record
from core.engine.steps import Action, Outcome, Roll, SecretDecision
from core.plane import EPS, Vec

SIDE_BY_SIDE = 1.0
BEND_AHEAD = 15
ROUNDS_AFTER_WINNER = 10
ROUNDS_OF_STALLING = 20


def put_on_grid(change: Change, order: tuple[int, ...]) -> None:
    race = change.race
    longest = max(entrant.design.size[0] for entrant in race.setup.entrants)
    for seat, box in zip(order, boxes_for(race.setup), strict=False):
        at = box.pose.place(Vec((longest - race.design(seat).size[0]) / 2, 0.0))  # its nose at the front of the box
        progress = race.road.line.nearest_from(box.along, at).along
        change.set_car(seat, at=at, origin=at, heading=box.pose.heading, progress=progress, furthest=progress)
        change.set_car(seat, on_grid=True, headway_at=progress)


@record("roll-off")
class RollOff(Roll[Race]):
    """Orders these cars among themselves, lowest first. Ties roll again."""

    seats: tuple[int, ...]

    def dice(self, race: Race) -> list[Die]:
        return [Die("order")] * len(self.seats)

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        change, rolls = Change(race), dict(zip(self.seats, faces, strict=True))
        change.say(RolledOff(tuple(rolls.items()), for_grid=race.round == 0))
        ranked = sorted(self.seats, key=lambda seat: rolls[seat])
        turns = iter(ranked)
        change.set_race(order=tuple(next(turns) if seat in rolls else seat for seat in race.order))
        ties = [tuple(group) for _, group in groupby(ranked, key=lambda seat: rolls[seat])]
        return change.then(*(RollOff(tie) for tie in ties if len(tie) > 1))


@record("line-up")
class LineUp(Action[Race]):
    def run(self, race: Race) -> Outcome[Race]:
        change = Change(race)
        change.say(GridSet(race.order))
        put_on_grid(change, race.order)
        return change.then(BeginRound())


def from_the_grid(setup: Setup, dice: DiceSource, *, roll_off: bool = True) -> Match[Race]:
    """A race that is fit to start, played up to the first plot. With no roll-off, the seats are the grid."""
    race = empty_race(setup)
    return Match(race, [*[RollOff(race.order)] * (roll_off and len(race.cars) > 1), LineUp()], dice)


def running_order(race: Race) -> list[list[int]]:
    """The running cars in order of play; cars that are still tied share a list."""
    waiting = sorted((car for car in race.cars if car.running), key=lambda car: -car.progress)
    line, order = race.road.line, []

    def from_inside(car: Car, side: int) -> float:
        return -side * line.nearest_from(car.progress, car.at).offset

    while waiting:
        abreast = [car for car in waiting if waiting[0].progress - car.progress <= SIDE_BY_SIDE + EPS]
        if len(abreast) > 1 and (side := line.bend_ahead(waiting[0].progress, BEND_AHEAD)):
            nearest = min(from_inside(car, side) for car in abreast)
            abreast = [car for car in abreast if from_inside(car, side) <= nearest + EPS]
        fastest = max(car.speed for car in abreast)
        order.append(sorted(car.seat for car in abreast if car.speed == fastest))
        waiting = [car for car in waiting if car.seat not in order[-1]]
    return order


def _tow_wrecks(change: Change) -> None:
    for car in change.race.cars:
        if 0 < car.solid_until <= change.race.round:
            change.set_car(car.seat, solid_until=0)
            change.say(Noticed(car.seat, "towed"))


def _end_if_over(change: Change) -> bool:
    race = change.race
    if not any(car.running for car in race.cars):
        ended = RaceEnded("nobody-running", race.winner)
    elif race.won_in is not None and race.round >= race.won_in + ROUNDS_AFTER_WINNER:
        ended = RaceEnded("time-up", race.winner)
    elif race.round >= race.gained_in + ROUNDS_OF_STALLING:
        ended = RaceEnded("stalled", race.winner)
    else:
        return False
    for place, seat in enumerate(race.standings(), 1):
        change.set_car(seat, place=place)
    change.set_race(over=True)
    change.say(ended)
    return True


def next_round(change: Change) -> bool:
    """Ends this round and, unless that ends the race, begins another."""
    if _end_if_over(change):
        return False
    _tow_wrecks(change)
    change.set_race(round=change.race.round + 1)
    change.say(RoundBegan(change.race.round))
    return True


@record("begin-round")
class BeginRound(Action[Race]):
    def run(self, race: Race) -> Outcome[Race]:
        change = Change(race)
        if not next_round(change):
            return change.then()
        if race.round == 0:
            return change.then(PlayRound())  # in grid order
        return change.then(*set_order(change))


def set_order(change: Change) -> list[RaceStep]:
    """Orders the cars by where they stand. Returns the steps that settle any ties and play the round."""
    race, steps = change.race, list[RaceStep]()
    order = running_order(race)
    change.set_race(order=tuple(seat for group in order for seat in group))
    for tie in (group for group in order if len(group) > 1):
        plotters = tuple(seat for seat in tie if race.cars[seat].state in ON_WHEELS)
        if race.rules.ties == "secret-plot" and plotters:
            steps.append(PlotInSecret(plotters))
        steps.append(RollOff(tuple(tie)))
    return [*steps, PlayRound()]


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
        change.say(PlotsRevealed(rulers))
        for seat, ruler in rulers:
            change.set_car(seat, sworn=ruler)
        return change.then()


@record("play-round")
class PlayRound(Action[Race]):
    def run(self, race: Race) -> Outcome[Race]:
        return Outcome(race, [OrderSet(race.order)], [*map(BeginTurn, race.order), BeginRound()])
