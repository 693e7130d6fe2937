from app import warm_up
from app.warm_up import WarmUp


def test_caches_are_filled_only_while_the_home_screen_shows(window, qtbot, monkeypatch):
    screens_when_filled = []

    def filling():
        yield screens_when_filled.append(len(window.screens))

    monkeypatch.setattr(warm_up, "_WAIT", 0)
    monkeypatch.setattr(warm_up, "_filling_caches", filling)
    monkeypatch.setattr(warm_up.gc, "freeze", lambda: None)
    window.navigation.settings()
    warming = WarmUp(window)
    qtbot.waitUntil(lambda: not warming._libraries and not warming._turns.busy, timeout=30_000)
    qtbot.wait(50)
    assert not warming.done
    window.back()
    qtbot.waitUntil(lambda: warming.done, timeout=30_000)
    assert screens_when_filled == [1]
