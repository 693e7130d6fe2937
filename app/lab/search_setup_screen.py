"""Find the best car: choosing the tracks and the rules."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSizePolicy

from app.art.track import track_art
from app.game.burning_rubber.rules_card import race_rules_card
from app.game.table.setup.forms import last_form, remember_form
from app.game.table.setup.offered_designs import offered
from app.lab.lab_plan import MAX_SEED, all_shipped, new_seed
from app.lab.search_screen import TITLE, SearchScreen
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets.actions import Command
from app.widgets.basic import STRETCH, button, column, frame, label, plain_caption, plain_tip, row, scrolling, styled
from app.widgets.haste_guard import guard
from app.widgets.number_field import NumberField, WholeNumberField
from app.widgets.preview import Preview
from app.widgets.theme import GAP, PAD, TIGHT
from core.burning_rubber.builds.space import RaceBuilds
from core.burning_rubber.entry import UnfitToRace
from core.burning_rubber.game import BurningRubber
from core.burning_rubber.house_rules import HouseRules
from core.car.design import CarDesign
from core.lab.search import MAX_RACES, MIN_RACES, USUAL_RACES, Search
from core.track.circuit import Circuit

_KEY = "search"
_ABOUT = "The computer tries thousands of legal builds, and races the best of each kind against the shipped cars."
_COLUMNS = 3


class _TrackPicture(Preview):
    """A click on it ticks the track's box."""

    def __init__(self, circuit: Circuit, box: QCheckBox) -> None:
        super().__init__(circuit.name)
        self._box = box
        art = track_art(circuit)
        self.set_picture(art.bounds.adjusted(-2, -2, 2, 2), art.paint)
        self.setMinimumHeight(130)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not guard.stops_click(event):
            self._box.toggle()


class SearchSetupScreen(Screen):
    def __init__(self, shell: Window) -> None:
        super().__init__(shell, TITLE)
        self.subtitle.setText("The best fast, armed, nimble and tough build")
        self.add_commands([Command("start", "File", "Start the search", self._start, ("Ctrl+Return",), "play")])
        self.add_tools("rules", text=True)
        last = last_form(_KEY)
        documents = offered("tracks").items()
        self._circuits = {key: each.content for key, each in documents if each.ok and isinstance(each.content, Circuit)}
        self._shipped = list(all_shipped("tracks", Circuit))
        self.tracks = {key: QCheckBox(plain_caption(circuit.name)) for key, circuit in self._circuits.items()}
        self.rules = race_rules_card()
        self.rules.set_values(rules if isinstance(rules := last.get("rules"), dict) else {})
        self.verdict = label(wrap=True)
        self.verdict.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.races = WholeNumberField(MIN_RACES, MAX_RACES, step=100)
        self.races.setValue(USUAL_RACES)
        self.races.setToolTip(f"{USUAL_RACES} races take up to ten minutes on two cores. About half do the measuring.")
        self.races.setAccessibleName("Races")
        self.seed = WholeNumberField(0, MAX_SEED)
        self.seed.setSpecialValueText("New")
        self.seed.setToolTip("One seed always gives the same result.")
        self.seed.setAccessibleName("Seed")
        self.start = button("Start the search", self._start, icon="play", look="primary")
        self._lay_out()
        for box in self.tracks.values():
            box.toggled.connect(self._validate)
        ticked = last.get("tracks")
        self._tick([key for key in self.tracks if isinstance(ticked, list) and key in ticked] or self._shipped)

    def _lay_out(self) -> None:
        grid = QGridLayout()
        grid.setSpacing(PAD)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, (key, box) in enumerate(self.tracks.items()):
            picture = _TrackPicture(self._circuits[key], box)
            box.setToolTip(plain_tip(self._circuits[key].name))
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addLayout(column(picture, box, gap=TIGHT), *divmod(index, _COLUMNS))
        every = button("All shipped", partial(self._tick, self._shipped))
        head = row(label("Tracks", "title"), STRETCH, every, button("None", partial(self._tick, [])))
        tracks = frame(column(head, scrolling(frame(grid)), margin=PAD), "card")
        foot = row(self.verdict, row(label("Races"), self.races), row(label("Seed"), self.seed), self.start, gap=PAD)
        foot.setContentsMargins(PAD, GAP, PAD, GAP)
        foot.setStretch(0, 1)
        self.body.addLayout(row(tracks, self.rules, gap=PAD, margin=PAD), 1)
        self.body.addWidget(frame(foot, "panel"))

    def _tick(self, keys: list[str]) -> None:
        for key, box in self.tracks.items():
            box.setChecked(key in keys)

    def _ticked(self) -> list[str]:
        return [key for key, box in self.tracks.items() if box.isChecked()]

    def _validate(self) -> None:
        ready = bool(self._ticked())
        styled(self.verdict, "muted" if ready else "bad").setText(_ABOUT if ready else "Tick at least one track.")
        self.start.setEnabled(ready)

    def _start(self) -> None:
        if not (NumberField.finish_typing() and (keys := self._ticked())):
            return
        rivals = list(all_shipped("cars", CarDesign).values())
        try:
            builds = RaceBuilds([self._circuits[key] for key in keys], HouseRules.of(self.rules.values()), rivals)
        except UnfitToRace as unfit:
            styled(self.verdict, "bad").setText(f"Cannot start: {unfit}.")
            return
        remember_form(_KEY, {"tracks": keys, "rules": self.rules.values()})
        search = Search(builds, self.races.value(), self.seed.value() or new_seed())
        self.shell.push(SearchScreen(self.shell, builds, search))

    def rule_book(self) -> str:
        return BurningRubber.key

    def entered(self) -> None:
        self.start.setFocus()
