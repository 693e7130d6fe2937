"""What happens in a drag race. The state changes only by these, so a game can be shown without running its rules."""

from dataclasses import replace
from typing import Literal

from core.drag_race.constants import SEATS
from core.drag_race.moving import Fates, Flags
from core.drag_race.pyramids import Plan, Pyramid, Reason, Ways
from core.drag_race.state import DragRace, Drivers, Result
from core.engine.gaps import Resumed
from core.engine.records import record
from core.engine.steps import Event


class DragEvent(Event):
    def shown_on(self, race: DragRace) -> DragRace:
        """The table just after this event, given the table just before."""
        return race


def shown_after(race: DragRace, event: Event) -> DragRace:
    """The table just after any event that is outside a gap in the history."""
    if isinstance(event, DragEvent):
        return event.shown_on(race)
    return event.state if isinstance(event, Resumed) else race


@record("drag-game-began")
class GameBegan(DragEvent):
    number: int
    drivers: Drivers
    score: tuple[int, int]

    def shown_on(self, race: DragRace) -> DragRace:
        return DragRace(race.setup, self.drivers, game=self.number, score=self.score)


@record("drag-turn-began")
class TurnBegan(DragEvent):
    number: int

    def shown_on(self, race: DragRace) -> DragRace:
        return replace(race, turn=self.number)


@record("drag-plans-revealed")
class PlansRevealed(DragEvent):
    turn: int
    plans: tuple[Plan, Plan]

    def shown_on(self, race: DragRace) -> DragRace:
        return replace(race, used=(race.used[0] + self.plans[0], race.used[1] + self.plans[1]))


@record("drag-compared")
class Compared(DragEvent):
    """A `Moved` follows if either driver is sent anywhere."""

    slot: int  # 0 is the top
    pyramids: tuple[Pyramid, Pyramid]
    reason: Reason
    ways: Ways


@record("drag-moved")
class Moved(DragEvent):
    ways: Ways
    before: Drivers
    after: Drivers
    fates: Fates
    out: Flags  # crashed, or too small to shrink

    def shown_on(self, race: DragRace) -> DragRace:
        gained = any(self.before[seat].file != self.after[seat].file for seat in SEATS)
        finished = self.fates[0] == "finished", self.fates[1] == "finished"
        return replace(race, drivers=self.after, gained_in=race.turn if gained else race.gained_in, finished=finished)


@record("drag-pyramids-returned")
class PyramidsReturned(DragEvent):
    def shown_on(self, race: DragRace) -> DragRace:
        return replace(race, used=((), ()))


@record("drag-game-ended")
class GameEnded(DragEvent):
    result: Result
    why: Literal["finished", "out", "stalled"]
    score: tuple[int, int]

    def shown_on(self, race: DragRace) -> DragRace:
        return replace(race, result=self.result, score=self.score)


@record("drag-series-ended")
class SeriesEnded(DragEvent):
    """Also ends a single game. There is no winner if the players stopped early."""

    winner: int | None
    score: tuple[int, int]

    def shown_on(self, race: DragRace) -> DragRace:
        return replace(race, over=True)
