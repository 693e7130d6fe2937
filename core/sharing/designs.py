"""A car, a track or a cup as text that needs no other file."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from core.car.design import CarDesign
from core.car.file import read_car
from core.car.writer import car_yaml
from core.championship.file import read_championship
from core.championship.state import MAX_RACES, AnyChampionship, Championship
from core.files.errors import FileError
from core.files.formats import FORMAT
from core.files.kinds import follow, kind_of, name_of
from core.files.nodes import Fields, Node
from core.files.overwrite_guard import noun_for
from core.files.pictures import read_design_text
from core.files.yaml_reader import parse_yaml
from core.files.yaml_writer import Unwritable, Value, dump_yaml
from core.games import GAMES
from core.track.circuit import Circuit
from core.track.file import read_circuit, read_strip
from core.track.geometry.grid import MAX_CARS
from core.track.strip import Strip
from core.track.writer import track_yaml

SHELVES = {"car": "cars", "circuit": "tracks", "strip": "tracks", "championship": "cups"}  # by kind of file
_NUMBER = re.compile(r"-?(0|[1-9]\d{0,9})(\.\d{0,5}[1-9])?")  # as the writer would spell it

Design = CarDesign | Circuit | Strip | AnyChampionship
Follow = Callable[[Node, str], Node]  # finds what a cup names among the "tracks" or the "cars"


@dataclass(frozen=True)
class Shared:
    kind: str  # one of SHELVES
    design: Design
    text: str
    node: Node  # for the places of its faults

    @property
    def shelf(self) -> str:
        return SHELVES[self.kind]

    @property
    def stem(self) -> str:
        """Of the file that it came from."""
        return self.node.path.stem

    @property
    def content(self) -> Design:
        """All but who made it, and the luck that a cup gets each time that it is read."""
        unsigned = replace(self.design, author="")
        return replace(unsigned, seed=0) if isinstance(unsigned, Championship) else unsigned


def open_design(path: Path) -> Shared:
    """Raises FileError."""
    return read_design(read_design_text(path), path)


def read_design(text: str, path: Path, expected: str | None = None) -> Shared:
    """`expected` is the kind of a text whose keys do not tell. Raises FileError."""
    return design_of(parse_yaml(text, path), text, follow, expected)


def design_of(node: Node, text: str, find: Follow, expected: str | None = None) -> Shared:
    """It stays as it was typed, but a car's own parts and a cup's tracks and cars are written in. Raises FileError."""
    kind = kind_of(node, expected)
    if kind == "car":
        car = read_car(node)
        return Shared(kind, car, car_yaml(car) if _has_own_parts(car) else text, node)
    if kind == "circuit":
        return Shared(kind, read_circuit(node, drafts=True), text, node)
    if kind == "strip":
        return Shared(kind, read_strip(node), text, node)
    if kind == "championship":
        whole = _with_designs_inside(node, find)
        return Shared(kind, read_championship(whole), _cup_text(whole), whole)
    raise node.find(["kind"]).error(f"this is a {noun_for(kind)}, not a car, a track or a cup; use File > Open for it")


def written(design: CarDesign | Circuit | Strip, stem: str) -> Shared:
    """Raises FileError for a design that no file can hold."""
    path = Path(f"{stem}.yaml")
    try:
        return read_design(car_yaml(design) if isinstance(design, CarDesign) else track_yaml(design), path)
    except Unwritable as error:
        raise FileError(path, 1, str(error)) from None


def signed(shared: Shared, author: str) -> Shared:
    """A copy that has this author. Raises FileError."""
    if not isinstance(shared.design, Championship):
        return written(replace(shared.design, author=author), shared.stem)
    node = shared.node
    return design_of(replace(node, value={**_entries(node), "author": replace(node, value=author)}), "", follow)


def designs_in(shared: Shared) -> list[CarDesign | Circuit | Strip]:
    """A cup's tracks and its players' cars, each once. A car or a track holds none."""
    cup = shared.design
    if not isinstance(cup, Championship):
        return []
    return list(dict.fromkeys([*cup.tracks, *(player.car for player in cup.players if player.car)]))


def _entries(node: Node) -> dict[str, Node]:
    return node.value if isinstance(node.value, dict) else {}


def _named(node: Node) -> Node:
    """With its name spelled out, since one that has none goes by its file's."""
    name = replace(node, value=name_of(Fields(node, _entries(node))))
    return replace(node, value={**_entries(node), "name": name}) if isinstance(node.value, dict) else node


def _with_designs_inside(node: Node, find: Follow) -> Node:
    fields = Fields(node, _entries(node))
    entries = dict(_entries(_named(node)))
    tracks = [_named(find(each, "tracks")) for each in fields["tracks"].items(MAX_RACES) if each.value is not None]
    entries["tracks"] = replace(fields["tracks"], value=tracks)
    organiser = GAMES[fields.get("game", next(iter(GAMES))).choice(GAMES)].organiser
    if "players" in fields and organiser and organiser.car_type:
        players = [_with_car_inside(each, find) for each in fields["players"].items(MAX_CARS)]
        entries["players"] = replace(fields["players"], value=players)
    return replace(node, value=entries)


def _with_car_inside(player: Node, find: Follow) -> Node:
    entries = {"car": player} if isinstance(player.value, str) else _entries(player)
    if "car" not in Fields(player, entries):
        return player  # the cup's reader says what is wrong with it
    node = _named(find(entries["car"], "cars"))
    if _has_own_parts(car := read_car(node)):
        node = parse_yaml(car_yaml(car), node.path)
    return replace(player, value={**entries, "car": node})


def _has_own_parts(car: CarDesign) -> bool:
    """A typed car may only name them, and a friend's `parts` folder would lack them."""
    return any(part.art for part in car.parts)


def _cup_text(node: Node) -> str:
    cup = {key: _value(each) for key, each in _entries(node).items() if key not in ("format", "kind")}
    heading = {key: cup.pop(key, None) for key in ("name", "author")}
    try:
        return dump_yaml({"format": FORMAT, "kind": "championship", **heading, **cup})
    except Unwritable:
        raise node.error("with its tracks and cars inside, this cup is too large for one file; split it") from None


def _value(node: Node) -> Any:
    """As the writer takes it, with numbers and switches out of quotes."""
    value: Value | None = None
    match node.value:
        case dict(entries):
            value = {key: _value(each) for key, each in entries.items()}
        case list(items):
            value = [_value(each) for each in items if each.value is not None]
        case "true" | "false":
            value = node.value == "true"
        case str(text):
            value = float(text) if _NUMBER.fullmatch(text) and text != "-0" and len(text) < 15 else text
    return value
