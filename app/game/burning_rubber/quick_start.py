"""Races that start with no form to fill in."""

import secrets
from dataclasses import replace
from functools import partial
from random import Random
from typing import TypeVar

from app import settings
from app.game.burning_rubber.board import RaceBoard
from app.game.burning_rubber.levels import LEVELS, chosen_level
from app.game.table.people import known_people
from app.game.table.play.screen import TableScreen
from app.game.table.setup.offered_designs import FIRST_CARS
from app.shell.documents.offer import CHECKING, Offer
from app.shell.waiting import wait_for
from app.shell.window import Window
from core.burning_rubber.entry import UnfitToRace, entry_problems
from core.burning_rubber.game import start_race
from core.burning_rubber.grid import from_a_spot
from core.burning_rubber.house_rules import GRAND_PRIX, HouseRules
from core.burning_rubber.organiser import entrant_of
from core.burning_rubber.state import Entrant, Setup
from core.car.design import CarDesign
from core.documents import read_shipped
from core.engine.organiser import Competitor
from core.engine.saves import SavedGame
from core.files import folders
from core.games import GAMES
from core.plane import Pose
from core.players.colors import told_apart
from core.track.circuit import Circuit
from core.track.race_length import estimated_rounds

T = TypeVar("T")
FIRST_TRACK = "biscuit-tin"
_KEY = "burning-rubber"
_MOST_ROUNDS = 22  # of a race against the computer
_TEST_TRACKS = ("kitchen-floor", FIRST_TRACK)


def shipped(shelf: str, stem: str, kind: type[T]) -> T:
    """Opens a car or a track that comes with the program."""
    design = read_shipped(folders.shipped(shelf) / f"{stem}.yaml")
    if not isinstance(design, kind):
        raise LookupError(f"{stem} is not a {kind.__name__}")
    return design


def quick_race(shell: Window, *, alone: bool = False) -> None:
    """One lap of the oval for two players or, alone, a race against three computer drivers."""
    if alone:
        _start(shell, against_the_computer(Random(secrets.randbits(48))), autosave=True)
        return
    cars = [shipped("cars", stem, CarDesign) for stem in FIRST_CARS[:2]]
    entrants = tuple(Entrant(car.name, car) for car in cars)
    _start(shell, Setup(shipped("tracks", FIRST_TRACK, Circuit), entrants, 1, GRAND_PRIX), autosave=True)


def against_the_computer(random: Random) -> Setup:
    """One lap against rivals drawn by lot: on the oval the first time, and then on any short track but the last."""
    cars = {stem: shipped("cars", stem, CarDesign) for stem in FIRST_CARS}
    first_car = cars[FIRST_CARS[0]]
    person = _whoever_played_last(first_car)
    others = [car for car in cars.values() if person.car and car.name != person.car.name]
    drivers = LEVELS[chosen_level()]
    pairs = zip(random.sample(others, len(drivers)), drivers, strict=True)
    rivals = [Competitor(car.name, car.color, car, driver) for car, driver in pairs]
    last = settings.recall("last-track-alone")
    stems = [path.stem for path in folders.files_in(folders.shipped("tracks")) if last and path.stem != last]
    random.shuffle(stems)
    for stem in (*stems, FIRST_TRACK):
        circuit = read_shipped(folders.shipped("tracks") / f"{stem}.yaml")
        if isinstance(circuit, Circuit) and estimated_rounds(circuit, 1) <= _MOST_ROUNDS:
            setup = Setup(circuit, tuple(map(entrant_of, told_apart([person, *rivals]))), 1, GRAND_PRIX)
            if not entry_problems(setup):
                settings.remember("last-track-alone", stem)
                return setup
    entrants = told_apart([replace(person, car=first_car), *rivals])  # their own car fits round no track
    return Setup(shipped("tracks", FIRST_TRACK, Circuit), tuple(map(entrant_of, entrants)), 1, GRAND_PRIX)


def _whoever_played_last(first_car: CarDesign) -> Competitor[CarDesign]:
    person = next(iter(known_people()[0].everyone), None)
    if person is None:
        return Competitor(first_car.name, first_car.color, first_car)
    car = next((car for _, car in Offer(None, CarDesign).called(person.car)), first_car)
    return Competitor(person.name, person.color, car, None, person.handicaps.get(_KEY, 0), person.helped)


def test_drive(
    shell: Window,
    design: CarDesign | None = None,
    circuit: Circuit | None = None,
    rules: HouseRules | None = None,
    rivals: int = 0,
) -> None:
    """Opens a one-lap race over the current screen, without autosave. It has as many `rivals` as the grid holds."""
    design = design or shipped("cars", FIRST_CARS[0], CarDesign)
    _start(shell, wait_for(CHECKING, partial(_test_setup, design, circuit, rules, rivals)), autosave=False)


def _test_setup(design: CarDesign, circuit: Circuit | None, rules: HouseRules | None, rivals: int) -> Setup:
    circuits = [circuit] if circuit else [shipped("tracks", stem, Circuit) for stem in _TEST_TRACKS]
    setups = [Setup(each, (Entrant(design.name, design),), 1, rules or GRAND_PRIX) for each in circuits]
    setup = next((setup for setup in setups if not entry_problems(setup)), setups[-1])
    field = [Competitor(design.name, design.color, design, None)]
    for stem in FIRST_CARS:
        if len(field) <= rivals and (car := shipped("cars", stem, CarDesign)).name != design.name:
            fuller = [*field, Competitor(car.name, car.color, car, "pro")]
            trial = replace(setup, entrants=tuple(map(entrant_of, told_apart(fuller))))
            if not entry_problems(trial):
                field = fuller
                setup = trial
    setup.road.prepare_for_moves()
    return setup


def drive_from(shell: Window, pose: Pose, design: CarDesign | None, circuit: Circuit) -> None:
    """Opens a test drive from this place to the finish line."""
    design = design or shipped("cars", FIRST_CARS[0], CarDesign)
    _start(shell, wait_for(CHECKING, partial(_test_setup, design, circuit, None, 0)), autosave=False, pose=pose)


def _start(shell: Window, setup: Setup, *, autosave: bool, pose: Pose | None = None) -> None:
    try:
        saved = SavedGame(GAMES[_KEY], from_a_spot(setup, pose) if pose else start_race(setup))
    except UnfitToRace as unfit:
        shell.complain("\n".join(f"Cannot race: {problem.message}." for problem in unfit.problems))
    else:
        shell.push(TableScreen(shell, saved, RaceBoard, autosave=autosave))
