"""The car being edited, and every edit that the player can make. It has no widgets."""

from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QUndoCommand

from app.game.table.setup.forms import last_form
from app.garage.selection import CarSelection
from app.shell.documents.document import OpenDocument
from core.burning_rubber.house_rules import CHOICES, GRAND_PRIX, HouseRules
from core.car import building, chassis
from core.car.budget import Prices
from core.car.building import Refused
from core.car.catalogue import Role
from core.car.design import Box, CarDesign, Dot, Part
from core.car.file import read_car
from core.car.groups import Builder
from core.car.random_car import random_car
from core.car.wheels import Axle, WheelSize
from core.files.errors import FileError
from core.files.yaml_reader import parse_yaml


def garage_rules() -> HouseRules:
    """The rules that the garage starts with: Grand Prix, with a co-driver costing what it did in the last race."""
    rules = last_form("burning-rubber").get("rules")
    chosen = str(rules.get("co-driver")) if isinstance(rules, dict) else ""
    return GRAND_PRIX.with_values({"co-driver": chosen}) if chosen in CHOICES["co-driver"][1] else GRAND_PRIX


class Workshop(CarSelection):
    refused = Signal(str)
    remarked = Signal(str)
    landed = Signal()  # the selected parts have just been put where they are

    def __init__(self, document: OpenDocument[CarDesign]) -> None:
        super().__init__(document)
        self.rules = garage_rules()
        self.symmetric = False
        self._auto_placed: set[Part] = set()  # these may be shuffled to make room

    @property
    def prices(self) -> Prices:
        return self.rules.prices

    @property
    def builder(self) -> Builder:
        return Builder(self.design, self.prices, self.symmetric)

    def set_symmetric(self, on: bool) -> None:
        self.symmetric = on
        self.changed.emit()

    def place(self, indexes: Sequence[int], parts: Sequence[Part]) -> None:
        """Lets parts down on the car: in place of those at `indexes`, or as new ones if there are none."""
        text = f"Move {_named(self.parts or parts)}" if indexes else f"Add {_named(parts)}"
        if self._edit(lambda: self.builder.place(indexes, parts), text):
            self._land(None if indexes else parts[0])

    def add(self, part: Part) -> None:
        """Adds a part wherever it fits."""
        before = self.design
        if self._edit(lambda: self.builder.add(part, self._auto_placed), f"Add the {part.label}"):
            self._auto_placed.update(each for each in self.design.parts if each not in before.parts)
            self._land(part)
            if self.design.parts[: len(before.parts)] != before.parts:
                self.remarked.emit("Some parts moved over to make room.")
            elif self.parts[0].level and not part.kind.on_top:
                self.remarked.emit("The chassis has no room for it, so it is on top. Drag an edge to make more.")

    def paste(self, text: str) -> None:
        try:
            parts = read_car(parse_yaml(text, Path("clipboard"))).parts
        except FileError:
            parts = ()
        if not parts:
            self.refused.emit("There is no part to paste. Select one and copy it first.")
        elif len(parts) == 1:
            self.add(parts[0])
        elif self._edit(lambda: self.builder.add_together(parts), f"Paste {_named(parts)}"):
            self._land()

    def remove(self, indexes: Sequence[int] = ()) -> None:
        """Takes off these parts, or else the selected ones."""
        doomed = self.builder.with_partners(indexes or self.selection)
        left = len(self.design.parts) - len(doomed)
        if (
            self._edit_parts("Take off", lambda _: building.remove(self.design, *doomed))
            and len(self.design.parts) < left
        ):
            self.remarked.emit("What hung from it, or stood on it, came off too.")

    def turn(self, degrees: int = -90) -> None:
        self._edit_parts("Turn", lambda indexes: self.builder.turn(indexes, degrees))

    def mirror(self) -> None:
        self._edit_parts("Mirror", self.builder.mirror)

    def duplicate(self) -> None:
        if self._edit_parts("Duplicate", self.builder.duplicate):
            self._land()

    def restack(self, on_top: bool) -> None:
        self._edit_parts("Raise" if on_top else "Lower", lambda indexes: self.builder.restack(indexes, on_top=on_top))

    def nudge(self, way: Dot) -> None:
        """Moves the selected parts or wheels by a dot. Leftward moves wheels apart."""
        if (end := self.axle) is None:
            self._edit_parts("Move", lambda indexes: self.builder.nudge(indexes, way), "nudge")
        else:
            axle = self.design.axles[end]
            from_end = axle.from_end + (-way[0] if end else way[0])
            self.set_axle(end, replace(axle, from_end=from_end, inset=axle.inset - way[1]), "nudge")

    def set_paired(self, paired: bool) -> None:
        if paired:
            self._edit_parts("Make a pair of", self.builder.pair)
        else:
            self._change_parts("Take the other half off", None, paired=False)

    def set_sides(self, sides: int) -> None:
        if all(part.role.color for part in self.parts):
            self._change_parts("Change the die of", None, sides=sides)

    def set_range(self, reach: int) -> None:
        if self.part and self.part.role == Role.RANGED:
            self._change_parts("Set the range of", "range", range=reach)

    def set_text(self, text: str) -> None:
        if self.part and self.part.kind.has_text:
            self._change_parts("Change the words of", "text", text=text)

    def paint_part(self, color: str | None) -> None:
        self._change_parts("Paint", None, color=color)

    def resize(self, box: Box, run: Hashable = None) -> None:
        self._edit(lambda: chassis.resize(self.design, box), "Resize the chassis", run)

    def grow(self, change: Box) -> None:
        """Moves the chassis's edges by so many dots."""
        length, width = self.design.chassis
        self.resize((change[0], change[1], length + change[2], width + change[3]), run="grow")

    def cut(self, dots: Collection[Dot], away: bool = True) -> None:
        text = "Cut the chassis" if away else "Mend the chassis"
        self._edit(lambda: chassis.cut(self.design, dots, away=away, symmetric=self.symmetric), text)

    def set_axle(self, end: int, axle: Axle, run: Hashable = None) -> None:
        self._edit(lambda: chassis.set_axle(self.design, end, axle), "Change the wheels", run)

    def set_wheel_size(self, size: WheelSize) -> None:
        if self.axle is not None:
            self.set_axle(self.axle, replace(self.design.axles[self.axle], size=size))

    def change_car(self, text: str, run: Hashable = None, **changes: Any) -> None:
        """Changes fields that cost no dice, such as the car's colour or its Whites."""
        self._edit(lambda: replace(self.design, **changes), text, run)

    def surprise(self, seed: int | None = None) -> None:
        """Puts a random car in place of this one. Save then writes a new file."""
        self.document.start_anew(random_car(Random(seed)), "Surprise")
        self.select(None)

    def set_co_driver(self, aboard: bool) -> None:
        crew = [index for index, part in enumerate(self.design.parts) if part.role == Role.CO_DRIVER]
        if aboard:
            self.add(building.new_part("co-driver"))
        else:
            self._edit(lambda: building.remove(self.design, *crew), "Take off the co-driver")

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

    def _land(self, added: Part | None = None) -> None:
        self.landed.emit()
        if added and self.symmetric and (part := self.part) and part.role.color:
            lonely = not part.paired and not self.builder.partners(self.selection)
            if lonely and part.dots.isdisjoint(self.design.opposite(part).dots):
                self.remarked.emit("It has no twin, which would need a die and room of its own. Pair is free.")

    def _change_parts(self, verb: str, run: Hashable, **changes: Any) -> None:
        self._edit_parts(verb, lambda indexes: self.builder.change(indexes, **changes), run)

    def _edit_parts(self, verb: str, build: Callable[[Sequence[int]], CarDesign], run: Hashable = None) -> bool:
        return bool(self.selection) and self._edit(lambda: build(self.selection), f"{verb} {_named(self.parts)}", run)

    def _edit(self, build: Callable[[], CarDesign], text: str, run: Hashable = None) -> bool:
        """Parts that it adds become the selection, without their mirror images. If it takes any off, none is left."""
        count = len(self.design.parts)
        try:
            self.design = build()
        except Refused as refusal:
            self._refuse(refusal)
            return False
        if len(self.design.parts) != count:
            added = range(count, len(self.design.parts))
            self.selection = tuple(i for i in added if not count <= self.builder.partners([i]).get(i, i) < i)
            self.axle = None
        done = self.document.edit(self.design, text, run)
        if not done:
            self.design = self.document.design
            self.selection = ()
        self.changed.emit()
        return done

    def _refuse(self, refusal: Refused) -> None:
        self.changed.emit()  # so that a control that asked for it springs back
        self.refused.emit(str(refusal))


def _named(parts: Sequence[Part]) -> str:
    return f"the {parts[0].label}" if len(parts) == 1 else f"{len(parts)} parts"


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
