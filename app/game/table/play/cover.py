"""The "Pass to…" page, which hides the table before a secret decision."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from app.game.table.view.badge import Badge
from app.game.table.view.board import Player
from app.widgets.basic import STRETCH, button, column, label, row
from app.widgets.theme import PAD


class Cover(QWidget):
    lifted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._badge = Badge(72)
        self.title = label(look="hero", wrap=True)
        self.reason = label(wrap=True)
        warning = label("Everyone else: look away.", "strong")
        self.ready = button("I'm ready", self.lifted.emit, look="primary", tip="Enter or Space does the same")
        self.ready.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.ready.setMinimumSize(200, 52)
        self.reason.setFixedWidth(520)
        for words in (self.title, self.reason, warning):
            words.setAlignment(Qt.AlignmentFlag.AlignCenter)
        badge, reason, ready = (row(STRETCH, cell, STRETCH) for cell in (self._badge, self.reason, self.ready))
        self.setLayout(column(STRETCH, badge, self.title, reason, warning, ready, STRETCH, gap=PAD, margin=PAD))

    def pass_to(self, player: Player, reason: str) -> None:
        self._badge.set_player(player)
        self.title.setText(f"Pass to {player.name}")
        self.reason.setText(reason)
