"""The dialog that makes a circuit from another program's file, and shows it before it is taken."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QCheckBox, QDialog, QProgressBar, QSizePolicy, QWidget

from app import settings
from app.art.shapes import around
from app.art.signs import LIGHT, RISKY
from app.editor.analysis import Analysis, analyse
from app.editor.captions import sentence
from app.editor.dialogs.source_choices import ColumnPicker, LineStrip
from app.editor.painting import overlays
from app.editor.panels.fields import PropertyNumber, field
from app.editor.panels.look_fields import ThemePicker
from app.editor.panels.problem_list import ProblemList, ProblemRow
from app.shell.jobs import Job
from app.widgets import dialogs
from app.widgets.basic import STRETCH, ElidedLabel, button, column, frame, label, plain_tip, row, styled
from app.widgets.greying import enable_if
from app.widgets.preview import Preview
from app.widgets.screen_fit import resize_to_fit
from app.widgets.theme import GAP, PAD, WIDE
from app.widgets.toggle_row import ToggleRow
from core.files.errors import FileError
from core.files.pictures import carries_design
from core.plane import Vec
from core.sharing import pack
from core.track.circuit import Circuit
from core.track.editing.road import usual_width
from core.track.file import MAX_LAP, WIDTHS
from core.track.geometry.handles import handles_of
from core.track.importers.bridges import with_bridges
from core.track.importers.readers.columns import UnclearColumns
from core.track.importers.readers.formats import SUFFIXES
from core.track.importers.shaping import LEAST_WIDTH, Imported, NoFit, shaped, short_version
from core.track.importers.source import Candidates, read_candidates
from core.track.race_length import estimated_rounds
from core.track.real_size import on_the_floor

_NO_ROAD = "No road has been fitted yet."
_OPENED = (*SUFFIXES, ".png", ".yaml", ".yml")
_MOST_SHOWN = 1500  # points of the file's own line
_VERSIONS = {
    False: ("Full lap", "The file's own shape"),
    True: ("Short version", "The same corners with shorter straights, for a quicker race"),
}


def choose_source(parent: QWidget) -> Path | None:
    patterns = " ".join(f"*{suffix}" for suffix in _OPENED)
    folder = Path(settings.recall("import-folder", str(Path.home())))
    path = dialogs.file_to_open(
        parent, "Import", folder, f"Laps, maps, drawings and tracks ({patterns});;All files (*)"
    )
    if path:
        settings.remember("import-folder", str(path.parent))
    return path


def choose_sources(parent: QWidget) -> list[Path]:
    """For the gallery, which also takes packs, and many designs at once."""
    patterns = " ".join(f"*{suffix}" for suffix in (*_OPENED, pack.SUFFIX))
    folder = Path(settings.recall("import-folder", str(Path.home())))
    kinds = f"Laps, maps, drawings, tracks and packs ({patterns});;All files (*)"
    if paths := dialogs.files_to_open(parent, "Import", folder, kinds):
        settings.remember("import-folder", str(paths[0].parent))
    return paths


def is_track_file(path: Path) -> bool:
    """Whether it opens as it is, with nothing to convert."""
    return path.suffix.lower() in (".yaml", ".yml") or carries_design(path)


class _Asked(NamedTuple):
    """What the player has chosen. The importer chooses whatever is None."""

    columns: tuple[str, str] | None = None
    line: int = 1
    short: bool = False
    length: float | None = None
    width: float | None = None
    bridges: bool = False


class _Made(NamedTuple):
    imported: Imported
    analysis: Analysis


_Read = Callable[[tuple[str, str] | None], Candidates]
_Fitted = tuple[Candidates | None, Imported | FileError]


def _fit(read: _Read, asked: _Asked) -> _Fitted:
    candidates = None
    try:
        candidates = read(asked.columns)
        source = candidates.numbered(asked.line)
        imported = short_version(source, asked.width) if asked.short else shaped(source, asked.length, asked.width)
    except FileError as error:
        return candidates, error
    return candidates, with_bridges(imported) if asked.bridges else imported


def _make(fit: Callable[[_Asked], _Fitted], asked: _Asked, theme: str) -> tuple[Candidates | None, _Made | FileError]:
    candidates, fitted = fit(asked)
    if isinstance(fitted, FileError):
        return candidates, fitted
    imported = fitted._replace(circuit=replace(fitted.circuit, theme=theme))
    return candidates, _Made(imported, analyse(imported.circuit, None))


class ImportDialog(QDialog):
    """Nothing is taken until Import is pressed."""

    def __init__(self, parent: QWidget, path: Path, take: Callable[[Circuit], object]) -> None:
        super().__init__(parent)
        read = lru_cache(maxsize=2)(partial(read_candidates, path))
        self._fit = lru_cache(maxsize=1)(partial(_fit, read))  # so that another theme needs no new fit
        self._take = take
        self._made: _Made | None = None
        self._asked = _Asked()
        self._places: list[tuple[Vec, float]] = []
        self._looked_at: int | None = None
        self._job: Job | None = None
        self.preview = Preview("Preview")
        self.notes = ProblemList("What was changed")
        self.remarks = label(wrap=True)
        self.remarks.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Maximum)
        self.lines = LineStrip(lambda line: self._ask(line=line))
        self.columns = ColumnPicker(lambda columns: self._ask(columns=columns, line=1))
        self.version = ToggleRow(_VERSIONS, lambda short: self._ask(short=short, length=None))
        self.bridges = QCheckBox("Build a bridge at each crossing")
        self.bridges.hide()
        self.bridges.toggled.connect(lambda wanted: self._ask(bridges=wanted))
        tip = "Of a lap, in units. A longer one follows the source more closely."
        self.length = PropertyNumber(
            "Lap length", tip, (1, MAX_LAP), lambda length: self._ask(length=length, short=False), decimals=0, step=50
        )
        tip = "Of the road, in units; a standard car is 1 wide"
        limits = LEAST_WIDTH, WIDTHS[1]
        self.road_width = PropertyNumber(
            "Road width", tip, limits, lambda width: self._ask(width=width), decimals=1, step=0.5
        )
        self.automatic = button(
            "Choose both for me",
            lambda: self._ask(length=None, width=None),
            tip="The shortest lap that keeps the shape",
        )
        self.original = QCheckBox("Show the file's own line")
        self.original.setChecked(True)
        self.original.toggled.connect(lambda: self.preview.update())
        self.theme = ThemePicker(lambda _: self._ask())
        self.verdict = label(look="strong", wrap=True)
        self.figures = label(look="muted", wrap=True)
        self.figures.setToolTip(plain_tip("The points that you can drag, and the room that it needs if it is built"))
        self.cure = button("", lambda: self.length.setValue(self._working_length))
        self._working_length = 0.0
        self.busy = QProgressBar(maximum=0, textVisible=False)
        self.busy.setFixedHeight(GAP)
        self.agree = button("Import", self._agree, look="primary")
        sizes = self.version, field("Lap length", self.length), field("Road width", self.road_width), self.automatic
        text = column(
            self.columns, *sizes, self.bridges, GAP, self.verdict, self.busy, self.figures, self.cure, self.notes
        )
        side = frame(text)
        side.setFixedWidth(300)
        foot = row(label("Theme"), self.theme, PAD, self.original, STRETCH, button("Cancel", self.reject), self.agree)
        title = ElidedLabel(f"Import {path.name}", "title")
        self.setLayout(
            column(
                title, row(column(self.preview, self.remarks, self.lines), side, gap=PAD), foot, gap=PAD, margin=WIDE
            )
        )
        self.setWindowTitle("Import a circuit")
        resize_to_fit(self, 1000, 620)
        self.notes.picked.connect(self._look_at)
        self.finished.connect(self._close)
        self._ask()

    def _ask(self, **changes: Any) -> None:
        self._asked = asked = self._asked._replace(**changes)
        sized = bool(asked.length or asked.width)
        styled(self.verdict, "strong").setText("Fitting the road…")
        self.busy.show()
        self.cure.hide()
        enable_if(self.agree, False, _NO_ROAD)
        self.version.show_value(asked.short)
        enable_if(self.automatic, sized, "The sizes are automatic until you type one.")
        for control in (self.version, self.length, self.road_width):
            enable_if(control, self._made or sized, _NO_ROAD)
        make = partial(_make, self._fit, asked, self.theme.currentData())
        self._job = Job(make, lambda result: self._show(*result), replaces=self._job)

    def _show(self, candidates: Candidates | None, result: _Made | FileError) -> None:
        self.busy.hide()
        self.lines.show_lines(candidates.sources if candidates else (), self._asked.line)
        if columns := result.columns if isinstance(result, UnclearColumns) else candidates and candidates.columns:
            self.columns.show_columns(columns)
        if isinstance(result, FileError):
            self._show_error(result)
            return
        self._made = result
        analysis = result.analysis
        circuit = result.imported.circuit
        styled(self.verdict, "good").setText(f"Fit to race: about {estimated_rounds(circuit)} rounds")
        self.figures.setText(f"{len(handles_of(circuit))} points. On a real floor: {on_the_floor(*analysis.size)}.")
        self.length.show_value(self._asked.length or analysis.lap)
        self.road_width.show_value(self._asked.width or usual_width(circuit))
        for control in (self.version, self.length, self.road_width):
            enable_if(control, True, _NO_ROAD)
        self.bridges.setVisible(any(note.kind == "crossing" for note in result.imported.notes))
        notes = result.imported.notes
        self._show_remarks(" ".join(sentence(note.message) for note in notes if not note.at))
        self.notes.show_problems([ProblemRow(sentence(note.message), RISKY) for note in notes if note.at])
        self._places = [(note.at, note.radius) for note in notes if note.at]
        self._look_at(None)
        enable_if(self.agree, True, _NO_ROAD)
        self.agree.setDefault(True)
        if self._asked == _Asked():
            self.agree.setFocus()

    def _show_remarks(self, text: str) -> None:
        self.remarks.setText(text)
        self.remarks.setVisible(bool(text))

    def _show_error(self, error: FileError) -> None:
        styled(self.verdict, "bad").setText("It cannot be imported" + " like this" * isinstance(error, NoFit))
        self.figures.setText(f"Line {error.line}: {error.message}." if error.line > 1 else sentence(error.message))
        if isinstance(error, UnclearColumns):
            styled(self.verdict, "warn").setText("Which columns hold the line?")
            self.figures.setText("Choose two different ones above: one for across the map, and one for up it.")
        self.notes.show_problems([])
        self._show_remarks("")
        self.preview.set_picture()
        if isinstance(error, NoFit) and error.length:
            self._working_length = error.length
            self.cure.setText(f"Make the lap {error.length:g} units")
            self.cure.show()

    def _look_at(self, number: int | None) -> None:
        """At a note's place; or at the whole circuit, if it is clicked again."""
        self._looked_at = None if number == self._looked_at else number
        if self._looked_at is not None:
            at, radius = self._places[self._looked_at]
            self.preview.set_picture(around([at], 1.5 * radius + 6), self._paint)
        elif self._made and (art := self._made.analysis.art):
            self.notes.clearSelection()
            self.preview.set_picture(art.bounds.adjusted(-8, -8, 8, 8), self._paint)

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        if self._made and (art := self._made.analysis.art):
            line = self._made.imported.source_line
            art.paint(painter, area)
            if self.original.isChecked():
                overlays.paint_line(painter, list(line[:: 1 + len(line) // _MOST_SHOWN]), LIGHT, closed=True)
            for number, (at, radius) in enumerate(self._places, 1):
                overlays.paint_ring(painter, number, at, radius, stops_race=False)

    def _agree(self) -> None:
        if self._made:
            self.accept()
            self._take(self._made.imported.circuit)

    def _close(self) -> None:
        if self._job:
            self._job.cancel()
        self.deleteLater()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter in a number asks to see it, and no more."""
        if not (
            event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(self.focusWidget(), PropertyNumber)
        ):
            super().keyPressEvent(event)
