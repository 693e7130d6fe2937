"""Where drivers put their debris."""

import math

from core.burning_rubber.debris import BLAST, PutDebris
from core.burning_rubber.drivers.costs import PACE
from core.burning_rubber.drivers.planning.plotting import Planner
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.drivers.what_if import with_car
from core.burning_rubber.physics.ruler import lay_ruler
from core.burning_rubber.state import Race, State
from core.plane import Pose, Vec
from core.track.circuit import reach_of

_SIDE_BY_SIDE = (0, 1, -1)  # the places across the tail, in widths of a piece


def drop_behind(race: Race, step: PutDebris) -> Vec:
    """At the tail, where the car will not run over it. Only if that is full does it search for room."""
    car = race.cars[step.seat]
    if car.state == State.DRIVING and not step.blasted:
        radius = reach_of(step.piece(race).kind)
        tail = Pose(car.pose.place(Vec(-race.design(step.seat).size[0] / 2 - radius, 0)), car.heading)
        near = [thing for thing in race.things if math.dist(thing.at, tail.at) < 3 * radius + reach_of(thing.kind)]
        for spot in (tail.place(Vec(0, 2 * radius * place)) for place in _SIDE_BY_SIDE):
            if all(math.dist(thing.at, spot) > 0.9 * radius + reach_of(thing.kind) for thing in near):
                return spot
    return step.default(race)


def aim_debris(race: Race, step: PutDebris, style: Style) -> Vec:
    """Behind its own car, as near as can be to the way that the car after it will want to come."""
    car = race.cars[step.seat]
    chasers = [other for other in race.cars if other.state == State.DRIVING and other.progress < car.progress]
    if not chasers:
        return drop_behind(race, step)
    chaser = max(chasers, key=lambda other: other.progress)
    without = with_car(race, step.seat, state=State.RETIRED)
    plan = Planner(without, chaser.seat, style._replace(refinements=0)).plans()[0]
    way = [pose.at for pose in lay_ruler(chaser.pose, plan.ruler, plan.speed + PACE)]
    length, width = race.design(step.seat).size
    tail = car.pose._replace(heading=car.velocity.heading if car.speed else car.heading)
    behind = [at for at in way if tail.local(at).x < -length / 2 and (at - car.at).length < 2 * BLAST]
    if not behind:
        return drop_behind(race, step)
    wish = tail.local(min(behind, key=lambda at: (at - car.at).length))
    return tail.place(wish if step.blasted else Vec(-length / 2 - 0.5, max(-width, min(width, wish.y))))
