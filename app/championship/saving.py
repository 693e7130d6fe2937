"""Autosaves a championship, and tells the player when that fails."""

from app.game.table.saved_games import autosave_path, is_autosave
from app.shell.window import Window
from core.championship.season import Season
from core.championship.state import AnyChampionship
from core.engine.autosave import ChangedOnDisk
from core.files.errors import FileError


class SeasonSaver:
    """A championship that was opened from elsewhere goes on in the player's folder, and its file is left as it is."""

    def __init__(self, shell: Window, season: Season) -> None:
        self._shell = shell
        self._season = season
        self._written: AnyChampionship | None = season.championship if season.path else None

    @property
    def has_autosave(self) -> bool:
        return self._season.path is not None and is_autosave(self._season.path)

    def autosave(self, *, even_unchanged: bool = False) -> bool:
        """Returns whether the championship is now on disk as it stands."""
        championship = self._season.championship
        if championship == self._written and not even_unchanged:
            return True
        try:
            self._write()
        except FileError as error:
            self._shell.complain(f"The championship was not saved. {error}", topic=self)
            return False
        self._written = championship
        self._shell.notice.withdraw(self)
        return True

    def _write(self) -> None:
        if not self.has_autosave:
            self._season.save_as(autosave_path(None))
            return
        try:
            self._season.save()
        except ChangedOnDisk as change:
            self._season.save_as(path := autosave_path(None))
            self._shell.say(f"{change.path.name}: {change.message}. This championship goes on as {path.name}.")
