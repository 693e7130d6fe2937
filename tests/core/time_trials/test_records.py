import os
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from core.documents import open_document
from core.files.errors import FileError
from core.files.text import write_text
from core.time_trials import store
from core.time_trials.ghost import MAX_ROUNDS
from core.time_trials.records import MAX_RUNS, Records
from core.time_trials.store import all_records, change_records, kept_track, load_records, records_path
from core.time_trials.verdict import verdict
from tests.core.time_trials.runs import GHOST, dash, run

RUNS = run("Ann", 9.5), run('Bob: "#1", <b>', 10.25), run("Zoë", 11.0)


def add(trial, new):
    return change_records(trial, lambda records: records.with_run(new))


@pytest.fixture
def path():
    change_records(dash(), lambda records: replace(records, runs=RUNS, medals=(9.0, 10.0, 12.5)))
    return records_path(dash())


def test_records_come_back_whole(path):
    assert load_records(dash()) == Records(dash().key, "Dash", dash().rules, (9.0, 10.0, 12.5), RUNS)
    document = open_document(path)
    assert (document.kind, document.problems, document.facts) == ("records", [], {"runs": 3})


def test_the_ten_fastest_are_kept_and_everyones_best_with_its_ghost():
    records = Records("key").with_run(run("Slow", 30))
    for time in range(25, 10, -1):
        records = records.with_run(run("ann" if time % 2 else "Ann", time))
    assert [each.time for each in records.runs] == [*range(11, 21), 30]
    assert [each.time for each in records.runs if each.ghost] == [11, 30]
    assert [records.ghost_for(name).time for name in ("SLOW", "Newcomer")] == [30, 11]


def test_one_run_is_counted_once(path):
    assert add(dash(), RUNS[1]).runs == RUNS


def test_a_changed_track_starts_new_records_and_keeps_the_old_with_their_track(path):
    changed = dash("start: 20")
    assert load_records(changed).runs == () and load_records(changed).medals is None
    add(changed, run("Ann", 8))
    assert {each.layout: len(each.runs) for each in all_records()} == {dash().layout: 3, changed.layout: 1}
    assert kept_track(dash().layout) == dash().circuit


def test_damage_to_any_line_costs_only_that_line_and_is_told(path):
    lines = path.read_bytes().splitlines()
    for index, line in enumerate(lines):
        path.write_bytes(b"\n".join([*lines[:index], line[:3] + b"\0\xff{" + line[6:], *lines[index + 1 :]]))
        records = load_records(dash())
        assert "damaged" in records.warning and path.name in records.warning
        assert len(records.runs) == 3 - (b"time:" in line)
        assert sum(bool(each.ghost) for each in records.runs) == 3 - (b"id:" in line)
        assert (records.medals is None) == line.startswith(b"medals")


def test_a_file_that_is_cut_short_anywhere_keeps_its_whole_lines_and_is_told(path):
    whole = path.read_bytes()
    for size in [0, whole.index(b"ghosts"), *Random(1).sample(range(len(whole) - 6), 25)]:
        path.write_bytes(whole[:size])
        records = load_records(dash())
        assert records.warning and len(records.runs) == whole[:size].count(b'31"}')


def test_a_damaged_file_is_copied_aside_before_it_is_mended(path):
    damaged = path.read_bytes().replace(b"time: 9.5", b"time: 9.%")
    path.write_bytes(damaged)
    warning = add(dash(), run("Di", 8)).warning
    (copy,) = path.parent.glob("*.damaged")
    assert copy.read_bytes() == damaged and copy.name in warning and "2 times were saved" in warning
    mended = load_records(dash())
    assert not mended.warning and [each.time for each in mended.runs] == [8, 10.25, 11]


@pytest.mark.parametrize("text", ["format: 3\nkind: records\n", "kind: car\nname: Mine\n"])
def test_a_newer_file_or_another_kind_is_left_alone(path, text):
    path.write_text(text)
    with pytest.raises(FileError, match=r"newer Floor It|a car"):
        add(dash(), RUNS[0])
    assert path.read_text() == text and all_records()[0].warning


def test_nothing_else_is_written_over_records(path):
    with pytest.raises(FileError, match="would replace a records file"):
        write_text(path, "kind: car\n")


def test_the_fullest_records_are_within_the_readers_limits():
    ghosts = [GHOST * MAX_ROUNDS] * 20 + [()] * MAX_RUNS  # over 2 MB of them
    runs = tuple(replace(run(f"{number:060}", 10 + number), ghost=ghosts[number]) for number in range(MAX_RUNS))
    change_records(dash(), lambda records: replace(records, runs=runs))
    records = load_records(dash())
    assert not records.warning and len(records.runs) == MAX_RUNS and records.runs[0] == runs[0]


def test_the_verdict_tells_the_record_the_ghost_and_the_next_medal():
    records = Records("key", medals=(9.0, 10.0, 12.5), runs=RUNS)
    new = run("Zoë", 10.4)
    words = "Your best yet! The record is 9.50, by Ann. You beat your ghost by 0.60. Go 0.40 faster for silver."
    assert verdict(new, records.with_run(new), RUNS[2]) == words


def set_medals(trial):
    change_records(trial, lambda records: replace(records, medals=(9.0, 10.0, 12.5)))


def test_only_the_latest_medals_of_trials_that_nobody_ran_are_kept(path, monkeypatch):
    monkeypatch.setattr(store, "MOST_UNRUN", 2)
    os.utime(path, (0, 0))
    trials = [replace(dash(), circuit=replace(dash().circuit, finish=10 + number)) for number in range(4)]
    for number, trial in enumerate(trials, 1):
        set_medals(trial)
        os.utime(records_path(trial), (number, number))
    assert [load_records(trial).medals is not None for trial in trials] == [False, False, True, True]
    assert load_records(dash()).runs == RUNS


@pytest.mark.parametrize("spoil", [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[:30] + b"\0[")])
def test_medals_that_are_deleted_or_damaged_are_set_again(spoil):
    set_medals(dash())
    spoil(records_path(dash()))
    assert load_records(dash()).medals is None
    set_medals(dash())
    assert load_records(dash()).medals == (9.0, 10.0, 12.5)
