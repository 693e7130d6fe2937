"""House rules: chosen before the race and saved with it, one by one. A preset is a set of them."""

from dataclasses import dataclass, replace
from typing import Literal

from core.car.budget import Prices
from core.files.nodes import Node, normalize

Switch = Literal["true", "false"]


@dataclass(frozen=True)
class HouseRules:
    cornering: Literal["sharpest-hinge", "every-hinge"] = "sharpest-hinge"
    gunnery: Literal["best-distance", "chasing", "sporting", "as-printed", "off"] = "best-distance"
    debris: Literal["destructible", "stays"] = "destructible"
    ties: Literal["secret-plot", "roll"] = "secret-plot"
    off_road: Switch = "true"
    co_driver: Literal["1", "2", "off"] = "1"
    grid: Literal["safe", "open"] = "safe"
    drifts: Switch = "false"
    wrecks: Literal["out", "return"] = "out"
    catch_up: Switch = "false"

    @property
    def prices(self) -> Prices:
        return Prices(0 if self.co_driver == "off" else int(self.co_driver), self.gunnery != "off")

    def value(self, key: str) -> str:
        return str(getattr(self, key.replace("-", "_")))

    def with_values(self, values: dict[str, str]) -> "HouseRules":
        """These rules, with others for the keys of `CHOICES` that are given."""
        return replace(self, **{key.replace("-", "_"): value for key, value in values.items()})  # type: ignore[arg-type]

    @staticmethod
    def of(values: dict[str, str]) -> "HouseRules":
        return HouseRules().with_values(values)


# Each rule's title, and its values in plain words with the standard one first.
CHOICES = {
    "cornering": (
        "Corners",
        {"sharpest-hinge": "Pay only for the sharpest bend", "every-hinge": "Pay for every bent hinge"},
    ),
    "drifts": ("Drifts", {"false": "No drifting", "true": "Steer at half price, then skid"}),
    "gunnery": (
        "Guns",
        {
            "best-distance": "Hurt most at their best distance",
            "chasing": "Only ahead, 3 dice at most",
            "sporting": "Sporting: fast cars are hard to hit",
            "as-printed": "Hurt more from afar",
            "off": "No guns",
        },
    ),
    "wrecks": ("Wrecks", {"out": "Are out of the race", "return": "Miss a turn, then return"}),
    "catch-up": ("Cars behind", {"false": "Get no help", "true": "Get a boost"}),
    "debris": ("Debris", {"destructible": "Is crushed when run over", "stays": "Stays on the track"}),
    "ties": ("Neck and neck", {"secret-plot": "Plot in secret, then roll", "roll": "Just roll for who goes first"}),
    "off-road": ("Off-road cars", {"true": "Ignore cones, sand and water", "false": "Drive like any other car"}),
    "co-driver": ("A co-driver", {"1": "Costs one die", "2": "Costs two dice", "off": "Does nothing"}),
    "grid": ("The grid", {"safe": "Is safe until your first turn", "open": "Is no shelter"}),
}

STANDARD = HouseRules()
GRAND_PRIX = HouseRules(cornering="every-hinge", drifts="true", gunnery="chasing", wrecks="return", catch_up="true")
FAMILY = HouseRules(gunnery="off", wrecks="return", catch_up="true", ties="roll")
PRESETS = {"standard": STANDARD, "grand-prix": GRAND_PRIX, "family": FAMILY}
# In the order that the window offers them; it starts with the first.
TITLED_PRESETS = {"Grand Prix": GRAND_PRIX, "Family": FAMILY, "By the book": STANDARD}


def read_house_rules(node: Node) -> HouseRules:
    """The preset that is named, or the standard one, with whatever the other keys say instead."""
    fields = node.fields(("preset", *CHOICES))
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
    return PRESETS[fields.get("preset", "standard").choice(PRESETS)].with_values(values)
