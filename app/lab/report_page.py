"""The page of charts, under the verdict."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QButtonGroup, QFrame, QLabel, QSizePolicy, QWidget

from app.art.heat import LAYERS
from app.lab import chart_data
from app.lab.charts import ColumnChart, RowChart
from app.lab.heat_map import HeatMap
from app.lab.lab_plan import LabPlan
from app.lab.verdicts import Observation, Verdict
from app.widgets.basic import STRETCH, ElidedLabel, button, column, frame, label, plain_tip, row, styled
from app.widgets.icons import icon
from app.widgets.theme import GAP, PAD, TIGHT, theme
from core.lab.tally import Tally

_MOST_FINDINGS = 5
_SIGNS = {"good": ("check", "good"), "warn": ("warning", "warn"), "change": ("bolt", "warn"), "plain": ("", "strong")}
_INSET = GAP + TIGHT


def _card(title: str, note: QLabel | str, chart: QWidget) -> QFrame:
    note = ElidedLabel(note, "small") if isinstance(note, str) else note
    note.setToolTip(plain_tip(note.text()))
    chart.setAccessibleName(title)
    head = row(label(title, "strong"), note, STRETCH)
    made = frame(column(head, chart, gap=GAP - 2, margin=_INSET), "card")
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return made


def _map_card(heat_map: HeatMap, layers: QButtonGroup) -> QFrame:
    heat_map.setAccessibleName("Heat map")
    note = label("Point at a place for its figure.", "small", wrap=True)
    note.setFixedWidth(92)
    side = column(label("On the track", "strong"), *layers.buttons(), note, STRETCH, gap=GAP - 2)
    made = frame(row(side, heat_map, gap=_INSET, margin=_INSET), "card")
    made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    return made


def _shared(cells: Sequence[tuple[QWidget, int]]) -> QWidget:
    layout = row()
    for cell, stretch in cells:
        layout.addWidget(cell, stretch)
    return frame(layout)


class ObservationView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._sign = QLabel()
        self._title = ElidedLabel()
        self._words = label(look="muted", wrap=True)
        self._words.setStyleSheet("font-size: 12px;")
        self._words.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._words.setFixedHeight(32)
        self.setLayout(column(row(self._sign, self._title, STRETCH, gap=TIGHT), self._words, gap=2))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_observation(self, finding: Observation) -> None:
        name, look = _SIGNS[finding.tone]
        self._sign.setVisible(bool(name))
        if name:
            self._sign.setPixmap(icon(name, getattr(theme(), look, theme().ink)).pixmap(QSize(16, 16)))
        styled(self._title, look).setText(finding.title)
        self._words.setText(finding.words)
        self.setToolTip(plain_tip(finding.words))


class ReportPage(QWidget):
    def __init__(self, plan: LabPlan) -> None:
        super().__init__()
        self._plan = plan
        self.headline = ElidedLabel("", "title")
        self._observations = [ObservationView() for _ in range(_MOST_FINDINGS)]
        self.wins = RowChart()
        self.fates = RowChart()
        self.incidents = RowChart()
        self.lengths = ColumnChart()
        self.grid = ColumnChart()
        self.map = HeatMap(plan.setups[0].circuit)
        self._mean = ElidedLabel("", "small")
        layers = QButtonGroup(self)
        for key, layer in LAYERS.items():
            choice = button(layer.title, partial(self.map.set_layer, key))
            choice.setCheckable(True)
            choice.setChecked(key == self.map.layer)
            layers.addButton(choice)
        findings = row(*self._observations, gap=PAD)
        findings.addStrut(52)  # so that the charts keep still when the first findings come
        verdict = frame(column(self.headline, findings, gap=GAP - 2, margin=_INSET), "card")
        verdict.setContentsMargins(0, 0, 0, -TIGHT)
        upper = [
            (_card("Wins", "with 95% intervals; dashes mark a fair share", self.wins), 2),
            (_map_card(self.map, layers), 3),
        ]
        lower = [
            (_card("Race length", self._mean, self.lengths), 1),
            (_card("Wins by grid place", "", self.grid), 1),
            (_card("How cars' races ended", "", self.fates), 1),
            (_card("Races that saw any", "", self.incidents), 1),
        ]
        for card, _ in (*upper, *lower):
            if plan.subject == "solo" and (card.isAncestorOf(self.wins) or card.isAncestorOf(self.grid)):
                card.hide()  # a car that is alone wins whenever it finishes
        layout = column(verdict, margin=GAP)
        layout.addWidget(_shared(upper), 3)
        layout.addWidget(_shared(lower), 2)
        self.setLayout(layout)

    def set_results(self, tallies: Sequence[Tally], verdict: Verdict) -> None:
        self.headline.setText(verdict.headline)
        self.headline.setToolTip(plain_tip(verdict.headline))
        for index, view in enumerate(self._observations):
            view.setVisible(index < len(verdict.findings))
        for view, finding in zip(self._observations, verdict.findings, strict=False):
            view.set_observation(finding)
        self.map.set_tallies(tallies)
        raced = all(tally.races for tally in tallies)
        fair = tallies[0].fair_share if raced else None
        self.wins.set_groups(chart_data.wins(tallies, self._plan), fair)
        if raced:
            self.grid.set_groups(chart_data.grid(tallies), fair)
            self.lengths.set_groups(chart_data.lengths(tallies))
            self.fates.set_groups(chart_data.fates(tallies, self._plan.names))
            self.incidents.set_groups(chart_data.incidents(tallies, self._plan.names))
            self._mean.setText(f"mean {' and '.join(f'{tally.lengths.mean:.1f}' for tally in tallies)} rounds")
