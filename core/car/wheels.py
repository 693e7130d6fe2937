"""A car's two axles, and the sizes of wheel. They are for looks: every car has four wheels in the rules."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

WheelSize = Literal["small", "medium", "large", "monster"]
END_NAMES = ("rear", "front")  # in the order of a car's axles


class Tire(NamedTuple):
    """A wheel's measures from above, in dots."""

    length: float
    width: float
    reach: float  # how far it stands out from the chassis's side, unless it is set in


TIRES: dict[WheelSize, Tire] = {
    "small": Tire(1.5, 1.0, 0.32),
    "medium": Tire(2.0, 1.3, 0.38),
    "large": Tire(2.6, 1.6, 0.5),
    "monster": Tire(3.8, 2.4, 0.55),
}


@dataclass(frozen=True)
class Axle:
    size: WheelSize = "medium"
    from_end: int = 2  # dots from its own end of the chassis to the hubs
    inset: int = 0  # dots by which each wheel is moved in from the chassis's side

    @property
    def tire(self) -> Tire:
        return TIRES[self.size]

    @property
    def least_from_end(self) -> int:
        """Any nearer, and the wheels would stick out past the end of the chassis."""
        return round(self.tire.length / 2)

    def most_inset(self, chassis_width: int) -> int:
        """Any further in, and its two wheels would touch."""
        return int(chassis_width / 2 - self.tire.width + self.tire.reach)


USUAL_AXLES = (Axle(), Axle())
