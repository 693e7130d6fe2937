"""What the program remembers between runs. It lives in the player's folder."""

from PySide6.QtCore import QSettings

from core.files import folders


def _store() -> QSettings:
    return QSettings(str(folders.home() / "settings.ini"), QSettings.Format.IniFormat)


def recall(key: str, default: str = "") -> str:
    value = _store().value(key, default)
    return value if isinstance(value, str) else default


def remember(key: str, value: str) -> None:
    _store().setValue(key, value)
