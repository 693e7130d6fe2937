"""Between games: the rematch after a tie, or the next game of a series."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from app.game.drag_race.text import result_words
from app.game.table.view.tool import Tool
from app.widgets.basic import STRETCH, button, column, row
from app.widgets.key_names import native_keys
from core.drag_race.constants import Section
from core.drag_race.narration import score_words
from core.drag_race.state import DragRace


class NextGameTool(Tool):
    rule = Section.SERIES

    def __init__(self, race: DragRace, review: Callable[[], object]) -> None:
        super().__init__()
        self.prompt = result_words(race)
        self.verb = "Rematch"
        self.hint = "Settle it with another game?"
        if race.rules.first_to > 1:
            self.verb = "Next game"
            self.hint = f"{score_words(race, race.score)}. The first to {race.rules.first_to} wins takes the series."
        stop = "Stop the series" if race.rules.first_to > 1 else "Call it a tie"
        self.keys = {Qt.Key.Key_S: self._stop}
        buttons = (
            button("Review the plans", review, look="large", tip=native_keys("What each plan was worth (Ctrl+R)")),
            button(stop, self._stop, look="large", tip="Stop here, and see the results (S)"),
        )
        for each in buttons:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.controls.setLayout(column(row(STRETCH, *buttons), STRETCH))

    def confirm(self) -> None:
        self.answered.emit(True)

    def _stop(self) -> None:
        self.answered.emit(False)
