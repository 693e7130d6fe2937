"""Drag Race as the shared code sees it."""

from collections.abc import Sequence
from typing import Any

from core.drag_race import highlights, history, narration
from core.drag_race.contest import DragContest
from core.drag_race.drivers.levels import COMPUTER_DRIVERS
from core.drag_race.entry import check_setup
from core.drag_race.organiser import DragOrganiser
from core.drag_race.pyramids import SIZE_NAMES, plan_code
from core.drag_race.save_checks import limits_of, verify
from core.drag_race.scenario import play_scenario
from core.drag_race.state import WINS, DragRace
from core.drag_race.teacher import DragTeacher
from core.engine.contests import Entry
from core.engine.game import Game, LogLine, PlayedScenario
from core.engine.highlights import Highlight
from core.engine.history import Moment
from core.engine.limits import Limits
from core.engine.match import Match
from core.engine.steps import Event
from core.files.nodes import Node


class DragRaceGame(Game[DragRace]):
    key = "drag-race"
    title = "Drag Race"
    state_type = DragRace
    computers = COMPUTER_DRIVERS
    teacher = DragTeacher()
    organiser = DragOrganiser()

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
        verify(match)

    def verify_state(self, race: DragRace) -> None:
        check_setup(race.setup)

    def limits(self, race: DragRace) -> Limits:
        return limits_of(race)

    def play_scenario(self, scenario: Node) -> PlayedScenario[DragRace]:
        return play_scenario(scenario)

    def moments(self, match: Match[DragRace]) -> list[Moment[DragRace]]:
        return history.moments(match)

    def highlights(self, moments: Sequence[Moment[DragRace]], events: Sequence[Event]) -> list[Highlight]:
        return highlights.highlights(moments, events)

    def computer_at(self, race: DragRace, seat: int) -> str | None:
        return race.setup.entrants[seat].computer

    def contest(self, entry: Entry) -> DragContest:
        return DragContest.of(entry)
