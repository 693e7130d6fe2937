"""Drag Race's board."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from app.art.pyramids import driver_picture
from app.game.drag_race import animations
from app.game.drag_race.display import DragDisplay, player_at
from app.game.drag_race.layout import HEADINGS
from app.game.drag_race.pairs_panel import PairsPanel
from app.game.drag_race.review.screen import ReviewScreen
from app.game.drag_race.scoreboard import Scoreboard, place_words
from app.game.drag_race.sounds import sounds_of
from app.game.drag_race.text import result_words
from app.game.drag_race.tools.next_game import NextGameTool
from app.game.drag_race.tools.plan import PlanTool
from app.game.table.view.animator import Beat
from app.game.table.view.board import Board, Placing, Player, Results
from app.game.table.view.sound_timing import with_sounds
from app.game.table.view.table_view import TableView
from app.game.table.view.tool import Tool
from app.shell.window import Window
from app.widgets.actions import Command
from core.drag_race import events as ev
from core.drag_race.constants import SEATS
from core.drag_race.entry import start_race
from core.drag_race.narration import score_words
from core.drag_race.state import DragRace
from core.engine.match import Match, Question
from core.engine.steps import Event
from core.plane import Vec


class DragBoard(Board[DragRace]):
    sidebar: Scoreboard
    event_widget: PairsPanel
    follows_action = False
    needs_cover = False  # a plan that is locked in lies under lids
    keys = (
        ("G, Y, R or B, then 3, 2 or 1", "Stack the pyramid of that color and size"),
        ("Left, Right", "Choose a pyramid in the stack"),
        ("Up, Down", "Move it in the stack"),
        ("Backspace", "Take it back"),
        ("Del", "Clear the stack"),
        ("S", "Between games: stop here"),
    )

    def __init__(self, view: TableView, race: DragRace) -> None:
        super().__init__(view)
        self.display = DragDisplay(view, race)
        self.sidebar = self.display.scoreboard
        self.event_widget = self.display.pairs_panel
        self._advises = True
        view.resized.connect(self._fit)

    def _fit(self) -> None:
        rim = 0.12 * self.display.layout.scale
        self.view.fit(self.extent.adjusted(-rim, -rim, rim, rim))

    @property
    def extent(self) -> QRectF:
        return self.display.layout.extent

    def paint_ground(self, painter: QPainter, area: QRectF, *, small: bool = False) -> None:
        self.display.layout.art.paint(painter, area, scenery=not small)

    @property
    def seats(self) -> range:
        return range(len(SEATS))

    def player(self, seat: int) -> Player:
        return player_at(self.display.race, seat)

    def name_drivers(self, drivers: Sequence[str]) -> None:
        self.sidebar.name_drivers(drivers)

    def pins(self) -> Iterable[tuple[Player, Vec]]:
        return [(self.player(seat), self.display.pieces[seat].pose.at) for seat in SEATS]

    def titles(self) -> tuple[str, str]:
        race = self.display.race
        parts = [f"game {race.game}"] * (race.rules.first_to > 1) + [f"turn {race.turn}"]
        return race.strip.name, ", ".join(parts).capitalize() + ", with Damage" * race.rules.damage

    def show(self, state: DragRace, events: Sequence[Event]) -> None:
        self.display.show(state, events)

    def animate(self, event: Event) -> Iterator[Beat]:
        if not isinstance(event, ev.DragEvent):
            return iter(())
        return with_sounds(animations.play(self.display, event), sounds_of(event))

    def mark_deciding(self, question: Question[DragRace]) -> None:
        self.display.mark_deciding(question)

    def tool(self, question: Question[DragRace]) -> Tool:
        if not question.secret:
            return NextGameTool(question.state, self.review)
        tool = PlanTool(self.display, question)
        if not self._advises:
            tool.hint_panel.withhold()
        return tool

    def withhold_advice(self) -> None:
        self._advises = False

    def results(self, state: DragRace, events: Sequence[Event]) -> Results:
        series = state.rules.first_to > 1
        winner = state.winner
        placings = []
        for seat in sorted(SEATS, key=lambda seat: -state.score[seat]):
            player = self.player(seat)
            wins = state.score[seat]
            draw = partial(
                driver_picture, QSize(330, 300), state.drivers[seat].size, seat + 1, player.color, HEADINGS[seat]
            )
            words = (
                f"{wins} {'win' if wins == 1 else 'wins'}"
                if series
                else place_words(state, seat, self.display.out[seat])
            )
            placings.append(Placing(player, 1 + (wins < state.score[1 - seat]), draw, words))
        headline = result_words(state)
        detail = f"{state.strip.name}, in turn {state.turn}."
        if series:
            headline = "The series is left open" if winner is None else f"{state.name(winner)} takes the series!"
            detail = f"{state.strip.name}, first to {state.rules.first_to} wins: {score_words(state, state.score)}."
        return Results(headline, detail, placings, extras=[("Review the plans", self.review)])

    def rematch(self, match: Match[DragRace]) -> Match[DragRace]:
        return start_race(match.state.setup)

    def commands(self) -> list[Command]:
        return [
            Command("hint", "Game", "Hint: the ace's mix", self._hint, ("H",), "bulb"),
            Command("review", "Game", "Review the plans", self.review, ("Ctrl+R",)),
        ]

    def _hint(self) -> None:
        if isinstance(tool := self.view.tool, PlanTool):
            tool.hint_panel.ask()
        elif isinstance(shell := self.view.window(), Window):
            shell.say("A hint is there for the asking while you stack a plan.")

    def review(self) -> None:
        """Opens the review of the games that have ended."""
        if isinstance(shell := self.view.window(), Window):
            if games := self.display.race.game - (self.display.race.result is None):
                shell.push(ReviewScreen(shell, self.display.race.setup, tuple(self.display.events), games))
            else:
                shell.say("The review opens once a game has ended.")
