"""After a game: what each plan was worth, and how the chances swung."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from app.art.pyramids import plan_picture
from app.art.shapes import disc, faded, fill, polygon, stroke
from app.game.drag_race.layout import COLORS
from app.game.drag_race.words import listed
from app.game.table.forms import picker
from app.shell.screen import Screen
from app.shell.theme import GAP, PAD, theme
from app.shell.widgets import column, label, plain_tip
from app.shell.window import Window
from app.shell.worker import Job, WorkFailed
from core.drag_race.advice import PlanReview, TurnReview, review
from core.drag_race.measures import SEATS
from core.drag_race.pyramids import Plan, plan_code
from core.drag_race.state import Setup
from core.engine.steps import Event

_SLIP, _BLUNDER = 0.02, 0.08  # chances given away, beside the best plan
_HEIGHT = 28
_WORTH = "The chance of winning with this plan, against the ace's mix for the other seat. A tie counts as half."


def verdict(plan: PlanReview) -> str:
    lost = plan.best_worth - plan.worth
    return "blunder" if lost >= _BLUNDER else "slip" if lost >= _SLIP else ""


class Chart(QWidget):
    """The first player's chance of winning, before the game and after each turn."""

    chosen = Signal(int)

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self._names, self._chances, self._marked = names, [0.5], 0
        self.setFixedHeight(140)
        self.setAccessibleName("The chances, turn by turn")
        self.setToolTip(plain_tip(f"The higher the line, the likelier {names[0]} was to win. Click to find a turn."))

    def set_turns(self, turns: Sequence[TurnReview]) -> None:
        self._chances = [0.5, *(turn.plans[0].after for turn in turns)]
        self.update()

    def mark(self, row: int) -> None:
        self._marked = row + 1
        self.update()

    def _point(self, index: int, chance: float) -> tuple[float, float]:
        x = GAP + (self.width() - 2 * GAP) * index / max(1, len(self._chances) - 1)
        return x, GAP + (self.height() - 2 * GAP) * (1 - chance)

    def paintEvent(self, event: QPaintEvent) -> None:
        painter, last = QPainter(self), len(self._chances) - 1
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        line = [self._point(*each) for each in enumerate(self._chances)]
        for seat in SEATS:
            half = QRectF(0, seat * self.height() / 2, self.width(), self.height() / 2)
            painter.setClipRect(half)
            painter.fillRect(half, faded(COLORS[seat], 0.1))
            fill(painter, faded(COLORS[seat], 0.6))
            painter.drawPolygon(polygon([*line, self._point(last, 0.5), self._point(0, 0.5)]))
        painter.setClipping(False)
        stroke(painter, theme().muted, 1, 4, 4)
        painter.drawLine(QPointF(*self._point(0, 0.5)), QPointF(*self._point(last, 0.5)))
        stroke(painter, theme().ink, 2)
        painter.drawPolyline(polygon(line))
        for name, side in zip(self._names, (Qt.AlignmentFlag.AlignTop, Qt.AlignmentFlag.AlignBottom), strict=True):
            painter.drawText(QRectF(self.rect()).adjusted(PAD, 12, 0, -12), side, f"{name} is winning")
        disc(painter, theme().ink, *line[min(self._marked, last)], 5)
        painter.end()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        turn = round((event.position().x() - GAP) / (self.width() - 2 * GAP) * (len(self._chances) - 1))
        self.chosen.emit(max(0, turn - 1))


class ReviewScreen(Screen):
    def __init__(self, shell: Window, setup: Setup, events: Sequence[Event], games: int) -> None:
        super().__init__(shell, "Review")
        self._setup, self._events, self._names = setup, events, [entrant.name for entrant in setup.entrants]
        self._job: Job | None = None
        self.subtitle.setText(" and ".join(self._names))
        self.game, self.summary, self.chart = picker(), label(wrap=True), Chart(self._names)
        self.game.addItems([f"Game {number + 1}" for number in range(games)])
        self.game.setCurrentIndex(games - 1)
        self.game.setAccessibleName("Game")
        self.game.setFixedWidth(130)
        self.tools.addWidget(self.game)
        self.game.setVisible(games > 1)
        self.add_tools("rules", text=True)
        self.turns = self._make_list()
        self.body.addLayout(
            column(self.summary, self.chart, self.turns, label(f"Worth: {_WORTH}", "small"), margin=PAD)
        )
        self.game.currentIndexChanged.connect(self._work_out)
        self.turns.currentItemChanged.connect(lambda: self.chart.mark(self.turns.currentIndex().row()))
        self.chart.chosen.connect(lambda row: self.turns.setCurrentIndex(self.turns.model().index(row, 0)))
        self._work_out()

    def _make_list(self) -> QTreeWidget:
        made = QTreeWidget()
        made.setRootIsDecorated(False)
        made.setAlternatingRowColors(True)
        titles = [title for name in self._names for title in (f"{name}'s plan", "Worth", "A better plan")]
        made.setHeaderLabels(["Turn", *titles, "Chances after"])
        made.setAccessibleName("The turns")
        made.setIconSize(QSize(3 * _HEIGHT, _HEIGHT))
        made.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        made.header().setStretchLastSection(False)
        for index in range(made.columnCount()):
            mode = QHeaderView.ResizeMode.Stretch if index % 3 != 2 and 0 < index < 7 else None
            made.header().setSectionResizeMode(index, mode or QHeaderView.ResizeMode.Fixed)
            made.setColumnWidth(index, 116 if index else 56)
        return made

    def _work_out(self) -> None:
        self.left()
        self.turns.clear()
        self.summary.setText("The ace is going through the game…")
        self._job = Job(
            partial(review, self._setup, self._events, self.game.currentIndex() + 1), self._show, self._fail
        )

    def _fail(self, failure: WorkFailed) -> None:
        self.summary.setText(f"The review failed: {str(failure).strip().splitlines()[-1]}")

    def _show(self, turns: Sequence[TurnReview]) -> None:
        self.chart.set_turns(turns)
        self.turns.addTopLevelItems([self._row(turn) for turn in turns])
        self.turns.setCurrentIndex(self.turns.model().index(0, 0))
        lines = [self._swing(turns), *(self._worst(turns, seat) for seat in SEATS)] if turns else []
        self.summary.setText("\n".join(lines) or "No plan was played.")

    def _swing(self, turns: Sequence[TurnReview]) -> str:
        turn, seat = max(product(turns, SEATS), key=lambda at: at[0].plans[at[1]].after - at[0].plans[at[1]].before)
        plan, name = turn.plans[seat], self._names[seat]
        return f"The biggest swing was in turn {turn.turn}: {name} went from {plan.before:.0%} to {plan.after:.0%}."

    def _worst(self, turns: Sequence[TurnReview], seat: int) -> str:
        worst = max(turns, key=lambda turn: turn.plans[seat].best_worth - turn.plans[seat].worth)
        plan, name = worst.plans[seat], self._names[seat]
        if not verdict(plan):
            return f"{name} made no slip: every plan was within {_SLIP * 100:.0f} points of the best."
        better = f"{plan_code(plan.best)} was worth {plan.best_worth:.0%}"
        return f"{name}'s costliest plan was in turn {worst.turn}: it was worth {plan.worth:.0%}, where {better}."

    def _row(self, turn: TurnReview) -> QTreeWidgetItem:
        item = QTreeWidgetItem([str(turn.turn)])

        def put(index: int, plan: Plan, text: str) -> None:
            icon = QIcon(picture := plan_picture(plan, _HEIGHT))
            icon.addPixmap(picture, QIcon.Mode.Selected)  # or Qt would tint the pyramids
            item.setIcon(index, icon)
            item.setText(index, text)
            item.setToolTip(index, f"From the top: {listed(plan)}")

        for seat, plan in enumerate(turn.plans):
            put(1 + 3 * seat, plan.plan, plan_code(plan.plan))
            item.setText(2 + 3 * seat, ", ".join(filter(None, [f"{plan.worth:.0%}", verdict(plan)])))
            item.setToolTip(2 + 3 * seat, plain_tip(_WORTH))
            if verdict(plan):
                item.setForeground(2 + 3 * seat, QColor(theme().bad if verdict(plan) == "blunder" else theme().warn))
            if plan.best_worth - plan.worth >= 0.01:
                put(3 + 3 * seat, plan.best, f"{plan.best_worth:.0%}")
            else:
                item.setText(3 + 3 * seat, "None to speak of")
                item.setForeground(3 + 3 * seat, QColor(theme().muted))
        first = round(100 * turn.plans[0].after)
        item.setText(7, f"{first}% to {100 - first}%")
        item.setToolTip(7, plain_tip(f"The chances of {' and of '.join(self._names)}, once these two plans had met"))
        return item

    def rule_book(self) -> str:
        return "drag-race"

    def entered(self) -> None:
        self.turns.setFocus()

    def left(self) -> None:
        if self._job:
            self._job.cancel()
