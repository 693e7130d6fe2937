"""What the checks have found, in words and figures."""

from collections.abc import Mapping

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QComboBox, QSizePolicy, QWidget

from app.art.signs import BAD, RISKY
from app.editor.analysis import Survey
from app.editor.canvas.overlays import MOST_MARKS
from app.editor.canvas.view import Canvas
from app.editor.cars import cars
from app.editor.panels.fields import field
from app.editor.panels.problem_list import Remark, RemarkList
from app.editor.words import counted, sentence
from app.export.floor import MM_PER_UNIT, on_the_floor
from app.widgets.basic import ElidedLabel, button, column, label, plain_tip, styled
from app.widgets.theme import GAP, TIGHT
from core.track.checks.fitness import where
from core.track.editing.selection import NOTHING, of_objects
from core.track.geometry.grid import STANDARD_CAR

_ADVICE = "Click a problem to see it on the map."


def verdict(survey: Survey) -> tuple[str, str]:
    """Words, and their look."""
    faults = sum(finding.stops_race for finding in survey.findings)
    if not survey.circuit.points:
        return "No road yet", "strong"
    if faults:
        return f"Cannot race: {counted(faults, 'problem')}", "bad"
    if survey.findings:
        return f"Fit to race, with {counted(len(survey.findings), 'warning')}", "warn"
    return "Fit to race", "good"


class Problems(QWidget):
    def __init__(self, canvas: Canvas, commands: Mapping[str, QAction]) -> None:
        super().__init__()
        self.canvas = canvas
        self.desk = canvas.desk
        self.verdict = label("Checking…", "strong")
        self.list = RemarkList("Problems")
        self.figures = ElidedLabel(look="muted")
        self.floor = ElidedLabel(look="muted")
        self.floor.setToolTip(plain_tip(f"The room that it needs if it is built. A unit is {MM_PER_UNIT} mm."))
        self.car = QComboBox()
        self.car.setAccessibleName("Check for")
        self.car.setToolTip(plain_tip("The car that must fit round the circuit, with its length and width in units"))
        self.car.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._cars = [None, *cars()]
        for car in self._cars:
            length, width = car.size if car else STANDARD_CAR
            self.car.addItem(f"{car.name if car else 'Standard car'} ({length:g} × {width:g})")
        self.car.currentIndexChanged.connect(lambda index: self.desk.check_for(self._cars[index]))
        self.bends = QCheckBox("Show the clicks that bends need")
        tip = "At the ruler's sharpest hinge: from the widest line that the road allows, to its middle (K)"
        self.bends.setToolTip(plain_tip(tip))
        self.bends.clicked.connect(commands["bends"].trigger)
        commands["bends"].toggled.connect(self.bends.setChecked)
        join = button("Close the loop", commands["close-loop"].trigger, tip="Join the road's ends (J)")
        commands["close-loop"].enabledChanged.connect(join.setVisible)
        rows = self.verdict, self.figures, self.floor, join, self.list, self.bends, field("Check for", self.car)
        self.setLayout(column(*rows, gap=TIGHT, margin=GAP + TIGHT))
        self.list.setMinimumHeight(60)
        self.list.setToolTip(_ADVICE)
        self.list.picked.connect(self.show_problem)
        self.desk.backdrop_changed.connect(self._refresh)

    def show_problem(self, number: int) -> None:
        desk = self.desk
        if number >= len(desk.survey.findings) or not desk.circuit.points:
            return
        finding = desk.survey.findings[number]
        self.canvas.show_place(finding.at, finding.radius)
        self.list.setCurrentRow(number)
        if desk.survey.circuit == desk.circuit:
            desk.select(of_objects(int(finding.key[1])) if finding.key[0] == "objects" else NOTHING)
            self.canvas.setFocus()

    def show_next(self) -> None:
        if marked := min(MOST_MARKS, len(self.desk.survey.findings)):
            self.show_problem((self.list.currentRow() + 1) % marked)

    def _refresh(self) -> None:
        survey = self.desk.survey
        words, look = verdict(survey)
        styled(self.verdict, look).setText(words)
        for each in (self.figures, self.floor):
            each.setVisible(survey.narrowest is not None)
        if gap := survey.narrowest:
            self.figures.setText(f"Lap {survey.lap:.0f} units, narrowest {gap.width:.3g}")
            tip = f"A lap is {on_the_floor(survey.lap)} on a real floor. The way is narrowest near {where(gap.at)}"
            self.figures.setToolTip(plain_tip(f"{tip}, counting solid objects."))
            self.floor.setText(f"On a real floor: {on_the_floor(*survey.size)}")
        found = survey.findings if survey.circuit.points else []
        remarks = [
            Remark(sentence(each.message), BAD) if each.stops_race else Remark(f"Warning: {each.message}.", RISKY)
            for each in found[:MOST_MARKS]
        ]
        more = len(found) - MOST_MARKS
        self.list.show_remarks(remarks + [Remark(f"…and {more} more.")] * (more > 0))
