"""Beside the table: the series, and how each driver stands."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFrame

from app.art.pyramids import driver_picture, plan_picture
from app.game.drag_race.layout import HEADINGS
from app.game.drag_race.text import pyramid_names, return_words
from app.game.table.view.board import Player
from app.widgets.basic import STRETCH, ElidedLabel, column, frame, label, plain_tip, row, styled
from app.widgets.theme import GAP, TIGHT
from core.drag_race.constants import TURNS_OF_STALLING
from core.drag_race.moving import Flags
from core.drag_race.pyramids import SIZE_NAMES, Plan
from core.drag_race.state import DragRace

_WARNING = 8  # turns before a tie by stalling


def place_words(race: DragRace, seat: int, out: bool = False) -> str:
    driver = race.drivers[seat]
    if out:
        return f"{'Wrecked' if race.rules.damage else 'Ran off the road'}, at {driver.square}"
    to_go = driver.file if seat else race.strip.length + 1 - driver.file
    where = "Crossed the line" if race.finished[seat] else f"On {driver.square}, {to_go} to go"
    return where + f", {SIZE_NAMES[driver.size]}" * race.rules.damage


def standing_words(race: DragRace, seat: int) -> str:
    hand = f"In hand: {pyramid_names(race.hand(seat))}. All come back {return_words(race.turns_until_return)}."
    return f"{race.name(seat)}. {place_words(race, seat)}. {hand}"


class _PlayerCard(QFrame):
    def __init__(self, seat: int, player: Player) -> None:
        super().__init__()
        self._seat = seat
        self._player = player
        self._driver = label()
        self._place = ElidedLabel(look="muted")
        self._wins = label(look="title")
        self._last = label()
        self._last_title = label("Last plan", "small")
        self._last.setFixedHeight(28)
        self._place.setToolTip("Its square, and the moves forward that it needs to cross the line")
        self.who = label(look="muted")
        self._name = ElidedLabel(player.name, "strong")
        words = column(row(self._name, self.who, STRETCH), self._place, gap=0)
        top = row(self._driver, words, self._wins)
        top.setStretch(1, 1)
        self.setLayout(column(top, row(self._last_title, STRETCH, self._last), gap=0, margin=GAP))
        styled(self, "well")

    def set_race(self, race: DragRace, last: Plan | None, out: bool) -> None:
        seat = self._seat
        player = self._player
        size = race.drivers[seat].size
        self._driver.setPixmap(driver_picture(QSize(44, 40), size, player.number, player.color, HEADINGS[seat]))
        self._name.setText(race.name(seat))
        self._place.setText(place_words(race, seat, out))
        self._wins.setText(f"{race.score[seat]}/{race.rules.first_to}" * (race.rules.first_to > 1))
        self._wins.setToolTip(f"Games won, of the {race.rules.first_to} that take the series")
        self._last_title.setText("Last plan, from the top" if last else "No plan played yet" * (not race.result))
        self._last.setPixmap(plan_picture(last, self._last.height()) if last else QPixmap())
        self._last.setToolTip(plain_tip(pyramid_names(last).capitalize()) if last else "")
        self._last.setAccessibleName(pyramid_names(last or ()))


class Scoreboard(QFrame):
    def __init__(self, players: Sequence[Player]) -> None:
        super().__init__()
        self.series = label(look="caption")
        self._stalling = label(look="warn", wrap=True)
        self._cards = [_PlayerCard(seat, player) for seat, player in enumerate(players)]
        self.setLayout(column(frame(column(self.series, *self._cards, self._stalling, gap=TIGHT, margin=GAP), "bar")))

    def name_drivers(self, drivers: Sequence[str]) -> None:
        for card, driver in zip(self._cards, drivers, strict=True):
            card.who.setText(driver)

    def set_race(self, race: DragRace, last: tuple[Plan, Plan] | None, out: Flags) -> None:
        self.series.setText(f"GAME {race.game}, FIRST TO {race.rules.first_to} WINS")
        self.series.setVisible(race.rules.first_to > 1)
        left = TURNS_OF_STALLING - (race.turn - race.gained_in) + 1
        self._stalling.setText(f"A tie {return_words(left)}, unless someone moves forward.")
        self._stalling.setVisible(left <= _WARNING and not race.result)
        for seat, card in enumerate(self._cards):
            card.set_race(race, last[seat] if last else None, out[seat])
