import json
import os

import pytest

from core.burning_rubber.game import start_race
from core.documents import open_document
from core.engine import autosave
from core.engine.autosave import Autosave, ChangedOnDisk, journals_of
from core.engine.dice import SeededDice
from core.engine.saves import SavedGame
from core.files.errors import FileError
from core.games import GAMES
from tests.random_play import RandomPlayer, random_setup


@pytest.fixture
def kept(tmp_path, monkeypatch):
    monkeypatch.setattr(autosave, "_BATCH", 15)
    return Autosave(SavedGame(GAMES["burning-rubber"], start_race(random_setup(1), SeededDice(1))), tmp_path / "a.json")


def play(kept, decisions, seed=0):
    match, player = kept.saved.match, RandomPlayer(seed, 0.02)
    for _ in range(decisions):
        match.answer(match.question.seat, player.answer(match.question))
        kept.keep()


def on_disk(kept):
    document = open_document(kept.path)
    assert document.problems + document.warnings == []
    return document.content.dumps()


def test_the_file_and_its_journal_hold_the_whole_game_after_every_decision_and_undo(kept):
    for number in range(16):
        play(kept, 1, number)
        assert on_disk(kept) == kept.saved.dumps()
        if number % 3 == 0 and kept.saved.match.can_undo:
            kept.saved.match.undo()
            kept.keep()
            assert on_disk(kept) == kept.saved.dumps()
    file = json.loads(kept.path.read_text())
    assert file["journal"]["events"] > len(file["events"])


def test_closing_leaves_one_file_that_stands_alone(kept):
    play(kept, 12)
    assert journals_of(kept.path)
    kept.close()
    assert list(kept.path.parent.iterdir()) == [kept.path]
    assert kept.path.read_text() == kept.saved.dumps()


def test_what_a_cut_off_write_left_in_the_journal_is_ignored_and_then_replaced(kept):
    play(kept, 12)
    (journal,) = journals_of(kept.path)
    with journal.open("a") as file:
        file.write('{"tag": "turn-beg')
    assert on_disk(kept) == kept.saved.dumps()
    play(kept, 10)
    assert on_disk(kept) == kept.saved.dumps()


def test_a_full_disk_leaves_the_last_save_standing_and_saving_goes_on_afterwards(kept, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    play(kept, 10)
    before = kept.saved.dumps()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        for _ in range(10):
            with pytest.raises(FileError, match="no space left"):
                play(kept, 1)
    assert on_disk(kept) == before
    kept.keep()
    assert on_disk(kept) == kept.saved.dumps()


def test_a_second_window_is_not_overwritten(kept):
    play(kept, 12)
    second = Autosave(open_document(kept.path).content, kept.path)
    play(second, 2)
    with pytest.raises(ChangedOnDisk):
        play(kept, 1)
    with pytest.raises(ChangedOnDisk):
        kept.close()
    assert on_disk(second) == second.saved.dumps()
    assert len(journals_of(kept.path)) == 1


def test_a_journal_that_was_deleted_is_reported_and_written_again(kept):
    play(kept, 12)
    journals_of(kept.path)[0].unlink()
    assert "is missing" in open_document(kept.path).warnings[0]
    kept.keep()
    assert on_disk(kept) == kept.saved.dumps()


def test_a_journal_outside_the_folder_is_refused(kept):
    play(kept, 12)
    kept.path.write_text(kept.path.read_text().replace('"file": "', '"file": "../'))
    assert "no journal's name" in open_document(kept.path).problems[0]
