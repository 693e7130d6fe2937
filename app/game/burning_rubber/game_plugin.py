"""Burning Rubber as the window offers it."""

from app.game.burning_rubber.board import RaceBoard
from app.game.burning_rubber.rules_card import race_rules_card
from app.game.burning_rubber.setup_form import RaceForm
from app.game.table.setup.forms import RulesCard
from app.game.table.setup.game_plugin import GamePlugin
from app.game.table.view.table_view import TableView
from core.burning_rubber.state import Race
from core.games import GAMES


class BurningRubberPlugin(GamePlugin):
    game = GAMES["burning-rubber"]
    blurb = "Burning Rubber: bend the ruler, roll your dice, and be first over the line. For 1 to 8 players."

    def board(self, view: TableView, state: Race) -> RaceBoard:
        return RaceBoard(view, state)

    def form(self) -> RaceForm:
        return RaceForm()

    def rules_card(self) -> RulesCard:
        return race_rules_card()
