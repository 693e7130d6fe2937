"""Reads, writes and names design files. A shelf is the shipped and the player's `cars` or `tracks`."""

import contextlib
import os
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

from app.shell.documents.kind import D, DocumentKind, named
from core.files import folders
from core.files.earlier_versions import move_versions, write_keeping_version
from core.files.errors import FileError
from core.files.kinds import kind_of
from core.files.listing import Listed, list_folder
from core.files.nodes import MAX_NAME
from core.files.pictures import read_design_text
from core.files.stems import safe_stem, unused_stem
from core.files.yaml_reader import parse_yaml
from core.files.yaml_writer import Unwritable

Kinds = Sequence[DocumentKind[Any]]


@dataclass(frozen=True)
class DesignFile:
    """A file on a shelf. One that cannot be read has an error in place of a design."""

    path: Path
    kind: DocumentKind[Any]
    design: Any = None
    text: str = ""
    error: FileError | None = None

    @property
    def name(self) -> str:
        return self.path.name if self.error else str(self.design.name)

    @property
    def shipped(self) -> bool:
        return is_shipped(self.path)


def read_design_file(path: Path, kinds: Kinds) -> DesignFile:
    return parse_design_file(read_design_text(path), path, kinds)


def parse_design_file(text: str, path: Path, kinds: Kinds) -> DesignFile:
    node = parse_yaml(text, path)
    noun = kind_of(node, kinds[0].noun)
    for kind in kinds:
        if kind.noun == noun:
            return DesignFile(path, kind, kind.read(node), text)
    wanted = " or a ".join(kind.noun for kind in kinds)
    raise node.find(["kind"]).error(f"this is a {noun}, but a {wanted} is needed here; use File > Open for it")


def entry_at(path: Path, kinds: Kinds) -> DesignFile:
    """Reads a file on the shelf, or says why it cannot."""
    try:
        return read_design_file(path, kinds)
    except FileError as error:
        return DesignFile(path, kinds[0], error=error)


def by_name(shelf: str) -> tuple[list[Listed], list[Listed]]:
    """The player's own files on the shelf, and the shipped ones. Unreadable ones are included."""
    own, shipped = (
        sorted(list_folder(folder), key=lambda each: each.name.casefold())
        for folder in (folders.home() / shelf, folders.shipped(shelf))
    )
    return own, shipped


def is_shipped(path: Path) -> bool:
    folder = Path(os.path.realpath(path)).parent
    return folder in (folders.shipped("cars").resolve(), folders.shipped("tracks").resolve())


def fresh_path(kind: DocumentKind[Any], name: str, but: Path | None = None) -> Path:
    """A new path in the player's folder, whose stem no other file on the shelf has. Files refer to it by stem."""
    others = (path.stem for path in folders.shelf(kind.shelf) if path != but)
    return folders.home() / kind.shelf / f"{unused_stem(safe_stem(name, kind.noun), others)}.yaml"


def with_existing_folder(path: Path) -> Path:
    """A path that a file dialog can start at: it cannot open a folder that does not exist yet."""
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    return path


def fresh_name(name: str, taken: Collection[str]) -> str:
    """The name, changed if need be so that it is not among those `taken`."""
    base = re.sub(r" \d{1,2}$", "", name)[: MAX_NAME - 4].rstrip()
    return name if name not in taken else next(each for n in count(2) if (each := f"{base} {n}") not in taken)


def tidy_name(typed: str, limit: int = MAX_NAME) -> str:
    """The name without what a file cannot hold; empty if nothing is left."""
    printable = "".join(each if each.isprintable() or each == "\u200d" else " " for each in typed)
    return " ".join(printable.split())[:limit].rstrip()


def readable_text(kind: DocumentKind[D], design: D, before: D | None = None) -> str:
    """The design's file. Raises Unwritable if our own reader would refuse it. What `before` holds is taken as sound."""
    text = kind.write(design)
    part = kind.changed_part(before, design) if before and kind.changed_part else design
    trial = text if part == design else kind.write(part)
    try:
        kind.read(parse_yaml(trial, Path(kind.noun)))
    except FileError as error:
        raise Unwritable(error.message) from None
    return text


def write_design(kind: DocumentKind[D], design: D, path: Path) -> str:
    """Writes the design, keeps the old file as an earlier version, and returns the text. Raises FileError."""
    if is_shipped(path):
        raise FileError(path, 1, f"this folder is for the shipped {kind.shelf}, which never change; choose another")
    try:
        text = readable_text(kind, design)
    except Unwritable as error:
        raise FileError(path, 1, str(error)) from None
    write_keeping_version(path, text)
    return text


def rename(entry: DesignFile, name: str) -> Path:
    """Gives the design and its file the new name, and returns the new path."""
    path = fresh_path(entry.kind, name, but=entry.path)
    write_design(entry.kind, named(entry.design, name), entry.path)
    try:
        entry.path.rename(path)
    except OSError:  # the name inside is the one that shows
        return entry.path
    move_versions(entry.path, path)
    return path


def delete(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(path, 1, f"it cannot be deleted ({error.strerror}); check its permissions") from None
