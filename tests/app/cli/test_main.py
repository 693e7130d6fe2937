import errno
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from app.cli.commands import check
from app.cli.main import main
from core import __version__

ROOT = Path(__file__).parents[3]
SAVES = ROOT / "tests" / "saves" / "1"


def python(*words, **environment):
    return subprocess.run(
        [sys.executable, *map(str, words)], capture_output=True, cwd=ROOT, env=os.environ | environment, check=False
    )


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (["--version"], 0, f"floorit {__version__}"),
        (["--help"], 0, "floorit {check,"),
        (["run", "--help"], 0, "--save OUT"),
        (["check"], 2, "required: FILE"),
        (["run", "a.yaml", "b.yaml"], 2, "unrecognized arguments: b.yaml"),
        (["check", "a.yaml", "--js"], 2, "unrecognized arguments: --js"),
        (["chek", "a.yaml"], 2, "did you mean 'check'"),
        (["x" * 999], 2, "no command and no file"),
    ],
)
def test_the_command_line_itself(capsys, words, status, said):
    with pytest.raises(SystemExit) as caught:
        main(words)
    out, err = capsys.readouterr()
    assert caught.value.code == status
    assert said in (err if status else out)
    assert not (out if status else err)


@pytest.mark.parametrize("words", [("check", SAVES), ("run", SAVES / "burning-rubber-mid-turn.json")])
def test_a_command_never_loads_qt(words):
    done = python("-X", "importtime", "-m", "app", *words)
    assert done.returncode == 0
    assert b"shapely" in done.stderr
    assert b"PySide6" not in done.stderr


def test_a_terminal_need_not_have_the_letters_of_a_name():
    done = python("-m", "app", "check", SAVES / "car.yaml", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, b"")
    assert rb"Caf\xe9 Racer" in done.stdout


def test_a_reader_that_has_gone_away_is_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    words = [sys.executable, "-m", "app", "check", str(SAVES / "car.yaml")]
    done = subprocess.run(words, stdout=writer, stderr=subprocess.PIPE, cwd=ROOT, check=False)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.parametrize(
    ("platform", "name", "quiet"), [("win32", None, True), ("win32", "a?", False), ("linux", None, False)]
)
def test_einval_is_a_closed_pipe_only_on_windows_and_with_no_file_named(monkeypatch, tmp_path, platform, name, quiet):
    def fail(options):
        raise OSError(errno.EINVAL, "Invalid argument", name)

    with (tmp_path / "out").open("w") as out, monkeypatch.context() as patch:
        patch.setattr(check, "main", fail)
        patch.setattr(sys, "stdout", out)
        patch.setattr(sys, "platform", platform)
        if quiet:
            assert main(["check", "a.yaml"]) == 1
        else:
            with pytest.raises(OSError, match="Invalid argument"):
                main(["check", "a.yaml"])


def test_a_command_works_with_no_console(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(["simulate", "--game", "drag-race", "--drivers", "random,random", "--races", "1", "--jobs", "1"]) == 0


def sources_with(pattern):
    sources = [path for package in ("app", "core") for path in (ROOT / package).rglob("*.py")]
    return [path for path in sources if re.search(pattern, path.read_text("utf-8"))]


def test_no_module_is_imported_by_a_computed_name_which_a_bundler_could_not_see():
    assert sources_with(r"import_module|__import__|pkgutil") == []


def test_the_bundle_leaves_out_no_library_that_is_imported():
    listed = re.search(r"UNUSED_MODULES = \[(.*?)\]", (ROOT / ".ci/bundle/floorit.spec").read_text("utf-8"), re.S)[1]
    names = "|".join(re.findall(r'"(.+?)"', listed))
    assert sources_with(rf"(?m)^ *(from|import) ({names})\b") == []
