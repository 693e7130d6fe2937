"""How a move would end, in a few words."""

from typing import NamedTuple

from app.art.signs import BAD, GOOD, LIGHT, RISKY
from core.burning_rubber.analysis.crash_stakes import crash_stakes
from core.burning_rubber.analysis.positions import after_move
from core.burning_rubber.constants import speed_of
from core.burning_rubber.losing_control import wipes_out
from core.burning_rubber.physics.motion import Contact, Ending, Motion
from core.burning_rubber.reporting.narration import noun
from core.burning_rubber.skidding import grips
from core.burning_rubber.state import Race, State
from core.plane import Vec


class Forecast(NamedTuple):
    words: str = ""  # nothing for an ordinary move
    severity: str = "good"

    @property
    def color(self) -> str:
        return {"good": GOOD if self.words else LIGHT, "warn": RISKY, "bad": BAD}[self.severity]

    def with_lead(self, lead: str) -> str:
        """The forecast's words after `lead` and a colon, or `lead` alone if there are none."""
        return f"{lead}: {self.words}" if self.words else lead


def _crash(race: Race, seat: int, contact: Contact) -> Forecast:
    stakes = crash_stakes(race, seat, contact)
    if contact.car is None:
        return Forecast(f"hits {noun(contact.name)}, for about {stakes.taken:.1f} hits", "bad")
    if stakes.kind == "nudge":
        return Forecast(f"nudges {race.name(contact.car)}, and nobody is hurt", "warn")
    return Forecast(f"rams {race.name(contact.car)}: take {stakes.taken:.1f} hits, deal {stakes.dealt:.1f}", "bad")


def forecast(race: Race, seat: int, motion: Motion, velocity: Vec) -> Forecast:
    car = race.cars[seat]
    over = speed_of(velocity) - race.top_speed(seat)
    sheltered = car.in_pit and race.road.in_pit(motion.end.at)
    if motion.ending in (Ending.CRASH, Ending.UNPAID) and sheltered:
        return Forecast("stops here, unharmed", "warn")
    if motion.ending == Ending.UNPAID:
        return Forecast("wipes out here" if wipes_out(car, motion.charges[-1]) else "loses control here", "bad")
    if motion.contact:
        return _crash(after_move(race, seat, motion, velocity), seat, motion.contact)
    if motion.ending == Ending.FINISH:
        return Forecast("finishes!")
    if motion.ending == Ending.PIT:
        return Forecast("stops in the pit", "warn")
    if over > 0 and car.state != State.TUMBLING:
        return Forecast(f"{over} over top speed", "warn")
    if car.state == State.SKIDDING:
        return Forecast("catches the skid") if grips(motion.end.heading, velocity) else Forecast("still skids", "warn")
    return Forecast("drifts") if motion.swing else Forecast()
