"""A tumbling car's turn, and how it lands."""

import math
from dataclasses import dataclass

from core.burning_rubber.bystanders import Face, Retire, retire
from core.burning_rubber.change import Change
from core.burning_rubber.constants import Section, count_hits, legal_velocity, slowed, speed_of
from core.burning_rubber.damage import take_hits
from core.burning_rubber.events import HazardRolled, Landed
from core.burning_rubber.finishing import Settle
from core.burning_rubber.fire import FireCheck
from core.burning_rubber.losing_control import Slide, slide_of
from core.burning_rubber.physics.motion import Ending, Motion
from core.burning_rubber.state import Race, State
from core.engine.dice import Die
from core.engine.records import record
from core.engine.steps import Decision, IllegalMove, Outcome, Roll
from core.plane import Vec, toward

LANDS_ON = 6


@dataclass(frozen=True)
class Lean:
    heading: float | None = None  # the way that the marker shifts by 1 unit; None leaves it


@record("steer-tumble")
class SteerTumble(Decision[Race, Lean | Retire]):
    seat: int

    def applies(self, race: Race) -> bool:
        return race.cars[self.seat].speed > 0

    def velocity(self, race: Race, lean: Lean) -> Vec:
        velocity = race.cars[self.seat].velocity
        return velocity if lean.heading is None else legal_velocity(velocity + toward(lean.heading))

    def allows(self, race: Race, lean: Lean) -> bool:
        """Whether this lean leaves the car no faster."""
        usable = lean.heading is None or math.isfinite(lean.heading)
        return usable and speed_of(self.velocity(race, lean)) <= race.cars[self.seat].speed

    def motion(self, race: Race, lean: Lean) -> Motion:
        velocity = self.velocity(race, lean)
        return slide_of(race, self.seat, velocity, velocity.length)

    def default(self, race: Race) -> Lean:
        """As nearly straight back as misses a crash, since every unit of speed is another hit die."""
        back = race.cars[self.seat].velocity.heading + 180
        leans = [lean for turn in (0, 45, -45, 80, -80) if self.allows(race, lean := Lean(back + turn))]
        return next((lean for lean in leans if self.motion(race, lean).ending != Ending.CRASH), leans[0])

    def resolve(self, race: Race, answer: Lean | Retire) -> Outcome[Race]:
        change = Change(race)
        if isinstance(answer, Retire):
            return retire(change, self.seat)
        if not self.allows(race, answer):
            raise IllegalMove("the shift may not make a tumbling car faster", Section.WIPING_OUT)
        velocity = self.velocity(race, answer)
        change.set_car(self.seat, velocity=velocity, origin=race.cars[self.seat].at)
        return change.then(Slide(self.seat, velocity.length), Settle((self.seat,)), Tumble(self.seat))


@record("tumble")
class Tumble(Roll[Race]):
    """Rolls a hit die for each unit of a tumbling car's speed."""

    seat: int

    def applies(self, race: Race) -> bool:
        return race.cars[self.seat].state == State.TUMBLING and race.cars[self.seat].speed > 0

    def dice(self, race: Race) -> list[Die]:
        return [Die("tumble")] * race.cars[self.seat].speed

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        change = Change(race)
        hits = count_hits(faces)
        change.emit(HazardRolled(self.seat, "tumble", faces, hits))
        change.set_car(self.seat, velocity=slowed(race.cars[self.seat].velocity, hits))
        return change.then(*take_hits(change, self.seat, hits, "tumble"), FireCheck(self.seat), Settle((self.seat,)))


@record("land")
class Land(Roll[Race]):
    """Rolls for whether a tumble ends with the wheels down."""

    seat: int

    def applies(self, race: Race) -> bool:
        return race.cars[self.seat].state == State.TUMBLING and race.cars[self.seat].speed == 0

    def dice(self, race: Race) -> list[Die]:
        dice = [die for die in race.dice(self.seat) if die.color in ("yellow", "white")]
        return [Die("landing", max(dice, key=lambda die: (die.color == "yellow", die.sides)).sides)]

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        change = Change(race)
        upright = faces[0] >= LANDS_ON
        change.emit(Landed(self.seat, self.dice(race)[0].sides, faces[0], upright))
        if upright:
            return change.then(Face(self.seat))
        change.set_car(self.seat, state=State.OVERTURNED)
        return change.then()
