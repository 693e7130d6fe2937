"""Saved games: JSON with the state, the steps still to come and all that has happened. Secrets are never in it."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import BaseModel, NonNegativeInt, PositiveInt, ValidationError

from core.engine.dice import SeededDice
from core.engine.drivers import Request
from core.engine.game import Game
from core.engine.match import Match
from core.engine.records import decode, encode
from core.engine.steps import Event, Step
from core.files.errors import FileError, suggest
from core.files.guard import JOURNAL
from core.files.json_reader import Key, line_of, parse_json
from core.files.text import MAX_BYTES, read_text, write_text
from core.files.versions import FORMAT, newer_format

MAX_NUMBER = 5_000_000  # more than the length of the longest race
_REHEARSED = 40  # decisions: a round of a full field
_CURE = "open another copy of it"


class Journal(NamedTuple):
    """A file beside an autosave that holds its earlier events, each on a line that ends in a comma."""

    file: str
    bytes: int  # those that count
    events: int


def check_size(size: int, path: Path) -> None:
    if size > MAX_BYTES:  # it could not be opened again
        limit = f"{MAX_BYTES // 2**20} MB"
        raise FileError(path, 1, f"the game has outgrown {limit}, so the last save stands; finish it unsaved")


@dataclass
class SavedGame:
    game: Game[Any]
    match: Match[Any]
    always: set[tuple[int, str]] = field(default_factory=set)  # (seat, decision tag) that always take the default
    handed: dict[int, str | None] = field(default_factory=dict)  # seats that changed hands; None is a human
    _written: dict[int, tuple[Event, str]] = field(default_factory=dict, repr=False, compare=False)

    def computer_at(self, seat: int) -> str | None:
        """Who has this seat now: a computer driver's name, or None for a human."""
        return self.handed.get(seat, self.game.computer_at(self.match.state, seat))

    def request(self) -> Request[Any] | None:
        question = self.match.question
        name = self.computer_at(question.seat) if question else None
        return self.game.request(self.match, name) if name else None

    def dumps(self, journal: Journal | None = None) -> str:
        match = self.match
        dice = match.dice if isinstance(match.dice, SeededDice) else SeededDice()
        head = {
            "format": FORMAT,
            "kind": "game",
            "game": self.game.key,
            "name": self.game.name(match.state),
            "dice": {"seed": dice.seed, "drawn": dice.drawn},
            "always": sorted(self.always),
            **({"handed": self.handed} if self.handed else {}),
            "state": encode(match.state),
            "steps": [encode(step) for step in match.steps],
        }
        head |= {"journal": journal._asdict()} if journal else {}
        fields = "".join(f'"{key}": {json.dumps(value)},\n' for key, value in head.items())
        events = self.event_lines(journal.events if journal else 0, len(match.events))
        return "{\n" + fields + '"events": [\n' + ",\n".join(events) + "\n]}\n"

    def write(self, path: Path) -> None:
        text = self.dumps()
        check_size(len(text), path)
        write_text(path, text)

    def event_lines(self, start: int, end: int) -> list[str]:
        # A game is saved after every decision, so what was encoded last time is kept.
        known, self._written = self._written, {}
        for event in self.match.events[start:end]:
            self._written[id(event)] = known.get(id(event)) or (event, json.dumps(encode(event)))
        return [self._written[id(event)][1] for event in self.match.events[start:end]]


class _Dice(BaseModel):
    seed: int
    drawn: NonNegativeInt


class _File(BaseModel):
    format: PositiveInt = 1
    game: str
    dice: _Dice
    always: set[tuple[int, str]] = set()
    handed: dict[int, str | None] = {}
    state: object
    steps: list[object]
    events: list[object]
    journal: Journal | None = None


class _Damage(Exception):
    def __init__(self, key: Key, fault: str) -> None:
        super().__init__(key, fault)
        self.key, self.fault = key, fault


def loads(text: str, games: Mapping[str, Game[Any]], path: Path) -> SavedGame:
    """Raises FileError. What only playing can show is left to `rehearse`."""
    data = parse_json(text, path, _CURE)
    if not isinstance(data, dict) or not data.keys() & {"kind", "game", "state"}:
        raise FileError(path, 1, "this JSON is no Floor It file; name a car, a track, a scenario or a saved game")
    if isinstance(version := data.get("format"), int) and version > FORMAT:
        raise FileError(path, line_of(text, ["format"]), newer_format(version))
    try:
        with _reading(()):
            file = _File.model_validate(data)
        if file.format > FORMAT:
            raise FileError(path, line_of(text, ["format"]), newer_format(file.format))
        if file.game not in games:
            message = f"unknown game {file.game[:40]!r}; {suggest(file.game, games)}"
            raise FileError(path, line_of(text, ["game"]), message)
        game = games[file.game]
        if any(name not in (None, *game.computers) for name in file.handed.values()):
            raise _Damage(("handed",), "no computer driver has that name")
        if file.journal:
            file.events[:0] = _journal_events(file.journal, path)
        return SavedGame(game, _match(file, game), file.always, file.handed)
    except _Damage as damage:
        raise _refusal(damage, text, path) from None


def rehearse(saved: SavedGame, text: str, path: Path) -> None:
    """Plays on a little with a copy, so that a game that would break down is refused before anyone sits down to it."""
    try:
        with _reading(("state",)):
            copy = Match(saved.match.state, saved.match.steps, SeededDice(0), saved.match.events)
            for _ in range(_REHEARSED):
                if question := copy.question:
                    copy.answer(question.seat, question.default())
            saved.game.verify(copy)
            saved.game.summary(saved.match.state)
    except _Damage as damage:
        raise _refusal(damage, text, path) from None


def _journal_events(journal: Journal, path: Path) -> list[object]:
    if Path(journal.file).name != journal.file or not journal.file.endswith(JOURNAL):
        raise _Damage(("journal", "file"), "that is no journal's name")
    beside, cure = path.parent / journal.file, "keep an autosave and its journal together, as they were written"
    try:
        events = parse_json(f"[{read_text(beside)[: journal.bytes].rstrip().rstrip(',')}]", beside, cure)
    except FileError as error:
        raise FileError(path, 1, f"its journal cannot be read ({error}); {cure}") from None
    if not isinstance(events, list) or len(events) != journal.events:
        raise FileError(beside, 1, f"it does not hold the {journal.events} events of {path.name}; {cure}")
    return events


def _match(file: _File, game: Game[Any]) -> Match[Any]:
    state = _record(file.state, game.state_type, ("state",))
    steps = [_record(step, Step, ("steps", index)) for index, step in enumerate(file.steps)]
    events = [_record(event, Event, ("events", index)) for index, event in enumerate(file.events)]
    # The rules roll a die for each of some counts, and lay out each unit of some lengths.
    _check_numbers({"state": encode(state), "steps": [encode(step) for step in steps]}, ())
    with _reading(("state",)):
        match = Match(state, steps, SeededDice(file.dice.seed, file.dice.drawn), events)
        game.verify(match)
    return match


def _record(data: object, expected: type[Any], key: Key) -> Any:
    with _reading(key):
        return decode(data, expected)


def _check_numbers(data: object, key: Key) -> None:
    if isinstance(data, dict | list):
        for step, value in data.items() if isinstance(data, dict) else enumerate(data):
            _check_numbers(value, (*key, step))
    elif isinstance(data, int | float) and not abs(data) <= MAX_NUMBER:
        raise _Damage(key, "no game has such a number")


@contextmanager
def _reading(key: Key) -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        raise _Damage((*key, *first["loc"]), first["msg"][:1].lower() + first["msg"][1:]) from None
    except ValueError as error:
        raise _Damage(key, str(error)[:200]) from None
    except Exception:  # well-formed data can contradict itself in more ways than can be listed
        raise _Damage(key, "its parts do not agree") from None


def _refusal(damage: _Damage, text: str, path: Path) -> FileError:
    place = ".".join(map(str, damage.key))
    return FileError(path, line_of(text, damage.key), f"this saved game is damaged ({place}: {damage.fault}); {_CURE}")
