import pytest

from core.engine import dice


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    monkeypatch.setattr(dice.secrets, "randbits", lambda _: 5)
