"""After the roll: the speed, and the dice's jobs."""

from collections.abc import Sequence

import numpy as np

from core.burning_rubber.advice import at_speed, mishap, propose
from core.burning_rubber.bystanders import TurnRound
from core.burning_rubber.commitment import Commit, Move, douses, work_out
from core.burning_rubber.drivers.maze import PERHAPS, SURELY
from core.burning_rubber.drivers.needles import thread
from core.burning_rubber.drivers.plotting import Planner
from core.burning_rubber.drivers.rulers import Rulers
from core.burning_rubber.drivers.shunting import shunt, stuck_in
from core.burning_rubber.drivers.stakes import PACE, hits_cost
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.motion import Ending
from core.burning_rubber.state import Race
from core.engine.steps import Event


def dousing_worth(race: Race, commit: Commit) -> float:
    """The turns that this commit saves by putting out flames."""
    flames = race.cars[race.now.seat].flames
    return hits_cost(race, race.now.seat, 0.5 * flames**2) if douses(race, commit.jobs) else 0.0


def creeping(race: Race, seat: int, events: Sequence[Event]) -> TurnRound | int | None:
    """What a slow car does where racing would not get it through: a way to be turned, or a speed to go straight at."""
    if (stuck := stuck_in(race, seat, events)) is None:
        return thread(race, seat)
    if (creep := shunt(race, seat, stuck, SURELY)) is None and (creep := thread(race, seat)) is None:
        return shunt(race, seat, stuck, PERHAPS)
    return creep


def choose_speed(race: Race, style: Style, events: Sequence[Event] = ()) -> Commit:
    """The commit that leaves a driving car the fewest turns to go."""
    seat = race.now.seat
    if not race.now.ruler and isinstance(creep := creeping(race, seat, events), int):
        for speed in range(creep, -1, -1):
            if (commit := at_speed(race, speed)) and work_out(race, commit).safe:
                return commit
    planner = Planner(race, seat, style)
    lookout, flames = planner.lookout, race.cars[seat].flames
    outlook = lookout.look(Rulers.only(race.now.ruler, lookout.length, race.rules.cornering), all_of_them=True)
    # The raster can be wrong about a pip, so a move that looks one too dear is still tried.
    hopes = planner.by_hand(outlook.turns, outlook.pips - lookout.scene.littered, outlook.shot)[0, :, 0]
    best: tuple[float, Commit] | None = None
    for speed in np.argsort(hopes, kind="stable").tolist():
        if best and best[0] <= hopes[speed] + 0.05 - flames:
            break
        if (commit := at_speed(race, speed)) is None:
            continue
        move = work_out(race, commit)
        turns = outlook.turns.copy()
        if outlook.clear[speed, 0] or move.made.ending != Ending.CRASH:
            planner.correct(turns[:, 0], speed, move.plotted)
        judged = float(planner.by_hand(turns, np.full_like(outlook.pips, move.plotted.cost), outlook.shot)[0, speed, 0])
        if move.made.ending == Ending.UNPAID or (move.made.contact and move.made.contact.car is None):
            judged = after_mishap(race, move, lookout.scene.to_go.standing)
        judged -= dousing_worth(race, commit)
        if best is None or judged < best[0]:
            best = judged, commit
    return best[1] if best else propose(race)


def after_mishap(race: Race, move: Move, standing: float) -> float:
    """Turns to go after a move that crashes or loses control."""
    return standing + 0.3 + (mishap(race, move) - move.made.travelled) / PACE
