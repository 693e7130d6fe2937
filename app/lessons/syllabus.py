"""The lessons that ship, and which of them the player has passed."""

from pathlib import Path

from app import settings
from core.files import folders


def lesson_files() -> list[Path]:
    return folders.files_in(folders.shipped("resources") / "lessons")


def passed(path: Path) -> bool:
    return bool(settings.recall(f"lessons/{path.stem}"))


def note_passed(path: Path) -> None:
    if path in lesson_files():
        settings.remember(f"lessons/{path.stem}", "passed")


def after(path: Path) -> Path | None:
    files = lesson_files()
    return files[files.index(path) + 1] if path in files[:-1] else None
