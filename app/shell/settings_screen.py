"""The one screen of settings. Each takes effect as it is chosen."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QLayout, QSlider, QWidget

from app import settings
from app.shell import system_menu, text_size
from app.shell.screen import Screen
from app.shell.window import Window
from app.sound.cue import Cue
from app.sound.speaker import speaker
from app.widgets.actions import Command
from app.widgets.basic import STRETCH, button, column, frame, label, row, styled
from app.widgets.greying import enable_if
from app.widgets.theme import GAP, PAD, TIGHT, WIDE
from app.widgets.toggle_row import ToggleRow
from core.files.errors import FileError
from core.files.folders import is_file

_SIZES = {"normal": "Normal", "large": "Large", "larger": "Larger", "tv": "TV across the room"}
_THEMES = {"system": "As the system", "dark": "Dark", "light": "Light"}
_PACES = {pace: pace.capitalize() for pace in settings.PACE.values}
_SWITCH = {"on": "On", "off": "Off"}
_ABOUT_SIZE = "Everything grows with the text. TV fills the screen. The window reopens where you were."
_LATER = "The new size starts when you are back on the home screen, so that nothing that is open is lost."
_ABOUT_SOUND = "Dice, engines, crashes and the flag. Secret choices make no sound. F9 mutes from anywhere."
_NO_DEVICE = "No sound device was found, so the game is silent. Plug one in, and press Test."
_INTO_MENU = "Add Floor It to the applications menu"
_OUT_OF_MENU = "Take Floor It out of the applications menu"
_WIDTH = 780
_TIME_TO_OPEN = 600  # milliseconds for the device


class SettingsScreen(Screen):
    def __init__(self, shell: Window) -> None:
        super().__init__(shell, "Settings")
        self.rows: dict[settings.Choice, ToggleRow[str]] = {}
        self.size_note = label(_ABOUT_SIZE, "muted", wrap=True)
        self.sound_note = label(_ABOUT_SOUND, "muted", wrap=True)
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(0, 100)
        self.volume.setSingleStep(5)
        self.volume.setTracking(False)
        self.volume.setValue(settings.volume())
        self.volume.setAccessibleName("Volume")
        self.volume.valueChanged.connect(self._set_volume)
        self._percent = label()
        self._percent.setFixedWidth(40)
        self._device_check = QTimer(self, singleShot=True, interval=_TIME_TO_OPEN)
        self._device_check.timeout.connect(self._show_values)
        self._menu_switch = button("", self._switch_menu_entry)
        self.done = button("Done", shell.back, look="primary")
        card = frame(self._form(), "card")
        card.setFixedWidth(_WIDTH)
        page = column(STRETCH, card, row(STRETCH, self.done), STRETCH, gap=PAD, margin=GAP)
        self.body.addLayout(row(STRETCH, page, STRETCH))
        self.add_commands([Command("leave", "View", "Leave the settings", shell.back, ("Escape",))])
        shell.settings_changed.connect(self._show_values)

    def _form(self) -> QGridLayout:
        test = button("Test", self._test_sound, icon="sound")
        switch = self._choices(settings.SOUND, _SWITCH, self._test_sound)
        sound = row(switch, GAP, label("Volume"), self.volume, self._percent, test)
        about_pace = "How fast the dice and cars move. Instant skips the animations, and their sounds."
        about_odds = "While you lay a ruler: the chance that the move holds, and a Suggest button."
        lines: dict[str, tuple[QLayout, QWidget | None]] = {
            "Text size": (row(self._choices(settings.TEXT_SIZE, _SIZES, self._resize_text), STRETCH), self.size_note),
            "Sound": (sound, self.sound_note),
            "Pace": (row(self._choices(settings.PACE, _PACES), STRETCH), label(about_pace, "muted")),
            "Theme": (row(self._choices(settings.THEME, _THEMES), STRETCH), None),
            "Odds": (row(self._choices(settings.ODDS, _SWITCH), STRETCH), label(about_odds, "muted")),
        }
        if system_menu.AVAILABLE:
            lines["Menu"] = (row(self._menu_switch, STRETCH), None)
        grid = QGridLayout()
        grid.setContentsMargins(WIDE, WIDE, WIDE, WIDE)
        grid.setSpacing(WIDE)
        grid.setColumnStretch(1, 1)
        for line, (name, (controls, note)) in enumerate(lines.items()):
            grid.addLayout(column(TIGHT, label(name, "title"), STRETCH, gap=0), line, 0)
            grid.addLayout(column(controls, *[note] * bool(note), gap=GAP), line, 1)
        return grid

    def _choices(
        self, setting: settings.Choice, captions: Mapping[str, str], then: Callable[[], object] = lambda: None
    ) -> QWidget:
        def choose(value: str) -> None:
            setting.set(value)
            self.shell.read_settings()
            then()

        self.rows[setting] = ToggleRow({value: (caption, "") for value, caption in captions.items()}, choose)
        return self.rows[setting]

    def _show_values(self) -> None:
        for setting, choices in self.rows.items():
            choices.show_value(setting.get())
        self._menu_switch.setText(_OUT_OF_MENU if is_file(system_menu.entry_file()) else _INTO_MENU)
        self._percent.setText(f"{settings.volume()}%")
        styled(self.sound_note, "warn" if speaker.missing else "muted")
        self.sound_note.setText(_NO_DEVICE if speaker.missing else _ABOUT_SOUND)
        smaller = 0.0
        for size, choice in self.rows[settings.TEXT_SIZE].buttons.items():
            scale = text_size.scale_on(self.screen(), size)
            usable = scale > smaller or size == "tv"
            choice.setText(f"{_SIZES[size]}, {scale:.0%}" if usable else f"{_SIZES[size]}: no room")
            enable_if(choice, usable, "This screen is too small for that size.")
            smaller = scale

    def _resize_text(self) -> None:
        later = not self.shell.apply_text_size()
        styled(self.size_note, "warn" if later else "muted").setText(_LATER if later else _ABOUT_SIZE)

    def _switch_menu_entry(self) -> None:
        try:
            system_menu.remove() if is_file(system_menu.entry_file()) else system_menu.add()
        except FileError as error:
            self.shell.complain(str(error))
        self._show_values()

    def _set_volume(self, percent: int) -> None:
        settings.set_volume(percent)
        settings.SOUND.set("on")
        self._test_sound()

    def _test_sound(self) -> None:
        self.shell.read_settings()
        speaker.hush()
        speaker.play(Cue("dice"), Cue("engine", pitch=0.8, end_pitch=2.0, seconds=0.8, delay=0.4))
        self._device_check.start()

    def entered(self) -> None:
        self._show_values()
        self.done.setFocus()
