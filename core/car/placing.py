"""Where parts sit on the chassis: finding room for them, and finding those that sit badly."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from core.car.catalogue import catalogue
from core.car.design import CarDesign, Dot, Part, dots_of
from core.files.errors import Problem

_PATIENCE = 2000  # placements to try before giving up on a pretty layout, or on any


def place_parts(design: CarDesign, unplaced: Collection[int]) -> CarDesign | None:
    """Puts the parts with these indexes on free dots of the chassis; None if there is no room."""
    taken = frozenset(dot for i, part in enumerate(design.parts) if i not in unplaced for dot in part.dots)
    order = sorted(unplaced, key=lambda i: (design.parts[i].role == "decoration", -len(design.parts[i].dots), i))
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
        for part in _spots(parts[len(done)], chassis, pretty):
            if tries > _PATIENCE:
                break
            if part.at not in taken and taken.isdisjoint(part.dots):
                tries += chassis[0] * chassis[1] // 400 + 1
                if (found := fill([*done, part], taken | part.dots)) is not None:
                    return found
        return None

    room = len(dots_of((0, 0), chassis) - taken)
    return fill([], taken) if sum(len(part.dots) for part in parts) <= room else None


def _spots(part: Part, chassis: tuple[int, int], pretty: bool) -> Iterator[Part]:
    """Nearest to where such a part belongs first or, to pack tightly, rearmost first and turned if need be."""
    home = catalogue()[part.name].home
    for turned in [part] if pretty else [part, replace(part, turn=(part.turn + 90) % 360)]:
        spare = chassis[0] - turned.footprint[0], chassis[1] - turned.footprint[1]
        spots = [(x, y) for x in range(spare[0] + 1) for y in range(spare[1] + 1)]
        if pretty:
            best = home[0] * spare[0], home[1] * spare[1]
            spots.sort(key=lambda at, best=best: abs(at[0] - best[0]) + 2 * abs(at[1] - best[1]))  # type: ignore[misc]
        yield from (replace(turned, at=at) for at in spots)


def misplaced(design: CarDesign) -> list[Problem]:
    """Parts that share a dot with another, or that nothing holds on to."""
    problems = []
    owners: dict[Dot, Part] = {}
    for index, part in enumerate(design.parts):
        if shared := sorted(part.dots & owners.keys()):
            message = f"the {part.label} overlaps the {owners[shared[0]].label} at {list(shared[0])}"
            problems.append(Problem(f"{message}; move it, or leave out its 'at'", ("parts", index)))
        owners |= dict.fromkeys(part.dots, part)
    held = set(dots_of((0, 0), design.chassis))
    frontier = list(held)
    while frontier:
        x, y = frontier.pop()
        beside = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        reached = [dot for dot in beside if dot in owners and dot not in held]
        held.update(reached)
        frontier += reached
    problems += [
        Problem(f"the {part.label} at {list(part.at)} hangs in the air; move it onto the chassis", ("parts", index))
        for index, part in enumerate(design.parts)
        if part.at not in held
    ]
    return problems
