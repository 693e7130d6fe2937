"""A records file. Each time and each ghost has its own line, so that damage costs only the lines that it hits."""

from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any

from core.burning_rubber.house_rules import read_house_rules
from core.files.errors import FileError
from core.files.formats import FORMAT
from core.files.kinds import fields_of
from core.files.nodes import Node
from core.files.yaml_reader import MAX_CHARACTERS, parse_yaml
from core.files.yaml_writer import Value, dump_yaml
from core.time_trials.ghost import Ghost, ghost_text, read_ghost
from core.time_trials.records import MAX_RUNS, Records, Run
from core.time_trials.trial import changed_rules

_KEYS = ("track", "rules", "medals", "runs", "ghosts", "complete")
_MAX_TIME = 100_000
_MAX_ID = 2**48
_ROOM_FOR_GHOSTS = MAX_CHARACTERS // 2
_MOST_LINES = 3 * MAX_RUNS  # that are tried in a damaged file


def records_yaml(records: Records) -> str:
    """The ghosts come last, being the bulk and the least missed. If there is no room for all, the slowest go."""
    runs: list[Value] = [
        {"id": run.id, "name": run.name, "car": run.car, "time": run.time, "day": run.day.isoformat()}
        for run in records.runs
    ]
    ghosts: list[Value] = []
    room = _ROOM_FOR_GHOSTS
    for run in records.runs:
        path = ghost_text(run.ghost)
        room -= len(path)
        if path and room >= 0:
            ghosts.append({"id": run.id, "path": path})
    rules = None if records.rules is None else changed_rules(records.rules)
    head: dict[str, Value | None] = {"format": FORMAT, "kind": "records", "track": records.track or None}
    return dump_yaml(
        head | {"rules": rules, "medals": records.medals, "runs": runs, "ghosts": ghosts, "complete": True}
    )


def read_records(node: Node) -> Records:
    """Reads a sound file. Raises FileError at the first fault."""
    fields = fields_of(node, "records", _KEYS)
    if not fields.get("complete", "false").switch():
        raise node.error("the file is cut short; its last line should be 'complete: true'")
    gathered = _Gathered()
    gathered.add_keys(node)
    return gathered.records(node.path)


def salvage_records(raw: bytes, path: Path) -> Records:
    """All that can be read of a damaged file, a line at a time. Its warning says what was saved and what was not."""
    gathered = _Gathered()
    lines = raw.decode("utf-8-sig", errors="replace").replace("\0", "\n").splitlines()
    bad = 0
    for line in [line.strip() for line in lines if line.strip()][:_MOST_LINES]:
        try:
            if line.startswith("-"):
                gathered.add_entry(parse_yaml(line[1:], path))
            elif not line.startswith("#"):
                gathered.add_keys(parse_yaml(line, path))
        except FileError:
            bad += 1
    records = gathered.records(path)
    lost = f"{bad} of its lines could not be read" if bad else "part of it may be missing"
    saved = "1 time was" if len(records.runs) == 1 else f"{len(records.runs)} times were"
    return replace(records, warning=f"The records in {path.name} are damaged: {lost}. {saved} saved.")


class _Gathered:
    def __init__(self) -> None:
        self._head: dict[str, Any] = {}
        self._runs: dict[int, Run] = {}
        self._ghosts: dict[int, Ghost] = {}

    def add_keys(self, node: Node) -> None:
        fields = node.fields(("format", "kind", *_KEYS))
        if "track" in fields:
            self._head["track"] = fields["track"].name()
        if "rules" in fields:
            self._head["rules"] = read_house_rules(fields["rules"])
        if "medals" in fields:
            times = fields["medals"].items(3) and fields["medals"].row("gold, silver, bronze")
            self._head["medals"] = tuple(sorted(time.number(0, _MAX_TIME) for time in times))
        for key in ("runs", "ghosts"):
            for entry in fields.get(key).items(MAX_RUNS):
                self.add_entry(entry)

    def add_entry(self, node: Node) -> None:
        fields = node.fields(("id", "name", "car", "time", "day", "path"))
        number = fields["id"].whole(0, _MAX_ID)
        if "path" in fields:
            self._ghosts[number] = read_ghost(fields["path"])
            return
        time = fields["time"].number(0, _MAX_TIME)
        self._runs[number] = Run(number, fields["name"].name(), fields["car"].name(), time, _day(fields["day"]))

    def records(self, path: Path) -> Records:
        runs = sorted(self._runs.values(), key=lambda run: run.time)[:MAX_RUNS]
        haunted = tuple(replace(run, ghost=self._ghosts.get(run.id, ())) for run in runs)
        return Records(path.stem, runs=haunted, **self._head)


def _day(node: Node) -> date:
    try:
        return date.fromisoformat(node.text())
    except ValueError:
        raise node.error("this is no date; write the year, the month and the day, as in 2030-01-31") from None
