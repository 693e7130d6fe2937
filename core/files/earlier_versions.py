"""Saving over a car or a track keeps what the file held before, in the player's `versions` folder."""

import contextlib
import hashlib
import os
import re
import shutil
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from core.files import folders
from core.files.errors import FileError
from core.files.text import write_bytes, write_text

VERSIONS_KEPT = 8
_NAME = re.compile(r"(\d+)-(\d{1,10})")  # a running number, then the second at which it was saved
_QUOTED = re.compile(r'"(?:\\.|[^"\\\n])*"')


class VersionNotKept(FileError):
    """The file was left as it is, since what it holds could not be kept."""


@dataclass(frozen=True)
class Version:
    number: int
    saved: datetime
    path: Path


def versions_folder(path: Path) -> Path:
    """Where this file's versions are. For the player's own files, it still holds if their whole folder is moved."""
    real = Path(os.path.realpath(path))
    home = Path(os.path.realpath(folders.home()))
    if real.is_relative_to(home):
        return home / "versions" / real.relative_to(home)
    return home / "versions" / "elsewhere" / hashlib.sha256(os.fsencode(real)).hexdigest()[:16]


def versions_of(path: Path) -> list[Version]:
    """The file's earlier versions, newest first."""
    found = [
        Version(int(match[1]), datetime.fromtimestamp(int(match[2])), each)
        for each in folders.files_in(versions_folder(path))
        if (match := _NAME.fullmatch(each.stem))
    ]
    return sorted(found, key=lambda version: version.number, reverse=True)


def write_keeping_version(path: Path, text: str) -> None:
    """Writes the file, and keeps what it held as its newest version. After a FileError, nothing has changed."""
    older = versions_of(path)
    kept = _copy_old_version(path, text, number=older[0].number + 1 if older else 1)
    try:
        write_text(path, text)
    except FileError:
        if kept:
            with contextlib.suppress(OSError):
                kept.unlink()
        raise
    if kept:
        with contextlib.suppress(OSError):  # a version too many does no harm
            _prune(kept, older)


def has_comments(text: str) -> bool:
    """Whether somebody may have typed a comment in it. We write '#' only between double quotes."""
    return "#" in _QUOTED.sub("", text)


def move_versions(old: Path, new: Path) -> None:
    """Lets the versions follow a file that was renamed."""
    source = versions_folder(old)
    target = versions_folder(new)
    if source != target:
        forget_versions(new)  # those of a file that once had this name
        with contextlib.suppress(OSError):
            source.rename(target)


def forget_versions(path: Path) -> None:
    shutil.rmtree(versions_folder(path), ignore_errors=True)


def _copy_old_version(path: Path, new_text: str, number: int) -> Path | None:
    if not folders.is_file(path):
        return None
    try:
        content = path.read_bytes()
        if content == new_text.encode(errors="replace"):
            return None
        copy = versions_folder(path) / f"{number}-{max(0, int(path.stat().st_mtime))}.yaml"
        write_bytes(copy, content)
    except OSError as error:
        raise VersionNotKept(path, 1, f"it cannot be read ({error.strerror}); check its permissions") from None
    except FileError as error:
        message = f"its last version cannot be kept in {folders.home() / 'versions'}: {error.message}"
        raise VersionNotKept(path, 1, message) from None
    return copy


def _prune(newest: Path, older: list[Version]) -> None:
    """Drops repeats and the oldest. One with comments stays for good, since no later save has them."""
    seen = {newest.read_bytes()}
    for version in older:
        content = version.path.read_bytes()
        if content in seen or (len(seen) >= VERSIONS_KEPT and not has_comments(content.decode(errors="replace"))):
            version.path.unlink()
        seen.add(content)
