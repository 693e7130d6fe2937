"""The games that the window offers. A new one adds a line here."""

from app.game.burning_rubber.game_plugin import BurningRubberPlugin
from app.game.drag_race.game_plugin import DragRacePlugin
from app.game.table.setup.game_plugin import GamePlugin

PLUGINS: dict[str, GamePlugin] = {plugin.game.key: plugin for plugin in [BurningRubberPlugin(), DragRacePlugin()]}
