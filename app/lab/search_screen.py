"""The screen on which the search for the best car runs: a card for each kind of build, and their wins."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QProgressBar, QSizePolicy

from app.art.car import paint_car, paint_shadow
from app.art.pictures import car_bounds
from app.lab import search_report
from app.lab.charts import Bar, BarGroup, RowChart
from app.lab.results_screen import WORTH_ASKING, time_words
from app.lab.search_runner import SearchRunner
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets import dialogs
from app.widgets.actions import Command
from app.widgets.basic import STRETCH, ElidedLabel, button, column, frame, label, row, styled
from app.widgets.greying import enable_if
from app.widgets.icons import set_icon
from app.widgets.preview import Preview
from app.widgets.theme import GAP, PAD, TIGHT
from core.burning_rubber.builds.space import RaceBuilds
from core.car.design import CarDesign
from core.lab.search import BestBuild, Search

TITLE = "Find the best car"
_SPENT_ON = {
    "fast": "Greens",
    "armed": "weapons",
    "nimble": "Yellows",
    "tough": "Body",
}
_INSET = GAP + TIGHT
_UNBROKEN = str.maketrans(" -", "\N{NO-BREAK SPACE}\N{NON-BREAKING HYPHEN}")


def _paint(design: CarDesign, painter: QPainter, _: QRectF) -> None:
    paint_shadow(painter, design)
    paint_car(painter, design)


class BuildCard(QFrame):
    """The best build of one kind so far."""

    def __init__(self, shell: Window, builds: RaceBuilds, kind: str) -> None:
        super().__init__()
        self._shell = shell
        self._builds = builds
        self._kind = kind
        self._build: int | None = None
        self.about = ElidedLabel(f"Most dice on {_SPENT_ON[kind]}", "small")
        self.badge = label(look="good")
        self.picture = Preview(f"The {kind} build")
        self.picture.set_picture(painting=lambda *_: None)
        self.parts = label("The first guess comes after a few races.", wrap=True)
        self.parts.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.parts.setMinimumHeight(4 * self.parts.fontMetrics().lineSpacing() + TIGHT)
        self.open = button("Open in the garage", self._open, icon="wrench", tip="As a new car, to change or save")
        enable_if(self.open, False, "The first guess comes after a few races.")
        head = row(label(kind.capitalize(), "title"), STRETCH, self.badge)
        cells = head, self.about, self.picture, self.parts, self.open
        styled(self, "card").setLayout(column(*cells, gap=TIGHT, margin=_INSET))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def set_build(self, build: int, badge: str) -> None:
        self.badge.setText(badge)
        if build != self._build:
            self._build = build
            design = self._builds.car(build)
            self.about.setText(f"{design.name}: most dice on {_SPENT_ON[self._kind]}")
            self.picture.set_picture(car_bounds(design), partial(_paint, design))
            self.parts.setText(", ".join(line.translate(_UNBROKEN) for line in self._builds.builds[build].lines()))
            enable_if(self.open, True, "")

    def _open(self) -> None:
        if self._build is not None:
            self._shell.navigation.open_car(self._builds.car(self._build), self._builds.rules)


class SearchScreen(Screen):
    def __init__(self, shell: Window, builds: RaceBuilds, search: Search) -> None:
        super().__init__(shell, TITLE)
        self._builds = builds
        self.runner = SearchRunner(search, self)
        self.subtitle.setText(search_report.conditions(builds, search.seed))
        self.add_commands(
            [
                Command("stop", "Lab", "Stop, and keep what is found", self.runner.stop, ("Escape",), "pause"),
                Command("more", "Lab", "Run more races", self.runner.start, ("Ctrl+Return",), "play"),
            ]
        )
        self.headline = ElidedLabel("", "title")
        self.note = ElidedLabel("", "muted")
        self.cards = {kind: BuildCard(shell, builds, kind) for kind in _SPENT_ON}
        self.wins = RowChart()
        self.wins.setAccessibleName("Wins")
        self.wins.setFixedHeight(120)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedSize(180, 12)
        self.progress.setAccessibleName("Races done")
        self.status = ElidedLabel()
        self.switch = button("Stop", self._toggle_running)
        self.switch.setMinimumWidth(150)
        self._lay_out()
        self.runner.changed.connect(self._show)
        self.runner.failed.connect(lambda why: shell.complain(f"{why} What was found is kept."))
        self.runner.start()

    def _lay_out(self) -> None:
        about = ElidedLabel("against three shipped cars, with 95% intervals; dashes mark a fair share", "small")
        page = column(frame(column(self.headline, self.note, gap=TIGHT, margin=_INSET), "card"), margin=GAP)
        page.addLayout(row(*self.cards.values()), 1)
        page.addWidget(frame(column(row(label("Wins", "strong"), about, STRETCH), self.wins, margin=_INSET), "card"))
        foot = row(self.switch, self.progress, self.status, gap=_INSET)
        foot.setContentsMargins(GAP, GAP, PAD, GAP)
        foot.setStretch(2, 1)
        self.body.addLayout(page, 1)
        self.body.addWidget(frame(foot, "panel"))

    def entered(self) -> None:
        self.switch.setFocus()

    def may_leave(self) -> bool:
        if self.runner.progress.done < WORTH_ASKING:
            return True
        text = "The lab does not keep these builds. To keep one, open it in the garage and save it."
        return dialogs.ask(self, "Leave the search?", text, ["Leave", "Stay"]) == "Leave"

    def left(self) -> None:
        self.runner.stop()

    def rule_book(self) -> str:
        return self._builds.game

    def _toggle_running(self) -> None:
        (self.runner.stop if self.runner.busy else self.runner.start)()

    def _show(self) -> None:
        progress = self.runner.progress
        headline, note = search_report.verdict(self._builds, progress)
        self.headline.setText(headline)
        self.note.setText(note)
        best = "Best overall" if progress.stage == "measuring" else "Best so far"
        for rank, finding in enumerate(progress.findings):
            self.cards[finding.kind].set_build(finding.build, "" if rank else best)
        fair = 1 / self._builds.seats if any(finding.record.starts for finding in progress.findings) else None
        self.wins.set_groups([self._bars(finding) for finding in progress.findings], fair)
        self.progress.setMaximum(progress.races)
        self.progress.setValue(progress.done)
        self._show_running()

    def _bars(self, finding: BestBuild) -> BarGroup:
        record = finding.record
        bar = Bar(record.score, search_report.share_words(record), record.interval if record.starts else None)
        tip = f"The {finding.kind} build won {record.wins} of {record.starts}."
        return BarGroup(finding.kind.capitalize(), [bar], tip, self._builds.car(finding.build))

    def _show_running(self) -> None:
        runner = self.runner
        progress = runner.progress
        ended = progress.done == progress.races
        if runner.stopping:
            state = "stopping…"
        elif runner.busy:
            left = runner.seconds_left()
            state = search_report.STAGES[progress.stage] + ("…" if left is None else f", {time_words(left)}")
        else:
            state = "done" if ended else "stopped"
        self.status.setText(f"{progress.done} of {progress.races} races, {state}")
        self.switch.setText(" Stop" if runner.busy else " Measure more" if ended else " Carry on")
        self.switch.setAccessibleName(self.switch.text())
        self.switch.setToolTip("What is found is kept (Esc)" if runner.busy else "More races narrow the intervals")
        set_icon(self.switch, "pause" if runner.busy else "play")
        why_not = "Races are running." if runner.busy else "That is as many races as the lab runs."
        enable_if(self.switch, runner.busy or runner.can_start, why_not)
        enable_if(self.commands["stop"], runner.busy, "No race is running.")
        enable_if(self.commands["more"], runner.can_start, why_not)
