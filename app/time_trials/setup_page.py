"""Choosing a time trial: the track, the rules, the driver and the car, round the records that they lead to."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QSizePolicy, QWidget

from app.art.pictures import track_picture, untinted_icon
from app.art.track import track_art_steps
from app.game.burning_rubber.rules_card import race_rules_card
from app.game.table.name_menu import offer_names
from app.game.table.people import change_people, known_people
from app.game.table.setup.forms import last_form, remember_form
from app.game.table.setup.offered_designs import FIRST_CARS
from app.game.table.setup.seat_row import LONGEST_NAME
from app.shell.documents.design_picker import DesignPicker, car_icon
from app.shell.documents.offer import Offer
from app.shell.documents.own_tags import OwnTags
from app.shell.jobs import Steps, on_a_thread
from app.shell.row_pictures import RowPictures, blank_icon
from app.shell.window import Window
from app.time_trials.medal_row import SETTING
from app.time_trials.medal_setter import MedalSetter
from app.time_trials.records_panel import RecordsPanel
from app.time_trials.records_screen import RecordsScreen
from app.time_trials.screen import TimeTrialScreen
from app.widgets import dialogs
from app.widgets.basic import button, column, frame, label, row, styled
from app.widgets.greying import enable_if
from app.widgets.theme import GAP, PAD
from core.burning_rubber.entry import entry_problems
from core.burning_rubber.house_rules import HouseRules
from core.burning_rubber.organiser import entrant_of
from core.burning_rubber.state import Entrant
from core.car.design import CarDesign
from core.engine.organiser import Competitor
from core.files.errors import FileError
from core.files.nodes import UNPRINTABLE
from core.players.people import Person
from core.time_trials.records import Records
from core.time_trials.store import load_records
from core.time_trials.trial import Trial, layout_of
from core.track.circuit import Circuit

_FORM = "time-trial"
_FIRST_TRACK = "biscuit-tin"
_THUMBNAIL = QSize(72, 44)
_BLURB = "One lap, alone, from a standing start."


class TimeTrialPage(QWidget):
    def __init__(self, shell: Window) -> None:
        super().__init__()
        self._shell = shell
        self.circuits = Offer(self, Circuit, on_thread=True)
        self._cars = Offer(self, CarDesign, on_thread=True)
        self._track_key = ""
        self._people = known_people()[0]
        self._setter = MedalSetter(self)
        self.tracks = QListWidget()
        self.tracks.setIconSize(_THUMBNAIL)
        self.tracks.setAccessibleName("Track")
        self.tracks.setUniformItemSizes(True)
        self.tracks.setItemDelegate(OwnTags(self.tracks))
        RowPictures(self.tracks, self._draw_track, self._preparing_track)
        blank = blank_icon(_THUMBNAIL)
        for key, name in self.circuits.own_first().items():
            item = QListWidgetItem(blank, name, self.tracks)
            item.setData(Qt.ItemDataRole.UserRole, key)
            item.setSizeHint(_THUMBNAIL + QSize(0, PAD))
        self.panel = RecordsPanel()
        self.rules = race_rules_card()
        self.name = QLineEdit(maxLength=LONGEST_NAME, placeholderText="Your name")
        self.name.setAccessibleName("Your name")
        offer_names(self.name, self._people)
        self.car = DesignPicker(self._cars, "Car", FIRST_CARS[0], car_icon)
        self.unfit = button("", self._list_unfit, icon="warning")
        self.verdict = label(wrap=True)
        self.start = button("Start the trial", self._start, icon="flag", look="primary")
        self._lay_out()
        self.circuits.withdrawn.connect(self._withdraw)
        self.circuits.problem_found.connect(self._count_unfit)
        for offer in (self.circuits, self._cars):
            offer.refused.connect(shell.complain)
        self._recall()
        self._count_unfit()
        self.circuits.survey()
        self.tracks.currentRowChanged.connect(self._take_track)
        for signal in (self.rules.changed, self.car.chosen):
            signal.connect(self.refresh)
        self.tracks.itemDoubleClicked.connect(self.start.click)
        self.name.returnPressed.connect(self.start.click)
        self._setter.done.connect(self._show_records)
        self._setter.failed.connect(self._show_failure)

    def _lay_out(self) -> None:
        tracks = frame(column(self.tracks, self.unfit, button("All records", self.show_all_records, icon="history")))
        tracks.setFixedWidth(250)
        self.name.setFixedWidth(170)
        self.car.setFixedWidth(210)
        self.verdict.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        foot = row(label("Driver", "muted"), self.name, self.car, GAP, self.verdict, self.start)
        foot.setContentsMargins(PAD, GAP, PAD, GAP)
        foot.setStretchFactor(self.verdict, 1)
        middle = row(tracks, self.panel, self.rules, gap=PAD, margin=PAD)
        middle.setStretchFactor(self.panel, 1)
        layout = column(middle, frame(foot, "panel"), gap=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def _recall(self) -> None:
        last = last_form(_FORM)
        self._track_key = self.circuits.first_fit([last.get("track"), _FIRST_TRACK])
        self.tracks.setCurrentRow(self._row_of(self._track_key))
        self.rules.set_values(last["rules"] if isinstance(last.get("rules"), dict) else {})
        person = next(iter(self._people.everyone), None)
        self.name.setText(person.name if person else "")
        usual = [key for key, _ in self._cars.called(person.car)] if person else []
        self.car.choose(self._cars.first_fit([last.get("car"), *usual, FIRST_CARS[0]]))

    def _row_of(self, key: str) -> int:
        rows = range(self.tracks.count())
        return next(row for row in rows if self.tracks.item(row).data(Qt.ItemDataRole.UserRole) == key)

    def _preparing_track(self, key: str) -> Steps:
        yield from on_a_thread(partial(self.circuits.unchecked, key))
        if circuit := self.circuits.unchecked(key):
            yield from track_art_steps(circuit)

    def _draw_track(self, key: str) -> QIcon | None:
        circuit = self.circuits.unchecked(key)
        return untinted_icon(track_picture(circuit, _THUMBNAIL)) if circuit else None

    def _take_track(self) -> None:
        key = self.tracks.currentItem().data(Qt.ItemDataRole.UserRole)
        if key != self._track_key and self.circuits.choose(key):
            self._track_key = key
            self.refresh()

    def _withdraw(self, key: str) -> None:
        if self._track_key:
            self.tracks.setCurrentRow(self._row_of(self._track_key))
        self.tracks.takeItem(self._row_of(key))

    def _count_unfit(self) -> None:
        self.unfit.setText(f" {len(self.circuits.problems)} not fit to race")
        self.unfit.setVisible(bool(self.circuits.problems))

    @property
    def trial(self) -> Trial:
        return Trial(self.circuits[self._track_key], HouseRules.of(self.rules.values()))

    @property
    def _typed_name(self) -> str:
        return " ".join(UNPRINTABLE.sub(" ", self.name.text()).split())

    def _entrant(self) -> Entrant:
        """A remembered person has their colour and their help. With no name, the driver goes by the car's."""
        car = self.car.design
        person = self._people.find(self._typed_name) or Person(self._typed_name or car.name, car.color)
        return entrant_of(Competitor(person.name, person.color, car, helped=person.helped))

    def refresh(self) -> None:
        trial = self.trial
        problems = entry_problems(trial.setup(self._entrant()))
        styled(self.verdict, "bad" if problems else "muted").setText(f"{problems[0].message}." if problems else _BLURB)
        enable_if(self.start, not problems, self.verdict.text())
        self._setter.stop()
        try:
            records = load_records(trial)
        except FileError as error:
            self.panel.show_records(Records(trial.key, warning=str(error)), trial.circuit, "")
            return
        self.panel.show_records(records, trial.circuit, "" if problems else SETTING)
        if records.medals is None and not problems:
            self._setter.work_on(trial)

    def _show_records(self, records: Records) -> None:
        self.panel.show_records(records, self.trial.circuit, "")

    def _show_failure(self, words: str) -> None:
        self.panel.medals.show_medals(None, words)

    def _list_unfit(self) -> None:
        dialogs.tell(self, "Not fit to race", "\n\n".join(self.circuits.problems[:12]))

    def _has_layout(self, records: Records) -> bool:
        """Whether a track is still as it was for these records. It is sought by its name, or as lately renamed."""
        circuits = self.circuits
        namesakes = [key for key, name in circuits.names.items() if name == records.track]
        found = filter(None, map(circuits.unchecked, (*namesakes, *circuits.last_changed(), *circuits.shipped)))
        return records.layout in map(layout_of, found)

    def show_all_records(self, first: str = "") -> None:
        self._shell.push(RecordsScreen(self._shell, self._has_layout, first or self.trial.key))

    def _start(self) -> None:
        entrant = self._entrant()
        remember_form(_FORM, {"track": self._track_key, "car": self.car.currentData(), "rules": self.rules.values()})
        newcomer = Person(entrant.name, entrant.design.color, entrant.design.name)
        failure = self._typed_name and change_people(lambda all_: all_.put_first(all_.find(entrant.name) or newcomer))
        self._setter.stop()
        self._shell.push(TimeTrialScreen(self._shell, self.trial, self.trial.start(entrant)))
        if failure:
            self._shell.complain(failure)

    def entered(self) -> None:
        self._people = known_people()[0]
        self.refresh()
        (self.start if self._typed_name else self.name).setFocus()

    def left(self) -> None:
        self._setter.stop()
