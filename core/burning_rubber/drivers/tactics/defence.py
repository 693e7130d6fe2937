"""Under fire: whether to jink, and what to give up."""

from core.burning_rubber.constants import CLICK
from core.burning_rubber.damage import GiveUp, Loss
from core.burning_rubber.drivers.costs import hits_cost, loss_cost, speed_worth
from core.burning_rubber.drivers.maps.surroundings import Surroundings
from core.burning_rubber.drivers.planning.plotting import Planner, longest_move
from core.burning_rubber.drivers.planning.skids import Skid
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.drivers.what_if import with_car
from core.burning_rubber.jinking import Jink
from core.burning_rubber.skidding import grips
from core.burning_rubber.state import Race, State
from core.car.catalogue import Role
from core.plane import Pose, toward


def least_missed(race: Race, step: GiveUp, style: Style) -> Loss:
    """What to give up for a hit."""
    guns = race.parts(step.seat, Role.RANGED)
    return min(
        step.options(race), key=lambda loss: loss_cost(race, step.seat, loss) * (style.gun_value if loss in guns else 1)
    )


def best_jink(race: Race, step: Jink, style: Style) -> int:
    """Weighs the hits that it would dodge against the move that it would be left with."""
    seat = step.seat
    car = race.cars[step.seat]
    options = step.options(race)
    surroundings = Surroundings(race, seat, longest_move(race, seat) + 2)

    def harm(clicks: int) -> float:
        return style.hit_aversion * hits_cost(race, seat, float(step.hits - abs(clicks)))

    def onward(clicks: int) -> float:
        heading = car.heading + clicks * CLICK
        if grips(heading, car.velocity) and not style.looks_ahead:
            return surroundings.to_go.turns_from(Pose(car.at, heading), car.speed) - 1
        if grips(heading, car.velocity):
            velocity = toward(heading) * car.speed
            after = with_car(race, seat, heading=heading, velocity=velocity, state=State.DRIVING)
            return Planner(after, seat, style._replace(shoots=False), surroundings).estimate()
        after = with_car(race, seat, heading=heading, state=State.SKIDDING)
        return Skid(after, seat, surroundings).best_ruler(leeway=1)[0] + speed_worth(race, seat) / 6

    turns = {clicks: harm(clicks) + onward(clicks) for clicks in (1, -1, 0) if clicks in options}
    # A wider jink is no harder to catch than a narrower, so only the widest is worth a skid.
    for clicks in (options[0], options[-1]):
        if abs(clicks) > 1 and harm(1) - harm(clicks) > speed_worth(race, seat) / 6:
            turns[clicks] = harm(clicks) + onward(clicks)
    return min(turns, key=lambda clicks: turns[clicks])
