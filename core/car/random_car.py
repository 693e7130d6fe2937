"""A random car that is fit to race, spends every die and looks built on purpose."""

from dataclasses import replace
from random import Random

from core.car import building
from core.car.budget import BUDGET, STANDARD_PRICES, cost
from core.car.catalogue import Role, catalogue
from core.car.colors import BRICK_COLORS
from core.car.design import MIN_CHASSIS, CarDesign, Part, dots_of
from core.car.placing import place_parts, placements

_FIRST = ("Atomic", "Rusty", "Midnight", "Turbo", "Grumpy", "Electric", "Flying", "Lucky", "Howling", "Iron", "Wild")
_SECOND = ("Badger", "Teapot", "Comet", "Walrus", "Pickle", "Wasp", "Biscuit", "Mongoose", "Anvil", "Otter", "Kettle")
_APPETITE = {Role.YELLOW: 2, Role.GREEN: 2, Role.RANGED: 3, Role.CONTACT: 1, Role.BODY: 2}
_CHASSIS = (MIN_CHASSIS, (11, 4), (12, 4), (12, 4), (13, 4), (11, 6), (12, 6))
_BARE_DOTS = 8  # trim stops here, so that the car's own colour shows


def random_car(random: Random) -> CarDesign:
    color, *trim = random.sample(list(BRICK_COLORS.values()), 3)
    name = f"{random.choice(_FIRST)} {random.choice(_SECOND)}"
    while True:  # a small chassis may have no seat left for the driver
        parts = (*_working_parts(random), building.new_part("driver"))
        bare = CarDesign(name, color, random.choice(_CHASSIS), parts, off_road=random.random() < 0.15)
        if design := place_parts(bare, range(len(parts))):
            break
    for kind in random.choices([kind for kind in _names(Role.DECORATION) if kind != "driver"], k=5):
        design = _trimmed(design, building.new_part(kind, random.choice(trim)))
    return design


def _names(role: Role) -> list[str]:
    return [kind.name for kind in catalogue().values() if kind.role == role and not kind.on_top]


def _working_parts(random: Random) -> list[Part]:
    """A Yellow and a Green come first: without them a car is no fun."""
    parts: list[Part] = []
    roles = [Role.YELLOW, Role.GREEN]
    while left := BUDGET - sum(cost(part) for part in parts):
        role = roles.pop(0) if roles else random.choices(list(_APPETITE), list(_APPETITE.values()))[0]
        part = building.new_part(random.choice(_names(role)))
        if role.color and left > 1 and random.random() < 0.25:
            part = replace(part, sides=8)
        parts.append(replace(part, range=random.randint(-6, 4)) if role == Role.RANGED else part)
    return parts


def _trimmed(design: CarDesign, part: Part) -> CarDesign:
    """With the part on the centre line, or a pair of it, if there is room."""
    free = dots_of((0, 0), design.chassis).difference(*(each.dots for each in design.parts))
    for way in placements(part, design.chassis, pretty=True):
        twin = design.opposite(way)
        both = way.dots | twin.dots
        if both <= free and len(free - both) >= _BARE_DOTS and (twin.at == way.at or way.dots.isdisjoint(twin.dots)):
            design = building.put(design, None, way, STANDARD_PRICES)
            return design if twin.at == way.at else building.put(design, None, twin, STANDARD_PRICES)
    return design
