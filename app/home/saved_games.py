"""Every game in the player's folder."""

from functools import partial

from PySide6.QtCore import QDir, QFile, QSize
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QMenu

from app.game.table.saved_games import GameSummary, game_files, is_autosave, listed_games
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets import dialogs
from app.widgets.actions import Command
from app.widgets.basic import STRETCH, button, column, plain_caption, plain_tip, row
from app.widgets.greying import enable_if
from app.widgets.icons import icon
from app.widgets.theme import PAD, theme
from core.engine.autosave import journals_of
from core.files.nodes import MAX_NAME
from core.files.overwrite_guard import RACES


def _item(game: GameSummary) -> QListWidgetItem:
    state, sign = ("Finished", "flag") if game.over else ("Still being played", "play")
    if game.winner:
        state = f"{game.winner[:MAX_NAME]} won"
    if game.races:
        run, races = game.races
        state = f"A championship. {state}" if game.over else f"A championship, with {run} of {races} races run"
        sign = "trophy"
    if game.position is None:
        state = "May be damaged"
        sign = "warning"
    when = f"{game.when.day} {game.when:%B %Y at %H:%M}"
    saved = f"Last played on {when}." if is_autosave(game.path) else f"Saved as {game.path.name} on {when}."
    if game.copies:
        saved += f" Saved on the way as {', '.join(copy.path.stem for copy in game.copies)[:200]}."
    item = QListWidgetItem(icon(sign, theme().muted), f"{game.name[:200]}\n{state}. {saved}")
    item.setToolTip(plain_tip(str(game.path)))
    item.setSizeHint(QSize(0, 56))
    return item


class SavedGamesScreen(Screen):
    def __init__(self, shell: Window) -> None:
        super().__init__(shell, "Saved games")
        self._games: list[GameSummary] = []
        self.subtitle.setText("Every game is saved after each decision.")
        # Not the standard Delete keys: they include Ctrl+D, which duplicates on the other screens.
        self.add_commands([Command("delete", "Edit", "Delete", self._delete, ("Delete",), "trash")])
        self.add_commands([Command("players", "View", "Players and wins", shell.navigation.players, (), "people")])
        self.add_tools("players", "delete", text=True)
        self.list = QListWidget()
        self.open = button("Open", self._open, icon="play", look="primary")
        self.go_back = button("Go back to a save", tip="Open this game as it stood when you saved it by name")
        self.go_back.setMenu(QMenu(self.go_back))
        self.list.currentRowChanged.connect(self._offer_copies)
        self.list.itemActivated.connect(self._open)
        self.list.setIconSize(QSize(28, 28))
        self.list.setAccessibleName("Saved games")
        other = button("Open a file…", shell.commands["open"].trigger, icon="open", tip="A game from another folder")
        self.body.addLayout(column(self.list, row(other, STRETCH, self.go_back, self.open), margin=PAD))

    def entered(self) -> None:
        self._games = list(listed_games(game_files()))
        self.list.clear()
        for game in self._games:
            self.list.addItem(_item(game))
        self.list.setCurrentRow(0)
        self._offer_copies(self.list.currentRow())
        self.list.setFocus()
        for control in (self.open, self.commands["delete"]):
            enable_if(control, self._games, "There are no saved games.")

    def _offer_copies(self, index: int) -> None:
        copies = self._games[index].copies if 0 <= index < len(self._games) else ()
        menu = self.go_back.menu()
        menu.clear()
        for copy in copies:
            menu.addAction(plain_caption(copy.path.stem), partial(self.shell.navigation.open_file, copy.path))
        self.go_back.setVisible(bool(copies))

    def _open(self) -> None:
        self.shell.navigation.open_file(self._games[self.list.currentRow()].path)

    def _delete(self) -> None:
        game = self._games[self.list.currentRow()]
        text = f"{game.name[:200]} will be put in the trash." + " What you saved by name stays." * bool(game.copies)
        if dialogs.ask(self, "Delete this game?", text, ["Delete", "Keep it"]) != "Delete":
            return
        if not QFile(str(game.path)).moveToTrash():
            text = f"There is no trash to put {game.path.name} in, so it cannot be brought back."
            if dialogs.ask(self, "Delete it for good?", text, ["Delete", "Keep it"]) != "Delete":
                return
            if not QFile.remove(str(game.path)):
                self.shell.complain(f"{game.path}: it cannot be deleted; check the folder's permissions")
                return
        for journal in journals_of(game.path):
            if not QFile(str(journal)).moveToTrash():
                QFile.remove(str(journal))
        races = game.path.with_suffix(RACES)
        if game.races and races.is_dir() and not QFile(str(races)).moveToTrash():
            QDir(str(races)).removeRecursively()
        self.entered()
