import configparser
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from app.cli.main import main
from app.shell import system_menu
from core import __version__
from tests.app.hands import button, click

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the menu is freedesktop.org's")


def entry(tmp_path):
    parser = configparser.ConfigParser(interpolation=None)
    parser.read_string((tmp_path / "share/applications/floorit.desktop").read_text())
    return parser["Desktop Entry"]


def test_the_entry_has_its_icon_and_starts_the_program(tmp_path):
    assert main(["menu"]) == 0
    keys = entry(tmp_path)
    assert Path(keys["Icon"]).read_text().startswith("<svg")
    words = shlex.split(keys["Exec"].replace("%f", "--version"))
    assert subprocess.check_output(words, cwd=keys["Path"], text=True) == f"floorit {__version__}\n"


def test_a_bundle_is_started_by_its_own_path_however_odd(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", '/my "games"/100% $5/floorit')
    system_menu.add()
    assert entry(tmp_path)["Exec"] == r'"/my \\"games\\"/100%% \\$5/floorit" %f'


def test_removing_leaves_nothing_and_can_be_done_twice(tmp_path):
    assert [main(["menu"]), main(["menu", "--remove"]), main(["menu", "--remove"])] == [0, 0, 0]
    assert not any(path.is_file() for path in (tmp_path / "share").rglob("*"))


def test_a_menu_that_cannot_be_written_gets_a_message(tmp_path, capsys):
    (tmp_path / "share").touch()
    assert main(["menu"]) == 1
    assert "cannot be written" in capsys.readouterr().err


def test_the_settings_add_it_and_take_it_out(window):
    window.navigation.settings()
    click(button(window, "Add Floor It to the applications menu"))
    assert system_menu.entry_file().exists()
    click(button(window, "Take Floor It out of the applications menu"))
    assert not system_menu.entry_file().exists()
