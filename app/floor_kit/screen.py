"""The floor kit's screen: choose what to print, see it, and print it or save it."""

from collections.abc import Sequence
from functools import lru_cache, partial
from pathlib import Path

from PySide6.QtCore import QLocale, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QWidget

from app import settings
from app.export.drawing import PAPERS, Drawing
from app.floor_kit.page_view import PageView
from app.floor_kit.printing import print_with_dialog
from app.floor_kit.printouts import PRINTOUTS, PrintJob
from app.shell.documents.design_picker import DesignPicker
from app.shell.documents.kind import named
from app.shell.documents.offer import Offer
from app.shell.documents.shelf import fresh_name
from app.shell.export_dialog import export_pages
from app.shell.jobs import Steps
from app.shell.screen import Screen
from app.shell.waiting import wait_for
from app.shell.window import Window
from app.widgets import dialogs
from app.widgets.actions import Command
from app.widgets.basic import STRETCH, button, column, frame, label, plain_tip, row, scrolling, styled
from app.widgets.greying import enable_if
from app.widgets.number_field import NumberField
from app.widgets.theme import GAP, PAD, TIGHT
from app.widgets.toggle_row import ToggleRow
from core.burning_rubber.contest import DEFAULT_TRACK
from core.burning_rubber.house_rules import TITLED_PRESETS
from core.files.errors import FileError
from core.files.stems import safe_stem
from core.track.circuit import Circuit
from core.track.editing.limits import Refused
from core.track.editing.room import ROOM_SIDES, fit_room
from core.track.real_size import UNITS_PER_METRE, floor_size, on_the_floor
from core.track.strip import Strip
from core.track.taping import road_widths

_SIDE_WIDTH = 340
_PAUSE = 150  # milliseconds that the room's size must rest, before the track is fitted to it
_KEY = QKeySequence.StandardKey
_USUAL_ROOM = ("2", "1.5")


def _usual_paper() -> settings.Choice:
    inches = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    return settings.Choice("paper", tuple(PAPERS), "letter" if inches else "a4")


@lru_cache(maxsize=4)  # it is asked again for each printout
def _fitted(track: Circuit | Strip, room: tuple[float, float]) -> Circuit | Strip:
    return fit_room(track, room)


class FloorKitScreen(Screen):
    def __init__(self, shell: Window, track: Circuit | Strip | None = None) -> None:
        """`track`, which is no draft, is the one chosen at first."""
        super().__init__(shell, "Floor kit")
        self.subtitle.setText("Print it, and race on a real floor")
        self._printout = next(iter(PRINTOUTS))
        self._paper = _usual_paper()
        self._fitted: Circuit | None = None  # the chosen track, if it had to shrink
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE)
        self._pause.timeout.connect(self._refresh)
        self.view = PageView()
        self.track = self._track_picker(track)
        self.printouts = ToggleRow({key: (each.title, each.about) for key, each in PRINTOUTS.items()}, self._choose)
        self.about = label(look="muted", wrap=True)
        self.paper = ToggleRow({key: (each.name, "") for key, each in PAPERS.items()}, self._choose_paper)
        self.preset = QComboBox()
        self.preset.setAccessibleName("Rules")
        self.preset.addItems(list(TITLED_PRESETS))
        self.fit = QCheckBox("Fit my room")
        self.fit.setToolTip(plain_tip("Shrinks a circuit that is too big for your floor. Cars stay at their size."))
        self.sides = [self._room_side(index) for index in range(len(_USUAL_ROOM))]
        self.verdict = label(wrap=True)
        self.keep = button("Open the fitted track in the editor", self._open_fitted, icon="pencil")
        self.add_commands(
            [
                Command("print", "File", "Print…", self._print, (_KEY.Print,), "print"),
                Command("export", "File", "Save as PDF…", self._save, ("Ctrl+E", _KEY.Save), "export"),
                Command("earlier", "View", "The page before", partial(self.view.turn, -1), ("PgUp",)),
                Command("later", "View", "The next page", partial(self.view.turn, 1), ("PgDown",)),
            ]
        )
        self.save_button = button("Save as PDF…", self._save, look="large")
        self.print_button = button("Print…", self._print, icon="print", look="primary")
        self.body.addLayout(row(column(self.view, self.view.pager, gap=0), self._side(), gap=0))
        for signal in (self.track.chosen, self.preset.currentIndexChanged, self.fit.toggled):
            signal.connect(self._refresh)
        self._refresh()

    def _track_picker(self, first: Circuit | Strip | None) -> DesignPicker[Circuit | Strip]:
        self._tracks = Offer[Circuit | Strip](self, Circuit, Strip)
        self._tracks.refused.connect(self.shell.complain)
        picker = DesignPicker(self._tracks, "Track", DEFAULT_TRACK)
        for key in filter(self._tracks.is_strip, self._tracks.names):
            picker.setItemText(picker.findData(key), f"{self._tracks.names[key]} (Drag Race)")
        if first:
            picker.choose_design(first, first.name)
        return picker

    def _room_side(self, index: int) -> NumberField:
        key = f"room-side-{index + 1}"
        side = NumberField(*ROOM_SIDES, step=0.1)
        side.setSuffix(" m")
        side.setAccessibleName(("Room length", "Room width")[index])
        side.setValue(float(_USUAL_ROOM[index]))
        side.setValue(side.valueFromText(settings.recall(key)))  # which keeps the usual one if that is no number
        side.valueChanged.connect(lambda value: settings.remember(key, f"{value:g}"))
        side.valueChanged.connect(lambda: self._pause.start())
        return side

    def _side(self) -> QWidget:
        choices = QGridLayout()
        choices.setSpacing(TIGHT)
        for index, each in enumerate(self.printouts.buttons.values()):
            choices.addWidget(each, *divmod(index, 2))
        settings_grid = QGridLayout()
        settings_grid.setColumnStretch(1, 1)
        for index, (name, control) in enumerate({"Paper": self.paper, "Rules": self.preset}.items()):
            settings_grid.addWidget(label(name, "muted"), index, 0)
            settings_grid.addWidget(control, index, 1)
        room = row(self.sides[0], label("×"), self.sides[1])
        room.setStretch(0, 1)
        room.setStretch(2, 1)
        cells = self.track, choices, self.about, settings_grid, GAP, self.fit, room, self.verdict, self.keep, STRETCH
        form = scrolling(frame(column(label("Track", "strong"), *cells, margin=PAD)))
        side = frame(column(form, row(self.save_button, self.print_button, margin=PAD), gap=0), "side")
        side.setFixedWidth(_SIDE_WIDTH)
        return side

    @property
    def _chosen(self) -> Circuit | Strip:
        return self.track.design

    def rule_book(self) -> str:
        return "drag-race" if isinstance(self._chosen, Strip) else super().rule_book()

    def preparing(self) -> Steps:
        if isinstance(self._chosen, Circuit):
            yield road_widths(self._chosen)

    def entered(self) -> None:
        self.track.setFocus()

    def _choose(self, printout: str) -> None:
        self._printout = printout
        self._refresh()

    def _choose_paper(self, paper: str) -> None:
        self._paper.set(paper)
        self._refresh()

    def _refresh(self) -> None:
        self._pause.stop()
        self.printouts.show_value(self._printout)
        self.paper.show_value(self._paper.get())
        self.about.setText(PRINTOUTS[self._printout].about)
        has_rules = isinstance(self._chosen, Circuit) and self._printout in ("kit", "rules")
        enable_if(self.preset, has_rules, "This printout does not have Burning Rubber's rules on it.")
        for side in self.sides:
            enable_if(side, self.fit.isChecked(), f"Tick {self.fit.text()} first.")
        self._fitted = None
        try:
            pages = self._make_pages()
        except Refused as refusal:
            pages = []
            styled(self.verdict, "bad").setText(f"{refusal}.")
        self.view.show_pages(pages)
        self.keep.setVisible(self._fitted is not None)
        for control in (self.save_button, self.print_button, self.commands["print"], self.commands["export"]):
            enable_if(control, pages, self.verdict.text())

    def _make_pages(self) -> list[Drawing]:
        track = self._chosen
        words = f"It takes {on_the_floor(*floor_size(track))} of floor."
        if self.fit.isChecked():
            length, width = (side.value() * UNITS_PER_METRE for side in self.sides)
            track = wait_for("Fitting the track…", partial(_fitted, track, (length, width)))
            if isinstance(track, Circuit) and track is not self._chosen:
                self._fitted = track
                before = on_the_floor(*floor_size(self._chosen))
                words = f"Shrunk from {before} to {on_the_floor(*floor_size(track))}. Its corners are tighter now."
            else:
                words += " It fits as it is."
        styled(self.verdict, "muted").setText(words)
        job = PrintJob(track, PAPERS[self._paper.get()], TITLED_PRESETS[self.preset.currentText()])
        return PRINTOUTS[self._printout].pages(job)

    def _open_fitted(self) -> None:
        if self._fitted:
            name = fresh_name(self._fitted.name, {self._chosen.name, *self._tracks.names.values()})
            self.shell.navigation.edit_circuit(named(self._fitted, name))

    def _finished_pages(self) -> Sequence[Drawing]:
        """Those for the room's size as it is typed now; none if that is no number."""
        if not NumberField.finish_typing():
            return ()
        if self._pause.isActive():
            self._refresh()
        return self.view.pages

    def _save(self) -> None:
        if not (pages := self._finished_pages()):
            return
        name = f"{safe_stem(self._chosen.name, 'track')}-{self._printout}.pdf"
        proposal = Path(settings.recall("export-folder", str(Path.home()))) / name
        if path := dialogs.file_to_write(self, "Save as PDF", proposal, "PDF for printing (*.pdf)"):
            try:
                if not export_pages(pages, path):
                    return
            except FileError as error:
                self.shell.complain(f"Not saved. {error.path}: {error.message}.")
            else:
                settings.remember("export-folder", str(path.parent))
                self.shell.say(f"Saved {path}. Print it at 100%, not fitted to the page.")

    def _print(self) -> None:
        if pages := self._finished_pages():
            print_with_dialog(self.shell, pages)
