"""A lesson at the table: the game itself, under a few words that say what to do next."""

from typing import Any

from PySide6.QtWidgets import QFrame

from app.game.plugins import PLUGINS
from app.game.table.play.screen import TableScreen
from app.lessons import progress
from app.shell.window import Window
from app.widgets.actions import Command
from app.widgets.basic import button, column, label, row, styled
from app.widgets.haste_guard import guard
from app.widgets.theme import GAP, PAD
from core.documents import Document, open_document
from core.engine.lessons import Lesson, LessonMatch
from core.engine.saves import SavedGame


class LessonBanner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, "lesson").setMinimumHeight(78)
        self.step = label(look="caption")
        self.words = label(look="lead", wrap=True)
        self.show_me = button("Show me", icon="play", tip="Watch it done")
        self.again = button("Start again", icon="again", tip="This lesson, from its first step")
        layout = row(column(self.step, self.words, gap=2), self.show_me, self.again)
        layout.setContentsMargins(PAD, GAP, PAD, GAP)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def say(self, step: str, words: str) -> None:
        self.step.setText(step.upper())
        self.words.setText(words)


class LessonScreen(TableScreen):
    def __init__(self, shell: Window, document: Document, lesson: Lesson[Any], model: SavedGame) -> None:
        self.document = document
        self.lesson = lesson
        self._model = model
        self.banner = LessonBanner()
        self.passed: bool | None = None  # None until it is over
        plugin = PLUGINS[model.game.key]
        super().__init__(shell, SavedGame(model.game, LessonMatch(lesson)), plugin.board, autosave=False)

    def begin(self) -> None:
        # The rivals follow the file. They are named as computers so that nobody is asked to look away.
        self.saved.handed |= dict.fromkeys(self.board.seats[1:], next(iter(self.game.computers), None))
        self.add_commands(
            [
                Command("show-me", "Game", "Show me", self._show_me, ("F2",), "play"),
                Command("again", "Game", "Start the lesson again", self._again, ("Ctrl+R",), "again"),
            ]
        )
        for name in [name for name in self.commands if name.startswith("driver-")]:
            del self.commands[name]
        self.banner.show_me.clicked.connect(self._show_me)
        self.banner.again.clicked.connect(self._again)
        self.body.insertWidget(0, self.banner)
        self.commands["players"].setVisible(False)  # which also frees its key for Show me
        self.finish_now.allowed = False
        self.flow.asked.connect(self._withhold_proposal)
        self.flow.may_advance = self._judge
        super().begin()

    def show_drivers(self) -> None:
        self.commands["pause"].setEnabled(False)

    def _withhold_proposal(self) -> None:
        if self.tool:
            self.tool.start_blank()

    def _judge(self) -> bool:
        goals = self.lesson.goals
        (met, failure) = self.lesson.progress(self.match.events)
        self.passed = True if met == len(goals) else False if failure or self.match.question is None else None
        if self.passed is None:
            self.banner.say(f"Step {met + 1} of {len(goals)}", goals[met].say)
        elif self.passed:
            progress.note_passed(self.document.path)
            self.banner.say("Lesson passed", self.lesson.moral)
            verb = "Next lesson" if progress.next_lesson(self.document.path) else "Done"
            self.panel.narrate(None, "You met every goal.", verb, "Well done!")
        else:
            self.banner.say("Not yet", failure or "The game is over, with a goal still to meet.")
            self.panel.narrate(None, "Try again, or press Show me to watch it done.", "Try again", "Not yet")
        if self.passed is not None:
            guard.new_screen(until_pause=True)
        self.refresh()
        return self.passed is None

    def refresh(self) -> None:
        super().refresh()
        self.title.setText(self.lesson.name)

    def confirm(self) -> None:
        if self.passed is None or self.animator.busy:
            super().confirm()
        elif not self.passed:
            self._again()
        elif (path := progress.next_lesson(self.document.path)) and (
            screen := lesson_screen(self.shell, open_document(path))
        ):
            self.shell.replace(screen)
        else:
            self.shell.back()

    def _again(self) -> None:
        self.shell.replace(LessonScreen(self.shell, self.document, self.lesson, self._model))

    def _show_me(self) -> None:
        self.replay(self._model).commands["play"].trigger()


def lesson_screen(shell: Window, document: Document) -> LessonScreen | None:
    """The screen for a scenario that is a lesson; None for any other document."""
    if document.lesson and isinstance(document.content, SavedGame):
        return LessonScreen(shell, document, document.lesson, document.content)
    return None
