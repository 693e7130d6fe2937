"""Reads a car's YAML."""

import re
from dataclasses import replace

import webcolors

from core.car.budget import over_budget
from core.car.catalogue import Role, catalogue
from core.car.design import MAX_CHASSIS, MAX_RANGE, MIN_CHASSIS, CarDesign, Part
from core.car.placing import place_parts
from core.files.errors import suggest
from core.files.kinds import about_of, fields_of, name_of
from core.files.nodes import Fields, Node

MAX_PARTS = 200
MAX_OVERHANG = 10
_ROOMIER = ((12, 6), (20, 10), MAX_CHASSIS)
_PART_KEYS = ("part", "die", "at", "turn", "range", "color", "mirrored")


def read_car(node: Node) -> CarDesign:
    """A car that is over budget or badly put together still reads; `car_problems` says what keeps it from racing."""
    fields = fields_of(node, "car", ("name", "color", "chassis", "parts", "whites", "off-road", "about"))
    chassis = _chassis(fields["chassis"]) if "chassis" in fields else MIN_CHASSIS
    entries = [_part_fields(entry) for entry in fields.get("parts").items(MAX_PARTS) if entry.value is not None]
    design = CarDesign(
        name_of(fields),
        read_color(fields.get("color", CarDesign.color)),
        chassis,
        tuple(_part(entry, chassis) for entry in entries),
        "2d6" if fields.get("whites", "2d6").choice(("2d6", "d8", "1d8")) == "2d6" else "d8",
        fields.get("off-road", "false").switch(),
        about_of(fields),
    )
    unplaced = {index for index, entry in enumerate(entries) if "at" not in entry}
    placed = place_parts(design, unplaced)
    over = over_budget(design)
    for length, width in _ROOMIER if over else ():  # so that it can still be opened, and repaired
        roomier = max(length, chassis[0]), max(width, chassis[1])
        placed = placed or place_parts(replace(design, chassis=roomier), unplaced)
    if placed is None:
        no_room = "the chassis has no room for all the parts; make it bigger, or take some off"
        raise fields["parts"].error(over.message if over else no_room)
    return placed


def read_color(node: Node) -> str:
    text = node.text().lower()
    if re.fullmatch(r"#[0-9a-f]{3}|#?[0-9a-f]{6}", text):
        return str(webcolors.normalize_hex("#" + text.removeprefix("#")))
    name = re.sub(r"[\s_-]", "", text)
    if name not in webcolors.names():
        cure = suggest(name, webcolors.names())
        cure = cure if cure.endswith("?") else 'use a name such as red, or a code such as "#c91a09"'
        raise node.error(f"unknown color {text[:40]!r}; {cure}")
    return str(webcolors.name_to_hex(name))


def _chassis(node: Node) -> tuple[int, int]:
    fields = node.fields(("length", "width"))
    return (
        fields.get("length", str(MIN_CHASSIS[0])).whole(MIN_CHASSIS[0], MAX_CHASSIS[0]),
        fields.get("width", str(MIN_CHASSIS[1])).whole(MIN_CHASSIS[1], MAX_CHASSIS[1]),
    )


def _part_fields(node: Node) -> Fields:
    return Fields(node, {"part": node}) if isinstance(node.value, str) else node.fields(_PART_KEYS)


def _part(fields: Fields, chassis: tuple[int, int]) -> Part:
    kind = catalogue()[fields["part"].choice(catalogue(), "part")]
    turn = fields.get("turn", str(kind.turn)).whole(-360, 360)
    if turn % 90:
        raise fields["turn"].error(f"turn should be 0, 90, 180 or 270, not {turn}")
    part = Part(
        kind.name,
        kind.role,
        kind.size,
        turn=turn % 360,
        sides=8 if fields.get("die", "d6").choice(("d6", "d8", "6", "8")).endswith("8") else 6,
        range=fields.get("range", "0").whole(-MAX_RANGE, MAX_RANGE),
        color=read_color(fields["color"]) if "color" in fields else None,
        mirrored=fields.get("mirrored", "false").switch(),
    )
    if part.sides == 8 and not kind.role.color:
        raise fields["die"].error(f"the {part.does('is', 'are')} no die, so it cannot be a d8; leave 'die' out")
    if part.range and kind.role != Role.RANGED:
        raise fields["range"].error(f"the {part.does('is', 'are')} no ranged weapon; leave 'range' out")
    if "at" not in fields:
        return part
    forward, left = fields["at"].row("forward, left")
    at = forward.whole(-MAX_OVERHANG, chassis[0] + MAX_OVERHANG), left.whole(-MAX_OVERHANG, chassis[1] + MAX_OVERHANG)
    return replace(part, at=at)
