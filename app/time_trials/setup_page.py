"""Choosing a time trial: the track, the rules, the driver and the car, round the records that they lead to."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QSizePolicy, QWidget

from app.art.pictures import car_thumbnail, track_picture, untinted_icon
from app.game.burning_rubber.rules_card import race_rules_card
from app.game.table.people import change_people, known_people
from app.game.table.setup.forms import last_form, picker, remember_form
from app.game.table.setup.offered_designs import FIRST_CARS, cars_among, offered
from app.game.table.setup.seat_row import LONGEST_NAME
from app.shell.window import Window
from app.time_trials.medal_row import SETTING
from app.time_trials.medal_setter import MedalSetter
from app.time_trials.records_panel import RecordsPanel
from app.time_trials.records_screen import RecordsScreen
from app.time_trials.screen import TimeTrialScreen
from app.widgets import dialogs
from app.widgets.basic import button, column, frame, label, row, styled
from app.widgets.name_completer import offer_names
from app.widgets.theme import GAP, PAD
from core.burning_rubber.entry import entry_problems
from core.burning_rubber.house_rules import HouseRules
from core.burning_rubber.organiser import entrant_of
from core.burning_rubber.state import Entrant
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
        tracks = offered("tracks")
        self._circuits = {key: it.content for key, it in tracks.items() if it.ok and isinstance(it.content, Circuit)}
        self._unfit = [it.problems[0] for it in tracks.values() if not it.ok]
        self._cars = cars_among(offered("cars"))
        self._people = known_people()[0]
        self._setter = MedalSetter(self)
        self.tracks = QListWidget()
        self.tracks.setIconSize(_THUMBNAIL)
        self.tracks.setAccessibleName("Track")
        for circuit in self._circuits.values():
            item = QListWidgetItem(untinted_icon(track_picture(circuit, _THUMBNAIL)), circuit.name, self.tracks)
            item.setSizeHint(_THUMBNAIL + QSize(0, PAD))
        self.panel = RecordsPanel()
        self.rules = race_rules_card()
        self.name = QLineEdit(maxLength=LONGEST_NAME, placeholderText="Your name")
        self.name.setAccessibleName("Your name")
        offer_names(self.name, [person.name for person in self._people.everyone])
        self.car = picker()
        self.car.setAccessibleName("Car")
        self.car.setIconSize(QSize(44, 22))
        for key, design in self._cars.items():
            self.car.addItem(QIcon(car_thumbnail(design, 44, 22)), design.name, key)
        self.verdict = label(wrap=True)
        self.start = button("Start the trial", self._start, icon="flag", look="primary")
        self._lay_out()
        self._recall()
        for signal in (self.tracks.currentRowChanged, self.rules.changed, self.car.currentIndexChanged):
            signal.connect(self.refresh)
        self.tracks.itemDoubleClicked.connect(self.start.click)
        self.name.returnPressed.connect(self.start.click)
        self._setter.done.connect(self._show_records)
        self._setter.failed.connect(self._show_failure)

    def _lay_out(self) -> None:
        unfit = button(f"{len(self._unfit)} not fit to race", self._list_unfit, icon="warning")
        tracks = frame(column(self.tracks, unfit, button("All records", self.show_all_records, icon="history")))
        unfit.setVisible(bool(self._unfit))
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
        keys = list(self._circuits)
        self.tracks.setCurrentRow(
            next((keys.index(key) for key in (last.get("track"), _FIRST_TRACK) if key in keys), 0)
        )
        self.rules.set_values(last["rules"] if isinstance(last.get("rules"), dict) else {})
        person = next(iter(self._people.everyone), None)
        self.name.setText(person.name if person else "")
        usual = self.car.findText(person.car) if person and person.car else -1
        choices = self.car.findData(str(last.get("car"))), usual, self.car.findData(FIRST_CARS[0]), 0
        self.car.setCurrentIndex(next(index for index in choices if index >= 0))

    @property
    def _track_key(self) -> str:
        return list(self._circuits)[self.tracks.currentRow()]

    @property
    def trial(self) -> Trial:
        return Trial(self._circuits[self._track_key], HouseRules.of(self.rules.values()))

    @property
    def _typed_name(self) -> str:
        return " ".join(UNPRINTABLE.sub(" ", self.name.text()).split())

    def _entrant(self) -> Entrant:
        """A remembered person has their colour and their help. With no name, the driver goes by the car's."""
        car = self._cars[self.car.currentData()]
        person = self._people.find(self._typed_name) or Person(self._typed_name or car.name, car.color)
        return entrant_of(Competitor(person.name, person.color, car, helped=person.helped))

    def refresh(self) -> None:
        trial = self.trial
        problems = entry_problems(trial.setup(self._entrant()))
        styled(self.verdict, "bad" if problems else "muted").setText(f"{problems[0].message}." if problems else _BLURB)
        self.start.setEnabled(not problems)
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
        dialogs.tell(self, "Not fit to race", "\n\n".join(self._unfit[:12]))

    def show_all_records(self, first: str = "") -> None:
        layouts = set(map(layout_of, self._circuits.values()))
        self._shell.push(RecordsScreen(self._shell, layouts, first or self.trial.key))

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
