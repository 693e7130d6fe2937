"""Where the spare copies of unsaved work lie, and which of them no running program holds."""

from pathlib import Path

from PySide6.QtCore import QLockFile

from core.files import folders


def spares_folder(shelf: str) -> Path:
    return folders.home() / "unsaved" / shelf


def lock_for(spare: Path) -> QLockFile:
    """The lock that marks a spare copy as belonging to a running program."""
    lock = QLockFile(f"{spare}.lock")
    lock.setStaleLockTime(0)
    return lock


def is_held(lock: QLockFile) -> bool:
    """Whether a running program has the lock. If none has, it is taken, as far as the disk allows."""
    if lock.tryLock(0) or lock.error() != QLockFile.LockError.LockFailedError:
        return False
    # On a full disk, `tryLock` cannot clear a dead program's lock. The system refuses to remove a live one.
    return not lock.removeStaleLockFile()


def left_behind(shelf: str) -> list[Path]:
    """The spare copies that no running program holds."""
    found = []
    for path in folders.files_in(spares_folder(shelf)):
        if not is_held(lock := lock_for(path)):
            lock.unlock()
            found.append(path)
    return found
