"""Renames the players of a game that is under way, and turns their help on or off."""

from PySide6.QtWidgets import QCheckBox, QDialog, QGridLayout, QLineEdit, QWidget

from app.game.table.name_menu import offer_names
from app.game.table.people import change_people, known_people
from app.game.table.view.badge import Badge
from app.game.table.view.board import Player
from app.shell.documents.shelf import tidy_name
from app.widgets.basic import STRETCH, button, column, label, row
from app.widgets.greying import enable_if
from app.widgets.theme import GAP, PAD, WIDE
from core.engine.saves import SavedGame
from core.files.nodes import MAX_NAME
from core.players.people import People, Person


class PlayersDialog(QDialog):
    def __init__(self, parent: QWidget, saved: SavedGame, help_words: str) -> None:
        super().__init__(parent)
        self._saved = saved
        self.setWindowTitle("Players")
        self.setMinimumWidth(440)
        self.names: list[QLineEdit] = []
        self.helps: list[QCheckBox] = []
        known = known_people()[0]
        grid = QGridLayout()
        grid.setSpacing(GAP)
        for seat, competitor in enumerate(saved.competitors):
            name = QLineEdit(competitor.name, maxLength=MAX_NAME, placeholderText=competitor.name)
            name.setAccessibleName(f"Name of player {seat + 1}")
            offer_names(name, known)
            helped = QCheckBox("Help")
            helped.setChecked(competitor.helped)
            enable_if(helped, saved.computer_at(seat) is None, "The computer drives for this player.")
            for cell, widget in enumerate((Badge(26, Player(seat + 1, "", competitor.color)), name, helped)):
                grid.addWidget(widget, seat, cell)
            self.names.append(name)
            self.helps.append(helped)
        done = button("Done", self.accept, look="primary")
        about = label(f"Help is for a child. The game will {help_words.lower()}.", "muted", wrap=True)
        buttons = row(STRETCH, button("Cancel", self.reject), done)
        self.setLayout(column(label("Players", "title"), grid, about, buttons, gap=PAD, margin=WIDE))
        done.setDefault(True)
        self.names[0].selectAll()

    def apply(self) -> str:
        """Changes the game, and remembers any person who has been given a name. Returns the reason if that failed."""
        newcomers = []
        for seat, competitor in enumerate(self._saved.competitors):
            name = tidy_name(self.names[seat].text()) or competitor.name
            self._saved.change_entrant(seat, name, self.helps[seat].isChecked())
            if name != competitor.name and self._saved.computer_at(seat) is None:
                car = competitor.car.name if competitor.car else ""
                newcomers.append(Person(name, competitor.color, car, self.helps[seat].isChecked()))

        def note(people: People) -> None:
            for person in reversed(newcomers):
                people.put_first(people.find(person.name) or person)

        return change_people(note) if newcomers else ""
