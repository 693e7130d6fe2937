"""The garage's screen: parts on the left, the car in the middle, and its sheet on the right."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence

from app.export.drawing import Drawing
from app.garage.bench import Bench
from app.garage.captions import fault_words
from app.garage.car_panel import CarPanel
from app.garage.dice_slots import DiceSlots
from app.garage.palette import TRAY_WIDTH, PartPalette
from app.garage.part_inspector import PartInspector
from app.garage.printed_sheet import car_drawing
from app.garage.sheet_panel import SheetPanel
from app.garage.workshop import Workshop
from app.shell.documents.document import OpenDocument
from app.shell.documents.editor import Editor
from app.shell.shortcuts import KeySheet
from app.shell.window import Window
from app.widgets.actions import Command
from app.widgets.basic import button, column, frame, label, row, scrolling
from app.widgets.hints import first_use_hint
from app.widgets.theme import GAP, PAD, WIDE
from core.car.design import CarDesign
from core.car.writer import parts_yaml

_KEY = QKeySequence.StandardKey
_ARROWS = {"Forward": ("Right", 1, 0), "Back": ("Left", -1, 0), "Left": ("Up", 0, 1), "Right": ("Down", 0, -1)}
_EDGES = {
    "Longer at the front": ("Shift+Right", (0, 0, 1, 0)),
    "Shorter at the front": ("Shift+Left", (0, 0, -1, 0)),
    "Wider on the left": ("Shift+Up", (0, 0, 0, 1)),
    "Narrower on the left": ("Shift+Down", (0, 0, 0, -1)),
    "Longer at the rear": ("Ctrl+Shift+Left", (-1, 0, 0, 0)),
    "Shorter at the rear": ("Ctrl+Shift+Right", (1, 0, 0, 0)),
    "Wider on the right": ("Ctrl+Shift+Down", (0, -1, 0, 0)),
    "Narrower on the right": ("Ctrl+Shift+Up", (0, 1, 0, 0)),
}
_SHEET_WIDTH = 312
_HINT = (
    "You have six dice to spend. Start with one handling part and one engine part, then add what you like. "
    "The sheet on the right shows what the car can do."
)


class GarageScreen(Editor[CarDesign]):
    def __init__(self, shell: Window, document: OpenDocument[CarDesign]) -> None:
        super().__init__(shell, document)
        self.workshop = workshop = Workshop(document)
        self.bench = Bench(workshop)
        self.slots = DiceSlots(workshop)
        self.sheet = SheetPanel(workshop)
        self._add_commands()
        self.parts = PartPalette(self.bench)
        self.car = CarPanel(workshop, self.name_field())
        self.inspector = PartInspector(
            workshop, [self.commands[name] for name in ("turn", "mirror", "duplicate", "remove")]
        )
        self.fault = label(look="bad", wrap=True)
        self.banner = frame(row(self.fault, margin=GAP), "alarm")
        drive = button(
            "Test drive", self.test_drive, icon="flag", look="primary", tip="Try it on a track, as it is (F5)"
        )
        drive.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.commands["lab"].setIconText("Race the shipped cars")
        self.add_tools("surprise", "lab", text=True)
        self.tools.addSpacing(GAP)
        self.tools.addWidget(drive)
        left = frame(column(scrolling(self.parts)), "panel")
        left.setFixedWidth(TRAY_WIDTH + WIDE + 2)
        right = frame(column(scrolling(frame(column(self.car, self.sheet, gap=PAD, margin=GAP + 4)))), "side")
        right.setFixedWidth(_SHEET_WIDTH)
        middle = column(self.slots, self.banner, self.bench, self.inspector, gap=GAP, margin=GAP)
        middle.setStretch(2, 1)
        self.hint = first_use_hint("garage", _HINT)
        self.body.addWidget(self.hint)
        self.body.addLayout(row(left, middle, right, gap=0), 1)
        workshop.changed.connect(self._show)
        workshop.changed.emit()

    def entered(self) -> None:
        self.bench.setFocus()

    def key_sheet(self) -> KeySheet:
        return {"The parts on the left": [("A, then arrows", "Choose a part"), ("Enter, Space", "Put it on the car")]}

    def drawing(self) -> Drawing:
        return car_drawing(self.workshop.design, self.workshop.rules)

    def test_drive(self) -> None:
        if self._may_race():
            self.shell.navigation.test_drive(design=self.workshop.design, rules=self.workshop.rules)

    def race_shipped_cars(self) -> None:
        if self._may_race():
            self.shell.navigation.race_car(self.workshop.design, self.workshop.rules)

    def _may_race(self) -> bool:
        self.bench.cancel()
        if fault := fault_words(self.workshop.design, self.workshop.prices):
            self.workshop.refused.emit(f"It cannot race yet. {fault}")
        return not fault

    def _add_commands(self) -> None:
        workshop = self.workshop
        bench = self.bench
        arrows = [
            Command(f"move-{name.lower()}", "Part/Move", name, partial(workshop.nudge, (x, y)), (key,))
            for name, (key, x, y) in _ARROWS.items()
        ]
        on_part = [
            Command("cut", "Edit", "Cut", self._cut, (_KEY.Cut,)),
            Command("copy", "Edit", "Copy", self._copy, (_KEY.Copy,)),
            Command("duplicate", "Edit", "Duplicate", workshop.duplicate, ("Ctrl+D",), "copy"),
            Command("remove", "Edit", "Take off", workshop.remove, ("Delete", "Backspace"), "trash"),
            Command("die", "Part", "Switch between d6 and d8", self._switch_die, ("D",), "dice"),
        ]
        edges = [
            Command(text.lower().replace(" ", "-"), "Car/Chassis", text, partial(workshop.grow, change), (key,))
            for text, (key, change) in _EDGES.items()
        ]
        self.add_commands(
            [
                *on_part[:2],
                Command("paste", "Edit", "Paste", self._paste, (_KEY.Paste,)),
                *on_part[2:],
                Command("add", "Part", "Choose one to add", lambda: self.parts.take_focus(), ("A",), "plus"),
                Command("turn", "Part", "Turn", partial(self._turn, -90), ("R",), "turn-part"),
                Command("turn-back", "Part", "Turn the other way", partial(self._turn, 90), ("Shift+R",)),
                Command("mirror", "Part", "Mirror to the other side", self._mirror, ("M",), "mirror-part"),
                *arrows,
                Command("next", "Part", "Select the next", partial(workshop.select_next, 1), ("N",)),
                Command("previous", "Part", "Select the one before", partial(workshop.select_next, -1), ("Shift+N",)),
                Command("drop", "Part", "Select none", self._escape, ("Escape",)),
                Command("test-drive", "Car", "Test drive", self.test_drive, ("F5",), "flag"),
                Command("lab", "Car", "Race this against the shipped cars", self.race_shipped_cars, ("F6",), "lab"),
                Command("surprise", "Car", "Surprise me", workshop.surprise, ("Ctrl+R",), "dice"),
                *edges,
                Command("building", "Help", "Building a car", partial(self.shell.show_rule, "building-a-car")),
            ]
        )
        self._on_part = [self.commands[command.name] for command in (*on_part, *arrows)]
        for command in (*arrows, *edges):  # other controls need the arrow keys for themselves
            self.commands[command.name].setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
            bench.addAction(self.commands[command.name])

    def _turn(self, degrees: int) -> None:
        if not self.bench.turn_dragged(degrees):
            self.workshop.turn(degrees)

    def _mirror(self) -> None:
        if not self.bench.mirror_dragged():
            self.workshop.mirror()

    def _escape(self) -> None:
        if self.bench.tool:
            self.bench.cancel()
        else:
            self.workshop.select(None)
            self.bench.setFocus()

    def _switch_die(self) -> None:
        if part := self.workshop.part:
            self.workshop.set_sides(6 if part.sides == 8 else 8)

    def _copy(self) -> None:
        if part := self.workshop.part:
            QGuiApplication.clipboard().setText(parts_yaml(part))

    def _cut(self) -> None:
        self._copy()
        self.workshop.remove()

    def _paste(self) -> None:
        self.workshop.paste(QGuiApplication.clipboard().text())

    def _show(self) -> None:
        part = self.workshop.part
        fault = fault_words(self.workshop.design, self.workshop.prices)
        for action in self._on_part:
            action.setEnabled(part is not None)
        self.commands["die"].setEnabled(bool(part and part.role.color))
        self.fault.setText(fault and f"This car cannot race until it is repaired. {fault}")
        self.banner.setVisible(bool(fault))
