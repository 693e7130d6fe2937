"""All records: those of tracks that have since been changed or deleted too."""

from collections.abc import Callable

from PySide6.QtWidgets import QListWidget

from app.shell.screen import Screen
from app.shell.window import Window
from app.time_trials.records_panel import RecordsPanel
from app.widgets.basic import column, label, row
from app.widgets.theme import PAD
from core.burning_rubber.reporting.presets import rules_in_words, rules_title
from core.time_trials.records import Records
from core.time_trials.store import all_records, kept_track
from core.time_trials.timing import time_text


class RecordsScreen(Screen):
    def __init__(self, shell: Window, is_current: Callable[[Records], bool], first: str = "") -> None:
        """`is_current` says whether their track is still as it was, and `first` is the key to start on."""
        super().__init__(shell, "All records")
        self.subtitle.setText("A changed track or rule set starts new records. The old ones stay here.")
        self._all = all_records()
        self.list = QListWidget()
        self.list.setAccessibleName("Tracks and rules")
        self.list.setFixedWidth(340)
        self.list.addItems([_caption(records, current=is_current(records)) for records in self._all])
        self.list.currentRowChanged.connect(self._show)
        self.panel = RecordsPanel()
        self.panel.setVisible(bool(self._all))
        self.rules = label("" if self._all else "Nobody has set a time yet.", "muted", wrap=True)
        details = column(self.panel, self.rules)
        details.setStretch(0, 1)
        self.body.addLayout(row(self.list, details, gap=PAD, margin=PAD))
        self.list.setCurrentRow(next((row for row, each in enumerate(self._all) if each.key == first), 0))

    def _show(self, index: int) -> None:
        records = self._all[index]
        self.panel.show_records(records, kept_track(records.layout), "No medal times were set.")
        words = rules_in_words(records.rules) if records.rules else ""
        self.rules.setText(words.replace(":\n", ". ", 1).replace("\n", ". "))

    def entered(self) -> None:
        self.list.setFocus()


def _caption(records: Records, *, current: bool) -> str:
    track = (records.track or "An unknown track") + ("" if current else " (as it was)")
    rules = rules_title(records.rules) if records.rules else "Unknown rules"
    best = f"{time_text(records.runs[0].time)} by {records.runs[0].name}" if records.runs else "cannot be read"
    return f"{track}\n{rules}: {best}"
