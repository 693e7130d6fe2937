"""A time trial at the table: the race itself, with a ghost car, the times to beat, and a result for the records."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize

from app.art.pictures import car_picture
from app.game.table.play.results import MEDAL_COLORS
from app.game.table.play.screen import TableScreen
from app.game.table.view.board import Placing, Player, Results
from app.shell.window import Window
from app.time_trials.ghost_board import GhostBoard
from app.time_trials.medal_row import MedalRow
from app.time_trials.medal_setter import MedalSetter
from app.widgets.actions import Command
from app.widgets.basic import STRETCH, ElidedLabel, column, frame, label, row, styled, tool_button
from app.widgets.greying import enable_if
from app.widgets.theme import GAP, TIGHT
from core.burning_rubber.entry import UnfitToRace
from core.engine.saves import SavedGame
from core.files.errors import FileError
from core.time_trials.medals import MEDALS, medal_for, pace_car
from core.time_trials.records import Records, Run, run_of
from core.time_trials.store import change_records, load_records
from core.time_trials.timing import time_text
from core.time_trials.trial import Trial
from core.time_trials.verdict import verdict

_LEVEL = 0.05  # units within which the car and the ghost are level


class TimeTrialScreen(TableScreen):
    board: GhostBoard

    def __init__(self, shell: Window, trial: Trial, saved: SavedGame, path: Path | None = None) -> None:
        self.trial = trial
        try:
            self.records = load_records(trial)
        except FileError as error:
            self.records = Records(trial.key, warning=f"The records cannot be read. {error}")
        self.rival = self.records.ghost_for(saved.competitors[0].name)
        self.run: Run | None = None  # once it has finished
        self._unkept = False  # the run could not be written to the records
        self.medals = MedalRow()
        self.lead = label(look="strong")
        super().__init__(shell, saved, partial(GhostBoard, rival=self.rival), path)

    def begin(self) -> None:
        self.keep_seats()
        self.add_commands([Command("again", "Game", "Start the run again", self._start_again, ("Ctrl+R",), "again")])
        rival = self.rival
        ghost = (
            f"Ghost car: {time_text(rival.time)}, by {rival.name}" if rival else "Finish this run to get a ghost car."
        )
        head = row(label("TIME TRIAL, IN ROUNDS", "caption"), STRETCH, tool_button(self.commands["again"]))
        card = column(head, self.medals, ElidedLabel(ghost, "muted"), self.lead)
        card.setSpacing(TIGHT)
        card.setContentsMargins(GAP + TIGHT, TIGHT, GAP + TIGHT, GAP)
        self.side.insertWidget(1, frame(card))
        self.medals.show_medals(self.records.medals)
        self._setter = MedalSetter(self)
        self._setter.done.connect(self._take_records)
        self._setter.failed.connect(partial(self.medals.show_medals, None))
        if self.records.medals is None:
            self._setter.work_on(self.trial)
        self._record_run()  # one that is opened finished may be missing from damaged records
        super().begin()

    def entered(self) -> None:
        super().entered()
        if self.records.warning:
            self.shell.complain(self.records.warning)

    def save_move(self) -> None:
        # The time comes first: a kill between the two then leaves a run to finish again, and never a lost record.
        self._record_run()
        super().save_move()

    def _record_run(self) -> None:
        run = run_of(self.saved)
        if run is None or (run == self.run and not self._unkept):
            return
        self.run = run
        try:
            self._take_records(change_records(self.trial, lambda records: records.with_run(run)))
            self._unkept = False
        except FileError as error:
            self._unkept = True
            cure = "Open this run from Saved games to try again."
            self._take_records(replace(self.records, warning=f"Your time is not in the records. {error}. {cure}"))

    def _take_records(self, records: Records) -> None:
        self.records = records
        self.medals.show_medals(records.medals)
        if records.warning:
            self.shell.complain(records.warning)

    def refresh(self) -> None:
        super().refresh()
        if self.match.state.over:
            enable_if(self.commands["undo"], False, "The run is over, and its time stands.")
        lead = self.board.lead
        self.lead.setVisible(lead is not None and not self.match.state.over)
        if lead is not None:
            words = f"{abs(lead):.1f} units {'ahead of' if lead > 0 else 'behind'} the ghost car"
            level = abs(lead) < _LEVEL
            styled(self.lead, "strong" if level else "good" if lead > 0 else "warn")
            self.lead.setText("Level with the ghost car" if level else words)

    def outcome(self) -> Results:
        outcome = super().outcome()
        if self.run is None:
            detail = "Only a run that reaches the line counts."
            placings = [each._replace(place=None) for each in outcome.placings]
            return outcome._replace(headline="No time", detail=detail, placings=placings, again="Try again")
        time = self.run.time
        medal = medal_for(time, self.records.medals)
        headline = f"{time_text(time)} rounds" + (f": {medal}!" if medal else "")
        placings = self._medal_placings()
        placings.insert(MEDALS.index(medal) if medal else len(placings), outcome.placings[0])
        placings = [each._replace(place=place) for place, each in enumerate(placings, 1)]
        detail = verdict(self.run, self.records, self.rival)
        return outcome._replace(headline=headline, detail=detail, placings=placings, again="Go again")

    def _medal_placings(self) -> list[Placing]:
        """The medal times as rivals, so that the player's step on the podium is their medal."""
        placings = []
        for place, (medal, time) in enumerate(zip(MEDALS, self.records.medals or (), strict=False), 1):
            color = MEDAL_COLORS[place]
            draw = partial(car_picture, replace(pace_car(), color=color), QSize(420, 200))
            player = Player(place, f"{medal.capitalize()} time", color)
            placings.append(Placing(player, place, draw, f"{time_text(time)} rounds, set by the computer"))
        return placings

    def _start_again(self) -> None:
        if self.may_leave():
            self.play_again()

    def play_again(self) -> None:
        try:
            saved = self.trial.start(self.match.state.setup.entrants[0])
        except UnfitToRace as unfit:
            self.shell.complain(f"This trial cannot be started again: {unfit}.")
            return
        saved.always |= self.saved.always
        # A run that is given up is overwritten, or each false start would wait in Saved games.
        self.saver.close()
        path = self.saver.path if self.match.question else None
        screen = TimeTrialScreen(self.shell, self.trial, saved, path)
        self.shell.replace(screen)
        if path:
            screen.saver.autosave()

    def left(self) -> None:
        self._setter.stop()
        super().left()
