"""The games that the window offers. A new one adds a line here."""

from app.game.burning_rubber.front import BurningRubberFront
from app.game.drag_race.front import DragRaceFront
from app.game.table.front import Front

FRONTS: dict[str, Front] = {front.game.key: front for front in [BurningRubberFront(), DragRaceFront()]}
