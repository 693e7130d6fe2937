"""A pack: a zip of cars, tracks and cups. The names inside it are only labels, and no file is ever written by one."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path, PurePosixPath

from core.files import folders
from core.files.errors import FileError
from core.files.formats import FORMAT, newer_format
from core.files.kinds import kind_of
from core.files.nodes import UNPRINTABLE, Node, normalize
from core.files.overwrite_guard import PACK_COMMENT, ZIP, identify_zip
from core.files.stems import safe_stem, unused_stem
from core.files.text import read_bytes, text_of, write_bytes
from core.files.yaml_reader import parse_yaml, read_yaml
from core.sharing.designs import SHELVES, Shared, design_of

SUFFIX = ".zip"
MAX_DESIGNS = 200
MAX_ENTRIES = 1000  # with the folders, and whatever else a person or their system has put in
MAX_BYTES = 4 * 2**20  # of the zip, and of its designs once unpacked
MAX_VALUES = 300_000  # in all its designs; an alias counts for all that it stands for
_ENTRY = b"PK\x01\x02"
_ENCRYPTED = 1  # a bit of an entry's flags
_FEWER = "share them as several smaller packs"


@dataclass
class Pack:
    designs: list[Shared] = field(default_factory=list)
    errors: list[FileError] = field(default_factory=list)  # one for each design that cannot be read
    ignored: list[str] = field(default_factory=list)  # the names of files that are no designs


def is_pack(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def write_pack(designs: Sequence[Shared], path: Path) -> None:
    """Raises FileError, also for a pack that `read_pack` would refuse."""
    if not is_pack(path):
        raise FileError(path, 1, f"a pack's name ends in {SUFFIX}; choose one that does")
    out = io.BytesIO()
    stems: list[str] = []
    with zipfile.ZipFile(out, "w") as archive:
        archive.comment = PACK_COMMENT % FORMAT
        for shared in designs:
            stems.append(unused_stem(safe_stem(shared.stem, shared.kind), stems))
            entry = zipfile.ZipInfo(f"{shared.shelf}/{stems[-1]}.yaml")
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, shared.text.encode(errors="replace"), zipfile.ZIP_DEFLATED)
    for error in _read(out.getvalue(), path).errors:
        raise error
    write_bytes(path, out.getvalue())


def read_pack(path: Path) -> Pack:
    """Raises FileError for a pack that is damaged or past a limit. One bad design does not hide the others."""
    return _read(read_bytes(path), path)


def _read(raw: bytes, path: Path) -> Pack:
    pack = Pack()
    parsed: list[tuple[Node, str]] = []
    budget = _Budget(path)
    for name, content in _unpack(raw, path, pack):
        try:
            text = text_of(content, path / name)
            node = parse_yaml(text, path / name)
        except FileError as error:
            pack.errors.append(error)
        else:
            budget.spend(node)
            parsed.append((node, text))
    find = partial(_find, [node for node, _ in parsed], budget)
    for node, text in parsed:
        try:
            pack.designs.append(design_of(node, text, find))
        except FileError as error:
            budget.check()
            pack.errors.append(error)
    return pack


def _unpack(raw: bytes, path: Path, pack: Pack) -> list[tuple[str, bytes]]:
    """The name and the bytes of each design. Every limit on sizes is tried before anything is unpacked."""
    if len(raw) > MAX_BYTES:
        raise FileError(path, 1, f"it is over a pack's limit of {MAX_BYTES // 2**20} MB; {_FEWER}")
    if raw.count(_ENTRY) > MAX_ENTRIES:
        raise FileError(path, 1, f"it holds over {MAX_ENTRIES} files, which is a pack's limit; {_FEWER}")
    if (version := identify_zip(raw).format) > FORMAT:
        raise FileError(path, 1, newer_format(version))
    try:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            entries = dict(_design_entries(archive, path, pack))
            _check_entries(list(entries), path)
            return [(name, archive.open(entry).read(entry.file_size + 1)) for entry, name in entries.items()]
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError):
        what = "this pack is damaged" if raw.startswith(ZIP) else "this is not a zip file"
        raise FileError(path, 1, f"{what}; ask for another copy of the pack") from None


def _design_entries(archive: zipfile.ZipFile, path: Path, pack: Pack) -> Iterator[tuple[zipfile.ZipInfo, str]]:
    for entry in archive.infolist():
        name = UNPRINTABLE.sub("?", entry.filename).replace("\\", "/")
        inside = PurePosixPath(name)
        if ".." in inside.parts or re.match(r"/|[A-Za-z]:", name):
            raise FileError(path, 1, f"{name[:80]!r} points outside the pack, so none of it was read; ask for another")
        if name.endswith("/") or any(part.startswith((".", "__MACOSX")) for part in inside.parts):
            continue
        if inside.suffix.lower() in folders.YAML_SUFFIXES:
            yield entry, name
        else:
            pack.ignored.append(name[:80])


def _check_entries(entries: Sequence[zipfile.ZipInfo], path: Path) -> None:
    if not entries:
        raise FileError(path, 1, "it holds no car, track or cup; a pack is a zip of their .yaml files")
    if len(entries) > MAX_DESIGNS:
        raise FileError(path, 1, f"it holds {len(entries)} designs, and a pack's limit is {MAX_DESIGNS}; {_FEWER}")
    if sum(entry.file_size for entry in entries) > MAX_BYTES:
        raise FileError(path, 1, f"unpacked, it is over a pack's limit of {MAX_BYTES // 2**20} MB; {_FEWER}")
    for entry in entries:
        # The other methods cannot be stopped part of the way through a block, however large that turns out to be.
        if entry.flag_bits & _ENCRYPTED or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise FileError(path, 1, "it has a password or an unusual compression; zip it again in the ordinary way")


class _Budget:
    """Counts the values that reading a pack works through."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._spent = 0

    def spend(self, node: Node) -> None:
        waiting = [node]
        while waiting:
            self._spent += 1
            value = waiting.pop().value
            waiting += value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
        self.check()

    def check(self) -> None:
        if self._spent > MAX_VALUES:
            raise FileError(self._path, 1, f"its designs hold over {MAX_VALUES:,} values, a pack's limit; {_FEWER}")


def _find(nodes: Sequence[Node], budget: _Budget, reference: Node, shelf: str) -> Node:
    """What a cup names is in the pack, or is shipped. It is never some other file of the player's."""
    if isinstance(reference.value, dict):
        return reference
    stem = re.sub(r"\.ya?ml$", "", normalize(re.split(r"[/\\]", reference.text())[-1]))
    packed = (node for node in nodes if normalize(node.path.stem) == stem and SHELVES.get(kind_of(node)) == shelf)
    shipped = (read_yaml(path) for path in folders.files_in(folders.shipped(shelf)) if path.stem == stem)
    if (found := next(packed, None) or next(shipped, None)) is None:
        raise reference.error(f"{reference.text()[:80]!r} is not in the pack or among the shipped {shelf}; add it")
    budget.spend(found)
    return found
