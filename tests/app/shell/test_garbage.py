import gc

import pytest

from app.shell import garbage


@pytest.fixture
def freezes(window, monkeypatch):
    """One entry for each time that the heap would have been frozen."""
    made = []
    monkeypatch.setattr(gc, "freeze", lambda: made.append(True))
    monkeypatch.setattr(gc, "set_threshold", lambda *_: None)
    monkeypatch.setattr(garbage, "_AFTER_PAINTING", 10)
    garbage.collect_between_screens(window)
    return made


def test_a_closed_screen_is_freed_before_the_rest_is_frozen(window, freezes, qtbot):
    window.navigation.settings()
    window.back()
    qtbot.waitUntil(lambda: bool(freezes))
    assert not window.closed_screens


@pytest.mark.parametrize("held", ["open underneath", "closed"])
def test_no_screen_is_frozen_since_it_could_never_be_freed(window, freezes, qtbot, held):
    window.navigation.settings()
    screen = window.current
    if held == "open underneath":
        window.navigation.garage()
    window.back()
    qtbot.wait(60)
    assert not freezes
    assert screen in (window.closed_screens if held == "closed" else window.screens)
