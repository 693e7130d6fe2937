"""The garage's screen: parts on the left, the car in the middle, and its sheet on the right."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QKeySequence

from app.export.drawing import Drawing
from app.garage.bench import Bench
from app.garage.captions import fault_words
from app.garage.car_panel import CarPanel
from app.garage.dice_slots import DiceSlots
from app.garage.drive_options import DriveOptions
from app.garage.own_part_dialog import OwnPartDialog, why_not_weldable
from app.garage.palette import TRAY_WIDTH, PartPalette
from app.garage.part_inspector import PartInspector
from app.garage.printed_sheet import car_drawing
from app.garage.sheet_panel import SheetPanel
from app.garage.workshop import Workshop
from app.shell.documents.document import OpenDocument
from app.shell.documents.editor import Editor
from app.shell.documents.shelf import with_existing_folder
from app.shell.shortcuts import KeySheet
from app.shell.window import Window
from app.widgets.actions import Command
from app.widgets.basic import STRETCH, button, column, frame, label, row, scrolling, tool_button
from app.widgets.hints import first_use_hint
from app.widgets.theme import GAP, PAD, TIGHT, WIDE
from core.car.design import CarDesign
from core.car.own_parts import FOLDER
from core.car.stacking import with_riders
from core.car.writer import parts_yaml
from core.files import folders
from core.track.circuit import Circuit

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
            workshop, [self.commands[name] for name in ("turn", "mirror", "raise", "lower", "duplicate", "remove")]
        )
        self.fault = label(look="bad", wrap=True)
        self.banner = frame(row(self.fault, margin=GAP), "alarm")
        drive = button(
            "Test drive", self.test_drive, icon="flag", look="primary", tip="Try it on a track, as it is (F5)"
        )
        drive.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.drive_options = DriveOptions(self)
        where = button("", icon="track", tip="Choose the track for a test drive or the lab, and rivals for the drive")
        where.setMenu(self.drive_options)
        where.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        modes = row(
            *(tool_button(self.commands[name], text=True) for name in ("symmetry", "cut-chassis", "wheels")), gap=TIGHT
        )
        self.commands["lab"].setIconText("Race the shipped cars")
        self.add_tools("surprise", "lab", text=True)
        self.tools.addSpacing(GAP)
        self.tools.addWidget(drive)
        self.tools.addWidget(where)
        left = frame(column(scrolling(self.parts)), "panel")
        left.setFixedWidth(TRAY_WIDTH + WIDE + 2)
        right = frame(column(scrolling(frame(column(self.car, self.sheet, gap=PAD, margin=GAP + 4)))), "side")
        right.setFixedWidth(_SHEET_WIDTH)
        middle = column(
            self.slots, self.banner, row(STRETCH, modes, STRETCH), self.bench, self.inspector, gap=TIGHT, margin=GAP
        )
        middle.setStretch(3, 1)
        self.hint = first_use_hint("garage", _HINT)
        self.body.addWidget(self.hint)
        self.body.addLayout(row(left, middle, right, gap=0), 1)
        workshop.changed.connect(self._show)
        workshop.changed.emit()

    def entered(self) -> None:
        self.bench.setFocus()

    def key_sheet(self) -> KeySheet:
        return {
            "The parts on the left": [("A, then arrows", "Choose a part"), ("Enter, Space", "Put it on the car")],
            "Cutting the chassis": [("Arrows", "Choose a dot"), ("Enter, Space", "Cut it away, or put it back")],
        }

    def drawing(self) -> Drawing:
        return car_drawing(self.workshop.design, self.workshop.rules)

    def test_drive(self) -> None:
        workshop = self.workshop
        rivals = self.drive_options.rivals
        self._try_out(lambda track: self.shell.navigation.test_drive(workshop.design, track, workshop.rules, rivals))

    def race_shipped_cars(self) -> None:
        self._try_out(partial(self.shell.navigation.race_car, self.workshop.design, self.workshop.rules))

    def _try_out(self, race: Callable[[Circuit | None], None]) -> None:
        self.bench.cancel()
        if fault := fault_words(self.workshop.design, self.workshop.prices):
            self.workshop.refused.emit(f"It cannot race yet. {fault}")
            return
        try:
            circuit = self.drive_options.circuit()
        except LookupError as error:
            self.workshop.refused.emit(str(error))
        else:
            race(circuit)

    def _add_commands(self) -> None:
        workshop = self.workshop
        bench = self.bench
        arrows = [
            Command(f"move-{name.lower()}", "Part/Move", name, partial(bench.nudge, (x, y)), (key,))
            for name, (key, x, y) in _ARROWS.items()
        ]
        on_part = [
            Command("cut", "Edit", "Cut", self._cut, (_KEY.Cut,)),
            Command("copy", "Edit", "Copy", self._copy, (_KEY.Copy,)),
            Command("duplicate", "Edit", "Duplicate", workshop.duplicate, ("Ctrl+D",), "copy"),
            Command("remove", "Edit", "Take off", workshop.remove, ("Delete", "Backspace"), "trash"),
            Command("die", "Part", "Switch between d6 and d8", self._switch_die, ("D",), "dice"),
            Command("raise", "Part", "Put on top", partial(workshop.restack, True), ("PgUp",), "part-up"),
            Command("lower", "Part", "Put underneath", partial(workshop.restack, False), ("PgDown",), "part-down"),
            Command("pair", "Part", "Pair, or make single", self._switch_pair, ("P",)),
            Command("own-part", "Part", "Make a part of my own…", self._make_own_part),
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
                Command(
                    "also-next",
                    "Part",
                    "Select the next as well",
                    partial(workshop.select_next, 1, extend=True),
                    ("Ctrl+Shift+N",),
                ),
                Command("all", "Part", "Select all", workshop.select_all, (_KEY.SelectAll,)),
                Command("drop", "Part", "Select none", self._escape, ("Escape",)),
                Command("parts-folder", "File", "Show your parts folder", self._show_parts_folder),
                Command("symmetry", "Car", "Symmetry", self._switch_symmetry, ("S",), "symmetry", True),
                Command("cut-chassis", "Car", "Cut the chassis", self._switch_cutting, ("C",), "cut-chassis", True),
                Command("wheels", "Car", "Wheels", self._next_axle, ("W",), "wheel", True),
                Command("test-drive", "Car", "Test drive", self.test_drive, ("F5",), "flag"),
                Command("lab", "Car", "Race this against the shipped cars", self.race_shipped_cars, ("F6",), "lab"),
                Command("surprise", "Car", "Surprise me", workshop.surprise, ("Ctrl+R",), "dice"),
                *edges,
                Command(
                    "mend", "Car/Chassis", "Put back all that is cut", lambda: workshop.cut(workshop.design.cut, False)
                ),
                Command("building", "Help", "Building a car", partial(self.shell.show_rule, "building-a-car")),
            ]
        )
        self._on_part = [self.commands[command.name] for command in on_part]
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
            self.bench.set_cutting(False)
            self.workshop.select(None)
            self.bench.setFocus()

    def _switch_die(self) -> None:
        self.workshop.set_sides(8 if any(part.sides == 6 for part in self.workshop.parts) else 6)

    def _switch_pair(self) -> None:
        self.workshop.set_paired(not all(part.paired for part in self.workshop.parts))

    def _switch_symmetry(self) -> None:
        self.workshop.set_symmetric(not self.workshop.symmetric)
        if self.workshop.symmetric:
            self.workshop.remarked.emit("What you add, move, paint or cut on one side is now done on the other too.")

    def _switch_cutting(self) -> None:
        self.bench.set_cutting(not self.bench.cut_cursor)
        self.bench.setFocus()

    def _next_axle(self) -> None:
        """Selects the rear wheels, then the front, and then neither."""
        if self.workshop.axle == 1:
            self.workshop.select(None)
        else:
            self.workshop.select_axle(0 if self.workshop.axle is None else 1)
        self.bench.setFocus()

    def _make_own_part(self) -> None:
        design = self.workshop.design
        pieces = [half for i in with_riders(design, self.workshop.selection) for half in design.halves(design.parts[i])]
        if reason := why_not_weldable(pieces):
            self.workshop.refused.emit(reason)
            return
        dialog = OwnPartDialog(self, pieces, design.color)
        dialog.accepted.connect(lambda: self.parts.show_shelf("own"))
        dialog.accepted.connect(
            lambda: self.workshop.remarked.emit("It is under Decoration, on the shelf called Mine.")
        )
        dialog.open()

    def _show_parts_folder(self) -> None:
        folder = with_existing_folder(folders.home() / FOLDER / "file").parent
        QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
        self.shell.say(f"Your parts are in {folder}")

    def _copy(self) -> None:
        if parts := self.workshop.parts:
            QGuiApplication.clipboard().setText(parts_yaml(self.workshop.design, parts))

    def _cut(self) -> None:
        self._copy()
        self.workshop.remove()

    def _paste(self) -> None:
        self.workshop.paste(QGuiApplication.clipboard().text())

    def _show(self) -> None:
        parts = self.workshop.parts
        fault = fault_words(self.workshop.design, self.workshop.prices)
        for action in self._on_part:
            action.setEnabled(bool(parts))
        self.commands["die"].setEnabled(bool(parts) and all(part.role.color for part in parts))
        self.commands["mend"].setEnabled(bool(self.workshop.design.cut))
        self.commands["symmetry"].setChecked(self.workshop.symmetric)
        self.commands["cut-chassis"].setChecked(bool(self.bench.cut_cursor))
        self.commands["wheels"].setChecked(self.workshop.axle is not None)
        self.fault.setText(fault and f"This car cannot race until it is repaired. {fault}")
        self.banner.setVisible(bool(fault))
