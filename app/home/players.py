"""Everyone who is remembered: their colour, usual car and wins."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from app.game.table.name_menu import agrees_to_forget
from app.game.table.people import change_people, known_people, wins_in_words
from app.game.table.setup.seat_row import badge_icon
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets.actions import Command
from app.widgets.basic import column, label
from app.widgets.greying import enable_if
from app.widgets.theme import PAD
from core.players.people import Person


class PlayersScreen(Screen):
    def __init__(self, shell: Window) -> None:
        super().__init__(shell, "Players")
        self._people: list[Person] = []
        self.subtitle.setText("Everyone who has played here under a name, with the most wins first.")
        self.add_commands([Command("forget", "Edit", "Forget", self._forget, ("Delete",), "trash")])
        self.add_tools("forget", text=True)
        self.list = QListWidget()
        self.list.setIconSize(QSize(26, 26))
        self.list.setAccessibleName("Players")
        self._empty = label("Nobody yet. Type your name in New race, and you will be remembered.", "lead")
        self.body.addLayout(column(self._empty, self.list, margin=PAD))

    def entered(self) -> None:
        people, failure = known_people()
        self._people = sorted(people.everyone, key=lambda person: -sum(person.wins.values()))
        self.list.clear()
        for person in self._people:
            car = f" Usually drives {person.car}." * bool(person.car)
            words = f"{person.name}\n{wins_in_words(person)}.{car}"
            item = QListWidgetItem(badge_icon(person.name[0].upper(), person.color), words, self.list)
            item.setSizeHint(QSize(0, 56))
        self.list.setCurrentRow(0)
        self.list.setFocus()
        self._empty.setVisible(not self._people and not failure)
        enable_if(self.commands["forget"], self._people, "Nobody is remembered yet.")
        if failure:
            self.shell.complain(failure)

    def _forget(self) -> None:
        name = self._people[self.list.currentRow()].name
        if agrees_to_forget(self, name):
            failure = change_people(lambda people: people.forget(name))
            self.entered()
            if failure:
                self.shell.complain(failure)
