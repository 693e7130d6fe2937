"""How hard "Race the computer" is. The home screen offers these, so nothing heavy is imported here."""

from app import settings

LEVELS = {
    "Easy": ("rookie", "rookie", "rookie"),
    "Medium": ("rookie", "rookie", "pro"),
    "Hard": ("pro", "pro", "ace"),
    "Fierce": ("ace", "ace", "ace"),
}


def chosen_level() -> str:
    level = settings.recall("level")
    return level if level in LEVELS else "Medium"


def choose_level(level: str) -> None:
    settings.remember("level", level)
