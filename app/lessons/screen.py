"""A lesson at the table: the game itself, under a few words that say what to do next."""

from typing import Any, Self

from PySide6.QtWidgets import QFrame

from app.game.plugins import PLUGINS
from app.game.table.play.screen import TableScreen
from app.lessons import progress
from app.shell.window import Window
from app.widgets.actions import Command
from app.widgets.basic import button, column, label, row, styled
from app.widgets.greying import enable_if
from app.widgets.haste_guard import guard
from app.widgets.theme import GAP, PAD
from core.documents import Document, open_document
from core.engine.lessons import Lesson, LessonMatch, Progress
from core.engine.saves import SavedGame


class LessonBanner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, "lesson").setMinimumHeight(78)
        self.step = label(look="caption")
        self.words = label(look="lead", wrap=True)
        self.aside = label(look="muted", wrap=True)
        self.aside.hide()
        self.show_me = button("Show me", icon="play", tip="Watch it done")
        self.again = button("Start again", icon="again", tip="From the first step")
        self.buttons = row(self.show_me, self.again)
        layout = row(column(self.step, self.words, self.aside, gap=2), self.buttons)
        layout.setContentsMargins(PAD, GAP, PAD, GAP)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def say(self, step: str, words: str) -> None:
        self.step.setText(step.upper())
        self.words.setText(words)


class LessonScreen(TableScreen):
    noun = "lesson"
    next_verb = "Next lesson"
    series = progress.LESSONS

    def __init__(self, shell: Window, document: Document, lesson: Lesson[Any], model: SavedGame) -> None:
        self.document = document
        self.lesson = lesson
        self.model = model
        self.banner = LessonBanner()
        self.passed: bool | None = None  # None until it is over
        plugin = PLUGINS[model.game.key]
        super().__init__(shell, SavedGame(model.game, LessonMatch(lesson)), plugin.board, autosave=False)

    @classmethod
    def of(cls, shell: Window, document: Document) -> Self | None:
        """The screen for a scenario that is a lesson; None for any other document."""
        if document.lesson and isinstance(document.content, SavedGame):
            return cls(shell, document, document.lesson, document.content)
        return None

    def begin(self) -> None:
        # The rivals follow the file. They are named as computers so that nobody is asked to look away.
        self.saved.handed |= dict.fromkeys(self.board.seats[1:], next(iter(self.game.computers), None))
        self.add_commands(
            [
                Command("show-me", "Game", "Show me", self._show_me, ("F2",), "play"),
                Command("again", "Game", f"Start the {self.noun} again", self._again, ("Ctrl+R",), "again"),
            ]
        )
        self.keep_seats()
        self.banner.show_me.clicked.connect(self._show_me)
        self.banner.again.clicked.connect(self._again)
        self.body.insertWidget(0, self.banner)
        self.commands["players"].setVisible(False)  # which also frees its key for Show me
        self.flow.asked.connect(self._withhold_proposal)
        self.flow.may_advance = self._judge
        super().begin()

    def show_drivers(self) -> None:
        enable_if(self.commands["pause"], False, f"A {self.noun} waits for you anyway.")

    def _withhold_proposal(self) -> None:
        if self.tool:
            self.tool.start_blank()

    def _judge(self) -> bool:
        goals = self.lesson.goals
        now = self.lesson.progress(self.match.events)
        ended = now.failure or self.match.question is None
        self.passed = True if now.met == len(goals) else False if ended else None
        if self.passed is None:
            self.banner.say(self.caption(now), goals[now.met].say)
        elif self.passed:
            caption, words = self.praise(now)
            self.banner.say(caption, self.lesson.moral)
            verb = self.next_verb if self.series.after(self.document.path) else "Done"
            self.panel.narrate(None, words, verb, "Well done!")
        else:
            self.banner.say("Not yet", now.failure or "The game is over, with a goal still to meet.")
            self.panel.narrate(None, "Try again, or press Show me to watch it done.", "Try again", "Not yet")
        if self.passed is not None:
            self.note_result(now)
            guard.new_screen(until_pause=True)
        self.refresh()
        return self.passed is None

    def caption(self, now: Progress) -> str:
        """What stands over the goal that is next."""
        return f"Step {now.met + 1} of {len(self.lesson.goals)}"

    def praise(self, now: Progress) -> tuple[str, str]:
        """For a pass: what the banner's caption says, and what the panel says."""
        return "Lesson passed", "You met every goal."

    def note_result(self, now: Progress) -> None:
        """Remembers how it ended."""
        if self.passed:
            self.series.remember(self.document.path, "passed")

    def refresh(self) -> None:
        super().refresh()
        self.title.setText(self.lesson.name)

    def confirm(self) -> None:
        if self.passed is None or self.animator.busy:
            super().confirm()
        elif not self.passed:
            self._again()
        elif (path := self.series.after(self.document.path)) and (screen := self.of(self.shell, open_document(path))):
            self.shell.replace(screen)
        else:
            self.shell.back()

    def _again(self) -> None:
        self.shell.replace(type(self)(self.shell, self.document, self.lesson, self.model))

    def _show_me(self) -> None:
        self.replay(self.model)
