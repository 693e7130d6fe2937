"""Keeps a game on disk while it is played, and says so when it cannot."""

from pathlib import Path

from app.game.table.keeping import autosave_path, games_folder
from app.shell import dialogs
from app.shell.window import Window
from core.engine.saves import SavedGame
from core.files.errors import FileError


class Saving:
    def __init__(self, shell: Window, saved: SavedGame, opened: Path | None, *, kept: bool) -> None:
        self._shell, self._saved = shell, saved
        self.path = autosave_path(opened) if kept else None
        self._unsaved = False  # the last autosave failed

    def keep(self) -> None:
        if self.path:
            self._unsaved = not self._write(self.path, quietly=self._unsaved)

    def save_as(self) -> None:
        proposal = games_folder() / f"{self._saved.game.key}.json"
        path = dialogs.file_to_write(self._shell, "Save game as", proposal, "Saved games (*.json)")
        if path and self._write(path):
            self._unsaved = False
            self._shell.say(f"Saved as {path}")

    def may_leave(self) -> bool:
        if not self._unsaved:
            return True
        text = "This game could not be saved in your folder. Save it somewhere else, or it will be lost."
        choice = dialogs.ask(self._shell, "Leave without saving?", text, ["Leave anyway", "Stay", "Save as…"])
        if choice == "Save as…":
            self.save_as()
        return choice == "Leave anyway" or not self._unsaved

    def _write(self, path: Path, *, quietly: bool = False) -> bool:
        try:
            self._saved.write(path)
        except FileError as error:
            if not quietly:
                self._shell.complain(f"The game was not saved. {error}")
            return False
        return True
