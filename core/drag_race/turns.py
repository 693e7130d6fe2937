"""The order of play: games, turns, the reveal, and what follows the end of a game."""

from collections.abc import Mapping
from functools import reduce

from core.drag_race import events as ev
from core.drag_race.constants import SEATS, SIZES, TURNS_OF_STALLING, Section
from core.drag_race.moving import move, result_of
from core.drag_race.pyramids import Plan, check_plan, compare
from core.drag_race.state import DragRace, Drivers, Result
from core.engine.records import record
from core.engine.steps import Decision, IllegalMove, Outcome, SecretDecision, Step


class _Change:
    """Collects events, and keeps the state in step with them."""

    def __init__(self, race: DragRace) -> None:
        self.race = race
        self.events: list[ev.DragEvent] = []

    def add(self, *events: ev.DragEvent) -> None:
        self.events += events
        self.race = reduce(lambda race, event: event.shown_on(race), events, self.race)

    def then(self, *steps: Step[DragRace]) -> Outcome[DragRace]:
        return Outcome(self.race, self.events, steps)


def begin_game(race: DragRace, drivers: Drivers) -> Outcome[DragRace]:
    change = _Change(race)
    change.add(ev.GameBegan(race.game + 1, drivers, race.score), ev.TurnBegan(1))
    return change.then(MakePlans())


@record("drag-make-plans")
class MakePlans(SecretDecision[DragRace, Plan]):
    seats: tuple[int, ...] = SEATS

    def default(self, race: DragRace, seat: int) -> Plan:
        return tuple(next(p for p in race.hand(seat) if p.size == size) for size in reversed(SIZES))

    def check(self, race: DragRace, seat: int, answer: Plan) -> None:
        check_plan(answer, race.used[seat])

    def reveal(self, race: DragRace, answers: Mapping[int, Plan]) -> Outcome[DragRace]:
        change = _Change(race)
        plans = (tuple(answers[0]), tuple(answers[1]))
        change.add(ev.PlansRevealed(race.turn, plans))
        for slot, pair in enumerate(zip(*plans, strict=True)):
            reason, ways = compare(*pair)
            change.add(ev.Compared(slot, pair, reason, ways))
            if not any(ways):
                continue
            after, fates, out = move(race.strip, race.rules.damage, change.race.drivers, ways)
            change.add(ev.Moved(ways, change.race.drivers, after, fates, out))
            if result := result_of(fates, out):
                return _end_game(change, result)
        if race.turn - change.race.gained_in >= TURNS_OF_STALLING:
            return _end_game(change, "tie", stalled=True)
        if not change.race.turns_until_return:
            change.add(ev.PyramidsReturned())
        change.add(ev.TurnBegan(race.turn + 1))
        return change.then(MakePlans())


def _end_game(change: _Change, result: Result, *, stalled: bool = False) -> Outcome[DragRace]:
    race = change.race
    score = race.score[0] + (result == "first"), race.score[1] + (result == "second")
    change.add(ev.GameEnded(result, "stalled" if stalled else "finished" if any(race.finished) else "out", score))
    if change.race.winner is None:
        return change.then(PlayOn(next((seat for seat in SEATS if not race.setup.entrants[seat].computer), 0)))
    change.add(ev.SeriesEnded(change.race.winner, score))
    return change.then()


@record("drag-play-on")
class PlayOn(Decision[DragRace, bool]):
    """The offer of a rematch after a tie, or of a series' next game. It goes to a human if there is one."""

    seat: int

    def default(self, race: DragRace) -> bool:
        return True

    def resolve(self, race: DragRace, answer: bool) -> Outcome[DragRace]:
        if not isinstance(answer, bool):
            raise IllegalMove("this game is over; add yes or no to another", Section.SERIES)
        if answer:
            return begin_game(race, race.setup.grid)
        change = _Change(race)
        change.add(ev.SeriesEnded(None, race.score))
        return change.then()
