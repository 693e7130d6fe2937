import math

import pytest

from app import settings
from app.desktop import build_window
from app.game.burning_rubber.tools import spare_time
from app.sound import output
from app.sound.speaker import speaker
from app.widgets import haste_guard


@pytest.fixture(autouse=True)
def no_time_to_see(monkeypatch):
    """Tests press keys faster than any player could. `test_haste` puts the wait back."""
    monkeypatch.setattr(haste_guard, "TIME_TO_SEE", 0.0)


@pytest.fixture(autouse=True)
def whole_previews(monkeypatch):
    """A tool's odds and warnings are there at once, however slow the machine. `test_dragging` puts the steps back."""
    monkeypatch.setattr(spare_time, "AT_ONCE", math.inf)


class Ear:
    """Stands in for the sound device, and gives what the mixer would have played."""

    missing = False

    def __init__(self):
        self.mixer = None

    def attach(self, mixer):
        self.mixer = mixer
        return self

    def wake(self):
        pass

    def close(self):
        self.mixer = None

    def listen(self, seconds=2.0):
        speaker.prepare()
        return self.mixer.read(round(seconds * output.RATE))


@pytest.fixture
def ear(monkeypatch):
    speaker.close()
    made = Ear()
    monkeypatch.setattr(output, "Output", made.attach)
    speaker.read_settings()
    yield made
    speaker.close()


@pytest.fixture
def window(qtbot, home):
    """The real window at 1280×720, on its home screen, with animations set to be instant."""
    settings.remember("pace", "instant")
    made = build_window()
    made.resize(1280, 720)
    made.show()
    qtbot.waitExposed(made)
    made.activateWindow()
    qtbot.waitActive(made)
    yield made
    for screen in made.screens:
        screen.may_leave = lambda: True  # nobody is here to answer a question about unsaved work
    made.close()
    made.deleteLater()
