"""A save is refused for its form alone, at once and with the place; and opens with whatever history survives."""

import json
from functools import reduce
from operator import getitem

import pytest

from core.burning_rubber.reporting.statistics import story_of
from core.documents import open_document
from core.drag_race.advice import review
from core.engine import autosave, saves
from core.engine.autosave import Autosave, journals_of
from core.engine.gaps import HistoryLost, Resumed
from core.engine.saves import SaveTooLarge
from core.files.errors import Problem
from tests.saves.frozen import RELEASED

RACE = RELEASED / "burning-rubber-mid-turn.json"
DESIGN = "state.setup.entrants.0.design"
CONE = {"kind": "cone", "at": [0, 0]}


def changed(tmp_path, place, value):
    data = json.loads(RACE.read_text("utf-8"))
    *way, last = (int(step) if step.isdigit() else step for step in place.split("."))
    reduce(getitem, way, data)[last] = value
    (tmp_path / "race.json").write_text(json.dumps(data, indent=1))
    return open_document(tmp_path / "race.json")


@pytest.mark.parametrize(
    ("place", "value", "inside"),
    [
        (f"{DESIGN}.parts.0.at", [4_000_000, 0], ""),
        (f"{DESIGN}.parts.0.size", [3000, 3000], ""),
        (f"{DESIGN}.parts.0.turn", 45, ""),
        (f"{DESIGN}.chassis", [10, 0], ""),
        (f"{DESIGN}.color", "plaid", ""),
        (f"{DESIGN}.name", "x" * 5000, ""),
        ("state.setup.laps", 100, ""),
        ("state.setup.circuit.objects", [CONE | {"kind": "volcano"}], ".0.kind"),
        ("state.setup.circuit.objects", [CONE | {"kind": "sand"}], ".0.outline"),
        ("state.setup.circuit.objects", [CONE | {"kind": "tree", "size": 99}], ".0.size"),
        ("state.setup.circuit.objects", [CONE | {"kind": "tree", "color": "plaid"}], ".0.color"),
        ("state.things", [CONE | {"id": 0, "kind": "sand"}], ".0.kind"),
        ("state.cars.0.velocity", [9000, 0], ""),
        ("state.cars.0.heading", "nan", ""),
        ("state.cars.0.sworn", [0] * 500, ""),
        ("state.order", [0, -1], ""),
        ("steps.0", {"tag": "fire-shots", "seat": 0, "shots": 4_000_000, "from_start": False}, ".shots"),
        ("steps.0", {"tag": "roll-off", "seats": [0] * 50}, ".seats"),
        ("events.3", {"tag": "changed", "cars": [], "added": [CONE | {"id": 0, "kind": ""}]}, ".added.0.kind"),
        ("events.3", {"tag": "moved", "seat": 0, "gait": "drive", "poses": [[[4e6, 0], 0]]}, ".poses"),
        ("events.3", {"tag": "moved", "seat": 0, "gait": "drive", "poses": []}, ".poses"),
        ("events.3", {"tag": "nudged", "seat": 0, "other": -1, "at": [0, 0], "clicks": 1}, ".other"),
        ("events.3", {"tag": "history-resumed", "state": {"tag": "begin-round"}}, ".state"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_wild_value_is_refused_with_its_place(tmp_path, place, value, inside):
    assert f"damaged ({place}{inside}: " in changed(tmp_path, place, value).problems[0]


@pytest.mark.parametrize(
    ("place", "value"),
    [
        (f"{DESIGN}.parts.0.name", "catapult"),
        (f"{DESIGN}.parts.0.at", [-9, -9]),  # it touches nothing
        ("state.cars.0.body", 30),
        ("state.setup.circuit.start", 3),
    ],
)
def test_what_only_todays_rules_forbid_opens(tmp_path, place, value):
    assert changed(tmp_path, place, value).problems == []


@pytest.mark.parametrize("check", ["car_problems", "circuit_problems", "too_narrow"])
def test_no_check_for_a_new_race_is_put_to_a_saved_one(monkeypatch, check):
    monkeypatch.setattr(f"core.burning_rubber.entry.{check}", lambda *_: [Problem("a new rule forbids it")])
    assert open_document(RACE).problems == []


HARMS = {
    "cut short": lambda raw: raw[: len(raw) // 2],
    "ends in zeros": lambda raw: raw[: len(raw) // 2].ljust(len(raw), b"\0"),
    "has a hole": lambda raw: raw[:300] + b"\0\xff" * 500 + raw[1300:],
    "is empty": lambda raw: b"",
    "is missing": None,
}


def autosaved(tmp_path, monkeypatch, name):
    """With all but its last five events in the journal."""
    saved = open_document(RELEASED / f"{name}.json").content
    with monkeypatch.context() as patch:
        patch.setattr(autosave, "_BATCH", 1)
        patch.setattr(type(saved.match), "permanent_events", len(saved.match.events) - 5)
        Autosave(saved, tmp_path / "a.json").keep()
    return saved, tmp_path / "a.json", *journals_of(tmp_path / "a.json")


@pytest.mark.parametrize("harm", [lambda raw: raw + b"\0" * 4096, lambda raw: raw.replace(b"\n", b"\r\n")])
def test_a_journal_that_has_lost_nothing_opens_whole(tmp_path, monkeypatch, harm):
    saved, path, journal = autosaved(tmp_path, monkeypatch, RACE.stem)
    journal.write_bytes(harm(journal.read_bytes()))
    document = open_document(path)
    assert (document.warnings, document.content.match.events) == ([], saved.match.events)


@pytest.mark.parametrize("harm", HARMS)
@pytest.mark.parametrize(
    "name", [RACE.stem, "burning-rubber-finished", "drag-race-mid-turn", "drag-race-between-games"]
)
def test_a_game_opens_with_the_history_that_survives(tmp_path, monkeypatch, name, harm):
    whole, path, journal = autosaved(tmp_path, monkeypatch, name)
    lines = journal.read_bytes().splitlines(keepends=True)
    left = HARMS[harm](journal.read_bytes()) if HARMS[harm] else b""
    journal.write_bytes(left) if HARMS[harm] else journal.unlink()
    document = open_document(path)
    game, match = document.content.game, document.content.match
    (lost,) = (event.events for event in match.events if isinstance(event, HistoryLost))
    assert lost == len(lines) - sum(line in lines for line in left.splitlines(keepends=True))
    said = f"{lost} earlier {'events are' if lost > 1 else 'event is'} missing from the history"
    assert said in document.warnings[0] and f"{said}." in [line.text for line in game.log(match)]
    assert (match.state, match.steps) == (whole.match.state, whole.match.steps)
    assert match.events[-6:] == [*whole.match.events[-5:], Resumed(match.state)]

    for _ in range(12):
        for each in (match, whole.match):
            if question := each.question:
                each.answer(question.seat, question.default())
    assert match.state == whole.match.state
    true_states = [moment.state for moment in game.moments(whole.match)]
    assert all(moment.state in true_states for moment in game.moments(match))
    if game.key == "drag-race":
        assert all(
            turn in review(match.state.setup, whole.match.events) for turn in review(match.state.setup, match.events)
        )
    else:
        assert len(story_of(match.state, match.events).fates) == len(match.state.cars)
    Autosave(document.content, path).keep()
    assert open_document(path).content.match.events == match.events


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_VALUES"])
def test_an_autosave_and_its_journal_together_stay_within_what_can_be_opened(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(autosave, "_BATCH", 1)
    saved = open_document(RACE).content
    kept, match = Autosave(saved, tmp_path / "a.json"), saved.match
    measure = len if limit == "MAX_BYTES" else saves.count_values
    monkeypatch.setattr(saves, limit, most := round(measure(saved.dumps()) * 1.05))
    with pytest.raises(SaveTooLarge, match="nothing was written"):
        for _ in range(100):
            kept.keep()
            last = saved.dumps()
            match.answer(match.question.seat, match.question.default())
    assert open_document(kept.path).content.dumps() == last and measure(last) <= most
