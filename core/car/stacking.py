"""Parts on top of parts: where one comes to rest, what it carries, and what becomes of that when it is lost."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from core.car.catalogue import Role
from core.car.design import CarDesign, Dot, Part


def heights(design: CarDesign, without: Collection[int] = ()) -> dict[Dot, int]:
    """For each dot that has a part on it, the level that a part laid on top would have."""
    return {dot: piece.level + 1 for index, piece in design.pieces if index not in without for dot in piece.dots}


def resting_level(tops: dict[Dot, int], dots: Iterable[Dot]) -> int:
    return max(tops.get(dot, 0) for dot in dots)


def dropped(design: CarDesign, parts: Sequence[Part], without: Collection[int] = ()) -> list[Part]:
    """The parts as they come to rest when let down on the car, lowest first. Those at `without` are not in the way."""
    tops = heights(design, without)
    landed = list(parts)
    for place, part in sorted(enumerate(parts), key=lambda entry: entry[1].level):
        dots = design.dots_under(part)
        level = resting_level(tops, dots)
        if level != part.level:
            landed[place] = replace(part, level=level)
        tops |= dict.fromkeys(dots, level + 1)
    return landed


def is_hidden(design: CarDesign, part: Part) -> bool:
    """Whether higher parts cover all of it. Lettering and other stickers that are only printed hide nothing."""
    covers = (piece for _, piece in design.pieces if piece.level > part.level and piece.kind.is_solid)
    return part.dots <= {dot for piece in covers for dot in piece.dots}


def with_riders(design: CarDesign, indexes: Collection[int]) -> list[int]:
    """These parts, and every part that stands on nothing else. They move as one."""
    carried = set(indexes)
    moving: set[tuple[Dot, int]] = set()
    staying: set[tuple[Dot, int]] = set()
    for index, part in _lowest_first(design):
        dots = design.dots_under(part)
        below = {(dot, part.level - 1) for dot in dots}
        if below & moving and not below & staying:
            carried.add(index)
        (moving if index in carried else staying).update((dot, part.level) for dot in dots)
    return sorted(carried)


def after_losing(design: CarDesign, lost: Collection[int]) -> dict[int, Part]:
    """The parts that are left, by index. Decoration that stood only on what is gone falls off; other parts settle."""
    left: dict[int, Part] = {}
    tops: dict[Dot, int] = {}
    standing: set[tuple[Dot, int]] = set()  # where the parts that are left were built
    above = set(with_riders(design, lost))
    for index, part in _lowest_first(design):
        dots = design.dots_under(part)
        supported = any((dot, part.level - 1) in standing for dot in dots)
        if index in lost or (index in above and part.role == Role.DECORATION and not supported):
            continue
        left[index] = replace(part, level=min(part.level, resting_level(tops, dots))) if index in above else part
        tops |= dict.fromkeys(dots, left[index].level + 1)
        standing.update((dot, part.level) for dot in dots)
    return dict(sorted(left.items()))


def _lowest_first(design: CarDesign) -> list[tuple[int, Part]]:
    return sorted(enumerate(design.parts), key=lambda entry: entry[1].level)
