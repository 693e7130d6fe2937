"""What the ace does that the pro does not: it looks at its own next move and at its rival's."""

from core.burning_rubber.commit import Move
from core.burning_rubber.constants import speed_of
from core.burning_rubber.drivers.costs import PACE, rivalry
from core.burning_rubber.drivers.maps.racing_line import SKID_COST
from core.burning_rubber.drivers.planning.plotting import Plan, Planner, best_plans
from core.burning_rubber.drivers.planning.skids import Skid
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.drivers.what_if import alone, with_car
from core.burning_rubber.physics.motion import Ending, Motion
from core.burning_rubber.skidding import grips
from core.burning_rubber.state import Race, State
from core.plane import Pose, Vec, toward, turn_between

_PLANS = 5
_ROOM_IN_BENDS = 0.35
_MOST_FORESEEN = 1.5  # turns; any more, and spinning on purpose would look better than trying the corner
_TRUST = 0.6  # in a look ahead, which sees the road more truly than the racing line does, but the other cars less


def _after(race: Race, seat: int, motion: Motion, velocity: Vec) -> Race:
    state = State.DRIVING if grips(motion.end.heading, velocity) else State.SKIDDING
    if state == State.DRIVING:
        velocity = toward(motion.end.heading) * speed_of(velocity)
    place = {"at": motion.end.at, "heading": motion.end.heading, **motion.spot._asdict(), "carried": 0.0}
    return with_car(race, seat, **place, velocity=velocity, state=state, sworn=None)


def _still_to_move(race: Race, seat: int) -> tuple[int, ...]:
    """The seats that come after this one in the round."""
    return race.order[race.order.index(seat) + 1 :] if seat in race.order else ()


def style_for(race: Race, style: Style) -> Style:
    """Where a bend can cost the race, the ace leaves a little room that it otherwise would not."""
    careful = style.looks_ahead and race.rules.cornering == "every-hinge"
    return style._replace(clearance=_ROOM_IN_BENDS) if careful else style


def foresee(race: Race, style: Style, move: Move) -> float:
    """The turns that the move after this one would lose, beyond what the racing line allows for.

    Under every-hinge the line is too hopeful about hairpins, so it is worth a look before settling on a speed.
    """
    if not style.looks_ahead or race.rules.cornering != "every-hinge" or move.made.ending != Ending.CLEAR:
        return 0.0
    seat = race.this_turn.seat
    skidding = race.cars[seat].state == State.SKIDDING
    after = _after(race, seat, move.made, move.velocity if skidding else move.made.onward(speed_of(move.velocity)))
    return min(_MOST_FORESEEN, _TRUST * max(0.0, _surprise(after, seat, style)))


def _surprise(race: Race, seat: int, style: Style) -> float:
    """How much worse the next move proves than the racing line promised."""
    race = alone(race, seat)
    car = race.cars[seat]
    if car.state == State.SKIDDING:
        skid = Skid(race, seat, style)
        side = 1 if turn_between(car.velocity.heading, car.heading) > 0 else -1
        swing = side if race.rules.drifts == "true" else 0  # only then has the table layers for sliding
        promised = skid.surroundings.to_go.turns_from(Pose(car.at, car.velocity.heading), car.speed, swing)
        return skid.best_ruler()[0] + 1 + SKID_COST - promised
    planner = Planner(race, seat, style._replace(refinements=1, shoots=False))
    return best_plans(planner)[0].turns + 1 - planner.promised


def _next_rival(race: Race, seat: int) -> int | None:
    """Of the cars near by that will move before this one does again, the one that matters most."""
    car = race.cars[seat]
    later = _still_to_move(race, seat)
    near = [other for other in race.cars if other.state == State.DRIVING and (other.at - car.at).length < 2.5 * PACE]
    seats = [other.seat for other in near if other.seat in later or other.progress > car.progress + car.speed]
    return max(seats, key=lambda other: rivalry(race, seat, other), default=None)


def best_plan(planner: Planner) -> Plan:
    """Of the best few plans, the one that looks best a turn later, for this car and against its rival."""
    race = planner.race
    seat = planner.seat
    style = planner.style
    plans = best_plans(planner, _PLANS)
    good = (plan for plan in plans if plan.turns < plans[0].turns + 0.5)
    motions = {plan: planner.motion(plan.ruler, plan.speed, drift=plan.drift) for plan in good}
    judged = [plan for plan, motion in motions.items() if motion.ending == Ending.CLEAR]
    if len(judged) < 2 or judged[0] is not plans[0]:
        return plans[0]
    rival = _next_rival(race, seat)

    def turns(plan: Plan) -> float:
        after = _after(race, seat, motions[plan], motions[plan].onward(plan.speed))
        own = plan.turns + _TRUST * _surprise(after, seat, style)
        if rival is None:
            return own
        reply = Planner(after, rival, style._replace(refinements=0)).plans()[0]
        return own - _TRUST * rivalry(race, seat, rival) * reply.turns

    return min(judged, key=turns)
