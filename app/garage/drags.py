"""What a drag on the bench is doing. Points are in dots. The car changes only when the drag ends."""

from dataclasses import replace
from enum import Enum, auto

from app.garage.workshop import Workshop
from core.car import building
from core.car.building import LoosePart, Refused
from core.car.design import MAX_CHASSIS, Box, Part
from core.plane import ZERO, Vec

REAR, RIGHT, FRONT, LEFT = range(4)  # the edges, in the order of a Box


class Fit(Enum):
    FITS = auto()
    REFUSED = auto()
    OFF = auto()  # away from the car


class PartDrag:
    """A part being dragged: a new one, or the car's part at `index`."""

    def __init__(self, workshop: Workshop, index: int | None, part: Part, held_at: Vec | None = None) -> None:
        self.workshop = workshop
        self.index = index
        self.part = part
        design = workshop.design
        self.rest = replace(design, parts=tuple(each for i, each in enumerate(design.parts) if i != index))
        self.outcome = design
        self.fit = Fit.OFF
        self.words = ""
        self.on_bench = False
        self._grip = ZERO if held_at is None else held_at - Vec(*part.at) - Vec(*part.footprint) * 0.5
        self._point = ZERO

    def move(self, point: Vec, *, on_bench: bool = True) -> None:
        self._point = point
        self.on_bench = on_bench
        corner = point - self._grip - Vec(*self.part.footprint) * 0.5
        self.part = replace(self.part, at=(round(corner.x), round(corner.y)))
        self.outcome = design = self.workshop.design
        try:
            if not on_bench:
                raise LoosePart
            self.outcome = building.put(design, self.index, self.part, self.workshop.prices)
        except LoosePart:
            self.fit = Fit.OFF
            self.words = "Let go to take it off." if self.index is not None else "Put it on the chassis, or against it."
            if self.index is None and (reason := building.why_not_addable(design, self.part, self.workshop.prices)):
                self.fit = Fit.REFUSED
                self.words = reason
        except Refused as refusal:
            self.fit = Fit.REFUSED
            self.words = str(refusal)
        else:
            grows = self.outcome.length > design.length or self.outcome.width > design.width
            self.fit = Fit.FITS
            self.words = "It fits. R turns it, and M mirrors it."
            if grows:
                self.words = (
                    f"It fits, but overhangs: the car becomes {self.outcome.length} × {self.outcome.width} dots."
                )

    def turn(self, degrees: int = -90) -> None:
        self.part = building.turned(self.part, degrees)
        self._grip = self._grip.turned(degrees)
        self.move(self._point, on_bench=self.on_bench)

    def mirror(self) -> None:
        self.part = building.flipped(self.part)
        self.move(self._point, on_bench=self.on_bench)

    def finish(self) -> None:
        if self.fit == Fit.OFF and self.index is not None:
            self.workshop.remove()
        elif self.on_bench:
            self.workshop.put(self.index, self.part)
        elif self.fit == Fit.REFUSED:
            self.workshop.refused.emit(self.words)


class ChassisDrag:
    """An edge of the chassis being dragged. It follows the pointer as far as it may."""

    def __init__(self, workshop: Workshop, edge: int, held_at: Vec) -> None:
        self.workshop = workshop
        self.edge = edge
        self._start = held_at
        self.outcome = workshop.design
        self.box = self._moved(0)
        self.fit = Fit.FITS
        self.words = ""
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
                self.outcome = building.resize(self.workshop.design, self._moved(dots))
                self.box = self._moved(dots)
                break
            except Refused as refusal:
                self.fit = Fit.REFUSED
                self.words = str(refusal)
        if self.fit == Fit.FITS:
            self.words = "Chassis: {} × {} dots".format(*self.outcome.chassis)

    def finish(self) -> None:
        self.workshop.resize(self.box)
