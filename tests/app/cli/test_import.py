import json

import pytest

from app.cli.main import main
from tests.core.track.importers.laps import CASES

ROWS = "x,y\n0,0\n1800,0\n1800,400\n1200,400\n1100,14\n600,14\n500,500\n0,500\n"


@pytest.fixture(autouse=True)
def source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "ring.csv").write_text(ROWS)
    return path


def test_an_import_passes_the_check(capsys):
    assert main(["import", "ring.csv", "-o", "ring.yaml", "--length", "400", "--width", "7"]) == 0
    assert "ring.csv:1: note: eased stretches apart near (" in capsys.readouterr().err
    assert main(["check", "ring.yaml", "--json"]) == 0
    (report,) = json.loads(capsys.readouterr().out)["files"]
    assert (report["name"], round(report["length"]), report["narrowest"], report["grid_slots"]) == ("ring", 400, 7, 8)


def test_json_is_one_object_whatever_happens(capsys):
    assert main(["import", "ring.csv", "-o", "ring.yaml", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["length"] <= 600
    assert main(["import", "ring.csv", "-o", "ring.yaml", "--length", "40", "--json"]) == 1
    assert "would work" in json.loads(capsys.readouterr().out)["problems"][0]


@pytest.mark.parametrize("out", ["ring.csv", "./ring.csv", "link.yaml"])
def test_the_source_is_never_replaced(source, out, capsys):
    source.with_name("link.yaml").hardlink_to(source)
    assert main(["import", str(source), "-o", out]) == 1
    assert "its own source" in capsys.readouterr().err
    assert source.read_text() == ROWS


def test_bad_input_leaves_the_old_circuit_alone(source, capsys):
    source.write_text(ROWS + "nan,4\n")
    (old := source.with_name("old.yaml")).write_text("mine")
    assert main(["import", "ring.csv", "-o", "old.yaml"]) == 1
    assert capsys.readouterr().err.startswith("ring.csv:10: x is NaN")
    assert old.read_text() == "mine"


@pytest.mark.parametrize("flag", ["--width=0", "--width=nan", "--length=inf", "--length=long"])
def test_a_wrong_number_is_a_wrong_command_line(flag, capsys):
    with pytest.raises(SystemExit) as caught:
        main(["import", "ring.csv", "-o", "ring.yaml", flag])
    assert caught.value.code == 2
    assert "should be a number of units from" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "text", "found"),
    [
        ("car.yaml", "parts: [wing]", "a car"),
        ("strip.yaml", "lanes: 3", "a strip"),
        ("next.yaml", "format: 3\nkind: circuit", "a file from a newer Floor It"),
        ("notes.md", "my notes", "a file that is no circuit"),
    ],
)
def test_only_a_circuit_is_replaced(source, name, text, found, capsys):
    (other := source.with_name(name)).write_text(text)
    assert main(["import", "ring.csv", "--output", name]) == 1
    assert capsys.readouterr().err.startswith(f"{name}:1: the circuit would replace {found}")
    assert other.read_text() == text


def test_an_earlier_circuit_is_replaced(source):
    (old := source.with_name("old.yaml")).write_text("kind: circuit")
    assert main(["import", "ring.csv", "-o", "old.yaml"]) == 0
    assert "points" in old.read_text()


def report(capsys, *words):
    main(["import", *words, "-o", "ring.yaml", "--json"])
    return json.loads(capsys.readouterr().out)


def test_the_other_lines_are_listed_and_can_be_chosen(capsys):
    path = str(CASES / "site-and-track.geojson")
    assert "choose another with --line: 2: Grounds" in report(capsys, path)["notes"][0]
    chosen = report(capsys, path, "--line", "2")
    assert (chosen["name"], [line["taken"] for line in chosen["lines"]]) == ("Grounds", [False, True])
    assert "there is no line 3; choose from 1: Ring" in report(capsys, path, "--line", "3")["problems"][0]


def test_columns_are_asked_for_and_taken(source, capsys):
    source.write_text("a,b,c\n1,0,0\n2,0,90\n3,60,90\n4,60,0\n")
    assert "--columns X,Y" in report(capsys, "ring.csv")["problems"][0]
    assert "no column 'd'" in report(capsys, "ring.csv", "--columns", "c,d")["problems"][0]
    assert report(capsys, "ring.csv", "--columns", "c,2")["length"] == 300


def test_a_long_race_is_offered_short(capsys):
    full = report(capsys, "ring.csv")
    assert full["rounds"] == round(full["length"] / 10) + 2 and "--short" in full["notes"][-1]
    assert report(capsys, "ring.csv", "--short")["rounds"] < 30


def test_a_crossing_is_offered_a_bridge(source, capsys):
    source.write_text("x,y\n0,0\n300,-50\n1500,250\n1700,100\n1500,-50\n300,250\n0,200\n")
    assert main(["import", "ring.csv", "-o", "level.yaml"]) == 0
    assert "--bridges builds a bridge" in capsys.readouterr().err
    assert main(["import", "ring.csv", "-o", "bridged.yaml", "--bridges"]) == 0
    assert "bridges:" in source.with_name("bridged.yaml").read_text() and main(["check", "bridged.yaml"]) == 0
