"""Drag Race as the window offers it."""

from app.game.drag_race.board import DragBoard
from app.game.drag_race.setup_form import DragForm
from app.game.table.setup.forms import RulesCard
from app.game.table.setup.game_plugin import GamePlugin
from app.game.table.view.table_view import TableView
from core.drag_race.house_rules import CHOICES, PRESETS
from core.drag_race.state import DragRace
from core.games import GAMES


class DragRacePlugin(GamePlugin):
    game = GAMES["drag-race"]
    blurb = (
        "Drag Race: stack three pyramids in secret, outguess the other driver, and be first to the far end. For two."
    )

    def board(self, view: TableView, state: DragRace) -> DragBoard:
        return DragBoard(view, state)

    def form(self) -> DragForm:
        return DragForm()

    def rules_card(self) -> RulesCard:
        return RulesCard(CHOICES, PRESETS)
