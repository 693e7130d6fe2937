"""Solo: a page of challenges, and a page of time trials."""

from functools import cached_property

from PySide6.QtWidgets import QStackedWidget

from app import settings
from app.lessons.challenge_page import ChallengePage
from app.shell.jobs import Steps
from app.shell.screen import Screen
from app.shell.window import Window
from app.time_trials.setup_page import TimeTrialPage
from app.widgets.preview import drawing_previews
from app.widgets.toggle_row import ToggleRow

CHALLENGES = "challenges"
TIME_TRIAL = "time-trial"
_TABS = {
    CHALLENGES: ("Challenges", "Short puzzles with fixed dice"),
    TIME_TRIAL: ("Time trial", "One lap against the clock, and the ghost of your best run"),
}
_LAST_PAGE = settings.Choice("solo", tuple(_TABS), CHALLENGES)


class SoloScreen(Screen):
    def __init__(self, shell: Window, page: str = "") -> None:
        """It opens on the page with this key, or else on the one that was open last."""
        super().__init__(shell, "Solo")
        self._pages = QStackedWidget()
        self.tabs = ToggleRow(_TABS, self._turn_to)
        self.bar_row.insertWidget(self.bar_row.indexOf(self.subtitle), self.tabs)
        self.add_tools("rules", text=True)
        self.body.addWidget(self._pages)
        self._show_page(page or _LAST_PAGE.get())

    @cached_property
    def challenges(self) -> ChallengePage:
        return ChallengePage(self.shell)

    @cached_property
    def time_trial(self) -> TimeTrialPage:
        return TimeTrialPage(self.shell)

    def _show_page(self, key: str) -> None:
        self.page = self.challenges if key == CHALLENGES else self.time_trial
        self._pages.addWidget(self.page)
        self._pages.setCurrentWidget(self.page)
        self.tabs.show_value(key)

    def _turn_to(self, key: str) -> None:
        self.left()
        self._show_page(key)
        _LAST_PAGE.set(key)
        self.entered()

    def preparing(self) -> Steps:
        return drawing_previews(self)

    def entered(self) -> None:
        self.page.entered()

    def left(self) -> None:
        if isinstance(self.page, TimeTrialPage):
            self.page.left()
