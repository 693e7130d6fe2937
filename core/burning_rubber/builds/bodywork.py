"""Makes a build into a car that looks the part. Each kind has its own body, and all are of the smallest size."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from typing import Any

from core.burning_rubber.builds.build import Build, Purchase
from core.car import building
from core.car.budget import Prices
from core.car.catalogue import Role
from core.car.colors import BRICK_COLORS
from core.car.design import CarDesign, Dot, Part
from core.car.stacking import dropped
from core.car.wheels import Axle

_BLACK = BRICK_COLORS["Black"]
_WHITE = BRICK_COLORS["White"]
_CORNERS = ((9, 0), (9, 3))
_OFF_ROAD_AXLES = (Axle("large"), Axle("large"))


def _part(name: str, at: Dot, **looks: Any) -> Part:
    return replace(building.new_part(name), at=at, **looks)


@cache
def _bodies() -> dict[str, tuple[CarDesign, Part]]:
    """For each kind, its bare body, and a sticker for wherever the working parts leave room."""
    racer = (
        _part("plate-2x1", (0, 1), turn=90),
        _part("engine-cover", (1, 1)),
        _part("cockpit", (4, 1)),
        _part("plate-2x2", (7, 1)),
        _part("plate-2x1", (9, 1), turn=90),
        _part("side-pod", (3, 0), paired=True),
    )
    open_wheels = tuple(sorted((x, y) for x in (0, 1, 2, 7, 8, 9) for y in (0, 3)))
    coupe = (_part("trunk", (0, 0)), _part("cab", (2, 0)), _part("hood", (7, 0)))
    roadster = (
        _part("trunk", (0, 0)),
        _part("plate-4x1", (2, 0), turn=90),
        _part("canopy", (3, 1)),
        _part("side-pod", (3, 0), paired=True),
        _part("hood", (7, 0)),
    )
    truck = (_part("truck-bed", (0, 0)), _part("truck-cab", (4, 0)), _part("hood", (7, 0)))
    raked = (Axle("large"), Axle("small"))
    return {
        "fast": (
            CarDesign("Quicksilver", BRICK_COLORS["Blue"], parts=racer, cut=open_wheels, axles=raked),
            _part("badge", (7, 1), color=_WHITE),
        ),
        "armed": (
            CarDesign("Gunslinger", BRICK_COLORS["Red"], parts=coupe, cut=_CORNERS),
            _part("bolt-sticker", (7, 0), paired=True, color=_BLACK),
        ),
        "nimble": (
            CarDesign("Weasel", BRICK_COLORS["Lime"], parts=roadster, cut=_CORNERS),
            _part("eye-sticker", (8, 0), paired=True),
        ),
        "tough": (
            CarDesign("Rhino", BRICK_COLORS["Orange"], parts=truck, cut=_CORNERS),
            _part("cargo", (1, 1), color="#8a5a2b"),
        ),
    }


@cache
def _mounts() -> dict[Role, tuple[Part, ...]]:
    """The parts that each role may be, at their places, best first. The last is the smallest."""
    return {
        Role.YELLOW: (
            _part("spoiler", (0, 0), color=_WHITE),
            _part("wing", (9, 0), color=_WHITE),
            _part("brakes", (1, 1), color=_BLACK),
            _part("brakes", (2, 1), color=_BLACK),
            _part("brakes", (6, 1), color=_BLACK),
        ),
        Role.GREEN: (
            _part("supercharger", (7, 1), color=_BLACK),
            _part("exhaust", (1, 0), paired=True, color=_BLACK),
            _part("supercharger", (1, 1), color=_BLACK),
            _part("exhaust", (4, 0), paired=True, color=_BLACK),
            _part("exhaust", (7, 0), color=_BLACK),
        ),
        Role.RANGED: (_part("gun", (6, 0), paired=True), _part("cannon", (3, 1)), _part("gun", (6, 3))),
        Role.CONTACT: (
            _part("spikes", (9, 0)),
            _part("reinforcement", (0, 0), turn=180),
            _part("reactive-armor", (1, 1)),
        ),
        Role.BODY: (
            _part("doors", (4, 0), paired=True),
            _part("side-plates", (1, 0), paired=True),
            _part("side-plates", (6, 0), paired=True),
            _part("windshield", (6, 0)),
            _part("doors", (3, 1), turn=90),
        ),
        Role.CO_DRIVER: (_part("co-driver", (1, 1)),),
    }


def car_of(build: Build, prices: Prices) -> CarDesign:
    """The build as a car that is fit to race at these prices."""
    body, sticker = _bodies()[build.kind]
    about = f"Found by the lab, as {'an' if build.kind == 'armed' else 'a'} {build.kind} build."
    axles = _OFF_ROAD_AXLES if build.off_road else body.axles
    design = replace(body, whites=build.whites, off_road=build.off_road, about=about, axles=axles)
    # Roles with few mounts choose first.
    for purchase in sorted(build.parts, key=lambda purchase: len(_mounts()[purchase.role])):
        design = _mounted(design, purchase, prices)
    return _with_first_clear(design, [sticker]) or design


def _mounted(design: CarDesign, purchase: Purchase, prices: Prices) -> CarDesign:
    mounts = [replace(mount, sides=purchase.sides, range=purchase.range) for mount in _mounts()[purchase.role]]
    return _with_first_clear(design, mounts) or building.add(design, mounts[-1], prices)


def _with_first_clear(design: CarDesign, parts: Iterable[Part]) -> CarDesign | None:
    """Lets down the first of these parts that hides no working part."""
    working = {dot for _, piece in design.pieces if piece.role != Role.DECORATION for dot in piece.dots}
    for part in parts:
        if working.isdisjoint(design.dots_under(part)):
            return replace(design, parts=(*design.parts, *dropped(design, [part])))
    return None
