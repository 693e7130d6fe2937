"""The marshals, who move aside a car that stands in the way and gets nowhere."""

import math

import shapely
from shapely.geometry.base import BaseGeometry

from core.burning_rubber.change import Change
from core.burning_rubber.events import Noticed
from core.burning_rubber.physics.free_space import roadside_places
from core.burning_rubber.physics.nearby import radius_of
from core.burning_rubber.physics.placing import carry_back
from core.burning_rubber.state import Car, Race, State
from core.engine.records import record
from core.engine.steps import Action, Outcome
from core.plane import ZERO, Vec
from core.track.geometry.outline import polygons

PATIENCE = 3  # rounds with no headway
LONG_PATIENCE = 10  # before a car that was moved aside can have another moved; else two stuck cars would swap for ever
LOOK_AHEAD = 12
_ELBOW_ROOM = 0.4  # on each side, for a gap to count as a way past


def _idle_rounds(race: Race, car: Car) -> int:
    return 0 if car.headway_at is None else race.round - car.headway_in - 1


def _discs_ahead(race: Race, seat: int) -> list[tuple[float, Vec, float]]:
    """Discs that cover the stretch that a car is about to drive: how far along each is, its middle and its radius."""
    car = race.cars[seat]
    line, here = race.road.on_line(car.spot)
    alongs = (here + step for step in range(-1, LOOK_AHEAD + car.speed + math.ceil(race.design(seat).size[0])))
    return [(along, line.pose(along).at, line.width(along) * 0.75 + 0.5) for along in alongs]


def _road_ahead(race: Race, seat: int) -> tuple[BaseGeometry, BaseGeometry, BaseGeometry]:
    """The stretch that a car is about to drive, and a line across each of its ends."""
    car = race.cars[seat]
    line, _ = race.road.on_line(car.spot)
    alongs, middles, radii = zip(*_discs_ahead(race, seat), strict=True)
    discs = shapely.buffer(shapely.points(middles), radii, quad_segs=4)
    first, last = (
        shapely.LineString([line.beside(along, side * line.width(along) / 2) for side in (1, -1)])
        for along in (alongs[0], alongs[-1])
    )
    return shapely.union_all(discs).intersection(race.road.open_from(car.at, car.level)), first, last


def blocker_of(race: Race, seat: int) -> int | None:
    """The nearest of the idle cars that leave this one no way past; None if there is a way, or nobody is idle."""
    car = race.cars[seat]
    patience = LONG_PATIENCE if car.moved_aside else PATIENCE
    others = (other for other in race.cars if other.seat != seat and other.running and other.state != State.TUMBLING)
    idle = [other for other in others if _idle_rounds(race, other) >= patience and not race.apart(seat, other.seat)]
    discs = _discs_ahead(race, seat) if idle else []
    if not any(math.dist(at, other.at) < size + radius_of(race, other.seat) for other in idle for _, at, size in discs):
        return None
    stretch, first, last = _road_ahead(race, seat)

    def behind(other: Car) -> bool:
        spot = race.road.find(car.spot, other.at)
        return spot is not None and spot.progress <= car.progress

    bodies = {other.seat: shapely.Polygon(race.corners(other.seat)) for other in idle if not behind(other)}
    bodies = {other: body for other, body in bodies.items() if body.intersects(stretch)}
    if not bodies:
        return None
    room = stretch.difference(shapely.union_all(list(bodies.values())))
    lanes = polygons(room.buffer(-race.design(seat).size[1] / 2 - _ELBOW_ROOM))
    if any(lane.intersects(first) and lane.intersects(last) for lane in lanes):
        return None
    return min(bodies, key=lambda other: math.dist(race.cars[other].at, car.at))


@record("clear-the-way")
class ClearTheWay(Action[Race]):
    """Before a car plots, an idle car that blocks its way is carried back to the side of the road behind it."""

    seat: int

    def run(self, race: Race) -> Outcome[Race]:
        change = Change(race)
        blocker = blocker_of(race, self.seat)
        if blocker is None:
            return change.then()
        stretch = _road_ahead(race, self.seat)[0]
        for place, spot in roadside_places(race, blocker):
            if not shapely.intersects_xy(stretch, *place.at):
                change.emit(Noticed(blocker, "moved-aside"))
                carry_back(change, blocker, place, spot)
                change.set_car(blocker, state=State.DRIVING, velocity=ZERO, sworn=None, moved_aside=True)
                break
        return change.then()
