"""The turn so far, in the panel: each pair that has been turned up, and what came of it."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QWidget

from app.art.pyramids import plan_picture
from app.widgets.basic import column, frame, label, row, styled
from app.widgets.fitted_label import FittedLabel
from app.widgets.theme import TIGHT
from core.drag_race.events import Compared
from core.drag_race.narration import reason_words
from core.drag_race.pyramids import SLOT_NAMES
from core.drag_race.state import DragRace


class PairsPanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._cells = [(label(), styled(FittedLabel(largest=11), "small")) for _ in SLOT_NAMES]
        wells = []
        for name, (picture, words) in zip(SLOT_NAMES, self._cells, strict=True):
            title = label(f"{name.upper()} PAIR", "caption")
            picture.setFixedHeight(32)
            for each in (title, picture, words):
                each.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            cells = column(title, picture, words, gap=TIGHT // 2, margin=TIGHT)
            cells.setStretch(2, 1)
            wells.append(frame(cells, "well"))
        layout = row(*wells)
        for index in range(len(wells)):
            layout.setStretch(index, 1)
        self.setLayout(layout)

    def set_pairs(self, race: DragRace, pairs: Sequence[Compared]) -> None:
        for slot, (picture, words) in enumerate(self._cells):
            pair = pairs[slot] if slot < len(pairs) else None
            picture.setPixmap(plan_picture(pair.pyramids, picture.height()) if pair else QPixmap())
            words.setText(reason_words(race, pair) if pair else "Not played" if race.result else "")
