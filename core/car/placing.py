"""Where parts sit on the chassis: finding room for them, and finding those that sit badly."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from core.car.catalogue import Role
from core.car.design import Box, CarDesign, Dot, Part, dots_of
from core.car.wheels import END_NAMES
from core.files.errors import Problem

_MAX_TRIES = 2000  # placements to try before giving up on a pretty layout, or on any


class Overlap(NamedTuple):
    part: int  # its index
    earlier: int  # the index of the part that has the dot already
    dot: Dot


def place_parts(design: CarDesign, unplaced: Collection[int]) -> CarDesign | None:
    """Puts the parts with these indexes on free dots of their levels; None if the chassis has no room."""
    parts = list(design.parts)
    fixed = [piece for index, piece in design.pieces if index not in unplaced]
    taken = frozenset(design.cut).union(*(piece.dots for piece in fixed if not piece.level))
    order = sorted(unplaced, key=lambda i: (parts[i].level, parts[i].role == Role.DECORATION, -len(parts[i].dots), i))
    lowest = [parts[index] for index in order if not parts[index].level]
    placed = _pack(lowest, taken, design.chassis, True) or _pack(lowest, taken, design.chassis, False)
    if placed is None:
        return None
    filled = {(dot, part.level) for part in (*fixed, *placed) for dot in design.dots_under(part)}
    for index in order[len(lowest) :]:
        placed.append(part := _stacked(design, parts[index], filled))
        filled |= {(dot, part.level) for dot in design.dots_under(part)}
    for index, part in zip(order, placed, strict=True):
        parts[index] = part
    return replace(design, parts=tuple(parts))


def _stacked(design: CarDesign, part: Part, filled: set[tuple[Dot, int]]) -> Part:
    """The part at a free place of its level, with something under it. If there is none, `misplaced` will say so."""
    above = {dot for dot, level in filled if level == part.level - 1}
    taken = {dot for dot, level in filled if level == part.level}
    for way in placements(part, design.chassis, pretty=True) if above - taken else ():
        if way.at not in taken and all(half.dots & above and not half.dots & taken for half in design.halves(way)):
            return way
    return part


def _pack(parts: Sequence[Part], taken: frozenset[Dot], chassis: tuple[int, int], pretty: bool) -> list[Part] | None:
    tries = 0

    def fill(done: list[Part], taken: frozenset[Dot]) -> list[Part] | None:
        nonlocal tries
        if len(done) == len(parts):
            return done
        for part in placements(parts[len(done)], chassis, pretty):
            if tries > _MAX_TRIES:
                break
            if part.at in taken:
                continue
            dots = part.dots | part.reflected(chassis[1]).dots if part.paired else part.dots
            if taken.isdisjoint(dots):
                tries += chassis[0] * chassis[1] // 400 + 1
                if (found := fill([*done, part], taken | dots)) is not None:
                    return found
        return None

    room = len(dots_of((0, 0), chassis) - taken)
    return fill([], taken) if sum(len(part.dots) for part in parts) <= room else None


def placements(part: Part, chassis: tuple[int, int], pretty: bool) -> Iterator[Part]:
    """The part at each place on the chassis. If `pretty`, nearest its usual place first; else rearmost first."""
    home = part.kind.home
    for turned in [part] if pretty else [part, replace(part, turn=(part.turn + 90) % 360)]:
        spare = chassis[0] - turned.footprint[0], chassis[1] - turned.footprint[1]
        places = [(x, y) for x in range(spare[0] + 1) for y in range(spare[1] + 1)]
        if part.paired:  # clear of its own mirror image
            places = [(x, y) for x, y in places if abs(2 * y - spare[1]) >= turned.footprint[1]]
        if pretty:
            best = home[0] * spare[0], home[1] * spare[1]
            places.sort(key=lambda at, best=best: abs(at[0] - best[0]) + 2 * abs(at[1] - best[1]))  # type: ignore[misc]
        yield from (replace(turned, at=at) for at in places)


def misplaced(design: CarDesign) -> list[Problem]:
    """Parts that share a dot with another or that nothing holds on to, and what is wrong with the chassis."""
    problems = []
    for index, earlier, dot in overlaps(design):
        other = "its own mirror image" if earlier == index else f"the {design.parts[earlier].label}"
        message = f"the {design.parts[index].does('overlaps', 'overlap')} {other} at {list(dot)}"
        problems.append(Problem(f"{message}; move it, or leave out its 'at'", ("parts", index)))
    for index in loose_parts(design):
        part = design.parts[index]
        cure = f"put it on a part of level {part.level - 1}" if part.level else "move it onto the chassis"
        message = f"the {part.does('hangs', 'hang')} in the air at {list(part.at)}; {cure}"
        problems.append(Problem(message, ("parts", index)))
    return problems + chassis_faults(design)


def overlaps(design: CarDesign) -> list[Overlap]:
    """One for each part that shares a dot with an earlier one of its level."""
    found: dict[int, Overlap] = {}
    owners: dict[int, dict[Dot, int]] = {}
    for index, piece in design.pieces:
        on_level = owners.setdefault(piece.level, {})
        if shared := [dot for dot in piece.dots if dot in on_level]:
            found.setdefault(index, Overlap(index, on_level[min(shared)], min(shared)))
        on_level |= dict.fromkeys(piece.dots, index)
    return list(found.values())


def loose_parts(design: CarDesign) -> list[int]:
    """The indexes of the parts that nothing holds.

    A part of level 0 is held if it touches the chassis or a part of level 0 that is held. A higher one is held if a
    held part of the level below is under it.
    """
    pieces = design.pieces
    loose = {place: piece.box for place, (_, piece) in enumerate(pieces) if not piece.level}
    holders = [loose.pop(place) for place, box in list(loose.items()) if _touches_chassis(design, box)]
    while holders and loose:
        holder = holders.pop()
        holders += [loose.pop(place) for place, box in list(loose.items()) if _joined(box, holder)]
    held: dict[int, set[Dot]] = {}
    for place, (_, piece) in enumerate(pieces):
        if piece.level and piece.dots.isdisjoint(held.get(piece.level - 1, ())):
            loose[place] = piece.box
        if place not in loose:
            held.setdefault(piece.level, set()).update(piece.dots)
    return sorted({pieces[place][0] for place in loose})


def chassis_faults(design: CarDesign) -> list[Problem]:
    """A chassis that is cut in pieces, and wheels that nothing holds or that have no room."""
    faults = []
    if design.cut and not _in_one_piece(design.plate):
        faults.append(Problem("the chassis is not in one piece; cut less of it away", ("cut",)))
    for name, hub in zip(END_NAMES, design.hubs, strict=True):
        if design.plate.isdisjoint(dots_of((hub - 1, 0), (2, design.chassis[1]))):
            cure = "move them, or cut less away"
            faults.append(Problem(f"the {name} wheels have no chassis to hold them; {cure}", ("wheels", name)))
    if design.hubs[1] - design.hubs[0] < sum(axle.tire.length for axle in design.axles) / 2:
        faults.append(Problem("the front and rear wheels touch; move them apart, or make them smaller", ("wheels",)))
    return faults


def _in_one_piece(dots: frozenset[Dot]) -> bool:
    left = set(dots)
    reached = [left.pop()] if left else []
    while reached:
        x, y = reached.pop()
        beside = {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)} & left
        left -= beside
        reached += beside
    return bool(dots) and not left


def _touches_chassis(design: CarDesign, box: Box) -> bool:
    if not design.cut:
        return _joined(box, (0, 0, *design.chassis))
    rear, right, front, left = box
    longer = dots_of((rear - 1, right), (front - rear + 2, left - right))
    wider = dots_of((rear, right - 1), (front - rear, left - right + 2))
    return not (design.plate.isdisjoint(longer) and design.plate.isdisjoint(wider))


def _joined(a: Box, b: Box) -> bool:
    """They overlap or lie side by side; a corner holds nothing."""
    along, across = min(a[2], b[2]) - max(a[0], b[0]), min(a[3], b[3]) - max(a[1], b[1])
    return along >= 0 and across >= 0 and along + across > 0
