"""The `records` folder: a file for each trial, named by its key, and a copy of each layout of a track."""

import hashlib
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from core.files import folders
from core.files.errors import FileError
from core.files.overwrite_guard import refuse_to_replace
from core.files.text import identify_file, read_bytes, write_bytes, write_text
from core.files.yaml_reader import read_yaml
from core.files.yaml_writer import Unwritable
from core.time_trials.file import read_records, records_yaml, salvage_records
from core.time_trials.records import Records
from core.time_trials.trial import Trial, layout_of
from core.track.circuit import Circuit
from core.track.file import read_circuit
from core.track.writer import track_yaml

MOST_UNRUN = 200  # trials that nobody has run, whose medal times are kept
_SMALL = 2000  # bytes
_RUN = re.compile(rb"\btime\b")


def records_folder() -> Path:
    return folders.home() / "records"


def records_path(trial: Trial) -> Path:
    return records_folder() / f"{trial.key}.yaml"


def open_records(path: Path) -> Records:
    """A damaged file gives what is left of it. Raises FileError if it is unreadable, newer or of another kind."""
    try:
        return read_records(read_yaml(path))
    except FileError:
        raw = read_bytes(path)
        refuse_to_replace(path, identify_file(path), "records")
        return salvage_records(raw, path)


def load_records(trial: Trial) -> Records:
    """They are empty if the trial is new. Raises FileError, as `open_records` does."""
    path = records_path(trial)
    records = open_records(path) if folders.is_file(path) else Records(trial.key)
    return replace(records, track=trial.circuit.name, rules=trial.rules)


def change_records(trial: Trial, change: Callable[[Records], Records]) -> Records:
    """Reads the records afresh, changes them and saves them. A damaged file is first copied aside. Raises FileError."""
    path = records_path(trial)
    before = load_records(trial)
    after = change(before)
    if before.warning:
        raw = read_bytes(path)
        copy = path.with_suffix(f".{hashlib.blake2b(raw, digest_size=3).hexdigest()}.damaged")
        write_bytes(copy, raw)
        after = replace(after, warning=f"{before.warning} The file is mended, and the damaged one is {copy.name}.")
    if after != before or before.warning:
        write_text(path, records_yaml(after))
    if after.runs:
        _keep_track(trial)
    else:
        _forget_old_medals()
    return after


def all_records() -> list[Records]:
    """Those of every trial that has a time or a warning, by track."""
    found = []
    for path in folders.files_in(records_folder()):
        try:
            found.append(open_records(path))
        except FileError as error:
            found.append(Records(path.stem, warning=str(error)))
    return sorted((each for each in found if each.runs or each.warning), key=lambda each: each.track.casefold())


def kept_track(layout: str) -> Circuit | None:
    """The track as it was when its records were set; None if that copy is lost or was changed."""
    try:
        circuit = read_circuit(read_yaml(_track_path(layout)))
    except FileError:
        return None
    return circuit if layout_of(circuit) == layout else None


def _forget_old_medals() -> None:
    """A file with medal times and no run is only a cache, and one is written for every trial that is looked at."""
    paths = folders.files_in(records_folder())
    if len(paths) <= MOST_UNRUN:
        return
    with suppress(OSError, FileError):  # another window may be at it too
        unrun = [path for path in paths if path.stat().st_size < _SMALL and not _RUN.search(read_bytes(path))]
        for path in sorted(unrun, key=lambda path: path.stat().st_mtime_ns)[:-MOST_UNRUN]:
            records = open_records(path)
            if not records.runs and not records.warning:
                path.unlink()


def _track_path(layout: str) -> Path:
    return records_folder() / "tracks" / f"{layout}.yaml"


def _keep_track(trial: Trial) -> None:
    path = _track_path(trial.layout)
    if not folders.is_file(path):
        try:
            write_text(path, track_yaml(trial.circuit))
        except Unwritable as error:
            raise FileError(path, 1, str(error)) from None
