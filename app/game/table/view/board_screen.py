"""A screen with a board on it: the view, the panel under it, and the standings and log beside it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QStackedWidget, QToolButton

from app import settings
from app.game.table.view.animator import PACES, Animator
from app.game.table.view.board import Board, RulesInPlay
from app.game.table.view.log import Log
from app.game.table.view.minimap import Minimap
from app.game.table.view.panel import Panel
from app.game.table.view.table_view import TableView
from app.shell.jobs import Steps
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets import dialogs
from app.widgets.actions import Command
from app.widgets.basic import column, frame, plain_tip, row
from core.engine.game import Game
from core.engine.game_log import GameLog
from core.engine.steps import Event

SIDEBAR = 300
_WIDE_BAR = 1200
_GLIDE = 380  # milliseconds, at the normal pace
MakeBoard = Callable[[TableView, Any], Board[Any]]  # given the view and the state


class BoardScreen(Screen):
    def __init__(self, shell: Window, game: Game[Any], state: Any, make_board: MakeBoard) -> None:
        super().__init__(shell, "")
        self.game = game
        self._first_state = state
        self.make_board = make_board
        self.animator = Animator(self)
        self.view = TableView()
        self.board = make_board(self.view, state)
        self.view.paint_ground = self.board.paint_ground
        self.view.extent = self.board.extent
        self.view.span = self.board.span
        self.minimap = Minimap(self.board)
        self.panel = Panel(self.board.event_widget)
        self.log = Log(self.board.player, GameLog(game, state))
        self.side = column(self.board.sidebar, self.log, gap=0)
        side = frame(self.side, "side")
        side.setFixedWidth(SIDEBAR)
        self.middle = column(self.view, self.panel, gap=0)
        self.table = frame(row(self.middle, side, gap=0))
        self.pages = QStackedWidget()
        self.pages.addWidget(self.table)
        self.body.addWidget(self.pages)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        for source in (self.log, self.panel):
            source.rule_chosen.connect(shell.show_rule)
        self.subtitle.setToolTip("How far the game has got. Everyone moves once before the count goes up.")
        self._add_view_commands()
        self._use_pace(self.usual_pace())

    def _add_view_commands(self) -> None:
        paces = [Command(n, "View/Pace", n.capitalize(), partial(self.set_pace, n), checkable=True) for n in PACES]
        self.add_commands(
            [
                *self.view.commands(),
                Command("fit", "View", "Show everything", self.view.show_all, ("F",), "fit"),
                Command("follow", "View", "Follow the action", self._follow, ("C",), "follow", True),
                Command("minimap", "View", "Minimap", self._switch_minimap, ("M",), "map", True),
                Command("pace", "View", "Change the pace of animations", self._next_pace, ("P",), "pace"),
                Command("dice", "View", "Show every roll in the log", self._switch_dice, checkable=True),
                *paces,
            ]
        )
        for name in ("follow", "minimap"):
            self.commands[name].setChecked(self.board.follows_action)
            self.commands[name].setVisible(self.board.follows_action)
        self._switch_minimap()
        self.commands["dice"].setChecked(settings.recall("log") == "dice")
        self.log.unfold_all(self.commands["dice"].isChecked())

    def add_view_tools(self) -> None:
        self.add_tools("zoom-out", "zoom-in", "fit", *["follow", "minimap"] * self.board.follows_action)
        if rules := self.board.rules_in_play():
            show = partial(self._tell_rules, rules)
            self.add_commands([Command("rules", "Game", f"Rules: {rules.title}", show, (), "book")])
            self.commands["rules"].setToolTip(plain_tip(rules.words))
        self.add_tools("mute", "settings")
        self.add_tools("pace", "rules", text=True)

    def _tell_rules(self, rules: RulesInPlay) -> None:
        if dialogs.ask(self, f"Rules: {rules.title}", rules.sentences, ["The rule book", "Close"]) == "The rule book":
            self.shell.show_rule(rules.section)

    def add_to_log(self, event: Event, verb: str = "Skip") -> None:
        """Adds an event to the log, and shows its own line in the panel with `verb` on the main button."""
        self.log.add(event)
        line = self.game.line(self._first_state, event)
        if line and not line.heading:
            self.panel.narrate(None if line.seat is None else self.board.player(line.seat), line.text, verb)

    def refresh(self) -> None:
        for words, text in zip((self.title, self.subtitle), self.board.titles(), strict=True):
            words.setText(text)
        self.minimap.update()

    def usual_pace(self) -> str:
        """The pace that the screen opens at."""
        return settings.PACE.get()

    def set_pace(self, name: str) -> None:
        self._use_pace(name)
        settings.PACE.set(name)

    def _use_pace(self, name: str) -> None:
        self._pace = name
        self.animator.pace = PACES[name]
        self.view.glide_time = round(_GLIDE / PACES[name]) if PACES[name] else 0
        for pace in PACES:
            self.commands[pace].setChecked(pace == name)
        self.commands["pace"].setIconText(name.capitalize())

    def _next_pace(self) -> None:
        names = list(PACES)
        self.set_pace(names[(names.index(self._pace) + 1) % len(names)])

    def _follow(self) -> None:
        self.view.following = self.commands["follow"].isChecked()
        self.view.span = self.board.span if self.view.following else self.view.span
        self.view.watch(self.view.tool.focus() if self.view.tool else [])

    def _switch_dice(self) -> None:
        unfolded = self.commands["dice"].isChecked()
        settings.remember("log", "dice" if unfolded else "story")
        self.log.unfold_all(unfolded)

    def _switch_minimap(self) -> None:
        self.minimap.setVisible(self.commands["minimap"].isChecked())
        self.view.viewport().update()  # labels keep clear of it

    def rule_book(self) -> str:
        return self.game.key

    def preparing(self) -> Steps:
        if self.minimap.isVisible():
            yield self.minimap.ground
        if self.view.isVisible():
            yield from self.view.preparing()

    def entered(self) -> None:
        self._use_pace(self.usual_pace())
        if (odds := self.commands.get("odds")) and odds.isChecked() != (settings.ODDS.get() == "on"):
            odds.trigger()
        (self.view if self.pages.currentWidget() is self.table else self).setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a narrow window, the pace and the rules give up their words to the title."""
        super().resizeEvent(event)
        styles = Qt.ToolButtonStyle
        style = styles.ToolButtonIconOnly if self.width() < _WIDE_BAR else styles.ToolButtonTextBesideIcon
        for each in self.bar.findChildren(QToolButton):
            if each.defaultAction() in (self.commands["pace"], self.commands.get("rules")):
                each.setToolButtonStyle(style)

    def left(self) -> None:
        self.animator.stop()
