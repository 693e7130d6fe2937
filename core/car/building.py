"""Every edit of a car's parts and chassis. Each returns the new car, or raises `Refused`.

No edit makes a sound car unsound. One that came from a faulty file can be edited too, but never made worse.
"""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product

from core.car.budget import BUDGET, Prices, cost, dice_spent
from core.car.catalogue import catalogue
from core.car.design import MAX_CHASSIS, MIN_CHASSIS, Box, CarDesign, Dot, Part
from core.car.file import MAX_OVERHANG, MAX_PARTS
from core.car.placing import loose_parts, place_parts, placements

_SHUFFLE = 2  # a part that is turned may move this many dots to fit


class Refused(ValueError):
    """Its text says why, and what would cure it."""


class LoosePart(Refused):
    """The part itself touches nothing."""


def new_part(name: str, color: str | None = None) -> Part:
    kind = catalogue()[name]
    return Part(kind.name, kind.role, kind.size, turn=kind.turn, color=color)


def dice_words(count: int) -> str:
    return f"{count} {'die' if count == 1 else 'dice'}"


def why_unaffordable(design: CarDesign, extra: int, what: str, prices: Prices) -> str:
    """Why `what`, such as "The gun costs 1 die", cannot be had for `extra` more dice; or "" if it can."""
    spent = dice_spent(design, prices)
    if extra <= 0 or spent + extra <= BUDGET:
        return ""
    left = f"only {BUDGET - spent} is left" if spent < BUDGET else f"all {BUDGET} dice are spent"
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


def put(design: CarDesign, index: int | None, part: Part, prices: Prices) -> CarDesign:
    """Adds the part where it says or, with an index, makes that part into this one. Every edit of a part ends here."""
    old = None if index is None else design.parts[index]
    if old is None:
        index = len(design.parts)
        reason = why_not_addable(design, part, prices)
    else:
        reason = why_unaffordable(design, cost(part, prices) - cost(old, prices), "A d8 costs 1 die more", prices)
    if reason:
        raise Refused(reason)
    assert index is not None
    before = design.parts[:index]
    after = design.parts[index + 1 :]
    built = replace(design, parts=(*before, part, *after))
    if old is None or old.box != part.box:
        if other := next((other for other in (*before, *after) if _overlap(part.box, other.box)), None):
            raise Refused(f"The {other.does('is', 'are')} in the way. Choose free dots, or move that first.")
        _check_held(design, built, index)
    return built


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]


def _check_held(design: CarDesign, built: CarDesign, moved: int | None = None) -> None:
    loose = loose_parts(built)
    if moved in loose:
        raise LoosePart("Nothing holds it there. Put it on the chassis, or against another part.")
    if loose and (dropped := sorted(set(loose) - set(loose_parts(design)))):
        raise Refused(f"The {built.parts[dropped[0]].label} would hang in the air. Move that first.")
    for part in built.parts:
        if not all(-MAX_OVERHANG <= at <= side + MAX_OVERHANG for at, side in zip(part.at, built.chassis, strict=True)):
            raise Refused(f"The {part.label} would be over {MAX_OVERHANG} dots from the chassis. Keep it closer.")


def _first_fit(design: CarDesign, index: int | None, candidates: Iterable[Part], prices: Prices) -> CarDesign | None:
    taken = {dot for i, part in enumerate(design.parts) if i != index for dot in part.dots}
    for way in candidates:
        if way.at not in taken and taken.isdisjoint(way.dots):
            with suppress(Refused):
                return put(design, index, way, prices)
    return None


def add(design: CarDesign, part: Part, prices: Prices, movable: Collection[Part] = ()) -> CarDesign:
    """Finds the part a place: on the chassis if it can, if need be by shuffling `movable` parts; else overhanging."""
    if reason := why_not_addable(design, part, prices):
        raise Refused(reason)
    on_chassis = (way for each in (part, turned(part)) for way in placements(each, design.chassis, pretty=True))
    built = _first_fit(design, None, on_chassis, prices)
    if built is None and (free := {i for i, each in enumerate(design.parts) if each in movable}):
        built = place_parts(replace(design, parts=(*design.parts, part)), {*free, len(design.parts)})
        built = None if built is None or loose_parts(built) else built
    built = built or _first_fit(design, None, _overhanging(design, part), prices)
    if built is None:
        raise Refused(f"There is no room for the {part.label}. Make the chassis bigger, or take a part off.")
    return built


def _overhanging(design: CarDesign, part: Part) -> list[Part]:
    """The part at each place round the car; those that enlarge the car least come first."""
    rear, right, front, left = design.bounds
    (length, width) = part.footprint
    home = catalogue()[part.name].home

    def growth(way: Part) -> tuple[float, float]:
        box = way.box
        longer, wider = max(front, box[2]) - min(rear, box[0]), max(left, box[3]) - min(right, box[1])
        best = home[0] * (design.chassis[0] - length), home[1] * (design.chassis[1] - width)
        return longer + 3 * wider, abs(way.at[0] - best[0]) + 2 * abs(way.at[1] - best[1])

    places = product(range(rear - length, front + 1), range(right - width, left + 1))
    return sorted((replace(part, at=at) for at in places), key=growth)


def remove(design: CarDesign, index: int) -> CarDesign:
    """Takes a part off, and with it whatever hung only from that part."""
    rest = replace(design, parts=design.parts[:index] + design.parts[index + 1 :])
    loose_before = {design.parts[i] for i in loose_parts(design)}
    falling = {i for i in loose_parts(rest) if rest.parts[i] not in loose_before}
    return replace(rest, parts=tuple(part for i, part in enumerate(rest.parts) if i not in falling))


def turned(part: Part, degrees: int = 90) -> Part:
    """The part turned about its middle, as nearly as the dots allow; four turns bring it back."""
    length, width = part.footprint
    shift = int((length - width) / 2)
    return replace(part, turn=(part.turn + degrees) % 360, at=(part.at[0] + shift, part.at[1] - shift))


def flipped(part: Part) -> Part:
    """The part mirrored left for right, where it is."""
    return replace(part, turn=-part.turn % 360, mirrored=not part.mirrored)


def opposite(design: CarDesign, part: Part) -> Part:
    """The part's mirror image, on the other side of the car."""
    return replace(flipped(part), at=(part.at[0], design.chassis[1] - part.box[3]))


def _near(design: CarDesign, part: Part, reach: int) -> list[Part]:
    """Nearest first, but those that keep the car's size before the rest."""
    rear, right, front, left = design.bounds
    steps = sorted(product(range(-reach, reach + 1), repeat=2), key=lambda step: step[0] ** 2 + step[1] ** 2)
    candidates = [replace(part, at=(part.at[0] + x, part.at[1] + y)) for x, y in steps]
    return sorted(
        candidates, key=lambda way: way.box[0] < rear or way.box[1] < right or way.box[2] > front or way.box[3] > left
    )


def turn(design: CarDesign, index: int, prices: Prices, degrees: int = 90) -> CarDesign:
    part = turned(design.parts[index], degrees)
    if built := _first_fit(design, index, _near(design, part, _SHUFFLE), prices):
        return built
    raise Refused(f"The {part.does('has', 'have')} no room to turn here. Move it first, or turn it while you drag it.")


def mirror(design: CarDesign, index: int, prices: Prices) -> CarDesign:
    """Mirrors a part to the other side of the car or, if that is taken, where it is."""
    part = design.parts[index]
    return _first_fit(design, index, [opposite(design, part)], prices) or put(design, index, flipped(part), prices)


def duplicate(design: CarDesign, index: int, prices: Prices) -> CarDesign:
    """Adds a copy of a part, as its pair across the car if there is room."""
    part = design.parts[index]
    candidates = [opposite(design, part), *_near(design, part, max(part.size))]
    return _first_fit(design, None, candidates, prices) or add(design, part, prices)


def nudge(design: CarDesign, index: int, way: Dot, prices: Prices) -> CarDesign:
    """Moves a part one dot, or over whatever is in the way to the next place where it fits."""
    part = design.parts[index]

    def steps() -> Iterator[Part]:
        for step in range(1, design.length + design.width):
            yield replace(part, at=(part.at[0] + way[0] * step, part.at[1] + way[1] * step))

    return _first_fit(design, index, steps(), prices) or put(design, index, next(steps()), prices)


def resize(design: CarDesign, box: Box) -> CarDesign:
    """The chassis becomes this box, in the dots of the present one. The parts stay where they are."""
    chassis = box[2] - box[0], box[3] - box[1]
    for size, least, most, way in zip(chassis, MIN_CHASSIS, MAX_CHASSIS, ("long", "wide"), strict=True):
        if not least <= size <= most:
            raise Refused(f"A chassis is at {f'least {least}' if size < least else f'most {most}'} dots {way}.")
    parts = tuple(replace(part, at=(part.at[0] - box[0], part.at[1] - box[1])) for part in design.parts)
    built = replace(design, chassis=chassis, parts=parts)
    _check_held(design, built)
    return built


def check_prices(design: CarDesign, old: Prices, new: Prices) -> None:
    """Raises `Refused` if the new prices would put the car over budget."""
    extra = dice_spent(design, new) - dice_spent(design, old)
    if reason := why_unaffordable(design, extra, f"Under that rule this car costs {dice_words(extra)} more", old):
        raise Refused(reason)
