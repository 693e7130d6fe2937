"""Tags and their fields are file format."""

import json

import pytest

from core.engine.records import decode, encode
from tests.saves.frozen import FORMAT_2, RELEASED
from tests.saves.snapshot import breaks, shape_kept, shape_now
from tests.saves.test_formats import holds


def test_no_tag_or_field_is_gone_and_every_new_field_has_a_default():
    assert breaks(shape_kept(), shape_now()) == []


def test_every_tag_and_field_is_in_the_snapshot():
    assert shape_now() == shape_kept(), "add what is new with: python -m tests.saves.snapshot"


@pytest.mark.parametrize(
    ("way", "takes", "fault"),
    [
        ("race-ended", None, "race-ended was renamed or removed"),
        ("changed.cars[].sworn", None, "changed.cars[].sworn was renamed or removed"),
        ("race-ended.reason", ["=time-up", "=stalled"], "race-ended.reason no longer takes =nobody-running"),
        ("race-ended.laps", ["integer", "required"], "race-ended.laps needs a default"),
        ("changed.added", ["array", "required"], "changed.added needs a default"),
        ("race-ended.laps", ["integer"], None),
    ],
)
def test_the_snapshot_notices_a_change(way, takes, fault):
    changed = {key: value for key, value in (shape_kept() | {way: takes}).items() if value is not None}
    assert breaks(shape_kept(), changed) == [fault] * bool(fault)


@pytest.mark.parametrize(("folder", "tags"), [(RELEASED, 79), (FORMAT_2, 83)], ids=["1", "2"])
def test_the_frozen_games_hold_every_released_tag_and_each_record_reads_back_whole(folder, tags):
    files = [json.loads(path.read_text("utf-8")) for path in folder.rglob("*.json")]
    games = [each for each in files if each["kind"] == "game"]
    stored = [each for game in games for each in (game["state"], *game["steps"], *game["events"])]
    assert len({each["tag"] for each in stored}) == tags
    assert [each for each in stored if not holds(encode(decode(each, object)), each)] == []
