"""New race: choose a game, fill in its form, and start."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QStackedWidget

from app.game.table.setup.game_plugin import GamePlugin, SetupForm
from app.shell.jobs import Steps
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets import dialogs
from app.widgets.actions import Command
from app.widgets.basic import button, frame, label, row, styled
from app.widgets.greying import enable_if
from app.widgets.number_field import NumberField
from app.widgets.preview import drawing_previews
from app.widgets.theme import GAP, PAD
from core.engine.saves import SavedGame


class NewGameScreen(Screen):
    noun = "race"

    def __init__(self, shell: Window, plugins: Sequence[GamePlugin], key: str = "") -> None:
        super().__init__(shell, f"New {self.noun}")
        self._forms = dict[GamePlugin, SetupForm]()
        self._pages = QStackedWidget()
        self._tabs = QButtonGroup(self)
        self.plugin = next((plugin for plugin in plugins if plugin.game.key == key), plugins[0])
        for plugin in plugins:
            tab = button(plugin.game.title, partial(self._show_form, plugin), tip=plugin.blurb)
            tab.setCheckable(True)
            tab.setChecked(plugin is self.plugin)
            self._tabs.addButton(tab)
            self.tools.addWidget(tab)
            tab.setVisible(len(plugins) > 1)
        self.add_commands([Command("start", "File", f"Start the {self.noun}", self._start, ("Ctrl+Return",), "flag")])
        self.add_tools("rules", text=True)
        self.verdict = label(wrap=True)
        self.verdict.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.unreadable = button("", self._list_unreadable, icon="warning")
        self.start = button(f"Start the {self.noun}", self._start, icon="flag", look="primary")
        foot = row(self.verdict, self.unreadable, self.start, gap=PAD)
        foot.setContentsMargins(PAD, GAP, PAD, GAP)
        foot.setStretch(0, 1)
        self.body.addWidget(self._pages, 1)
        self.body.addWidget(frame(foot, "panel"))
        self._show_form(self.plugin)

    @property
    def form(self) -> SetupForm:
        return self._forms[self.plugin]

    def make_form(self, plugin: GamePlugin) -> SetupForm:
        return plugin.form()

    def blurb(self) -> str:
        return self.plugin.blurb

    def begin(self) -> None:
        """Starts what the form describes, which has no problem."""
        self.shell.replace(self.plugin.table_screen(self.shell, SavedGame(self.plugin.game, self.form.start())))

    def _show_form(self, plugin: GamePlugin) -> None:
        if plugin not in self._forms:
            form = self._forms[plugin] = self.make_form(plugin)
            self._pages.addWidget(form)
            form.changed.connect(self._validate)
            for offer in form.offers:
                offer.problem_found.connect(self._count_unreadable)
                offer.refused.connect(self.shell.complain)
                offer.survey()
        self.plugin = plugin
        self._pages.setCurrentWidget(self.form)
        self._validate()

    def _validate(self) -> None:
        problem = self.form.problem()
        words = problem or self.form.note()
        styled(self.verdict, "bad" if words else "muted").setText(words or self.blurb())
        enable_if(self.start, not problem, problem)
        self._count_unreadable()

    def _count_unreadable(self) -> None:
        bad = len(self.form.unreadable())
        self.unreadable.setVisible(bool(bad))
        self.unreadable.setText(f" {bad} {'file is' if bad == 1 else 'files are'} not fit to race")

    def _list_unreadable(self) -> None:
        dialogs.tell(self, "Not fit to race", "\n\n".join(self.form.unreadable()[:12]))

    def _start(self) -> None:
        if NumberField.finish_typing() and not self.form.problem():
            self.begin()

    def rule_book(self) -> str:
        return self.plugin.game.key

    def preparing(self) -> Steps:
        return drawing_previews(self)

    def entered(self) -> None:
        self.start.setFocus()
