"""A random car that is fit to race, spends every die and looks built on purpose."""

from dataclasses import replace
from random import Random

from core.car import building, chassis
from core.car.budget import BUDGET, STANDARD_PRICES, cost
from core.car.catalogue import Role, catalogue
from core.car.colors import BRICK_COLORS
from core.car.design import MIN_CHASSIS, CarDesign, Part, dots_of
from core.car.groups import Builder
from core.car.placing import placements
from core.car.wheels import Axle, WheelSize

_FIRST = ("Atomic", "Rusty", "Midnight", "Turbo", "Grumpy", "Electric", "Flying", "Lucky", "Howling", "Iron", "Wild")
_SECOND = ("Badger", "Teapot", "Comet", "Walrus", "Pickle", "Wasp", "Biscuit", "Mongoose", "Anvil", "Otter", "Kettle")
_APPETITE = {Role.YELLOW: 2, Role.GREEN: 2, Role.RANGED: 3, Role.CONTACT: 1, Role.BODY: 2}
_CHASSIS = (MIN_CHASSIS, (11, 4), (12, 4), (12, 4), (13, 4), (11, 6), (12, 6))
_WHEELS: tuple[tuple[WheelSize, WheelSize], ...] = (("medium", "medium"), ("large", "medium"), ("large", "small"))
_OFF_ROAD_WHEELS: tuple[WheelSize, WheelSize] = ("large", "large")
_NOSES = ("hood", "hood", "long-nose")
_SEATS = ("driver", "cockpit", "canopy")
_TRIM = ("fender", "side-pod", "tail-fin", "trunk", "slope-2x1", "chequer-sticker", "bolt-sticker", "flame-sticker")
_BARE_DOTS = 4  # trim stops here, so that some studs show


def random_car(random: Random) -> CarDesign:
    color, *trim = random.sample(list(BRICK_COLORS.values()), 3)
    name = f"{random.choice(_FIRST)} {random.choice(_SECOND)}"
    length, width = random.choice(_CHASSIS)
    off_road = random.random() < 0.15
    sizes = _OFF_ROAD_WHEELS if off_road else random.choice(_WHEELS)
    design = CarDesign(name, color, (length, width), off_road=off_road, axles=(Axle(sizes[0]), Axle(sizes[1])))
    nose = random.choice(_NOSES)
    design = building.add(design, building.new_part(nose), STANDARD_PRICES)
    corner = dots_of((length - 1, 0), (1, 1)) if nose == "hood" else dots_of((length - 4, 0), (4, width // 2 - 1))
    design = chassis.cut(design, corner, symmetric=True)
    design = building.add(design, building.new_part(random.choice(_SEATS)), STANDARD_PRICES)
    front = length
    for part in sorted(_working_parts(random), key=lambda part: -part.footprint[1]):  # while they can lie across
        painted = replace(part, color=trim[0]) if part.role in (Role.YELLOW, Role.GREEN) else part
        if part.kind.home == (1, 0.5):  # it belongs at the very front, so it goes on top of the nose
            front -= part.footprint[0]
            design = Builder(design).place((), [replace(painted, at=(front, (width - part.footprint[1]) // 2))])
        else:
            design = building.add(design, painted, STANDARD_PRICES)
    for kind in random.choices(_TRIM, k=4):
        design = _trimmed(design, building.new_part(kind, random.choice((None, trim[1]))))
    return design


def _names(role: Role) -> list[str]:
    return [kind.name for kind in catalogue().values() if kind.role == role]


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
    free = design.plate.difference(*(each.dots for each in design.parts))
    for way in placements(part, design.chassis, pretty=True):
        twin = design.opposite(way)
        both = way.dots | twin.dots
        if both <= free and len(free - both) >= _BARE_DOTS and (twin.at == way.at or way.dots.isdisjoint(twin.dots)):
            design = building.put(design, None, way, STANDARD_PRICES)
            return design if twin.at == way.at else building.put(design, None, twin, STANDARD_PRICES)
    return design
