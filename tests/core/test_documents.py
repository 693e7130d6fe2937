import json
import re
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from core import documents
from core.documents import open_document
from core.files import folders
from core.files.text import write_text

SAVES = Path(__file__).parents[1] / "saves" / "1"
SCENARIO = """\
kind: scenario
game: burning-rubber
track: {width: 12, smooth: false, points: [[0, 0], [90, 0], [90, 50], [0, 50]], start: 20}
cars:
  - {car: {name: Ant, parts: [wing, exhaust, gun]}, at: [30, 0], speed: 4}
  - {car: {name: Bee, parts: [doors]}, at: [45, 2], speed: 3}
turns:
  - {car: 1, ruler: [0, 1], target: 2, roll: {yellow: [6], red: [3]}, shots: 2, jink: 1, dice: {shot: [6, 5]}}
"""
TYPED = [SCENARIO, *((SAVES / name).read_text("utf-8") for name in ("car.yaml", "circuit.yaml"))]
OUR_FAULT = "itself failed"
fuzz = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)


@pytest.fixture
def opened(tmp_path):
    def write_and_open(text, name="x.yaml"):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return open_document(tmp_path / name)

    return write_and_open


def test_everything_shipped_is_sound():
    shipped = documents.shelf("cars") + documents.shelf("tracks")
    assert len(shipped) >= 13
    assert [problem for document in shipped for problem in document.problems + document.warnings] == []


def test_one_bad_file_does_not_hide_the_others(home):
    write_text(home / "cars" / "a.yaml", "parts: [")
    write_text(home / "cars" / "b.yml", "parts: [wing]")
    assert [(d.path.name, d.ok) for d in documents.shelf("cars")[-2:]] == [("a.yaml", False), ("b.yml", True)]


def test_a_fault_of_ours_is_a_problem_of_that_file_alone(opened, monkeypatch):
    monkeypatch.setattr(documents, "car_problems", lambda car: 1 / 0)
    document = opened("parts: [wing]")
    assert document.content is None
    assert OUR_FAULT in document.problems[0]


def test_an_over_budget_car_opens_so_that_it_can_be_mended(opened):
    document = opened("name: Greedy\nparts: [wing, wing, gun, gun, exhaust, exhaust, doors]")
    assert len(document.content.parts) == 7
    assert document.problems == [f"{document.path}:2: Greedy spends 7 of 6 dice; take parts off"]


def test_an_object_off_the_road_is_only_a_warning(opened):
    document = opened(TYPED[2] + "  - {object: cone, at: [500, 500]}")
    assert document.ok
    assert ":20: warning: the cone at (500, 500) is off the road" in document.warnings[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", TYPED[1:], ids=["car", "circuit"])
def test_a_file_typed_on_another_system_is_the_same(opened, text, encoding):
    retyped = re.sub(r"(?m)^([\w-]+):", lambda key: key[1].upper() + " :", text).replace("\n", "  \r\n\r\n")
    retyped = retyped.replace("25.5", "25,5").replace(": 2 ", ': "2" ').replace('"#0055bf"', "#0055BF")
    assert opened(retyped.encode(encoding), "größe.YML").content == opened(text).content is not None


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("burning-rubber", "burning-ruber", 2, "did you mean 'burning-rubber'"),
        ("wing,", "wign,", 5, "did you mean 'wing'"),
        ("ruler", "rular", 8, "did you mean 'ruler'"),
        ("[0, 1]", "[0, 5]", 8, "turn 1: hinge 2 takes -4 to 4 clicks, not 5 (rule 5,"),
        ("yellow: [6]", "yellow: [7]", 8, "d6 cannot show 7"),
        ("[45, 2]", "[45, 20]", 6, "car 2 is off the track"),
        ("[doors]", "[doors, doors, wing, wing, wing, gun, gun]", 6, "spends 7 of 6"),
        ("{name: Bee, parts: [doors]}", "x.yaml", 1, "this is a scenario, but a car is needed"),
        ("{name: Bee, parts: [doors]}", "&bee {parts: *bee}", 6, "refers to nothing"),
    ],
)
def test_a_bad_scenario_is_refused_with_the_line(opened, old, new, line, words):
    document = opened(SCENARIO.replace(old, new))
    assert document.problems[0].startswith(f"{document.path}:{line}: ")
    assert words in document.problems[0]


def test_a_car_must_fit_round_the_track(opened):
    text = SCENARIO.replace("[90, 50]", "[90, 50, 2]").replace("name: Bee", "name: Bee, chassis: {width: 12}")
    assert re.search(r":6: Bee does not fit .* only 2 units wide.* choose a smaller car", opened(text).problems[0])


def test_a_fault_in_a_named_file_is_reported_there(opened, tmp_path):
    write_text(tmp_path / "bee.yaml", "name: Bee\nparts: [dors]")
    (problem,) = opened(SCENARIO.replace("{name: Bee, parts: [doors]}", "bee")).problems
    assert problem.startswith(f"{tmp_path / 'bee.yaml'}:2: unknown part 'dors'")


@pytest.mark.parametrize(
    ("text", "name", "kind"),
    [('{"parts": ["wing"]}', "car.json", "car"), ('{"kind": "strip"}', "strip.json", "strip"), (None, "race", "game")],
)
def test_the_content_tells_the_kind_and_not_the_suffix(opened, text, name, kind):
    document = opened(text or (SAVES / "burning-rubber-mid-turn.json").read_text(), name)
    assert (document.kind, document.problems) == (kind, [])


def test_a_saved_game_needs_no_car_track_or_part_to_exist(opened, monkeypatch):
    text = (SAVES / "burning-rubber-mid-turn.json").read_text().replace('"wing"', '"propeller"')
    monkeypatch.setattr(folders, "shelf", lambda name: [])
    document = opened(text, "race.json")
    assert document.content.match.state.design(0).parts[0].name == "propeller"


WORDS = [
    "0",
    "-1",
    "2",
    "8",
    "0.25",
    "1e-7",
    "9999",
    ".nan",
    "[]",
    "{}",
    "~",
    "x",
    "true",
    '"\\0"',
    "*a",
    "..",
    "|",
    "",
]


@settings(fuzz, max_examples=250)
@given(data=st.data())
def test_no_slip_of_the_hand_breaks_a_reader(opened, data):
    text = data.draw(st.sampled_from(TYPED))
    for _ in range(data.draw(st.integers(1, 2))):
        start, end = data.draw(st.sampled_from([token.span() for token in re.finditer(r"[\w.-]+|\S", text)]))
        text = text[:start] + data.draw(st.sampled_from(WORDS)) + text[end:]
    document = opened(text)
    assert document.ok == (document.content is not None) or document.kind in ("car", "circuit")
    for problem in document.problems:
        assert re.match(rf"{re.escape(str(document.path))}:\d+: \S", problem)
        assert OUR_FAULT not in problem


def keys_in(data, key=()):
    steps = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    return [found for step in steps for found in [(*key, step), *keys_in(data[step], (*key, step))]]


@settings(fuzz, max_examples=150)
@given(data=st.data(), value=st.sampled_from([..., None, -1, 0, 1, 7, 10**9, 1e300, "nan", "x", [], [9], {}]))
def test_a_damaged_save_is_refused_or_else_plays_on(opened, data, value):
    holder = file = json.loads((SAVES / "burning-rubber-mid-turn.json").read_text())
    part = data.draw(st.sampled_from(["state", "steps", "events"]))
    *way, last = data.draw(st.sampled_from(keys_in(file[part], (part,))))
    for step in way:
        holder = holder[step]
    if value is ...:
        del holder[last]
    else:
        holder[last] = value
    document = opened(json.dumps(file, indent=1), "race.json")
    if not document.ok:
        assert "this saved game is damaged" in document.problems[0]
        return
    game, match = document.content.game, document.content.match
    for _ in range(12):
        match.answer(match.question.seat, match.question.default())
    assert len(game.log(match)) > 12
