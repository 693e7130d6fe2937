"""The window: a stack of screens, and the menus of the one on top."""

from functools import partial
from pathlib import Path
from weakref import WeakSet

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QIcon,
    QKeyEvent,
    QKeySequence,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QMainWindow, QMenu, QStackedWidget

from app import settings
from app.shell import recent_files, text_size
from app.shell.base_screen import BaseScreen
from app.shell.help import CREDITS, HelpWindow
from app.shell.menus import fill_menu_bar
from app.shell.navigation import Navigation
from app.shell.shortcuts import ShortcutsDialog, keys_of
from app.shell.waiting import drop_waiting_presses, painting_held, wait_for_steps
from app.sound.speaker import speaker
from app.widgets import dialogs
from app.widgets.actions import Command, make_actions
from app.widgets.basic import plain_caption
from app.widgets.file_drops import accept_files
from app.widgets.focus_ring import WANTS_RING, FocusRing
from app.widgets.greying import GreyedClicks, enable_if, why_greyed
from app.widgets.icons import refresh_icons, set_icon
from app.widgets.notice import Notice
from app.widgets.screen_fit import SMALLEST_WINDOW, room_on
from app.widgets.theme import apply_theme, chosen_theme, theme_name
from core import __version__
from core.files import folders

_FIRST_SIZE = QSize(1440, 860)
_KEY = QKeySequence.StandardKey


class Window(QMainWindow):
    open_requested = Signal(Path)
    settings_changed = Signal()
    went_back = Signal()
    reopen_requested = Signal(object)  # closed for a new text size; with the file to open then, or None
    navigation: Navigation  # set by `app.desktop.build_window`

    def __init__(self) -> None:
        super().__init__()
        apply_theme(chosen_theme(), self)
        self._text_size = settings.TEXT_SIZE.get()  # that it was opened with
        self.screens: list[BaseScreen] = []
        self.closed_screens = WeakSet[BaseScreen]()  # that are still in memory
        self.help: HelpWindow | None = None
        self._stack = QStackedWidget()
        self._menus: dict[str, QMenu] = {}
        self.setCentralWidget(self._stack)
        self.notice = Notice(self)
        self.focus_ring = FocusRing(self)
        self._greyed_clicks = GreyedClicks(self)
        self.commands = make_actions(
            self,
            [
                Command("open", "File", "Open…", self._choose_file, (_KEY.Open,), "open"),
                Command("back", "File", "Back", self.back, ("Alt+Left", _KEY.Close), "back"),
                Command("quit", "File", "Quit", self.close, (_KEY.Quit, "Ctrl+Q")),
                Command("settings", "View", "Settings…", self._open_settings, (_KEY.Preferences, "Ctrl+,"), "settings"),
                Command("mute", "View", "Mute", self._switch_sound, ("F9",), "sound", True),
                Command("theme", "View", "Switch between light and dark", self._switch_theme, (), "theme"),
                Command("full-screen", "View", "Full screen", self._switch_full_screen, (_KEY.FullScreen, "F11")),
                Command("rules", "Help", "Rules", self.show_rule, ("F1",), "book"),
                Command("keys", "Help", "Keys", self._show_keys, ("Ctrl+/", "Ctrl+K"), "keyboard"),
                Command("about", "Help", "About Floor It", self._about),
            ],
        )
        self.setWindowTitle("Floor It")
        self.setWindowIcon(QIcon(str(folders.shipped("resources") / "icons" / "floorit.svg")))
        self.recent = QMenu("Open recent", self)
        self.recent.aboutToShow.connect(self._list_recent)
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST_WINDOW)
        self.read_settings()

    def show_fitted(self) -> None:
        """Shows the window as it was left. If that would overflow the screen, the window manager fits it."""
        if not self.restoreGeometry(QByteArray.fromHex(settings.recall("geometry").encode())):
            self.setScreen(text_size.last_screen())
            self.resize(_FIRST_SIZE)
        room = room_on(self.screen())
        self.setMinimumSize(SMALLEST_WINDOW.boundedTo(room))
        if self.size().boundedTo(room) != self.size() and not self.isFullScreen():
            self.resize(self.size().boundedTo(room))
            self.move(self.screen().availableGeometry().topLeft())
            self.setWindowState(Qt.WindowState.WindowMaximized)
        if self._text_size == "tv":
            self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.show()

    def read_settings(self) -> None:
        """Takes up the theme and the sound. A game reads its own settings when it comes to the front."""
        if chosen_theme() != theme_name():
            apply_theme(chosen_theme(), self)
            refresh_icons(self)
        speaker.read_settings()
        muted = settings.SOUND.get() == "off"
        self.commands["mute"].setChecked(muted)
        set_icon(self.commands["mute"], "mute" if muted else "sound")
        self.settings_changed.emit()

    def apply_text_size(self) -> bool:
        """Closes the window, to be reopened at the chosen text size. False if that must wait for work that is open."""
        if settings.TEXT_SIZE.get() == self._text_size:
            return True
        files = [screen.resume_file() for screen in self.screens[1:-1]]  # between home and the settings
        if len(files) > 1 or None in files:
            return False
        in_settings = len(self.screens) > 1
        if not self.close():
            return False
        settings.remember("geometry", "")  # it was measured at the old size
        settings.remember("reopen", "settings" * in_settings)
        self.reopen_requested.emit(files[0] if files else None)
        return True

    @property
    def current(self) -> BaseScreen:
        return self.screens[-1]

    def push(self, screen: BaseScreen) -> None:
        """Shows a screen over the present one, which waits underneath."""
        drop_waiting_presses(self)
        self._open(screen)

    def replace(self, screen: BaseScreen) -> None:
        """Shows a screen in place of the present one, without asking that one."""
        drop_waiting_presses(self)
        self._close_current()
        self._open(screen)

    def back(self) -> bool:
        """Closes the current screen, if it agrees. Returns whether it was closed."""
        if len(self.screens) < 2 or not self.current.may_leave():
            return False
        self._close_current()
        self._show_current()
        self.went_back.emit()
        if len(self.screens) == 1:
            QTimer.singleShot(0, self, self._apply_waiting_text_size)  # unless another screen is opened at once
        return True

    def say(self, text: str) -> None:
        """Shows a notice that goes away by itself."""
        self.notice.say(text, alarm=False)

    def complain(self, text: str, topic: object = None) -> None:
        """Shows an alarm that stays until it is dismissed, or `topic` is withdrawn."""
        self.notice.say(text, alarm=True, topic=topic)

    def show_rule(self, section: str = "", book: str = "") -> None:
        """Opens Help at a section of a rule book: by default, the current screen's book."""
        if self.help is None:
            self.help = HelpWindow(self)
        self.help.turn_to(book or self.current.rule_book(), section)

    def _apply_waiting_text_size(self) -> None:
        if len(self.screens) == 1:
            self.apply_text_size()

    def _open(self, screen: BaseScreen) -> None:
        self.screens.append(screen)
        self._stack.addWidget(screen)
        self._show_current()

    def _close_current(self) -> None:
        screen = self.screens.pop()
        screen.left()
        self._stack.removeWidget(screen)
        screen.deleteLater()
        self.closed_screens.add(screen)

    def _show_current(self) -> None:
        self.notice.hide()
        self.focus_ring.hide()
        self._stack.setCurrentWidget(self.current)
        enable_if(self.commands["back"], len(self.screens) > 1, "This is the home screen.")
        self.build_menus()
        self.current.entered()
        if steps := self.current.preparing():
            with painting_held(self):
                wait_for_steps("Drawing…", steps)

    def build_menus(self) -> None:
        """Makes the menus from the current screen's commands."""
        for menu in self._menus.values():
            menu.deleteLater()
        self._menus = fill_menu_bar(self.menuBar(), [*self.current.commands.values()], [*self.commands.values()])
        self._menus["File"].insertMenu(self.commands["back"], self.recent)

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in recent_files.files():
            self.recent.addAction(
                plain_caption(f"{path.name} ({path.parent})"), partial(self.open_requested.emit, path)
            )
        if self.recent.isEmpty():
            self.recent.addAction("Nothing yet").setEnabled(False)

    def _show_keys(self) -> None:
        sheet = {**self.current.key_sheet(), **keys_of([*self.current.commands.values(), *self.commands.values()])}
        dialog = ShortcutsDialog(self, sheet)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.open()

    def _choose_file(self) -> None:
        kinds = "Designs, packs, scenarios and saved games (*.yaml *.yml *.json *.png *.svg *.zip);;All files (*)"
        if path := dialogs.file_to_open(self, "Open", folders.home(), kinds):
            self.open_requested.emit(path)

    def _switch_theme(self) -> None:
        settings.THEME.set("light" if theme_name() == "dark" else "dark")
        self.read_settings()

    def _switch_sound(self) -> None:
        settings.SOUND.set("off" if self.commands["mute"].isChecked() else "on")
        self.read_settings()

    def _open_settings(self) -> None:
        self.navigation.settings()

    def _switch_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _about(self) -> None:
        dialogs.tell(self, f"Floor It {__version__}", f"{CREDITS}\n\nYour cars, tracks and games: {folders.home()}")

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.notice.place()
        self.focus_ring.hide()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.windowHandle().installEventFilter(self._greyed_clicks)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Says why a shortcut's command is greyed out. Plain keys, such as arrows, are often pressed idly."""
        super().keyPressEvent(event)
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and self.screens and not self.notice.shows_alarm:
            keys = QKeySequence(event.keyCombination())
            for action in self.current.commands.values():
                if action.isVisible() and keys in action.shortcuts() and (reason := why_greyed(action)):
                    self.say(reason)

    def focusNextPrevChild(self, forward: bool) -> bool:
        left = self.focusWidget()
        tabbed = left is None or (left.isVisible() and left.isEnabled())  # a button that goes also passes the focus on
        moved = super().focusNextPrevChild(forward)
        widget = self.focusWidget()
        if tabbed and widget and (isinstance(widget, QAbstractScrollArea) or widget.property(WANTS_RING)):
            self.focus_ring.surround(widget)
        return moved

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_files(event)

    def dropEvent(self, event: QDropEvent) -> None:
        for path in accept_files(event)[:1]:
            self.open_requested.emit(path)

    def closeEvent(self, event: QCloseEvent) -> None:
        for screen in reversed(self.screens):
            self._stack.setCurrentWidget(screen)
            if not screen.may_leave():
                self._stack.setCurrentWidget(self.current)
                event.ignore()
                return
        settings.remember("geometry", bytes(self.saveGeometry().toHex().data()).decode())
        settings.remember("screen", self.screen().name())
        while self.screens:
            self._close_current()
        event.accept()
