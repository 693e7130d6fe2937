"""All that shows a drag race. It is drawn from events alone, so it never holds a plan that is still secret."""

from collections.abc import Sequence
from dataclasses import replace

from app.art.strip import LAMPS
from app.game.drag_race.layout import TableLayout, centre_of
from app.game.drag_race.mats import EMPTY, MatContents, Mats
from app.game.drag_race.pairs_panel import PairsPanel
from app.game.drag_race.pieces import DriverPiece, StartLight
from app.game.drag_race.pop_up_cards import ResultBanner
from app.game.drag_race.scoreboard import Scoreboard, standing_words
from app.game.table.view.board import Player
from app.game.table.view.table_view import TableView
from core.drag_race import events as ev
from core.drag_race.constants import SEATS
from core.drag_race.moving import step
from core.drag_race.pyramids import SLOT_NAMES, Plan
from core.drag_race.state import DragRace
from core.engine.gaps import HistoryLost
from core.engine.match import Question
from core.engine.steps import Event
from core.plane import Vec

_SLOTS = range(len(SLOT_NAMES))


def player_at(race: DragRace, seat: int) -> Player:
    return Player(seat + 1, race.name(seat), race.setup.colors[seat])


def rest_place(event: ev.Moved, seat: int) -> tuple[Vec, float]:
    """Where a move leaves a driver, and how far turned. One that has left the strip is shown beyond it."""
    fate = event.fates[seat]
    at = centre_of(event.after[seat])
    if fate in ("finished", "crashed"):
        at += Vec(*step(seat, event.ways[seat])) * 0.68
    return at, 150.0 * event.out[seat]


class DragDisplay:
    def __init__(self, view: TableView, race: DragRace) -> None:
        self.view = view
        self.race = race  # as far as the animations have got
        self.events: list[Event] = []  # likewise
        self.layout = TableLayout(race.strip)
        scene = view.scene()
        players = [player_at(race, seat) for seat in SEATS]
        self.mats = [Mats(scene, self.layout, seat, players[seat]) for seat in SEATS]
        self.pieces = [DriverPiece(scene, self.layout, seat, players[seat]) for seat in SEATS]
        self.light = StartLight(scene, self.layout)
        self.banner = ResultBanner(scene, self.layout)
        self.scoreboard = Scoreboard(players)
        self.pairs_panel = PairsPanel()
        self._start_game()

    def show(self, state: DragRace, events: Sequence[Event]) -> None:
        """Jumps to a position. `events` is all that led to it."""
        if state.setup != self.race.setup:  # someone has been renamed
            for seat in SEATS:
                self.mats[seat].set_player(player_at(state, seat))
        self.race = state
        self.events = list(events)
        began = next((n for n in reversed(range(len(events))) if isinstance(events[n], ev.GameBegan)), 0)
        self._start_game()
        for event in events[began:]:
            self._remember(event)
        self._draw()

    def show_event(self, event: ev.DragEvent) -> None:
        """Shows the result of an event whose animation has been played."""
        self.race = event.shown_on(self.race)
        self.events.append(event)
        self._remember(event)
        self._draw()

    def show_pair(self, event: ev.Compared) -> None:
        """Shows a compared pair on the mats and in the panel, while its card is still up."""
        self._remember(event)
        self._draw()

    def mark_deciding(self, question: Question[DragRace]) -> None:
        """Lights the mats of the seat that is planning, and covers a plan that is locked in."""
        for seat, mats in enumerate(self.mats if question.secret else []):
            mats.set_contents(
                replace(mats.contents, active=seat == question.seat, lids=tuple(_SLOTS) * (seat < question.seat))
            )

    @property
    def out(self) -> tuple[bool, bool]:
        """By seat, whether the last move put the driver out of the game."""
        return self._moves[-1].out if self._moves else (False, False)

    @property
    def last_pairs(self) -> Sequence[ev.Compared]:
        """The pairs of the latest turn of this game."""
        return self._pairs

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
                self._last_plans = self._plans
                self._plans = None

    def _draw(self) -> None:
        race = self.race
        moves = self._moves
        for seat, piece in enumerate(self.pieces):
            self.mats[seat].set_contents(self._mat_contents(seat))
            piece.stand(race.drivers[seat])
            if moves and race.drivers == moves[-1].after:
                piece.place(*rest_place(moves[-1], seat), race.drivers[seat].size)
            left = [move.before[seat] for move in moves if move.fates[seat] in ("moved", "finished", "crashed")]
            piece.set_trail([*map(centre_of, left), piece.pose.at])
        self.light.set_lit(None if race.result else len(LAMPS) - 1 if self._plans else 0)
        self.banner.show(race)
        self.pairs_panel.set_pairs(race, self._pairs if self._plans else [])
        self.scoreboard.set_race(race, self._plans if race.result else self._last_plans, self.out)
        self.view.setAccessibleDescription("\n".join(standing_words(race, seat) for seat in SEATS))

    def _mat_contents(self, seat: int) -> MatContents:
        race = self.race
        used = frozenset(self.race.used[seat])
        if self._plans is None:
            return MatContents(used, race.turns_until_return)
        plan = self._plans[seat]
        seen = len(_SLOTS if race.result else self._pairs)
        marked = len(self._pairs) - 1 if self._pairs else None
        slots = (*plan[:seen], *EMPTY[seen:])
        lids = tuple(_SLOTS[seen:])
        return MatContents(used - set(plan[seen:]), race.turns_until_return + 1, slots, lids, marked_slot=marked)
