"""Writes a car as readable YAML, which reads back as the same car."""

from core.car.catalogue import Role, catalogue
from core.car.design import CarDesign, Part
from core.files.formats import with_format
from core.files.yaml_writer import Value, dump_yaml


def car_yaml(design: CarDesign) -> str:
    document = with_format(
        {
            "kind": "car",
            "name": design.name,
            "about": design.about or None,
            "color": design.color,
            "chassis": {"length": design.chassis[0], "width": design.chassis[1]},
            "parts": [_entry(part) for part in design.parts],
            "whites": design.whites,
            "off-road": design.off_road,
        }
    )
    return dump_yaml(document)


def parts_yaml(*parts: Part) -> str:
    """A car of these parts alone, with their places left open."""
    return dump_yaml({"kind": "car", "parts": [_entry(part) | {"at": None} for part in parts]})


def _entry(part: Part) -> dict[str, "Value | None"]:
    return {
        "part": part.name,
        "die": "d8" if part.sides == 8 else None,
        "at": part.at,
        "turn": part.turn if part.turn or catalogue()[part.name].turn else None,
        "range": part.range if part.role == Role.RANGED else None,
        "color": part.color,
        "mirrored": part.mirrored or None,
    }
