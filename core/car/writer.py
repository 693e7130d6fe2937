"""Writes a car as readable YAML, which reads back as the same car."""

from collections.abc import Sequence
from itertools import groupby

from core.car.catalogue import Role
from core.car.design import CarDesign, Dot, Part
from core.car.own_parts import kind_entry
from core.car.wheels import END_NAMES, Axle
from core.files.formats import with_format
from core.files.yaml_writer import Value, dump_yaml

Entry = dict[str, "Value | None"]


def car_yaml(design: CarDesign) -> str:
    wheels = {end: _axle(axle) for end, axle in zip(END_NAMES, design.axles, strict=True) if axle != Axle()}
    document = with_format(
        {
            "kind": "car",
            "name": design.name,
            "author": design.author or None,
            "about": design.about or None,
            "color": design.color,
            "chassis": {"length": design.chassis[0], "width": design.chassis[1]},
            "cut": _runs(design.cut) or None,
            "wheels": wheels or None,
            "parts": [_entry(part) for part in design.parts],
            "whites": design.whites,
            "off-road": design.off_road,
            "own-parts": _own_kinds(design.parts) or None,
        }
    )
    return dump_yaml(document)


def parts_yaml(design: CarDesign, parts: Sequence[Part]) -> str:
    """A car of these parts alone, where they are on this one's chassis: what Copy puts on the clipboard."""
    return car_yaml(CarDesign("Parts", chassis=design.chassis, parts=tuple(parts)))


def _entry(part: Part) -> Entry:
    return {
        "part": part.name,
        "die": "d8" if part.sides == 8 else None,
        "at": part.at,
        "level": part.level or None,
        "turn": part.turn if part.turn or part.kind.turn else None,
        "range": part.range if part.role == Role.RANGED else None,
        "color": part.color,
        "mirrored": part.mirrored or None,
        "pair": part.paired or None,
        "text": part.text if part.kind.has_text else None,
    }


def _axle(axle: Axle) -> Entry:
    return {"size": axle.size, "from-end": axle.from_end, "inset": axle.inset or None}


def _own_kinds(parts: Sequence[Part]) -> list[Entry]:
    return list({part.name: kind_entry(part.kind) for part in parts if part.art}.values())


def _runs(dots: Sequence[Dot]) -> list[Value]:
    """The dots as boxes one dot wide: forward, left, length and width."""
    in_rows = sorted(dots, key=lambda dot: dot[::-1])
    # Along a run, a dot's x and its place in the list rise together.
    runs = [[dot for _, dot in run] for _, run in groupby(enumerate(in_rows), lambda at: (at[1][1], at[1][0] - at[0]))]
    return [[*run[0], len(run), 1] for run in runs]
