import pytest
from PySide6.QtGui import QGuiApplication

from app.shell.documents import authors, gallery, pack_dialog
from app.shell.documents.pack_dialog import PackDialog
from app.widgets import dialogs
from core.files.text import write_text
from core.players.people import People, Person, save_people
from tests.app.shell.documents.toy import answer
from tests.core.sharing.test_pack import CAR, CUP, TRACK


@pytest.fixture
def garage(window, home):
    for name, text in {"tracks/block": TRACK, "cars/zoom": CAR, "cups/ours": CUP}.items():
        write_text(home / f"{name}.yaml", text)
    window.navigation.garage()
    return window.current


@pytest.fixture
def go_to_a_friends(garage, tmp_path, monkeypatch):
    return lambda: monkeypatch.setenv("FLOORIT_HOME", str(tmp_path / "friend"))


def tags(screen):
    cards = map(screen.cards.card, range(screen.cards.count()))
    return {card.text(): card.tag for card in cards if card.tag != "Shipped"}


def paste(screen, text):
    QGuiApplication.clipboard().setText(text)
    screen.commands["paste"].trigger()
    return screen.shell.notice.words.text()


def test_a_copied_car_arrives_with_its_author(garage, go_to_a_friends, monkeypatch):
    names = ["Sam"]
    monkeypatch.setattr(authors, "ask_author", lambda *_: names.pop())  # only once
    garage.commands["copy"].trigger()
    garage.commands["copy"].trigger()
    text = QGuiApplication.clipboard().text()
    assert paste(garage, text) == "Zoom is here already." and tags(garage) == {"Zoom": "Yours"}
    go_to_a_friends()
    assert paste(garage, f"```yaml\r\n{text}```") == "Imported Zoom."
    assert tags(garage) == {"Zoom": "By Sam"}


def test_a_design_with_no_author_is_neither_called_yours_nor_signed(garage):
    authors.remember_author("Sam")
    paste(garage, "name: Theirs\r\nparts: [spoiler]\r\n")
    assert tags(garage)["Theirs"] == "Imported"
    for row in (0, 2):  # and a shipped one
        garage.cards.setCurrentRow(row)
        garage.commands["copy"].trigger()
        assert "Sam" not in QGuiApplication.clipboard().text()


def test_pasting_says_where_another_kind_went_and_what_is_no_design(garage, home):
    assert paste(garage, "name: Hall\nlanes: 3") == "Imported Hall. Tracks are under Tracks."
    assert (home / "tracks" / "hall.yaml").exists()
    for text in ("", "See you at eight"):
        assert "holds no design" in paste(garage, text)


def test_the_author_is_one_of_the_people_or_typed(garage, monkeypatch):
    save_people(People([Person("Sam", "#ff0000"), Person("Kit", "#00ff00")]))
    field = authors.AuthorField(None)
    assert (field.author, field.count()) == ("Sam", 2)
    monkeypatch.setattr(gallery, "ask_author", lambda *_: "Gran")
    garage.commands["author"].trigger()
    assert tags(garage) == {"Zoom": "By Gran"}


def test_a_packed_cup_brings_its_designs_to_a_friends_galleries(garage, window, go_to_a_friends, tmp_path, monkeypatch):
    monkeypatch.setattr(dialogs, "file_to_write", lambda *_: tmp_path / "pack.zip")
    garage.commands["pack"].trigger()
    dialog = window.findChild(PackDialog)
    next(box for box in dialog.boxes.values() if box.text() == "Ours").click()
    dialog.author.setEditText("Sam")
    dialog.save.click()
    go_to_a_friends()
    asked = answer(monkeypatch, "Import")
    window.navigation.open_file(tmp_path / "pack.zip")
    assert asked == ["pack.zip holds 1 car, 1 track and 1 cup"] and tags(garage) == {"Zoom": "By Sam"}
    assert "author: Sam" in (tmp_path / "friend/cups/ours.yaml").read_text()
    garage.import_files([tmp_path / "pack.zip"])
    assert window.notice.words.text() == "1 car, 1 track and 1 cup are here already."


def test_tick_all_packs_what_is_not_yet_listed_but_nothing_unreadable(garage, window, home, tmp_path, monkeypatch):
    monkeypatch.setattr(pack_dialog, "_BATCH", 1)
    monkeypatch.setattr(dialogs, "file_to_write", lambda *_: tmp_path / "pack.zip")
    write_text(home / "tracks/bad.yaml", "kind: strip\nname: Bad\nlanes: many\n")
    garage.commands["pack"].trigger()
    dialog = window.findChild(PackDialog)
    assert len(dialog.boxes) == 1
    dialog.everything.click()
    dialog.save.click()
    assert "Packed 1 car, 1 track and 1 cup" in window.notice.words.text()
