"""Where the ace puts its debris."""

from core.burning_rubber.debris import BLAST, PutDebris
from core.burning_rubber.drivers.costs import PACE
from core.burning_rubber.drivers.planning.plotting import Planner
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.drivers.what_if import with_car
from core.burning_rubber.physics.ruler import lay_ruler
from core.burning_rubber.state import Race, State
from core.plane import Vec


def aim_debris(race: Race, step: PutDebris, style: Style) -> Vec:
    """Behind its own car, as near as can be to the way that the car after it will want to come."""
    car = race.cars[step.seat]
    chasers = [other for other in race.cars if other.state == State.DRIVING and other.progress < car.progress]
    if not chasers:
        return step.default(race)
    chaser = max(chasers, key=lambda other: other.progress)
    plan = Planner(with_car(race, step.seat, state=State.RETIRED), chaser.seat, style._replace(refinements=0)).plans()[
        0
    ]
    way = [pose.at for pose in lay_ruler(chaser.pose, plan.ruler, plan.speed + PACE)]
    length, width = race.design(step.seat).size
    tail = car.pose._replace(heading=car.velocity.heading if car.speed else car.heading)
    behind = [at for at in way if tail.local(at).x < -length / 2 and (at - car.at).length < 2 * BLAST]
    if not behind:
        return step.default(race)
    wish = tail.local(min(behind, key=lambda at: (at - car.at).length))
    return tail.place(wish if step.blasted else Vec(-length / 2 - 0.5, max(-width, min(width, wish.y))))
