"""An experiment's results as JSON and as CSV."""

import contextlib
import csv
import io
import json
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from core.engine.contests import Contest
from core.files.errors import FileError
from core.files.text import check_export, write_bytes, write_text
from core.lab.heat import CELL
from core.lab.races import Experiment, RaceResult
from core.lab.tally import Tally
from core.track.geometry.levels import OVER, UNDER

Row = Mapping[str, object]
Run = tuple[Experiment, Tally]
SUFFIXES = (".csv", ".json")
_FORMULA = ("=", "+", "-", "@")


def report(experiment: Experiment, tally: Tally) -> dict[str, Any]:
    """The totals, as `floorit simulate --json` prints them."""
    head = {"ok": True, "game": experiment.game, "seed": experiment.seed}
    return head | {"conditions": experiment.contest.conditions()} | tally.report()


def write_results(path: Path, runs: Sequence[Run]) -> None:
    """JSON or CSV, by the suffix. A second run is the first one's `versus`. Raises FileError."""
    if path.suffix.lower() == ".json":
        first, *others = (report(*run) | {"heat": _heat(run[1])} for run in runs)
        whole = first | ({"versus": others[0]} if others else {})
        write_text(path, json.dumps(whole, ensure_ascii=False) + "\n")
    else:
        write_text(path, "".join(csv_lines(row for run in runs for row in entrant_rows(*run))))


def _heat(tally: Tally) -> dict[str, object]:
    whole: dict[str, object] = {"square": CELL, **{layer: heat.report() for layer, heat in tally.heat.items()}}
    for level, key in ((OVER, "on_bridges"), (UNDER, "under_bridges")):
        shares = {layer: heat.at_bridges.get(level) for layer, heat in tally.heat.items()}
        if any(shares.values()):
            whole[key] = {layer: share.report() if share else [] for layer, share in shares.items()}
    return whole


def _condition_columns(contest: Contest[Any]) -> Row:
    """A house rule that shares its name with a column of results is marked, so that it does not replace it."""
    taken = {"grid", *contest.incidents}
    return {f"rule_{key}" if key in taken else key: value for key, value in contest.conditions().items()}


def entrant_rows(experiment: Experiment, tally: Tally) -> Iterator[Row]:
    """One CSV row of totals for each entrant."""
    contest = experiment.contest
    for number, (label, record) in enumerate(zip(tally.entrants, tally.records, strict=True), 1):
        fates = {f"ended_{key}": record.fates[key] for key in contest.fates}
        incidents = {key: record.incidents[key] for key in contest.incidents}
        run = {"mean_rounds": round(tally.lengths.mean, 6), "seed": experiment.seed, **_condition_columns(contest)}
        yield {"entrant": number, **label._asdict(), **record.report(), **fates, **incidents, **run}


def race_rows(experiment: Experiment, result: RaceResult) -> Iterator[Row]:
    """One CSV row for each seat of a race."""
    standing = result.standing
    entrants = experiment.contest.entrants
    conditions = _condition_columns(experiment.contest)
    for seat, entrant in enumerate(result.seating):
        who = {"race": result.number, "entrant": entrant + 1, **entrants[entrant]._asdict(), "grid": seat + 1}
        place = standing.places[seat]
        end = {"place": int(place) if place == int(place) else place, "won": int(standing.winner == seat)}
        end |= {"finished": int(standing.finished[seat]), "rounds": standing.rounds}
        story = {"ended": result.fates[seat]} if result.fates else {}
        incidents = {key: seats[seat] for key, seats in result.incidents.items()}
        yield {**who, **end, **story, **incidents, "seed": experiment.seed, **conditions}


def check_writable(path: Path) -> None:
    """Raises FileError now, rather than after a long run, if nothing can be written there."""
    RaceCsv(path).close()


class RaceCsv:
    """A CSV file of races. They wait on disk beside it, and not in memory, until `write`. Raises FileError."""

    def __init__(self, path: Path) -> None:
        check_export(path)
        self._path = path
        with self._on_disk():
            path.parent.mkdir(parents=True, exist_ok=True)
            self._spool = tempfile.TemporaryFile(dir=path.parent)  # noqa: SIM115 (see `close`)

    def add(self, experiment: Experiment, result: RaceResult) -> None:
        lines = csv_lines(race_rows(experiment, result), header=not self._spool.tell())
        with self._on_disk():
            self._spool.write("".join(lines).encode(errors="replace"))

    def write(self) -> None:
        with self._on_disk():
            self._spool.seek(0)
        write_bytes(self._path, self._spool)

    def close(self) -> None:
        with contextlib.suppress(OSError):  # a full disk, which has been reported
            self._spool.close()

    @contextlib.contextmanager
    def _on_disk(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            reason = str(error.strerror).lower()
            raise FileError(self._path, 1, f"it cannot be written ({reason}); choose another place") from None


def csv_lines(rows: Iterable[Row], *, header: bool = True) -> Iterator[str]:
    """The rows as CSV. The header has a byte-order mark, without which some spreadsheets misread names."""
    for row in rows:
        if header:
            yield "\ufeff" + _line(row)
        header = False
        yield _line(map(_escape_formula, row.values()))


def _line(cells: Iterable[object]) -> str:
    line = io.StringIO()
    csv.writer(line).writerow(cells)
    return line.getvalue()


def _escape_formula(cell: object) -> object:
    """Escapes text that a spreadsheet would run as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(_FORMULA) else cell
