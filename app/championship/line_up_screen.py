"""Between races: change or refit a car, rename someone, and let guests come and go."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer

from app.game.table.setup.players_card import PlayersCard
from app.game.table.setup.seat_row import SeatRow
from app.shell.documents.offer import Offer
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets import dialogs
from app.widgets.basic import button, column, frame, label, row, styled
from app.widgets.greying import enable_if
from app.widgets.theme import GAP, PAD
from core.car.design import CarDesign
from core.championship.state import MAX_PLAYERS, AnyChampionship

_TYPING_PAUSE = 400  # milliseconds after a change, before it is saved
_ABOUT = "A guest starts with no points. Anyone who leaves keeps theirs, and comes back by name."


class LineUpScreen(Screen):
    def __init__(self, shell: Window, championship: AnyChampionship, keep: Callable[[AnyChampionship], object]) -> None:
        """`keep` is given the championship after each change with which the next race can start."""
        super().__init__(shell, "Cars and players")
        self.subtitle.setText(f"{championship.name}, before race {championship.races_run + 1}")
        self._before = championship
        self._keep = keep
        self.players = PlayersCard(championship.game, Offer(self, championship.organiser.car_type))
        self.players.add.setText(" Add a guest")
        self.players.seat_added.connect(self._add_refit_button)
        self.players.set_competitors(tuple(championship.fixture(championship.races_run).competitors))
        self._numbers = dict(zip(self.players.seats, championship.present, strict=True))
        self.verdict = label(wrap=True)
        self.done = button("Done", shell.back, icon="check", look="primary")
        foot = row(self.verdict, self.done, gap=PAD)
        foot.setContentsMargins(PAD, GAP, PAD, GAP)
        foot.setStretch(0, 1)
        self.body.addLayout(column(self.players, margin=PAD), 1)
        self.body.addWidget(frame(foot, "panel"))
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(self._save)
        self.players.changed.connect(self._pause.start)
        self.players.changed.connect(self._show_verdict)
        self._show_verdict()

    def _add_refit_button(self, seat: SeatRow) -> None:
        if seat.design:
            refit = button("Refit", partial(self._refit, seat), icon="wrench", tip="Rebuild this car in the garage")
            seat.cells.insertWidget(seat.cells.indexOf(seat.car) + 1, refit)
            self.setTabOrder(seat.car, refit)

    def _refit(self, seat: SeatRow) -> None:
        competitor = self.players.competitors()[self.players.seats.index(seat)]
        if car := competitor.car:
            painted = car.repainted(competitor.color)
            self.shell.navigation.refit(painted, self._before.rules, partial(self._take_car, seat, competitor.color))

    def _take_car(self, seat: SeatRow, old_color: str, design: CarDesign) -> None:
        if design.color != old_color:
            seat.own_color = design.color
        seat.set_design(design)
        self._save()

    def _championship(self) -> AnyChampionship:
        numbers = map(self._numbers.get, self.players.seats)
        return self._before.with_line_up(list(zip(numbers, self.players.competitors(), strict=True)))

    def _problem(self) -> str:
        championship = self._championship()
        if len(championship.players) > MAX_PLAYERS:
            return f"A championship holds {MAX_PLAYERS} players, with those who have left; take a guest out."
        return next((f"Cannot race: {each.message}." for each in championship.problems(championship.races_run)), "")

    def _show_verdict(self) -> None:
        problem = self._problem()
        styled(self.verdict, "bad" if problem else "muted").setText(problem or _ABOUT)
        enable_if(self.done, not problem, problem)

    def _save(self) -> None:
        if not self._problem():
            self._keep(self._championship())

    def may_leave(self) -> bool:
        if problem := self._problem():
            choices = ["Leave anyway", "Stay"]
            return dialogs.ask(self, "Leave without the last change?", problem, choices) == choices[0]
        self._save()
        self.players.remember_people()
        return True

    def left(self) -> None:
        self._pause.stop()
