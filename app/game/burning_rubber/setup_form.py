"""New race, for Burning Rubber: players, track, laps and house rules."""

from typing import Any

from app.game.burning_rubber.quick_start import FIRST_TRACK
from app.game.burning_rubber.rules_card import race_rules_card
from app.game.table.setup.forms import card, last_form, remember_form
from app.game.table.setup.game_plugin import SetupForm
from app.game.table.setup.offered_designs import find_again, fingerprint
from app.game.table.setup.players_card import PlayersCard
from app.game.table.setup.race_length import length_in_words
from app.shell.documents.design_picker import DesignPicker
from app.shell.track_preview import TrackPreview
from app.widgets.basic import label, row
from app.widgets.greying import enable_if
from app.widgets.number_field import WholeNumberField
from app.widgets.theme import PAD
from core.burning_rubber.entry import entry_problems
from core.burning_rubber.game import start_race
from core.burning_rubber.house_rules import HouseRules
from core.burning_rubber.organiser import entrant_of
from core.burning_rubber.state import Race, Setup
from core.car.design import CarDesign
from core.engine.match import Match
from core.files.nodes import MAX_NAME
from core.games import GAMES
from core.track.circuit import Circuit
from core.track.file import MAX_LAPS
from core.track.race_length import estimated_rounds

_KEY = "burning-rubber"


def _choice(noun: str, box: DesignPicker[Any]) -> dict[str, Any]:
    """What to remember of a car or a track, so as to find it again or else name it."""
    return {noun: box.key, f"{noun}-name": box.currentText(), f"{noun}-fingerprint": fingerprint(box.design)}


class RaceForm(SetupForm):
    def __init__(self) -> None:
        super().__init__()
        self._cars = self.offer(CarDesign)
        self._tracks = self.offer(Circuit)
        self._substitutions: list[str] = []
        self.players = PlayersCard(GAMES[_KEY], self._cars)
        self.rules = race_rules_card()
        self.track = DesignPicker(self._tracks, "Track", FIRST_TRACK)
        self.laps = WholeNumberField(1, MAX_LAPS)
        self.laps.setAccessibleName("Laps")
        self.laps.setToolTip("How many times round the track")
        self._preview = TrackPreview()
        self._about = label(look="muted", wrap=True)
        self.length = label(look="strong")
        track = card("Track", row(self.track, label("Laps"), self.laps), self._preview, self._about, self.length)
        layout = row(self.players, track, self.rules, gap=PAD, margin=PAD)
        layout.setStretch(0, 5)
        layout.setStretch(1, 3)
        self.setLayout(layout)
        self.track.chosen.connect(self._show_track)
        self._fill(last_form(_KEY))
        for signal in (self.players.changed, self.rules.changed, self.track.chosen):
            signal.connect(self.changed)
        for signal in (self.changed, self.laps.valueChanged):
            signal.connect(self._show_length)
        self._show_length()

    def _fill(self, last: dict[str, Any]) -> None:
        players = last.get("players")
        for player in players if isinstance(players, list) else []:
            if isinstance(player, dict):
                car = find_again(self._cars, str(player.get("car")), player.get("car-fingerprint"))
                self.players.add_seat(str(player.get("name", "")), car or "", player.get("driver"))
                if car is None:
                    self._note_substitution(player, "car", self.players.seats[-1].car.currentText())
        for _ in range(0 if self.players.seats else 2):
            self.players.add_seat()
        key = find_again(self._tracks, str(last.get("track")), last.get("track-fingerprint"))
        self.track.choose(key or FIRST_TRACK)
        if key is None and "track" in last:
            self._note_substitution(last, "track", self.track.currentText())
        self._show_track()
        if isinstance(laps := last.get("laps"), int) and key and self.laps.isEnabled():
            self.laps.setValue(max(1, min(MAX_LAPS, laps)))
        self.rules.set_values(rules if isinstance(rules := last.get("rules"), dict) else {})

    def _note_substitution(self, last: dict[str, Any], noun: str, stand_in: str) -> None:
        name = str(last.get(f"{noun}-name", last.get(noun)))[:MAX_NAME]
        self._substitutions.append(
            f"Last time's {noun}, {name}, is gone or cannot race, so {stand_in} takes its place."
        )

    def note(self) -> str:
        return " ".join([*self._substitutions[:3], self.players.note]).strip()

    def _show_track(self) -> None:
        circuit = self.track.design
        self._preview.show_track(circuit)
        self.laps.setValue(circuit.laps)
        enable_if(self.laps, not circuit.stage, "A stage is raced once.")
        what = "This stage, raced once," if circuit.stage else "A lap"
        self._about.setText(f"{circuit.about[:200]} {what} is {self.setup().road.lap:.0f} units.".strip())

    def _show_length(self) -> None:
        rounds = estimated_rounds(self.track.design, self.laps.value())
        self.length.setText(length_in_words(rounds, self.players.competitors()))

    def setup(self) -> Setup:
        circuit = self.track.design
        rules = HouseRules.of(self.rules.values())
        return Setup(circuit, tuple(map(entrant_of, self.players.competitors())), self.laps.value(), rules)

    def problem(self) -> str:
        return next((f"Cannot start: {problem.message}." for problem in entry_problems(self.setup())), "")

    def start(self) -> Match[Race]:
        players = [
            {"name": seat.name.text(), "driver": seat.driver.currentData()} | _choice("car", seat.car)
            for seat in self.players.seats
        ]
        track = _choice("track", self.track)
        remember_form(_KEY, {"players": players, **track, "laps": self.laps.value(), "rules": self.rules.values()})
        self.players.remember_people()
        return start_race(self.setup())
