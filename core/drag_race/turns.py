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


class _Table:
    """Collects events, and keeps the state in step with them."""

    def __init__(self, race: DragRace) -> None:
        self.race = race
        self.events: list[ev.DragEvent] = []

    def say(self, *events: ev.DragEvent) -> None:
        self.events += events
        self.race = reduce(lambda race, event: event.shown_on(race), events, self.race)

    def then(self, *steps: Step[DragRace]) -> Outcome[DragRace]:
        return Outcome(self.race, self.events, steps)


def begin_game(race: DragRace, drivers: Drivers) -> Outcome[DragRace]:
    table = _Table(race)
    table.say(ev.GameBegan(race.game + 1, drivers, race.score), ev.TurnBegan(1))
    return table.then(MakePlans())


@record("drag-make-plans")
class MakePlans(SecretDecision[DragRace, Plan]):
    seats: tuple[int, ...] = SEATS

    def default(self, race: DragRace, seat: int) -> Plan:
        return tuple(next(p for p in race.hand(seat) if p.size == size) for size in reversed(SIZES))

    def check(self, race: DragRace, seat: int, answer: Plan) -> None:
        check_plan(answer, race.used[seat])

    def reveal(self, race: DragRace, answers: Mapping[int, Plan]) -> Outcome[DragRace]:
        table = _Table(race)
        plans = (tuple(answers[0]), tuple(answers[1]))
        table.say(ev.PlansRevealed(race.turn, plans))
        for slot, pair in enumerate(zip(*plans, strict=True)):
            reason, ways = compare(*pair)
            table.say(ev.Compared(slot, pair, reason, ways))
            if not any(ways):
                continue
            after, fates, out = move(race.strip, race.rules.damage, table.race.drivers, ways)
            table.say(ev.Moved(ways, table.race.drivers, after, fates, out))
            if result := result_of(fates, out):
                return _end_game(table, result)
        if race.turn - table.race.gained_in >= TURNS_OF_STALLING:
            return _end_game(table, "tie", stalled=True)
        if not table.race.turns_until_return:
            table.say(ev.PyramidsReturned())
        table.say(ev.TurnBegan(race.turn + 1))
        return table.then(MakePlans())


def _end_game(table: _Table, result: Result, *, stalled: bool = False) -> Outcome[DragRace]:
    race = table.race
    score = race.score[0] + (result == "first"), race.score[1] + (result == "second")
    table.say(ev.GameEnded(result, "stalled" if stalled else "finished" if any(race.finished) else "out", score))
    if table.race.winner is None:
        return table.then(PlayOn(next((seat for seat in SEATS if not race.setup.entrants[seat].computer), 0)))
    table.say(ev.SeriesEnded(table.race.winner, score))
    return table.then()


@record("drag-play-on")
class PlayOn(Decision[DragRace, bool]):
    """The offer of a rematch after a tie, or of a series' next game. It goes to a human if there is one."""

    seat: int

    def default(self, race: DragRace) -> bool:
        return True

    def resolve(self, race: DragRace, answer: bool) -> Outcome[DragRace]:
        if not isinstance(answer, bool):
            raise IllegalMove("this game is over; say yes or no to another", Section.SERIES)
        if answer:
            return begin_game(race, race.setup.grid)
        table = _Table(race)
        table.say(ev.SeriesEnded(None, race.score))
        return table.then()
