import errno
import os
import time
from pathlib import Path

import pytest

from core.files.errors import FileError
from core.files.text import MAX_BYTES, append_bytes, read_text, write_text

TEXT = "name: Café €\nlaps: 2\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "größe.yaml"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_any_common_encoding_reads_the_same(path, encoding, newline):
    path.write_bytes(TEXT.replace("\n", newline).encode(encoding))
    assert read_text(path) == TEXT


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("text", ["", "name: €\n", "name: ²éèèb\n", "name: Åsa's ÆØÅ ½ ©®™\n"])
def test_a_short_file_full_of_accents_is_not_misread(path, text, encoding, caplog):
    path.write_bytes(text.encode(encoding))
    assert read_text(path) == text
    assert caplog.text == ""


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"\0" * 64, b"\x81\x8d\x8f", b"\xff\xfen\0a"])
def test_a_binary_file_is_refused(path, content):
    path.write_bytes(content)
    with pytest.raises(FileError, match="not a text file"):
        read_text(path)


@pytest.mark.parametrize(("name", "words"), [("none", "no such file"), (".", "folder"), ("a\0b", "cannot be read")])
def test_what_is_no_file_is_refused(tmp_path, name, words):
    with pytest.raises(FileError, match=words):
        read_text(tmp_path / name)


def test_a_file_past_the_limit_is_refused(path):
    path.touch()
    os.truncate(path, MAX_BYTES + 1)
    with pytest.raises(FileError, match="limit of 32 MB"):
        read_text(path)


def test_writing_makes_the_folder_and_leaves_only_the_file(tmp_path):
    path = tmp_path / "new" / "car.yaml"
    write_text(path, TEXT)
    assert path.read_bytes() == TEXT.encode()
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("failing", ["fsync", "replace"])
def test_a_failed_write_leaves_the_old_file_whole_and_says_so(path, monkeypatch, failing):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    write_text(path, "old")
    monkeypatch.setattr(os, failing, full)
    with pytest.raises(FileError, match=r"no space left.*nothing was changed"):
        write_text(path, "new")
    assert path.read_text() == "old"
    assert list(path.parent.iterdir()) == [path]


@pytest.fixture
def scanner(monkeypatch, path):
    """Makes a method of Path refuse the file until so many seconds have been slept. Gives the pauses."""

    def hold(method, seconds):
        pauses = []
        real = getattr(Path, method)

        def held(*arguments, **options):
            if path in arguments and sum(pauses) < seconds:
                raise PermissionError(errno.EACCES, "Access is denied")
            return real(*arguments, **options)

        monkeypatch.setattr(Path, method, held)
        monkeypatch.setattr(time, "sleep", pauses.append)
        return pauses

    return hold


@pytest.mark.parametrize("method", ["replace", "open"])
def test_a_write_waits_for_a_virus_scanner(path, scanner, method):
    write_text(path, "old")
    scanner(method, 0.9)
    write_text(path, "new")
    assert path.read_text() == "new"


def test_an_append_waits_for_a_virus_scanner(path, scanner):
    write_text(path, "old")
    scanner("open", 0.9)
    append_bytes(path, 3, b"er")
    assert path.read_text() == "older"


def test_a_file_that_stays_held_is_given_up_after_a_second_and_is_whole(path, scanner):
    write_text(path, "old")
    pauses = scanner("replace", 60)
    with pytest.raises(FileError, match=r"access is denied.*nothing was changed"):
        write_text(path, "new")
    assert sum(pauses) == pytest.approx(1, abs=0.1)
    assert path.read_text() == "old"
    assert list(path.parent.iterdir()) == [path]


def test_a_read_only_file_is_not_replaced(path, monkeypatch):
    write_text(path, "old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # permissions do not bind an administrator
    with pytest.raises(FileError, match="read-only"):
        write_text(path, "new")
    assert path.read_text() == "old"


def test_a_folder_is_not_replaced(path):
    path.mkdir()
    with pytest.raises(FileError, match="folder"):
        write_text(path, "new")


@pytest.mark.skipif(os.name != "posix", reason="links and permissions differ")
def test_links_and_permissions_outlast_a_write(path):
    link = path.with_name("link.yaml")
    write_text(path, "old")
    path.chmod(0o600)
    link.symlink_to(path)
    write_text(link, "new")
    assert (link.is_symlink(), path.read_text(), path.stat().st_mode & 0o777) == (True, "new", 0o600)
