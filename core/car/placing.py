"""Where parts sit on the chassis: finding room for them, and finding those that sit badly."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from core.car.catalogue import Role, catalogue
from core.car.design import Box, CarDesign, Dot, Part, dots_of
from core.files.errors import Problem

_MAX_TRIES = 2000  # placements to try before giving up on a pretty layout, or on any


def place_parts(design: CarDesign, unplaced: Collection[int]) -> CarDesign | None:
    """Puts the parts with these indexes on free dots of the chassis; None if there is no room."""
    taken = frozenset(dot for i, part in enumerate(design.parts) if i not in unplaced for dot in part.dots)
    order = sorted(unplaced, key=lambda i: (design.parts[i].role == Role.DECORATION, -len(design.parts[i].dots), i))
    for pretty in (True, False):
        placed = _pack([design.parts[i] for i in order], taken, design.chassis, pretty)
        if placed is not None:
            moved = dict(zip(order, placed, strict=True))
            return replace(design, parts=tuple(moved.get(i, part) for i, part in enumerate(design.parts)))
    return None


def _pack(parts: Sequence[Part], taken: frozenset[Dot], chassis: tuple[int, int], pretty: bool) -> list[Part] | None:
    tries = 0

    def fill(done: list[Part], taken: frozenset[Dot]) -> list[Part] | None:
        nonlocal tries
        if len(done) == len(parts):
            return done
        for part in placements(parts[len(done)], chassis, pretty):
            if tries > _MAX_TRIES:
                break
            if part.at not in taken and taken.isdisjoint(part.dots):
                tries += chassis[0] * chassis[1] // 400 + 1
                if (found := fill([*done, part], taken | part.dots)) is not None:
                    return found
        return None

    room = len(dots_of((0, 0), chassis) - taken)
    return fill([], taken) if sum(len(part.dots) for part in parts) <= room else None


def placements(part: Part, chassis: tuple[int, int], pretty: bool) -> Iterator[Part]:
    """The part at each place on the chassis. If `pretty`, nearest its usual place first; else rearmost first."""
    home = catalogue()[part.name].home
    for turned in [part] if pretty else [part, replace(part, turn=(part.turn + 90) % 360)]:
        spare = chassis[0] - turned.footprint[0], chassis[1] - turned.footprint[1]
        places = [(x, y) for x in range(spare[0] + 1) for y in range(spare[1] + 1)]
        if pretty:
            best = home[0] * spare[0], home[1] * spare[1]
            places.sort(key=lambda at, best=best: abs(at[0] - best[0]) + 2 * abs(at[1] - best[1]))  # type: ignore[misc]
        yield from (replace(turned, at=at) for at in places)


def misplaced(design: CarDesign) -> list[Problem]:
    """Parts that share a dot with another, or that nothing holds on to."""
    problems = []
    owners: dict[Dot, Part] = {}
    for index, part in enumerate(design.parts):
        if shared := sorted(part.dots & owners.keys()):
            message = f"the {part.does('overlaps', 'overlap')} the {owners[shared[0]].label} at {list(shared[0])}"
            problems.append(Problem(f"{message}; move it, or leave out its 'at'", ("parts", index)))
        owners |= dict.fromkeys(part.dots, part)
    for index in loose_parts(design):
        part = design.parts[index]
        message = f"the {part.does('hangs', 'hang')} in the air at {list(part.at)}; move it onto the chassis"
        problems.append(Problem(message, ("parts", index)))
    return problems


def loose_parts(design: CarDesign) -> list[int]:
    """The indexes of the parts that touch neither the chassis nor a part that is held."""
    loose = {index: part.box for index, part in enumerate(design.parts)}
    holders = [(0, 0, *design.chassis)]
    while holders and loose:
        holder = holders.pop()
        holders += [loose.pop(index) for index, box in list(loose.items()) if _joined(box, holder)]
    return list(loose)


def _joined(a: Box, b: Box) -> bool:
    """They overlap or lie side by side; a corner holds nothing."""
    along, across = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
    return along >= 0 and across >= 0 and along + across > 0
