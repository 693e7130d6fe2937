"""The garage's commands for building: their menus and keys, and what each does."""

from functools import partial

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QKeySequence

from app.garage.own_part_dialog import OwnPartDialog, why_not_weldable
from app.garage.panels.palette import PartPalette
from app.garage.workbench.bench import Bench
from app.shell.documents.shelf import with_existing_folder
from app.shell.screen import Screen
from app.widgets.actions import Command
from app.widgets.greying import enable_if
from core.car.own_parts import FOLDER
from core.car.stacking import with_riders
from core.car.writer import parts_yaml
from core.files import folders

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
_SYMMETRY = "What you add, move, paint or cut on one side is now done on the other too."


class BuildingCommands:
    def __init__(self, screen: Screen, bench: Bench, palette: PartPalette) -> None:
        self.screen = screen
        self.bench = bench
        self.parts = palette
        self.workshop = bench.workshop

    def table(self) -> list[Command]:
        workshop = self.workshop
        also_next = partial(workshop.select_next, 1, extend=True)
        return [
            Command("cut", "Edit", "Cut", self._cut, (_KEY.Cut,)),
            Command("copy", "Edit", "Copy", self._copy, (_KEY.Copy,)),
            Command("paste", "Edit", "Paste", self._paste, (_KEY.Paste,)),
            Command("duplicate", "Edit", "Duplicate", workshop.duplicate, ("Ctrl+D",), "copy"),
            Command("remove", "Edit", "Take off", workshop.remove, ("Delete",), "trash"),
            Command("add", "Part", "Choose one to add", self.parts.take_focus, ("A",), "plus"),
            Command("die", "Part", "Switch between d6 and d8", self._switch_die, ("D",), "dice"),
            Command("turn", "Part", "Turn", partial(self._turn, -90), ("R",), "turn-part"),
            Command("turn-back", "Part", "Turn the other way", partial(self._turn, 90), ("Shift+R",)),
            Command("mirror", "Part", "Mirror to the other side", self._mirror, ("M",), "mirror-part"),
            Command("pair", "Part", "Pair, or make single", self._switch_pair, ("P",)),
            Command("raise", "Part", "Put on top", partial(workshop.restack, True), ("PgUp",), "part-up"),
            Command("lower", "Part", "Put underneath", partial(workshop.restack, False), ("PgDown",), "part-down"),
            *(
                Command(f"move-{name.lower()}", "Part/Move", name, partial(self.bench.nudge, (x, y)), (key,))
                for name, (key, x, y) in _ARROWS.items()
            ),
            Command("next", "Part", "Select the next", partial(workshop.select_next, 1), ("N",)),
            Command("previous", "Part", "Select the one before", partial(workshop.select_next, -1), ("Shift+N",)),
            Command("also-next", "Part", "Select the next as well", also_next, ("Ctrl+Shift+N",)),
            Command("all", "Part", "Select all", workshop.select_all, (_KEY.SelectAll,)),
            Command("drop", "Part", "Select none", self._escape, ("Escape",)),
            Command("own-part", "Part", "Make a part of my own…", self._make_own_part),
            Command("parts-folder", "File", "Show your parts folder", self._show_parts_folder),
            Command("symmetry", "Car", "Symmetry", self._switch_symmetry, ("S",), "symmetry", True),
            Command("cut-chassis", "Car", "Cut the chassis", self._switch_cutting, ("C",), "cut-chassis", True),
            Command("wheels", "Car", "Wheels", self._next_axle, ("W",), "wheel", True),
            *(
                Command(text.lower().replace(" ", "-"), "Car/Chassis", text, partial(workshop.grow, change), (key,))
                for text, (key, change) in _EDGES.items()
            ),
            Command("mend", "Car/Chassis", "Put back all that is cut", self._mend),
        ]

    def give_arrow_keys_to_bench(self) -> None:
        """They then work only there, since other controls need them too."""
        for action in self.screen.commands.values():
            if action.data() in ("Part/Move", "Car/Chassis"):
                action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
                self.bench.addAction(action)

    def show_state(self) -> None:
        """Enables the commands that have something to work on, and ticks the modes that are on."""
        commands = self.screen.commands
        parts = self.workshop.parts
        for name in ("cut", "copy", "duplicate", "remove", "pair", "raise", "lower", "own-part"):
            enable_if(commands[name], parts, "Click a part on the car first.")
        have_dice = parts and all(part.role.color for part in parts)
        enable_if(commands["die"], have_dice, "Select only parts that give a die.")
        enable_if(commands["mend"], self.workshop.design.cut, "Nothing has been cut from the chassis.")
        commands["symmetry"].setChecked(self.workshop.symmetric)
        commands["cut-chassis"].setChecked(bool(self.bench.cut_cursor))
        commands["wheels"].setChecked(self.workshop.axle is not None)

    def _mend(self) -> None:
        self.workshop.cut(self.workshop.design.cut, away=False)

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
            self.workshop.remarked.emit(_SYMMETRY)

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
        dialog = OwnPartDialog(self.screen, pieces, design.color)
        dialog.accepted.connect(lambda: self.parts.show_shelf("own"))
        dialog.accepted.connect(
            lambda: self.workshop.remarked.emit("It is under Decoration, on the shelf called Mine.")
        )
        dialog.open()

    def _show_parts_folder(self) -> None:
        folder = with_existing_folder(folders.home() / FOLDER / "file").parent
        QDesktopServices.openUrl(QUrl.fromLocalFile(folder))
        self.screen.shell.say(f"Your parts are in {folder}")

    def _copy(self) -> None:
        if parts := self.workshop.parts:
            QGuiApplication.clipboard().setText(parts_yaml(self.workshop.design, parts))

    def _cut(self) -> None:
        self._copy()
        self.workshop.remove()

    def _paste(self) -> None:
        self.workshop.paste(QGuiApplication.clipboard().text())
