"""Autosaves a game while it is played, tells the player when that fails, and counts the win."""

import contextlib
from pathlib import Path

from PySide6.QtWidgets import QInputDialog

from app.game.table.people import count_win
from app.game.table.saved_games import autosave_path, game_files, named_path
from app.shell import recent_files
from app.shell.window import Window
from app.widgets import dialogs
from core.engine.autosave import Autosave, ChangedOnDisk
from core.engine.saves import SavedGame, SaveTooLarge
from core.files.errors import FileError
from core.files.folders import is_file
from core.files.stems import unused_stem


class GameSaver:
    def __init__(self, shell: Window, saved: SavedGame, opened: Path | None, *, autosave: bool) -> None:
        self._shell = shell
        self._saved = saved
        self._autosave = Autosave(saved, autosave_path(opened)) if autosave else None
        self._unsaved = False  # the last autosave failed
        self._name = ""  # under which the player last saved it
        self._counted = saved.winner is not None  # a game that was over when it was opened has been counted
        self.tally = ""  # a sentence on the winner's wins

    @property
    def path(self) -> Path | None:
        return self._autosave.path if self._autosave else None

    def autosave(self) -> None:
        """Saves the game if autosave is on. A run of failures is reported once."""
        if self._autosave is None:
            return
        try:
            self._write(self._autosave)
        except FileError as error:
            if not self._unsaved:
                self._shell.complain(f"The game was not saved. {error}", topic=self)
            self._unsaved = True
        else:
            self._unsaved = False
            self._shell.notice.withdraw(self)

    def _write(self, autosave: Autosave) -> None:
        try:
            autosave.keep()
        except ChangedOnDisk as change:
            self._continue_in_a_new_file(f"{change.path.name}: {change.message}.")
        except SaveTooLarge:
            self._saved.trim_history()
            self._continue_in_a_new_file(f"{autosave.path.name} is full, and keeps the history so far.")

    def _continue_in_a_new_file(self, reason: str) -> None:
        self._autosave = Autosave(self._saved, autosave_path(None))
        self._autosave.keep()
        self._shell.say(f"{reason} This game goes on as {self._autosave.path.name}.")

    def rewrite(self) -> None:
        """Autosaves the game when even its past has changed, as it does with a player's name."""
        if self._autosave:
            self._autosave.rewrite_history()
        self.autosave()

    def count_win(self) -> None:
        """Adds to the tally of a person who has just beaten someone. A lesson or a test drive does not count."""
        saved = self._saved
        if self._counted or not self._autosave or (seat := saved.winner) is None:
            return
        self._counted = True
        if len(saved.competitors) > 1:
            self.tally = count_win(saved.competitors[seat].name, saved.game.key, by_hand=saved.driven_by_hand(seat))

    def rescue(self) -> bool:
        """Saves the game even if autosave is off. Returns whether that worked."""
        self._autosave = self._autosave or Autosave(self._saved, autosave_path(None))
        self.autosave()
        return not self._unsaved

    def save_by_name(self) -> None:
        """Asks only for a name, and keeps a copy of the game under it in the player's folder."""
        text = "A name for this moment of the game. You can go back to it from Saved games."
        proposal = self._name or unused_stem("my-game", (path.stem for path in game_files()))
        name, agreed = QInputDialog.getText(self._shell, "Save game", text, text=proposal)
        if not agreed:
            return
        path = named_path(name)
        if path.stem != self._name and is_file(path):
            text = f"There is a saved game called {path.stem} already."
            if dialogs.ask(self._shell, "Replace it?", text, ["Replace", "Keep it"]) != "Replace":
                return
        if self._write_copy(path):
            self._name = path.stem

    def save_as(self) -> None:
        """Asks for a file in any folder, and keeps a copy of the game there."""
        proposal = Path.home() / f"{self._name or self._saved.game.key}.json"
        if path := dialogs.file_to_write(self._shell, "Save game as", proposal, "Saved games (*.json)"):
            self._write_copy(path)

    def _write_copy(self, path: Path) -> bool:
        try:
            self._saved.write(path)
        except FileError as error:
            self._shell.complain(f"The game was not saved. {error}")
            return False
        self._unsaved = False
        recent_files.note(path)
        self._shell.say(f"Saved as {path}")
        return True

    def may_leave(self) -> bool:
        """Whether the screen may close. It asks the player if the game could not be saved."""
        if self._unsaved:
            self.autosave()  # there may be room by now
        if not self._unsaved:
            return True
        text = "This game could not be saved in your folder. Save it somewhere else, or it will be lost."
        choice = dialogs.ask(self._shell, "Leave without saving?", text, ["Leave anyway", "Stay", "Save as…"])
        if choice == "Save as…":
            self.save_as()
        return choice == "Leave anyway" or not self._unsaved

    def close(self) -> None:
        with contextlib.suppress(FileError):  # the file and its journal then stay as they are, and open all the same
            if self._autosave:
                self._autosave.close()
