"""Engine damage, for going over top speed."""

from core.burning_rubber.change import Change
from core.burning_rubber.constants import count_hits
from core.burning_rubber.damage import take_hits
from core.burning_rubber.events import HazardRolled
from core.burning_rubber.fire import FireCheck
from core.burning_rubber.state import Race
from core.engine.dice import Die
from core.engine.records import record
from core.engine.steps import Outcome, Roll

HARMS_ON = 4


@record("engine")
class Engine(Roll[Race]):
    seat: int
    excess: int | None = None  # over top speed, when the speed was chosen; a save of format 1 does not say

    def applies(self, race: Race) -> bool:
        car = race.cars[self.seat]
        return car.running and not car.in_pit and bool(self.dice(race))

    def dice(self, race: Race) -> list[Die]:
        if not (speed := race.this_turn.speed):
            return []
        return [Die("engine")] * (speed - race.top_speed(self.seat) if self.excess is None else self.excess)

    def resolve(self, race: Race, faces: tuple[int, ...]) -> Outcome[Race]:
        change = Change(race)
        harm = count_hits(faces, HARMS_ON)
        change.emit(HazardRolled(self.seat, "engine", faces, harm))
        return change.then(*take_hits(change, self.seat, harm, "engine"), FireCheck(self.seat))
