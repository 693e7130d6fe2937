"""New race: choose a game, fill in its form, and start."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QStackedWidget

from app.game.table.game_plugin import Front, SetupForm
from app.shell.actions import Command
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets import dialogs
from app.widgets.basic import button, frame, label, row, styled
from app.widgets.number_field import NumberField
from app.widgets.theme import GAP, PAD
from core.engine.saves import SavedGame


class NewGameScreen(Screen):
    def __init__(self, shell: Window, fronts: Sequence[Front], key: str = "") -> None:
        super().__init__(shell, "New race")
        self._forms = dict[Front, SetupForm]()
        self._pages = QStackedWidget()
        self._tabs = QButtonGroup(self)
        self.front = next((front for front in fronts if front.game.key == key), fronts[0])
        for front in fronts:
            tab = button(front.game.title, partial(self._turn_to, front), tip=front.blurb)
            tab.setCheckable(True)
            tab.setChecked(front is self.front)
            self._tabs.addButton(tab)
            self.tools.addWidget(tab)
            tab.setVisible(len(fronts) > 1)
        self.add_commands([Command("start", "File", "Start the race", self._start, ("Ctrl+Return",), "flag")])
        self.add_tools("rules", text=True)
        self.verdict = label(wrap=True)
        self.verdict.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.unreadable = button("", self._list_unreadable, icon="warning")
        self.start = button("Start the race", self._start, icon="flag", look="primary")
        foot = row(self.verdict, self.unreadable, self.start, gap=PAD)
        foot.setContentsMargins(PAD, GAP, PAD, GAP)
        foot.setStretch(0, 1)
        self.body.addWidget(self._pages, 1)
        self.body.addWidget(frame(foot, "panel"))
        self._turn_to(self.front)

    @property
    def form(self) -> SetupForm:
        return self._forms[self.front]

    def _turn_to(self, front: Front) -> None:
        self.front = front
        if front not in self._forms:
            self._forms[front] = front.form()
            self._pages.addWidget(self.form)
            self.form.changed.connect(self._judge)
        self._pages.setCurrentWidget(self.form)
        self._judge()

    def _judge(self) -> None:
        problem = self.form.problem()
        bad = len(self.form.unreadable())
        words = problem or self.form.note()
        styled(self.verdict, "bad" if words else "muted").setText(words or self.front.blurb)
        self.start.setEnabled(not problem)
        self.unreadable.setVisible(bool(bad))
        self.unreadable.setText(f" {bad} {'file is' if bad == 1 else 'files are'} not fit to race")

    def _list_unreadable(self) -> None:
        dialogs.tell(self, "Not fit to race", "\n\n".join(self.form.unreadable()[:12]))

    def _start(self) -> None:
        if NumberField.finish_typing() and not self.form.problem():
            self.shell.replace(self.front.table(self.shell, SavedGame(self.front.game, self.form.start())))

    def rule_book(self) -> str:
        return self.front.game.key

    def entered(self) -> None:
        self.start.setFocus()
