"""Reads a car's YAML."""

from dataclasses import replace
from typing import cast

from core.car.budget import over_budget
from core.car.catalogue import PartKind, Role, catalogue
from core.car.design import MAX_CHASSIS, MAX_LEVEL, MAX_RANGE, MAX_TEXT, MIN_CHASSIS, CarDesign, Dot, Part, dots_of
from core.car.own_parts import MAX_OWN_PARTS, own_parts, read_part_kind
from core.car.placing import place_parts
from core.car.wheels import END_NAMES, TIRES, Axle, WheelSize
from core.files.colors import read_color
from core.files.kinds import about_of, author_of, fields_of, name_of
from core.files.nodes import Fields, Node, normalize

MAX_PARTS = 200
MAX_OVERHANG = 10
_ROOMIER = ((12, 6), (20, 10), MAX_CHASSIS)
_PART_KEYS = ("part", "die", "at", "turn", "range", "color", "mirrored", "level", "pair", "text")
_KEYS = ("name", "color", "chassis", "parts", "whites", "off-road", "about", "author", "cut", "wheels", "own-parts")


def read_car(node: Node) -> CarDesign:
    """A car that is over budget or badly put together still reads; `car_problems` says what keeps it from racing."""
    fields = fields_of(node, "car", _KEYS)
    chassis = _chassis(fields["chassis"]) if "chassis" in fields else MIN_CHASSIS
    entries = [_part_fields(entry) for entry in fields.get("parts").items(MAX_PARTS) if entry.value is not None]
    kinds = _kinds(fields, entries)
    design = CarDesign(
        name_of(fields),
        read_color(fields.get("color", CarDesign.color)),
        chassis,
        tuple(_part(entry, kinds, chassis) for entry in entries),
        "2d6" if fields.get("whites", "2d6").choice(("2d6", "d8", "1d8")) == "2d6" else "d8",
        fields.get("off-road", "false").switch(),
        about_of(fields),
        author_of(fields),
        _cut(fields.get("cut"), chassis),
        _axles(fields.get("wheels"), chassis),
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


def _chassis(node: Node) -> tuple[int, int]:
    fields = node.fields(("length", "width"))
    return (
        fields.get("length", str(MIN_CHASSIS[0])).whole(MIN_CHASSIS[0], MAX_CHASSIS[0]),
        fields.get("width", str(MIN_CHASSIS[1])).whole(MIN_CHASSIS[1], MAX_CHASSIS[1]),
    )


def _cut(node: Node, chassis: tuple[int, int]) -> tuple[Dot, ...]:
    holes: set[Dot] = set()
    for entry in node.items(MAX_CHASSIS[0] * MAX_CHASSIS[1]):
        forward, left, *size = entry.row("forward, left", "forward, left, length, width")
        x = forward.whole(0, chassis[0] - 1)
        y = left.whole(0, chassis[1] - 1)
        holes |= dots_of(
            (x, y), (size[0].whole(1, chassis[0] - x), size[1].whole(1, chassis[1] - y)) if size else (1, 1)
        )
    return tuple(sorted(holes))


def _axles(node: Node, chassis: tuple[int, int]) -> tuple[Axle, Axle]:
    """`wheels` is one size for all four, or has a `rear` and a `front`."""
    if node.value is None or isinstance(node.value, str):
        return _axle(node, chassis), _axle(node, chassis)
    ends = node.fields(END_NAMES)
    return _axle(ends.get("rear"), chassis), _axle(ends.get("front"), chassis)


def _axle(node: Node, chassis: tuple[int, int]) -> Axle:
    short = node.value is None or isinstance(node.value, str)
    fields = Fields(node, {"size": node}) if short else node.fields(("size", "from-end", "inset"))
    axle = Axle(cast(WheelSize, fields.get("size", Axle.size).choice(TIRES, "size of wheel")))
    return replace(
        axle,
        from_end=fields.get("from-end", str(Axle.from_end)).whole(axle.least_from_end, chassis[0]),
        inset=fields.get("inset", "0").whole(0, axle.most_inset(chassis[1])),
    )


def _kinds(fields: Fields, entries: list[Fields]) -> dict[str, PartKind]:
    """The parts that this car may name. Those that it carries come first, so it is the same car for everyone."""
    carried: dict[str, PartKind] = {}
    for node in fields.get("own-parts").items(MAX_OWN_PARTS):
        kind = read_part_kind(node)
        if carried.setdefault(kind.name, kind) is not kind:
            raise node.error(f"there are two parts called {kind.name}; give one another name")
    kinds = catalogue() | carried
    for entry in entries:
        if isinstance(name := entry["part"].value, str) and normalize(name) not in kinds:
            own = own_parts()
            kinds = own.kinds | kinds
            if broken := [error for error in own.errors if normalize(error.path.stem) == normalize(name)]:
                raise broken[0]
            entry["part"].choice(kinds, "part")
    return kinds


def _part_fields(node: Node) -> Fields:
    return Fields(node, {"part": node}) if isinstance(node.value, str) else node.fields(_PART_KEYS)


def _part(fields: Fields, kinds: dict[str, PartKind], chassis: tuple[int, int]) -> Part:
    kind = kinds[fields["part"].choice(kinds, "part")]
    turn = fields.get("turn", str(kind.turn)).whole(-360, 360)
    if turn % 90:
        raise fields["turn"].error(f"turn should be 0, 90, 180 or 270, not {turn}")
    part = replace(
        Part.of(kind),
        turn=turn % 360,
        sides=8 if fields.get("die", "d6").choice(("d6", "d8", "6", "8")).endswith("8") else 6,
        range=fields.get("range", "0").whole(-MAX_RANGE, MAX_RANGE),
        color=read_color(fields["color"]) if "color" in fields else None,
        mirrored=fields.get("mirrored", "false").switch(),
        level=fields.get("level", "0").whole(0, MAX_LEVEL),
        paired=fields.get("pair", "false").switch(),
    )
    if "text" in fields:
        if not kind.has_text:
            raise fields["text"].error(f"the {part.does('has', 'have')} no lettering; leave 'text' out")
        part = replace(part, text=fields["text"].text() and fields["text"].name(MAX_TEXT))
    if part.sides == 8 and not kind.role.color:
        raise fields["die"].error(f"the {part.does('is', 'are')} no die, so it cannot be a d8; leave 'die' out")
    if part.range and kind.role != Role.RANGED:
        raise fields["range"].error(f"the {part.does('is', 'are')} no ranged weapon; leave 'range' out")
    if "at" not in fields:
        return part
    forward, left = fields["at"].row("forward, left")
    at = forward.whole(-MAX_OVERHANG, chassis[0] + MAX_OVERHANG), left.whole(-MAX_OVERHANG, chassis[1] + MAX_OVERHANG)
    return replace(part, at=at)
