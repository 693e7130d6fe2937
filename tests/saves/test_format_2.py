"""What format 2 added opens whole: new keys, cups, championships, packs, and the rest of a player's folder."""

import json
import shutil

import pytest
import yaml

from core.burning_rubber.house_rules import GRAND_PRIX
from core.car.own_parts import part_yaml, read_part_kind
from core.championship import saves as championship_saves
from core.documents import open_document
from core.files.yaml_reader import read_yaml
from core.players.people import Person, load_people
from core.sharing.designs import written
from core.time_trials.records import run_of
from core.time_trials.store import kept_track, load_records
from core.time_trials.trial import Trial, trial_of
from tests.saves.frozen import FORMAT_2
from tests.saves.test_formats import holds


def opened(name):
    return open_document(FORMAT_2 / name).content


def keys_in(name):
    return yaml.safe_load((FORMAT_2 / name).read_text("utf-8"))


@pytest.fixture
def folder(home):
    return shutil.copytree(FORMAT_2 / "folder", home)


@pytest.mark.parametrize("name", ["car.yaml", "circuit.yaml", "stage.yaml", "strip.yaml"])
def test_a_design_keeps_every_key(name):
    assert holds(yaml.safe_load(written(opened(name), "again").text), keys_in(name))


def test_a_part_keeps_every_key():
    assert holds(yaml.safe_load(part_yaml(read_part_kind(read_yaml(FORMAT_2 / "part.yaml")))), keys_in("part.yaml"))


def test_a_cup_and_a_pack_hold_their_designs():
    cup = opened("cup.yaml").championship
    assert (cup.name, cup.author, cup.points, cup.seed, cup.laps) == ("Stair Cup", "Zoë", (5, 3), 7, 1)
    assert cup.tracks == (opened("stage.yaml"),) * 2
    ann, bo = cup.players
    assert (ann.car.parts, ann.color, ann.handicap, ann.helped) == (opened("car.yaml").parts, "#ee5fa3", 1, True)
    assert bo.computer == "pro"
    designs = {each.kind: each.design for each in opened("pack.zip").designs}
    assert designs == {"championship": cup, "car": opened("car.yaml"), "circuit": opened("stage.yaml")}


def test_a_championship_has_its_points_its_first_race_and_its_second_under_way():
    season = opened("championship.json")
    frozen = json.loads((FORMAT_2 / "championship.json").read_text("utf-8"))
    assert holds(json.loads(championship_saves.dumps(season.championship))["championship"], frozen["championship"])
    assert [(row["name"], row["points"]) for row in season.report()["standings"]] == [("Ann", 5), ("Bo", 3)]
    assert season.race(0).winner == 0
    assert season.catch_up().match.question


def test_a_game_remembers_who_drives_and_what_is_not_asked():
    saved = opened("burning-rubber-gap.json")
    assert [saved.computer_at(seat) for seat in range(3)] == [None, "pro", None]
    assert saved.always == {(0, "put-debris")}


def test_records_are_found_from_their_track_and_rules_with_their_ghost(folder):
    trial = Trial(opened("circuit.yaml"), GRAND_PRIX)
    records = load_records(trial)
    (run,) = records.runs
    assert (records.medals, records.warning) == ((9.75, 10.5, 12.25), "")
    assert (run.name, run.time, str(run.day)) == ("Ann", 19.61, "2026-12-30") and run.ghost
    assert kept_track(records.layout) == trial.circuit
    game = opened("burning-rubber-time-trial.json")
    assert (trial_of(game).key, run_of(game).id) == (trial.key, run.id)


def test_the_players_are_remembered(folder):
    wins = {"drag-race": 4, "championships": 1}
    assert load_people().everyone == [Person("Ann", "#ee5fa3", "Ghost", True, {"burning-rubber": 2}, wins)]


def test_an_autosave_has_the_events_of_its_journal(folder):
    document = open_document(folder / "games" / "autosave-1.json")
    assert document.problems + document.warnings == []
    assert len(document.content.match.events) == 32
