"""The lessons that ship, and which of them the player has passed."""

from pathlib import Path

from app import settings
from core.files import folders


def lesson_files() -> list[Path]:
    return folders.files_in(folders.shipped("resources") / "lessons")


def passed(path: Path) -> bool:
    return bool(settings.recall(f"lessons/{path.stem}"))


def note_passed(path: Path) -> None:
    """Records that the player has passed this lesson."""
    if path in lesson_files():
        settings.remember(f"lessons/{path.stem}", "passed")


def next_lesson(path: Path) -> Path | None:
    """The lesson that follows this one, if there is one."""
    files = lesson_files()
    return files[files.index(path) + 1] if path in files[:-1] else None
