"""What is selected on the car: any of its parts, or the wheels of one axle."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from app.shell.documents.document import OpenDocument
from core.car.design import CarDesign, Part


class CarSelection(QObject):
    changed = Signal()  # the car, the selection, or how the car is edited

    def __init__(self, document: OpenDocument[CarDesign]) -> None:
        super().__init__()
        self.document = document
        self.design = document.design
        self.selection: tuple[int, ...] = ()  # indexes of parts
        self.axle: int | None = None  # 0 for the rear wheels and 1 for the front; never together with parts
        document.changed.connect(self._follow)

    @property
    def selected(self) -> int | None:
        """The index of the selected part, if there is just one."""
        return self.selection[0] if len(self.selection) == 1 else None

    @property
    def part(self) -> Part | None:
        return None if self.selected is None else self.design.parts[self.selected]

    @property
    def parts(self) -> list[Part]:
        return [self.design.parts[index] for index in self.selection]

    def select(self, index: int | None) -> None:
        self.select_many(() if index is None else (index,))

    def select_many(self, indexes: Iterable[int]) -> None:
        self._choose(tuple(sorted(set(indexes))), None)

    def select_all(self) -> None:
        self.select_many(range(len(self.design.parts)))

    def toggle(self, index: int) -> None:
        """Adds a part to the selection, or takes it out."""
        self.select_many({*self.selection} ^ {index})

    def select_axle(self, end: int) -> None:
        self._choose((), end)

    def select_next(self, step: int, *, extend: bool = False) -> None:
        """Steps the selection through the parts, from the tail to the nose. With `extend`, it keeps what it has."""
        parts = self.design.parts
        order = sorted(range(len(parts)), key=lambda index: (parts[index].at, parts[index].level))
        if order:
            places = [order.index(index) for index in self.selection] or [min(0, -step)]
            following = order[((max if step > 0 else min)(places) + step) % len(order)]
            self.select_many([*self.selection * extend, following])

    def _choose(self, selection: tuple[int, ...], axle: int | None) -> None:
        if (selection, axle) != (self.selection, self.axle):
            self.selection = selection
            self.axle = axle
            self.document.end_run()
            self.changed.emit()

    def _follow(self) -> None:
        """After an undo or a redo, the parts that came back or changed are the selected ones."""
        old = self.design
        self.design = self.document.design
        if old is self.design:
            return
        only_resized = old.chassis != self.design.chassis and len(old.parts) == len(self.design.parts)
        if old.parts != self.design.parts and not only_resized:
            self.selection = tuple(index for index, part in enumerate(self.design.parts) if part not in old.parts)
            self.axle = None
        self.changed.emit()
