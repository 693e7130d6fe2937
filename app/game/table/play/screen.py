"""The game screen: its commands, the saving of the game, and its end."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence

from app.game.table.people import known_people
from app.game.table.play.drivers_menu import DriversMenu
from app.game.table.play.finish_now import FinishNow
from app.game.table.play.players_dialog import PlayersDialog
from app.game.table.play.question_screen import QuestionScreen
from app.game.table.play.results import ResultsPage
from app.game.table.play.saving import GameSaver
from app.game.table.replay.film_dialog import export_film
from app.game.table.replay.highlight_list import HighlightList
from app.game.table.replay.screen import ReplayScreen
from app.game.table.view.board import Results
from app.game.table.view.board_screen import MakeBoard
from app.game.table.view.position_drawing import position_drawing
from app.shell.export_dialog import export_with_dialog
from app.shell.shortcuts import KeySheet
from app.shell.waiting import drop_waiting_presses
from app.shell.window import Window
from app.widgets.actions import Command
from app.widgets.greying import enable_if
from app.widgets.haste_guard import guard
from core.engine.game_log import GameLog
from core.engine.gaps import has_gap
from core.engine.highlights import Highlight
from core.engine.saves import SavedGame

_KEY = QKeySequence.StandardKey


class TableScreen(QuestionScreen):
    players_changed = Signal()  # a name, or who is helped

    def __init__(
        self, shell: Window, saved: SavedGame, make_board: MakeBoard, path: Path | None = None, *, autosave: bool = True
    ) -> None:
        """`path` is where the game came from. Without `autosave`, as in a test drive, it is saved only on request."""
        super().__init__(shell, saved, make_board)
        self.saver = GameSaver(shell, saved, path, autosave=autosave)
        self.results: ResultsPage | None = None
        self.finish_now = FinishNow(self.flow, self.board)
        self.side.insertWidget(1, self.finish_now)
        self._add_commands()
        self._connect()
        drop_waiting_presses(shell)  # the first question's tool takes as long again
        self.begin()

    def begin(self) -> None:
        """Starts play. A subclass may prepare the screen first."""
        self.match.play(())  # a scenario stops short of the next round
        self._reset_log_and_results()
        self.flow.advance()

    def _add_commands(self) -> None:
        self._seats = DriversMenu(self.saved, self.board, self._hand_over)
        self.add_commands(
            [
                Command("save", "File", "Save game…", self.saver.save_by_name, (_KEY.Save,), "save"),
                Command("save-as", "File", "Save game as a file…", self.saver.save_as, (_KEY.SaveAs,)),
                Command("export", "File", "Export a picture…", self._export, ("Ctrl+E",), "export"),
                Command("replay", "Game", "Replay", self.replay, ("Ctrl+L",), "replay"),
                Command("undo", "Edit", "Undo", self.flow.undo, (_KEY.Undo,), "undo"),
                Command("pause", "Game", "Pause the computer drivers", self._pause, ("Ctrl+P",), "pause", True),
                Command("ask-again", "Game", "Ask again about every choice", self._ask_again),
                Command("players", "Game", "Rename or help players…", self._change_players, ("F2",), "people"),
                Command("finish", "Game", "Finish now", self.finish_now.toggle, ("Ctrl+F",), "skip"),
                *self.board.commands(),
                *self._seats.commands,
            ]
        )
        self.add_tools("pause", "undo", "replay", "save")
        self.add_view_tools()

    def _connect(self) -> None:
        flow = self.flow
        flow.handed_over.connect(self.show_drivers)
        flow.moved.connect(self._moved)
        flow.logged.connect(self.add_to_log)
        flow.shown.connect(self.refresh)
        flow.rewound.connect(self._reset_log_and_results)
        flow.ended.connect(self._finish)
        flow.refused.connect(self.shell.say)
        self.finish_now.played.connect(self._show_played_out)

    def _confirm_unasked(self) -> None:
        if self.results:
            self.pages.setCurrentWidget(self.results)
            self.results.rematch.setFocus()
            guard.new_screen(until_pause=True)
        elif self.flow.paused:
            self.commands["pause"].trigger()

    def refresh(self) -> None:
        super().refresh()
        enable_if(self.commands["undo"], self.match.can_undo, "Undo goes back only as far as the last roll or reveal.")
        enable_if(self.commands["ask-again"], self.saved.always, "Nobody has ticked Always do this.")
        self.finish_now.refresh()
        self.commands["finish"].setVisible(self.finish_now.in_this_game)
        enable_if(self.commands["finish"], not self.finish_now.isHidden(), self.finish_now.why_not)

    def _reset_log_and_results(self) -> None:
        self.log.start_from(GameLog(self.game, self.match.state, self.match.events))
        self.show_drivers()
        if self.results:
            self.results.deleteLater()
            self.results = None

    def _moved(self) -> None:
        self._set_tool(None)
        self.recap.tell("")
        self.panel.narrate(self.panel.player, "")
        self.save_move()

    def save_move(self) -> None:
        """Keeps what the latest answer has changed, before it is animated."""
        self.saver.autosave()
        self.saver.count_win()

    def _show_played_out(self) -> None:
        self._moved()
        self.board.show(self.match.state, self.match.events)
        if question := self.match.question:
            self.board.mark_deciding(question)
        self._reset_log_and_results()
        self._show_table()
        self.panel.narrate(None, "The computer is driving every car that is still racing.", "", "Finishing…")

    def _ask_again(self) -> None:
        self.saved.always.clear()
        self.panel.always.setChecked(False)
        self.saver.autosave()
        self.refresh()

    def _hand_over(self, seat: int, computer: str | None) -> None:
        for player in self.saved.competitors[seat : seat + 1]:
            if computer and self.saved.driven_by_hand(seat) and known_people()[0].find(player.name):
                self.shell.say(f"Once the computer has driven for {player.name}, a win is not added to their wins.")
        self.flow.hand_over(seat, computer)
        self.refresh()
        self.saver.autosave()

    def _change_players(self) -> None:
        if organiser := self.game.organiser:
            dialog = PlayersDialog(self, self.saved, organiser.help_words)
            dialog.accepted.connect(lambda: self._players_changed(dialog.apply()))
            dialog.finished.connect(dialog.deleteLater)
            dialog.open()

    def _players_changed(self, failure: str) -> None:
        self.flow.stop()
        self._set_tool(None)
        self.saver.rewrite()
        self.players_changed.emit()
        self.board.show(self.match.state, self.match.events)
        self._reset_log_and_results()
        self.shell.build_menus()
        self.flow.advance()
        if failure:
            self.shell.complain(failure)

    def keep_seats(self) -> None:
        """Takes away the commands that hand a seat to another driver. Call it in `begin`."""
        for name in self._seats.withdraw():
            del self.commands[name]
        self.finish_now.allowed = False

    def show_drivers(self) -> None:
        """Shows who drives each seat, in the menu and on the board."""
        self._seats.update_checks(self.commands)
        self.board.name_drivers(self._seats.words())
        self.board.note_computers([self.saved.computer_at(seat) for seat in self.board.seats])
        computers = any(map(self.saved.computer_at, self.board.seats))
        enable_if(self.commands["pause"], computers, "No computer is driving, so the game waits for you anyway.")

    def _pause(self) -> None:
        self.flow.set_paused(self.commands["pause"].isChecked())

    def outcome(self) -> Results:
        """What the results page says. A subclass may add to it."""
        outcome = self.board.results(self.match.state, self.match.events)
        return outcome._replace(detail=f"{outcome.detail} {self.saver.tally}".strip())

    def _finish(self) -> None:
        self.refresh()
        outcome = self.outcome()
        if has_gap(self.match.events):
            outcome = outcome._replace(detail=f"{outcome.detail} Part of the history is missing, and is not counted.")
        self.panel.narrate(None, outcome.detail, "Results", outcome.headline)
        self.results = ResultsPage(outcome, self._seats.words(), self._highlight_list())
        self.results.rematch_chosen.connect(self.play_again)
        self.results.replay_chosen.connect(self.replay)
        self.results.table_chosen.connect(self._show_table)
        self.results.table_chosen.connect(self.view.show_all)
        self.results.leave_chosen.connect(self.shell.back)
        self.pages.addWidget(self.results)
        self.confirm()

    def _highlight_list(self) -> HighlightList | None:
        if not (highlights := self.game.highlights(self.game.moments(self.match), self.match.events)):
            return None
        listed = HighlightList(highlights, self.board.player)
        listed.chosen.connect(lambda highlight: self.replay(highlight=highlight))
        listed.film_chosen.connect(partial(export_film, self.shell, self.saved, self.make_board))
        return listed

    def play_again(self) -> None:
        """What the main button of the results page does."""
        try:
            match = self.board.rematch(self.match)
        except ValueError as unfit:  # a saved game opens under today's rules, but a new one must meet them
            self.shell.complain(f"This race cannot be started again: {unfit}.")
            return
        again = SavedGame(self.game, match, set(self.saved.always), dict(self.saved.handed))
        self.shell.replace(TableScreen(self.shell, again, self.make_board, autosave=self.saver.path is not None))

    def replay(self, saved: SavedGame | None = None, highlight: Highlight | None = None) -> ReplayScreen:
        """Opens a replay over this screen, and pauses the computer drivers."""
        self.hold()
        screen = ReplayScreen(self.shell, saved or self.saved, self.make_board, self._play_on)
        screen.open(highlight)
        return screen

    def _play_on(self, saved: SavedGame) -> None:
        self.shell.replace(TableScreen(self.shell, saved, self.make_board))
        self.shell.say("This is a new game, with new dice. The old one is as you left it.")

    def _export(self) -> None:
        export_with_dialog(self.shell, position_drawing(self.saved, self.make_board), self.game.key)

    def key_sheet(self) -> KeySheet:
        return {
            "Playing": [("Enter, Space", "Press the big button, or skip an animation"), *self.board.keys],
            "The log": [
                ("Tab", "Go to it, and back"),
                ("Left, Right, Enter", "Choose a line, and open its dice or its rule"),
            ],
        }

    def hold(self) -> None:
        if self.commands["pause"].isEnabled() and self.match.question and not self.flow.paused:
            self.commands["pause"].trigger()

    def resume_file(self) -> Path | None:
        self.saver.autosave()
        path = self.saver.path
        return path if path and path.exists() and not self.match.holds_secrets else None

    def rescue(self) -> bool:
        return self.saver.rescue()

    def may_leave(self) -> bool:
        return self.saver.may_leave()

    def left(self) -> None:
        self.finish_now.cancel()
        self.flow.stop()
        self.saver.close()
        guard.new_screen()  # for the screen that lies underneath
        self._set_tool(None)
