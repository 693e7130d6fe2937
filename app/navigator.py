"""Opens every screen. Each is imported when it is first opened, so that the home screen is up at once."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from app.game.table.saved_games import unfinished_games
from app.shell import recent_files
from app.shell.waiting import painting_held, wait_for
from app.shell.window import Window
from core.files.errors import FileError

if TYPE_CHECKING:
    from core.burning_rubber.house_rules import HouseRules
    from core.car.design import CarDesign
    from core.championship.season import Season
    from core.documents import Document
    from core.lab.tally import Tally
    from core.plane import Pose
    from core.track.circuit import Circuit
    from core.track.strip import Strip


class Navigator:
    """Implements `app.shell.navigation.Navigation`, which describes each method."""

    def __init__(self, window: Window) -> None:
        self._window = window

    def quick_race(self, *, alone: bool = False) -> None:
        from app.game.burning_rubber.quick_start import quick_race

        quick_race(self._window, alone=alone)

    def new_race(self, game: str = "") -> None:
        from app.game.plugins import PLUGINS
        from app.game.table.setup.new_game import NewGameScreen

        self._window.push(NewGameScreen(self._window, list(PLUGINS.values()), game))

    def championship(self) -> None:
        from app.championship.setup_screen import NewChampionshipScreen

        self._window.push(NewChampionshipScreen(self._window))

    def saved_games(self) -> None:
        from app.home.saved_games import SavedGamesScreen

        self._window.push(SavedGamesScreen(self._window))

    def players(self) -> None:
        from app.home.players import PlayersScreen

        self._window.push(PlayersScreen(self._window))

    def lessons(self) -> None:
        from app.lessons.menu import LessonMenu

        self._window.push(LessonMenu(self._window))

    def solo(self) -> None:
        from app.solo.screen import SoloScreen

        self._window.push(SoloScreen(self._window))

    def garage(self) -> None:
        from app.garage.car_gallery import gallery

        self._window.push(gallery(self._window))

    def refit(self, design: CarDesign, rules: HouseRules, keep: Callable[[CarDesign], object]) -> None:
        from app.garage.refit_screen import RefitScreen

        self._window.push(RefitScreen(self._window, design, rules, keep))

    def open_car(self, design: CarDesign, rules: HouseRules) -> None:
        from app.garage.car_gallery import unsaved_editor

        self._window.push(unsaved_editor(self._window, design, rules))

    def tracks(self) -> None:
        from app.editor.track_gallery import gallery

        self._window.push(gallery(self._window))

    def edit_circuit(self, circuit: Circuit) -> None:
        from app.editor.track_gallery import CIRCUIT, make_editor
        from app.shell.documents.document import OpenDocument

        self._window.push(make_editor(self._window, OpenDocument(CIRCUIT, circuit)))

    def floor_kit(self, track: Circuit | Strip | None = None) -> None:
        from app.floor_kit.screen import FloorKitScreen

        self._window.push(FloorKitScreen(self._window, track))

    def lab(self) -> None:
        from app.lab.setup_screen import LabScreen

        self._window.push(LabScreen(self._window))

    def settings(self) -> None:
        from app.shell.settings_screen import SettingsScreen

        if not isinstance(self._window.current, SettingsScreen):
            self._window.current.hold()
            self._window.push(SettingsScreen(self._window))

    def test_drive(
        self,
        design: CarDesign | None = None,
        circuit: Circuit | None = None,
        rules: HouseRules | None = None,
        rivals: int = 0,
    ) -> None:
        from app.game.burning_rubber.quick_start import test_drive

        test_drive(self._window, design, circuit, rules, rivals)

    def drive_from(self, pose: Pose, design: CarDesign | None, circuit: Circuit) -> None:
        from app.game.burning_rubber.quick_start import drive_from

        drive_from(self._window, pose, design, circuit)

    def judge_track(self, circuit: Circuit, keep: Callable[[Tally], object]) -> None:
        from app.lab.car_and_track_trials import judge_track

        judge_track(self._window, circuit, keep)

    def race_car(self, design: CarDesign, rules: HouseRules, circuit: Circuit | None = None) -> None:
        from app.lab.car_and_track_trials import race_car

        race_car(self._window, design, rules, circuit)

    def open_file(self, path: Path) -> None:
        self._show(self._open(path))

    def continue_game(self) -> None:
        skipped: list[str] = []
        for game in unfinished_games():
            document = self._open(game.path)
            if document.ok and document.kind in ("game", "championship"):
                self._show(document)
                if skipped:
                    what = "A newer game was" if len(skipped) == 1 else f"{len(skipped)} newer games were"
                    lines = [f"{what} skipped, and this is the newest that opens.", *skipped, *document.warnings]
                    self._window.complain("\n".join(lines))
                return
            skipped += document.problems[:1]
        self._window.complain("\n".join(["No unfinished game can be opened.", *skipped]))

    def _open(self, path: Path) -> Document:
        from core.documents import open_document

        self._window.current.hold()  # a race that went on might use the same road as the checks do
        return wait_for(f"Opening {path.name}…", partial(open_document, path))

    def _show_championship(self, season: Season) -> None:
        from app.championship.screen import ChampionshipScreen
        from app.championship.setup_screen import NewChampionshipScreen

        if not season.championship.players:
            self._window.push(NewChampionshipScreen(self._window, season.championship))
            return
        with painting_held(self._window):
            self._window.push(screen := ChampionshipScreen(self._window, season))
            if season.championship.under_way:
                screen.go_on()

    def _show_records(self, key: str) -> None:
        from app.solo.screen import TIME_TRIAL, SoloScreen

        with painting_held(self._window):
            self._window.push(solo := SoloScreen(self._window, TIME_TRIAL))
            solo.time_trial.show_all_records(key)

    def _show(self, document: Document) -> None:
        from app.editor import track_gallery as editor
        from app.game.plugins import PLUGINS
        from app.garage import car_gallery as garage
        from app.lessons.challenge_screen import ChallengeScreen
        from app.lessons.screen import LessonScreen
        from app.shell.documents.importing import offer_pack
        from app.time_trials.screen import TimeTrialScreen
        from core.championship.season import Season
        from core.engine.saves import SavedGame
        from core.sharing.pack import Pack
        from core.time_trials.trial import trial_of

        path = document.path
        lesson = ChallengeScreen if document.lesson and document.lesson.hint else LessonScreen
        try:
            if screen := lesson.of(self._window, document):
                self._window.push(screen)
            elif isinstance(saved := document.content, SavedGame):
                if trial := trial_of(saved):
                    self._window.push(TimeTrialScreen(self._window, trial, saved, path))
                else:
                    self._window.push(PLUGINS[saved.game.key].table_screen(self._window, saved, path))
                if saved.warning:
                    self._window.complain(f"{path.name}: {saved.warning}.")
            elif isinstance(document.content, Season):
                self._show_championship(document.content)
            elif isinstance(document.content, Pack):
                offer_pack(self._window, path, document.content)
                return
            elif document.kind == "players" and document.ok:
                self.players()
            elif document.kind == "records" and document.ok:
                self._show_records(path.stem)
            elif document.kind in ("car", "circuit", "strip"):  # one that is unfit to race opens for repair
                self._window.push((garage if document.kind == "car" else editor).editor(self._window, path))
            elif document.kind == "part" and document.ok:
                self._window.say(f"{path.name} is a part. In the garage, File > Show your parts folder is its place.")
                return
            else:
                self._window.complain("\n".join(document.problems))
                return
        except FileError as error:
            self._window.complain(str(error))
        else:
            recent_files.note(path)
