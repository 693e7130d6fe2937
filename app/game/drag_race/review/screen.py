"""After a game: what each plan was worth, and how the chances swung."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTreeWidget, QTreeWidgetItem

from app.art.pyramids import plan_picture
from app.game.drag_race.review.chart import SLIP, WinChanceChart, verdict
from app.game.drag_race.text import pyramid_names
from app.game.table.setup.forms import picker
from app.shell.jobs import JobFailed, ProcessJob
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets.basic import column, label, plain_tip
from app.widgets.theme import PAD, theme
from core.drag_race.advice import TurnReview, review
from core.drag_race.constants import SEATS
from core.drag_race.pyramids import Plan, plan_code
from core.drag_race.state import Setup
from core.engine.gaps import has_gap
from core.engine.steps import Event

_HEIGHT = 28
_WORTH = "The chance of winning with this plan, against the ace's mix for the other seat. A tie counts as half."


class ReviewScreen(Screen):
    def __init__(self, shell: Window, setup: Setup, events: Sequence[Event], games: int) -> None:
        super().__init__(shell, "Review")
        self._setup = setup
        self._events = events
        self._names = [entrant.name for entrant in setup.entrants]
        self._job: ProcessJob | None = None
        self.subtitle.setText(" and ".join(self._names))
        self.game = picker()
        self.summary = label(wrap=True)
        self.chart = WinChanceChart(self._names, setup.colors)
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
        self.game.currentIndexChanged.connect(self._start_review)
        self.turns.currentItemChanged.connect(lambda: self.chart.mark(self.turns.currentIndex().row()))
        self.chart.chosen.connect(lambda row: self.turns.setCurrentIndex(self.turns.model().index(row, 0)))
        self._start_review()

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

    def _start_review(self) -> None:
        self.left()
        self.turns.clear()
        self.summary.setText("The ace is going through the game…")
        self._job = ProcessJob(
            partial(review, self._setup, self._events, self.game.currentIndex() + 1), self._show, self._fail
        )

    def _fail(self, failure: JobFailed) -> None:
        self.summary.setText(f"The review failed: {failure.reason}")

    def _show(self, turns: Sequence[TurnReview]) -> None:
        self.chart.set_turns(turns)
        self.turns.addTopLevelItems([self._row(turn) for turn in turns])
        self.turns.setCurrentIndex(self.turns.model().index(0, 0))
        lines = [self._swing(turns), *(self._worst(turns, seat) for seat in SEATS)] if turns else []
        lines += ["Turns that are missing from the history are left out."] * has_gap(self._events)
        self.summary.setText("\n".join(lines) or "No plan was played.")

    def _swing(self, turns: Sequence[TurnReview]) -> str:
        turn, seat = max(product(turns, SEATS), key=lambda at: at[0].plans[at[1]].after - at[0].plans[at[1]].before)
        plan = turn.plans[seat]
        name = self._names[seat]
        return f"The biggest swing was in turn {turn.turn}: {name} went from {plan.before:.0%} to {plan.after:.0%}."

    def _worst(self, turns: Sequence[TurnReview], seat: int) -> str:
        worst = max(turns, key=lambda turn: turn.plans[seat].best_worth - turn.plans[seat].worth)
        plan = worst.plans[seat]
        name = self._names[seat]
        if not verdict(plan):
            return f"{name} made no slip: every plan was within {SLIP * 100:.0f} points of the best."
        better = f"{plan_code(plan.best)} was worth {plan.best_worth:.0%}"
        return f"{name}'s costliest plan was in turn {worst.turn}: it was worth {plan.worth:.0%}, where {better}."

    def _row(self, turn: TurnReview) -> QTreeWidgetItem:
        item = QTreeWidgetItem([str(turn.turn)])

        def put(index: int, plan: Plan, text: str) -> None:
            icon = QIcon(picture := plan_picture(plan, _HEIGHT))
            icon.addPixmap(picture, QIcon.Mode.Selected)  # or Qt would tint the pyramids
            item.setIcon(index, icon)
            item.setText(index, text)
            item.setToolTip(index, f"From the top: {pyramid_names(plan)}")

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
