"""Saved games: JSON with the state, the steps still to come and all that has happened. Secrets are never in it."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from pydantic import BaseModel, NonNegativeInt, PositiveInt, ValidationError

from core.engine.dice import SeededDice
from core.engine.drivers import DecisionRequest
from core.engine.game import Game
from core.engine.gaps import HistoryLost, Resumed
from core.engine.journal import Journal, read_journal
from core.engine.limits import MAX_NUMBER, DamagedSave, Limits, check_limits
from core.engine.match import Match
from core.engine.organiser import Competitor
from core.engine.records import decode, encode
from core.engine.steps import Event, Step
from core.files.errors import FileError, suggest
from core.files.folders import is_file
from core.files.formats import FORMAT, newer_format
from core.files.json_reader import MAX_VALUES, Key, count_values, line_of, parse_json
from core.files.overwrite_guard import JOURNAL
from core.files.text import MAX_BYTES, write_text

_MOST_STEPS = 10_000
_CARRIED_OVER = 200  # of its latest events, when a game goes on in a new file
_TRIAL_DECISIONS = 40  # decisions: a round of a full field
_CURE = "open another copy of it"


class SaveTooLarge(FileError):
    """A game that is too big to be opened again, and so was not written."""


def check_size(size: int, values: int, path: Path) -> None:
    """Raises SaveTooLarge if a file of so many bytes and values could not be opened again."""
    if size > MAX_BYTES or values > MAX_VALUES:
        limit = f"{MAX_BYTES // 2**20} MB" if size > MAX_BYTES else f"{MAX_VALUES:,} values"
        raise SaveTooLarge(
            path, 1, f"the game has outgrown {limit}, the most that can be opened, so nothing was written"
        )


@dataclass
class SavedGame:
    """A match, with all else that its file holds."""

    game: Game[Any]
    match: Match[Any]
    always: set[tuple[int, str]] = field(default_factory=set)  # (seat, decision tag) that always take the default
    handed: dict[int, str | None] = field(default_factory=dict)  # seats that changed hands; None is a human
    warning: str = field(default="", compare=False)  # what was missing when it was opened
    time_trial: bool = False  # its time counts for the records
    computer_drove: set[int] = field(default_factory=set)  # seats for which a computer driver has decided anything
    _written: dict[int, tuple[Event, str]] = field(default_factory=dict, repr=False, compare=False)

    def computer_at(self, seat: int) -> str | None:
        """Who has this seat now: a computer driver's name, or None for a human."""
        return self.handed.get(seat, self.game.computer_at(self.match.state, seat))

    def driven_by_hand(self, seat: int) -> bool:
        """Whether a person has the seat, and no computer driver has decided for it. Only then is a win their own."""
        return self.computer_at(seat) is None and seat not in self.computer_drove

    def request(self) -> DecisionRequest[Any] | None:
        """The open question, packed for the computer driver that has the seat now; None if there is none."""
        question = self.match.question
        name = self.computer_at(question.seat) if question else None
        return self.game.request(self.match, name) if name else None

    @property
    def competitors(self) -> tuple[Competitor[Any], ...]:
        """By seat; none if the game has no organiser."""
        return self.game.organiser.competitors(self.match.state) if self.game.organiser else ()

    @property
    def winner(self) -> int | None:
        """The seat that has won; None until the game is over."""
        if self.match.question or not self.game.organiser:
            return None
        return next(iter(self.game.organiser.finishers(self.match.state)), None)

    def is_helped(self, seat: int) -> bool:
        return any(each.helped for each in self.competitors[seat : seat + 1])

    def change_entrant(self, seat: int, name: str, helped: bool) -> None:
        """Renames a player, or changes their help, throughout the game's history."""
        if organiser := self.game.organiser:
            change = partial(organiser.with_entrant, seat=seat, name=name, helped=helped)
            self.match.revise(change)
            events = self.match.events
            events[:] = [Resumed(change(each.state)) if isinstance(each, Resumed) else each for each in events]

    def dumps(self, journal: Journal | None = None) -> str:
        """The file's text. Events that are in `journal` are left out."""
        match = self.match
        dice = match.dice if isinstance(match.dice, SeededDice) else SeededDice()
        head = {
            "format": FORMAT,
            "kind": "game",
            "game": self.game.key,
            "name": "Time trial, " * self.time_trial + self.game.name(match.state),
            **({"time_trial": True} if self.time_trial else {}),
            **({} if self.winner is None else {"winner": self.competitors[self.winner].name}),
            "dice": {"seed": dice.seed, "drawn": dice.drawn},
            "always": sorted(self.always),
            **({"handed": self.handed} if self.handed else {}),
            **({"computer_drove": sorted(self.computer_drove)} if self.computer_drove else {}),
            "state": encode(match.state),
            "steps": [encode(step) for step in match.steps],
        }
        head |= {"journal": journal._asdict()} if journal else {}
        fields = "".join(f'"{key}": {json.dumps(value)},\n' for key, value in head.items())
        events = self.event_lines(journal.events if journal else 0, len(match.events))
        return "{\n" + fields + '"events": [\n' + ",\n".join(events) + "\n]}\n"

    def write(self, path: Path) -> None:
        text = self.dumps()
        check_size(len(text), count_values(text), path)
        write_text(path, text)

    def trim_history(self) -> None:
        """Drops all but the latest events, so that a game that has outgrown its file can go on in another."""
        events = self.match.events
        if dropped := len(events[:-_CARRIED_OVER]):
            self.match.replace_events([HistoryLost(dropped), *events[dropped:], Resumed(self.match.state)])

    def event_lines(self, start: int, end: int) -> list[str]:
        # A game is saved after every decision, so what was encoded last time is kept.
        """The events from `start` up to `end`, each as a line of JSON."""
        known = self._written
        self._written = {}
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
    computer_drove: set[NonNegativeInt] = set()
    time_trial: bool = False
    state: object
    steps: list[object]
    events: list[object]
    journal: Journal | None = None


def loads(text: str, games: Mapping[str, Game[Any]], path: Path) -> SavedGame:
    """Reads a saved game and checks its form. Raises FileError. Follow it with `check_playable`."""
    data = parse_json(text, path, _CURE)
    if not isinstance(data, dict) or not data.keys() & {"kind", "game", "state"}:
        raise FileError(path, 1, "this JSON is no Floor It file; name a car, a track, a scenario or a saved game")
    if isinstance(version := data.get("format"), int) and version > FORMAT:
        raise FileError(path, line_of(text, ["format"]), newer_format(version))
    try:
        with reading(()):
            file = _File.model_validate(data)
        if file.format > FORMAT:
            raise FileError(path, line_of(text, ["format"]), newer_format(file.format))
        if file.game not in games:
            message = f"unknown game {file.game[:40]!r}; {suggest(file.game, games)}"
            raise FileError(path, line_of(text, ["game"]), message)
        game = games[file.game]
        if any(name not in (None, *game.computers) for name in file.handed.values()):
            raise DamagedSave(("handed",), "no computer driver has that name")
        return _saved_game(file, game, path)
    except DamagedSave as damage:
        raise _refusal(damage, text, path) from None


def check_playable(saved: SavedGame, text: str, path: Path) -> None:
    """Plays a few decisions on a copy, and raises FileError if the game breaks down."""
    try:
        with _playing():
            copy = Match(saved.match.state, saved.match.steps, SeededDice(0))
            for _ in range(_TRIAL_DECISIONS):
                if question := copy.question:
                    copy.answer(question.seat, question.default())
            saved.game.log(copy)
            saved.game.summary(saved.match.state)
    except DamagedSave as damage:
        raise _refusal(damage, text, path) from None


def _saved_game(file: _File, game: Game[Any], path: Path) -> SavedGame:
    with reading(("state",)):
        state = decode(file.state, game.state_type)
        limits = game.limits(state)
        check_limits(state, limits)
        game.verify_state(state)
    if len(file.steps) > _MOST_STEPS:
        raise DamagedSave(("steps",), f"there are more than {_MOST_STEPS}")
    steps = [_step(step, limits, ("steps", index)) for index, step in enumerate(file.steps)]
    read = partial(_event, game, state, limits)
    events = [read(event, ("events", index)) for index, event in enumerate(file.events)]
    warning = ""
    if journal := file.journal:
        if Path(journal.file).name != journal.file or not journal.file.endswith(JOURNAL) or journal.events > MAX_NUMBER:
            raise DamagedSave(("journal",), "that is no journal's name, or size")
        earlier, lost = read_journal(journal, path.parent, read)
        events = [*earlier, *events, *[Resumed(state)] * bool(lost)]
        if lost:
            fate = "damaged" if is_file(path.parent / journal.file) else "missing"
            warning = f"its journal is {fate}, so {HistoryLost(lost).words}; the position is whole"
    with _playing():
        match = Match(state, steps, SeededDice(file.dice.seed, file.dice.drawn), events)
        game.verify(match)
    return SavedGame(game, match, file.always, file.handed, warning, file.time_trial, file.computer_drove)


def _step(data: object, limits: Limits, key: Key) -> Step[Any]:
    with reading(key):
        step = decode(data, Step)
        check_limits(step, limits)
    return step


def _event(game: Game[Any], state: object, limits: Limits, data: object, key: Key = ()) -> Event:
    with reading(key):
        event = decode(data, Event)
        if isinstance(event, Resumed) and not isinstance(event.state, game.state_type):
            raise DamagedSave(("state",), "it is no position of this game")
        check_limits(event, limits)
        if isinstance(event, Resumed):
            game.verify_state(event.state)
        game.line(state, event)
    return event


@contextmanager
def reading(key: Key) -> Iterator[None]:
    """Turns whatever goes wrong into DamagedSave at, or inside, this place."""
    try:
        yield
    except DamagedSave as damage:
        raise DamagedSave((*key, *damage.key), damage.fault) from None
    except ValidationError as error:
        first = error.errors()[0]
        raise DamagedSave((*key, *first["loc"]), first["msg"][:1].lower() + first["msg"][1:]) from None
    except ValueError as error:
        raise DamagedSave(key, str(error)[:200]) from None
    except Exception:  # well-formed data can contradict itself in more ways than can be listed
        raise DamagedSave(key, "its parts do not agree") from None


@contextmanager
def _playing() -> Iterator[None]:
    """Like `reading`, for the game as a whole. A fault that names no place is put down to the state."""
    try:
        with reading(()):
            yield
    except DamagedSave as damage:
        raise DamagedSave(damage.key or ("state",), damage.fault) from None


def _refusal(damage: DamagedSave, text: str, path: Path) -> FileError:
    place = ".".join(map(str, damage.key))
    return FileError(path, line_of(text, damage.key), f"this saved game is damaged ({place}: {damage.fault}); {_CURE}")
