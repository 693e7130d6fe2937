"""Under fire: whether to jink, and what to give up."""

from core.burning_rubber.damage import GiveUp, Loss
from core.burning_rubber.drivers.plotting import Planner
from core.burning_rubber.drivers.skids import Skid
from core.burning_rubber.drivers.stakes import hits_cost, loss_cost, speed_worth
from core.burning_rubber.drivers.style import Style
from core.burning_rubber.drivers.supposing import with_car
from core.burning_rubber.grip import grips
from core.burning_rubber.measures import CLICK
from core.burning_rubber.shooting import Jink
from core.burning_rubber.state import Race, State
from core.plane import toward


def least_missed(race: Race, step: GiveUp) -> Loss:
    return min(step.options(race), key=lambda loss: loss_cost(race, step.seat, loss))


def best_jink(race: Race, step: Jink, style: Style) -> int:
    """Weighs the hits that it would dodge against the move that it would be left with."""
    seat, car, options = step.seat, race.cars[step.seat], step.options(race)

    def turns(clicks: int) -> float:
        heading, harm = car.heading + clicks * CLICK, hits_cost(race, seat, float(step.hits - abs(clicks)))
        if grips(heading, car.velocity):
            velocity = toward(heading) * car.speed
            after = with_car(race, seat, heading=heading, velocity=velocity, state=State.DRIVING, sworn=None)
            return harm + Planner(after, seat, style._replace(polish=0, shoots=False)).estimate()
        after = with_car(race, seat, heading=heading, state=State.SKIDDING, sworn=None)
        return harm + Skid(after, seat).best_ruler()[0] + speed_worth(race, seat) / 6

    # A wider jink is no harder to catch than a narrower, so only the widest is worth a skid.
    return min(sorted({0, -1, 1, options[0], options[-1]} & set(options), key=abs), key=turns)
