"""Find the best car: choosing the tracks and the rules."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QCheckBox, QGridLayout, QSizePolicy

from app.game.burning_rubber.rules_card import race_rules_card
from app.game.table.setup.forms import last_form, remember_form
from app.lab.lab_plan import MAX_SEED, all_shipped, new_seed
from app.lab.search_screen import TITLE, SearchScreen
from app.shell.documents.offer import Offer, tag_for
from app.shell.jobs import Steps, TakingTurns
from app.shell.screen import Screen
from app.shell.track_preview import TrackPreview
from app.shell.waiting import wait_for
from app.shell.window import Window
from app.widgets.actions import Command
from app.widgets.basic import STRETCH, button, column, frame, label, plain_caption, plain_tip, row, styled
from app.widgets.greying import enable_if
from app.widgets.growing_area import growing_area
from app.widgets.haste_guard import guard
from app.widgets.number_field import NumberField, WholeNumberField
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
_BATCH = 8 * _COLUMNS  # tracks


class _TrackPicture(TrackPreview):
    """A click on it ticks the track's box. The track is read when this first comes into view."""

    def __init__(self, circuits: Offer[Circuit], key: str, box: QCheckBox, waiting: TakingTurns) -> None:
        super().__init__(circuits.names.get(key, ""))
        self._read: Callable[[], Circuit | None] | None = partial(circuits.unchecked, key)
        self._box = box
        self._waiting = waiting
        self.setEnabled(box.isEnabled())
        self.setMinimumHeight(130)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._read:
            self._waiting.add_steps(self._drawing(self._read))
            self._read = None

    def _drawing(self, read: Callable[[], Circuit | None]) -> Steps:
        yield (circuit := read())
        yield from self.steps_to_show(circuit)
        self.draw()  # now, or several would be drawn in one paint

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not guard.stops_click(event):
            self._box.toggle()


def _track_box(key: str, name: str) -> QCheckBox:
    tag = tag_for(key).lower()
    return QCheckBox(plain_caption(f"{name} ({tag})" if tag else name))


class SearchSetupScreen(Screen):
    def __init__(self, shell: Window) -> None:
        super().__init__(shell, TITLE)
        self.subtitle.setText("The best fast, armed, nimble and tough build")
        self.add_commands([Command("start", "File", "Start the search", self._start, ("Ctrl+Return",), "play")])
        self.add_tools("rules", text=True)
        last = last_form(_KEY)
        self._circuits = Offer(self, Circuit)
        self._shipped = self._circuits.shipped
        self.tracks = {key: _track_box(key, name) for key, name in self._circuits.own_first().items()}
        self._pictures: dict[str, _TrackPicture] = {}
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
        self._circuits.withdrawn.connect(self._withdraw)
        self._circuits.refused.connect(shell.complain)
        self._circuits.survey()
        ticked = last.get("tracks")
        self._tick([key for key in self.tracks if isinstance(ticked, list) and key in ticked] or self._shipped)

    def _lay_out(self) -> None:
        grid = QGridLayout()
        grid.setSpacing(PAD)
        grid.setContentsMargins(0, 0, 0, 0)
        every = button("All shipped", partial(self._tick, self._shipped))
        head = row(label("Tracks", "title"), STRETCH, every, button("None", partial(self._tick, [])))
        tracks = frame(column(head, growing_area(frame(grid), self._adding_tracks(grid), _BATCH), margin=PAD), "card")
        foot = row(self.verdict, row(label("Races"), self.races), row(label("Seed"), self.seed), self.start, gap=PAD)
        foot.setContentsMargins(PAD, GAP, PAD, GAP)
        foot.setStretch(0, 1)
        self.body.addLayout(row(tracks, self.rules, gap=PAD, margin=PAD), 1)
        self.body.addWidget(frame(foot, "panel"))

    def _adding_tracks(self, grid: QGridLayout) -> Steps:
        waiting = TakingTurns(self)
        for index, (key, box) in enumerate(self.tracks.items()):
            picture = self._pictures[key] = _TrackPicture(self._circuits, key, box, waiting)
            box.setToolTip(plain_tip(picture.accessibleName()))
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            grid.addLayout(column(picture, box, gap=TIGHT), *divmod(index, _COLUMNS))
            yield

    def _tick(self, keys: list[str]) -> None:
        for key, box in self.tracks.items():
            box.setChecked(key in keys)

    def _withdraw(self, key: str) -> None:
        """It keeps its place, so that nothing moves under the pointer."""
        self.tracks[key].setChecked(False)
        self.tracks[key].setText(f"{self.tracks[key].text()}: not fit to race")
        self.tracks[key].setEnabled(False)
        if picture := self._pictures.get(key):
            picture.setEnabled(False)

    def _ticked(self) -> list[str]:
        return [key for key, box in self.tracks.items() if box.isChecked()]

    def _validate(self) -> None:
        ready = bool(self._ticked())
        styled(self.verdict, "muted" if ready else "bad").setText(_ABOUT if ready else "Tick at least one track.")
        enable_if(self.start, ready, self.verdict.text())

    def _start(self) -> None:
        if not (NumberField.finish_typing() and (keys := self._ticked()) and all(map(self._circuits.choose, keys))):
            return
        rivals = list(all_shipped("cars", CarDesign).values())
        circuits = [self._circuits[key] for key in keys]
        rules = HouseRules.of(self.rules.values())
        try:
            builds = wait_for("Listing the legal builds…", partial(RaceBuilds, circuits, rules, rivals))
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
