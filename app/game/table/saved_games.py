"""The games in the player's folder. Each is saved there after every decision."""

import json
import secrets
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from core.files import folders
from core.files.overwrite_guard import RACES, SAVED_CHAMPIONSHIP
from core.files.stems import safe_stem

_RECENT = 30  # games to look through for one to go on with
_AUTOSAVE = "autosave-"
_BULK = ('"events"', '"championship"')  # the lines at which a file's head ends
_MAX_HEAD = 4_000_000  # characters to read in search of a game's name


class GameSummary(NamedTuple):
    """What a list of saved games shows about one file."""

    path: Path
    name: str
    when: datetime
    over: bool
    position: int | None = None  # alike for two files of one game at one point; None if the file makes no sense
    winner: str = ""
    races: tuple[int, int] | None = None  # of a championship: those that are over, and all of them
    identity: int | None = None  # alike for all files of one game
    rolled: int = 0  # dice, so far
    copies: tuple["GameSummary", ...] = ()  # that the player saved by name on the way, newest first

    def goes_on_from(self, copy: "GameSummary") -> bool:
        """Whether this is the same game as `copy`, and at least as far on."""
        return self.identity is not None and self.identity == copy.identity and self.rolled >= copy.rolled


def games_folder() -> Path:
    return folders.home() / "games"


def is_autosave(path: Path) -> bool:
    """Whether the window keeps this file: a game, a championship, or one of a championship's races."""
    if path.parent.suffix == RACES:
        path = path.parent
    return path.name.startswith(_AUTOSAVE) and path.resolve().parent == games_folder().resolve()


def autosave_path(opened: Path | None) -> Path:
    """A game that the player saved by name is never written over by playing on from it.

    It goes on in the autosave that it was saved from, if that still stands at the same point.
    """
    if opened and is_autosave(opened):
        return opened
    if opened and (position := read_summary(opened).position) is not None:
        for path in filter(is_autosave, game_files()[:_RECENT]):
            if read_summary(path).position == position:
                return path
    return games_folder() / f"{_AUTOSAVE}{datetime.now():%Y-%m-%d-%H%M%S}-{secrets.token_hex(2)}.json"


def game_files() -> list[Path]:
    """The files in the games folder, newest first."""
    return sorted(folders.files_in(games_folder(), (".json",)), key=_modified_time, reverse=True)


def unfinished_games() -> Iterator[GameSummary]:
    """The recent games that are not over, newest first, each followed by its copies. Damaged files are included."""
    games = (game for game in listed_games(game_files()[:_RECENT]) if not game.over)
    return (each for game in games for each in (game, *game.copies))


def listed_games(paths: Sequence[Path]) -> Iterator[GameSummary]:
    """One entry for each game. A copy that was saved by name belongs to the autosave in which its game went on."""
    summary = cache(read_summary)
    autosaves = list(filter(is_autosave, paths))
    named = [summary(path) for path in paths if path not in autosaves]
    for game in map(summary, paths):
        if game.path in autosaves:
            yield game._replace(copies=tuple(filter(game.goes_on_from, named)))
        elif not any(summary(path).goes_on_from(game) for path in autosaves):
            yield game


def named_path(name: str) -> Path:
    """The file in the games folder for a copy that the player gives this name."""
    stem = safe_stem(name.removesuffix(".json"), "game")
    return games_folder() / f"{'my-' * stem.startswith(_AUTOSAVE)}{stem}.json"


def read_summary(path: Path) -> GameSummary:
    """Reads only as far as the events. A damaged file is listed by its name; opening it says what is wrong."""
    when = datetime.fromtimestamp(_modified_time(path))
    try:
        with path.open(encoding="utf-8") as file:
            lines = iter(lambda: file.readline(_MAX_HEAD), "")
            head = "".join(takewhile(lambda line: not line.startswith(_BULK), lines))
        fields = json.loads(head.rstrip().rstrip(",") + "}")
        winner = str(fields.get("winner") or "")
        if fields.get("kind") == SAVED_CHAMPIONSHIP:
            run, races = map(int, fields["races"])
            return GameSummary(path, str(fields["name"]), when, run == races, hash(path), winner, (run, races))
        position = hash(json.dumps([fields[key] for key in ("dice", "state", "steps")]))
        setup = {key: value for key, value in dict(fields["state"]["setup"]).items() if key != "entrants"}
        identity = hash(json.dumps([fields["game"], fields["dice"]["seed"], setup]))  # players can be renamed
        rolled = int(fields["dice"]["drawn"])
        return GameSummary(
            path, str(fields["name"]), when, not fields["steps"], position, winner, None, identity, rolled
        )
    except (OSError, ValueError, LookupError, TypeError, RecursionError, OverflowError):
        return GameSummary(path, path.name, when, False)


def _modified_time(path: Path) -> float:
    """A championship is as new as its latest race."""
    try:
        races = path.with_suffix(RACES)
        return max(each.stat().st_mtime for each in (path, races if races.is_dir() else path))
    except OSError:
        return 0.0
