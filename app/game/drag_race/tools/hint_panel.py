"""The panel while a plan is stacked: the last turn's pairs, the plan's endings, the rules in brief, or a hint."""

from collections.abc import Sequence
from functools import partial
from random import choices

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStackedLayout, QToolButton, QWidget

from app.art.pyramids import plan_picture
from app.game.drag_race.pairs_panel import PairsPanel
from app.game.drag_race.text import pyramid_names
from app.game.drag_race.tools.endings import Endings
from app.shell.jobs import JobFailed, ProcessJob
from app.widgets.basic import STRETCH, button, clear, column, frame, label, plain_tip, row, styled
from app.widgets.fitted_label import FittedLabel
from app.widgets.key_names import native_keys
from app.widgets.theme import TIGHT
from core.drag_race.advice import Hint, hint
from core.drag_race.events import Compared
from core.drag_race.pyramids import Color, Plan, Pyramid
from core.drag_race.state import DragRace

_MOST = 5  # plans shown of the mix
_REMINDERS = (
    ((Pyramid(Color.GREEN, 3), Pyramid(Color.BLUE, 2)), "Green and blue cancel"),
    ((Pyramid(Color.RED, 2), Pyramid(Color.YELLOW, 3)), "Red and yellow cancel"),
    ((Pyramid(Color.GREEN, 3), Pyramid(Color.RED, 1)), "Otherwise the larger acts"),
    ((Pyramid(Color.GREEN, 2), Pyramid(Color.YELLOW, 2)), "Equals both act, unless one is blue"),
)


def beside(panel: QWidget, corner: QPushButton) -> QWidget:
    """The panel, with a button at its bottom right."""
    layout = row(panel, column(STRETCH, corner))
    layout.setStretch(0, 1)
    return frame(layout)


class HintPanel(QWidget):
    chosen = Signal(object)  # a plan to stack
    found = Signal()

    def __init__(self, race: DragRace, seat: int, last_pairs: Sequence[Compared], *, crowded: bool) -> None:
        """`crowded` leaves the hint's button off the last turn, whose words need the room."""
        super().__init__()
        self._race = race
        self._seat = seat
        self._job: ProcessJob | None = None
        self.hint: Hint | None = None
        self.tiles: list[QToolButton] = []
        self._cells = row(gap=TIGHT)
        keys = native_keys("Keys: G, Y, R or B, then 3, 2 or 1. Up and Down reorder; Backspace takes back.")
        more_keys = native_keys("Left and Right choose a pyramid in the stack; Del clears it.")
        self.words = styled(FittedLabel(keys, 11), "small")
        self.words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.words.setMinimumHeight(28)
        self.words.setToolTip(plain_tip(f"{keys} {more_keys}"))
        self.button: QPushButton = button("Hint", self.ask, icon="bulb", tip="See how the ace would play (H)")
        self.button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._asking_buttons = [self.button]
        for pair, text in _REMINDERS:
            picture = label()
            words = styled(FittedLabel(text, 11), "small")
            picture.setPixmap(plan_picture(pair, 34))
            for each in (picture, words):
                each.setAlignment(Qt.AlignmentFlag.AlignCenter)
            cells = column(picture, words, gap=0, margin=TIGHT)
            cells.setStretch(1, 1)
            self._cells.addWidget(frame(cells, "well"), 1)
        foot = row(self.words, self.button)
        foot.setStretch(0, 1)
        layout = column(self._cells, foot, gap=TIGHT)
        layout.setStretch(0, 1)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(frame(layout))
        self.endings = Endings()
        self._endings_page = beside(self.endings, self._bulb())
        self._pages.addWidget(self._endings_page)
        if last_pairs:
            pairs = PairsPanel()
            pairs.set_pairs(race, last_pairs)
            page = pairs if crowded else beside(pairs, self._bulb())
            self._pages.setCurrentIndex(self._pages.addWidget(page))

    def _bulb(self) -> QPushButton:
        made = button("", self.ask, icon="bulb", tip="Hint: see how the ace would play (H)")
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._asking_buttons.append(made)
        return made

    def withhold(self) -> None:
        """Offers no hint."""
        for each in self._asking_buttons:
            each.hide()

    def move_on(self) -> None:
        """Puts the last turn and the endings away."""
        self._pages.setCurrentIndex(0)

    def offer_endings(self, top: Pyramid) -> None:
        """Shows every way to finish the plan, unless the player has asked for a hint."""
        if self._job is None:
            self.endings.offer(top, self._race.hand(self._seat))
            self._pages.setCurrentWidget(self._endings_page)

    @property
    def offers_endings(self) -> bool:
        return self._pages.currentWidget() is self._endings_page

    def ask(self) -> None:
        """The first call shows the ace's mix; each later one draws a plan from it."""
        self.move_on()
        if self.hint:
            plans, shares = zip(*self.hint.mix, strict=True)
            self.chosen.emit(choices(plans, shares)[0])
        elif not (self._job and self._job.pending):
            self.words.setText("The ace is thinking…")
            self._job = ProcessJob(partial(hint, self._race, self._seat), self._show, self._fail)

    def stop(self) -> None:
        if self._job:
            self._job.cancel()

    def _fail(self, failure: JobFailed) -> None:
        self.words.setText(f"No hint: {failure.reason}")

    def _show(self, found: Hint) -> None:
        self.hint = found
        clear(self._cells)
        self.tiles = [self._tile(plan, share) for plan, share in found.mix[:_MOST]]
        for tile in self.tiles:
            self._cells.addWidget(tile, 1)
        count = len(found.mix)
        mix = f"The ace mixes {count} plans" if count > 1 else "The ace has one plan"
        self.words.setText(
            f"{mix}{', these most often' * (count > _MOST)}. Your chance of winning: {found.chance:.0%}."
        )
        self.words.setToolTip(plain_tip("As the ace reckons it, with good play on both sides and a tie as half."))
        self.button.setText(" Draw one")
        self.button.setToolTip(plain_tip("Stack a plan drawn by lot from the whole mix, as the ace would (H)"))
        self.found.emit()

    def _tile(self, plan: Plan, share: float) -> QToolButton:
        tile = styled(QToolButton(), "tile")
        picture = plan_picture(plan, 30)
        often = f"{share:.0%}" if share >= 0.01 else "under 1%"
        tile.setIcon(QIcon(picture))
        tile.setIconSize(picture.deviceIndependentSize().toSize())
        tile.setText(often)
        tile.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        tile.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tile.setAccessibleName(f"{pyramid_names(plan)}: {often}")
        tile.setToolTip(
            plain_tip(f"From the top: {pyramid_names(plan)}.\nThe ace plays it {often} of the time. Click to stack it.")
        )
        tile.clicked.connect(lambda: self.chosen.emit(plan))
        return tile
