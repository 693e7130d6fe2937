"""The games that the window offers. A new one adds a line here."""

from app.game.burning_rubber.game_plugin import BurningRubberFront
from app.game.drag_race.game_plugin import DragRaceFront
from app.game.table.game_plugin import Front

FRONTS: dict[str, Front] = {front.game.key: front for front in [BurningRubberFront(), DragRaceFront()]}
