"""What the program remembers between runs. It lives in the player's folder."""

from typing import NamedTuple

from PySide6.QtCore import QSettings

from core.files import folders


def _store() -> QSettings:
    return QSettings(str(folders.home() / "settings.ini"), QSettings.Format.IniFormat)


def recall(key: str, default: str = "") -> str:
    value = _store().value(key, default)
    return value if isinstance(value, str) else default


def remember(key: str, value: str) -> None:
    _store().setValue(key, value)


class Choice(NamedTuple):
    """A setting with a few values. Anything else in the file reads as the default."""

    key: str
    values: tuple[str, ...]
    default: str

    def get(self) -> str:
        value = recall(self.key)
        return value if value in self.values else self.default

    def set(self, value: str) -> None:
        remember(self.key, value)


TEXT_SIZE = Choice("text-size", ("normal", "large", "larger", "tv"), "normal")
SOUND = Choice("sound", ("on", "off"), "on")
PACE = Choice("pace", ("slow", "normal", "fast", "instant"), "normal")
THEME = Choice("theme", ("system", "dark", "light"), "system")
ODDS = Choice("odds", ("on", "off"), "on")
ASK_ALWAYS = Choice("ask-always", ("on", "off"), "off")
_VOLUME = Choice("volume", tuple(map(str, range(101))), "80")


def volume() -> int:
    """From 0 to 100."""
    return int(_VOLUME.get())


def set_volume(percent: int) -> None:
    _VOLUME.set(str(percent))
