"""A championship on disk: one JSON file, and beside it a folder with each of its races as an ordinary saved game.

The file is written before a race starts and after it ends, and the race autosaves itself in between. Whichever was
written last, the two make sense together: a race with no file starts again, and one that is over is scored.
"""

import json
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from core.championship.save_checks import verify
from core.championship.state import AnyChampionship, Championship
from core.engine import saves
from core.engine.limits import DamagedSave
from core.engine.saves import SavedGame
from core.files.errors import FileError, suggest
from core.files.folders import is_file
from core.files.formats import FORMAT, newer_format
from core.files.json_reader import count_values, line_of, parse_json
from core.files.overwrite_guard import RACES, SAVED_CHAMPIONSHIP
from core.files.text import read_text, write_text
from core.games import GAMES

_CURE = "open another copy of it"


def race_path(path: Path, race: int) -> Path:
    """Where the championship at `path` keeps this race, counted from 0."""
    return path.with_suffix(RACES) / f"race-{race + 1}.json"


def write_championship(championship: AnyChampionship, path: Path) -> None:
    """Writes the file alone, without the races. Raises FileError."""
    text = dumps(championship)
    saves.check_size(len(text), count_values(text), path)
    write_text(path, text)


def dumps(championship: AnyChampionship) -> str:
    """The lines before "championship" are for lists of saved games, and are not read back."""
    names = championship.names
    champion = championship.champion
    head = {
        "format": FORMAT,
        "kind": SAVED_CHAMPIONSHIP,
        "game": championship.game_key,
        "name": f"{championship.name}: {', '.join(names)}",
        "races": [championship.races_run, len(championship.tracks)],
        "winner": None if champion is None else names[champion],
        "championship": _adapter(championship.game_key).dump_python(championship, mode="json"),
    }
    return "{\n" + ",\n".join(f'"{key}": {json.dumps(value)}' for key, value in head.items()) + "\n}\n"


def loads(text: str, path: Path) -> AnyChampionship:
    """Raises FileError."""
    data = parse_json(text, path, _CURE)
    data = data if isinstance(data, dict) else {}
    if isinstance(version := data.get("format"), int) and version > FORMAT:
        raise FileError(path, line_of(text, ["format"]), newer_format(version))
    key = str(data.get("game"))
    if key not in GAMES or not GAMES[key].organiser:
        raise FileError(path, line_of(text, ["game"]), f"unknown game {key[:40]!r}; {suggest(key, GAMES)}")
    try:
        with saves.reading(("championship",)):
            championship = _adapter(key).validate_python(data.get("championship"))
            if championship.game_key != key:
                raise DamagedSave(("game_key",), "it is of another game")
            verify(championship)
    except DamagedSave as damage:
        place = ".".join(map(str, damage.key))
        message = f"this saved championship is damaged ({place}: {damage.fault}); {_CURE}"
        raise FileError(path, line_of(text, damage.key), message) from None
    return championship


def open_race(championship: AnyChampionship, path: Path, race: int) -> SavedGame | None:
    """One of the races of the championship at `path`; None if it has no file. Raises FileError."""
    file = race_path(path, race)
    if not is_file(file):
        return None
    text = read_text(file)
    saved = saves.loads(text, GAMES, file)
    saves.check_playable(saved, text, file)
    ours = (
        saved.game is championship.game
        and getattr(saved.match.dice, "seed", None) == championship.race_seed(race)
        and len(championship.organiser.competitors(saved.match.state)) == len(championship.rounds[race].seats)
    )
    if not ours:
        raise FileError(file, 1, f"this is not race {race + 1} of {championship.name}; put that race's own file back")
    return saved


@cache
def _adapter(key: str) -> TypeAdapter[AnyChampionship]:
    organiser: Any = GAMES[key].organiser
    generic: Any = Championship
    return TypeAdapter(generic[organiser.track_type, organiser.rules_type, organiser.car_type])
