"""Keeps a game on disk after every decision, at a cost that does not grow with the game.

Events that can no longer be undone are added to a journal. The file itself, which is swapped in whole, holds the rest
and says how much of the journal counts, so the two agree whenever the program is stopped.
"""

import contextlib
import glob
import os
import secrets
from pathlib import Path

from core.engine.journal import Journal
from core.engine.saves import SavedGame, check_size
from core.files.errors import FileError
from core.files.json_reader import count_values
from core.files.overwrite_guard import JOURNAL
from core.files.text import append_bytes, write_text

_BATCH = 200  # events that gather in the file before they move to the journal


class ChangedOnDisk(FileError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, 1, "another window or program has changed it, so it was left alone")


def journals_of(path: Path) -> list[Path]:
    """The journal files that lie beside an autosave."""
    return list(path.parent.glob(f"{glob.escape(path.name)}.*{JOURNAL}"))


def stamp_of(path: Path) -> tuple[int, int, int] | None:
    """What changes whenever the file is written or replaced; None if there is no file."""
    try:
        stat = path.stat()
    except OSError:
        return None
    return stat.st_ino, stat.st_mtime_ns, stat.st_size


def _size(path: Path) -> int:
    return stamp[2] if (stamp := stamp_of(path)) else 0


class Autosave:
    """Saves one game to one file, again and again."""

    _journal: Journal
    _values: int

    def __init__(self, saved: SavedGame, path: Path) -> None:
        self.saved = saved
        self.path = path
        self._last_stamp = stamp_of(path)
        self._begin_journal()

    def keep(self) -> None:
        """Saves the game. Raises FileError, after which the last save still stands."""
        self._refuse_if_changed()
        journal = self._journal
        match = self.saved.match
        if _size(self.path.parent / journal.file) < journal.bytes:  # it was deleted, or cut short
            journal = self._begin_journal()
        size = journal.bytes
        values = self._values
        lines = ""
        if match.permanent_events - journal.events >= _BATCH:
            lines = "".join(f"{line},\n" for line in self.saved.event_lines(journal.events, match.permanent_events))
            journal = Journal(journal.file, size + len(lines), match.permanent_events)
            values += count_values(lines)
        text = self.saved.dumps(journal if journal.events else None)
        check_size(journal.bytes + len(text), values + count_values(text), self.path)  # `close` makes one file of both
        if lines:
            append_bytes(self.path.parent / journal.file, size, lines.encode())
            self._journal = journal
            self._values = values
        write_text(self.path, text)
        self._after_write()

    def close(self) -> None:
        """Leaves one ordinary saved game, with no journal. Raises FileError."""
        if self._journal.events:
            self._refuse_if_changed()
            self.saved.write(self.path)
            self._begin_journal()
            self._after_write()

    def rewrite_history(self) -> None:
        """Has the next save write every event again, because some that were saved have changed."""
        self._begin_journal()

    def _begin_journal(self) -> Journal:
        # Never one that is there already: the file on disk, or another window, may depend on that.
        self._journal = Journal(f"{self.path.name}.{secrets.token_hex(4)}{JOURNAL}", 0, 0)
        self._values = 0  # in the journal
        self._old_journals_deleted = False
        return self._journal

    def _refuse_if_changed(self) -> None:
        if stamp_of(self.path) not in (None, self._last_stamp):
            raise ChangedOnDisk(self.path)

    def _after_write(self) -> None:
        """Notes the file as ours and, once for each new journal, deletes the old journals."""
        self._last_stamp = stamp_of(self.path)
        for old in [] if self._old_journals_deleted else journals_of(self.path):
            if old.name != self._journal.file and os.access(old, os.R_OK):  # else its events were not carried over
                with contextlib.suppress(OSError):
                    old.unlink()
        self._old_journals_deleted = True
