import pytest

from app.game.burning_rubber.board import RaceBoard
from app.game.table.play.screen import TableScreen
from core.burning_rubber.rounds import BeginRound
from core.burning_rubber.turn import BeginTurn
from core.engine.dice import ListedDice
from core.engine.match import Match
from core.engine.saves import SavedGame
from tests.app.hands import settle
from tests.core.burning_rubber.table import GAME


@pytest.fixture
def sit(window):
    """Opens the table at the first car's turn, with chosen dice."""

    def open_table(race, **faces):
        match = Match(race, [BeginTurn(0), BeginRound()], ListedDice(faces))
        window.resize(1280, 690)
        window.push(TableScreen(window, SavedGame(GAME, match), RaceBoard, autosave=False))
        settle()
        return window.current

    return open_table
