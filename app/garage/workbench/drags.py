"""What a drag on the bench is doing. Points are in dots. The car changes only when the drag ends."""

import math
from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto

from app.garage.captions import axle_words, landing_words
from app.garage.workshop import Workshop
from core.car import building, chassis, groups
from core.car.building import LoosePart, Refused
from core.car.design import MAX_CHASSIS, Box, Dot, Part, box_round, dots_of
from core.plane import ZERO, Vec

REAR, RIGHT, FRONT, LEFT = range(4)  # the edges, in the order of a Box


class Fit(Enum):
    FITS = auto()
    REFUSED = auto()
    OFF = auto()  # away from the car


def dot_at(point: Vec) -> Dot:
    return math.floor(point.x), math.floor(point.y)


class Drag:
    def __init__(self, workshop: Workshop) -> None:
        self.workshop = workshop
        self.outcome = workshop.design  # the car, if the drag ended now
        self.fit = Fit.FITS
        self.words = ""

    def move(self, point: Vec, *, on_bench: bool = True) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError

    def _refuse(self, refusal: Refused) -> None:
        self.fit = Fit.REFUSED
        self.words = str(refusal)


class PartDrag(Drag):
    """Parts being dragged: the car's parts at `indexes`, or new ones if there are none."""

    def __init__(
        self, workshop: Workshop, indexes: Sequence[int], parts: Sequence[Part], held_at: Vec | None = None
    ) -> None:
        super().__init__(workshop)
        self.indexes = indexes
        self._take(parts)
        lifted = workshop.builder.with_partners(indexes)
        self.rest = replace(self.outcome, parts=tuple(p for i, p in enumerate(self.outcome.parts) if i not in lifted))
        self.fit = Fit.OFF
        self.on_bench = False
        self._grip = ZERO if held_at is None else held_at - self._middle
        self._point = ZERO

    def _take(self, parts: Sequence[Part]) -> None:
        self.parts = list(parts)
        rear, right, _, _ = self.box
        self.shape = [part.moved(-rear, -right) for part in parts]  # the same wherever they are carried
        self.ghosts: list[Part] = []  # each piece as it would land, with the mirror images

    @property
    def box(self) -> Box:
        return box_round(part.box for part in self.parts)

    @property
    def _middle(self) -> Vec:
        rear, right, front, left = self.box
        return Vec(rear + front, right + left) * 0.5

    def move(self, point: Vec, *, on_bench: bool = True) -> None:
        self._point = point
        rear, right, _, _ = self.box
        corner = point - self._grip - self._middle + Vec(rear, right)
        step = round(corner.x) - rear, round(corner.y) - right
        if any(step) or on_bench != self.on_bench or not self.ghosts:
            self.on_bench = on_bench
            self.parts = [part.moved(*step) for part in self.parts]
            self._try()

    def _try(self) -> None:
        self.outcome = design = self.workshop.design
        prices = self.workshop.prices
        changes = self.workshop.builder.arranged(self.indexes, self.parts)
        self.ghosts = [half for part in changes.values() for half in design.halves(part)]
        try:
            if not self.indexes:
                building.check_addable(design, self.parts, prices)
            if not self.on_bench:
                raise LoosePart
            self.outcome = building.put_all(design, changes, prices)
        except LoosePart:
            self.fit = Fit.OFF
            them = "it" if len(self.parts) == 1 else "them"
            self.words = f"Let go to take {them} off." if self.indexes else "Put it on the chassis, or against it."
        except Refused as refusal:
            self._refuse(refusal)
        else:
            self.fit = Fit.FITS
            self.words = landing_words(design, self.outcome, self.ghosts[0])

    def turn(self, degrees: int = -90) -> None:
        self._grip = self._grip.turned(degrees)
        self._reshape(groups.turned(self.parts, degrees))

    def mirror(self) -> None:
        self._reshape(groups.flipped(self.parts))

    def _reshape(self, parts: list[Part]) -> None:
        self._take(parts)
        self.move(self._point, on_bench=self.on_bench)

    def finish(self) -> None:
        if self.fit == Fit.OFF and self.indexes:
            self.workshop.remove(self.indexes)
        elif self.on_bench:
            self.workshop.place(self.indexes, self.parts)
        elif self.fit == Fit.REFUSED:
            self.workshop.refused.emit(self.words)


class ChassisDrag(Drag):
    """An edge of the chassis being dragged. It follows the pointer as far as it may."""

    def __init__(self, workshop: Workshop, edge: int, held_at: Vec) -> None:
        super().__init__(workshop)
        self.edge = edge
        self._start = held_at
        self.box = self._moved(0)
        self._wanted: int | None = None

    def _moved(self, dots: int) -> Box:
        box = [0, 0, *self.workshop.design.chassis]
        box[self.edge] += dots
        return box[0], box[1], box[2], box[3]

    def move(self, point: Vec, *, on_bench: bool = True) -> None:
        wanted = max(-max(MAX_CHASSIS), min(max(MAX_CHASSIS), round((point - self._start)[self.edge % 2])))
        if wanted == self._wanted:
            return
        self._wanted = wanted
        self.fit = Fit.FITS
        for dots in [*range(wanted, 0, -1 if wanted > 0 else 1), 0]:
            try:
                self.outcome = chassis.resize(self.workshop.design, self._moved(dots))
                self.box = self._moved(dots)
                break
            except Refused as refusal:
                self._refuse(refusal)
        if self.fit == Fit.FITS:
            self.words = "Chassis: {} × {} dots".format(*self.outcome.chassis)

    def finish(self) -> None:
        self.workshop.resize(self.box)


class WheelDrag(Drag):
    """A wheel being dragged, and with it the other wheel of its axle."""

    def __init__(self, workshop: Workshop, end: int, side: int, held_at: Vec) -> None:
        super().__init__(workshop)
        self.end = end
        self._inward = Vec(-1 if end else 1, -1 if side else 1)
        self._start = held_at

    def move(self, point: Vec, *, on_bench: bool = True) -> None:
        design = self.workshop.design
        axle = design.axles[self.end]
        shift = point - self._start
        from_end = axle.from_end + round(shift.x * self._inward.x)
        inset = axle.inset + round(shift.y * self._inward.y)
        try:
            self.outcome = chassis.set_axle(design, self.end, replace(axle, from_end=from_end, inset=inset))
        except Refused as refusal:
            self._refuse(refusal)
        else:
            self.fit = Fit.FITS
            self.words = axle_words(self.outcome, self.end)

    def finish(self) -> None:
        self.workshop.set_axle(self.end, self.outcome.axles[self.end])


class CutDrag(Drag):
    """A box of dots to cut out of the chassis or, if it starts in a cut, to put back."""

    def __init__(self, workshop: Workshop, held_at: Vec) -> None:
        super().__init__(workshop)
        self._first = dot_at(held_at)
        self.away = self._first not in workshop.design.cut
        self.dots: frozenset[Dot] = frozenset()
        self.box = (0, 0, 0, 0)
        self.move(held_at)

    def move(self, point: Vec, *, on_bench: bool = True) -> None:
        design = self.workshop.design
        rear, right, front, left = box_round((x, y, x + 1, y + 1) for x, y in (self._first, dot_at(point)))
        box = max(rear, 0), max(right, 0), min(front, design.chassis[0]), min(left, design.chassis[1])
        if box == self.box:
            return
        self.box = box
        self.dots = dots_of(box[:2], (box[2] - box[0], box[3] - box[1]))
        try:
            self.outcome = chassis.cut(design, self.dots, away=self.away, symmetric=self.workshop.symmetric)
        except Refused as refusal:
            self._refuse(refusal)
        else:
            self.fit = Fit.FITS
            self.words = "Let go to cut it away." if self.away else "Let go to put it back."

    def finish(self) -> None:
        self.workshop.cut(self.dots, away=self.away)


class BoxDrag(Drag):
    """A box that selects the parts that it touches, together with those that are `kept`."""

    def __init__(self, workshop: Workshop, held_at: Vec, kept: Sequence[int] = ()) -> None:
        super().__init__(workshop)
        self.corners = (held_at, held_at)
        self._kept = kept
        self.caught = set(kept)

    def move(self, point: Vec, *, on_bench: bool = True) -> None:
        self.corners = (self.corners[0], point)
        (rear, front), (right, left) = (sorted(values) for values in zip(*self.corners, strict=True))
        boxes = ((index, piece.box) for index, piece in self.workshop.design.pieces)
        touched = (i for i, box in boxes if box[0] < front and rear < box[2] and box[1] < left and right < box[3])
        self.caught = {*self._kept, *touched}

    def finish(self) -> None:
        self.workshop.select_many(self.caught)
