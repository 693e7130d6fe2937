"""Keeps a write from replacing a Floor It file of another kind, or of a newer format.

A file is known by its outermost keys alone, so one that is damaged, or too new to read, is still protected.
"""

import re
from collections import deque
from pathlib import Path
from typing import NamedTuple

from core.files.errors import FileError
from core.files.formats import FORMAT
from core.files.json_reader import parse_json
from core.files.nodes import normalize

SAVED_CHAMPIONSHIP = "saved-championship"
KINDS = (
    "car",
    "circuit",
    "strip",
    "scenario",
    "game",
    "championship",
    SAVED_CHAMPIONSHIP,
    "players",
    "part",
    "records",
)
IDENTIFYING_KEYS = {  # what a file with no `kind` is taken for
    "championship": {"tracks"},
    "players": {"people"},
    "records": {"runs", "ghosts", "medals"},
    "scenario": {"turns", "game"},
    "circuit": {"points", "laps", "smooth", "start", "pit", "objects", "width"},
    "strip": {"lanes", "length"},
    "car": {"parts", "chassis", "whites", "off-road", "color", "cut", "wheels", "own-parts"},
    "part": {"role", "art", "bricks"},
}
JOURNAL = ".events"  # the suffix of an autosave's journal
RACES = ".races"  # and of the folder that holds a championship's races
ZIP = b"PK\x03\x04"  # how a zip begins
PACK_COMMENT = b"Floor It pack, format %d"  # and how one of ours ends

_ENTRY = r"""["']?([\w-]{1,20})["']?[^\S\n]{0,80}:(?=\s{0,80}["'“]?([\w.-]{0,40}))"""
_ENTRY_ON_A_LINE = re.compile(rf"^([^\S\n]{{0,80}}){_ENTRY}", re.M)
_ENTRY_IN_BRACES = re.compile(rf"[{{,]\s{{0,80}}{_ENTRY}")
_OPENS_WITH_A_BRACE = re.compile(r"(?:\s|#.*|---|```\w*)*+\{")


class Identity(NamedTuple):
    kind: str | None  # None for an export, or another program's file
    format: int = 1


def identify(text: str) -> Identity:
    """The kind and format of a file, from its text."""
    keys = _outer_keys(text)
    written = re.fullmatch(r"(\d{1,9})(\.0*)?", keys.get("format", ""))
    version = int(written[1]) if written else 1
    if (kind := normalize(keys.get("kind", ""))) in KINDS:
        return Identity(kind, version)
    if "ok" in keys:  # a command's report, which names its game as a scenario does
        return Identity(None)
    if "state" in keys and "game" in keys:
        return Identity("game", version)
    return Identity(next((kind for kind, telling in IDENTIFYING_KEYS.items() if telling & keys.keys()), None), version)


def identify_zip(raw: bytes) -> Identity:
    """A pack that we wrote is known by the zip's comment."""
    comment = re.search(PACK_COMMENT.replace(b"%d", rb"(\d{1,9})$"), raw[-100:])
    return Identity("pack", int(comment[1])) if comment else Identity(None)


def refuse_to_replace(path: Path, old: Identity, kind: str | None) -> None:
    """Raises FileError unless a file of this kind (None for an export) may take the place of the old one."""
    if old.format > FORMAT:
        found = f"a file from a newer Floor It (format {old.format})"
    elif path.suffix == JOURNAL:
        found = "an autosave's journal"
    elif old.kind not in (None, kind):
        found = f"a {noun_for(old.kind)}"
    else:
        return
    raise FileError(path, 1, f"the {noun_for(kind)} would replace {found}, so nothing was written; choose another name")


def noun_for(kind: str | None) -> str:
    """What messages call a file of this kind."""
    nouns = {None: "export", "game": "saved game", "players": "list of players", "records": "records file"}
    return nouns.get(kind, str(kind).replace("-", " "))


def _outer_keys(text: str) -> dict[str, str]:
    """The top-level keys, each with its value if that is a word or a number."""
    if not _OPENS_WITH_A_BRACE.match(text):
        entries = _ENTRY_ON_A_LINE.findall(text)
        margin = min((len(indent) for indent, _, _ in entries), default=0)
        return {normalize(key): value for indent, key, value in entries if len(indent) == margin}
    # Only the last mapping to be read is kept, which is the outermost, so a long game is never held whole.
    last = deque[dict[str, object]](maxlen=1)
    try:
        parse_json(text, Path(), "", last.append)
    except FileError:  # damaged, or YAML in braces: take each key where it first stands
        last.append(dict(reversed(_ENTRY_IN_BRACES.findall(text[:100_000]))))
    outer = last[0].items()
    return {normalize(key): str(value) if isinstance(value, str | int | float) else "" for key, value in outer}
