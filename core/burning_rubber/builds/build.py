"""A build: all that the rules care about in a car of the smallest size, without its looks."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Literal, NamedTuple

from core.burning_rubber.house_rules import HouseRules
from core.car.budget import BUDGET, Prices, cost
from core.car.catalogue import Role
from core.car.design import Part

RANGES = (-7, -4, 0, 5)  # a sample of the twenty-one
MAX_GUNS = 2  # only one fires in a turn
# What each kind of build spends most dice on. A tie goes to the earlier kind.
KINDS = {
    "armed": (Role.RANGED, Role.CONTACT, Role.CO_DRIVER),
    "tough": (Role.BODY,),
    "fast": (Role.GREEN,),
    "nimble": (Role.YELLOW,),
}
_SIDES: tuple[Literal[6, 8], ...] = (8, 6)
_WHITES: tuple[Literal["2d6", "d8"], ...] = ("2d6", "d8")
_NOUNS = {
    Role.YELLOW: "Yellow",
    Role.GREEN: "Green",
    Role.RANGED: "gun",
    Role.CONTACT: "contact weapon",
    Role.BODY: "Body part",
    Role.CO_DRIVER: "co-driver",
}


class Purchase(NamedTuple):
    """A part that costs dice."""

    role: Role
    sides: Literal[6, 8] = 6
    range: int = 0

    def price(self, prices: Prices) -> int:
        return cost(Part("", self.role, (1, 1), sides=self.sides), prices)

    def words(self, count: int) -> str:
        die = f"d{self.sides} " if self.role.color else ""
        reach = f" of range {self.range}" if self.role == Role.RANGED else ""
        return f"{count} {die}{_NOUNS[self.role]}{'s' * (count > 1)}{reach}"


class Build(NamedTuple):
    kind: str  # one of KINDS
    parts: tuple[Purchase, ...]
    whites: Literal["2d6", "d8"] = "2d6"
    off_road: bool = False

    def lines(self) -> list[str]:
        """What it has, such as "2 d6 Yellows" and "off-road"."""
        parts = [part.words(count) for part, count in Counter(self.parts).items()]
        return parts + ["one d8 White"] * (self.whites == "d8") + ["off-road"] * self.off_road


def kind_of(parts: Sequence[Purchase], prices: Prices) -> str:
    """Fast, armed, nimble or tough: whichever of Greens, weapons, Yellows and Body has most dice spent on it."""
    return max(KINDS, key=lambda kind: sum(part.price(prices) for part in parts if part.role in KINDS[kind]))


def legal_builds(rules: HouseRules) -> list[Build]:
    """Every way to spend all the dice, with the sampled ranges, on parts that do something under these rules."""
    prices = rules.prices
    on_offer = [
        *(Purchase(role, sides) for role in (Role.YELLOW, Role.GREEN) for sides in _SIDES),
        *(Purchase(Role.RANGED, sides, reach) for sides in _SIDES for reach in RANGES),
        *(Purchase(Role.CONTACT, sides) for sides in _SIDES),
        Purchase(Role.BODY),
        Purchase(Role.CO_DRIVER),
    ]
    priced = [(part, price) for part in on_offer if (price := part.price(prices))]
    kinds = {parts: kind_of(parts, prices) for parts in _ways_to_spend(BUDGET, priced) if _all_of_use(parts)}
    terrains = (False, True) if rules.off_road == "true" else (False,)
    return [Build(kinds[parts], parts, whites, off) for parts, whites, off in product(kinds, _WHITES, terrains)]


def _ways_to_spend(dice: int, priced: Sequence[tuple[Purchase, int]]) -> Iterator[tuple[Purchase, ...]]:
    if not dice:
        yield ()
    for index, (part, price) in enumerate(priced):
        if price <= dice:
            yield from ((part, *rest) for rest in _ways_to_spend(dice - price, priced[index:]))


def _all_of_use(parts: Sequence[Purchase]) -> bool:
    """A co-driver only helps to shoot, and a second adds nothing."""
    roles = [part.role for part in parts]
    guns = roles.count(Role.RANGED)
    return guns <= MAX_GUNS and roles.count(Role.CO_DRIVER) <= min(guns, 1)
