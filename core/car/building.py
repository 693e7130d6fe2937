"""Putting parts on a car and taking them off. Each edit returns the new car, or raises `Refused`.

No edit makes a sound car unsound. One that came from a faulty file can be edited too, but never made worse.
`groups` moves parts about by way of `put_all`, and `chassis` has the other edits.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from core.car.budget import BUDGET, Prices, cost, dice_spent
from core.car.catalogue import Role, catalogue
from core.car.design import MAX_LEVEL, CarDesign, Dot, Part
from core.car.file import MAX_OVERHANG, MAX_PARTS
from core.car.own_parts import MAX_OWN_PARTS
from core.car.placing import loose_parts, place_parts, placements
from core.car.stacking import after_losing, heights, resting_level


class Refused(ValueError):
    """Its text says why, and what would cure it."""


class LoosePart(Refused):
    """The part itself touches nothing."""


def new_part(name: str, color: str | None = None) -> Part:
    """A part from the catalogue."""
    return replace(Part.of(catalogue()[name]), color=color)


def dice_words(count: int) -> str:
    return f"{count} {'die' if count == 1 else 'dice'}"


def why_unaffordable(design: CarDesign, extra: int, what: str, prices: Prices) -> str:
    """Why `what`, such as "The gun costs 1 die", cannot be had for `extra` more dice; or "" if it can."""
    spent = dice_spent(design, prices)
    if extra <= 0 or spent + extra <= BUDGET:
        return ""
    left = (
        f"only {BUDGET - spent} {'is' if spent == BUDGET - 1 else 'are'} left"
        if spent < BUDGET
        else f"all {BUDGET} dice are spent"
    )
    short = spent + extra - BUDGET
    cure = "take off a part that costs a die" if short == 1 else f"take off parts worth {dice_words(short)}"
    if d8 := next((part for part in design.parts if part.sides == 8), None):
        cure += f", or make the {d8.label} a d6"
    return f"{what}, and {left}. To make room, {cure}."


def why_not_addable(design: CarDesign, part: Part, prices: Prices) -> str:
    """Why this part cannot be added, wherever it goes; or ""."""
    if len(design.parts) >= MAX_PARTS:
        return f"A car holds {MAX_PARTS} parts at most. To make room, take one off."
    price = cost(part, prices)
    return why_unaffordable(design, price, f"The {part.label} would cost {dice_words(price)}", prices)


def check_addable(design: CarDesign, parts: Sequence[Part], prices: Prices) -> None:
    """Raises `Refused` if these parts cannot be added, wherever they go."""
    if len(parts) == 1:
        reason = why_not_addable(design, parts[0], prices)
    elif len(design.parts) + len(parts) > MAX_PARTS:
        reason = f"A car holds {MAX_PARTS} parts at most. To make room, take some off."
    else:
        price = sum(cost(part, prices) for part in parts)
        reason = why_unaffordable(design, price, f"Those parts would cost {dice_words(price)}", prices)
    if reason:
        raise Refused(reason)
    if not any(part.art for part in (*design.parts, *parts)):
        return
    kinds = {part.name: (part.role, part.size, part.art, part.bricks) for part in design.parts}
    for part in parts:
        if kinds.setdefault(part.name, kind := (part.role, part.size, part.art, part.bricks)) != kind:
            raise Refused(f"This car has a different part called {part.label}. Take that off first.")
    if sum(bool(art) for _, _, art, _ in kinds.values()) > MAX_OWN_PARTS:
        raise Refused(f"A car holds {MAX_OWN_PARTS} kinds of your own parts at most. To make room, take one off.")


def put(design: CarDesign, index: int | None, part: Part, prices: Prices) -> CarDesign:
    """Adds the part where it says or, with an index, makes that part into this one."""
    return put_all(design, {len(design.parts) if index is None else index: part}, prices)


def put_all(design: CarDesign, changes: Mapping[int, Part], prices: Prices) -> CarDesign:
    """Makes the part at each index into the one given; an index past the last adds it. All edits end here."""
    count = len(design.parts)
    added = [part for index, part in changes.items() if index >= count]
    if added:
        check_addable(design, added, prices)
    built = replace(design, parts=(*(changes.get(index, part) for index, part in enumerate(design.parts)), *added))
    extra = dice_spent(built, prices) - dice_spent(design, prices)
    what = "A d8 costs 1 die more" if extra == 1 else f"Those d8s cost {dice_words(extra)} more"
    if reason := why_unaffordable(design, extra, what, prices):
        raise Refused(reason)
    if moved := {i for i, part in changes.items() if i >= count or _place(part) != _place(design.parts[i])}:
        _check_clear(built, moved)
        check_held(design, built, moved)
    return built


def _place(part: Part) -> object:
    return part.box, part.level, part.paired


def _check_clear(built: CarDesign, moved: Collection[int]) -> None:
    owners: dict[int, dict[Dot, int]] = {}
    for index, piece in sorted(built.pieces, key=lambda entry: entry[0] in moved):
        on_level = owners.setdefault(piece.level, {})
        if piece.level > MAX_LEVEL:
            raise Refused(f"Parts stack {MAX_LEVEL + 1} high at most. Choose a lower place.")
        if index in moved and (shared := [dot for dot in piece.dots if dot in on_level]):
            if (other := on_level[min(shared)]) == index:
                raise Refused("A pair needs room for both halves. Keep it to one side of the centre line.")
            raise Refused(f"The {built.parts[other].does('is', 'are')} in the way. Move that first.")
        on_level |= dict.fromkeys(piece.dots, index)


def check_held(design: CarDesign, built: CarDesign, moved: Collection[int] = ()) -> None:
    """Raises `Refused` if an edit has left a part in the air, and `LoosePart` if that is all of those that it moved."""
    loose = set(loose_parts(built))
    if moved and loose.issuperset(moved) and not all(built.parts[index].level for index in moved):
        raise LoosePart("Nothing holds it there. Put it on the chassis, or against another part.")
    if loose and (dropped := sorted(loose - set(loose_parts(design)).difference(moved))):
        cure = "Choose another place" if dropped[0] in moved else "Move that first"
        raise Refused(f"The {built.parts[dropped[0]].label} would hang in the air. {cure}.")
    length, width = built.chassis
    for part in built.parts:
        x, y = part.at
        if not (-MAX_OVERHANG <= x <= length + MAX_OVERHANG and -MAX_OVERHANG <= y <= width + MAX_OVERHANG):
            raise Refused(f"The {part.label} would be over {MAX_OVERHANG} dots from the chassis. Keep it closer.")


def _first_fit(design: CarDesign, candidates: Iterable[Part], prices: Prices) -> CarDesign | None:
    for way in candidates:
        with suppress(Refused):
            return put(design, None, way, prices)
    return None


def add(design: CarDesign, part: Part, prices: Prices, movable: Collection[Part] = ()) -> CarDesign:
    """Finds the part a place: on the chassis if it can, if need be by shuffling `movable` parts; or else on top."""
    check_addable(design, [part], prices)
    part = replace(part, level=0)
    built = None if part.kind.on_top else _on_chassis(design, part, prices, movable)
    built = built or _first_fit(design, _on_top(design, part), prices)
    if built is None:
        raise Refused(f"There is no room for the {part.label}. Make the chassis bigger, or drag it to where it fits.")
    return built


def _on_chassis(design: CarDesign, part: Part, prices: Prices, movable: Collection[Part]) -> CarDesign | None:
    taken = {*design.cut, *heights(design)}
    sideways = replace(part, turn=(part.turn + 90) % 360)
    ways = (way for each in (part, sideways) for way in placements(each, design.chassis, pretty=True))
    built = _first_fit(design, (way for way in ways if taken.isdisjoint(design.dots_under(way))), prices)
    flat = not any(each.level for each in design.parts)  # shuffling would pull a stack apart
    if built is None and flat and (free := {index for index, each in enumerate(design.parts) if each in movable}):
        built = place_parts(replace(design, parts=(*design.parts, part)), {*free, len(design.parts)})
        return None if built is None or loose_parts(built) else built
    return built


def _on_top(design: CarDesign, part: Part) -> list[Part]:
    """The part let down at each place on the car. Best are those that hide nothing of note, and lie flat."""
    tops = heights(design)
    topmost = {dot: piece for _, piece in design.pieces for dot in piece.dots}
    notable = {dot for dot, piece in topmost.items() if _is_notable(piece)}

    def badness(way: Part) -> tuple[int, bool, int]:
        dots = design.dots_under(way)
        return len(dots & notable), not way.level, sum(tops.get(dot, 0) < way.level for dot in dots)

    ways = placements(part, design.chassis, pretty=True)
    return sorted((replace(way, level=resting_level(tops, design.dots_under(way))) for way in ways), key=badness)


def _is_notable(part: Part) -> bool:
    return part.role != Role.DECORATION or part.kind.on_top or part.name in ("driver", "cockpit")


def remove(design: CarDesign, *indexes: int) -> CarDesign:
    """Takes parts off as if they were lost, and with them whatever is then left in the air."""
    left = after_losing(design, indexes)
    rest = replace(design, parts=tuple(left.values()))
    loose_before = loose_parts(design)
    indexes_left = list(left)
    falling = {indexes_left[place] for place in loose_parts(rest)}.difference(loose_before)
    return replace(rest, parts=tuple(part for index, part in left.items() if index not in falling))


def check_prices(design: CarDesign, old: Prices, new: Prices) -> None:
    """Raises `Refused` if the new prices would put the car over budget."""
    extra = dice_spent(design, new) - dice_spent(design, old)
    if reason := why_unaffordable(design, extra, f"Under that rule this car costs {dice_words(extra)} more", old):
        raise Refused(reason)
