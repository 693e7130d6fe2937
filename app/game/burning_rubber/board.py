"""Burning Rubber's board."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from app import settings
from app.art.pictures import car_picture
from app.art.track import TrackArt
from app.game.burning_rubber import glossary
from app.game.burning_rubber.animations import RaceAnimations
from app.game.burning_rubber.dice_row import DiceRow
from app.game.burning_rubber.display import RaceDisplay
from app.game.burning_rubber.pieces import BRIDGES, wear_of
from app.game.burning_rubber.sounds import RaceSounds
from app.game.burning_rubber.tools.base import RaceTool, ToolContext
from app.game.burning_rubber.tools.plot import PlotTool
from app.game.burning_rubber.tools.proposals import Proposals
from app.game.burning_rubber.tools.registry import tool_for
from app.game.table.view.animator import Beat
from app.game.table.view.board import Board, Placing, Player, Results, RulesInPlay
from app.game.table.view.drawn_item import DrawnItem
from app.game.table.view.sound_timing import with_sounds
from app.game.table.view.table_view import TableView
from app.game.table.view.tool import Tool
from app.widgets import dialogs
from app.widgets.actions import Command
from core.burning_rubber import events as ev
from core.burning_rubber.bystanders import Retire
from core.burning_rubber.constants import Section
from core.burning_rubber.damage import GiveUp
from core.burning_rubber.drivers.levels import never_shoots
from core.burning_rubber.driving import CommitDice, PlotMove
from core.burning_rubber.entry import boxes_for
from core.burning_rubber.game import start_race
from core.burning_rubber.jinking import Jink
from core.burning_rubber.reporting.narration import count
from core.burning_rubber.reporting.places import places
from core.burning_rubber.reporting.presets import rules_in_sentences, rules_in_words, rules_title
from core.burning_rubber.reporting.recap import recap
from core.burning_rubber.rounds import ROUNDS_AFTER_WINNER
from core.burning_rubber.shooting import Shoot, aim
from core.burning_rubber.state import Race, State
from core.burning_rubber.turn_order import PlotInSecret
from core.engine.gaps import HistoryLost, Resumed
from core.engine.match import Match, Question
from core.engine.steps import Event
from core.plane import Vec

_STAND_IN = "pro"
_CUT_SHORT = {
    "time-up": f" within {ROUNDS_AFTER_WINNER} rounds of the winner",
    "stalled": " before the race was called off",
}
_COUNTED = {"drifted": "drift", "returned": "tow"}  # in the results


class RaceBoard(Board[Race]):
    event_widget: DiceRow
    keys = (
        ("Left, Right", "Steer the ruler"),
        ("Up, Down", "Go further or less far; after the roll, faster or slower"),
        ("W, S", "Choose a hinge"),
        ("A, D", "Bend that hinge"),
        ("Backspace", "Straighten the ruler"),
        ("X", "Drift, or not"),
        ("H", "Suggest a move"),
        ("T, G", "Choose a target, and a weapon"),
        ("R", "Turn a stopped car round"),
        ("1 to 9", "Give that die another job; when hit, lose that thing"),
        ("Arrow keys", "Work any other choice: a skid, a jink, a loss"),
        ("A, D and W", "When hit: move a piece of debris, and take the next"),
    )

    def __init__(self, view: TableView, race: Race) -> None:
        super().__init__(view)
        sizes = [entrant.design.size for entrant in race.setup.entrants]
        self._art = TrackArt(race.setup.circuit, boxes_for(race.setup), Vec(*map(max, zip(*sizes, strict=True))))
        self._bridges = [
            DrawnItem(view.scene(), each.paint_veil, each.bounds, BRIDGES, True) for each in self._art.bridges
        ]
        self.display = RaceDisplay(view, race)
        self.sidebar = self.display.sidebar
        self.event_widget = self.display.dice
        self._animations = RaceAnimations(self.display)
        self._sounds = RaceSounds()
        proposals = Proposals(ask_always=settings.ASK_ALWAYS.get() == "on")
        self._context = ToolContext(view, self.display.pieces, settings.ODDS.get() == "on", proposals)

    @property
    def extent(self) -> QRectF:
        return self._art.bounds

    def paint_ground(self, painter: QPainter, area: QRectF, *, small: bool = False) -> None:
        self._art.paint(painter, area, small_objects=False, scenery=not small)

    @property
    def seats(self) -> range:
        return range(len(self.display.race.cars))

    def player(self, seat: int) -> Player:
        return Player(seat + 1, self.display.race.name(seat), self.display.race.design(seat).color)

    def name_drivers(self, drivers: Sequence[str]) -> None:
        self.display.standings.name_drivers(drivers)

    def note_computers(self, computers: Sequence[str | None]) -> None:
        self._context.peaceful = frozenset(seat for seat, name in enumerate(computers) if never_shoots(name))

    def pins(self) -> Iterable[tuple[Player, Vec]]:
        pieces = sorted(self.display.pieces.cars, key=lambda piece: piece.active)
        return [(self.player(piece.car.seat), piece.pose.at) for piece in pieces if piece.in_view]

    def titles(self) -> tuple[str, str]:
        race = self.display.race
        leader = places(race)[0]
        lap = f"lap {race.lap(leader)} of {race.setup.laps}"
        if race.setup.circuit.stage:
            lap = f"{max(0, race.setup.goal - race.cars[leader].progress):.0f} units to go"
        if race.won_in is not None:
            left = race.won_in + ROUNDS_AFTER_WINNER - race.round + 1
            lap = f"{left} rounds left to finish" if left > 1 else "the last"
        return race.setup.circuit.name, "The race is over" if race.over else f"Round {race.round}, {lap}"

    def rules_in_play(self) -> RulesInPlay:
        rules = self.display.race.rules
        sentences = "\n".join(f"• {sentence}" for sentence in rules_in_sentences(rules))
        return RulesInPlay(
            rules_title(rules), rules_in_words(rules), f"{sentences}\n\n{glossary.WORDS}", Section.HOUSE_RULES
        )

    def show(self, state: Race, events: Sequence[Event]) -> None:
        self.display.show(state, events)

    def animate(self, event: Event) -> Iterator[Beat]:
        return with_sounds(self._animations.play(event), self._sounds.of(event))

    def keep_finishers(self) -> None:
        for piece in self.display.pieces.cars:
            piece.stays = True

    def withhold_advice(self) -> None:
        self._context.coaching = False

    def mark_deciding(self, question: Question[Race]) -> None:
        self.display.set_active(question.seat)

    def surroundings(self, seat: int) -> list[Vec]:
        return self.display.surroundings(seat)

    def tool(self, question: Question[Race]) -> Tool:
        self.event_widget.set_dice([])
        return tool_for(self._context, question)

    def recap(self, question: Question[Race], events: Sequence[Event]) -> str:
        plotting = isinstance(question.step, PlotMove | PlotInSecret)
        return recap(question.state, events, question.seat) if plotting else ""

    def stand_in(self, people: Sequence[int]) -> str | None:
        race = self.display.race
        decided = race.winner is not None or not any(race.cars[seat].in_race for seat in people)
        return _STAND_IN if decided else None

    def is_forced(self, question: Question[Race]) -> bool:
        step = question.step
        race = question.state
        if isinstance(step, Shoot):
            aims = [found for early in (False, True) if (found := aim(race, from_start=early))]
            return step.pips(race) == 0 or not any(found.dice for found in aims)
        return isinstance(step, GiveUp | Jink) and len(step.options(race)) == 1

    def is_settled(self, question: Question[Race]) -> bool:
        helped = question.state.setup.entrants[question.seat].helped
        driving = isinstance(question.step, PlotMove | PlotInSecret | CommitDice)
        return (helped and not driving) or self._context.proposals.is_settled(question)

    def proposal(self, question: Question[Race]) -> object:
        return self._context.proposals.answer(question)

    def secret_reason(self, question: Question[Race]) -> str:
        return (
            "Your cars are neck and neck, so each of you lays a ruler in secret. "
            "Then a die says who goes first, and you each drive the ruler that you laid."
        )

    def results(self, state: Race, events: Sequence[Event]) -> Results:
        rounds = {}
        now = 0
        for event in events:
            now = event.round if isinstance(event, ev.RoundBegan) else now
            if isinstance(event, HistoryLost | Resumed):
                now = event.state.round if isinstance(event, Resumed) else 0
            elif isinstance(event, ev.Finished) and now:
                rounds[event.seat] = now
        crashes = Counter(event.seat for event in events if isinstance(event, ev.Crashed | ev.Rammed))
        notices = Counter((event.seat, str(event.what)) for event in events if isinstance(event, ev.Noticed))
        ending = next((event.reason for event in reversed(events) if isinstance(event, ev.RaceEnded)), "")
        unfinished = f"Did not finish{_CUT_SHORT.get(ending, '')}"
        placings = []
        for place, car in enumerate((state.cars[seat] for seat in state.standings()), 1):
            design = state.design(car.seat)
            fate = unfinished if car.in_race else car.state.value.capitalize()
            fate = f"Finished in round {rounds[car.seat]}" if car.seat in rounds else fate
            words = f"{fate}; {count(crashes[car.seat], 'crash', 'crashes')}, {count(car.hits, 'hit')} taken"
            words += "".join(f", {count(n, word)}" for what, word in _COUNTED.items() if (n := notices[car.seat, what]))
            draw = partial(car_picture, design, QSize(420, 200), wear_of(design, car)._replace(upside_down=False))
            placings.append(Placing(self.player(car.seat), place, draw, words))
        home = sum(car.state == State.FINISHED for car in state.cars)
        headline = "Nobody finished" if state.winner is None else f"{state.name(state.winner)} wins!"
        distance = "one run" if state.setup.circuit.stage else count(state.setup.laps, "lap")
        detail = f"{state.setup.circuit.name}, {distance}: {home} of {len(state.cars)} got home."
        return Results(headline, detail, placings)

    def rematch(self, match: Match[Race]) -> Match[Race]:
        return start_race(match.state.setup)

    def commands(self) -> list[Command]:
        odds = "Show odds and suggestions"
        asking = "Ask even about body points and loose pieces"
        always = self._context.proposals.ask_always
        return [
            Command(
                "odds", "Game", odds, self._switch_coaching, ("O",), checkable=True, checked=self._context.coaching
            ),
            Command("ask-always", "Game", asking, self._switch_asking, checkable=True, checked=always),
            Command("retire", "Game", "Retire this car…", self._retire),
        ]

    def _switch_coaching(self) -> None:
        self._context.coaching = not self._context.coaching
        settings.ODDS.set("on" if self._context.coaching else "off")
        if isinstance(tool := self.view.tool, PlotTool):
            again = PlotTool(self._context, tool.question)
            editor = tool.ruler_editor
            again.ruler_editor.set_ruler(editor.ruler, editor.length, drift=editor.drift)
            again.targeting.declare(tool.targeting.target, tool.targeting.weapon)
            tool.switched.emit(again)

    def _switch_asking(self) -> None:
        proposals = self._context.proposals
        proposals.ask_always = not proposals.ask_always
        settings.ASK_ALWAYS.set("on" if proposals.ask_always else "off")

    def _retire(self) -> None:
        tool = self.view.tool
        if not isinstance(tool, RaceTool) or not tool.may_retire:
            dialogs.tell(self.view, "Not now", "A player can retire at the start of their own turn, before the roll.")
            return
        title = f"Retire {self.display.race.name(tool.seat)}?"
        if dialogs.ask(self.view, title, "The car leaves the race.", ["Retire", "Race on"]) == "Retire":
            tool.answered.emit(Retire())
