"""New race, for Drag Race: two players, the strip and house rules."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.art.pyramids import paint_driver, plan_picture
from app.art.strip import StripArt
from app.game.drag_race.layout import HEADINGS, ROWS, centre_of
from app.game.table.setup.forms import RulesCard, card, last_form, picker, remember_form
from app.game.table.setup.game_plugin import SetupForm
from app.game.table.setup.players_card import PlayersCard
from app.shell.documents.own_tags import tag_own
from app.widgets.basic import STRETCH, column, label, row
from app.widgets.number_field import WholeNumberField
from app.widgets.preview import Preview
from app.widgets.theme import PAD
from core.drag_race.constants import SEATS
from core.drag_race.entry import CHESSBOARD, start_race
from core.drag_race.house_rules import CHOICES, PRESETS, HouseRules
from core.drag_race.organiser import setup_of
from core.drag_race.pyramids import Pyramid
from core.drag_race.state import DragRace, Setup
from core.engine.match import Match
from core.engine.organiser import Fixture
from core.games import GAMES
from core.plane import Pose
from core.track.strip import LANES, LENGTHS, Strip

_KEY = "drag-race"
_STANDARD = "standard/"  # the key of the chessboard, which no file has
_MOST_TRIED = 20  # strips that are looked through for a size that was typed
_COLOR_WORDS = (
    "Green drives you forward.",
    "Yellow swerves to your left.",
    "Red swerves to your right.",
    "Blue brakes.",
)
_RULES = (
    "Each turn you both stack three pyramids in secret, one of each size. They meet in pairs from the top. "
    "Green and blue cancel, and so do red and yellow; otherwise the larger acts.\n\n"
    "Used pyramids come back after four turns. Drive off the far end to win; off the side, and you lose."
)


class DragForm(SetupForm):
    def __init__(self) -> None:
        super().__init__()
        last = last_form(_KEY)
        self._strips = self.offer(Strip)
        self.players = PlayersCard(GAMES[_KEY], self.offer())
        for seat in SEATS:
            player = last.get(f"seat-{seat}")
            player = player if isinstance(player, dict) else {"driver": "rookie" if seat else None}
            self.players.add_seat(str(player.get("name", "")), driver=player.get("driver"))
        self.seats = self.players.seats
        self.rules = RulesCard(CHOICES, PRESETS)
        self.strip = picker()
        self._preview = Preview()
        self._list_strips()
        self.length, self.lanes = (WholeNumberField(*limits) for limits in (LENGTHS, LANES))
        for control, name in ((self.strip, "Strip"), (self.length, "Squares long"), (self.lanes, "Lanes wide")):
            control.setAccessibleName(name)
            control.setToolTip(name)
        choice = row(self.strip, label("Length"), self.length, label("Lanes"), self.lanes)
        players = column(self.players, self._rules_summary(), gap=PAD)
        players.setStretch(1, 1)
        layout = row(players, card("Strip", choice, self._preview), self.rules, gap=PAD, margin=PAD)
        layout.setStretch(0, 4)
        layout.setStretch(1, 5)
        self.setLayout(layout)
        self._fill(last)
        self.strip.currentIndexChanged.connect(self._take_strip)
        self._strips.withdrawn.connect(self._withdraw)
        for box in (self.length, self.lanes):
            box.valueChanged.connect(self._take_size)
        for part in (self.players, self.rules):
            part.changed.connect(self._show)
        self._show()

    def _list_strips(self) -> None:
        """Each row's data is its key. A strip is read only when it is needed, since there may be hundreds."""
        self.strip.addItem(CHESSBOARD.name, _STANDARD)
        for key, name in self._strips.own_first().items():
            if name != CHESSBOARD.name or self._strips.unchecked(key) != CHESSBOARD:
                self.strip.addItem(name, key)
        self.strip.addItem("Custom")
        tag_own(self.strip)

    def _strip_at(self, row: int) -> Strip | None:
        key = self.strip.itemData(row)
        return CHESSBOARD if key == _STANDARD else self._strips.unchecked(key) if key else None

    def _withdraw(self, key: str) -> None:
        if (row := self.strip.findData(key)) == self.strip.currentIndex():
            self._take_size()
        self.strip.removeItem(row)

    def _rules_summary(self) -> QWidget:
        lines = []
        for color, text in zip(ROWS, _COLOR_WORDS, strict=True):
            picture = label()
            picture.setPixmap(plan_picture([Pyramid(color, 3)], 36))
            lines.append(row(picture, label(text), STRETCH))
        return card("How it goes", *lines, label(_RULES, "muted", wrap=True), STRETCH)

    def _fill(self, last: dict[str, Any]) -> None:
        for box, key in ((self.length, "length"), (self.lanes, "lanes")):
            value = last.get(key)
            box.setValue(value if isinstance(value, int) and 0 < value < 99 else getattr(CHESSBOARD, key))
        self.strip.setCurrentText(str(last.get("strip")))
        self._take_size()
        self.rules.set_values(rules if isinstance(rules := last.get("rules"), dict) else {})

    def _take_strip(self, index: int) -> None:
        if strip := self._strip_at(index):
            for box, value in ((self.length, strip.length), (self.lanes, strip.lanes)):
                box.blockSignals(True)
                box.setValue(value)
                box.blockSignals(False)
        elif key := self.strip.itemData(index):
            self._strips.choose(key)  # which says why it cannot be read, and withdraws it
        self._show()

    def _take_size(self) -> None:
        size = self.length.value(), self.lanes.value()
        custom = self.strip.count() - 1
        shipped = (row for row in map(self.strip.findData, self._strips.shipped) if row >= 0)
        rows = self.strip.currentIndex(), 0, *shipped, *range(min(custom, _MOST_TRIED))
        fitting = (row for row in rows if (strip := self._strip_at(row)) and (strip.length, strip.lanes) == size)
        self.strip.setCurrentIndex(next(fitting, custom))
        self._show()

    def _show(self) -> None:
        setup = self.setup()
        art = StripArt(setup.strip)
        colors = setup.colors

        def paint(painter: QPainter, area: QRectF) -> None:
            art.paint(painter, area)
            for seat, driver in enumerate(setup.grid):
                paint_driver(painter, Pose(centre_of(driver), HEADINGS[seat]), driver.size, seat + 1, colors[seat])

        self._preview.set_picture(art.bounds.adjusted(-0.3, -0.3, 0.3, 0.3), paint)
        self.changed.emit()

    def setup(self) -> Setup:
        length = self.length.value()
        lanes = self.lanes.value()
        strip = self._strip_at(self.strip.currentIndex()) or Strip(f"A strip of {length} by {lanes}", length, lanes)
        players = self.players.competitors()
        if players[0].name == players[1].name:
            players = tuple(replace(each, name=f"{each.name} {number}") for number, each in enumerate(players, 1))
        return setup_of(Fixture(strip, HouseRules.of(self.rules.values()), players))

    def note(self) -> str:
        return self.players.note

    def start(self) -> Match[DragRace]:
        seats = {
            f"seat-{n}": {"name": s.name.text(), "driver": s.driver.currentData()} for n, s in enumerate(self.seats)
        }
        strip = {"strip": self.strip.currentText(), "length": self.length.value(), "lanes": self.lanes.value()}
        remember_form(_KEY, seats | strip | {"rules": self.rules.values()})
        self.players.remember_people()
        return start_race(self.setup())
