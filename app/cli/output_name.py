"""Refuses an output name that would overwrite a file of another kind, since a command cannot ask first."""

from pathlib import Path

from core.files.errors import FileError
from core.files.folders import YAML_SUFFIXES, is_file
from core.files.overwrite_guard import SAVED_CHAMPIONSHIP, noun_for, refuse_to_replace
from core.files.text import identify_file

_SUFFIXES = {
    "game": (".json",),
    SAVED_CHAMPIONSHIP: (".json",),
    "circuit": YAML_SUFFIXES,
    "strip": YAML_SUFFIXES,
    "car": YAML_SUFFIXES,
}


def check_replaceable(out: Path, kind: str) -> None:
    """Raises FileError if `out` holds something else. One too damaged to tell its kind goes by its suffix."""
    if not is_file(out) or not out.stat().st_size:
        return
    old = identify_file(out)
    refuse_to_replace(out, old, kind)
    if old.kind is None and out.suffix.lower() not in ("", *_SUFFIXES[kind]):
        noun = noun_for(kind)
        cure = f"choose another name, ending in {_SUFFIXES[kind][0]}"
        raise FileError(out, 1, f"the {noun} would replace a file that is no {noun}; {cure}")
