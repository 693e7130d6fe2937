"""Getting through a gap hardly wider than the car: stop, creep onto its axis, be turned to face it, and drive."""

import cmath
import math
from functools import lru_cache
from typing import NamedTuple

import shapely

from core.burning_rubber.bystanders import TurnRound
from core.burning_rubber.commit import trace
from core.burning_rubber.drivers.what_if import alone, with_car
from core.burning_rubber.physics.free_space import nearest_place
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.physics.nearby import radius_of
from core.burning_rubber.state import Race, State
from core.plane import EPS, Pose, Vec, toward, turn_between
from core.track.checks.passage import narrowest
from core.track.geometry.outline import polygons
from core.track.geometry.road import Road
from core.track.geometry.route import Spot

_TIGHT = 0.18  # with less room to spare than this, the raster is too coarse and whole clicks too few
_NEAR = 6
_WALKING = 2


class NarrowGap(NamedTuple):
    centre: Pose  # its middle, facing the way of the race
    half_length: float


@lru_cache(maxsize=16)
def _narrow_gaps(road: Road, width: float) -> list[NarrowGap]:
    if narrowest(road).width > width + _TIGHT:
        return []
    centres = road.open.buffer(EPS / 4 - width / 2, join_style="mitre")
    roomy = centres.buffer(-_TIGHT / 2).buffer(_TIGHT / 2 + 0.02)
    found = []
    for part in polygons(centres.difference(roomy)):
        box = shapely.oriented_envelope(part)
        a, b, c = (Vec(*corner) for corner in shapely.get_coordinates(box)[:3].tolist())
        middle = (a + c) * 0.5
        side = max(b - a, c - b, key=lambda each: each.length)
        line = road.network.lines[(road.network.spot_on_road(middle) or Spot(0)).branch]
        station = line.nearest(middle)
        across = shapely.LineString([line.beside(station.along, way * station.width / 2) for way in (1, -1)])
        if not roomy.intersects(across):  # there is no way round it
            forward = side.dot(toward(line.pose(station.along).heading)) > 0
            found.append(NarrowGap(Pose(middle, side.heading + 180 * (not forward)), side.length / 2))
    return found


def _clear(race: Race, seat: int, heading: float, distance: int) -> bool:
    pose = nearest_place(race, seat, heading)
    turned = pose and with_car(race, seat, at=pose.at, heading=heading)
    return bool(turned and trace(turned, seat, (), toward(heading) * distance).ending != Ending.CRASH)


def creep_through_gap(race: Race, seat: int) -> TurnRound | int | None:
    """A way to be turned, or a speed to drive straight on at; None unless the car is slow, and at such a gap."""
    car = race.cars[seat]
    radius = radius_of(race, seat)
    if car.speed > _WALKING or car.state != State.DRIVING or car.sworn:
        return None
    for centre, half_length in _narrow_gaps(race.road, race.design(seat).size[1]):
        x, y = centre.local(car.at)
        if not (-half_length - _NEAR < x < half_length + radius and abs(y) < _NEAR):
            continue
        # Straight through, or else a whole number of units to a place on the axis with room to be turned.
        ways = [(centre.heading, min(_NEAR, math.ceil(half_length + radius - x)))]
        for distance in range(max(1, math.ceil(abs(y))), _NEAR + 1) if x < 0 else ():
            run = math.sqrt(distance**2 - y**2)
            onto = (complex(each, -y) for each in (run, -run) if x + each < -half_length - radius)
            ways += [(centre.heading + math.degrees(cmath.phase(way)), distance) for way in onto]
        clear = [way for way in ways if _clear(alone(race, seat), seat, *way)]
        for heading, distance in clear[:1] if clear[:1] == ways[:1] else clear:
            if abs(turn_between(car.heading, heading)) < 1e-3:
                return distance
        if clear:
            return 0 if car.speed else TurnRound(clear[0][0] % 360)
    return None
