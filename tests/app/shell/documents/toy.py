"""The smallest kind of document, and a window to open it in."""

from contextlib import contextmanager
from dataclasses import replace

import pytest
from PySide6.QtGui import QPixmap

from app.shell.documents.kind import DocumentKind
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets import dialogs
from core.files.yaml_writer import dump_yaml
from core.track.file import read_strip
from core.track.strip import Strip

STRIP = DocumentKind(
    "strip",
    "tracks",
    read=read_strip,
    write=lambda strip: dump_yaml({"kind": "strip", "name": strip.name, "length": strip.length, "lanes": strip.lanes}),
    blank=lambda: Strip("New strip", 8, 8),
    thumbnail=lambda strip, size: QPixmap(size),
    caption=lambda strip: f"{strip.lanes} lanes",
    fault=lambda strip: "",
)


def lengthen(document, length, run=None):
    document.edit(replace(document.design, length=length), "Change the length", run)


@contextmanager
def full_disk():
    """No file can take a byte, whether Python writes it or Qt."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def bare_window(qtbot):
    window = Window()
    window.push(Screen(window, "Home"))
    window.show()
    qtbot.addWidget(window, before_close_func=lambda window: window.screens.clear())
    return window


def answer(monkeypatch, *choices):
    """Gives these answers to the next questions, and returns the list that their titles are added to."""
    waiting, asked = list(choices), []

    def ask(parent, title, text, offered):
        asked.append(title)
        assert waiting[0] is None or waiting[0] in offered
        return waiting.pop(0)

    monkeypatch.setattr(dialogs, "ask", ask)
    return asked
