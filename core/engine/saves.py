"""Saved games: JSON with the state, the steps still to come and all that has happened. Secrets are never in it."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from core.engine.dice import SeededDice
from core.engine.game import Game
from core.engine.match import Match
from core.engine.records import decode, encode
from core.engine.steps import Event, IllegalMove, Step
from core.files.errors import FileError, suggest
from core.files.text import write_text
from core.files.versions import FORMAT, newer_format

_CURE = "this saved game is damaged; open another copy of it"


@dataclass
class SavedGame:
    game: Game[Any]
    match: Match[Any]
    always: set[tuple[int, str]] = field(default_factory=set)  # (seat, decision tag) that always take the default
    _written: list[tuple[Event, str]] = field(default_factory=list, repr=False, compare=False)

    def dumps(self) -> str:
        match = self.match
        dice = match.dice if isinstance(match.dice, SeededDice) else SeededDice()
        head = {
            "format": FORMAT,
            "kind": "game",
            "game": self.game.key,
            "name": self.game.name(match.state),
            "dice": {"seed": dice.seed, "drawn": dice.drawn},
            "always": sorted(self.always),
            "state": encode(match.state),
            "steps": [encode(step) for step in match.steps],
        }
        fields = "".join(f'"{key}": {json.dumps(value)},\n' for key, value in head.items())
        return "{\n" + fields + '"events": [\n' + ",\n".join(self._event_lines()) + "\n]}\n"

    def write(self, path: Path) -> None:
        write_text(path, self.dumps())

    def _event_lines(self) -> list[str]:
        # A game is saved after every decision, so each event is encoded only once.
        written, events = self._written, self.match.events
        del written[len(events) :]
        while written and written[-1][0] is not events[len(written) - 1]:
            written.pop()
        written += [(event, json.dumps(encode(event))) for event in events[len(written) :]]
        return [line for _, line in written]


class _Dice(BaseModel):
    seed: int
    drawn: int


class _File(BaseModel):
    game: str
    dice: _Dice
    always: set[tuple[int, str]] = set()
    state: object
    steps: list[object]
    events: list[object]


def _finite(text: str) -> float:
    number = float(text)
    if not math.isfinite(number):
        raise ValueError(f"{text} is no usable number")
    return number


def loads(text: str, games: Mapping[str, Game[Any]], path: Path) -> SavedGame:
    try:
        data = json.loads(text, parse_constant=_finite, parse_float=_finite)
        if isinstance(data, dict) and isinstance(version := data.get("format"), int) and version > FORMAT:
            raise FileError(path, 1, newer_format(version))
        file = _File.model_validate(data)
        if file.game not in games:
            raise FileError(path, 1, f"unknown game {file.game!r}; {suggest(file.game, games)}")
        game = games[file.game]
        match = Match(
            decode(file.state, game.state_type),
            [decode(step, Step) for step in file.steps],
            SeededDice(file.dice.seed, file.dice.drawn),
            [decode(event, Event) for event in file.events],
        )
        game.verify(match)
    except json.JSONDecodeError as error:
        raise FileError(path, error.lineno, f"the JSON is cut short or broken ({error.msg}): {_CURE}") from None
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "the top level"
        raise FileError(path, 1, f"{place}: {first['msg'].lower()}: {_CURE}") from None
    except (ValueError, LookupError, ArithmeticError, TypeError, RecursionError, IllegalMove) as error:
        # Well-formed data can still contradict itself in more ways than are worth listing.
        raise FileError(path, 1, f"{error}: {_CURE}") from None
    return SavedGame(game, match, file.always)
