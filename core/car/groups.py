"""Edits of one part or of several at once, with or without symmetry. Each returns the new car, or raises `Refused`.

A part takes with it whatever stands only on it. With symmetry, its mirror image across the car is changed to match.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import product

from core.car.budget import STANDARD_PRICES, Prices
from core.car.building import Refused, add, check_addable, put_all, why_not_addable
from core.car.catalogue import Role
from core.car.design import MAX_LEVEL, CarDesign, Dot, Part, box_round
from core.car.stacking import dropped, heights, with_riders

_SHUFFLE = 2  # parts that are turned may move this many dots to fit
_PASTE_REACH = 6  # and a copy is put at most this far from its original
_PASTE_TRIES = 30


def turned(parts: Sequence[Part], degrees: int = 90) -> list[Part]:
    """The parts turned together by 90 or -90 degrees about their middle; four turns bring them back."""
    rear, right, front, left = box_round(part.box for part in parts)
    shift = int((front - rear - (left - right)) / 2)

    def swung(part: Part) -> Part:
        box = part.box
        x, y = (left - box[3], box[0] - rear) if degrees > 0 else (box[1] - right, front - box[2])
        return replace(part, turn=(part.turn + degrees) % 360, at=(rear + shift + x, right - shift + y))

    return [swung(part) for part in parts]


def flipped(parts: Sequence[Part]) -> list[Part]:
    """The parts mirrored left for right, where they are."""
    _, right, _, left = box_round(part.box for part in parts)
    return [part.reflected(right + left) for part in parts]


def _shifted(parts: Sequence[Part], steps: Iterable[Dot]) -> Iterator[list[Part]]:
    return ([part.moved(*step) for part in parts] for step in steps)


@dataclass(frozen=True)
class Builder:
    """A car, with the prices and the symmetry that it is edited under."""

    design: CarDesign
    prices: Prices = STANDARD_PRICES
    symmetric: bool = False

    def partners(self, indexes: Sequence[int]) -> dict[int, int]:
        """With symmetry: for each of these parts, the part outside them that is its mirror image, if there is one."""
        if not self.symmetric:
            return {}
        parts = self.design.parts
        others = {(part.name, part.box, part.level): i for i, part in enumerate(parts) if i not in indexes}
        images = {index: self.design.opposite(parts[index]) for index in indexes}
        found = {index: others.get((image.name, image.box, image.level)) for index, image in images.items()}
        return {index: partner for index, partner in found.items() if partner is not None}

    def with_partners(self, indexes: Sequence[int]) -> list[int]:
        return [*indexes, *self.partners(indexes).values()]

    def arranged(self, indexes: Sequence[int], parts: Sequence[Part], *, drop: bool = True) -> dict[int, Part]:
        """What `put_all` is given to put `parts` in place of those at `indexes`, or to add them if there are none.

        With `drop` they come to rest on top of whatever is there; without, they keep their levels.
        """
        design = self.design
        partners = self.partners(indexes)
        if not indexes:
            changes = dict(enumerate(self._with_images(parts), len(design.parts)))
        else:
            changes = dict(zip(indexes, parts, strict=True))
            for index, partner in partners.items():
                image = design.opposite(changes[index])
                place = {"at": image.at, "turn": image.turn, "mirrored": image.mirrored, "level": image.level}
                changes[partner] = replace(design.parts[partner], **place)  # type: ignore[arg-type]
        if drop:
            changes = dict(zip(changes, dropped(design, [*changes.values()], changes), strict=True))
        for index, partner in partners.items():
            if changes[index].dots & changes[partner].dots:  # they meet on the centre line, and neither may climb
                changes[partner] = replace(changes[partner], level=changes[index].level)
        return changes

    def place(self, indexes: Sequence[int], parts: Sequence[Part], *, drop: bool = True) -> CarDesign:
        """Makes the changes that `arranged` describes."""
        return put_all(self.design, self.arranged(indexes, parts, drop=drop), self.prices)

    def add(self, part: Part, movable: Iterable[Part] = ()) -> CarDesign:
        """Finds a new part a place, with its mirror image if there is symmetry and room."""
        built = add(self.design, part, self.prices, () if self.symmetric else set(movable))
        return (self._first_fit((), [built.parts[-1:]]) if self.symmetric else None) or built

    def add_together(self, parts: Sequence[Part]) -> CarDesign:
        """Adds parts as they are arranged: near where they were if there is room, and otherwise on top."""
        check_addable(self.design, parts, self.prices)
        grounded = dropped(replace(self.design, parts=()), parts)
        steps = self._steps(grounded, _PASTE_REACH)
        bare = self.design.plate.difference(heights(self.design))
        dots = {dot for part in grounded for dot in part.dots}
        free = [(dx, dy) for dx, dy in steps if all((x + dx, y + dy) in bare for x, y in dots)]
        built = self._first_fit((), _shifted(grounded, [*free, *steps][:_PASTE_TRIES]), drop=True)
        if built is None:
            raise Refused("There is no room for those parts. Make the chassis bigger, or take some off.")
        return built

    def turn(self, indexes: Sequence[int], degrees: int = 90) -> CarDesign:
        indexes, parts = self._carried(indexes)
        parts = turned(parts, degrees)
        return self._first_fit(indexes, _shifted(parts, self._steps(parts, _SHUFFLE))) or self.place(indexes, parts)

    def mirror(self, indexes: Sequence[int]) -> CarDesign:
        """Mirrors parts to the other side of the car or, if that is taken, where they are."""
        indexes, parts = self._carried(indexes)
        across = [] if self.partners(indexes) else [[self.design.opposite(part) for part in parts]]
        return self._first_fit(indexes, [*across, flipped(parts)]) or self.place(indexes, flipped(parts))

    def duplicate(self, indexes: Sequence[int]) -> CarDesign:
        """Adds a copy of the parts, as their mirror image across the car if there is room."""
        parts = [self.design.parts[index] for index in indexes]
        across = [self.design.opposite(part) for part in parts]
        return replace(self, symmetric=False)._first_fit((), [across]) or self.add_together(parts)

    def nudge(self, indexes: Sequence[int], way: Dot) -> CarDesign:
        """Moves parts by a dot, up onto whatever is in the way and down again beyond it."""
        indexes, parts = self._carried(indexes)
        moved = [part.moved(*way) for part in parts]
        return self._first_fit(indexes, [moved]) or self.place(indexes, moved)

    def restack(self, indexes: Sequence[int], *, on_top: bool) -> CarDesign:
        """Puts parts on top of all that shares their dots, or underneath it."""
        chosen = self.with_partners(indexes)
        lift = (MAX_LEVEL + 1) * (1 if on_top else -1)
        order = [replace(part, level=part.level + lift * (i in chosen)) for i, part in enumerate(self.design.parts)]
        return put_all(self.design, dict(enumerate(dropped(replace(self.design, parts=()), order))), self.prices)

    def pair(self, indexes: Sequence[int]) -> CarDesign:
        """Gives parts a second half across the car, on top of whatever is there."""
        parts = [replace(self.design.parts[index], paired=True) for index in indexes]
        alone = replace(self, symmetric=False)
        return alone._first_fit(indexes, [parts]) or alone.place(indexes, parts)

    def change(self, indexes: Sequence[int], **changes: object) -> CarDesign:
        """Changes fields of the parts that leave them where they are, such as their colour or their die."""
        parts = {index: replace(self.design.parts[index], **changes) for index in self.with_partners(indexes)}  # type: ignore[arg-type]
        return put_all(self.design, parts, self.prices)

    def _carried(self, indexes: Sequence[int]) -> tuple[list[int], list[Part]]:
        carried = with_riders(self.design, indexes)
        return carried, [self.design.parts[index] for index in carried]

    def _with_images(self, parts: Sequence[Part]) -> list[Part]:
        """With symmetry, a body part becomes a pair, and any other gets a twin if the budget has room for one."""
        if not self.symmetric:
            return list(parts)
        taken = {dot for part in parts for dot in self.design.dots_under(part)}
        originals = list(parts)
        images: list[Part] = []
        for place, part in enumerate(parts):
            image = self.design.opposite(part)
            if image.dots & taken:
                continue
            if part.role == Role.BODY:
                originals[place] = replace(part, paired=True)
            elif part.role != Role.CO_DRIVER:
                so_far = replace(self.design, parts=(*self.design.parts, *parts, *images))
                images += [] if why_not_addable(so_far, image, self.prices) else [image]
        return originals + images

    def _first_fit(
        self, indexes: Sequence[int], ways: Iterable[Sequence[Part]], *, drop: bool = False
    ) -> CarDesign | None:
        for parts in ways:
            with suppress(Refused):
                return self.place(indexes, parts, drop=drop)
        return None

    def _steps(self, parts: Sequence[Part], reach: int) -> list[Dot]:
        """Ways to shift the parts: the shortest first, but those that keep the car's size before the rest."""
        rear, right, front, left = box_round(part.box for part in parts)
        bounds = self.design.bounds

        def badness(step: Dot) -> tuple[bool, int]:
            x, y = step
            return box_round([bounds, (rear + x, right + y, front + x, left + y)]) != bounds, x * x + y * y

        return sorted(((x, y) for x, y in product(range(-reach, reach + 1), repeat=2)), key=badness)
