"""Colours and spacing, light and dark."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from app import settings
from core.files import folders

# The spacing scale, in pixels
TIGHT = 4
GAP = 8
PAD = 16
WIDE = 24
LEAST_CONTRAST = 3.0  # of a mark against its ground, as WCAG asks of graphics


@dataclass(frozen=True)
class Theme:
    back: str
    panel: str
    raised: str
    line: str
    ink: str
    muted: str
    faint: str
    wash: str  # behind what is selected
    focus: str  # round what is selected, and links
    good: str
    warn: str
    bad: str
    accent: str = "#ffc61a"
    accent_light: str = "#ffd75c"
    on_accent: str = "#1b1d22"


THEMES = {
    "dark": Theme(
        *("#15171c", "#1f2229", "#2b2f39", "#3c424f", "#eef0f4", "#a3abb9", "#697181"),
        *("#453c1c", "#ffc61a", "#5fd48a", "#ffb454", "#ff7a6e"),
    ),
    "light": Theme(
        *("#e9e6df", "#f8f6f1", "#ffffff", "#cdc8bc", "#1b1d22", "#5d6470", "#9a9da3"),
        *("#fff0bd", "#9a6a00", "#17793c", "#a35a00", "#c3271b"),
    ),
}
_PROPERTY = "floorit-theme"


def theme_name() -> str:
    application = QApplication.instance()
    return (application and application.property(_PROPERTY)) or "dark"


def theme() -> Theme:
    """The current theme. Ask at paint time, since the player can change it at any moment."""
    return THEMES[theme_name()]


def contrast(color: QColor | str, other: QColor | str) -> float:
    """The WCAG contrast ratio of two colours, from 1 to 21."""
    darker, lighter = sorted((_luminance(QColor(color)), _luminance(QColor(other))))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: QColor) -> float:
    channels = (color.redF(), color.greenF(), color.blueF())
    red, green, blue = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in channels)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def legible(color: str, on: str = "") -> QColor:
    """A player's colour for a mark with no outline, made just light or dark enough to show: by default, on a panel."""
    return QColor(_legible(color, on or theme().panel))


@cache
def _legible(color: str, ground: str) -> QColor:
    shown = QColor(color)
    step = 8 if QColor(ground).lightness() < 128 else -8
    hue = shown.hslHue()
    saturation = shown.hslSaturation()
    while contrast(shown, ground) < LEAST_CONTRAST and 0 <= shown.lightness() + step <= 255:
        shown = QColor.fromHsl(hue, saturation, shown.lightness() + step)
    return shown


def chosen_theme() -> str:
    """The name of the theme that the player chose, or else of the one like the system's."""
    light = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Light
    chosen = settings.THEME.get()
    return chosen if chosen in THEMES else "light" if light else "dark"


def apply_theme(name: str, window: QWidget) -> None:
    """Switches the application to this theme. Every widget then gets a PaletteChange event.

    The style sheet is the window's. Were it the application's, Qt would style a new widget again each time that it
    went into another, which takes a third of a screen's building. So a widget has its true size only in the window.
    """
    application = QApplication.instance()
    if not isinstance(application, QApplication):
        return
    first = not application.property(_PROPERTY)
    application.setProperty(_PROPERTY, name)
    colors = THEMES[name]
    palette = QPalette()
    role = QPalette.ColorRole
    for color, roles in (
        (colors.back, [role.Window]),
        (colors.raised, [role.Base, role.Button]),
        (colors.panel, [role.AlternateBase]),
        (colors.ink, [role.WindowText, role.Text, role.ButtonText]),
        (colors.faint, [role.PlaceholderText]),
        (colors.accent, [role.Highlight, role.Accent]),
        (colors.on_accent, [role.HighlightedText]),
        (colors.focus, [role.Link, role.LinkVisited]),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    if first:
        application.setStyle("Fusion")
        font = application.font()
        font.setPixelSize(13)
        application.setFont(font)
    application.setPalette(palette)
    resources = folders.shipped("resources")
    sheet = Template((resources / "theme.qss").read_text(encoding="utf-8"))
    window.setStyleSheet(sheet.substitute(asdict(colors), icons=(resources / "icons").as_posix()))
