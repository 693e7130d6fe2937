"""Cars that nobody would build on purpose, though the garage allows each."""

from contextlib import suppress
from dataclasses import replace

from core.car import chassis
from core.car.building import Refused
from core.car.catalogue import Brick, PartKind, Role, Stroke, catalogue
from core.car.design import MAX_LEVEL, CarDesign, Part, dots_of
from core.car.placing import misplaced
from core.car.stacking import dropped
from core.car.wheels import TIRES, Axle

MAST = (Brick("plate-1x2", "main", (0, 0), 0, 90), Brick("round-brick-1x1", "#00ff00", (1, 0), 1))


def _color(random):
    return f"#{random.randrange(2**24):06x}"


def _own_kind(random):
    size = random.randint(2, 7), random.randint(1, 5)
    art = Stroke("tile", "main", (0, 0, *size)), Stroke("disc", _color(random), (1, 1, 1.2))
    return PartKind("mine", Role.DECORATION, size, art, own=True, bricks=random.choice([(), MAST]))


def odd_car(random):
    length, width = random.randint(10, 16), random.randint(4, 9)
    design = CarDesign("Odd", _color(random), (length, width))
    for end in (0, 1):
        with suppress(Refused):
            axle = Axle(random.choice(list(TIRES)), random.randint(1, 8), random.choice([0, 0, 1, 3]))
            design = chassis.set_axle(design, end, axle)
    for _ in range(random.choice([0, 4, 25])):
        with suppress(Refused):
            at = random.randrange(-1, length), random.randrange(-1, width)
            design = chassis.cut(design, dots_of(at, (random.randint(1, 5), random.randint(1, 3))))
    for _ in range(random.randint(5, 30)):
        kind = _own_kind(random) if random.random() < 0.15 else random.choice(list(catalogue().values()))
        part = replace(
            Part.of(kind),
            at=(random.randrange(-3, length + 1), random.randrange(-3, width + 1)),
            turn=random.choice([0, 90, 180, 270]),
            mirrored=random.random() < 0.3,
            paired=random.random() < 0.3,
            color=random.choice([None, _color(random)]),
        )
        (part,) = dropped(design, [part])
        built = replace(design, parts=(*design.parts, part))
        if part.level <= MAX_LEVEL and not misplaced(built):
            design = built
    return design
