"""The rule book's numbers, and the names of its sections."""

import math
from enum import StrEnum

from core.plane import EPS, ZERO, Vec

CLICK = 15.0
MAX_CLICKS = 4
MAX_SPEED = 30  # two rulers
WHEELS = 4
DRIFT_SWING = 2  # clicks
HITS_ON = 5
PIPS = (1, 2, 3, 5, 8)  # for straight and 1 to 4 clicks; also for 1 to 5 shots

Ruler = tuple[int, ...]  # clicks at hinges 1, 2, 3…; the rest are straight


class Section(StrEnum):
    MEASURES = "measures"
    BUILDING = "building-a-car"
    TRACK = "the-track"
    ORDER = "start-order-finish"
    DRIVING = "a-driving-turn"
    TOP_SPEED = "top-speed-and-drafting"
    CONTROL = "losing-control"
    SKIDDING = "a-skidding-turn"
    CRASHES = "crashes"
    SHOOTING = "shooting"
    DAMAGE = "damage-and-fire"
    WIPING_OUT = "wiping-out"
    PIT = "the-pit"
    HOUSE_RULES = "house-rules"

    @property
    def citation(self) -> str:
        return f"rule {list(Section).index(self) + 1}, {self.replace('-', ' ')}"


def speed_of(velocity: Vec) -> int:
    """The whole units from a car's centre to its marker."""
    speed = int(math.hypot(*velocity) + EPS)
    return speed if speed < MAX_SPEED else MAX_SPEED


def legal_velocity(velocity: Vec) -> Vec:
    """Makes a velocity legal: under one unit it is none, and it is never longer than two rulers."""
    if speed_of(velocity) == 0:
        return ZERO
    return velocity.resized(MAX_SPEED) if velocity.length > MAX_SPEED else velocity


def slowed(velocity: Vec, units: float) -> Vec:
    """The marker, drawn in by this many units."""
    return legal_velocity(velocity.resized(velocity.length - units))


def count_hits(faces: tuple[int, ...], hits_on: int = HITS_ON) -> int:
    return sum(face >= hits_on for face in faces)


def trimmed(ruler: Ruler) -> Ruler:
    """The ruler without the straight hinges at its end."""
    end = len(ruler)
    while end and not ruler[end - 1]:
        end -= 1
    return tuple(ruler[:end])
