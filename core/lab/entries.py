"""Checks a request for a contest, and builds the contest."""

from dataclasses import replace
from typing import Any

from core.engine.contests import BadEntry, Contest, Entry
from core.engine.game import Game
from core.files.errors import suggest
from core.files.nodes import normalize
from core.games import GAMES


def contest_for(game: Game[Any], entry: Entry) -> Contest[Any]:
    """Builds the contest. Raises BadEntry, or FileError for a fault in the track, a car or the rules."""
    if not game.computers:
        others = ", ".join(key for key, other in GAMES.items() if other.computers)
        raise BadEntry(f"{game.title} has no computer drivers; the games that have are: {others}")
    for driver in entry.drivers:
        if normalize(driver) not in game.computers:
            raise BadEntry(f"unknown driver {driver[:40]!r}; {suggest(driver, game.computers)}")
    return game.contest(replace(entry, drivers=tuple(map(normalize, entry.drivers))))
