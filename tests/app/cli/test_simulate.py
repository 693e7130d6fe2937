import csv
import json
import re
from pathlib import Path

import pytest

from app.cli.commands import simulate as command
from app.cli.main import main
from core.burning_rubber.reporting.statistics import FATES
from core.documents import open_document
from core.games import GAMES
from core.lab.pool import results_in_process


@pytest.fixture
def simulate(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(words):
        try:
            status = main(["simulate", "--game", "drag-race", "--races", "6", "--jobs", "1", *words.split()])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


def test_the_json_agrees_with_the_saved_games(simulate, tmp_path):
    (tmp_path / "mine.yaml").write_text("name: Mine\nlength: 5\nlanes: 4\n")
    words = "--drivers Rookie random --track mine.yaml --rule damage=yes --rule start=british --save-to out/a"
    status, out, err = simulate(f"{words} --seed 3 --json")
    report = json.loads(out)
    races = [open_document(path).content.match.state for path in sorted((tmp_path / "out/a").iterdir())]
    assert (status, err, report["races"]) == (0, "", 6)
    assert {(race.strip.name, race.rules.damage, race.rules.start) for race in races} == {("Mine", True, "british")}
    assert [race.name(0) for race in races] == ["Rookie", "Random"] * 3
    assert report["mean_rounds"] == pytest.approx(sum(race.turn for race in races) / 6)
    assert report["ties"] == sum(race.result == "tie" for race in races)
    assert report["seconds"] >= report["slowest_decision_seconds"] > 0
    for entrant, name in zip(report["entrants"], ["Rookie", "Random"], strict=True):
        wins = sum(race.winner is not None and race.name(race.winner) == name for race in races)
        finished = sum(race.finished[race.name(1) == name] for race in races)
        assert (entrant["driver"], entrant["car"], entrant["wins"]) == (name.lower(), None, wins)
        assert entrant["finished"] == finished
        assert entrant["mean_place"] == pytest.approx(2 - (wins + report["ties"] / 2) / 6)


def test_the_printed_seed_gives_the_same_table_again(simulate):
    first = simulate("--drivers rookie random")[1].splitlines()
    again = simulate(f"--drivers rookie random --seed {first[0].split()[-1]}")[1].splitlines()
    assert first[:-1] == again[:-1] and first[2].startswith("rookie")


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("--drivers pro", 2, "takes two drivers, not 1"),
        ("--drivers pro rooky", 2, "did you mean 'rookie'?"),
        ("--drivers pro ace --cars hornet", 2, "has no cars"),
        ("--drivers pro ace --laps 2", 2, "has no laps"),
        ("--drivers pro ace --races 0", 2, "from 1 to"),
        ("--drivers pro ace --jobs -1", 2, "from 1 to"),
        ("--drivers pro ace --rule damage", 2, "write KEY=VALUE"),
        ("--drivers pro ace --rule damge=true", 2, "did you mean 'damage'?"),
        ("--drivers pro ace --rule damage=maybe", 2, "true or false"),
        ("--drivers pro ace --rule damage=true --rule damage=false", 2, "given twice"),
        ("--drivers pro ace --track chesboard", 1, "did you mean 'chessboard'?"),
        ("--drivers pro ace --track kitchen-floor", 1, "a strip is needed"),
        ("--drivers pro ace --track wide.yaml", 1, "wide.yaml:2: lanes should be a whole number from 2 to 12"),
        ("--drivers pro ace --export out.txt", 2, "ends in .csv or .json"),
        ("--drivers pro ace --export-races out.json", 2, "ends in .csv"),
        ("--drivers pro ace --races 999999 --export wide.yaml/out.csv", 1, "cannot be written"),
        ("--drivers pro ace --races 999999 --export-races wide.yaml/out.csv", 1, "cannot be written"),
        ("--drivers random random --save-to wide.yaml", 1, "cannot be written"),
        ("--drivers random random --save-to wide.yaml --jobs 2 --races 2", 1, "cannot be written"),
    ],
)
def test_a_mistake_gets_its_cure_and_its_status(simulate, tmp_path, words, status, message):
    (tmp_path / "wide.yaml").write_text("length: 8\nlanes: 13\n")
    got, out, err = simulate(words)
    assert (got, out) == (status, "") and message in err


def test_a_game_without_computers(simulate, monkeypatch):
    monkeypatch.setattr(GAMES["burning-rubber"], "computers", {})
    status, out, err = simulate("--game burning-rubber --drivers pro ace --json")
    assert (status, json.loads(out)["ok"]) == (2, False) and "Burning Rubber has no computer drivers" in err


def test_an_interrupt_keeps_the_races_that_are_done(simulate, monkeypatch):
    def interrupted(experiment):
        yield next(results_in_process(experiment))
        raise KeyboardInterrupt

    monkeypatch.setattr(command, "results_in_process", interrupted)
    status, out, err = simulate("--drivers random random --json")
    assert (status, json.loads(out)["races"]) == (130, 1) and "stopped after 1 of 6" in err


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_exports_agree_keep_names_as_text_and_are_in_the_manual(simulate, tmp_path):
    (tmp_path / "a.yaml").write_text('name: "=1+1"\nparts: [gun]\n')
    (tmp_path / "b.yaml").write_text("name: 'Zoë, \"the\" 2nd'\nparts: [wing]\n", "utf-8")
    race = "--game burning-rubber --cars a.yaml b.yaml --drivers random --races 2 --seed 4"
    status, out, _ = simulate(f"{race} --json --export totals.csv --export-races races.csv")
    report, totals, races = json.loads(out), rows_of(tmp_path / "totals.csv"), rows_of(tmp_path / "races.csv")
    assert status == 0 and [row["car"] for row in totals] == ["'=1+1", 'Zoë, "the" 2nd']
    assert [(row["race"], row["grid"], row["entrant"]) for row in races] == [
        (*each,) for each in ("111", "122", "212", "221")
    ]
    assert {(row["rule_grid"], row["rule_drifts"], row["drifts"]) for row in races + totals} == {("safe", "false", "0")}
    for row, entrant in zip(totals, report["entrants"], strict=True):
        own = [each for each in races if each["car"] == row["car"]]
        assert int(row["crashes"]) == sum(int(each["crashes"]) for each in own) == entrant["incidents"]["crashes"]
        assert all(int(row[f"ended_{each['ended']}"]) == entrant["fates"][each["ended"]] for each in own)
    assert "In a race" in simulate(f"{race} --export all.json")[1]
    everything = json.loads((tmp_path / "all.json").read_text("utf-8"))
    assert everything["entrants"] == report["entrants"] and everything["heat"]["speed"]
    page = (Path(__file__).parents[3] / "docs" / "lab.md").read_text("utf-8")
    named = {*everything, *report, *everything["heat"], *report["entrants"][0], *report["incidents"], *FATES}
    assert named | (races[0].keys() - report["conditions"]) <= set(re.findall("`(.*?)`", page))


def test_the_totals_are_printed_even_if_they_cannot_be_exported(simulate, tmp_path):
    (tmp_path / "taken.csv").mkdir()
    status, out, err = simulate("--drivers random random --export taken.csv")
    assert status == 1 and "6 races" in out and "cannot be written" in err


@pytest.mark.parametrize(
    ("flag", "target", "name", "old"),
    [
        ("--export", "game.json", "game.json", '{"format": 1, "kind": "game"}'),
        ("--export-races", "car.csv", "car.csv", "kind: car"),
        ("--save-to", ".", "race-0001.json", '{"format": 3, "kind": "game"}'),
    ],
)
def test_no_output_replaces_a_file_of_another_kind_or_a_newer_format(tmp_path, capsys, flag, target, name, old):
    (tmp_path / name).write_text(old)
    words = ["simulate", "--game", "drag-race", "--drivers", "rookie", "rookie", "--races", "1"]
    assert main([*words, flag, str(tmp_path / target)]) == 1
    assert "would replace" in capsys.readouterr().err
    assert (tmp_path / name).read_text() == old
