"""What a car costs in dice, and what else keeps a design from racing."""

from dataclasses import dataclass

from core.car.catalogue import Role
from core.car.design import CarDesign, Part
from core.car.placing import misplaced
from core.files.errors import Problem

BUDGET = 6


@dataclass(frozen=True)
class Prices:
    """What the house rules change. A feature that is off costs nothing."""

    co_driver: int = 1
    gunnery: bool = True


STANDARD_PRICES = Prices()


def cost(part: Part, prices: Prices = STANDARD_PRICES) -> int:
    if part.role == Role.CO_DRIVER:
        return prices.co_driver
    if part.role == Role.DECORATION or (part.role == Role.RANGED and not prices.gunnery):
        return 0
    return 2 if part.sides == 8 else 1


def dice_spent(design: CarDesign, prices: Prices = STANDARD_PRICES) -> int:
    return sum(cost(part, prices) for part in design.parts)


def over_budget(design: CarDesign, prices: Prices = STANDARD_PRICES) -> Problem | None:
    spent = dice_spent(design, prices)
    if spent <= BUDGET:
        return None
    cure = "take parts off"
    if any(part.sides == 8 for part in design.parts):
        cure += ", or make a d8 a d6"
    if prices.co_driver > 1 and design.count(Role.CO_DRIVER):
        cure += f", or race with a co-driver that costs 1 and not {prices.co_driver}"
    return Problem(f"{design.name} spends {spent} of {BUDGET} dice; {cure}", ("parts",))


def car_problems(design: CarDesign, prices: Prices = STANDARD_PRICES) -> list[Problem]:
    over = over_budget(design, prices)
    return ([over] if over else []) + misplaced(design)
