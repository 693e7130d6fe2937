"""Every edit of the chassis: its size, its shape and its wheels. Each returns the new car, or raises `Refused`."""

from collections.abc import Collection
from dataclasses import replace

from core.car.building import Refused, check_held
from core.car.design import MAX_CHASSIS, MIN_CHASSIS, Box, CarDesign, Dot, dots_of
from core.car.placing import chassis_faults, overlaps
from core.car.wheels import Axle


def resize(design: CarDesign, box: Box) -> CarDesign:
    """The chassis becomes this box, in the dots of the present one. The parts and cuts stay where they are."""
    chassis = box[2] - box[0], box[3] - box[1]
    for size, least, most, way in zip(chassis, MIN_CHASSIS, MAX_CHASSIS, ("long", "wide"), strict=True):
        if not least <= size <= most:
            raise Refused(f"A chassis is at {f'least {least}' if size < least else f'most {most}'} dots {way}.")
    parts = tuple(part.moved(-box[0], -box[1]) for part in design.parts)
    holes = {(x - box[0], y - box[1]) for x, y in design.cut} & dots_of((0, 0), chassis)
    rear, front = (_fitted(axle, chassis) for axle in design.axles)
    built = replace(design, chassis=chassis, parts=parts, cut=tuple(sorted(holes)), axles=(rear, front))
    if any(part.paired for part in parts) and len(crowded := overlaps(built)) > len(overlaps(design)):
        raise Refused(f"The {parts[crowded[0].part].label} would be in the way of a pair. Move that first.")
    return _checked(design, built)


def cut(design: CarDesign, dots: Collection[Dot], *, away: bool = True, symmetric: bool = False) -> CarDesign:
    """Cuts these dots out of the chassis or, if not `away`, puts them back. The car keeps its length and width."""
    mirrored = [(x, design.chassis[1] - 1 - y) for x, y in dots] if symmetric else []
    chosen = {*dots, *mirrored} & dots_of((0, 0), design.chassis)
    holes = {*design.cut, *chosen} if away else {*design.cut} - chosen
    return _checked(design, replace(design, cut=tuple(sorted(holes))))


def set_axle(design: CarDesign, end: int, axle: Axle) -> CarDesign:
    """Changes the rear (0) or front (1) axle. Wheels that would stick out or touch each other are moved to fit."""
    axle = _fitted(axle, design.chassis)
    return _checked(design, replace(design, axles=(design.axles[0], axle) if end else (axle, design.axles[1])))


def _fitted(axle: Axle, chassis: tuple[int, int]) -> Axle:
    from_end = max(axle.least_from_end, min(axle.from_end, chassis[0]))
    return replace(axle, from_end=from_end, inset=max(0, min(axle.inset, axle.most_inset(chassis[1]))))


def _checked(design: CarDesign, built: CarDesign) -> CarDesign:
    if new := [fault for fault in chassis_faults(built) if fault not in chassis_faults(design)]:
        raise Refused(f"Then {new[0].message}.")
    check_held(design, built)
    return built
