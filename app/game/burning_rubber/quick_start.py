"""Races that start with no form to fill in."""

from typing import TypeVar

from app.game.burning_rubber.board import RaceBoard
from app.game.table.play.screen import TableScreen
from app.shell.window import Window
from core.burning_rubber.entry import UnfitToRace, entry_problems
from core.burning_rubber.game import start_race
from core.burning_rubber.house_rules import GRAND_PRIX, HouseRules
from core.burning_rubber.state import Entrant, Setup
from core.car.design import CarDesign
from core.documents import open_document
from core.engine.saves import SavedGame
from core.files import folders
from core.games import GAMES
from core.track.circuit import Circuit

T = TypeVar("T")
FIRST_CARS = ("red-menace", "blue-streak", "hornet", "old-faithful", "firecracker", "longshot", "ghost", "mudlark")
FIRST_TRACK = "biscuit-tin"
_TEST_TRACKS = ("kitchen-floor", FIRST_TRACK)


def shipped(shelf: str, stem: str, kind: type[T]) -> T:
    """Opens a car or a track that comes with the program."""
    document = open_document(folders.shipped(shelf) / f"{stem}.yaml")
    if not isinstance(document.content, kind):
        raise LookupError("; ".join(document.problems))
    return document.content


def quick_race(shell: Window, *, alone: bool = False) -> None:
    """One lap of the oval, for two players or for one against the computer."""
    drivers = (None, "rookie", "rookie", "pro") if alone else (None, None)
    cars = [shipped("cars", stem, CarDesign) for stem in FIRST_CARS[: len(drivers)]]
    entrants = tuple(Entrant(car.name, car, driver) for car, driver in zip(cars, drivers, strict=True))
    _start(shell, Setup(shipped("tracks", FIRST_TRACK, Circuit), entrants, 1, GRAND_PRIX), autosave=True)


def test_drive(
    shell: Window, design: CarDesign | None = None, circuit: Circuit | None = None, rules: HouseRules | None = None
) -> None:
    """Opens a one-lap race for one car over the current screen, without autosave."""
    design = design or shipped("cars", FIRST_CARS[0], CarDesign)
    circuits = [circuit] if circuit else [shipped("tracks", stem, Circuit) for stem in _TEST_TRACKS]
    setups = [Setup(each, (Entrant(design.name, design),), 1, rules or GRAND_PRIX) for each in circuits]
    _start(shell, next((setup for setup in setups if not entry_problems(setup)), setups[-1]), autosave=False)


def _start(shell: Window, setup: Setup, *, autosave: bool) -> None:
    try:
        saved = SavedGame(GAMES["burning-rubber"], start_race(setup))
    except UnfitToRace as unfit:
        shell.complain("\n".join(f"Cannot race: {problem.message}." for problem in unfit.problems))
    else:
        shell.push(TableScreen(shell, saved, RaceBoard, autosave=autosave))
