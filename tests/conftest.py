import gc
import os
import random
import secrets

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the tests already use every core
os.environ["FLOORIT_AUDIO"] = "none"  # no test opens a real sound device


def pytest_collection_finish():
    gc.freeze()  # or every full collection would go through thousands of tests and all that they import


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a player's folder of its own."""
    monkeypatch.setenv("FLOORIT_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))  # where the menu of applications is
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """The seeds that the program draws for itself are the same in every run, so no test passes or fails by luck."""
    seeds = random.Random(1)
    monkeypatch.setattr(secrets, "randbits", seeds.getrandbits)
    monkeypatch.setattr(secrets, "randbelow", seeds.randrange)
    random.seed(1)
