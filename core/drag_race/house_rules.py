"""Variants: chosen before the first game and saved with it."""

from dataclasses import dataclass
from typing import Literal

from core.files.nodes import Node

MAX_FIRST_TO = 99


@dataclass(frozen=True)
class HouseRules:
    start: Literal["standard", "british"] = "standard"
    damage: bool = False
    first_to: int = 1  # wins that take the series

    def value(self, key: str) -> str:
        return str(getattr(self, key.replace("-", "_"))).lower()

    @staticmethod
    def of(values: dict[str, str]) -> "HouseRules":
        british = values.get("start") == "british"
        return HouseRules(
            "british" if british else "standard", values.get("damage") == "true", int(values.get("first-to", 1))
        )


# Each rule's title, and its values in plain words with the default first.
CHOICES = {
    "start": ("Start", {"standard": "Standard: A5 and H4", "british": "British: A4 and H5"}),
    "damage": ("Damage", {"false": "Off: leaving the road loses", "true": "On: every knock shrinks a driver"}),
    "first-to": ("Series", {"1": "One game", **{str(wins): f"First to {wins} wins" for wins in (2, 3, 5)}}),
}
PRESETS = {"Standard": HouseRules(), "Damage": HouseRules(damage=True)}


def read_house_rules(node: Node) -> HouseRules:
    fields = node.fields(CHOICES)
    return HouseRules.of(
        {
            "start": fields.get("start", "standard").choice(CHOICES["start"][1]),
            "damage": str(fields.get("damage", "false").switch()).lower(),
            "first-to": str(fields.get("first-to", "1").whole(1, MAX_FIRST_TO)),
        }
    )
