"""Text in and out of files: any common encoding in, and UTF-8 out, all or nothing."""

import contextlib
import json
import logging
import os
import shutil
import time
import uuid
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from bs4.dammit import UnicodeDammit

from core.files.errors import FileError
from core.files.folders import is_file
from core.files.overwrite_guard import ZIP, Identity, identify, identify_zip, refuse_to_replace

T = TypeVar("T")
MAX_BYTES = 32 * 2**20
_PAUSES = (0.005, 0.01, 0.02, 0.04, 0.08, 0.15, 0.3, 0.4)  # seconds between tries; one in all
_ANY_BYTES = "latin-1"  # decodes anything, so it is reached only by what is not text

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it warns, wrongly, of every empty file


def read_text(path: Path) -> str:
    """Reads UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends. Raises FileError."""
    return text_of(read_bytes(path), path)


def read_bytes(path: Path) -> bytes:
    """The whole of a file that is within the limit. Raises FileError."""
    try:
        if path.is_dir():
            raise FileError(path, 1, "this is a folder; name a file in it")
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise FileError(path, 1, "there is no such file; check its name and folder") from None
    except (OSError, ValueError) as error:
        raise FileError(path, 1, f"it cannot be read ({_reason(error)}); check its name and permissions") from None
    if len(raw) > MAX_BYTES:
        raise FileError(path, 1, f"it is over the limit of {MAX_BYTES // 2**20} MB; is it the right file?")
    return raw


def text_of(raw: bytes, path: Path) -> str:
    """Decodes a file's bytes as `read_text` does."""
    decoded = _decode(raw)
    text = decoded.unicode_markup or ""
    if decoded.original_encoding == _ANY_BYTES or "\0" in text:
        raise FileError(path, 1, "this is not a text file; save it as plain text (UTF-8)")
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def _decode(raw: bytes) -> UnicodeDammit:
    """Takes the first encoding that fits. Guessing by statistics would misread some short UTF-8 files."""
    return UnicodeDammit(raw, user_encodings=[json.detect_encoding(raw), "cp1252", _ANY_BYTES])


def identify_file(path: Path) -> Identity:
    """The kind and format of a file that is about to be replaced. Raises FileError if it cannot be looked at."""
    try:
        with _with_retries(lambda: path.open("rb")) as file:
            return _identify(file.read(MAX_BYTES))
    except OSError as error:
        raise _write_error(path, error) from None


def _identify(raw: bytes) -> Identity:
    if raw.startswith(ZIP):
        return identify_zip(raw)
    return identify((_decode(raw).unicode_markup or "").replace("\r", "\n"))


def check_export(path: Path) -> None:
    """Raises FileError now, ahead of slow work, if the guard would refuse an export there."""
    if is_file(path):
        refuse_to_replace(path, identify_file(path), None)


def write_text(path: Path, text: str) -> None:
    """Writes UTF-8, through `write_bytes`."""
    write_bytes(path, text.encode(errors="replace"))


def write_bytes(path: Path, content: bytes | Iterable[bytes]) -> None:
    """Writes beside the file and then swaps, so that a failure leaves the old file whole.

    Every file is written through here. Raises FileError rather than replace one of ours of another kind or a newer
    format; the kind that is being written is told from the content.
    """
    try:
        target = Path(os.path.realpath(path))  # a link stays a link
        if target.exists() and not target.is_file():
            raise FileError(path, 1, "this is a folder or a device, so it cannot be written; name a file")
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError("it is read-only")
        if target.exists():
            old = identify_file(path)
            refuse_to_replace(path, old, _identify(content).kind if isinstance(content, bytes) else None)
        target.parent.mkdir(parents=True, exist_ok=True)
        _swap_in(target, content)
    except (OSError, ValueError) as error:
        raise _write_error(path, error) from None


def append_bytes(path: Path, kept: int, content: bytes) -> None:
    """Cuts the file to its first `kept` bytes, and appends. A failure never harms those bytes."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with _with_retries(lambda: path.open("ab")) as file:
            file.truncate(kept)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        raise _write_error(path, error) from None


def _write_error(path: Path, error: Exception) -> FileError:
    return FileError(path, 1, f"it cannot be written ({_reason(error)}), and nothing was changed; choose another place")


def _swap_in(target: Path, content: bytes | Iterable[bytes]) -> None:
    draft = target.parent / f".{uuid.uuid4().hex}.tmp"
    try:
        with draft.open("wb") as file:
            with contextlib.suppress(OSError):  # there may be no old file, and some disks keep no permissions
                shutil.copymode(target, draft)
            file.writelines([content] if isinstance(content, bytes) else content)
            file.flush()
            os.fsync(file.fileno())
        _with_retries(lambda: draft.replace(target))
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _with_retries(attempt: Callable[[], T]) -> T:
    """On Windows a virus scanner holds a file for a moment after each write, and others are refused meanwhile."""
    for pause in _PAUSES:
        with contextlib.suppress(PermissionError):
            return attempt()
        time.sleep(pause)
    return attempt()


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
