"""Under fire: whether to jink, and what to give up."""

from core.burning_rubber.constants import CLICK
from core.burning_rubber.damage import GiveUp, Loss
from core.burning_rubber.drivers.costs import hits_cost, loss_cost, speed_worth
from core.burning_rubber.drivers.maps.route_choice import chosen_way
from core.burning_rubber.drivers.maps.surroundings import surroundings_of
from core.burning_rubber.drivers.maps.turns_to_go import TurnsToGo
from core.burning_rubber.drivers.planning.move_estimates import longest_move
from core.burning_rubber.drivers.planning.plotting import Planner
from core.burning_rubber.drivers.planning.skids import Skid
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.drivers.what_if import with_car
from core.burning_rubber.jinking import Jink
from core.burning_rubber.skidding import grips
from core.burning_rubber.state import Race, State
from core.car.catalogue import Role
from core.plane import Pose, toward

_USUAL_SKID = 0.9  # turns that it loses against the racing line
_UNHINDERED = 1.5  # turns; a skid that loses less than this beyond that has little in its way


def least_missed(race: Race, step: GiveUp, style: Style) -> Loss:
    """What to give up for a hit."""
    options = step.options(race)
    if "body" in options:
        return "body"
    guns = race.parts(step.seat, Role.RANGED)
    return min(options, key=lambda loss: loss_cost(race, step.seat, loss) * (style.gun_value if loss in guns else 1))


def best_jink(race: Race, step: Jink, style: Style) -> int:
    """Weighs the hits that it would dodge against the move that it would be left with."""
    seat = step.seat
    car = race.cars[step.seat]
    options = step.options(race)
    to_go = TurnsToGo(race, seat, chosen_way(race, seat), style.looks_ahead)
    wear = speed_worth(race, seat) / 6  # a skid may throw a tire

    def harm(clicks: int) -> float:
        return style.hit_aversion * hits_cost(race, seat, float(step.hits - abs(clicks)))

    def gripping(clicks: int) -> bool:
        return grips(car.heading + clicks * CLICK, car.velocity)

    def onward(clicks: int) -> float:
        heading = car.heading + clicks * CLICK
        if gripping(clicks) and not style.looks_ahead:
            return to_go.turns_from(Pose(car.at, heading), car.speed) - 1
        surroundings = surroundings_of(race, seat, longest_move(race, seat) + 2, style.looks_ahead)
        if gripping(clicks):
            velocity = toward(heading) * car.speed
            after = with_car(race, seat, heading=heading, velocity=velocity, state=State.DRIVING)
            return Planner(after, seat, style._replace(shoots=False), surroundings).estimate()
        after = with_car(race, seat, heading=heading, state=State.SKIDDING)
        return Skid(after, seat, style, surroundings, roughly=not style.looks_ahead).best_ruler(leeway=1)[0] + wear

    turns = {clicks: harm(clicks) + onward(clicks) for clicks in reversed(options) if gripping(clicks)}
    # A wider jink is little harder to catch than a narrower, so only the widest is worth a skid.
    hoped = to_go.turns_from(Pose(car.at, car.velocity.heading), car.speed) - 1 + wear + _USUAL_SKID
    widest = sorted({options[0], options[-1]} - turns.keys())
    for clicks in sorted(widest, key=lambda clicks: (-abs(clicks), turns.get(1 if clicks > 0 else -1, 0.0))):
        if turns and not style.looks_ahead and harm(clicks) + hoped > min(turns.values()):
            break
        turns[clicks] = harm(clicks) + onward(clicks)
        # A skid goes straight on, whichever way the nose points.
        if not style.looks_ahead and turns[clicks] < harm(clicks) + hoped + _UNHINDERED:
            break
    return min(turns, key=lambda clicks: turns[clicks])
