"""The results of a race, with its highlights."""

import camera

from app.game.burning_rubber.quick_start import shipped
from app.game.plugins import PLUGINS
from app.game.table.setup.offered_designs import FIRST_CARS
from core.burning_rubber.game import start_race
from core.burning_rubber.house_rules import GRAND_PRIX
from core.burning_rubber.state import Entrant, Setup
from core.car.design import CarDesign
from core.engine.dice import SeededDice
from core.engine.saves import SavedGame
from core.track.circuit import Circuit

with camera.window() as window:
    plugin = PLUGINS["burning-rubber"]
    cars = tuple(Entrant(car.name, car, "pro") for car in (shipped("cars", stem, CarDesign) for stem in FIRST_CARS[:5]))
    saved = SavedGame(
        plugin.game, start_race(Setup(shipped("tracks", "biscuit-tin", Circuit), cars, 1, GRAND_PRIX), SeededDice(2))
    )
    while request := saved.request():
        saved.match.answer(request.question.seat, request.answer())
    window.push(plugin.table_screen(window, saved))
    camera.shoot(window, "highlights")
