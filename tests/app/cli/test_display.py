import socket
import sys

import pytest

from app.cli import display
from app.cli.display import missing_library, obstacle

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")


@on_linux
def test_with_no_display_it_says_so():
    assert "there is no display" in obstacle({})
    assert obstacle({"QT_QPA_PLATFORM": "offscreen"}) == ""


def test_a_missing_library_is_named_with_what_to_install():
    words = missing_library(OSError("libxcb-icccm.so.4: cannot open shared object file: No such file or directory"))
    assert "libxcb-icccm.so.4 is missing" in words and "apt install" in words and "libxcb-icccm4" in words


@pytest.fixture
def wayland(tmp_path, monkeypatch):
    """A socket that is listened to, and the variables that name it."""
    monkeypatch.chdir(tmp_path)  # a socket's path must be short
    monkeypatch.setattr(display, "_load_plugin", lambda name: None)
    with socket.socket(socket.AF_UNIX) as server:
        server.bind("wayland-7")
        server.listen()
        yield server, {"XDG_RUNTIME_DIR": ".", "WAYLAND_DISPLAY": "wayland-7"}


@on_linux
@pytest.mark.parametrize("platform", ["", "wayland", "wayland-egl", "wayland;xcb"])
def test_a_wayland_display_whose_server_has_gone_is_named(wayland, platform):
    server, environment = wayland
    environment["QT_QPA_PLATFORM"] = platform
    assert obstacle(environment) == ""
    server.close()
    assert "the Wayland display 'wayland-7' does not answer" in obstacle(environment)


@on_linux
def test_x11_stands_in_for_a_stale_wayland_display_unless_wayland_is_demanded(wayland, monkeypatch):
    server, environment = wayland
    server.close()
    monkeypatch.setattr(display, "_x11_problem", lambda environment: "")
    assert obstacle(environment) == ""
    assert "does not answer" in obstacle(environment | {"QT_QPA_PLATFORM": "wayland"})
