"""Where the spare copies of unsaved work lie, and which of them no running program holds."""

from pathlib import Path

from PySide6.QtCore import QLockFile

from core.files import folders


def spares_folder(shelf: str) -> Path:
    return folders.home() / "unsaved" / shelf


def lock_for(spare: Path) -> QLockFile:
    """It is held for as long as the program that took it is running."""
    lock = QLockFile(f"{spare}.lock")
    lock.setStaleLockTime(0)
    return lock


def left_behind(shelf: str) -> list[Path]:
    found = []
    for path in folders.files_in(spares_folder(shelf)):
        if (lock := lock_for(path)).tryLock(0):
            lock.unlock()
            found.append(path)
    return found
