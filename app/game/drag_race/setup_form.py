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
        offer = self.offer(Strip)
        strips = filter(None, map(offer.unchecked, offer.names))
        self._strips = list(dict.fromkeys([CHESSBOARD, *strips]))
        self.players = PlayersCard(GAMES[_KEY], self.offer())
        for seat in SEATS:
            player = last.get(f"seat-{seat}")
            player = player if isinstance(player, dict) else {"driver": "rookie" if seat else None}
            self.players.add_seat(str(player.get("name", "")), driver=player.get("driver"))
        self.seats = self.players.seats
        self.rules = RulesCard(CHOICES, PRESETS)
        self.strip = picker()
        self._preview = Preview()
        self.strip.addItems([*(strip.name for strip in self._strips), "Custom"])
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
        for box in (self.length, self.lanes):
            box.valueChanged.connect(self._take_size)
        for part in (self.players, self.rules):
            part.changed.connect(self._show)
        self._show()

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
        if index < len(self._strips):
            for box, value in ((self.length, self._strips[index].length), (self.lanes, self._strips[index].lanes)):
                box.blockSignals(True)
                box.setValue(value)
                box.blockSignals(False)
        self._show()

    def _take_size(self) -> None:
        size = self.length.value(), self.lanes.value()
        fitting = [index for index, strip in enumerate(self._strips) if (strip.length, strip.lanes) == size]
        if self.strip.currentIndex() not in fitting:
            self.strip.setCurrentIndex(fitting[0] if fitting else len(self._strips))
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
        strip = [*self._strips, Strip(f"A strip of {length} by {lanes}", length, lanes)][self.strip.currentIndex()]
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
