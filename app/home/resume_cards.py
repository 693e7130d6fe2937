"""Cards on the home screen that offer to continue a game or recover unsaved work."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from app.game.table.saved_games import GameSummary
from app.shell.documents.spare_copies import left_behind
from app.shell.window import Window
from app.widgets.basic import STRETCH, ElidedLabel, button, clear, column, frame, label, row
from app.widgets.theme import GAP, PAD, WIDE


class ResumeCards:
    def __init__(self, shell: Window, poster: QWidget) -> None:
        self._navigation = shell.navigation
        self._cards = column()
        poster.setLayout(column(STRETCH, row(STRETCH, self._cards), margin=WIDE))

    def refresh(self, game: GameSummary | None) -> None:
        clear(self._cards)
        navigation = self._navigation
        for shelf, noun, open_gallery in (("cars", "car", navigation.garage), ("tracks", "track", navigation.tracks)):
            if count := len(left_behind(shelf)):
                title = f"An unsaved {noun} was kept" if count == 1 else f"{count} unsaved {noun}s were kept"
                self._add_card(title, "Floor It was stopped before you saved.", "Recover", open_gallery)
        if game:
            title = "A championship is waiting" if game.races else "A game is waiting"
            self._add_card(title, game.name[:200], "Go on", navigation.continue_game)

    def _add_card(self, title: str, words: str, verb: str, run: Callable[[], object]) -> None:
        cells = row(column(label(title, "strong"), ElidedLabel(words, "muted"), gap=0), button(verb, run), gap=PAD)
        cells.setContentsMargins(PAD, GAP, GAP, GAP)
        cells.setStretch(0, 1)
        card = frame(cells, "notice")
        card.setFixedWidth(420)
        self._cards.addWidget(card)
