"""The players of a new race: a row for each, and a closer look at the car that was last chosen."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from app.art.car import paint_car, paint_shadow
from app.art.pictures import car_bounds, car_picture
from app.game.burning_rubber.quick_start import FIRST_CARS
from app.game.table.setup.forms import card, driver_picker, picker
from app.game.table.view.badge import Badge
from app.game.table.view.board import Player
from app.widgets.basic import STRETCH, button, column, label, row
from app.widgets.preview import Preview
from app.widgets.theme import TIGHT
from core.burning_rubber.drivers import COMPUTER_DRIVERS
from core.burning_rubber.reporting.narration import count, listed
from core.burning_rubber.state import Entrant
from core.car.design import CarDesign
from core.files.nodes import MAX_NAME
from core.track.geometry.grid import MAX_CARS

_ICON = QSize(66, 28)


def car_summary(design: CarDesign) -> str:
    dice = [f"{part.role.color.capitalize()} d{part.sides}" for part in design.parts if part.role.color]
    road = f" ({design.top_speed() + 1} where off-road is not played)" * design.off_road
    facts = f"Top speed {design.top_speed()}{road}, {count(design.body_points, 'body point')}."
    return " ".join(filter(None, [design.about, facts, f"Dice: {listed(dice)}." * bool(dice)]))


class PlayerRow(QWidget):
    def __init__(self, cars: Mapping[str, CarDesign], icons: Mapping[str, QIcon], driver: object = None) -> None:
        super().__init__()
        self.badge = Badge(26)
        self.name = QLineEdit(maxLength=min(24, MAX_NAME))
        self.car = picker()
        self.driver = driver_picker(COMPUTER_DRIVERS, driver)
        self.remove = button("", icon="close", tip="Take this player out")
        self.name.setAccessibleName("Player's name")
        self.car.setAccessibleName("Car")
        self.car.setIconSize(_ICON)
        for key, design in cars.items():
            self.car.addItem(icons[key], design.name, key)
        layout = row(self.badge, self.name, self.car, self.driver, self.remove, gap=TIGHT + 2)
        for cell, stretch in enumerate((3, 8, 3), 1):
            layout.setStretch(cell, stretch)
        self.setLayout(layout)


class PlayersCard(QWidget):
    changed = Signal()

    def __init__(self, cars: Mapping[str, CarDesign]) -> None:
        super().__init__()
        self._cars = cars
        self._icons = {key: QIcon(car_picture(car, _ICON)) for key, car in cars.items()}
        self.seats: list[PlayerRow] = []
        self._rows = column(gap=TIGHT)
        self._preview = Preview()
        self._about = label(look="muted", wrap=True)
        self.add = button("Add a player", self.add_seat, icon="plus")
        self.setLayout(column(card("Players", self._rows, row(self.add, STRETCH), self._preview, self._about)))

    def add_seat(self, name: str = "", car: str = "", driver: object = None) -> None:
        if len(self.seats) == MAX_CARS:
            return
        taken = {seat.car.currentData() for seat in self.seats}
        seat = PlayerRow(self._cars, self._icons, driver)
        free = [key for key in (*FIRST_CARS, *self._cars) if key in self._cars and key not in taken]
        seat.name.setText(name)
        seat.car.setCurrentIndex(max(0, seat.car.findData(car if car in self._cars else next(iter(free), ""))))
        seat.car.currentIndexChanged.connect(lambda: self._refresh(seat))
        seat.car.highlighted.connect(lambda index: self._preview_car(self._cars[seat.car.itemData(index)]))
        seat.name.textChanged.connect(self.changed)
        seat.driver.currentIndexChanged.connect(self.changed)
        seat.remove.clicked.connect(partial(self._remove, seat))
        self.seats.append(seat)
        self._rows.addWidget(seat)
        for before, after in pairwise([self.add, seat.name, seat.car, seat.driver, seat.remove, self.add]):
            self.setTabOrder(before, after)  # the last pair leaves the button after the new row
        self._refresh(seat)

    def _remove(self, seat: PlayerRow) -> None:
        self.seats.remove(seat)
        seat.hide()
        seat.deleteLater()
        self._refresh(self.seats[-1])
        self.add.setFocus()

    def entrants(self) -> tuple[Entrant, ...]:
        """A player with no name goes by that of the car."""
        cars = [self._cars[seat.car.currentData()] for seat in self.seats]
        names = [" ".join(seat.name.text().split()) for seat in self.seats]
        rows = zip(names, cars, self.seats, strict=True)
        return tuple(Entrant(name or car.name, car, seat.driver.currentData()) for name, car, seat in rows)

    def _refresh(self, latest: PlayerRow) -> None:
        for number, (seat, entrant) in enumerate(zip(self.seats, self.entrants(), strict=True), 1):
            seat.badge.set_player(Player(number, entrant.name, entrant.design.color))
            seat.name.setPlaceholderText("Name")
            seat.remove.setEnabled(len(self.seats) > 1)
        self.add.setVisible(len(self.seats) < MAX_CARS)
        self._preview_car(self._cars[latest.car.currentData()])
        self.changed.emit()

    def _preview_car(self, design: CarDesign) -> None:
        def paint(painter: QPainter, _: QRectF) -> None:
            paint_shadow(painter, design)
            paint_car(painter, design)

        self._preview.set_picture(car_bounds(design).adjusted(-0.3, -0.1, 0.3, 0.1), paint)
        self._about.setText(f"{design.name}. {car_summary(design)}"[:260])
