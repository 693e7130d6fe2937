"""A race as immutable plain data."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple

from core.burning_rubber.constants import WHEELS, Ruler, speed_of
from core.burning_rubber.house_rules import HouseRules
from core.car.catalogue import Role
from core.car.design import BASE_TOP_SPEED, CarDesign, Part
from core.engine.records import record
from core.plane import ZERO, Pose, Vec
from core.track.circuit import Circuit, footprint, rectangle
from core.track.geometry.levels import GROUND, Disc
from core.track.geometry.road import Road, road_of
from core.track.geometry.route import MAIN, Spot


class State(StrEnum):
    DRIVING = "driving"
    SKIDDING = "skidding"
    TUMBLING = "tumbling"
    OVERTURNED = "overturned"
    STRANDED = "stranded"  # wrecked, in a race where wrecks come back
    FINISHED = "finished"
    WRECKED = "wrecked"
    RETIRED = "retired"


ON_WHEELS = frozenset({State.DRIVING, State.SKIDDING})
RUNNING = ON_WHEELS | {State.TUMBLING, State.OVERTURNED}


@dataclass(frozen=True)
class Entrant:
    name: str
    design: CarDesign
    computer: str | None = None  # the computer driver's name; None for a human
    handicap: int = 0  # a boost that it has in every round
    helped: bool = False  # the window lays a ruler ready, and makes the routine choices


class CarDie(NamedTuple):
    color: Literal["yellow", "green", "red", "white"]
    sides: int
    part: int | None = None  # None for a White
    face: int = 0  # 0 until it is rolled


class WorkingParts:
    """A design's parts and dice after any losses. The rules ask at every step, so each answer is remembered."""

    def __init__(self, design: CarDesign, idle: set[Role]) -> None:
        self._all = {index: part for index, part in enumerate(design.parts) if part.role not in idle}
        self._whites = tuple(CarDie("white", sides) for sides in design.white_dice)
        self._parts: dict[tuple[tuple[int, ...], tuple[Role, ...]], dict[int, Part]] = {}
        self._dice: dict[tuple[int, ...], tuple[CarDie, ...]] = {}

    def parts(self, lost: tuple[int, ...], roles: tuple[Role, ...] = ()) -> dict[int, Part]:
        if (found := self._parts.get((lost, roles))) is None:
            left = ((index, part) for index, part in self._all.items() if index not in lost)
            found = self._parts[lost, roles] = {index: part for index, part in left if not roles or part.role in roles}
        return found

    def dice(self, lost: tuple[int, ...], whites: int) -> tuple[CarDie, ...]:
        if lost not in self._dice:
            parts = self.parts(lost).items()
            self._dice[lost] = tuple(CarDie(color, part.sides, i) for i, part in parts if (color := part.role.color))
        return self._dice[lost] + self._whites[:whites]


@dataclass(frozen=True)
class Setup:
    """All that is settled before the start."""

    circuit: Circuit
    entrants: tuple[Entrant, ...]
    laps: int
    rules: HouseRules = HouseRules()  # noqa: RUF009 (it is frozen)

    def __post_init__(self) -> None:
        if self.circuit.stage:
            object.__setattr__(self, "laps", 1)  # a stage is raced once, whatever was asked for

    @cached_property
    def road(self) -> Road:
        return road_of(self.circuit)

    @cached_property
    def goal(self) -> float:
        """The progress at which a car finishes."""
        return self.laps * self.road.lap

    @cached_property
    def names(self) -> tuple[str, ...]:
        """What each seat is called. Entrants of one name are told apart by their numbers."""
        given = [entrant.name for entrant in self.entrants]
        return tuple(name if given.count(name) == 1 else f"{name} #{number}" for number, name in enumerate(given, 1))

    @cached_property
    def radii(self) -> tuple[float, ...]:
        """For each seat, from its car's centre to its corners."""
        return tuple(math.hypot(*entrant.design.size) / 2 for entrant in self.entrants)

    @cached_property
    def working_parts(self) -> tuple[WorkingParts, ...]:
        """For each seat, the parts that do something under these rules. Body parts count as points."""
        idle = {Role.DECORATION, Role.BODY}
        idle |= {Role.RANGED} if self.rules.gunnery == "off" else set()
        idle |= {Role.CO_DRIVER} if self.rules.co_driver == "off" else set()
        return tuple(WorkingParts(entrant.design, idle) for entrant in self.entrants)


@dataclass(frozen=True)
class SmallObject:
    """A small object: a cone, debris, or a blockade or tire stack that is not solid."""

    id: int
    kind: str
    at: Vec
    heading: float = 0.0
    destructible: bool = False
    burning: bool = False
    was: str = ""  # for debris, what the car lost: a part's name, body, tire, wheel or white
    color: str = ""
    level: int = GROUND

    @property
    def corners(self) -> tuple[Vec, ...]:
        return footprint(self.kind, Pose(self.at, self.heading))


@dataclass(frozen=True)
class Car:
    seat: int
    at: Vec
    heading: float
    origin: Vec  # the second marker: where its last move began
    body: int
    whites: int
    progress: float = 0.0
    furthest: float = 0.0
    velocity: Vec = ZERO
    state: State = State.DRIVING
    lost: tuple[int, ...] = ()  # indexes of the design's parts
    tires: int = WHEELS
    wheels: int = WHEELS
    flames: int = 0
    hits: int = 0
    shaken: bool = False  # it has lost control, and finished no clean turn since
    drafting: bool = False
    in_pit: bool = False
    fire_check_due: bool = False
    loose: tuple[SmallObject, ...] = ()  # for its owner to put down
    sworn: Ruler | None = None  # the ruler that it set in secret
    solid_until: int = 0  # a wreck blocks the road to the end of this round
    place: int | None = None
    carried: float = 0.0  # what a shift added to its place along the road; that counts only once it moves
    on_grid: bool = False  # it stands in its grid box, and has had no turn
    headway_at: float | None = None  # its progress when it last got somewhere,
    headway_in: int = 0  # and in which round that was
    moved_aside: bool = False  # by the marshals, since then
    boost: int = 0  # this round's: its handicap, and what it gets for being behind
    branch: int = MAIN  # the road that it is on
    level: int = GROUND

    @property
    def spot(self) -> Spot:
        """Where it is in the race, by the progress that counts."""
        return Spot(self.progress, self.branch, self.level)

    @property
    def true_spot(self) -> Spot:
        """Where it stands, with what it was carried: a move is followed from here."""
        return Spot(self.progress + self.carried, self.branch, self.level)

    @property
    def pose(self) -> Pose:
        return Pose(self.at, self.heading)

    @property
    def speed(self) -> int:
        return speed_of(self.velocity)

    @property
    def marker(self) -> Vec:
        return self.at + self.velocity

    @property
    def running(self) -> bool:
        return self.state in RUNNING

    @property
    def in_race(self) -> bool:
        """Whether it has turns to come."""
        return self.state in RUNNING or self.state == State.STRANDED

    @property
    def on_track(self) -> bool:
        """Whether it takes up room: it is in the race, or is a wreck that has not been towed."""
        return self.in_race or self.solid_until > 0


@dataclass(frozen=True)
class Turn:
    """What the car whose turn it is has done so far."""

    seat: int
    start: Pose
    start_marker: Vec
    flames: int  # those that it had when the turn began, and still has
    ruler: Ruler = ()
    target: int | None = None
    weapon: int | None = None
    dice: tuple[CarDie, ...] = ()
    speed: int | None = None  # the speed that it chose
    pips: int = 0  # what is left of the Yellow
    red: int = 0
    co_driver_pips: int = 0
    touched: tuple[int, ...] = ()
    burning_touched: int = 0
    crashed: bool = False
    lost_control: bool = False
    drift: bool = False
    start_level: int = GROUND


@record("burning-rubber")
class Race:
    setup: Setup
    cars: tuple[Car, ...]
    things: tuple[SmallObject, ...] = ()
    next_thing: int = 0
    round: int = 0
    order: tuple[int, ...] = ()
    turn: Turn | None = None
    gained_in: int = 0  # the last round in which a car got further than it had been
    won_in: int | None = None
    over: bool = False

    @property
    def road(self) -> Road:
        return self.setup.road

    @property
    def rules(self) -> HouseRules:
        return self.setup.rules

    @property
    def this_turn(self) -> Turn:
        """The turn that is being played. Raises LookupError between turns."""
        if self.turn is None:
            raise LookupError("it is nobody's turn")
        return self.turn

    def name(self, seat: int) -> str:
        return self.setup.names[seat]

    def design(self, seat: int) -> CarDesign:
        return self.setup.entrants[seat].design

    def corners(self, seat: int) -> tuple[Vec, ...]:
        """A car's rectangle: the two front corners, then the two rear."""
        return rectangle(self.cars[seat].pose, *self.design(seat).size)

    def parts(self, seat: int, *roles: Role) -> dict[int, Part]:
        """The working parts that are still on the car: all, or those with these roles. Shared: only read it."""
        return self.setup.working_parts[seat].parts(self.cars[seat].lost, roles)

    def dice(self, seat: int) -> tuple[CarDie, ...]:
        """In the order of the parts, then the Whites."""
        car = self.cars[seat]
        return self.setup.working_parts[seat].dice(car.lost, car.whites)

    def disc(self, seat: int) -> Disc:
        """The circle through a car's corners, with its level."""
        car = self.cars[seat]
        return Disc(car.at, car.level, self.setup.radii[seat])

    def apart(self, seat: int, other: int) -> bool:
        """Whether a bridge puts these two cars on different levels."""
        levels = self.road.levels
        return bool(levels.flyovers) and levels.apart(self.disc(seat), self.disc(other))

    def safe_on_grid(self, seat: int) -> bool:
        """Whether the car can be neither named as a target nor hurt by a ram."""
        return self.cars[seat].on_grid and self.rules.grid == "safe"

    def off_road(self, seat: int) -> bool:
        return self.design(seat).off_road and self.rules.off_road == "true"

    def top_speed(self, seat: int) -> int:
        """As it stands now, with lost Greens, tires and wheels and any draft or boost counted."""
        car = self.cars[seat]
        missing = 2 * WHEELS - car.tires - car.wheels
        built = BASE_TOP_SPEED + len(self.parts(seat, Role.GREEN)) - self.off_road(seat)
        return built - missing + car.drafting + car.boost

    def lap(self, seat: int) -> int:
        """The lap that it is on, counted from 1."""
        return max(1, min(self.setup.laps, int(self.cars[seat].progress // self.road.lap) + 1))

    def standings(self) -> list[int]:
        """Seats by order of finishing, then by progress."""
        return [car.seat for car in sorted(self.cars, key=lambda car: (car.place or len(self.cars) + 1, -car.progress))]

    @property
    def winner(self) -> int | None:
        return next((car.seat for car in self.cars if car.place == 1 and car.state == State.FINISHED), None)
