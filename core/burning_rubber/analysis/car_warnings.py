"""What is legal in a car, but would make it no fun to race."""

from core.burning_rubber.analysis.car_sheet import CarSheet
from core.burning_rubber.house_rules import HouseRules
from core.burning_rubber.shooting import BEST_DISTANCE
from core.car.budget import BUDGET, dice_spent
from core.car.building import dice_words
from core.car.catalogue import Role
from core.car.design import CarDesign

_BULKY = (20, 8)  # dots long and wide: twice the smallest car
_POINT_BLANK = 1  # a best distance that needs the two markers all but on one spot


def car_warnings(design: CarDesign, sheet: CarSheet, rules: HouseRules) -> list[str]:
    """What would make this car no fun, the worst first, each with its cure."""
    warnings = []
    if sheet.acceleration <= 0:
        warnings.append("It can only crawl: its one White must steer. Add an engine part, or take two White d6.")
    elif not design.count(Role.GREEN):
        warnings.append("With no engine, it needs a White just to keep its speed. Add an engine part.")
    if not design.count(Role.YELLOW):
        slips = f"{1 - sheet.holds[1]:.0%} of 2-click bends"
        warnings.append(f"Only Whites steer it, so it spins in {slips}. Add a handling part.")
    if design.length > _BULKY[0] or design.width > _BULKY[1]:
        size = f"{design.length} × {design.width} dots"
        warnings.append(f"At {size} it will scrape the edges, and may not fit some tracks. Make it smaller.")
    if design.count(Role.CO_DRIVER) and rules.co_driver != "off":
        if not design.count(Role.RANGED):
            warnings.append("The co-driver has nothing to shoot with. Add a ranged weapon, or leave them at home.")
        elif design.count(Role.CO_DRIVER) > 1:
            warnings.append("A second co-driver has nothing to do. Take one off.")
    if short := [
        part for part in design.parts if part.role == Role.RANGED and BEST_DISTANCE + part.range <= _POINT_BLANK
    ]:
        warnings.append(f"At so short a range, the {short[0].label} will seldom hurt much. Give it more range.")
    if (left := BUDGET - dice_spent(design, rules.prices)) > 0:
        warnings.append(f"{dice_words(left)} still to spend. Saving dice gains nothing.")
    return warnings
