"""Says whether each file is sound and fit to race."""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path

from app.cli.commands import add_json_flag, complain
from core.documents import Document, open_document
from core.files.folders import YAML_SUFFIXES, files_in


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a file, or a folder of them")
    add_json_flag(parser)


def main(options: argparse.Namespace) -> int:
    return check(options.files, as_json=options.json)


def check(paths: Sequence[Path], *, as_json: bool) -> int:
    files = [file for path in paths for file in files_in(path, (*YAML_SUFFIXES, ".json")) or [path]]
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
    figures = {key: value for key, value in document.facts.items() if isinstance(value, int | float)}
    facts = [f"{key.replace('_', ' ')} {value:g}" for key, value in figures.items()]
    return f"{document.path}: {'ok' if document.ok else 'NOT OK'}{what}{': ' * bool(facts)}{', '.join(facts)}"
