"""The car being edited, the selected part, and every edit that the player can make. It has no widgets."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand

from app.game.table.setup.forms import last_form
from app.shell.documents.document import OpenDocument
from core.burning_rubber.house_rules import CHOICES, GRAND_PRIX, HouseRules
from core.car import building
from core.car.budget import Prices
from core.car.building import Refused
from core.car.catalogue import Role
from core.car.design import Box, CarDesign, Dot, Part
from core.car.file import read_car
from core.car.random_car import random_car
from core.files.errors import FileError
from core.files.yaml_reader import parse_yaml


def garage_rules() -> HouseRules:
    """The rules that the garage starts with: Grand Prix, with a co-driver costing what it did in the last race."""
    rules = last_form("burning-rubber").get("rules")
    chosen = str(rules.get("co-driver")) if isinstance(rules, dict) else ""
    return GRAND_PRIX.with_values({"co-driver": chosen}) if chosen in CHOICES["co-driver"][1] else GRAND_PRIX


class Workshop(QObject):
    changed = Signal()  # the car, the selection or the house rules
    refused = Signal(str)
    remarked = Signal(str)
    landed = Signal()  # the selected part has just been put where it is

    def __init__(self, document: OpenDocument[CarDesign]) -> None:
        super().__init__()
        self.document = document
        self.design = document.design
        self.rules = garage_rules()
        self.selected: int | None = None
        self._auto_placed: set[Part] = set()  # these may be shuffled to make room
        document.changed.connect(self._follow)

    @property
    def prices(self) -> Prices:
        return self.rules.prices

    @property
    def part(self) -> Part | None:
        return None if self.selected is None else self.design.parts[self.selected]

    def select(self, index: int | None) -> None:
        if index != self.selected:
            self.selected = index
            self.document.end_run()
            self.changed.emit()

    def select_next(self, step: int) -> None:
        """Steps the selection through the parts, from the tail to the nose."""
        order = sorted(range(len(self.design.parts)), key=lambda index: self.design.parts[index].at)
        if order:
            now = min(0, -step) if self.selected is None else order.index(self.selected)
            self.select(order[(now + step) % len(order)])

    def put(self, index: int | None, part: Part) -> None:
        text = f"{'Add' if index is None else 'Move'} the {part.label}"
        if self._edit(
            lambda: building.put(self.design, index, part, self.prices), text, -1 if index is None else index
        ):
            self.landed.emit()

    def add(self, *parts: Part) -> None:
        """Adds the parts wherever they fit: all of them, or none."""
        before = self.design
        movable = self._auto_placed

        def build() -> CarDesign:
            design = before
            for part in parts:
                design = building.add(design, part, self.prices, movable)
                movable.update(each for each in design.parts if each not in before.parts)
            return design

        if self._edit(build, f"Add the {parts[0].label if len(parts) == 1 else 'parts'}", -1):
            self.landed.emit()
            if self.design.parts[: len(before.parts)] != before.parts:
                self.remarked.emit("Some parts moved over to make room.")
            elif self.design.bounds != before.bounds:
                self.remarked.emit("The chassis has no room for it, so it overhangs. Drag an edge to make more.")

    def paste(self, text: str) -> None:
        try:
            parts = read_car(parse_yaml(text, Path("clipboard"))).parts
        except FileError:
            parts = ()
        if parts:
            self.add(*parts)
        else:
            self.refused.emit("There is no part to paste. Select one and copy it first.")

    def remove(self) -> None:
        count = len(self.design.parts)
        if self._edit_part("Take off", lambda index: building.remove(self.design, index)):
            self.select(None)
            if len(self.design.parts) < count - 1:
                self.remarked.emit("What hung from it came off too.")

    def turn(self, degrees: int = -90) -> None:
        self._edit_part("Turn", lambda index: building.turn(self.design, index, self.prices, degrees))

    def mirror(self) -> None:
        self._edit_part("Mirror", lambda index: building.mirror(self.design, index, self.prices))

    def duplicate(self) -> None:
        if self._edit_part("Duplicate", lambda index: building.duplicate(self.design, index, self.prices)):
            self.select(len(self.design.parts) - 1)
            self.landed.emit()

    def nudge(self, way: Dot) -> None:
        self._edit_part("Move", lambda index: building.nudge(self.design, index, way, self.prices), "nudge")

    def set_sides(self, sides: int) -> None:
        if self.part and self.part.role.color:
            self._change_part("Change the die of", None, sides=sides)

    def set_range(self, reach: int) -> None:
        if self.part and self.part.role == Role.RANGED:
            self._change_part("Set the range of", "range", range=reach)

    def paint_part(self, color: str | None) -> None:
        self._change_part("Paint", None, color=color)

    def resize(self, box: Box, run: Hashable = None) -> None:
        self._edit(lambda: building.resize(self.design, box), "Resize the chassis", self.selected, run)

    def grow(self, change: Box) -> None:
        """Moves the chassis's edges by so many dots."""
        length, width = self.design.chassis
        self.resize((change[0], change[1], length + change[2], width + change[3]), run="grow")

    def change_car(self, text: str, run: Hashable = None, **changes: Any) -> None:
        """Changes fields that cost no dice, such as the car's colour or its Whites."""
        self._edit(lambda: replace(self.design, **changes), text, self.selected, run)

    def surprise(self, seed: int | None = None) -> None:
        """Puts a random car in place of this one. Save then writes a new file."""
        self.document.start_anew(random_car(Random(seed)), "Surprise")
        self.select(None)

    def set_co_driver(self, aboard: bool) -> None:
        def without() -> CarDesign:
            design = self.design
            while design.count(Role.CO_DRIVER):
                design = building.remove(design, [part.role for part in design.parts].index(Role.CO_DRIVER))
            return design

        if aboard:
            self.add(building.new_part("co-driver"))
        else:
            self._edit(without, "Take off the co-driver", None)

    def build_for(self, rules: HouseRules) -> None:
        """Changes the house rules as a step of undo, so that undo never brings back a car that the rules forbid."""
        try:
            building.check_prices(self.design, self.prices, rules.prices)
        except Refused as refusal:
            self._refuse(refusal)
            return
        if rules != self.rules:
            self.document.end_run()
            self.document.history.push(_ChangeOfRules(self._adopt, self.rules, rules))
            self.document.settled.emit()

    def _adopt(self, rules: HouseRules) -> None:
        self.rules = rules
        self.changed.emit()

    def _change_part(self, verb: str, run: Hashable, **changes: Any) -> None:
        def build(index: int) -> CarDesign:
            return building.put(self.design, index, replace(self.design.parts[index], **changes), self.prices)

        self._edit_part(verb, build, run)

    def _edit_part(self, verb: str, build: Callable[[int], CarDesign], run: Hashable = None) -> bool:
        if (index := self.selected) is None:
            return False
        return self._edit(lambda: build(index), f"{verb} the {self.design.parts[index].label}", index, run)

    def _edit(self, build: Callable[[], CarDesign], text: str, select: int | None, run: Hashable = None) -> bool:
        """`select` may count from the end of the new car's parts."""
        try:
            self.design = build()
        except Refused as refusal:
            self._refuse(refusal)
            return False
        count = len(self.design.parts)
        self.selected = None if select is None or select >= count else select % count
        done = self.document.edit(self.design, text, run)
        if not done:
            self.design = self.document.design
            self.selected = None
        self.changed.emit()
        return done

    def _refuse(self, refusal: Refused) -> None:
        self.changed.emit()  # so that a control that asked for it springs back
        self.refused.emit(str(refusal))

    def _follow(self) -> None:
        """After an undo or a redo, the part that came back or changed is the selected one."""
        old = self.design
        self.design = self.document.design
        if old is self.design:
            return
        only_resized = old.chassis != self.design.chassis and len(old.parts) == len(self.design.parts)
        if old.parts != self.design.parts and not only_resized:
            self.selected = next((i for i, part in enumerate(self.design.parts) if part not in old.parts), None)
        self.changed.emit()


class _ChangeOfRules(QUndoCommand):
    def __init__(self, adopt: Callable[[HouseRules], None], before: HouseRules, after: HouseRules) -> None:
        super().__init__("Change the house rules")
        self._adopt = adopt
        self._before = before
        self._after = after

    def redo(self) -> None:
        self._adopt(self._after)

    def undo(self) -> None:
        self._adopt(self._before)
