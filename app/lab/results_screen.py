"""The screen on which races are run, and their results grow."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QMenu, QProgressBar, QStackedWidget

from app import settings
from app.game.plugins import PLUGINS
from app.lab import verdicts
from app.lab.charts import LETTERS, SeriesKey
from app.lab.lab_plan import LabPlan, differences
from app.lab.race_list import RaceList
from app.lab.race_runner import RaceRunner
from app.lab.report_page import ReportPage
from app.shell.jobs import JobFailed, ProcessJob, Steps
from app.shell.screen import Screen
from app.shell.waiting import wait_for
from app.shell.window import Window
from app.widgets import dialogs
from app.widgets.actions import Command
from app.widgets.basic import ElidedLabel, button, frame, plain_tip, row
from app.widgets.greying import Control, enable_if
from app.widgets.icons import set_icon
from app.widgets.theme import GAP, PAD
from core.burning_rubber.reporting.narration import count
from core.burning_rubber.reporting.presets import rules_title
from core.engine.match import Match
from core.engine.saves import SavedGame
from core.files.errors import FileError
from core.files.stems import safe_stem
from core.files.text import write_text
from core.lab.export import csv_lines, race_rows, write_results
from core.lab.races import play_match, start_match

_EXPORTS = ("csv", "rows", "json")
WORTH_ASKING = 100  # races that would be lost: about a minute of waiting, and more than a trial of a car or track


def time_words(seconds: float) -> str:
    if seconds < 55:
        return f"about {max(1, round(seconds / 5)) * 5} seconds left"
    minutes = round(seconds / 60)
    return f"about {count(minutes, 'minute') if minutes < 100 else count(round(minutes / 60), 'hour')} left"


class ResultsScreen(Screen):
    def __init__(self, shell: Window, title: str, plan: LabPlan) -> None:
        super().__init__(shell, title)
        self.plan = plan
        self.runner = RaceRunner(plan.experiments(), self)
        setup = plan.setups[0]
        self._opening: ProcessJob | None = None
        self._exported = 0  # races
        rules = " against ".join(rules_title(each.rules) for each in plan.setups)
        distance = "one run" if setup.circuit.stage else count(setup.laps, "lap")
        self.subtitle.setText(f"{rules}: {setup.circuit.name}, {distance}, seed {plan.seed}")
        self.report = ReportPage(plan)
        self.races = RaceList(plan.names, paired=len(plan.setups) > 1)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.report)
        self._pages.addWidget(self.races)
        self._add_commands()
        self.progress = QProgressBar(textVisible=False)
        self.status = ElidedLabel()
        self.progress.setFixedSize(180, 12)
        self.progress.setAccessibleName("Races done")
        self.switch = button("Stop", self._toggle_running)
        self.switch.setMinimumWidth(150)
        self.foot = row(self.switch, self.progress, self.status, gap=GAP + GAP // 2)
        self.foot.setContentsMargins(GAP, GAP, PAD, GAP)
        self.foot.setStretch(2, 1)
        for series, words in enumerate(differences(plan.setups)):
            key = ElidedLabel(f"{LETTERS[series]}, {words}")
            key.setToolTip(plain_tip(key.text()))
            key.setMaximumWidth(280)
            self.foot.addLayout(row(SeriesKey(series), key))
        self.body.addWidget(self._pages, 1)
        self.body.addWidget(frame(self.foot, "panel"))
        self.races.opened.connect(self._open)
        self.races.watched.connect(self._watch)
        self.runner.changed.connect(self._show)
        self.runner.failed.connect(lambda why: shell.complain(f"{why} The races that were done are kept."))
        self.runner.start()
        self._show_page(0)

    def _add_commands(self) -> None:
        self.add_commands(
            [
                Command("charts", "View", "Charts", partial(self._show_page, 0), ("Ctrl+1",), "chart", True),
                Command("races", "View", "Races", partial(self._show_page, 1), ("Ctrl+2",), "flag", True),
                Command("stop", "Lab", "Stop, and keep what is done", self.runner.stop, ("Escape",), "pause"),
                Command("more", "Lab", "Run more races", self.runner.start, ("Ctrl+Return",), "play"),
                Command("csv", "File", "Export the totals as CSV…", partial(self._export_totals, ".csv"), ("Ctrl+E",)),
                Command("rows", "File", "Export every race as CSV…", self._export_races),
                Command("json", "File", "Export everything as JSON…", partial(self._export_totals, ".json")),
            ]
        )
        self.add_tools("charts", "races", text=True)
        self.export = button("Export", icon="export")
        menu = QMenu(self)
        menu.addActions([self.commands[name] for name in _EXPORTS])
        self.export.setMenu(menu)
        self.tools.addSpacing(GAP)
        self.tools.addWidget(self.export)

    def _show_page(self, page: int) -> None:
        self._pages.setCurrentIndex(page)
        self.commands["charts"].setChecked(page == 0)
        self.commands["races"].setChecked(page == 1)
        self._show()
        self.entered()

    def preparing(self) -> Steps:
        return self.report.wins.drawing_cars()

    def entered(self) -> None:
        (self.races.table if self._pages.currentIndex() else self.switch).setFocus()

    def may_leave(self) -> bool:
        if len(self.runner.rows) - self._exported < WORTH_ASKING:
            return True
        text = f"The lab does not keep these {len(self.runner.rows)} races unless you export them."
        return dialogs.ask(self, "Leave the results?", text, ["Leave", "Stay"]) == "Leave"

    def left(self) -> None:
        self.runner.stop()
        if self._opening:
            self._opening.cancel()

    def rule_book(self) -> str:
        return self.runner.experiments[0].game

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._show()

    def _toggle_running(self) -> None:
        (self.runner.stop if self.runner.busy else self.runner.start)()

    def _verdict(self) -> verdicts.Verdict:
        verdict = self.plan.judge(self.runner.tallies)
        return verdict._replace(headline=verdict.headline + " (Still racing…)" * self.runner.busy)

    def _show(self) -> None:
        running = self.runner
        done = len(self.runner.rows)
        if self._pages.currentIndex():
            self.races.set_rows(running.rows)
        else:
            self.report.set_results(running.tallies, self._verdict())
        self.progress.setMaximum(running.total_races)
        self.progress.setValue(done)
        if running.busy:
            left = running.seconds_left()
            state = "stopping…" if running.stopping else "timing them…" if left is None else time_words(left)
        else:
            state = "done" if done == running.total_races else "stopped"
        self.status.setText(f"{done} of {count(running.total_races, 'race')}, {state}")
        more = f"Run {running.races_to_run} more" if done == running.total_races else "Carry on"
        self.switch.setText(" Stop" if running.busy else f" {more}")
        self.switch.setAccessibleName(self.switch.text())
        self.switch.setToolTip("What is done is kept (Esc)" if running.busy else "More races narrow the intervals")
        set_icon(self.switch, "pause" if running.busy else "play")
        why_not = "Races are running." if running.busy else "That is as many races as the lab runs."
        enable_if(self.switch, running.busy or running.races_to_run, why_not)
        enable_if(self.commands["stop"], running.busy, "No race is running.")
        enable_if(self.commands["more"], not running.busy and running.races_to_run, why_not)
        exports: list[Control] = [self.export, *(self.commands[name] for name in _EXPORTS)]
        for control in exports:
            enable_if(control, done, "No race has finished yet.")

    def _open(self, index: int, number: int) -> None:
        """No race is stored: its seed plays it again."""

        def failed(error: JobFailed) -> None:
            self.shell.complain(f"Race {number} cannot be opened: {error.reason}")

        if self._opening:
            self._opening.cancel()
        self.shell.say(f"Opening race {number}…")
        task = partial(play_match, self.runner.experiments[index], number)
        self._opening = ProcessJob(task, lambda played: self._to_table(played[0]), failed)

    def _watch(self, index: int, number: int) -> None:
        self._to_table(start_match(self.runner.experiments[index], number))

    def _to_table(self, match: Match[Any]) -> None:
        if self.shell.current is self:
            plugin = PLUGINS[self.rule_book()]
            self.shell.push(plugin.table_screen(self.shell, SavedGame(plugin.game, match), autosave=False))

    def _export_totals(self, suffix: str) -> None:
        self._export("results", suffix, lambda path: write_results(path, self.runner.runs))

    def _export_races(self) -> None:
        def write(path: Path) -> None:
            races = [(self.runner.experiments[index], result) for index, result in self.runner.rows]  # more may come
            rows = (each for race in races for each in race_rows(*race))
            wait_for("Exporting…", lambda: write_text(path, "".join(csv_lines(rows))))

        self._export("races", ".csv", write)

    def _export(self, what: str, suffix: str, write: Callable[[Path], None]) -> None:
        name = f"{safe_stem(self.plan.setups[0].circuit.name, 'lab')}-{what}{suffix}"
        proposal = Path(settings.recall("export-folder", str(Path.home()))) / name
        if path := dialogs.file_to_write(self, "Export", proposal, f"{suffix[1:].upper()} files (*{suffix})"):
            races = len(self.runner.rows)
            try:
                write(path)
            except FileError as error:
                self.shell.complain(f"Not exported. {error.path}: {error.message}.")
            else:
                self._exported = races
                settings.remember("export-folder", str(path.parent))
                self.shell.say(f"Exported {path}")
