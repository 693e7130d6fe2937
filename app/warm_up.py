"""Does beforehand, while the player looks at the home screen, what would hold up the first opening of each other one.

Nothing depends on it: whatever it has not yet done, a screen does for itself.
"""

# ruff: noqa: F401, I001

import gc
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, QTimer

from app.home.screen import HomeScreen
from app.shell.garbage import collect_between_screens
from app.shell.jobs import Steps, TakingTurns, take_a_turn
from app.shell.libraries import Importing
from app.shell.window import Window
from app.widgets.icons import icon
from app.widgets.theme import theme
from core.files import folders

_WAIT = 150  # milliseconds, for the window to be shown first


def _import_geometry() -> None:
    import numpy
    import shapely


def _import_rules() -> None:
    import core.documents


def _import_sound() -> None:
    import app.sound.output


def _import_the_rest() -> None:
    import core.lab.search
    import core.track.importers.source
    import app.export.animation


def _importing_screens() -> Steps:
    """On the GUI thread, since they load Qt's classes. Each line takes in only a few more modules."""
    import app.art.pictures

    yield
    import app.game.table.view.board_screen

    yield
    import app.game.table.play.screen

    yield
    import app.game.burning_rubber.tools.plot

    yield
    import app.game.burning_rubber.tools.registry

    yield
    import app.game.burning_rubber.quick_start

    yield
    import app.game.burning_rubber.game_plugin

    yield
    import app.game.drag_race.display

    yield
    import app.game.plugins

    yield
    import app.lessons.menu
    import app.solo.screen

    yield
    import app.championship.setup_screen

    yield
    import app.shell.documents.gallery

    yield
    import app.garage.workbench.bench

    yield
    import app.garage.car_gallery
    import app.garage.refit_screen

    yield
    import app.floor_kit.screen

    yield
    import app.editor.canvas

    yield
    import app.editor.panels.palette

    yield
    import app.editor.track_gallery

    yield
    import app.lab.results_screen

    yield
    import app.lab.setup_screen
    import app.lab.car_and_track_trials
    import app.home.saved_games


def _filling_caches() -> Steps:
    """What the first race needs comes first."""
    from app.art.track import track_art_steps
    from app.editor.panels.palette import drawing_tiles
    from app.game.burning_rubber.quick_start import FIRST_TRACK
    from app.lessons import progress
    from app.shell.documents.design_picker import car_icon
    from core.burning_rubber.analysis.ruler_shapes import preparing_rulers
    from core.car.design import CarDesign
    from core.documents import read_shipped
    from core.engine.records import preparing_records
    from core.files.listing import list_shelf
    from core.track.checks.fitness import findings
    from core.track.circuit import Circuit
    from core.track.geometry.road import road_of

    for car in map(read_shipped, folders.files_in(folders.shipped("cars"))):
        if isinstance(car, CarDesign):
            yield car_icon(car)
    for path in folders.files_in(folders.shipped("resources") / "icons", (".svg",)):
        yield icon(path.stem, theme().ink, theme().faint)
    yield from preparing_rulers()
    for path in sorted(folders.files_in(folders.shipped("tracks")), key=lambda path: path.stem != FIRST_TRACK):
        if isinstance(track := read_shipped(path), Circuit):
            yield from track_art_steps(track)
            yield findings(track)
            road_of(track).prepare_for_moves()
            yield
    yield from preparing_records()
    yield from map(list_shelf, ("cars", "tracks"))
    yield from map(progress.opened, progress.LESSONS.files())
    yield from map(progress.name_of, progress.CHALLENGES.files())
    unsolved = [path for path in progress.CHALLENGES.files() if not progress.best_turns(path)]
    yield from map(progress.opened, unsolved[:1])
    yield from drawing_tiles()


class WarmUp(QObject):
    def __init__(self, window: Window, *, fill_caches: bool = True) -> None:
        super().__init__(window.screens[0])
        self.done = False
        self._home = window.screens[0]
        collect_between_screens(window)
        self._libraries = [_import_geometry, _import_rules, _import_sound, _import_the_rest]
        self._filling = _filling_caches() if fill_caches else iter(())
        self._turns = TakingTurns(self)
        QTimer.singleShot(_WAIT, self, self._begin)

    def _begin(self) -> None:
        home = self._home
        if isinstance(home, HomeScreen) and home.isVisible() and home.poster.picture.isNull():
            home.poster.drawn.connect(self._import_next, Qt.ConnectionType.SingleShotConnection)
        else:
            self._import_next()

    def _import_next(self) -> None:
        gc.freeze()  # or each full collection would go through all that the imports have made
        if self._libraries:
            Importing(self._home, self._libraries.pop(0), partial(self._turns.add, self._import_next))
        else:
            self._turns.add_steps(_importing_screens())
            self._turns.add(gc.freeze)
            self._turns.add(self._fill)

    def _fill(self) -> None:
        """Only on the home screen, since it would make a drag stutter."""
        if not self._home.isVisible():
            self._home.installEventFilter(self)
        elif take_a_turn(self._filling):
            self._turns.add(self._fill)
        else:
            gc.freeze()
            self.done = True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self._home.removeEventFilter(self)
            self._turns.add(self._fill)
        return False
