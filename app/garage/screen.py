"""The garage's screen: parts on the left, the car in the middle, and its sheet on the right."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from app.export.drawing import Drawing
from app.garage.captions import fault_words
from app.garage.commands import BuildingCommands
from app.garage.drive_options import DriveOptions
from app.garage.panels.car_panel import CarPanel
from app.garage.panels.dice_slots import DiceSlots
from app.garage.panels.palette import TRAY_WIDTH, PartPalette
from app.garage.panels.part_inspector import PartInspector
from app.garage.sheet.panel import SheetPanel
from app.garage.sheet.printout import car_drawing
from app.garage.workbench.bench import Bench
from app.garage.workshop import Workshop
from app.shell.documents.document import OpenDocument
from app.shell.documents.editor import Editor
from app.shell.export_dialog import OtherFormat, export_one_format
from app.shell.jobs import Steps
from app.shell.shortcuts import KeySheet
from app.shell.window import Window
from app.widgets import dialogs
from app.widgets.actions import Command
from app.widgets.basic import STRETCH, button, column, frame, label, row, scrolling, tool_button
from app.widgets.hints import first_use_hint
from app.widgets.key_names import native_keys
from app.widgets.theme import GAP, PAD, TIGHT, WIDE
from core.car.bricks.export import FORMATS, write_bricks
from core.car.design import CarDesign
from core.files.stems import safe_stem
from core.track.circuit import Circuit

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
        self.parts = PartPalette(self.bench)
        self._building = BuildingCommands(self, self.bench, self.parts)
        self._add_commands()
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
        where = button("", icon="down", tip="Choose the track for a test drive or the lab, and rivals for the drive")
        where.setMenu(self.drive_options)
        where.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        modes = row(
            *(tool_button(self.commands[name], text=True) for name in ("symmetry", "cut-chassis", "wheels")), gap=TIGHT
        )
        self.commands["export"].setText("Export its sheet or its bricks…")
        self.commands["export"].setToolTip(
            native_keys("Export its sheet to print, or its model and list of real bricks (Ctrl+E)")
        )
        self.commands["lab"].setIconText("Race the shipped cars")
        self.add_tools("bricks", "surprise", "lab", text=True)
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

    def preparing(self) -> Steps:
        yield from self.bench.preparing()
        yield from (tray.grab() for tray in self.parts.trays)  # which keeps its parts' pictures

    def entered(self) -> None:
        self.bench.setFocus()

    def key_sheet(self) -> KeySheet:
        return {
            "The parts on the left": [("A, then arrows", "Choose a part"), ("Enter, Space", "Put it on the car")],
            "Cutting the chassis": [("Arrows", "Choose a dot"), ("Enter, Space", "Cut it away, or put it back")],
        }

    def drawing(self) -> Drawing:
        return car_drawing(self.workshop.design, self.workshop.rules)

    def other_formats(self) -> list[OtherFormat]:
        write = partial(write_bricks, self.workshop.design)
        return [OtherFormat(name, suffix, write) for suffix, name in FORMATS.items()]

    def _export_bricks(self) -> None:
        formats = {each.name: each for each in self.other_formats()}
        text = "Build this car for real. Save a model to build from, a list for a spreadsheet, or a list to order from."
        if chosen := formats.get(dialogs.ask(self, "Real bricks", text, [*formats, "Cancel"]) or ""):
            export_one_format(self.shell, safe_stem(self.workshop.design.name, "car"), chosen)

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
        self.add_commands(
            [
                Command("test-drive", "Car", "Test drive", self.test_drive, ("F5",), "flag"),
                Command("lab", "Car", "Race this against the shipped cars", self.race_shipped_cars, ("F6",), "lab"),
                Command("surprise", "Car", "Surprise me", self.workshop.surprise, ("Ctrl+R",), "dice"),
                Command("bricks", "Car", "Real bricks…", self._export_bricks, (), "brick"),
                *self._building.table(),
                Command("building", "Help", "Building a car", partial(self.shell.show_rule, "building-a-car")),
            ]
        )
        self._building.give_arrow_keys_to_bench()

    def _show(self) -> None:
        self._building.show_state()
        fault = fault_words(self.workshop.design, self.workshop.prices)
        self.fault.setText(fault and f"This car cannot race until it is repaired. {fault}")
        self.banner.setVisible(bool(fault))
