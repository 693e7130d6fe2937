"""The panel that lists the circuit's problems and measurements."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QComboBox, QSizePolicy, QWidget

from app.art.signs import BAD, RISKY
from app.editor.analysis import Analysis
from app.editor.canvas import Canvas
from app.editor.captions import counted, sentence
from app.editor.painting.overlays import MOST_MARKS
from app.editor.panels.fields import field
from app.editor.panels.problem_list import ProblemList, ProblemRow
from app.shell.documents.offer import Offer
from app.shell.documents.own_tags import tag_own
from app.shell.row_pictures import RowPictures
from app.widgets.basic import ElidedLabel, button, column, label, plain_tip, styled
from app.widgets.theme import GAP, TIGHT
from core.car.design import CarDesign
from core.track.checks.finding import Finding, where
from core.track.circuit import Circuit
from core.track.editing.selection import NOTHING, Selection, of_bridges, of_objects, of_road
from core.track.geometry.grid import STANDARD_CAR
from core.track.real_size import MM_PER_UNIT, on_the_floor

_ADVICE = "Click a problem to see it on the map."


def verdict(analysis: Analysis) -> tuple[str, str]:
    """Whether the circuit can race: the text, and the style of its label."""
    faults = sum(finding.stops_race for finding in analysis.findings)
    if not analysis.circuit.points:
        return "No road yet", "strong"
    if faults:
        return f"Cannot race: {counted(faults, 'problem')}", "bad"
    if analysis.findings:
        return f"Fit to race, with {counted(len(analysis.findings), 'warning')}", "warn"
    return "Fit to race", "good"


def _subject(circuit: Circuit, finding: Finding) -> Selection:
    """The object, branch or bridge that a problem is about."""
    match finding.key:
        case ("objects", int(index)):
            return of_objects(index)
        case ("branches", int(index)):
            return of_road(circuit, index + 1)
        case ("bridges", int(index)):
            return of_bridges(index)
    return NOTHING


class ProblemsPanel(QWidget):
    def __init__(self, canvas: Canvas, commands: Mapping[str, QAction]) -> None:
        super().__init__()
        self.canvas = canvas
        self.state = canvas.state
        self.verdict = label("Checking…", "strong")
        self.list = ProblemList("Problems")
        self.figures = ElidedLabel(look="muted")
        self.floor = ElidedLabel(look="muted")
        self.floor.setToolTip(plain_tip(f"The room that it needs if it is built. A unit is {MM_PER_UNIT} mm."))
        self.car = QComboBox()
        self.car.setAccessibleName("Check for")
        self.car.setToolTip(plain_tip("The car that must fit round the circuit, with its length and width in units"))
        self.car.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._cars = Offer(self, CarDesign)
        self.car.addItem("Standard car ({:g} × {:g})".format(*STANDARD_CAR), "")
        for key, name in self._cars.own_first().items():
            self.car.addItem(name, key)
        tag_own(self.car)
        RowPictures(self.car.view(), self._add_size)
        self.car.currentIndexChanged.connect(self._take_car)
        self.bends = QCheckBox("Show the clicks that bends need")
        tip = "At the ruler's sharpest hinge: from the widest line that the road allows, to its middle (K)"
        self.bends.setToolTip(plain_tip(tip))
        self.bends.clicked.connect(commands["bends"].trigger)
        commands["bends"].toggled.connect(self.bends.setChecked)
        join = button("Close the loop", commands["close-loop"].trigger, tip="Join the road's ends (J)")
        commands["close-loop"].enabledChanged.connect(join.setVisible)
        ease = button("Ease apart", commands["ease"].trigger, tip="Push close stretches clear of each other (Shift+E)")
        ease.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it has a key, and the map keeps its own
        commands["ease"].enabledChanged.connect(ease.setVisible)
        rows = self.verdict, self.figures, self.floor, join, ease, self.list, self.bends, field("Check for", self.car)
        self.setLayout(column(*rows, gap=TIGHT, margin=GAP + TIGHT))
        self.list.setMinimumHeight(60)
        self.list.setToolTip(_ADVICE)
        self.list.picked.connect(self.show_problem)
        self.state.backdrop_changed.connect(self._refresh)

    def _add_size(self, key: str) -> None:
        """Sizes are added to the cars' names as they come into view, since each takes reading a file."""
        if key and (car := self._cars.unchecked(key)):
            self.car.setItemText(self.car.findData(key), "{} ({:g} × {:g})".format(car.name, *car.size))

    def _take_car(self) -> None:
        key = self.car.currentData()
        self._add_size(key)
        car = self._cars.unchecked(key) if key else None
        if key and car is None:
            self.state.refused.emit(f"{self.car.currentText()} cannot be read. The garage says why.")
            self.car.setCurrentIndex(0)
        self.state.set_car(car)

    def show_problem(self, number: int) -> None:
        state = self.state
        if number >= len(state.analysis.findings) or not state.circuit.points:
            return
        finding = state.analysis.findings[number]
        self.canvas.show_place(finding.at, finding.radius)
        self.list.setCurrentRow(number)
        if state.analysis.circuit == state.circuit:
            state.select(_subject(state.circuit, finding))
            self.canvas.setFocus()

    def show_next(self) -> None:
        if marked := min(MOST_MARKS, len(self.state.analysis.findings)):
            self.show_problem((self.list.currentRow() + 1) % marked)

    def _refresh(self) -> None:
        analysis = self.state.analysis
        text, look = verdict(analysis)
        styled(self.verdict, look).setText(text)
        for each in (self.figures, self.floor):
            each.setVisible(analysis.narrowest is not None)
        if gap := analysis.narrowest:
            what = "stage" if analysis.circuit.stage else "lap"
            self.figures.setText(f"{what.title()} {analysis.lap:.0f} units, narrowest {round(gap.width, 2):.3g}")
            tip = (
                f"The {what} is {on_the_floor(analysis.lap)} on a real floor. The way is narrowest near {where(gap.at)}"
            )
            self.figures.setToolTip(plain_tip(f"{tip}, counting solid objects."))
            self.floor.setText(f"On a real floor: {on_the_floor(*analysis.size)}")
        found = analysis.findings if analysis.circuit.points else []
        problem_rows = [
            ProblemRow(sentence(each.message), BAD)
            if each.stops_race
            else ProblemRow(f"Warning: {each.message}.", RISKY)
            for each in found[:MOST_MARKS]
        ]
        more = len(found) - MOST_MARKS
        self.list.show_problems(problem_rows + [ProblemRow(f"…and {more} more.")] * (more > 0))
