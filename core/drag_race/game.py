"""Drag Race as the shared code sees it."""

from typing import Any

from core.drag_race import narration
from core.drag_race.drivers.computers import COMPUTERS
from core.drag_race.entry import DragContest, check_setup
from core.drag_race.events import DragEvent, GameBegan, Moved, PlansRevealed
from core.drag_race.measures import SEATS, SIZES, TURNS_IN_CYCLE
from core.drag_race.pyramids import SIZE_NAMES, check_plan, plan_code
from core.drag_race.scenario import play_scenario
from core.drag_race.state import WINS, DragRace
from core.drag_race.turns import MakePlans, PlayOn
from core.engine.contests import Entry
from core.engine.game import Game, LogLine, Played
from core.engine.match import Match
from core.engine.steps import Event
from core.files.nodes import Node


class DragRaceGame(Game[DragRace]):
    key = "drag-race"
    title = "Drag Race"
    state_type = DragRace
    computers = COMPUTERS

    def name(self, race: DragRace) -> str:
        return f"{race.strip.name}: {race.name(0)} and {race.name(1)}"

    def describe(self, race: DragRace, event: Event) -> LogLine | None:
        return narration.describe(race, event)

    def report(self, race: DragRace) -> dict[str, Any]:
        drivers = [
            {
                "name": race.name(seat),
                "computer": self.computer_at(race, seat),
                "square": driver.square,
                "size": driver.size,
                "used": [pyramid.code for pyramid in race.used[seat]],
                "wins": race.score[seat],
            }
            for seat, driver in enumerate(race.drivers)
        ]
        series = {"game": race.game, "first_to": race.rules.first_to}
        winner = None if race.winner is None else WINS[race.winner]
        report = {"result": race.result, "turn": race.turn, "over": race.over, "drivers": drivers}
        return report | {"series": series | {"winner": winner}}

    def summary(self, race: DragRace) -> list[str]:
        lines = [
            f"{seat + 1} {race.name(seat)}: on {driver.square}, {SIZE_NAMES[driver.size]}"
            + f", has {plan_code(race.hand(seat))}" * (race.result is None)
            for seat, driver in enumerate(race.drivers)
        ]
        if race.result is None:
            lines.append(f"No result yet: turn {race.turn} is to be planned.")
        else:
            lines.append("A tie." if race.result == "tie" else f"{race.name(WINS.index(race.result))} has won.")
        if race.rules.first_to > 1:
            lines.append(f"First to {race.rules.first_to} wins: {narration.score_words(race, race.score)}.")
        return lines

    def verify(self, match: Match[DragRace]) -> None:
        race = match.state
        check_setup(race.setup)
        if _shown(match) != race or race.game < 1:
            raise ValueError("the position is not the one that its moves lead to")
        waiting = [()] if race.over else [(PlayOn(seat),) for seat in SEATS] if race.result else [(MakePlans(),)]
        in_step = race.result or race.turns_until_return == TURNS_IN_CYCLE - (race.turn - 1) % TURNS_IN_CYCLE
        if match.steps not in waiting or not in_step:
            raise ValueError("it does not say what comes next")
        if not race.result and race.drivers[0].square == race.drivers[1].square:
            raise ValueError("both drivers are on one square")
        self.log(match)

    def play_scenario(self, scenario: Node) -> Played[DragRace]:
        return play_scenario(scenario)

    def computer_at(self, race: DragRace, seat: int) -> str | None:
        return race.setup.entrants[seat].computer

    def contest(self, entry: Entry) -> DragContest:
        return DragContest.of(entry)


def _shown(match: Match[DragRace]) -> DragRace:
    """The table that the events lead to. Raises if one of them could not be shown, or learnt from."""
    strip, race = match.state.strip, DragRace(match.state.setup, match.state.setup.grid)
    for event in match.events:
        if not isinstance(event, DragEvent):
            raise ValueError("it holds an event of another game")
        if isinstance(event, PlansRevealed):
            for seat in SEATS:
                check_plan(event.plans[seat], race.used[seat])
        race = event.shown_on(race)
        if isinstance(event, GameBegan | Moved) and not all(
            1 <= file <= strip.length and 1 <= rank <= strip.lanes and size in SIZES
            for file, rank, size in race.drivers
        ):
            raise ValueError("a driver is off the strip, or of no size")
    return race
