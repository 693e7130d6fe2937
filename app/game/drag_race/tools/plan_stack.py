"""A plan while it is being stacked. It never holds two pyramids of one size."""

from collections.abc import Iterable

from app.game.drag_race.mats import EMPTY
from core.drag_race.pyramids import Plan, Pyramid


class PlanStack:
    def __init__(self) -> None:
        self.slots = list(EMPTY)
        self.chosen: int | None = None  # the slot that the keys work on

    @property
    def plan(self) -> Plan:
        return tuple(pyramid for pyramid in self.slots if pyramid)

    def add(self, pyramid: Pyramid, slot: int | None = None) -> None:
        """Puts a pyramid in place of one of its size, or else in the highest free slot; then moves it to `slot`."""
        alike = [index for index, other in enumerate(self.slots) if other and other.size == pyramid.size]
        self.chosen = alike[0] if alike else slot if slot is not None and not self.slots[slot] else self._free()
        self.slots[self.chosen] = pyramid
        if slot is not None:
            self.move_to(slot)

    def forced(self, hand: Iterable[Pyramid]) -> Pyramid | None:
        """The one pyramid of the hand that can finish the plan, if there is no choice left."""
        sizes = {pyramid.size for pyramid in self.plan}
        fitting = [pyramid for pyramid in hand if pyramid.size not in sizes]
        return fitting[0] if len(fitting) == 1 else None

    def _free(self) -> int:
        return self.slots.index(None)

    def move_to(self, slot: int) -> None:
        """Swaps the chosen pyramid with whatever is in this slot."""
        if self.chosen is not None and 0 <= slot < len(self.slots):
            self.slots[self.chosen], self.slots[slot] = self.slots[slot], self.slots[self.chosen]
            self.chosen = slot

    def shift(self, by: int) -> None:
        if self.chosen is not None:
            self.move_to(self.chosen + by)

    def choose_next(self, by: int) -> None:
        if filled := self._filled():
            self.chosen = filled[(filled.index(self.chosen) + by) % len(filled) if self.chosen in filled else 0]

    def remove(self, slot: int | None) -> None:
        if slot is not None:
            self.slots[slot] = None
            self.chosen = max(self._filled(), default=None)

    def set_plan(self, plan: Plan) -> None:
        self.slots = [*plan, *EMPTY[len(plan) :]]
        self.chosen = 0 if plan else None

    def _filled(self) -> list[int]:
        return [slot for slot, pyramid in enumerate(self.slots) if pyramid]
