"""House rules: chosen before the race and saved with it."""

from dataclasses import dataclass
from typing import Literal

from core.car.budget import Prices
from core.files.nodes import Node, normalize


@dataclass(frozen=True)
class HouseRules:
    cornering: Literal["sharpest-hinge", "every-hinge"] = "sharpest-hinge"
    gunnery: Literal["best-distance", "sporting", "as-printed", "off"] = "best-distance"
    debris: Literal["destructible", "stays"] = "destructible"
    ties: Literal["secret-plot", "roll"] = "secret-plot"
    off_road: Literal["true", "false"] = "true"
    co_driver: Literal["1", "2", "off"] = "1"
    grid: Literal["safe", "open"] = "safe"

    @property
    def prices(self) -> Prices:
        return Prices(0 if self.co_driver == "off" else int(self.co_driver), self.gunnery != "off")

    def value(self, key: str) -> str:
        return str(getattr(self, key.replace("-", "_")))

    @staticmethod
    def of(values: dict[str, str]) -> "HouseRules":
        return HouseRules(**{key.replace("-", "_"): value for key, value in values.items()})  # type: ignore[arg-type]


# Each rule's title, and its values in plain words with the default first.
CHOICES = {
    "cornering": (
        "Corners",
        {"sharpest-hinge": "Pay only for the sharpest bend", "every-hinge": "Pay for every bent hinge"},
    ),
    "gunnery": (
        "Guns",
        {
            "best-distance": "Hurt most at their best distance",
            "sporting": "Sporting: fast cars are hard to hit",
            "as-printed": "Hurt more from afar",
            "off": "No guns",
        },
    ),
    "debris": ("Debris", {"destructible": "Is crushed when run over", "stays": "Stays on the track"}),
    "ties": ("Neck and neck", {"secret-plot": "Plot in secret, then roll", "roll": "Just roll for who goes first"}),
    "off-road": ("Off-road cars", {"true": "Ignore cones, sand and water", "false": "Drive like any other car"}),
    "co-driver": ("A co-driver", {"1": "Costs one die", "2": "Costs two dice", "off": "Does nothing"}),
    "grid": ("The grid", {"safe": "Is safe until your first turn", "open": "Is no shelter"}),
}
PRESETS = {"Standard": HouseRules(), "Hard corners": HouseRules(cornering="every-hinge")}


def read_house_rules(node: Node) -> HouseRules:
    fields = node.fields(CHOICES)
    values = {}
    for key, (_, words) in CHOICES.items():
        if key not in fields:
            continue
        if "true" in words:
            values[key] = str(fields[key].switch()).lower()
        elif "off" in words and normalize(fields[key].text()) in ("false", "no"):
            values[key] = "off"
        else:
            values[key] = fields[key].choice(words)
    return HouseRules.of(values)
