"""A player's own parts: a file each in the player's `parts` folder, and a copy inside every car that has one."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

import webcolors

from core.car.bricks.recipes import recipe_fault
from core.car.bricks.stock import stock
from core.car.catalogue import (
    MAX_BRICKS,
    MAX_HEIGHT,
    MAX_SIDE,
    MAX_STROKES,
    PAINT_NAMES,
    SHAPES,
    Brick,
    PartKind,
    Role,
    Stroke,
    catalogue,
)
from core.car.design import MAX_TEXT, Part, box_round
from core.files import folders
from core.files.colors import read_color
from core.files.errors import FileError
from core.files.formats import with_format
from core.files.kinds import fields_of, name_of
from core.files.nodes import MAX_NAME, Node, normalize
from core.files.yaml_reader import read_yaml
from core.files.yaml_writer import Value, dump_yaml

FOLDER = "parts"
MAX_OWN_PARTS = 50  # kinds of them, in one car or in the folder
_MARGIN = 0.5  # dots by which a drawing may pass its part's edge
_LOSSES = ("body", "tire", "wheel", "white")  # what a car loses besides its parts


class OwnParts(NamedTuple):
    kinds: dict[str, PartKind]
    errors: list[FileError]  # one for each file that was left out


def own_parts() -> OwnParts:
    """Reads the player's `parts` folder."""
    found = OwnParts({}, [])
    for path in folders.files_in(folders.home() / FOLDER):
        try:
            if len(found.kinds) == MAX_OWN_PARTS:
                raise FileError(path, 1, f"the folder has over {MAX_OWN_PARTS} parts; move some out of it")
            kind = read_part_kind(node := read_yaml(path))
            if kind.name in catalogue() or kind.name in found.kinds:
                raise node.find(["name"]).error(f"there is a part called {kind.name} already; give it another name")
            found.kinds[kind.name] = kind
        except FileError as error:
            found.errors.append(error)
    return found


def why_no_name(name: str) -> str:
    """Why a part cannot have this name, which is in its standard spelling; or ""."""
    if name in _LOSSES:
        return f"{name!r} is a word of the rules; give the part another name"
    plain = all(each in "-'" or unicodedata.category(each)[0] in "LMN" for each in name)
    return "" if plain and 0 < len(name) <= MAX_NAME else "a part needs a name of letters, digits and spaces"


def read_part_kind(node: Node) -> PartKind:
    """Reads a part's file, or an entry of a car's `own-parts`."""
    fields = fields_of(node, "part", ("name", "role", "size", "art", "text", "bricks"))
    name = normalize(name_of(fields))
    if reason := why_no_name(name):
        raise fields.get("name").error(reason)
    length, width = (side.whole(1, MAX_SIDE) for side in fields["size"].row("forward, left"))
    art = tuple(_stroke(entry, (length, width)) for entry in fields.get("art").items(MAX_STROKES))
    role = Role(fields.get("role", Role.DECORATION).choice(tuple(Role)))
    text = fields["text"].name(MAX_TEXT) if "text" in fields and fields["text"].text() else ""
    plain = (Stroke("brick", "main", (0, 0, length, width)),)
    bricks = _bricks(fields.get("bricks"), (length, width))
    kind = PartKind(name, role, (length, width), art or plain, text=text, own=True, bricks=bricks)
    if text and not kind.has_text:
        raise fields["text"].error("the art has no text shape to show it; add one, or leave 'text' out")
    return kind


def _stroke(node: Node, size: tuple[int, int]) -> Stroke:
    if not isinstance(node.value, list) or len(node.value) < 2:
        raise node.error("each shape of the art is a list, such as [tile, main, 0, 0, 2, 1]")
    shape, paint, *numbers = node.value
    stroke = Stroke(
        shape.choice(SHAPES, "shape"),
        _paint(paint, PAINT_NAMES),
        tuple(number.number(-_MARGIN, MAX_SIDE + 2 * _MARGIN) for number in numbers),
    )
    if not stroke.is_whole:
        raise node.error(f"a {stroke.shape} is [{stroke.shape}, PAINT, {SHAPES[stroke.shape]}]")
    if not all(
        -_MARGIN - 1e-6 <= value <= side + _MARGIN + 1e-6
        for corner in stroke.corners
        for value, side in zip(corner, size, strict=True)
    ):
        raise node.error(f"this {stroke.shape} is over half a dot outside the part; move it, or raise the part's size")
    return stroke


def _paint(node: Node, names: Collection[str]) -> str:
    return node.choice(names) if normalize(node.text()) in names else read_color(node)


def _bricks(node: Node, size: tuple[int, int]) -> tuple[Brick, ...]:
    entries = node.items(MAX_BRICKS)
    bricks = tuple(map(_brick, entries))
    if bricks and (fault := recipe_fault(bricks, size)):
        raise entries[fault.brick].error(fault.message)
    return bricks


def _brick(node: Node) -> Brick:
    name, paint, x, y, height, *turn = node.row("brick, paint, x, y, height", "brick, paint, x, y, height, turn")
    return Brick(
        _brick_name(name),
        _paint(paint, (*PAINT_NAMES, *stock().paints)),
        (x.whole(0, MAX_SIDE - 1), y.whole(0, MAX_SIDE - 1)),
        height.whole(0, MAX_HEIGHT),
        _brick_turn(turn[0]) if turn else 0,
    )


def _brick_name(node: Node) -> str:
    """The nearest spelling to a brick with its sides swapped is another size, so that slip has its own cure."""
    name = normalize(node.text())
    swapped = re.sub(r"(\d+)x(\d+)", r"\2x\1", name)
    if name not in stock().shapes and swapped in stock().shapes:
        raise node.error(f"unknown brick {name!r}; write {swapped!r}, with a turn of 90 to lay it the other way")
    return node.choice(stock().shapes, "brick")


def _brick_turn(node: Node) -> int:
    if (degrees := node.whole(-360, 360)) % 90:
        raise node.error(f"unknown turn {degrees}; use one of: 0, 90, 180, 270")
    return degrees % 360


def kind_entry(kind: PartKind) -> dict[str, "Value | None"]:
    """The keys that `read_part_kind` reads."""
    art: list[Value] = [[stroke.shape, stroke.paint, *stroke.numbers] for stroke in kind.art]
    bricks: list[Value] = [[brick.name, brick.paint, *brick.at, brick.height, brick.turn] for brick in kind.bricks]
    return {
        "name": kind.name,
        "role": kind.role.value,
        "size": kind.size,
        "text": kind.text or None,
        "art": art,
        "bricks": bricks or None,
    }


def part_yaml(kind: PartKind) -> str:
    return dump_yaml(with_format({"kind": "part", **kind_entry(kind)}))


def welded(name: str, role: Role, parts: Sequence[Part]) -> PartKind:
    """One new part that looks like these together. A part with no colour of its own takes the new part's."""
    rear, right, front, left = box_round(part.box for part in parts)
    lowest_first = sorted(parts, key=lambda part: part.level)
    art = tuple(_placed(stroke, part.moved(-rear, -right)) for part in lowest_first for stroke in part.kind.art)
    text = next((part.text for part in parts if part.text), "")
    return PartKind(name, role, (front - rear, left - right), art, text=text, own=True)


def _placed(stroke: Stroke, part: Part) -> Stroke:
    """The stroke where the part puts it, in the dots of the chassis."""
    points = [part.point(x, y) for x, y in stroke.corners]
    xs, ys = zip(*points, strict=True)
    if stroke.is_polygon:
        numbers = [value for point in points for value in point]
    elif stroke.is_round:
        numbers = [sum(xs) / 2, sum(ys) / 2, stroke.numbers[2]]
    else:
        numbers = [min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)]
    return replace(
        stroke, paint=_fixed_paint(stroke.paint, part.color), numbers=tuple(round(number, 3) for number in numbers)
    )


def _fixed_paint(paint: str, color: str | None) -> str:
    """The code that a paint comes to on a part of this colour, if it depends on that."""
    if not color or paint not in ("main", "shade", "tint", "ink"):
        return paint
    channels = webcolors.hex_to_rgb(color)
    if paint == "ink":
        return "dark" if sum(channels) > 400 else "white"
    toward, share = {"main": (0, 0), "shade": (16, 0.3), "tint": (255, 0.3)}[paint]
    return "#" + "".join(f"{round(channel + (toward - channel) * share):02x}" for channel in channels)
