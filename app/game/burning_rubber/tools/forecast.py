"""How a move would end, in a few words."""

from typing import NamedTuple

from app.art.signs import BAD, GOOD, LIGHT, RISKY
from app.game.burning_rubber.tools.odds_strip import percent
from core.burning_rubber.analysis.crash_stakes import crash_stakes, wipe_out_chance
from core.burning_rubber.analysis.intent import slide_on
from core.burning_rubber.analysis.next_turn import Trouble, trouble_after
from core.burning_rubber.analysis.positions import after_move
from core.burning_rubber.commit import Move
from core.burning_rubber.constants import speed_of
from core.burning_rubber.losing_control import wipes_out
from core.burning_rubber.physics.collision import Contact
from core.burning_rubber.physics.motion import Ending, Motion
from core.burning_rubber.reporting.narration import noun
from core.burning_rubber.skidding import grips
from core.burning_rubber.state import Race, State
from core.plane import Vec

_TROUBLES = {
    Trouble.BOXED_IN: "no room to drive on",
    Trouble.WRONG_WAY: "facing the wrong way",
    Trouble.TOO_FAST: "too fast for the wall ahead",
    Trouble.SLIDES_TO_WALL: "toward the wall",
}


class Forecast(NamedTuple):
    words: str = ""  # nothing for an ordinary move
    severity: str = "good"

    @property
    def color(self) -> str:
        return {"good": GOOD if self.words else LIGHT, "warn": RISKY, "bad": BAD}[self.severity]

    def with_lead(self, lead: str) -> str:
        """The forecast's words after `lead` and a colon, or `lead` alone if there are none."""
        return f"{lead}: {self.words}" if self.words else lead


def _crash(race: Race, seat: int, contact: Contact, pips_left: int | None) -> Forecast:
    stakes = crash_stakes(race, seat, contact)
    if contact.car is None:
        words = f"hits {noun(contact.name)}, for about {stakes.taken:.1f} hits"
        if race.cars[seat].shaken and pips_left is None:
            words += ", and may wipe out"
        elif race.cars[seat].shaken and (chance := wipe_out_chance(race, seat, contact, pips_left or 0)):
            words += f"; {percent(chance)} to wipe out"
        return Forecast(words, "bad")
    if stakes.kind == "nudge":
        return Forecast(f"nudges {race.name(contact.car)}, and nobody is hurt", "warn")
    return Forecast(f"rams {race.name(contact.car)}: take {stakes.taken:.1f} hits, deal {stakes.dealt:.1f}", "bad")


def forecast(race: Race, seat: int, motion: Motion, velocity: Vec, pips_left: int | None = None) -> Forecast:
    """This turn only, which is quick enough to follow a drag. `pips_left` is known once the dice are rolled."""
    car = race.cars[seat]
    over = speed_of(velocity) - race.top_speed(seat)
    sheltered = car.in_pit and race.road.in_pit(motion.end.at)
    if motion.ending in (Ending.CRASH, Ending.UNPAID) and sheltered:
        return Forecast("stops here, unharmed", "warn")
    if motion.ending == Ending.UNPAID:
        return Forecast("wipes out here" if wipes_out(car, motion.charges[-1]) else "loses control here", "bad")
    if motion.contact:
        return _crash(after_move(race, seat, motion, velocity), seat, motion.contact, pips_left)
    if motion.ending == Ending.FINISH:
        return Forecast("finishes!")
    if motion.ending == Ending.PIT:
        return Forecast("stops in the pit", "warn")
    if over > 0 and car.state != State.TUMBLING:
        return Forecast(f"{over} over top speed", "warn")
    if car.state == State.SKIDDING:
        return Forecast("catches the skid") if grips(motion.end.heading, velocity) else Forecast("still skids", "warn")
    return Forecast("drifts") if motion.swing else Forecast()


def with_next_turn(ending: Forecast, race: Race, seat: int, motion: Motion, velocity: Vec) -> Forecast:
    """A forecast, with a warning added if the move leaves the car in trouble."""
    if ending.severity == "bad" or (trouble := trouble_after(race, seat, motion, velocity)) is None:
        return ending
    joint = ", but " if ending.severity == "good" else ", "
    return Forecast(joint.join(filter(None, (ending.words, _TROUBLES[trouble]))), "warn")


def forecast_move(race: Race, move: Move) -> Forecast:
    """All that is known of a move once the dice are rolled."""
    seat = race.this_turn.seat
    ending = forecast(race, seat, move.made, move.velocity, move.yellow - move.made.cost)
    if move.made.ending == Ending.UNPAID and ending.severity == "bad" and (struck := slide_on(race, move).contact):
        name = noun(struck.name) if struck.car is None else race.name(struck.car)
        return Forecast(f"{ending.words}, and slides into {name}", "bad")
    return with_next_turn(ending, race, seat, move.made, move.velocity)
