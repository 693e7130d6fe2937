"""A championship being played: its state, its races, and the file that keeps them."""

import contextlib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from core.championship.saves import open_race, race_path, write_championship
from core.championship.state import AnyChampionship
from core.engine.autosave import ChangedOnDisk, stamp_of
from core.engine.saves import SavedGame
from core.files.errors import FileError
from core.files.folders import is_file


class CannotStart(ValueError):
    """The next race cannot start with these players. Its text has the cure."""


class Season:
    def __init__(self, championship: AnyChampionship, path: Path | None = None) -> None:
        """`path` is the saved championship that it was read from, if any."""
        self.championship = championship
        self.path = path
        self._stamp = stamp_of(path) if path else None
        self._races: dict[int, SavedGame] = {}  # those that have been played or opened

    def race(self, number: int) -> SavedGame | None:
        """A race that has been started, counted from 0; None if its file is gone. Raises FileError."""
        if number not in self._races and self.path and (saved := open_race(self.championship, self.path, number)):
            self._races[number] = saved
        return self._races.get(number)

    def catch_up(self, *, from_disk: bool = False) -> SavedGame | None:
        """Takes in the race that is under way, and returns it unless it is over or lost. Raises FileError.

        `from_disk` reads it afresh, since another window may have played on.
        """
        number = self.championship.races_run
        if from_disk and self.path and is_file(race_path(self.path, number)):
            self._races.pop(number, None)
        if not self.championship.under_way or not (race := self.race(number)):
            return None
        self.championship = self.championship.following(race)
        return race if race.match.question else None

    def start_race(self) -> SavedGame:
        """Starts the next race, or the one under way afresh. Raises CannotStart."""
        number = self.championship.races_run
        for problem in self.championship.problems(number):
            raise CannotStart(problem.message)
        self.championship, race = self.championship.start_race()
        rounds = self.championship.rounds
        if (last := self._races.get(number - 1)) and rounds[-2].seats == rounds[-1].seats:
            race.always = set(last.always)
        self._races[number] = race
        return race

    def play_computers(self) -> None:
        """Plays on until a person must decide, or it is over. Raises FileError or CannotStart."""
        race = self.catch_up()
        while self.championship.players and not self.championship.over:
            race = race or self.start_race()
            while request := race.request():
                race.match.answer(request.question.seat, request.answer())
            if race := self.catch_up():
                return

    def save(self) -> None:
        """Writes the championship's own file; the race under way saves itself. Raises FileError."""
        if self.path is None:
            raise LookupError("the championship has no file yet")
        if stamp_of(self.path) not in (None, self._stamp):
            raise ChangedOnDisk(self.path)
        write_championship(self.championship, self.path)
        self._stamp = stamp_of(self.path)

    def save_as(self, path: Path) -> None:
        """Writes it and its races in a new place, where it goes on. Raises FileError."""
        races = dict(self._readable_races(range(len(self.championship.rounds))))
        if stamp_of(path):  # if the guard refuses to replace it, no race must have been written
            write_championship(self.championship, path)
        for number, race in races.items():
            race.write(race_path(path, number))
        write_championship(self.championship, path)
        self.path = path
        self._stamp = stamp_of(path)

    def _readable_races(self, numbers: Iterable[int]) -> Iterable[tuple[int, SavedGame]]:
        for number in numbers:
            with contextlib.suppress(FileError):  # only its replay is lost, and the damaged file stays where it is
                if race := self.race(number):
                    yield number, race

    def report(self) -> dict[str, Any]:
        """Where it stands, as JSON. Players are counted from 1."""
        championship = self.championship
        races = [
            {
                "track": track.name,
                "grid": [player + 1 for player in race.grid],
                "finishers": [player + 1 for player in race.finishers or ()],
            }
            for track, race in zip(championship.tracks, championship.rounds, strict=False)
        ]
        standings = [
            {"player": row.player + 1, "name": championship.players[row.player].name, "points": row.points}
            for row in championship.standings()
        ]
        return {
            "game": championship.game_key,
            "name": championship.name,
            "seed": championship.seed,
            "over": championship.over,
            "races": races[: championship.races_run],
            "under_way": races[-1] if championship.under_way else None,
            "standings": standings,
        }

    def summary(self) -> list[str]:
        """Where it stands, in words."""
        championship = self.championship
        names = championship.names
        lines = [championship.name]
        for number, (track, race) in enumerate(zip(championship.tracks, championship.rounds, strict=False), 1):
            result = ", ".join(names[player] for player in race.finishers or ()) or "nobody finished"
            result = "a person must decide" if race.finishers is None else result
            lines.append(f"  Race {number}, {track.name}: {result}")
        if not names:
            return [*lines, "It names no players; open it in the window, which asks for them."]
        lines.append("")
        for place, row in enumerate(championship.standings(), 1):
            lines.append(f"{place} {names[row.player]}: {row.points} {'point' if row.points == 1 else 'points'}")
        if championship.champion is not None:
            lines.append(f"{names[championship.champion]} is the champion.")
        return lines
