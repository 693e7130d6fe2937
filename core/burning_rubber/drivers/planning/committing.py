"""After the roll: the speed, and the dice's jobs."""

from collections.abc import Callable, Sequence

import numpy as np

from core.burning_rubber.analysis.advice import at_speed, mishap_cost, propose
from core.burning_rubber.bystanders import TurnRound
from core.burning_rubber.commit import Commit, Move, douses, move_of
from core.burning_rubber.drivers.costs import PACE, hits_cost
from core.burning_rubber.drivers.planning.move_estimates import MoveEstimates, estimator_of
from core.burning_rubber.drivers.planning.rating import Rater
from core.burning_rubber.drivers.recovery.maze import PERHAPS, SURELY
from core.burning_rubber.drivers.recovery.narrow_gaps import creep_through_gap
from core.burning_rubber.drivers.recovery.unstick import stuck_in, unstick
from core.burning_rubber.drivers.rulers import Pricing
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.state import Race
from core.engine.steps import Event

Foresight = Callable[[Move], float]  # the turns that the next move would lose, beyond what the racing line allows for


def dousing_worth(race: Race, commit: Commit) -> float:
    """The turns that this commit saves by putting out flames."""
    flames = race.cars[race.this_turn.seat].flames
    return hits_cost(race, race.this_turn.seat, 0.5 * flames**2) if douses(race, commit.jobs) else 0.0


def creeping(race: Race, seat: int, events: Sequence[Event]) -> TurnRound | int | None:
    """What a slow car does where racing would not get it through: a way to be turned, or a speed to go straight at."""
    if (stuck := stuck_in(race, seat, events)) is None:
        return creep_through_gap(race, seat)
    if (creep := unstick(race, seat, stuck, SURELY)) is None and (creep := creep_through_gap(race, seat)) is None:
        return unstick(race, seat, stuck, PERHAPS)
    return creep


def _as_wished(race: Race, estimates: MoveEstimates) -> Commit | None:
    """The commit for the ruler's best speed, if the dice allow it and no shot hangs on the pips that it leaves."""
    if race.this_turn.target is not None or (commit := at_speed(race, int(estimates.turns.argmin()))) is None:
        return None
    plain = estimates.shoots.item(commit.speed) and move_of(race, commit).made.ending == Ending.CLEAR
    return commit if plain else None


def choose_speed(race: Race, style: Style, foresee: Foresight, events: Sequence[Event] = ()) -> Commit:
    """The commit that leaves a driving car the fewest turns to go."""
    seat = race.this_turn.seat
    if not race.this_turn.ruler and isinstance(creep := creeping(race, seat, events), int):
        for speed in range(creep, -1, -1):
            if (commit := at_speed(race, speed)) and move_of(race, commit).safe:
                return commit
    estimator = estimator_of(race, seat, style)
    flames = race.cars[seat].flames
    estimates = estimator.estimate_one(race.this_turn.ruler, Pricing(race.rules.cornering, race.this_turn.drift))
    if not flames and not style.looks_ahead and (commit := _as_wished(race, estimates)):
        return commit
    rater = Rater(race, estimator)
    shots = rater.shots(estimates)
    expected = rater.by_roll(estimates.turns, estimates.pips, shots).ravel().tolist()
    best: tuple[float, Commit] | None = None
    for speed in sorted(range(len(expected)), key=expected.__getitem__):
        if best and best[0] <= expected[speed] + 0.05 - flames:
            break
        if (commit := at_speed(race, speed)) is None:
            continue
        move = move_of(race, commit)
        turns = estimates.turns.copy()
        trusted = estimates.clear[speed, 0] or move.made.ending != Ending.CRASH
        judged = expected[speed]
        if (trusted and estimator.correct(turns, speed, move.plotted)) or move.plotted.cost != estimates.pips[speed, 0]:
            judged = rater.by_roll(turns, np.full_like(estimates.pips, move.plotted.cost), shots).item(speed)
        if move.made.ending == Ending.UNPAID or (move.made.contact and move.made.contact.car is None):
            judged = after_mishap(race, move, estimator.surroundings.to_go.standing)
        elif best is None or judged < best[0]:
            judged += foresee(move)
        judged -= dousing_worth(race, commit)
        if best is None or judged < best[0]:
            best = judged, commit
    return best[1] if best else propose(race)


def after_mishap(race: Race, move: Move, standing: float) -> float:
    """Turns to go after a move that crashes or loses control."""
    return standing + 0.3 + (mishap_cost(race, move) - move.made.travelled) / PACE
