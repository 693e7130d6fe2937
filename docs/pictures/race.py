"""Burning Rubber: a move being plotted in traffic, the same race in replay, and a lesson."""

import camera

from app.game.burning_rubber.quick_start import shipped
from app.game.plugins import PLUGINS
from app.game.table.setup.offered_designs import FIRST_CARS
from app.lessons.progress import LESSONS
from core.burning_rubber.drivers import suggest
from core.burning_rubber.driving import PlotMove
from core.burning_rubber.game import start_race
from core.burning_rubber.house_rules import GRAND_PRIX
from core.burning_rubber.state import Entrant, Setup
from core.car.design import CarDesign
from core.engine.dice import SeededDice
from core.engine.saves import SavedGame
from core.track.circuit import Circuit

PLUGIN = PLUGINS["burning-rubber"]


def play(match, until):
    while (request := PLUGIN.game.request(match, "pro")) and not until(match.state, match.question):
        match.answer(request.question.seat, request.answer())


def in_traffic(race, question):
    car = race.cars[question.seat]
    near = [other for other in race.cars if other.running and -4 < other.progress - car.progress < 14]
    bend = abs(race.road.line.pose(car.progress + 10).heading - car.heading) % 360
    free = isinstance(question.step, PlotMove) and car.state == "driving" and car.sworn is None
    fit = car.speed > 7 and not car.lost and abs(race.road.line.nearest(car.at).offset) < 2
    return free and fit and race.round > 2 and len(near) > 3 and 40 < bend < 320


with camera.window() as window:
    cars = tuple(Entrant(car.name, car) for car in (shipped("cars", stem, CarDesign) for stem in FIRST_CARS[:5]))
    for seed in range(100):
        match = start_race(Setup(shipped("tracks", "brick-city", Circuit), cars, 1, GRAND_PRIX), SeededDice(seed))
        play(match, in_traffic)
        if match.question:
            break
    window.push(screen := PLUGIN.table_screen(window, SavedGame(PLUGIN.game, match)))
    plot, speed = suggest(match.question)
    screen.tool.ruler_editor.set_ruler(plot.ruler, speed, drift=plot.drift)
    screen.tool.refresh()
    camera.shoot(window, "race")
    play(match, lambda *_: False)
    replay = screen.replay()
    replay.jump(replay.timeline.crashes[0] + 1 if replay.timeline.crashes else len(replay.moments) // 2)
    camera.shoot(window, "replay")
    window.open_requested.emit(LESSONS.files()[2])
    camera.shoot(window, "lesson")
