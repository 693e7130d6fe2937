"""What the search's model knows of a build. Each trait is scaled so that a step of 1 matters about as much as a die."""

from collections import Counter
from functools import cache
from math import sqrt

from core.burning_rubber.builds.build import RANGES, Build
from core.burning_rubber.drivers.roll_outcomes import outcomes_of
from core.burning_rubber.state import CarDie
from core.car.catalogue import Role

_WHITES = {"2d6": (CarDie("white", 6),) * 2, "d8": (CarDie("white", 8),)}
_STRONG_GREEN = 4
_MINOR = 0.7


@cache
def _handling(dice: tuple[CarDie, ...]) -> tuple[float, float, float]:
    """The mean Yellow when coasting and when keeping a Green; and the chance of a strong Green, doubled."""
    outcomes = outcomes_of(dice)
    yellows = outcomes.yellows.clip(0)
    coasting, driving = outcomes.mean(yellows[:, :2]).tolist()
    return coasting, driving, 2 * float(outcomes.mean(yellows[:, _STRONG_GREEN] > 0))


def traits(build: Build) -> list[float]:
    """Dice count by what they roll together, since a White can stand in for any. A root is for diminishing returns."""
    counts = Counter(part.role for part in build.parts)
    dice = tuple(CarDie(color, part.sides) for part in build.parts if (color := part.role.color) and color != "red")
    guns = [part for part in build.parts if part.role == Role.RANGED]
    return [
        *_handling(dice + _WHITES[build.whites]),
        (counts[Role.GREEN] - build.off_road) / 2,  # top speed
        counts[Role.BODY] / 2,
        *(sqrt(counts[role]) for role in (Role.GREEN, Role.BODY, Role.CONTACT)),
        len(guns) > 0,
        len(guns) > 1,
        any(gun.sides == 8 for gun in guns),
        *(_MINOR * any(gun.range == reach for gun in guns) for reach in RANGES),
        counts[Role.CO_DRIVER],
        _MINOR * build.off_road,
        build.whites == "d8",
    ]
