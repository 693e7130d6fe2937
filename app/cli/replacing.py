"""Keeps a slip in an output's name from destroying some other file."""

from pathlib import Path

from core.documents import open_document
from core.files.errors import FileError
from core.files.folders import YAML_SUFFIXES, is_file

_KINDS = {"game": ("saved game", (".json",)), "circuit": ("circuit", YAML_SUFFIXES)}


def check_replaceable(out: Path, kind: str) -> None:
    """Raises FileError if `out` holds something else. One too damaged to tell its kind goes by its suffix."""
    if not is_file(out) or not out.stat().st_size:
        return
    (noun, suffixes), found = _KINDS[kind], open_document(out).kind
    if found != kind and (found or out.suffix.lower() not in ("", *suffixes)):
        cure = f"choose another name, ending in {suffixes[0]}"
        raise FileError(out, 1, f"the {noun} would replace a file that is no {noun}; {cure}")
