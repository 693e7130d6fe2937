"""What the ace does that the pro does not: it looks at its own next move and at its rival's."""

from core.burning_rubber.drivers.costs import PACE, rivalry
from core.burning_rubber.drivers.planning.plotting import Plan, Planner
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.drivers.what_if import alone, with_car
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.state import Race, State
from core.plane import toward

_PLANS = 5
_TRUST = 0.6  # in a look ahead, which sees the road more truly than the racing line does, but the other cars less


def _after(race: Race, seat: int, plan: Plan) -> Race:
    at, heading = plan.motion.end
    velocity = toward(heading) * plan.speed
    progress = plan.motion.progress
    return with_car(race, seat, at=at, heading=heading, velocity=velocity, progress=progress, carried=0.0, sworn=None)


def _surprise(race: Race, seat: int, style: Style) -> float:
    """How much worse the next move proves than the racing line promised."""
    planner = Planner(alone(race, seat), seat, style._replace(refinements=1, shoots=False))
    return planner.plans()[0].turns + 1 - planner.promised()


def _next_rival(race: Race, seat: int) -> int | None:
    """Of the cars near by that will move before this one does again, the one that matters most."""
    car = race.cars[seat]
    later = race.order[race.order.index(seat) + 1 :]
    near = [other for other in race.cars if other.state == State.DRIVING and (other.at - car.at).length < 2.5 * PACE]
    seats = [other.seat for other in near if other.seat in later or other.progress > car.progress + car.speed]
    return max(seats, key=lambda other: rivalry(race, seat, other), default=None)


def best_plan(planner: Planner) -> Plan:
    """Of the best few plans, the one that looks best a turn later, for this car and against its rival."""
    race = planner.race
    seat = planner.seat
    style = planner.style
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
        reply = Planner(after, rival, style._replace(refinements=0)).plans()[0]
        return own - _TRUST * rivalry(race, seat, rival) * reply.turns

    return min(judged, key=turns)
