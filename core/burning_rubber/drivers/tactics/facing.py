"""Which way to face from a standstill: turned round, righted, or parked in the pit."""

import numpy as np

from core.burning_rubber.bystanders import TurnRound, down_the_road
from core.burning_rubber.constants import CLICK
from core.burning_rubber.drivers.maps.racing_line import grid_heading
from core.burning_rubber.drivers.maps.route_choice import chosen_way
from core.burning_rubber.drivers.maps.turns_to_go import TurnsToGo
from core.burning_rubber.drivers.planning.plotting import Planner
from core.burning_rubber.drivers.rulers import HEADINGS
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.drivers.what_if import with_car
from core.burning_rubber.physics.free_space import nearest_place
from core.burning_rubber.pit import Park
from core.burning_rubber.state import Race, State
from core.plane import ZERO, Pose

_TRIALS = 4
_AS_PROMISED = 0.1  # turns; no other way will do much better than the racing line


def _from(race: Race, seat: int, style: Style, pose: Pose) -> float:
    """Turns to go after a first move from this pose."""
    still = with_car(race, seat, at=pose.at, heading=pose.heading, velocity=ZERO, state=State.DRIVING, sworn=None)
    return Planner(still, seat, style._replace(refinements=0, shoots=False)).plans()[0].turns


def _headings(race: Race, seat: int) -> list[float]:
    """The most promising first."""
    to_go = TurnsToGo(race, seat, chosen_way(race, seat))
    headings = grid_heading(race.road) + CLICK * np.arange(HEADINGS)
    at = np.full(HEADINGS, complex(*race.cars[seat].at))
    turns = to_go.turns(at, to_go.clicks_of(headings), np.zeros(HEADINGS, int))
    return [heading % 360 for heading in headings[np.argsort(turns, kind="stable")].tolist()]


def best_heading(race: Race, seat: int, style: Style) -> tuple[float, TurnRound]:
    """The best way to face, with the turns to go after the move that follows."""
    found = []
    promised = TurnsToGo(race, seat, chosen_way(race, seat), style.looks_ahead).standing - 1
    for heading in (*_headings(race, seat)[:_TRIALS], down_the_road(race, seat).heading):
        if pose := nearest_place(race, seat, heading):
            found.append((_from(race, seat, style, pose), heading))
            if found[-1][0] < promised + _AS_PROMISED and not style.looks_ahead:
                break
    turns, heading = min(found, default=(np.inf, race.cars[seat].heading))
    return turns, TurnRound(heading)


def best_parking(race: Race, step: Park, style: Style) -> Pose:
    """The place in the pit that leaves the fewest turns to go."""
    line = race.road.line
    pit = race.setup.circuit.pit
    seat = step.seat
    assert pit
    side = 1 if pit.side == "left" else -1
    zero = grid_heading(race.road)
    spots = [step.default(race)]
    for back, clicks in ((3.0, 2), (4.5, 1)):
        heading = zero + CLICK * (round((line.pose(-back).heading - zero) / CLICK) - side * clicks)
        spots.append(step.spot(race, Pose(line.beside(-back, side * line.width(-back) / 2), heading)))
    return min(spots, key=lambda spot: _from(race, seat, style, spot))
