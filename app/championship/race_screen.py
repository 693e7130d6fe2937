"""One race of a championship. Its results lead to the standings, and not to a rematch."""

from pathlib import Path

from app.game.plugins import PLUGINS
from app.game.table.play.screen import TableScreen
from app.game.table.view.board import Results
from app.shell.window import Window
from core.championship.state import AnyChampionship
from core.engine.saves import SavedGame


def points_in_words(points: int) -> str:
    return "No points" if not points else "1 point" if points == 1 else f"{points} points"


class ChampionshipRace(TableScreen):
    def __init__(self, shell: Window, championship: AnyChampionship, saved: SavedGame, path: Path | None) -> None:
        self._championship = championship
        super().__init__(shell, saved, PLUGINS[saved.game.key].board, path)

    def refresh(self) -> None:
        super().refresh()
        championship = self._championship
        self.title.setText(f"Race {len(championship.rounds)} of {len(championship.tracks)}: {self.title.text()}")

    def outcome(self) -> Results:
        outcome = super().outcome()
        championship = self._championship
        finishers = championship.organiser.finishers(self.match.state)
        points = dict(zip(finishers, championship.points, strict=False))
        placings = [
            each._replace(words=f"{points_in_words(points.get(each.player.number - 1, 0))}. {each.words}")
            for each in outcome.placings
        ]
        return outcome._replace(placings=placings, again="Standings", again_icon="trophy")

    def play_again(self) -> None:
        self.shell.back()
