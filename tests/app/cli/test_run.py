import json
from pathlib import Path

import pytest

from app.cli.main import main

SCENARIO = """\
kind: scenario
game: burning-rubber
track: {width: 12, smooth: false, points: [[0, 0], [90, 0], [90, 50], [0, 50]], start: 20}
cars:
  - {car: {name: Ant, parts: [wing, exhaust]}, at: [30, 0], speed: 4}
turns:
  - {car: 1, roll: {yellow: [2], green: [3]}, speed: 7}
"""


@pytest.fixture(autouse=True)
def scenario(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("dash.yaml").write_text(SCENARIO)


def run(capsys, *words):
    status = main(["run", *words, "--json"])
    out, err = capsys.readouterr()
    return status, json.loads(out), err


def test_a_scenario_as_json(capsys):
    status, report, err = run(capsys, "dash.yaml")
    car = {"name": "Ant", "state": "driving", "at": [37, 0], "heading": 0, "speed": 7, "marker": [44, 0]}
    assert (status, err) == (0, "")
    assert report["cars"][0].items() >= (car | {"top_speed": 11, "hits": 0, "flames": 0, "place": None}).items()
    assert report["turns"] == [{"car": 1, "pips": 1, "rolled": {}}]


def test_a_scenario_in_words(capsys):
    assert main(["run", "dash.yaml"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "Round 1"
    assert lines[-1].startswith("1 Ant: driving at (37.00, 0.00), heading 0, speed 7 of 11")


def test_what_a_turn_had_no_use_for_is_noted(capsys):
    Path("dash.yaml").write_text(SCENARIO.replace("speed: 7", "dice: {crash: [6]}"))
    status, _, err = run(capsys, "dash.yaml")
    assert (status, err) == (0, "dash.yaml:7: note: turn 1 had no use for: crash dice\n")


def test_an_illegal_turn_is_named_with_its_rule_and_nothing_is_saved(capsys):
    Path("dash.yaml").write_text(SCENARIO.replace("speed: 7", "speed: 8"))
    status, report, err = run(capsys, "dash.yaml", "--save", "dash.json")
    assert (status, report["ok"], Path("dash.json").exists()) == (1, False, False)
    assert err.startswith("dash.yaml:7: turn 1: ")
    assert "rule 5" in err


@pytest.mark.parametrize("out", ["games/dash.json", "saved.yaml"])
def test_a_save_stands_where_the_scenario_ended_and_can_be_replaced(capsys, out):
    for _ in range(2):
        status, played, _ = run(capsys, "dash.yaml", "--save", out)
        assert status == 0
    Path("dash.yaml").unlink()
    status, resumed, _ = run(capsys, out)
    assert (status, resumed["cars"], "turns" in resumed) == (0, played["cars"], False)
    assert resumed["log"][: len(played["log"])] == played["log"]


@pytest.mark.parametrize(
    ("out", "words"),
    [
        ("dash.yaml", "would replace a scenario"),
        ("car.json", "would replace a car"),
        (".", "folder"),
        ("dash.yaml/x.json", "cannot be written"),
        ("x" * 999, "cannot be written"),
    ],
)
def test_a_save_that_would_do_harm_or_cannot_be_made_is_refused(capsys, out, words):
    Path("car.json").write_text('{"kind": "car"}')
    status, report, err = run(capsys, "dash.yaml", "--save", out)
    assert (status, report["ok"]) == (1, False)
    assert words in err
    assert {p.name: p.read_text() for p in Path().iterdir()} == {"dash.yaml": SCENARIO, "car.json": '{"kind": "car"}'}


def test_a_car_is_not_run(capsys):
    Path("car.yaml").write_text("parts: [wing]")
    status, _, err = run(capsys, "car.yaml")
    assert status == 1
    assert "this is a car; 'run' takes a scenario or a saved game" in err


def test_a_save_never_replaces_another_programs_file(capsys):
    Path("ring.csv").write_text("x,y\n0,0\n")
    assert run(capsys, "dash.yaml", "--save", "ring.csv")[0] == 1
    assert Path("ring.csv").read_text() == "x,y\n0,0\n"


def test_a_white_cannot_shoot_with_no_target(capsys):
    Path("dash.yaml").write_text(SCENARIO.replace("speed: 7", "white-as: [red]"))
    status, _, err = run(capsys, "dash.yaml")
    assert status == 1 and "only with a 'target'" in err
