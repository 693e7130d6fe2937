"""What the crash at the end of a move is, and the hits that it can be expected to cost."""

from math import comb
from typing import Literal, NamedTuple

from core.burning_rubber.analysis.rolls import mean_highest
from core.burning_rubber.constants import HITS_ON
from core.burning_rubber.crashes import crash_hits_on, rams, sheltered
from core.burning_rubber.physics.collision import Contact
from core.burning_rubber.state import Race
from core.car.catalogue import Role
from core.plane import round_down


class CrashStakes(NamedTuple):
    kind: Literal["surface", "ram", "nudge"]
    taken: float = 0.0  # mean hits
    dealt: float = 0.0


def crash_stakes(race: Race, seat: int, contact: Contact) -> CrashStakes:
    """For a car that stands where it made this contact, as `after_move` leaves it."""
    mover = race.cars[seat]
    if contact.car is None:
        return CrashStakes("surface", _mean_hits(mover.speed, crash_hits_on(mover.velocity, contact.normal)))
    other = race.cars[contact.car]
    if not rams(mover, other):
        return CrashStakes("nudge")
    gap = round_down((mover.marker - other.marker).length)
    taken = _mean_hits(gap + _weapon_dice(race, other.seat))
    dealt = 0.0 if sheltered(race, other.seat) else _mean_hits(gap + _weapon_dice(race, seat))
    return CrashStakes("ram", taken, dealt)


def wipe_out_chance(race: Race, seat: int, contact: Contact, pips_left: int) -> float:
    """For a shaken car that has met a surface: the chance of more hits than it has pips left, which wipes it out."""
    car = race.cars[seat]
    dice = car.speed
    hit = (7 - crash_hits_on(car.velocity, contact.normal)) / 6
    return sum(comb(dice, n) * hit**n * (1 - hit) ** (dice - n) for n in range(max(0, pips_left) + 1, dice + 1))


def _mean_hits(dice: float, hits_on: int = HITS_ON) -> float:
    return dice * (7 - hits_on) / 6


def _weapon_dice(race: Race, seat: int) -> float:
    return mean_highest([part.sides for part in race.parts(seat, Role.CONTACT).values()])
