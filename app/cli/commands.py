"""`floorit check` and `floorit run`."""

import json
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from core.documents import Document, open_document
from core.engine.saves import SavedGame
from core.files.errors import FileError
from core.files.folders import files_in


def complain(messages: Iterable[str]) -> None:
    for message in messages:
        print(message, file=sys.stderr)


def check(paths: Sequence[Path], *, as_json: bool) -> int:
    files = [file for path in paths for file in files_in(path, (".yaml", ".yml", ".json")) or [path]]
    documents = [open_document(file) for file in files]
    for document in documents:
        complain([*document.problems, *document.warnings])
        if not as_json:
            print(_verdict(document))
    if as_json:
        entries = [
            {"file": str(d.path), "kind": d.kind, "name": d.name, "ok": d.ok, "problems": d.problems}
            | {"warnings": d.warnings}
            | d.facts
            for d in documents
        ]
        print(json.dumps({"files": entries}, indent=2))
    return 0 if all(document.ok for document in documents) else 1


def _verdict(document: Document) -> str:
    what = f" {document.kind} {document.name!r}" if document.name else ""
    facts = [f"{key.replace('_', ' ')} {value:g}" for key, value in document.facts.items() if key != "turns"]
    return f"{document.path}: {'ok' if document.ok else 'NOT OK'}{what}{': ' * bool(facts)}{', '.join(facts)}"


def run(path: Path, out: Path | None, *, as_json: bool) -> int:
    document = open_document(path)
    saved, problems = document.content, document.problems
    if saved is not None and not isinstance(saved, SavedGame):
        problems = [f"{path}:1: this is a {document.kind}; 'run' takes a scenario or a saved game, so try 'check'"]
    elif saved is not None and out is not None:
        problems = _save(saved, out)
    if problems or not isinstance(saved, SavedGame):
        complain(problems)
        if as_json:
            print(json.dumps({"ok": False, "problems": problems}, indent=2))
        return 1
    complain(document.warnings)
    game, match = saved.game, saved.match
    log = game.log(match)
    if as_json:
        report = {"ok": True, "game": game.key} | game.report(match.state) | document.facts
        print(json.dumps(report | {"log": [line.text for line in log]}, indent=2))
    else:
        print("\n".join([*("  " * (not line.heading) + line.text for line in log), "", *game.summary(match.state)]))
    return 0


def _save(saved: SavedGame, out: Path) -> list[str]:
    if out.suffix.lower() in (".yaml", ".yml") and out.exists():
        return [f"{out}:1: saving would replace a file that is no saved game; choose a name that ends in .json"]
    try:
        saved.write(out)
    except FileError as error:
        return [str(error)]
    return []
