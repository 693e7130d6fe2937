"""A series of drag races as immutable plain data. No plan is in it until both are revealed."""

from dataclasses import dataclass
from string import ascii_uppercase
from typing import Literal, NamedTuple

from core.drag_race.constants import COLORS, SIZES, TURNS_IN_CYCLE
from core.drag_race.house_rules import HouseRules
from core.drag_race.pyramids import PYRAMIDS, Pyramid
from core.engine.records import record
from core.track.strip import Strip

Result = Literal["first", "second", "tie"]
WINS: tuple[Result, Result] = ("first", "second")


class Driver(NamedTuple):
    """The pyramid on the board. Files and ranks count from 1, so A5 is (1, 5)."""

    file: int
    rank: int
    size: int = max(SIZES)

    @property
    def square(self) -> str:
        return f"{ascii_uppercase[self.file - 1]}{self.rank}"


Drivers = tuple[Driver, Driver]


@dataclass(frozen=True)
class Entrant:
    name: str
    computer: str | None = None  # the computer driver's name; None for a human
    color: str = ""  # their own; without one, that of the seat
    handicap: int = 0  # squares of head start
    helped: bool = False  # the window shows a hint for every plan


@dataclass(frozen=True)
class Setup:
    """All that is settled before the start."""

    strip: Strip
    entrants: tuple[Entrant, Entrant]
    rules: HouseRules = HouseRules()  # noqa: RUF009 (it is frozen)

    @property
    def grid(self) -> Drivers:
        upper = self.strip.lanes // 2 + 1
        lower = self.strip.lanes + 1 - upper
        first, second = (lower, upper) if self.rules.start == "british" else (upper, lower)
        room = (self.strip.length - 2) // 2  # each starts in their own half
        ahead = [min(entrant.handicap, room) for entrant in self.entrants]
        return Driver(1 + ahead[0], first), Driver(self.strip.length - ahead[1], second)

    @property
    def colors(self) -> tuple[str, ...]:
        return tuple(entrant.color or usual for entrant, usual in zip(self.entrants, COLORS, strict=True))


@record("drag-race")
class DragRace:
    setup: Setup
    drivers: Drivers  # each on the last square that it stood on
    used: tuple[tuple[Pyramid, ...], tuple[Pyramid, ...]] = ((), ())  # in the order played, since they last came back
    turn: int = 0  # of this game, counted from 1
    gained_in: int = 0  # the last turn in which a driver moved forward
    result: Result | None = None  # of this game
    finished: tuple[bool, bool] = (False, False)  # who crossed the line in this game
    game: int = 0  # of the series, counted from 1
    score: tuple[int, int] = (0, 0)
    over: bool = False  # no more games follow

    @property
    def strip(self) -> Strip:
        return self.setup.strip

    @property
    def rules(self) -> HouseRules:
        return self.setup.rules

    def name(self, seat: int) -> str:
        return self.setup.entrants[seat].name

    def hand(self, seat: int) -> tuple[Pyramid, ...]:
        return tuple(pyramid for pyramid in PYRAMIDS if pyramid not in self.used[seat])

    @property
    def turns_until_return(self) -> int:
        """How many more plans each player makes before all the pyramids come back."""
        return TURNS_IN_CYCLE - len(self.used[0]) // len(SIZES)

    @property
    def winner(self) -> int | None:
        """The seat that has won the series."""
        return next((seat for seat, wins in enumerate(self.score) if wins >= self.rules.first_to), None)
