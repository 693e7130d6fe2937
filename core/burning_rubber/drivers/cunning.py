"""What the ace does that the pro does not: it looks at its own next move and at its rival's."""

from core.burning_rubber.debris import BLAST, PutDebris
from core.burning_rubber.drivers.plotting import Plan, Planner
from core.burning_rubber.drivers.stakes import PACE, rivalry
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.drivers.supposing import alone, with_car
from core.burning_rubber.motion import Ending, lay_ruler
from core.burning_rubber.state import Race, State
from core.plane import Vec, toward

_PLANS = 5
_TRUST = 0.6  # in a look ahead, which sees the road more truly than the course does, but the other cars less


def _after(race: Race, seat: int, plan: Plan) -> Race:
    at, heading = plan.motion.end
    velocity, progress = toward(heading) * plan.speed, plan.motion.progress
    return with_car(race, seat, at=at, heading=heading, velocity=velocity, progress=progress, carried=0.0, sworn=None)


def _surprise(race: Race, seat: int, style: Style) -> float:
    """How much worse the next move proves than the course promised."""
    planner = Planner(alone(race, seat), seat, style._replace(polish=1, shoots=False))
    return planner.plans()[0].turns + 1 - planner.promised()


def _next_rival(race: Race, seat: int) -> int | None:
    """Of the cars near by that will move before this one does again, the one that matters most."""
    car, later = race.cars[seat], race.order[race.order.index(seat) + 1 :]
    near = [other for other in race.cars if other.state == State.DRIVING and (other.at - car.at).length < 2.5 * PACE]
    seats = [other.seat for other in near if other.seat in later or other.progress > car.progress + car.speed]
    return max(seats, key=lambda other: rivalry(race, seat, other), default=None)


def best_plan(planner: Planner) -> Plan:
    """A move that spoils the rival's best reply blocks it, denies it a draft, or keeps out of its range."""
    race, seat, style = planner.race, planner.seat, planner.style
    plans = planner.plans(_PLANS)
    judged = [plan for plan in plans if plan.motion.ending == Ending.CLEAR and plan.turns < plans[0].turns + 0.5]
    if len(judged) < 2 or judged[0] is not plans[0]:
        return plans[0]
    rival = _next_rival(race, seat)

    def turns(plan: Plan) -> float:
        after = _after(race, seat, plan)
        own = plan.turns + _TRUST * _surprise(after, seat, style)
        if rival is None:
            return own
        reply = Planner(after, rival, style._replace(polish=0)).plans()[0]
        return own - _TRUST * rivalry(race, seat, rival) * reply.turns

    return min(judged, key=turns)


def aim_debris(race: Race, step: PutDebris, style: Style) -> Vec:
    """Behind its own car, as near as can be to the way that the car after it will want to come."""
    car = race.cars[step.seat]
    chasers = [other for other in race.cars if other.state == State.DRIVING and other.progress < car.progress]
    if not chasers:
        return step.default(race)
    chaser = max(chasers, key=lambda other: other.progress)
    plan = Planner(with_car(race, step.seat, state=State.RETIRED), chaser.seat, style._replace(polish=0)).plans()[0]
    way = [pose.at for pose in lay_ruler(chaser.pose, plan.ruler, plan.speed + PACE)]
    length, width = race.design(step.seat).size
    tail = car.pose._replace(heading=car.velocity.heading if car.speed else car.heading)
    behind = [at for at in way if tail.local(at).x < -length / 2 and (at - car.at).length < 2 * BLAST]
    if not behind:
        return step.default(race)
    wish = tail.local(min(behind, key=lambda at: (at - car.at).length))
    return tail.place(wish if step.blasted else Vec(-length / 2 - 0.5, max(-width, min(width, wish.y))))
