"""Fire checks, flames and explosions."""

from typing import Literal

from core.burning_rubber.change import Change
from core.burning_rubber.constants import count_hits
from core.burning_rubber.damage import take_hits
from core.burning_rubber.debris import Scatter
from core.burning_rubber.events import HazardRolled, Noticed
from core.burning_rubber.state import Race, State
from core.car.catalogue import Role
from core.engine.dice import Die
from core.engine.records import record
from core.engine.steps import Action, Outcome, Roll

EXPLODES_AT = 3
DOUSES_ON = 6
BURNS_ON = 6


def put_out(change: Change, seat: int) -> None:
    change.set_car(seat, flames=0)
    change.set_turn(seat, flames=0)


def wipe_out(change: Change, seat: int, *, fire_check: bool = True) -> None:
    """Sets the car tumbling, unless it is already."""
    car = change.car(seat)
    change.set_turn(seat, lost_control=True)
    if car.running and car.state != State.TUMBLING:
        change.set_car(seat, state=State.TUMBLING, sworn=None, fire_check_due=car.fire_check_due or fire_check)
        change.emit(Noticed(seat, "wiped-out"))


def _burn(change: Change, seat: int, hazard: Literal["fire-check", "flames"], faces: tuple[int, ...]) -> Outcome[Race]:
    sixes = count_hits(faces, BURNS_ON)
    if faces:
        change.emit(HazardRolled(seat, hazard, faces, sixes))
    change.set_car(seat, flames=change.car(seat).flames + sixes)
    return change.then(*take_hits(change, seat, sixes, "fire"), Explode(seat))


@record("fire-check")
class FireCheck(Roll[Race]):
    """Closes an event, which makes one check however many causes for one it had."""

    seat: int

    def applies(self, race: Race) -> bool:
        return race.cars[self.seat].fire_check_due and race.cars[self.seat].running

    def dice(self, race: Race) -> list[Die]:
        car = race.cars[self.seat]
        lost = [race.design(self.seat).parts[index] for index in car.lost if not car.in_pit]
        return [Die("fire")] * sum(1 + (part.sides == 8) for part in lost if part.role == Role.GREEN)

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        change = Change(race)
        change.set_car(self.seat, fire_check_due=False)
        return _burn(change, self.seat, "fire-check", faces)


@record("fire-step")
class FireStep(Roll[Race]):
    """Rolls for the flames that a car has had all turn, and the burning things that it touched."""

    seat: int

    def applies(self, race: Race) -> bool:
        car = race.cars[self.seat]
        return car.running and not car.in_pit and bool(self.dice(race))

    def dice(self, race: Race) -> list[Die]:
        return [Die("fire")] * (race.this_turn.flames + race.this_turn.burning_touched)

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        return _burn(Change(race), self.seat, "flames", faces)


@record("explode")
class Explode(Roll[Race]):
    seat: int

    def applies(self, race: Race) -> bool:
        return race.cars[self.seat].running and race.cars[self.seat].flames >= EXPLODES_AT

    def dice(self, race: Race) -> list[Die]:
        return [Die("explosion")] * race.cars[self.seat].flames

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        change = Change(race)
        hits = count_hits(faces)
        change.emit(HazardRolled(self.seat, "explosion", faces, hits))
        put_out(change, self.seat)
        losses = take_hits(change, self.seat, hits, "explosion")
        return change.then(*losses, BlownOver(self.seat, len(race.cars[self.seat].loose)))


@record("blown-over")
class BlownOver(Action[Race]):
    """Wipes out a car that has exploded, and scatters what the blast knocked off."""

    seat: int
    loose_before: int

    def run(self, race: Race) -> Outcome[Race]:
        change = Change(race)
        wipe_out(change, self.seat, fire_check=False)
        return change.then(Scatter(self.seat, len(race.cars[self.seat].loose) - self.loose_before))
