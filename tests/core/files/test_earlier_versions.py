import os
from datetime import datetime

import pytest

from core.files.earlier_versions import VersionNotKept, versions_of, write_keeping_version
from core.track.strip import Strip
from core.track.writer import save_track


def kept(path):
    return [version.path.read_text() for version in versions_of(path)]


def save(path, *texts):
    for text in texts:
        write_keeping_version(path, text)


def test_the_last_eight_are_kept_newest_first(tmp_path):
    save(tmp_path / "a.yaml", *(f'name: "#{number}"' for number in range(12)))
    assert kept(tmp_path / "a.yaml") == [f'name: "#{number}"' for number in range(10, 2, -1)]


def test_repeats_push_no_version_out(tmp_path):
    save(tmp_path / "a.yaml", "name: first", *["name: a", "name: a", "name: b"] * 9)
    assert kept(tmp_path / "a.yaml") == ["name: a", "name: b", "name: first"]


@pytest.mark.parametrize("comment", ["#add a wing", "# why", "#bad", 'about: "x" #fade'])
def test_a_version_with_comments_stays_for_good(tmp_path, comment):
    save(tmp_path / "a.yaml", f"name: a\n{comment}\n", *(f"name: {number}" for number in range(12)))
    assert kept(tmp_path / "a.yaml")[8:] == [f"name: a\n{comment}\n"]


def test_a_version_has_the_bytes_and_the_date_of_its_save(tmp_path):
    (path := tmp_path / "a.yaml").write_text("name: Küche\n", encoding="utf-16")
    before, then = path.read_bytes(), datetime(2020, 3, 7, 9, 15)
    os.utime(path, (then.timestamp(),) * 2)
    save(path, "name: b")
    assert [(version.path.read_bytes(), version.saved) for version in versions_of(path)] == [(before, then)]


def test_files_of_one_name_keep_apart_and_versions_move_with_the_players_folder(tmp_path, home, monkeypatch):
    for folder in (tmp_path / "one", tmp_path / "two", home / "cars"):
        save(folder / "a.yaml", f"name: {folder.name}", "name: new")
    assert [kept(tmp_path / name / "a.yaml") for name in ("one", "two")] == [["name: one"], ["name: two"]]
    monkeypatch.setenv("FLOORIT_HOME", str(moved := home.rename(tmp_path / "moved")))
    assert kept(moved / "cars" / "a.yaml") == ["name: cars"]


def test_a_file_is_not_replaced_if_its_version_cannot_be_kept(tmp_path, home):
    home.write_text("a file where the folder should be")
    with pytest.raises(VersionNotKept):
        save(tmp_path / "a.yaml", "name: a", "name: b")
    assert (tmp_path / "a.yaml").read_text() == "name: a"


def test_a_track_saved_by_a_command_keeps_a_version_too(tmp_path):
    for name in ("Old", "New"):
        save_track(Strip(name), tmp_path / "a.yaml")
    assert ["name: Old" in text for text in kept(tmp_path / "a.yaml")] == [True]
