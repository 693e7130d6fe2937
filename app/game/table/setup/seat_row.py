"""One seat of a new race: its colour, name, car and driver, and any handicap or help."""

from functools import lru_cache, partial
from typing import Any, NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QAction, QActionGroup, QIcon, QPainter
from PySide6.QtWidgets import QLineEdit, QMenu, QToolButton, QWidget

from app.art.car import paint_number
from app.art.pictures import picture, untinted_icon
from app.game.table.name_menu import offer_names
from app.game.table.people import wins_in_words
from app.game.table.setup.forms import driver_picker
from app.shell.documents.design_picker import DesignPicker, car_icon
from app.shell.documents.offer import Offer
from app.shell.documents.shelf import tidy_name
from app.widgets.basic import button, plain_tip, row
from app.widgets.icons import set_icon
from app.widgets.theme import TIGHT
from core.car.design import CarDesign
from core.engine.game import Game
from core.engine.organiser import Competitor, Organiser
from core.plane import ZERO
from core.players.colors import PLAYER_COLORS
from core.players.people import People, Person

LONGEST_NAME = 24
_BADGE = QSize(26, 26)


@lru_cache(maxsize=128)
def badge_icon(number: int | str, color: str) -> QIcon:
    def paint(painter: QPainter, _: QRectF) -> None:
        paint_number(painter, number, color, ZERO, 1.0)

    return untinted_icon(picture(_BADGE, QRectF(-1.02, -1.02, 2.04, 2.04), paint))


class _Choices(NamedTuple):
    """What a remembered name fills in."""

    car: str
    color: str
    handicap: int
    helped: bool


class SeatRow(QWidget):
    changed = Signal()
    color_chosen = Signal()

    def __init__(
        self, game: Game[Any], organiser: Organiser[Any], cars: Offer[CarDesign], people: People, car: str
    ) -> None:
        """`car` is the key of the one that it starts with."""
        super().__init__()
        self._key = game.key
        self._organiser = organiser
        self._cars = cars
        self._people = people
        self._person: Person | None = None
        self._before_person = _Choices("", "", 0, False)
        self.number = 1
        self.own_color = ""  # without one, the seat takes that of its car
        self.chose_color = False  # here and now, so that it becomes the person's own
        self.badge = self._color_button()
        self.name = self._name_field()
        self.car = DesignPicker(cars, "Car", car, car_icon)
        self.driver = driver_picker(game.computers)
        self.extras = self._extras_button()
        self.remove = button("", icon="close", tip="Take this player out")
        self.remove.setFixedWidth(32)
        self.cells = row(self.badge, self.name, self.car, self.driver, self.extras, self.remove, gap=TIGHT)
        for cell, stretch in enumerate((4, 7, 4), 1):
            self.cells.setStretch(cell, stretch)
        self.setLayout(self.cells)
        self.car.setVisible(bool(cars.names))
        for signal in (self.name.textChanged, self.car.chosen, self.driver.currentIndexChanged):
            signal.connect(self.changed)
        self.name.textChanged.connect(self._recognise)

    def _color_button(self) -> QToolButton:
        made = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        made.setIconSize(_BADGE)
        made.setAccessibleName("Color")
        made.setToolTip("This player's number and color. Click to choose another color.")
        made.setMenu(QMenu(made))
        for name, color in PLAYER_COLORS.items():
            made.menu().addAction(badge_icon("", color), name, partial(self._choose_color, color))
        return made

    def _name_field(self) -> QLineEdit:
        made = QLineEdit(maxLength=LONGEST_NAME)
        made.setAccessibleName("Player's name")
        made.setMinimumWidth(84)
        offer_names(made, self._people)
        return made

    def _extras_button(self) -> QToolButton:
        made = QToolButton(popupMode=QToolButton.ToolButtonPopupMode.InstantPopup)
        made.setAccessibleName("Handicap and help")
        made.setFixedSize(32, 32)
        made.setStyleSheet("QToolButton { padding: 0; font-size: 11px; }")  # room for two lines
        set_icon(made, "more")
        made.setMenu(menu := QMenu(made))
        self.handicaps = QActionGroup(made)
        for words in self._organiser.handicaps:
            self.handicaps.addAction(QAction(words, made, checkable=True))
        self.handicaps.actions()[0].setChecked(True)
        self.help = QAction(f"Help for a child: {self._organiser.help_words.lower()}", made, checkable=True)
        menu.addActions(self.handicaps.actions())
        menu.addSeparator()
        menu.addAction(self.help)
        menu.triggered.connect(self.changed)
        return made

    @property
    def design(self) -> CarDesign | None:
        return self.car.design if self.car.key else None

    @property
    def handicap(self) -> int:
        return self.handicaps.actions().index(self.handicaps.checkedAction())

    def competitor(self) -> Competitor[Any]:
        """In the colour that they wish for. A player with no name goes by that of the car."""
        design = self.design
        color = self.own_color or (design.color if design else self._organiser.colors[self.number - 1])
        name = tidy_name(self.name.text()) or (design.name if design else self._stand_in_name())
        return Competitor(name, color, design, self.driver.currentData(), self.handicap, self.help.isChecked())

    def _stand_in_name(self) -> str:
        computer: str | None = self.driver.currentData()
        return computer.capitalize() if computer else f"Player {self.number}"

    @property
    def named_person(self) -> bool:
        """Whether a person sits here under a name of their own."""
        stand_ins = {"", self._stand_in_name(), *self._cars.names.values(), self.design and self.design.name}
        return self.driver.currentData() is None and tidy_name(self.name.text()) not in stand_ins

    def set_competitor(self, competitor: Competitor[Any]) -> None:
        self.name.setMaxLength(max(LONGEST_NAME, len(competitor.name)))
        self.name.setText(competitor.name)
        self.driver.setCurrentIndex(max(0, self.driver.findData(competitor.computer)))
        if competitor.car:
            self.set_design(competitor.car)
        self._before_person = _Choices(self.car.key, competitor.color, competitor.handicap, competitor.helped)
        self._fill(self._before_person)

    def set_design(self, design: CarDesign) -> None:
        """Chooses this car, and adds it to the list if it is none of those."""
        self.car.choose_design(design, design.name)

    def show_color(self, color: str) -> None:
        """Shows the seat as it now stands, in the colour that the table has left for it."""
        self.badge.setIcon(badge_icon(self.number, color))
        self.name.setPlaceholderText("Name" if self.car.key else self._stand_in_name())
        words = "\n".join(["Help"] * self.help.isChecked() + [f"+{self.handicap}"] * bool(self.handicap))
        self.extras.setText(words)
        styles = Qt.ToolButtonStyle
        self.extras.setToolButtonStyle(styles.ToolButtonTextOnly if words else styles.ToolButtonIconOnly)
        chosen = [action.text() for action in self.extras.menu().actions()[1:] if action.isChecked()]
        self.extras.setToolTip(plain_tip("\n".join(chosen) or "Give this player a handicap, or help for a child"))

    def _choose_color(self, color: str) -> None:
        self.own_color = color
        self.chose_color = True
        self.color_chosen.emit()

    def _recognise(self) -> None:
        """A remembered name brings its car and colour. Typing on past it, from Ann to Anna, takes them away again."""
        person = self._people.find(self.name.text())
        if person == self._person:
            return
        if self._person is None:
            self._before_person = _Choices(self.car.key, self.own_color, self.handicap, self.help.isChecked())
        self._person = person
        self.name.setToolTip(plain_tip(wins_in_words(person)) if person else "")
        if person is None:
            self._fill(self._before_person)
        else:
            car = next((key for key, _ in self._cars.called(person.car)), self._before_person.car)
            self._fill(_Choices(car, person.color, person.handicaps.get(self._key, 0), person.helped))

    def _fill(self, choices: _Choices) -> None:
        self.own_color = choices.color
        self.chose_color = False
        self.handicaps.actions()[choices.handicap].setChecked(True)
        self.help.setChecked(choices.helped)
        self.car.choose(choices.car)
        self.changed.emit()
