"""What happens in a race. The log, the animations and saved games are made of these."""

from dataclasses import dataclass, replace
from typing import Literal

from core.burning_rubber.constants import Ruler
from core.burning_rubber.state import Car, CarDie, Race, SmallObject
from core.engine.records import record
from core.engine.steps import Event
from core.plane import Pose, Vec

Cause = Literal["crash", "shot", "tumble", "fire", "explosion", "engine"]
Gait = Literal["drive", "skid", "slide", "tumble", "spin", "turn", "lift", "carry"]


@dataclass(frozen=True)
class Charge:
    """One line of the Yellow's bill."""

    reason: str  # braking, shift, straight, steering, or the kind of a small object or patch
    pips: int
    at: Vec
    size: int = 0  # units braked or shifted, or clicks steered


@record("changed")
class Changed(Event):
    """What the events just before it did to the table, so that a game can be shown without running its rules."""

    cars: tuple[Car, ...]
    added: tuple[SmallObject, ...] = ()
    removed: tuple[int, ...] = ()

    def shown_on(self, race: Race) -> Race:
        cars = {car.seat: car for car in (*race.cars, *self.cars)}
        gone = {*self.removed, *(thing.id for thing in self.added)}
        things = (*(thing for thing in race.things if thing.id not in gone), *self.added) if gone else race.things
        return replace(race, cars=tuple(cars.values()), things=things)


@record("rolled-off")
class RolledOff(Event):
    rolls: tuple[tuple[int, int], ...]  # seat and face
    for_grid: bool


@record("grid-set")
class GridSet(Event):
    order: tuple[int, ...]


@record("round-began")
class RoundBegan(Event):
    round: int


@record("order-set")
class OrderSet(Event):
    order: tuple[int, ...]


@record("plots-revealed")
class PlotsRevealed(Event):
    rulers: tuple[tuple[int, Ruler], ...]


@record("race-ended")
class RaceEnded(Event):
    reason: Literal["nobody-running", "time-up", "stalled"]
    winner: int | None


class CarEvent(Event):
    seat: int


@record("turn-began")
class TurnBegan(CarEvent):
    seat: int


@record("dice-rolled")
class DiceRolled(CarEvent):
    seat: int
    dice: tuple[CarDie, ...]
    ruler: Ruler
    target: int | None
    drift: bool = False
    boost: int = 0


@record("committed")
class Committed(CarEvent):
    seat: int
    was: int
    speed: int
    yellow: int  # its pips, after any halving
    bill: tuple[Charge, ...]  # the whole plotted move, paid or not
    skidding: bool


@record("moved")
class Moved(CarEvent):
    seat: int
    poses: tuple[Pose, ...]  # headings run on past 360, so that they show which way it turned
    gait: Gait


@record("ran-over")
class RanOver(CarEvent):
    seat: int
    thing: SmallObject


@record("could-not-pay")
class CouldNotPay(CarEvent):
    seat: int
    charges: tuple[Charge, ...]  # up to the one that it could not pay
    yellow: int
    skidding: bool


@record("spun")
class Spun(CarEvent):
    seat: int
    clicks: int
    face: int
    after_crash: bool


@record("grip-changed")
class GripChanged(CarEvent):
    seat: int
    driving: bool


@record("tire-rolled")
class TireRolled(CarEvent):
    seat: int
    face: int
    thrown: bool


@record("crashed")
class Crashed(CarEvent):
    seat: int
    into: str
    at: Vec
    faces: tuple[int, ...]
    hits_on: int


@record("rammed")
class Rammed(CarEvent):
    seat: int
    other: int
    at: Vec
    faces: tuple[int, ...]
    other_faces: tuple[int, ...]
    weapon_dice: int  # how many of all those dice contact weapons added
    sheltered: bool = False  # the other car was in the pit, or safe on the grid


@record("nudged")
class Nudged(CarEvent):
    seat: int
    other: int
    at: Vec
    clicks: int


@record("shot")
class Shot(CarEvent):
    seat: int
    target: int
    place: Vec
    shots: int
    pips: int
    distance: float
    faces: tuple[int, ...]
    covered: bool
    hits: int
    fast: bool = False  # the target's cover was its speed


@record("jinked")
class Jinked(CarEvent):
    seat: int
    clicks: int


@record("lost")
class Lost(CarEvent):
    seat: int
    what: str
    cause: Cause


@record("put-down")
class PutDown(CarEvent):
    seat: int
    thing: SmallObject
    vanished: bool


@record("hazard-rolled")
class HazardRolled(CarEvent):
    """Dice that a car rolls against itself."""

    seat: int
    hazard: Literal["engine", "fire-check", "flames", "explosion", "tumble"]
    faces: tuple[int, ...]
    hits: int


@record("landed")
class Landed(CarEvent):
    seat: int
    sides: int
    face: int
    upright: bool


Notice = Literal[
    "wiped-out",
    "wrecked",
    "towed",
    "doused",
    "drafted",
    "pitted",
    "halted",
    "turned-round",
    "righted",
    "retired",
    "left-course",
    "back-on-course",
    "moved-aside",
    "drifted",
    "stranded",
    "returned",
]


@record("noticed")
class Noticed(CarEvent):
    """Something that needs no more detail than whom it befell."""

    seat: int
    what: Notice


@record("finished")
class Finished(CarEvent):
    seat: int
    place: int
