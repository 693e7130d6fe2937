import json

import pytest

from app.cli.main import main
from core.championship.saves import race_path
from core.documents import open_document
from core.engine.autosave import ChangedOnDisk
from core.files import folders
from tests.core.championship.cups import DUEL, RING, TYPED, opened, season_of


def run(capsys, *words):
    status = main(["run", *map(str, words), "--json"])
    return status, json.loads(capsys.readouterr().out)


def test_run_plays_the_computers_to_the_end_and_the_saved_copy_needs_no_other_file(tmp_path, capsys):
    (tmp_path / "ring.yaml").write_text(RING)
    (tmp_path / "mine.yaml").write_text((folders.shipped("cars") / "ghost.yaml").read_text())
    players = "[{car: mine, driver: rookie}, {name: Red, car: hornet, driver: rookie, handicap: 3}]"
    cup = opened(tmp_path, f"tracks: [ring, ring]\nseed: 1\nrules: {{preset: family}}\nplayers: {players}\n").path
    status, report = run(capsys, cup, "--save", tmp_path / "out.json")
    first, second = report["races"]
    assert (status, report["ok"], report["over"], first["track"]) == (0, True, True, "Ring")
    assert sorted(first["finishers"]) == [1, 2] and second["grid"] == first["finishers"][::-1]
    points = {n: sum([10, 6][race["finishers"].index(n)] for race in (first, second)) for n in (1, 2)}
    assert {row["player"]: row["points"] for row in report["standings"]} == points
    for typed in tmp_path.glob("*.yaml"):
        typed.unlink()
    assert run(capsys, tmp_path / "out.json") == (0, report)
    assert open_document(tmp_path / "out.json").content.race(1).match.state.over


def test_run_stops_where_a_person_must_decide(tmp_path, capsys):
    _, report = run(capsys, opened(tmp_path, TYPED.replace(", driver: pro", "")).path)
    assert (report["ok"], report["over"], report["races"]) == (True, False, [])
    assert sorted(report["under_way"]["grid"]) == [1, 2, 3, 4]
    assert report["standings"][0] == {"player": 1, "name": "Ann", "points": 0}
    _, report = run(capsys, opened(tmp_path, "tracks: [bow-tie]").path)
    assert (report["ok"], report["over"], report["races"], report["standings"]) == (True, False, [], [])


def test_one_seed_gives_one_championship_of_drag_races(tmp_path, capsys):
    path = opened(tmp_path, DUEL).path
    _, report = run(capsys, path)
    assert report["over"] and [len(race["finishers"]) for race in report["races"]] == [1, 1]
    assert run(capsys, path) == (0, report)


def test_saving_never_replaces_the_typed_file(tmp_path, capsys):
    path = opened(tmp_path, DUEL).path
    status, report = run(capsys, path, "--save", path)
    assert status == 1 and "would replace a championship" in report["problems"][0] and path.read_text() == DUEL


@pytest.fixture
def under_way(tmp_path):
    season = season_of(tmp_path, DUEL)
    season.start_race()
    season.save_as(tmp_path / "saved.json")
    return season


def test_a_race_that_ended_just_before_a_kill_is_scored(under_way):
    race = under_way.race(0)
    while request := race.request():
        race.match.answer(request.question.seat, request.answer())
    race.write(race_path(under_way.path, 0))
    again = open_document(under_way.path).content
    assert again.catch_up() is None and again.championship.rounds[0].finishers == (race.match.state.winner,)


def test_a_race_whose_file_was_never_written_starts_again_the_same(under_way):
    race_path(under_way.path, 0).unlink()
    again = open_document(under_way.path).content
    assert again.catch_up() is None and again.start_race().dumps() == under_way.race(0).dumps()
    assert again.championship == under_way.championship


def test_another_race_in_its_place_is_refused(under_way):
    race = under_way.race(0)
    race.match.dice.seed += 1
    race.write(race_path(under_way.path, 0))
    assert "this is not race 1" in open_document(under_way.path).warnings[0]


def test_what_another_window_saved_is_left_alone(under_way):
    open_document(under_way.path).content.save()
    with pytest.raises(ChangedOnDisk):
        under_way.save()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"grid": [0, 1]', '"grid": [0, 0]'),
        ('"finishers": null', '"finishers": [5]'),
        ('"gone": []', '"gone": [1]'),
        ('"computer": "rookie"', '"computer": "nobody"'),
        ('"color": "#ff8a1f"', '"color": "orange"'),
        ('"length": 4', '"length": 4000'),
        ('"seed": 3', '"seed": []'),
    ],
)
def test_a_damaged_save_gets_a_message(under_way, old, new):
    text = under_way.path.read_text()
    (problem,) = opened(under_way.path.parent, text.replace(old, new), "bad.json").problems
    assert "bad.json:8: this saved championship is damaged" in problem
