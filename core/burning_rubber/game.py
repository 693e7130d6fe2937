"""Burning Rubber as the shared code sees it, and how a race is started."""

from collections.abc import Sequence
from typing import Any

from core.burning_rubber.contest import RaceContest
from core.burning_rubber.drivers import COMPUTER_DRIVERS
from core.burning_rubber.drivers.recovery.unstick import memories
from core.burning_rubber.entry import UnfitToRace, entry_problems
from core.burning_rubber.grid import from_the_grid
from core.burning_rubber.organiser import RaceOrganiser
from core.burning_rubber.reporting import highlights, history, narration, turn_summary
from core.burning_rubber.save_checks import limits_of, verify, verify_state
from core.burning_rubber.scenario.play import play_scenario
from core.burning_rubber.scenario.teacher import RaceTeacher
from core.burning_rubber.state import Race, Setup
from core.engine.contests import Entry
from core.engine.dice import DiceSource, SeededDice
from core.engine.game import Game, LogLine, PlayedScenario
from core.engine.highlights import Highlight
from core.engine.history import Moment
from core.engine.limits import Limits
from core.engine.match import Match
from core.engine.steps import Event
from core.files.nodes import Node
from core.plane import Vec, wrap


def start_race(setup: Setup, dice: DiceSource | None = None) -> Match[Race]:
    """Rolls for the grid and plays up to the first plot. Raises UnfitToRace if a car or the track is."""
    if problems := entry_problems(setup):
        raise UnfitToRace(problems)
    return from_the_grid(setup, dice or SeededDice())


def _plain(point: Vec) -> list[float]:
    return [round(value, 9) + 0.0 for value in point]


class BurningRubber(Game[Race]):
    key = "burning-rubber"
    title = "Burning Rubber"
    state_type = Race
    computers = COMPUTER_DRIVERS
    events_shown = 200  # so that asking them costs no more late in a long race
    teacher = RaceTeacher()
    organiser = RaceOrganiser()

    def events_for(self, match: Match[Race], seat: int) -> tuple[Event, ...]:
        """A slow car is also reminded where it has been, so that its driver can tell that it is stuck."""
        earlier = memories(match.events, match.state.cars[seat], self.events_shown)
        return *earlier, *super().events_for(match, seat)

    def name(self, race: Race) -> str:
        return f"{race.setup.circuit.name}: {narration.listed(entrant.name for entrant in race.setup.entrants)}"

    def describe(self, race: Race, event: Event) -> LogLine | None:
        return narration.describe(race, event)

    def opens_entry(self, event: Event) -> bool:
        return turn_summary.opens_entry(event)

    def sum_up(self, before: Race, events: Sequence[Event], after: Race) -> LogLine | None:
        return turn_summary.sum_up(before, events, after)

    def shown_after(self, race: Race, event: Event) -> Race:
        return history.shown_after(race, event)

    def report(self, race: Race) -> dict[str, Any]:
        cars = [
            {
                "name": race.setup.entrants[car.seat].name,
                "state": car.state.value,
                "at": _plain(car.at),
                "heading": wrap(round(car.heading, 9)),
                "speed": car.speed,
                "marker": _plain(car.marker),
                "top_speed": race.top_speed(car.seat),
                "hits": car.hits,
                "flames": car.flames,
                "place": car.place,
                "lap": race.lap(car.seat),
                "progress": round(car.progress, 9),
                "branch": car.branch,
                "level": car.level,
                "body": car.body,
                "tires": car.tires,
                "wheels": car.wheels,
                "whites": car.whites,
                "lost": [race.design(car.seat).parts[index].name for index in car.lost],
            }
            for car in race.cars
        ]
        winner = None if race.winner is None else race.winner + 1
        return {"round": race.round, "over": race.over, "winner": winner, "cars": cars}

    def summary(self, race: Race) -> list[str]:
        lines = []
        for car in race.cars:
            (x, y) = _plain(car.at)
            place = f", {narration.ordinal(car.place)}" if car.place else ""
            harm = f"{narration.count(car.hits, 'hit')}, {narration.count(car.flames, 'flame')}"
            name = race.setup.entrants[car.seat].name
            lines.append(
                f"{car.seat + 1} {name}: {car.state}{place} at ({x:.2f}, {y:.2f}), heading "
                f"{wrap(round(car.heading, 1)):g}, speed {car.speed} of {race.top_speed(car.seat)}, {harm}"
            )
        return lines

    def verify(self, match: Match[Race]) -> None:
        verify(match)

    def verify_state(self, race: Race) -> None:
        verify_state(race)

    def limits(self, race: Race) -> Limits:
        return limits_of(race)

    def play_scenario(self, scenario: Node) -> PlayedScenario[Race]:
        return play_scenario(scenario)

    def moments(self, match: Match[Race]) -> list[Moment[Race]]:
        return history.moments(match)

    def highlights(self, moments: Sequence[Moment[Race]], events: Sequence[Event]) -> list[Highlight]:
        return highlights.highlights(moments, events)

    def computer_at(self, race: Race, seat: int) -> str | None:
        return race.setup.entrants[seat].computer

    def contest(self, entry: Entry) -> RaceContest:
        return RaceContest.of(entry)
