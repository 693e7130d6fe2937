"""A tile for each thing that a car could give up, marked with how many of it will go."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import QToolButton, QWidget

from app.art.dice import paint_die
from app.art.objects import paint_debris
from app.art.pictures import picture
from app.widgets.basic import STRETCH, plain_caption, plain_tip, row
from core.burning_rubber.damage import Loss, loss_name, would_wreck
from core.burning_rubber.reporting.narration import count, listed, noun
from core.burning_rubber.state import Race
from core.car.catalogue import Role

_ICON = QSize(26, 26)
_GAP = 2
_UNITS = {"body": "body point", "tire": "tire", "wheel": "wheel", "white": "White"}
_COSTS = {
    "body": "It does nothing else, so it is the usual first choice.",
    "tire": "Top speed drops by 1 until a pit stop.",
    "wheel": "Top speed drops by 1 until a pit stop. Its tire must go first.",
    "white": "One wild die fewer.",
    Role.YELLOW: "One steering die fewer.",
    Role.GREEN: "Top speed drops by 1, and it may start a fire.",
    Role.RANGED: "One gun fewer.",
    Role.CONTACT: "Your rams will hurt less.",
    Role.CO_DRIVER: "Shots must then be paid for by the same Yellow as steering.",
}


def losses_words(race: Race, seat: int, losses: Sequence[Loss]) -> str:
    """Such as "2 body points and the gun"."""
    parts = race.design(seat).parts
    return listed(
        count(losses.count(loss), _UNITS[loss]) if isinstance(loss, str) else f"the {parts[loss].label}"
        for loss in dict.fromkeys(losses)
    )


class LossTiles(QWidget):
    picked = Signal(object)

    def __init__(self, race: Race, seat: int, options: Sequence[Loss]) -> None:
        super().__init__()
        self._race = race
        self._seat = seat
        self._design = race.design(seat)
        self._chosen: Sequence[Loss] = ()
        self.tiles = {loss: self._tile(loss, number) for number, loss in enumerate(options, 1)}
        self.setLayout(row(*self.tiles.values(), STRETCH, gap=_GAP))

    def set_chosen(self, chosen: Sequence[Loss]) -> None:
        self._chosen = chosen
        self._caption()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._caption()

    def _caption(self) -> None:
        """Names the tiles. Where names would be cut short, only the chosen have theirs, or else none."""
        for named in (self.tiles, self._chosen, ()):
            for loss, tile in self.tiles.items():
                times = self._chosen.count(loss)
                words = [self._name(loss)] * (loss in named) + [f"×{times}"] * (times > 1)
                tile.setText(plain_caption(" ".join(words) or " "))
                tile.setChecked(times > 0)
            if sum(tile.sizeHint().width() + _GAP for tile in self.tiles.values()) <= self.width():
                break

    def _name(self, loss: Loss) -> str:
        return (loss if isinstance(loss, str) else self._design.parts[loss].label).capitalize()

    def _cost(self, loss: Loss) -> str:
        name = noun(loss) if isinstance(loss, str) else f"the {self._design.parts[loss].label}"
        cost = _COSTS[loss if isinstance(loss, str) else self._design.parts[loss].role]
        return f"Give up {name}. {'That wrecks the car!' if would_wreck(self._race, self._seat, loss) else cost}"

    def _picture(self, loss: Loss) -> QPixmap:
        def paint(painter: QPainter, _: QRectF) -> None:
            if loss == "white":
                painter.scale(1, -1)
                paint_die(painter, QRectF(-0.3, -0.3, 0.6, 0.6), "white", self._design.white_dice[0])
            else:
                paint_debris(painter, loss_name(self._race, self._seat, loss), self._design.color)

        return picture(_ICON, QRectF(-0.34, -0.34, 0.68, 0.68), paint)

    def _tile(self, loss: Loss, number: int) -> QToolButton:
        made = QToolButton()
        made.setIcon(QIcon(self._picture(loss)))
        made.setIconSize(_ICON)
        made.setMinimumWidth(_ICON.width())
        made.setStyleSheet("padding: 1px 0")
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        made.setToolTip(plain_tip(self._cost(loss) + f" ({number})" * (number < 10)))
        made.setAccessibleName(self._name(loss))
        made.setCheckable(True)
        made.setCursor(Qt.CursorShape.PointingHandCursor)
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        made.clicked.connect(lambda: self.picked.emit(loss))
        return made
