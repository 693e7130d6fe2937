"""The players of a new race or a championship: a row for each, and a closer look at the one that was last changed."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.art.car import paint_car, paint_shadow
from app.art.pictures import car_bounds
from app.game.table.people import change_people, known_people
from app.game.table.setup.forms import card
from app.game.table.setup.offered_designs import FIRST_CARS
from app.game.table.setup.seat_row import SeatRow
from app.shell.documents.offer import Offer
from app.widgets.basic import STRETCH, button, column, label, row
from app.widgets.greying import enable_if
from app.widgets.preview import Preview
from app.widgets.theme import TIGHT
from core.car.design import CarDesign
from core.engine.game import Game
from core.engine.organiser import Competitor
from core.players.colors import told_apart
from core.players.people import People, Person


def car_summary(design: CarDesign) -> str:
    dice = ", ".join(f"{part.role.color.capitalize()} d{part.sides}" for part in design.parts if part.role.color)
    road = f" ({design.top_speed() + 1} where off-road is not played)" * design.off_road
    facts = f"Top speed {design.top_speed()}{road}, {design.body_points} body points."
    return " ".join(filter(None, [design.about, facts, f"Dice: {dice}." * bool(dice)]))


class PlayersCard(QWidget):
    changed = Signal()
    seat_added = Signal(SeatRow)

    def __init__(self, game: Game[Any], cars: Offer[CarDesign]) -> None:
        """`cars` is empty for a game that has none."""
        super().__init__()
        if game.organiser is None:
            raise LookupError(f"{game.title} has no organiser")
        self._game = game
        self._organiser = game.organiser
        self._cars = cars
        self.people, self.note = known_people()
        self.seats: list[SeatRow] = []
        self._last_to_choose: SeatRow | None = None  # its colour stands, and the others make way
        self._rows = column(gap=TIGHT // 2)
        self._preview = Preview()
        self._about = label(look="muted", wrap=True)
        self.add = button("Add a player", self.add_seat, icon="plus")
        self.add_computer = button("Add a computer", lambda: self.add_seat(driver="rookie"), icon="computer")
        closer_look = (self._preview, self._about) if cars.names else (self._about, STRETCH)
        self.setLayout(column(card("Players", self._rows, row(self.add, self.add_computer, STRETCH), *closer_look)))

    def add_seat(self, name: str = "", car: str = "", driver: object = None) -> None:
        """`car` is a key of the cars; without it, the seat gets the name's usual car, or one that is free."""
        if len(self.seats) == self._organiser.field_sizes[-1]:
            return
        taken = {seat.car.key for seat in self.seats}
        free = self._cars.first_fit(key for key in (*FIRST_CARS, *self._cars.names) if key not in taken)
        seat = SeatRow(self._game, self._organiser, self._cars, self.people, free)
        seat.name.setText(name)
        if self._cars.get(car):
            seat.car.choose(car)
        seat.driver.setCurrentIndex(max(0, seat.driver.findData(driver)) if isinstance(driver, str) else 0)
        seat.changed.connect(partial(self._refresh, seat))
        seat.color_chosen.connect(partial(self._take_color, seat))
        seat.car.highlighted.connect(partial(self._show_highlighted, seat))
        seat.remove.clicked.connect(partial(self.remove_seat, seat))
        self.seats.append(seat)
        self._rows.addWidget(seat)
        controls = [self.add, seat.badge, seat.name, seat.car, seat.driver, seat.extras, seat.remove, self.add]
        for before, after in pairwise(controls):
            self.setTabOrder(before, after)  # the last pair leaves the button after the new row
        self.setTabOrder(self.add, self.add_computer)
        self.seat_added.emit(seat)
        self._refresh(seat if self.isVisible() else self.seats[0])  # a form opens on the first player's car

    def set_competitors(self, competitors: tuple[Competitor[Any], ...]) -> None:
        for _ in competitors[len(self.seats) :]:
            self.add_seat()
        for seat in self.seats[len(competitors) :]:
            self.remove_seat(seat)
        for seat, competitor in zip(self.seats, competitors, strict=True):
            seat.set_competitor(competitor)
        self._refresh(self.seats[0])

    def remove_seat(self, seat: SeatRow) -> None:
        self.seats.remove(seat)
        seat.hide()
        seat.deleteLater()
        self._refresh(self.seats[-1])
        self.add.setFocus()

    def competitors(self) -> tuple[Competitor[Any], ...]:
        """By seat, in colours that can be told apart."""
        owners = [
            seat for seat in (self._last_to_choose, *self.seats) if seat in self.seats and seat and seat.own_color
        ]
        return told_apart([seat.competitor() for seat in self.seats], map(self.seats.index, owners))

    def remember_people(self) -> None:
        """Notes each named person's colour, car, handicap and help, for next time."""

        def note(people: People) -> None:
            for seat, competitor in reversed(list(zip(self.seats, self.competitors(), strict=True))):
                if seat.named_person:
                    known = people.find(competitor.name) or Person(competitor.name, seat.own_color or competitor.color)
                    person = replace(
                        known,
                        color=seat.own_color if seat.chose_color else known.color,
                        car=competitor.car.name if competitor.car else known.car,
                        helped=competitor.helped,
                        handicaps={**known.handicaps, self._game.key: competitor.handicap},
                    )
                    people.put_first(person)

        change_people(note)  # a list that cannot be read has been reported, and so will a disk that is full

    def _take_color(self, seat: SeatRow) -> None:
        self._last_to_choose = seat
        self._refresh(seat)

    def _refresh(self, latest: SeatRow) -> None:
        sizes = self._organiser.field_sizes
        for number, seat in enumerate(self.seats, 1):
            seat.number = number
            enable_if(seat.remove, len(self.seats) > sizes[0], "Somebody has to race. Add another player first.")
            seat.remove.setVisible(len(sizes) > 1)
        for seat, competitor in zip(self.seats, self.competitors(), strict=True):
            seat.show_color(competitor.color)
        for adding in (self.add, self.add_computer):
            adding.setVisible(len(self.seats) < sizes[-1])
        if latest.design:
            self._show_car(latest.design, latest)
        else:
            computers = dict.fromkeys(filter(None, (seat.driver.currentData() for seat in self.seats)))
            lines = [f"{name.capitalize()}, the computer: {self._game.computers[name].about}" for name in computers]
            self._about.setText("\n".join(lines) or "Both play at this screen.")
        self.changed.emit()

    def _show_highlighted(self, seat: SeatRow, index: int) -> None:
        if design := seat.car.unchecked(seat.car.itemData(index)):
            self._show_car(design, seat)

    def _show_car(self, design: CarDesign, seat: SeatRow) -> None:
        if seat.own_color or design == seat.design:
            design = design.repainted(self.competitors()[self.seats.index(seat)].color)

        def paint(painter: QPainter, _: QRectF) -> None:
            paint_shadow(painter, design)
            paint_car(painter, design)

        self._preview.set_picture(car_bounds(design).adjusted(-0.3, -0.1, 0.3, 0.1), paint)
        self._about.setText(f"{design.name}. {car_summary(design)}"[:260])
