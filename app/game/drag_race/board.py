"""Drag Race's board. It is drawn from events alone, so it never holds a plan that has not been revealed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from app.art.pyramids import driver_picture
from app.art.strip import LAMPS
from app.game.drag_race import animations
from app.game.drag_race.layout import COLORS, HEADINGS, Layout, centre_of
from app.game.drag_race.mats import EMPTY, Laid, Mats
from app.game.drag_race.next_game_tool import PlayOnTool
from app.game.drag_race.pairs_panel import Pairs
from app.game.drag_race.pieces import DriverPiece, StartLight
from app.game.drag_race.plan_tool import PlanTool
from app.game.drag_race.pop_up_cards import Banner
from app.game.drag_race.review_screen import ReviewScreen
from app.game.drag_race.scoreboard import Scoreboard, place_words, standing_words
from app.game.drag_race.text import result_words
from app.game.table.view.animator import Beat
from app.game.table.view.board import Board, Placing, Player, Results
from app.game.table.view.table_view import TableView
from app.game.table.view.tool import Tool
from app.shell.window import Window
from app.widgets.actions import Command
from core.drag_race import events as ev
from core.drag_race.constants import SEATS
from core.drag_race.entry import start_race
from core.drag_race.narration import score_words
from core.drag_race.pyramids import SLOT_NAMES, Plan
from core.drag_race.state import DragRace
from core.engine.gaps import HistoryLost
from core.engine.match import Match, Question
from core.engine.steps import Event
from core.plane import Vec

_SLOTS = range(len(SLOT_NAMES))


class DragBoard(Board[DragRace]):
    sidebar: Scoreboard
    event_widget: Pairs
    roams = False
    keys = (
        ("G, Y, R or B, then 3, 2 or 1", "Stack the pyramid of that color and size"),
        ("Left, Right", "Choose a pyramid in the stack"),
        ("Up, Down", "Move it in the stack"),
        ("Backspace", "Take it back"),
        ("Delete", "Clear the stack"),
        ("S", "Between games: stop here"),
    )

    def __init__(self, view: TableView, race: DragRace) -> None:
        super().__init__(view)
        self.race = race  # as far as the animations have got
        self.layout = Layout(race.strip)
        scene = view.scene()
        self.mats = [Mats(scene, self.layout, seat, self.player(seat)) for seat in SEATS]
        self.pieces = [DriverPiece(scene, self.layout, seat, self.player(seat)) for seat in SEATS]
        self.light = StartLight(scene, self.layout)
        self.banner = Banner(scene, self.layout)
        self.sidebar = Scoreboard([self.player(seat) for seat in SEATS])
        self.event_widget = Pairs()
        self._events: list[Event] = []
        self._start_game()
        view.resized.connect(self._fit)

    def _fit(self) -> None:
        rim = 0.12 * self.layout.scale
        self.view.fit(self.extent.adjusted(-rim, -rim, rim, rim))

    @property
    def extent(self) -> QRectF:
        return self.layout.extent

    def paint_ground(self, painter: QPainter, area: QRectF, *, small: bool = False) -> None:
        self.layout.art.paint(painter, area, scenery=not small)

    @property
    def seats(self) -> range:
        return range(len(SEATS))

    def player(self, seat: int) -> Player:
        return Player(seat + 1, self.race.name(seat), COLORS[seat])

    def name_drivers(self, drivers: Sequence[str]) -> None:
        self.sidebar.name_drivers(drivers)

    def pins(self) -> Iterable[tuple[Player, Vec]]:
        return [(self.player(seat), self.pieces[seat].pose.at) for seat in SEATS]

    def titles(self) -> tuple[str, str]:
        race = self.race
        parts = [f"game {race.game}"] * (race.rules.first_to > 1) + [f"turn {race.turn}"]
        return race.strip.name, ", ".join(parts).capitalize() + ", with Damage" * race.rules.damage

    def show(self, state: DragRace, events: Sequence[Event]) -> None:
        self.race = state
        self._events = list(events)
        began = next((n for n in reversed(range(len(events))) if isinstance(events[n], ev.GameBegan)), 0)
        self._start_game()
        for event in events[began:]:
            self._remember(event)
        self._draw()

    def animate(self, event: Event) -> Iterator[Beat]:
        return animations.play(self, event) if isinstance(event, ev.DragEvent) else iter(())

    def note(self, event: ev.DragEvent) -> None:
        """The animations have got past this event."""
        self.race = event.shown_on(self.race)
        self._events.append(event)
        self._remember(event)
        self._draw()

    def turn_up(self, event: ev.Compared) -> None:
        """This pair has been seen."""
        self._remember(event)
        self._draw()

    def _start_game(self) -> None:
        self._plans: tuple[Plan, Plan] | None = None  # while they are being played
        self._last_plans: tuple[Plan, Plan] | None = None
        self._pairs: list[ev.Compared] = []
        self._moves: list[ev.Moved] = []

    def _remember(self, event: Event) -> None:
        match event:
            case ev.GameBegan() | HistoryLost():
                self._start_game()
            case ev.PlansRevealed(_, plans):
                self._plans = plans
                self._pairs = []
            case ev.Compared(slot):
                self._pairs[slot:] = [event]
            case ev.Moved():
                self._moves.append(event)
            case ev.TurnBegan() | ev.PyramidsReturned() if self._plans:
                self._plans, self._last_plans = None, self._plans

    def _draw(self) -> None:
        race = self.race
        moves = self._moves
        for seat, piece in enumerate(self.pieces):
            self.mats[seat].lay(self._laid(seat))
            piece.stand(race.drivers[seat])
            if moves and race.drivers == moves[-1].after:
                piece.place(*animations.rest_place(moves[-1], seat), race.drivers[seat].size)
            left = [move.before[seat] for move in moves if move.fates[seat] in ("moved", "finished", "crashed")]
            piece.set_trail([*map(centre_of, left), piece.pose.at])
        self.light.light(None if race.result else len(LAMPS) - 1 if self._plans else 0)
        self.banner.show(race)
        self.event_widget.set_pairs(race, self._pairs if self._plans else [])
        self.sidebar.set_race(race, self._plans if race.result else self._last_plans, self._out)
        self.view.setAccessibleDescription("\n".join(standing_words(race, seat) for seat in SEATS))

    @property
    def _out(self) -> tuple[bool, bool]:
        return self._moves[-1].out if self._moves else (False, False)

    def _laid(self, seat: int) -> Laid:
        race = self.race
        used = frozenset(self.race.used[seat])
        if self._plans is None:
            return Laid(used, race.turns_until_return)
        plan = self._plans[seat]
        seen = len(_SLOTS if race.result else self._pairs)
        marked = len(self._pairs) - 1 if self._pairs else None
        slots = (*plan[:seen], *EMPTY[seen:])
        lids = tuple(_SLOTS[seen:])
        return Laid(used - set(plan[seen:]), race.turns_until_return + 1, slots, lids, marked_slot=marked)

    def mark_deciding(self, question: Question[DragRace]) -> None:
        for seat, mats in enumerate(self.mats if question.secret else []):
            mats.lay(replace(mats.laid, active=seat == question.seat, lids=tuple(_SLOTS) * (seat < question.seat)))

    def tool(self, question: Question[DragRace]) -> Tool:
        if question.secret:
            return PlanTool(self.view, self.layout, self.mats[question.seat], question)
        return PlayOnTool(question.state, self.review)

    def secret_reason(self, question: Question[DragRace]) -> str:
        race = question.state
        other = question.state.name(1 - question.seat)
        then = f"{other}'s plan is locked in." if question.seat else f"Then {other} does the same."
        return f"Turn {race.turn}: stack your three pyramids in secret. {then}"

    def results(self, state: DragRace, events: Sequence[Event]) -> Results:
        series = state.rules.first_to > 1
        winner = state.winner
        placings = []
        for seat in sorted(SEATS, key=lambda seat: -state.score[seat]):
            player = self.player(seat)
            wins = state.score[seat]
            picture = driver_picture(QSize(330, 300), state.drivers[seat].size, seat + 1, player.color, HEADINGS[seat])
            words = f"{wins} {'win' if wins == 1 else 'wins'}" if series else place_words(state, seat, self._out[seat])
            placings.append(Placing(player, 1 + (wins < state.score[1 - seat]), picture, words))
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
            tool.advice.ask()
        elif isinstance(shell := self.view.window(), Window):
            shell.say("A hint is there for the asking while you stack a plan.")

    def review(self) -> None:
        if isinstance(shell := self.view.window(), Window):
            if games := self.race.game - (self.race.result is None):
                shell.push(ReviewScreen(shell, self.race.setup, tuple(self._events), games))
            else:
                shell.say("The review opens once a game has ended.")
