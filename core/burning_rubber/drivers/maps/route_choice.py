"""Which way to go at a fork: the open route that takes the fewest turns, with the cars that are on it counted."""

import math
from functools import lru_cache

from core.burning_rubber.drivers.costs import PACE
from core.burning_rubber.drivers.maps.racing_line import racing_line_for
from core.burning_rubber.drivers.maps.turns_to_go import TurnsToGo, Way
from core.burning_rubber.drivers.maps.way_out import way_out
from core.burning_rubber.physics.cache_key import CacheKey
from core.burning_rubber.state import Car, Race
from core.plane import Pose
from core.track.checks.passage import open_routes, tight_places
from core.track.geometry.route import Route

_LOOK = 36  # a fork is weighed from this many units before it
_MOST_TABLES = 2  # beyond these, a route is judged by its length,
_USUAL_SPEED = 9  # at this speed
_MOST_CHOICES = 4
_BARRED = 15.0  # turns, for standing cars that leave no way past: almost any other way is better
_IN_TRAFFIC = 0.2  # for each car that has to be passed on a narrow road
_NARROW = 4.0  # car widths
_ELBOW_ROOM = 0.5


def chosen_way(race: Race, seat: int) -> Way:
    """The way that a computer driver takes from where its car stands."""
    road = race.road
    car = race.cars[seat]
    if len(road.network.roadways) == 1:
        return Way(road.main, car.progress)
    return _chosen_way(CacheKey(race), seat)


@lru_cache(maxsize=8)
def _chosen_way(position: CacheKey, seat: int) -> Way:
    race = position.race
    road = race.road
    car = race.cars[seat]
    routes = open_routes(road, race.design(seat).size)
    choices = _choices(race, car, routes) or _choices(race, car, _open_from_here(race, seat))
    choices = choices or [way_out(road.route_of(car.spot), car.progress, routes)]
    ways = [Way(route, route.along(car.progress)) for route in choices]
    if len(ways) == 1:
        return ways[0]
    joins = _joins_ahead(race, car)
    differing = frozenset.union(*(r.branches for r in choices)) - frozenset.intersection(*(r.branches for r in choices))
    horizon = min(race.setup.goal, max(joins.get(branch, car.progress) for branch in differing) + PACE)
    return min(ways, key=lambda way: _turns_by(race, seat, way, horizon) + _traffic(race, seat, way.route, horizon))


def _joins_ahead(race: Race, car: Car) -> dict[int, float]:
    """The branches that are beside the car or soon to fork, each with the progress at which it joins."""
    found = {}
    for branch, (_, _, fork, join) in race.road.network.roadways.items():
        laps = math.ceil((car.progress - join.progress) / race.road.lap) if race.road.line.closed else 0
        before = max(0, laps) * race.road.lap
        if branch and before + fork.progress < min(car.progress + _LOOK, race.setup.goal):
            found[branch] = before + join.progress
    return {branch: join for branch, join in found.items() if join >= car.progress}


def _choices(race: Race, car: Car, routes: list[Route]) -> list[Route]:
    """Of these routes, those that the car is on; one for each way through the next forks."""
    near = _joins_ahead(race, car).keys()
    plainest = {route.branches.intersection(near): route for route in reversed(routes)}
    return [route for route in routes if route in plainest.values() and _is_on(race, car, route)][:_MOST_CHOICES]


def _is_on(race: Race, car: Car, route: Route) -> bool:
    """Whether the car is on a route, or in the mouth that the route shares with the car's own road."""
    road = race.road
    if route.branch_at(car.progress) == road.route_of(car.spot).branch_at(car.progress):
        return True
    station = route.line.nearest_from(route.along(car.progress), car.at)
    same_level = road.levels.along(route.line, station.along, car.at) == car.level
    return road.runs_by(route, car.spot) and road.holds(station, car.at) and same_level


def _open_from_here(race: Race, seat: int) -> list[Route]:
    """For a car that finds itself beyond what blocks its road."""
    road = race.road
    progress = race.cars[seat].progress % road.lap
    ahead = [place for place in tight_places(road, race.design(seat).size) if place.spot.progress > progress]
    return [route for route in road.network.routes if not any(place.lies_on(route) for place in ahead)]


def _turns_by(race: Race, seat: int, way: Way, horizon: float) -> float:
    """The turns until the car has this progress, by the racing line's tables, one after another."""
    car = race.cars[seat]
    to_go = TurnsToGo(race, seat, way)
    turns = to_go.turns_from(Pose(car.at, car.velocity.heading), car.speed) if car.speed else to_go.standing
    along = way.along
    end = way.route.along(horizon)
    for index in range(_MOST_TABLES):
        table, first = racing_line_for(race, seat, way.route, along)
        last = min(table.last, first + end - along)
        entering, leaving = (float(table.best[table.lattice.places_by(each)].min()) for each in (first, last))
        turns += (entering if index else 0.0) - leaving
        along += last - first
        if along > end - 1:
            break
    return turns + (end - along) / _USUAL_SPEED


def _traffic(race: Race, seat: int, route: Route, horizon: float) -> float:
    """The turns that the other cars on a route are likely to cost."""
    car = race.cars[seat]
    line = route.line
    own_width = race.design(seat).size[1]
    alongs = {}
    for other in (other for other in race.cars if other.on_track and other.seat != seat):
        progress = car.progress + (other.progress - car.progress) % race.road.lap  # it may be on another lap
        if progress < horizon and route.branch_at(progress) == other.branch:
            alongs[other.seat] = route.along(progress)
    turns = _IN_TRAFFIC * sum(line.width(along) < _NARROW * own_width for along in alongs.values())
    standing = {other: along for other, along in alongs.items() if not race.cars[other].speed}
    for along in standing.values():
        row = [other for other, there in standing.items() if abs(there - along) < race.design(seat).size[0]]
        if _widest_gap(race, row, line.pose(along), line.width(along)) < own_width + _ELBOW_ROOM:
            return turns + _BARRED
    return turns


def _widest_gap(race: Race, seats: list[int], middle: Pose, width: float) -> float:
    """Between these cars, and between them and the edges of the road."""
    widest = 0.0
    edge = -width / 2
    for right, *_, left in sorted(sorted(middle.local(corner).y for corner in race.corners(seat)) for seat in seats):
        widest = max(widest, right - edge)
        edge = max(edge, left)
    return max(widest, width / 2 - edge)
