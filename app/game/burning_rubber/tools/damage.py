"""What a car gives up for its hits, and where the pieces go."""

import math
from functools import partial

import shapely
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QToolButton

from app.art.dice import paint_die
from app.art.objects import paint_debris
from app.art.pictures import picture
from app.art.shapes import faded, path_of, polygon, posed, qpoint, stroke
from app.art.signs import LIGHT, pixel
from app.game.burning_rubber.pieces import paint_thing
from app.game.burning_rubber.tools.base import RaceTool, ToolContext
from app.widgets.basic import STRETCH, column, label, plain_tip, row, styled
from app.widgets.theme import TIGHT
from core.burning_rubber.constants import Section
from core.burning_rubber.damage import GiveUp, Loss, loss_name, would_wreck
from core.burning_rubber.debris import PutDebris
from core.burning_rubber.reporting.narration import count, listed, noun
from core.burning_rubber.state import Race
from core.car.catalogue import Role
from core.engine.match import Question
from core.plane import ZERO, Pose, Vec

Key = Qt.Key
_COSTS = {
    "body": "It does nothing else, so it is the usual first choice.",
    "tire": "Top speed drops by 1 until a pit stop.",
    "wheel": "Top speed drops by 1 until a pit stop.",
    "white": "One wild die fewer.",
    Role.YELLOW: "One steering die fewer.",
    Role.GREEN: "Top speed drops by 1, and it may start a fire.",
    Role.RANGED: "One gun fewer.",
    Role.CONTACT: "Your rams will hurt less.",
    Role.CO_DRIVER: "Shots must then be paid for by the same Yellow as steering.",
}


class LossTool(RaceTool):
    rule = Section.DAMAGE
    routine = True
    verb = "Accept"

    def __init__(self, context: ToolContext, question: Question[Race]) -> None:
        super().__init__(context, question)
        step = question.step
        assert isinstance(step, GiveUp)
        self._options = step.options(self.race)
        self._moved = False
        self._chosen = self._options.index(question.default())
        self.prompt = f"Take {count(step.left, 'engine hit' if step.blows_engine(self.race) else 'hit')}"
        self.hint = "Each costs you one thing. Click what to give up, or accept the proposal."
        self._proposal = f"Proposed: give up {listed(self._defaults(step))}."
        self.buttons = [self._button(loss) for loss in self._options]
        self._words = label(wrap=True)
        self.controls.setLayout(column(row(*self.buttons, STRETCH, gap=TIGHT), self._words, STRETCH, gap=TIGHT))
        self.keys = {Key.Key_Right: partial(self._step, 1), Key.Key_Left: partial(self._step, -1)}

    def _defaults(self, step: GiveUp) -> list[str]:
        race = self.race
        names = []
        for left in range(step.left, 0, -1):
            if (each := GiveUp(self.seat, left, step.cause)).applies(race):
                loss = each.default(race)
                names.append(loss if isinstance(loss, str) else f"the {self.design.parts[loss].label}")
                race = each.resolve(race, loss).state
        words = {"body": "body point", "tire": "tire", "wheel": "wheel", "white": "White"}
        return [count(names.count(name), words[name]) if name in words else name for name in dict.fromkeys(names)]

    def _cost(self, loss: Loss) -> str:
        name = noun(loss) if isinstance(loss, str) else f"the {self.design.parts[loss].label}"
        cost = _COSTS[loss if isinstance(loss, str) else self.design.parts[loss].role]
        return f"Give up {name}. {'That wrecks the car!' if would_wreck(self.race, self.seat, loss) else cost}"

    def _picture(self, loss: Loss) -> QPixmap:
        def paint(painter: QPainter, _: QRectF) -> None:
            if loss == "white":
                painter.scale(1, -1)
                paint_die(painter, QRectF(-0.3, -0.3, 0.6, 0.6), "white", self.design.white_dice[0])
            else:
                paint_debris(painter, loss_name(self.race, self.seat, loss), self.design.color)

        return picture(QSize(40, 40), QRectF(-0.38, -0.38, 0.76, 0.76), paint)

    def _button(self, loss: Loss) -> QToolButton:
        made = styled(QToolButton(), "tile")
        name = loss if isinstance(loss, str) else self.design.parts[loss].label
        made.setText(name.capitalize())
        made.setIcon(QIcon(self._picture(loss)))
        made.setIconSize(QSize(40, 40))
        made.setMinimumWidth(44)
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextUnderIcon)
        made.setToolTip(plain_tip(self._cost(loss)))
        made.setCheckable(True)
        made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        made.clicked.connect(lambda: self.answered.emit(loss))
        return made

    def _step(self, way: int) -> None:
        self._chosen = (self._chosen + way) % len(self._options)
        self._moved = True
        self.refresh()

    def update_preview(self) -> None:
        for index, each in enumerate(self.buttons):
            each.setChecked(index == self._chosen)
        self.verb = "Give it up" if self._moved else "Accept"
        self._words.setText(self._cost(self._options[self._chosen]) if self._moved else self._proposal)

    def confirm(self) -> None:
        self.answered.emit(self._options[self._chosen]) if self._moved else self.defaulted.emit()


class DebrisTool(RaceTool):
    rule = Section.DAMAGE
    routine = True

    def __init__(self, context: ToolContext, question: Question[Race]) -> None:
        super().__init__(context, question)
        step = question.step
        assert isinstance(step, PutDebris)
        self._step = step
        self._piece = step.piece(self.race)
        self._room = step.room(self.race)
        self.spot: Vec = question.default()
        self._moved = False
        left = len(self.car.loose)
        self.prompt = f"Put down {noun(self._piece.kind)}"
        where = "anywhere within the blast" if step.blasted else "anywhere touching your car"
        self.hint = f"Click {where}, or use the arrow keys. Whoever runs over it pays a pip."
        words = f"{count(left, 'piece').capitalize()} to put down. Proposed: behind your car, out of your way."
        self.controls.setLayout(column(label(words, wrap=True), STRETCH))
        self.keys = {Key.Key_Left: partial(self._nudge, 20, 0), Key.Key_Right: partial(self._nudge, -20, 0)}
        self.keys |= {Key.Key_Up: partial(self._nudge, 0, 0.5), Key.Key_Down: partial(self._nudge, 0, -0.5)}

    def begin(self) -> None:
        super().begin()
        self.context.pieces.cars[self.seat].tag.hide()  # it sits just where debris usually goes

    def _nudge(self, degrees: float, outward: float) -> None:
        offset = (self.spot - self.car.at).turned(degrees)
        self.drag(self.car.at + offset.resized(offset.length + outward))

    def update_preview(self) -> None:
        self.verb = "Put it here" if self._moved else "Accept"

    def drag(self, point: Vec) -> None:
        self.spot = self._step.spot(self.race, point)
        self._moved = True
        self.refresh()

    def confirm(self) -> None:
        self.answered.emit(self.spot) if self._moved else self.defaulted.emit()

    def focus(self) -> list[Vec]:
        left, bottom, right, top = self._room.bounds
        return [Vec(left, bottom), Vec(right, top)] if math.isfinite(left) else [self.car.at]

    def paint_under(self, painter: QPainter) -> None:
        painter.fillPath(path_of(self._room), faded("#ffc61a", 0.22))
        stroke(painter, "#ffc61a", 2 * pixel(painter), 2, 2)
        for line in shapely.get_parts(self._room if self._room.area == 0 else self._room.boundary):
            painter.drawPolyline(polygon(shapely.get_coordinates(line).tolist()))

    def paint_over(self, painter: QPainter) -> None:
        with posed(painter, Pose(self.spot, 0)):
            paint_thing(painter, self._piece)
            stroke(painter, LIGHT, 2 * pixel(painter))
            painter.drawEllipse(qpoint(ZERO), *[max(0.45, 11 * pixel(painter))] * 2)
