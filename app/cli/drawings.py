"""The pages for each kind of file that `floorit export` takes. Importing this loads Qt."""

import argparse

from app.export.drawing import PAPERS, Drawing
from app.floor_kit.printouts import PRINTOUTS, PrintJob
from app.game.plugins import PLUGINS
from app.game.table.view.position_drawing import position_drawing
from app.garage.sheet.printout import car_drawing
from core.burning_rubber.house_rules import PRESETS, HouseRules
from core.car.design import CarDesign
from core.engine.saves import SavedGame
from core.track.circuit import Circuit
from core.track.editing.room import fit_room
from core.track.strip import Strip


def pages_of(content: object, options: argparse.Namespace) -> list[Drawing]:
    """None at all for content that cannot be drawn. Raises `Refused` for a track that cannot be printed as asked."""
    match content:
        case CarDesign():
            return [car_drawing(content, HouseRules())]
        case Circuit() | Strip():
            track = fit_room(content, options.room) if options.room else content
            job = PrintJob(track, PAPERS[options.paper or "a4"], PRESETS[options.preset or "standard"])
            return PRINTOUTS[options.style or "poster"].pages(job)
        case SavedGame():
            return [position_drawing(content, PLUGINS[content.game.key].board)]
    return []
