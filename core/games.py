"""The games that Floor It plays. A new one adds a line here."""

from typing import Any

from core.burning_rubber.game import BurningRubber
from core.drag_race.game import DragRaceGame
from core.engine.game import Game

GAMES: dict[str, Game[Any]] = {game.key: game for game in (BurningRubber(), DragRaceGame())}
