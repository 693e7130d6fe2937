"""One move: the game, the previews and the computer's search all use it."""

from typing import Literal

from core.drag_race.constants import SEATS
from core.drag_race.pyramids import Way, Ways
from core.drag_race.state import WINS, Driver, Drivers, Result
from core.track.strip import Strip

# At the side of the road a driver has `crashed` or, under Damage, `scraped`.
Fate = Literal["stood", "moved", "finished", "crashed", "collided", "scraped"]
Fates = tuple[Fate, Fate]
Flags = tuple[bool, bool]
_STEPS: dict[Way | None, tuple[int, int]] = {None: (0, 0), "forward": (1, 0), "left": (0, 1), "right": (0, -1)}


def step(seat: int, way: Way | None) -> tuple[int, int]:
    """The files and ranks that a move adds. The second driver faces the other way."""
    files, ranks = _STEPS[way]
    return (-files, -ranks) if seat else (files, ranks)


def move(strip: Strip, damage: bool, drivers: Drivers, ways: Ways) -> tuple[Drivers, Fates, Flags]:
    """Where the drivers stand afterwards, what befell each, and who is out of the game by it."""
    (first, fate), (second, other_fate) = (_alone(strip, damage, seat, drivers[seat], ways[seat]) for seat in SEATS)
    fates = fate, other_fate
    swapped = first[:2] == drivers[1][:2] and second[:2] == drivers[0][:2]
    if first[:2] == second[:2] or swapped:
        if "finished" in fates or "crashed" in fates:
            return (first, second), fates, (fate == "crashed", other_fate == "crashed")  # one has left that square
        (first, second) = drivers
        fates = ("collided", "collided")
    (first, first_out) = _harmed(first, fates[0], damage)
    (second, second_out) = _harmed(second, fates[1], damage)
    return (first, second), fates, (first_out, second_out)


def result_of(fates: Fates, out: Flags) -> Result | None:
    """The game's result after a move; None if it goes on."""
    won = [fates[seat] == "finished" or out[1 - seat] for seat in SEATS]
    return "tie" if all(won) else WINS[won.index(True)] if any(won) else None


def _alone(strip: Strip, damage: bool, seat: int, driver: Driver, way: Way | None) -> tuple[Driver, Fate]:
    if way is None:
        return driver, "stood"
    files, ranks = step(seat, way)
    if not 1 <= driver.file + files <= strip.length:
        return driver, "finished"
    if not 1 <= driver.rank + ranks <= strip.lanes:
        return driver, "scraped" if damage else "crashed"
    return Driver(driver.file + files, driver.rank + ranks, driver.size), "moved"


def _harmed(driver: Driver, fate: Fate, damage: bool) -> tuple[Driver, bool]:
    if not (damage and fate in ("collided", "scraped")):
        return driver, fate == "crashed"
    return (driver, True) if driver.size == 1 else (Driver(driver.file, driver.rank, driver.size - 1), False)
