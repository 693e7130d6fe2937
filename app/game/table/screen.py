"""The game screen: asks each question with the board's tool, and plays what follows."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QStackedWidget

from app.game.table.animator import PACES, Animator, Beat
from app.game.table.board import Board
from app.game.table.cover import Cover
from app.game.table.keeping import autosave_path, games_folder
from app.game.table.log import Log
from app.game.table.minimap import Minimap
from app.game.table.panel import Panel
from app.game.table.results import ResultsPage
from app.game.table.tool import Tool
from app.game.table.view import TableView
from app.shell import dialogs, settings
from app.shell.actions import Command
from app.shell.screen import Screen
from app.shell.widgets import column, frame, row
from app.shell.window import Window
from core.engine.match import Question
from core.engine.records import tag_of
from core.engine.saves import SavedGame
from core.engine.steps import Event, IllegalMove
from core.files.errors import FileError

SIDEBAR = 300
_CONFIRM = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_KEY = QKeySequence.StandardKey
MakeBoard = Callable[[TableView, Any], Board[Any]]  # given the view and the state


def _kind(question: Question[Any]) -> tuple[int, str]:
    return question.seat, tag_of(question.step)


class TableScreen(Screen):
    def __init__(
        self, shell: Window, saved: SavedGame, make_board: MakeBoard, path: Path | None = None, *, kept: bool = True
    ) -> None:
        """`path` is where the game came from. One that is not `kept`, such as a test drive, is not saved unasked."""
        super().__init__(shell, "")
        self.saved, self.match, self._make_board = saved, saved.match, make_board
        self.autosave = autosave_path(path) if kept else None
        self._unsaved = False  # the last autosave failed
        self._batch: tuple[int, str] | None = None  # the kind of question whose defaults are being taken
        self.tool: Tool | None = None
        self.results: ResultsPage | None = None
        self.animator = Animator(self)
        self.view = TableView()
        self.board = make_board(self.view, self.match.state)
        self.view.paint_ground, self.view.extent = self.board.paint_ground, self.board.extent
        self.view.span = self.board.span
        self.minimap, self.cover = Minimap(self.board), Cover()
        self.panel, self.log = Panel(self.board.stage), Log(self.board.player)
        self._lay_out()
        self._add_commands()
        self.set_pace(settings.recall("pace"))
        self._start_over()
        self._next()

    def _lay_out(self) -> None:
        side = frame(column(self.board.sidebar, self.log, gap=0), "side")
        side.setFixedWidth(SIDEBAR)
        self._table = frame(row(column(self.view, self.panel, gap=0), side, gap=0))
        self._pages = QStackedWidget()
        self._pages.addWidget(self._table)
        self._pages.addWidget(self.cover)
        self.body.addWidget(self._pages)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.cover.lifted.connect(self._ask)
        self.panel.pressed.connect(self.confirm)
        self.view.clicked_idly.connect(self.animator.skip)
        for source in (self.log, self.panel):
            source.rule_chosen.connect(self.shell.show_rule)

    def _add_commands(self) -> None:
        self.add_commands(
            [
                Command("save", "File", "Save game as…", self.save_as, (_KEY.Save, _KEY.SaveAs), "save"),
                Command("undo", "Edit", "Undo", self.undo, (_KEY.Undo,), "undo"),
                *self.view.commands(),
                Command("fit", "View", "Show everything", self.view.show_all, ("F",), "fit"),
                Command("follow", "View", "Follow the action", self._follow, ("C",), "follow", True),
                Command("minimap", "View", "Minimap", self._switch_minimap, ("M",), "map", True),
                Command("pace", "Game", "Change the pace of animations", self._next_pace, ("P",), "pace"),
                *(
                    Command(pace, "Game/Pace", pace.capitalize(), partial(self.set_pace, pace), checkable=True)
                    for pace in PACES
                ),
                Command("ask-again", "Game", "Ask again about every choice", self._ask_again),
                *self.board.commands(),
            ]
        )
        for name in ("follow", "minimap"):
            self.commands[name].setChecked(self.board.roams)
            self.commands[name].setVisible(self.board.roams)
        self._switch_minimap()
        self.add_tools("undo", "save")
        self.add_tools("zoom-out", "zoom-in", "fit", *["follow", "minimap"] * self.board.roams)
        self.add_tools("pace", "rules", text=True)

    def confirm(self) -> None:
        if self._pages.currentWidget() is self.cover:
            self._ask()
        elif self.animator.busy:
            self.animator.skip()
        elif self.tool and self.tool.ready:
            self.tool.confirm()
        elif self.results:
            self._pages.setCurrentWidget(self.results)
            self.results.rematch.setFocus()

    def undo(self) -> None:
        if self.match.can_undo:
            self.animator.stop()
            self.match.undo()
            self._batch = None
            self._keep()
            self._start_over()
            self._next(by_hand=True)

    def _start_over(self) -> None:
        self.log.start_from(self.saved.game.log(self.match))
        self.board.show(self.match.state, self.match.events)

    def _next(self, *, by_hand: bool = False) -> None:
        self.board.show(self.match.state, self.match.events)
        self._refresh()
        if self.results:
            self.results.deleteLater()
            self.results = None
        if (question := self.match.question) is None:
            self._finish()
        elif question.secret:
            self._take_up(None)
            self.cover.pass_to(self.board.player(question.seat), self.board.secret_reason(question))
            self._pages.setCurrentWidget(self.cover)
            self.setFocus()
        elif self.board.forced(question) or (not by_hand and _kind(question) in {self._batch, *self.saved.always}):
            self._answer(question.default(), with_last=True)
        else:
            self._ask()

    def _ask(self) -> None:
        self._batch = None
        self._pages.setCurrentWidget(self._table)
        self.view.setFocus()
        if question := self.match.question:
            self._take_up(self.board.tool(question))

    def _take_up(self, tool: Tool | None) -> None:
        if self.tool:
            self.tool.close()
            self.tool.blockSignals(True)
        self.tool = tool
        self.view.hand_to(tool)
        if tool is None or (question := self.match.question) is None:
            self.panel.narrate(None, "")
            return
        tool.answered.connect(self._answer_by_hand)
        tool.defaulted.connect(self._take_defaults)
        tool.switched.connect(self._take_up)
        tool.begin()
        self.panel.ask(self.board.player(question.seat), tool, always=_kind(question) in self.saved.always)
        self.view.watch(tool.focus())

    def _take_defaults(self) -> None:
        if question := self.match.question:
            self._batch = _kind(question)
            self._answer_by_hand(question.default())

    def _answer_by_hand(self, answer: object) -> None:
        if self.tool and self.tool.dull and (question := self.match.question):
            (self.saved.always.add if self.panel.always.isChecked() else self.saved.always.discard)(_kind(question))
        self._answer(answer)

    def _answer(self, answer: object, *, with_last: bool = False) -> None:
        if (question := self.match.question) is None:
            return
        try:
            events = self.match.answer(question.seat, answer, with_last=with_last)
        except IllegalMove as refusal:
            self.shell.say(f"Not allowed: {refusal}.")
            return
        if not self.match.can_undo:
            self._batch = None  # dice were rolled, so what comes next is news
        self._take_up(None)
        self._keep()
        self._refresh()
        self.animator.play(self._script(events), self._next)

    def _script(self, events: Sequence[Event]) -> Iterator[Beat]:
        for event in events:
            if line := self.saved.game.describe(self.match.state, event):
                self.log.add(line)
                if not line.heading:
                    self.panel.narrate(None if line.seat is None else self.board.player(line.seat), line.text)
            yield from self.board.animate(event)
            self.minimap.update()

    def _finish(self) -> None:
        self._take_up(None)
        outcome = self.board.results(self.match.state, self.match.events)
        self.panel.narrate(None, outcome.detail, "Results", outcome.headline)
        self.results = ResultsPage(outcome)
        self.results.rematch_chosen.connect(self._rematch)
        self.results.table_chosen.connect(self._look_back)
        self.results.leave_chosen.connect(self.shell.back)
        self._pages.addWidget(self.results)
        self.confirm()

    def _look_back(self) -> None:
        self._pages.setCurrentWidget(self._table)
        self.view.setFocus()
        self.view.show_all()

    def _rematch(self) -> None:
        again = SavedGame(self.saved.game, self.board.rematch(self.match.state), set(self.saved.always))
        self.shell.replace(TableScreen(self.shell, again, self._make_board, kept=self.autosave is not None))

    def _refresh(self) -> None:
        for words, text in zip((self.title, self.subtitle), self.board.titles(), strict=True):
            words.setText(text)
        self.commands["undo"].setEnabled(self.match.can_undo)
        self.commands["ask-again"].setEnabled(bool(self.saved.always))
        self.minimap.update()

    def _keep(self) -> None:
        if self.autosave:
            self._unsaved = not self._write(self.autosave, quietly=self._unsaved)

    def _write(self, path: Path, *, quietly: bool = False) -> bool:
        try:
            self.saved.write(path)
        except FileError as error:
            if not quietly:
                self.shell.complain(f"The game was not saved. {error}")
            return False
        return True

    def save_as(self) -> None:
        proposal = games_folder() / f"{self.saved.game.key}.json"
        path = dialogs.file_to_write(self, "Save game as", proposal, "Saved games (*.json)")
        if path and self._write(path):
            self._unsaved = False
            self.shell.say(f"Saved as {path}")

    def set_pace(self, name: str) -> None:
        name = name if name in PACES else "normal"
        self._pace, self.animator.pace = name, PACES[name]
        self.view.glide_time = round(380 / PACES[name]) if PACES[name] else 0
        for pace in PACES:
            self.commands[pace].setChecked(pace == name)
        self.commands["pace"].setIconText(name.capitalize())
        if name != settings.recall("pace", "normal"):
            settings.remember("pace", name)

    def _next_pace(self) -> None:
        names = list(PACES)
        self.set_pace(names[(names.index(self._pace) + 1) % len(names)])

    def _follow(self) -> None:
        self.view.following = self.commands["follow"].isChecked()
        self.view.span = self.board.span if self.view.following else self.view.span
        self.view.watch(self.tool.focus() if self.tool else [])

    def _switch_minimap(self) -> None:
        self.minimap.setVisible(self.commands["minimap"].isChecked())

    def _ask_again(self) -> None:
        self.saved.always.clear()
        self.panel.always.setChecked(False)
        self._keep()
        self._refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _CONFIRM:
            if not event.isAutoRepeat():  # a held key must not play the next player's turn
                self.confirm()
        elif key == Qt.Key.Key_Escape and self.animator.busy:
            self.animator.skip()
        elif self.tool and key in self.tool.keys and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.tool.keys[key]()
        else:
            super().keyPressEvent(event)

    def rule_book(self) -> str:
        return self.saved.game.key

    def entered(self) -> None:
        (self.view if self._pages.currentWidget() is self._table else self).setFocus()

    def may_leave(self) -> bool:
        if self._unsaved:
            text = "This game could not be saved in your folder. Save it somewhere else, or it will be lost."
            choice = dialogs.ask(self, "Leave without saving?", text, ["Leave anyway", "Stay", "Save as…"])
            if choice == "Save as…":
                self.save_as()
            return choice == "Leave anyway" or not self._unsaved
        return True

    def left(self) -> None:
        self.animator.stop()
        self._take_up(None)
