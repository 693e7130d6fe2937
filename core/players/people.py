"""The people who have played here, remembered by name across the games, in `players.yaml` in the player's folder."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from core.engine.organiser import MAX_HANDICAP
from core.files import folders
from core.files.colors import read_color
from core.files.formats import FORMAT
from core.files.kinds import fields_of
from core.files.nodes import Node
from core.files.text import write_text
from core.files.yaml_reader import read_yaml
from core.files.yaml_writer import Value, dump_yaml
from core.games import GAMES

MAX_PEOPLE = 1000
MAX_WINS = 999_999
CHAMPIONSHIPS = "championships"  # counted beside the wins in each game


@dataclass(frozen=True)
class Person:
    name: str
    color: str
    car: str = ""  # the name of their usual car
    helped: bool = False
    handicaps: Mapping[str, int] = field(default_factory=dict)  # by game
    wins: Mapping[str, int] = field(default_factory=dict)  # by game, and under CHAMPIONSHIPS

    def with_win(self, key: str) -> "Person":
        return replace(self, wins={**self.wins, key: min(MAX_WINS, self.wins.get(key, 0) + 1)})


def name_key(name: str) -> str:
    """Alike for two spellings of one name."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


class People:
    """Whoever played last comes first."""

    def __init__(self, people: Iterable[Person] = ()) -> None:
        self._people = {name_key(person.name): person for person in people}

    @property
    def everyone(self) -> list[Person]:
        return list(self._people.values())

    def find(self, name: str) -> Person | None:
        return self._people.get(name_key(name))

    def put(self, person: Person) -> None:
        """Adds the person, or replaces the one of that name where they stand."""
        self._people[name_key(person.name)] = person

    def put_first(self, person: Person) -> None:
        self.forget(person.name)
        self._people = {name_key(person.name): person, **self._people}

    def forget(self, name: str) -> None:
        self._people.pop(name_key(name), None)


def people_file() -> Path:
    return folders.home() / "players.yaml"


def load_people() -> People:
    """Raises FileError if the file is there but cannot be read."""
    return read_people(read_yaml(people_file())) if folders.is_file(people_file()) else People()


def save_people(people: People) -> None:
    """Past MAX_PEOPLE, those who have not played for longest are left out. Raises FileError."""
    entries = [_entry(person) for person in people.everyone[:MAX_PEOPLE]]
    write_text(people_file(), dump_yaml({"format": FORMAT, "kind": "players", "people": entries}))


def read_people(node: Node) -> People:
    people = People()
    for entry in fields_of(node, "players", ("people",)).get("people").items(MAX_PEOPLE):
        fields = entry.fields(("name", "color", "car", "help", "handicap", "wins"))
        name = fields["name"].name()
        if people.find(name):
            raise fields["name"].error(f"{name!r} is listed twice; delete one, or change its name")
        person = Person(
            name,
            read_color(fields["color"]),
            fields["car"].name() if "car" in fields else "",
            fields.get("help", "false").switch(),
            _counts(fields.get("handicap"), [*GAMES], MAX_HANDICAP),
            _counts(fields.get("wins"), [*GAMES, CHAMPIONSHIPS], MAX_WINS),
        )
        people.put(person)
    return people


def _counts(node: Node, keys: list[str], most: int) -> dict[str, int]:
    entries = {} if node.value is None else node.fields(keys).entries
    return {key: count.whole(0, most) for key, count in entries.items()}


def _entry(person: Person) -> Value:
    return {
        "name": person.name,
        "color": person.color,
        "car": person.car or None,
        "help": person.helped or None,
        "handicap": {game: points for game, points in person.handicaps.items() if points} or None,
        "wins": person.wins or None,
    }
