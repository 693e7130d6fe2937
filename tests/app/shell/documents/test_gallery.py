from datetime import datetime, timedelta

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QInputDialog

from app.shell import jobs
from app.shell.documents import gallery as gallery_module
from app.shell.documents.editor import Editor
from app.shell.documents.gallery import Gallery
from app.shell.documents.recovery import recover
from app.shell.documents.spare_copies import left_behind
from app.shell.documents.versions_dialog import VersionsDialog, day_and_time
from core.files.earlier_versions import versions_of
from core.files.text import write_text
from core.track.strip import Strip
from tests.app.shell.documents.toy import STRIP, answer, full_disk, lengthen


@pytest.fixture
def gallery(shell, shipped):
    shell.push(Gallery(shell, "Strips", [STRIP], Editor))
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
    good, bad, part = (tmp_path / f"{stem}.yaml" for stem in ("good", "bad", "part"))
    good.write_text("name: Küche\nlanes: 3\n", encoding="utf-16")
    bad.write_text("kind: strip\nlanes: 99\n")
    part.write_text("kind: part\n")
    drop(gallery.cards.viewport(), bad, good, part, good)
    assert names(gallery) == ["Küche", "Runway"]
    assert f"{bad}:2:" in shell.notice.words.text()
    assert "this is a part" in shell.notice.words.text()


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
    assert recover([STRIP]).entries == []  # it is still open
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


def saved_at_lengths(gallery, *lengths):
    gallery.buttons["new-strip"].click()
    editor = gallery.shell.current
    for length in lengths:
        lengthen(editor.document, length)
        editor.save()
    gallery.shell.back()
    return editor.document.path


def lengths_offered(gallery):
    gallery.commands["versions"].trigger()
    dialog = next(each for each in gallery.findChildren(VersionsDialog) if each.isVisible())
    dialog.grab()
    entries = [dialog.cards.card(row).entry for row in range(dialog.cards.count())]
    return dialog, [entry.design and entry.design.length for entry in entries]


def test_restoring_a_version_keeps_the_one_that_it_replaces(gallery):
    saved_at_lengths(gallery, 9, 10, 11)
    dialog, lengths = lengths_offered(gallery)
    assert lengths == [11, 10, 9]
    dialog.cards.setCurrentRow(0)
    assert not dialog.agree.isEnabled()
    dialog.cards.setCurrentRow(2)
    dialog.agree.click()
    assert gallery.chosen.design.length == 9
    assert lengths_offered(gallery)[1] == [9, 11, 10, 9]


def test_a_file_that_was_broken_by_hand_can_be_restored(gallery):
    saved_at_lengths(gallery, 9, 10).write_text("kind: strip\nlanse: 3\n")
    gallery.refresh()
    lengths_offered(gallery)[0].agree.click()
    assert gallery.chosen.design.length == 9


def test_versions_follow_a_rename_and_go_with_a_delete(gallery, monkeypatch, tmp_path):
    saved_at_lengths(gallery, 9, 10)
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, **__: ("Apron", True))
    gallery.commands["rename"].trigger()
    path = gallery.chosen.path
    assert (path.name, len(versions_of(path))) == ("apron.yaml", 2)
    monkeypatch.setattr(
        gallery_module, "move_to_trash", lambda path: path.rename(tmp_path / f"trashed-{path.is_dir()}")
    )
    gallery.commands["delete"].trigger()
    assert versions_of(path) == []


def test_versions_are_dated():
    noon = datetime.now().replace(hour=12, minute=0, second=5)
    assert day_and_time(noon) == "Today, 12:00:05"
    assert day_and_time(noon - timedelta(days=1)) == "Yesterday, 12:00:05"
    assert day_and_time(datetime(2020, 3, 7, 9, 15)) == "7 Mar 2020, 09:15"


def test_recovering_a_design_that_replaced_another_leaves_that_one(gallery, shell):
    saved_at_lengths(gallery, 9)
    gallery.commands["edit"].trigger()
    shell.current.document.start_anew(Strip("New strip", 20), "Replace")
    shell.current.spare._lock.unlock()  # as when the program dies
    gallery.entered()
    assert [entry.design.length for entry in gallery.entries if not entry.shipped] == [9, 20]


@pytest.fixture
def spare(home):
    (home / "unsaved" / "tracks").mkdir(parents=True)
    (path := home / "unsaved" / "tracks" / "left.yaml").write_text("kind: strip\nname: Mine\n")
    return path


def test_a_spare_copy_that_cannot_be_read_is_named_and_kept(gallery, shell, home, spare):
    spare.write_text("kind: strip\nlanes: 99\n")
    gallery.entered()
    kept = home / "tracks" / "recovered.yaml"
    assert f"could not be recovered. {kept}:2: lanes" in shell.notice.words.text()
    assert (kept.read_text(), left_behind("tracks")) == ("kind: strip\nlanes: 99\n", [])


def test_a_spare_copy_that_cannot_be_shelved_is_named_and_stays(gallery, shell, home, spare):
    (home / "tracks").write_text("a file where the folder should be")
    gallery.entered()
    assert f"could not be recovered. {spare}" in shell.notice.words.text()
    assert left_behind("tracks") == [spare]


@pytest.mark.parametrize("dead_lock", [False, True])
def test_work_comes_back_on_a_full_disk(gallery, spare, dead_lock):
    if dead_lock:
        spare.with_suffix(".yaml.lock").write_text("2147483646\nfloorit\n\n")
    with full_disk():
        gallery.entered()
    assert names(gallery) == ["Mine", "Runway"]


def test_an_alarm_goes_when_the_next_try_works(gallery, shell):
    with full_disk():
        gallery.commands["duplicate"].trigger()
    assert shell.notice.isVisible()
    gallery.commands["duplicate"].trigger()
    assert shell.notice.isHidden() and names(gallery) == ["Runway 2", "Runway"]


def test_every_card_in_view_comes_to_be_drawn_however_long_each_takes(window, home, qtbot, monkeypatch):
    monkeypatch.setattr(jobs, "_TURN", -1)
    write_text(home / "tracks" / "mine.yaml", "kind: strip\nname: Mine\nlength: 9\n")
    window.navigation.tracks()
    cards = window.current.cards
    qtbot.waitUntil(lambda: all(cards.card(row).ready for row in range(2)))
    assert "9 squares long" in cards.card(0).toolTip()
