"""The drawing for each kind of file that `floorit export` takes. Importing this loads Qt."""

from app.export.drawing import Drawing
from app.floor_kit.poster import track_drawing
from app.game.plugins import PLUGINS
from app.game.table.view.position_drawing import position_drawing
from app.garage.printed_sheet import car_drawing
from core.burning_rubber.house_rules import HouseRules
from core.car.design import CarDesign
from core.engine.saves import SavedGame
from core.track.circuit import Circuit
from core.track.strip import Strip


def drawing_of(content: object) -> Drawing | None:
    """None for content that cannot be drawn."""
    match content:
        case CarDesign():
            return car_drawing(content, HouseRules())
        case Circuit() | Strip():
            return track_drawing(content)
        case SavedGame():
            return position_drawing(content, PLUGINS[content.game.key].board)
    return None
