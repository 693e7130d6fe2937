import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QInputDialog

from app.shell.documents import gallery as gallery_module
from app.shell.documents.gallery import Gallery
from app.shell.documents.recovery import recover
from tests.app.shell.documents.toy import STRIP, answer, lengthen


@pytest.fixture
def gallery(shell, shipped):
    shell.push(Gallery(shell, "Strips", [STRIP]))
    return shell.current


def names(gallery):
    return [entry.name for entry in gallery.entries]


def drop(widget, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    how = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(widget, QDragEnterEvent(QPointF(50, 200), *how))
    QApplication.sendEvent(widget, QDropEvent(QPointF(50, 200), *how))


def test_a_new_design_is_there_and_chosen_on_coming_back(gallery, shell):
    gallery.buttons["new-strip"].click()
    lengthen(shell.current.document, 9)
    shell.current.save()
    shell.back()
    assert names(gallery) == ["New strip", "Runway"]
    assert gallery.chosen.design.length == 9


def test_enter_opens_the_chosen_one(gallery, shell, shipped, qtbot):
    qtbot.keyClick(gallery.cards, Qt.Key.Key_Return)
    assert [screen.document.path for screen in shell.screens[2:]] == [shipped]


def test_a_shipped_one_can_only_be_copied_and_the_copy_renamed(gallery, home, monkeypatch):
    assert not gallery.commands["rename"].isEnabled()
    assert not gallery.commands["delete"].isEnabled()
    gallery.commands["duplicate"].trigger()
    gallery.commands["duplicate"].trigger()
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: (" Air/field ", True))
    gallery.commands["rename"].trigger()
    assert names(gallery) == ["Air/field", "Runway 2", "Runway"]
    assert sorted(path.name for path in (home / "tracks").iterdir()) == ["air-field.yaml", "runway-2.yaml"]


def test_delete_uses_the_trash_without_asking(gallery, tmp_path, monkeypatch):
    monkeypatch.setattr(gallery_module, "move_to_trash", lambda path: path.rename(tmp_path / "trashed"))
    gallery.commands["duplicate"].trigger()
    gallery.commands["delete"].trigger()
    assert names(gallery) == ["Runway"]
    assert "Runway 2" in (tmp_path / "trashed").read_text()


@pytest.mark.parametrize(("choice", "left"), [("Keep", 2), (None, 2), ("Delete for good", 1)])
def test_with_no_trash_delete_asks_first(gallery, monkeypatch, choice, left):
    monkeypatch.setattr(gallery_module, "move_to_trash", lambda path: False)
    answer(monkeypatch, choice)
    gallery.commands["duplicate"].trigger()
    gallery.commands["delete"].trigger()
    assert len(gallery.entries) == left


def test_dropped_files_are_imported_once_and_bad_ones_named(gallery, shell, tmp_path):
    good, bad, car = (tmp_path / f"{stem}.yaml" for stem in ("good", "bad", "car"))
    good.write_text("name: Küche\nlanes: 3\n", encoding="utf-16")
    bad.write_text("kind: strip\nlanes: 99\n")
    car.write_text("kind: car\n")
    drop(gallery.cards.viewport(), bad, good, car, good)
    assert names(gallery) == ["Küche", "Runway"]
    assert f"{bad}:2:" in shell.notice.words.text()
    assert "this is a car" in shell.notice.words.text()


def test_a_bad_file_shows_its_message_and_hides_no_other(gallery, shell, home):
    (home / "tracks").mkdir(parents=True)
    (home / "tracks" / "bad.yaml").write_text("kind: strip\nlanse: 3\n")
    gallery.refresh(home / "tracks" / "bad.yaml")
    gallery.grab()
    assert names(gallery) == ["bad.yaml", "Runway"]
    assert "did you mean 'lanes'?" in gallery.cards.card(0).words
    gallery.commands["edit"].trigger()
    assert shell.current is gallery
    assert "bad.yaml:2:" in shell.notice.words.text()


def test_work_that_a_crash_left_unsaved_comes_back(gallery, shell):
    gallery.buttons["new-strip"].click()
    editor = shell.current
    for length in (12, 10, 9):
        lengthen(editor.document, length, run="nudge")
    lengthen(editor.document, 20)
    editor.document.undo()
    assert recover([STRIP]) == []  # it is still open
    editor.spare._lock.unlock()  # as when the program dies
    gallery.entered()
    gallery.entered()
    assert names(gallery) == ["New strip (recovered)", "Runway"]
    assert gallery.entries[0].design.length == 9


@pytest.mark.parametrize("choice", ["Save", "Don't save"])
def test_leaving_in_good_order_leaves_nothing_to_recover(gallery, shell, home, monkeypatch, choice):
    gallery.buttons["new-strip"].click()
    lengthen(shell.current.document, 9)
    assert len(list(home.glob("unsaved/*/*.yaml"))) == 1
    answer(monkeypatch, choice)
    shell.back()
    assert list(home.glob("unsaved/*/*")) == []
