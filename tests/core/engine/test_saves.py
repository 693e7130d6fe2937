import json
from pathlib import Path

import pytest

from core.engine import saves
from core.engine.dice import SeededDice
from core.engine.records import record
from core.engine.saves import SavedGame
from core.files.errors import FileError
from tests.core.engine.toy import Toy, play, play_out, start

PATH = Path("toy.json")


def dumps(match):
    return SavedGame(Toy(), match).dumps()


def load(text):
    saved = saves.loads(text, {"toy": Toy()}, PATH)
    saves.check_playable(saved, text, PATH)
    return saved


def test_a_game_saved_at_any_decision_ends_as_it_would_have():
    match, texts = start(SeededDice(5)), []
    while question := match.question:
        texts.append(dumps(match))
        match.answer(question.seat, question.default())
    assert len(texts) > 12
    for text in [*texts, dumps(match)]:
        resumed = play_out(load(text).match)
        assert (resumed.state, resumed.events) == (match.state, match.events)


def test_reloading_rerolls_nothing():
    text = dumps(play(start(SeededDice()), 5, 3, 2))
    assert len({play(load(text).match, True).state for _ in range(20)}) == 1


def test_a_secret_is_not_saved_and_is_asked_for_again():
    match = start(SeededDice(5))
    before = dumps(match)
    assert dumps(play(match, 4711)) == before
    assert load(before).match.question.seat == 0


def test_what_was_undone_is_not_saved():
    saved = SavedGame(Toy(), play(start(SeededDice(5)), 5, 3, 2))
    saved.dumps()
    saved.match.undo()
    play(saved.match, 1)
    assert saved.dumps() == dumps(play(start(SeededDice(5)), 5, 3, 1))


def test_standing_choices_are_saved():
    assert load(SavedGame(Toy(), start(SeededDice(5)), {(1, "toy-walk")}).dumps()).always == {(1, "toy-walk")}


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ('"format": 2', '"format": 3', 2, "has format 3"),
        ('"format": 2', '"format": "3"', 2, "has format 3"),
        ('"format": 2', '"format": 0', 2, "damaged (format:"),
        ('"game": "toy"', '"game": "toi"', 4, "did you mean 'toy'"),
        ('"drawn": 0', '"drawn": -1', 6, "damaged (dice.drawn:"),
        ("[3, 0]", '[3, "x"]', 8, "damaged (state.squares.1:"),
        ("[3, 0]", "[3, 1000000000]", 8, "no game has such a number"),
        ("[3, 0]", "[3, NaN]", 8, "NaN is no usable number"),
        ("[3, 0]", "[3, -1]", 8, "off the board"),
        ("[3, 0]", "[3, 0", 8, "cut short or broken"),
        ('"toy-walk"', '"toy-moved"', 9, "'toy-moved' is no known step"),
        ('"toy-gamble", "seat": 1', '"toy-gamble", "seat": 2', 8, "do not agree"),
        ('"by": 2', '"by": null', 13, "damaged (events.2.by:"),
    ],
)
def test_damage_is_refused_with_its_line(old, new, line, words):
    text = dumps(play(start(SeededDice(5)), 5, 3, 2))
    assert text.count(old) == 1
    with pytest.raises(FileError) as caught:
        load(text.replace(old, new))
    assert caught.value.line == line
    assert words in caught.value.message


def test_a_newer_format_is_named_whatever_its_layout():
    with pytest.raises(FileError, match=r"has format 3.*update Floor It"):
        load(json.dumps({"format": 3, "kind": "game", "journal": []}))


def test_a_save_cut_short_anywhere_is_refused():
    text = dumps(play(start(SeededDice(5)), 5, 3, 2)).rstrip()
    for length in range(len(text)):
        with pytest.raises(FileError):
            load(text[:length])


def test_a_game_too_big_to_open_does_not_replace_its_last_save(tmp_path, monkeypatch):
    saved, path = SavedGame(Toy(), start(SeededDice(5))), tmp_path / "toy.json"
    saved.write(path)
    last = path.read_text()
    monkeypatch.setattr(saves, "MAX_BYTES", len(last))
    play_out(saved.match)
    with pytest.raises(FileError, match="outgrown"):
        saved.write(path)
    assert path.read_text() == last


def test_a_tag_names_one_record():
    with pytest.raises(ValueError, match="taken"):
        record("toy")(type("Twin", (), {}))
