"""Hits: what a car gives up for each, and when it is wrecked."""

from core.burning_rubber.change import Change, RaceStep
from core.burning_rubber.constants import Section
from core.burning_rubber.debris import break_off
from core.burning_rubber.events import Cause, Lost, Noticed
from core.burning_rubber.state import Race, State
from core.car.catalogue import Role
from core.engine.records import record
from core.engine.steps import Decision, IllegalMove, Outcome
from core.plane import ZERO

Loss = int | str  # a part's index, or one of body, tire, wheel and white
HEAVY_BLOW = 3  # this many hits at once make a fire check
_NO_NEW_CHECK = ("fire", "explosion")


def take_hits(change: Change, seat: int, hits: int, cause: Cause) -> list[RaceStep]:
    """The steps in which a car's owner pays for these hits. Marks a fire check as due, if they call for one."""
    car = change.car(seat)
    if not hits or not car.running or car.in_pit:
        return []
    ordinary = hits - (len(change.race.parts(seat, Role.GREEN)) + car.whites) * (cause == "engine")
    if ordinary >= HEAVY_BLOW and cause not in _NO_NEW_CHECK:
        change.set_car(seat, fire_check_due=True)
    return [GiveUp(seat, hits, cause)]


def loss_name(race: Race, seat: int, loss: Loss) -> str:
    return loss if isinstance(loss, str) else race.design(seat).parts[loss].name


def would_wreck(race: Race, seat: int, loss: Loss) -> bool:
    """Whether giving this up would leave the car with no wheel, or with no Yellow or White.

    Where wrecks return, so does having no Green or White: a tow is better than crawling round at speed 1.
    """
    car = race.cars[seat]
    if loss == "wheel":
        return car.wheels == 1
    needed = (Role.YELLOW, Role.GREEN) if race.rules.wrecks == "return" else (Role.YELLOW,)
    each_job = (race.parts(seat, role) for role in needed)
    return any((loss == "white" or loss in parts) and len(parts) + car.whites == 1 for parts in each_job)


def _wreck(change: Change, seat: int) -> None:
    change.set_car(seat, velocity=ZERO, drafting=False)
    if change.race.rules.wrecks == "return":
        change.set_car(seat, state=State.STRANDED)
        change.emit(Noticed(seat, "stranded"))
    else:
        change.set_car(seat, state=State.WRECKED, solid_until=change.race.round + 1)
        change.emit(Noticed(seat, "wrecked"))


@record("give-up")
class GiveUp(Decision[Race, Loss]):
    """The owner removes one thing for the next of `left` hits."""

    seat: int
    left: int
    cause: Cause

    def applies(self, race: Race) -> bool:
        return race.cars[self.seat].running and bool(self.options(race))

    def blows_engine(self, race: Race) -> bool:
        """Whether this hit must take a Green or a White. With neither left, an engine hit is an ordinary one."""
        return self.cause == "engine" and bool(race.parts(self.seat, Role.GREEN) or race.cars[self.seat].whites)

    def options(self, race: Race) -> list[Loss]:
        """Body points, then parts from last to first, tires, wheels, Whites."""
        car = race.cars[self.seat]
        if self.blows_engine(race):
            return [*reversed(race.parts(self.seat, Role.GREEN))] or ["white"]
        left: dict[Loss, int] = {"body": car.body, **dict.fromkeys(reversed(race.parts(self.seat)), 1)}
        left |= {"tire": car.tires, "wheel": car.wheels - car.tires, "white": car.whites}
        return [loss for loss, count in left.items() if count > 0]

    def default(self, race: Race) -> Loss:
        """What the car will miss least. Greens go late, because losing one can start a fire.

        So does whatever would leave the car above its top speed, where it must slow down or risk its engine.
        """
        car = race.cars[self.seat]
        parts = race.parts(self.seat)
        spare_yellow = len(race.parts(self.seat, Role.YELLOW)) > 1
        worth = {"body": 0, "tire": 1 if car.tires > 2 else 4, "wheel": 6, "white": 9}
        worth |= {Role.CO_DRIVER: 2, Role.CONTACT: 2, Role.RANGED: 3, Role.GREEN: 7}
        worth[Role.YELLOW] = 5 if spare_yellow else 8
        over = car.speed - (race.top_speed(self.seat) - 1)
        for slows_it in ("tire", "wheel", Role.GREEN):
            # One unit is shed for nothing, so only spares go before it. More takes braking, which the dice may not pay.
            worth[slows_it] = worth[slows_it] + 10 if over > 1 else max(worth[slows_it], 6 * over)

        def rank(loss: Loss) -> tuple[bool, int, int]:
            if isinstance(loss, str):
                return would_wreck(race, self.seat, loss), worth[loss], 0
            return would_wreck(race, self.seat, loss), worth[parts[loss].role], parts[loss].sides

        return min(self.options(race), key=rank)

    def resolve(self, race: Race, answer: Loss) -> Outcome[Race]:
        seat = self.seat
        car = race.cars[self.seat]
        change = Change(race)
        if answer not in self.options(race):
            choices = ", ".join(dict.fromkeys(loss_name(race, seat, loss) for loss in self.options(race)))
            raise IllegalMove(f"{race.name(seat)} cannot give that up; choose one of: {choices}", Section.DAMAGE)
        color = race.design(seat).color
        if isinstance(answer, str):
            field = answer if answer == "body" else answer + "s"
            change.set_car(seat, **{field: getattr(car, field) - 1})
        else:
            change.set_car(seat, lost=(*car.lost, answer))
            if race.design(seat).parts[answer].role == Role.GREEN and self.cause not in _NO_NEW_CHECK:
                change.set_car(seat, fire_check_due=True)
        change.set_car(seat, hits=car.hits + (not self.blows_engine(race)), sworn=None)
        change.emit(Lost(seat, loss_name(race, seat, answer), self.cause))
        break_off(change, seat, loss_name(race, seat, answer), color, burning=self.cause == "explosion")
        if would_wreck(race, seat, answer):
            _wreck(change, seat)
        return change.then(*[GiveUp(seat, self.left - 1, self.cause)] * (self.left > 1))
