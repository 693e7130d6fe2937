import errno
import os
from dataclasses import replace
from pathlib import Path

import pytest

from app.shell.documents import shelf
from app.shell.documents.document import OpenDocument
from app.shell.documents.editor import Editor
from app.shell.documents.versions_dialog import VersionsDialog
from app.widgets import dialogs
from core.files.earlier_versions import versions_of
from core.track.strip import Strip
from tests.app.shell.documents.toy import STRIP, answer, full_disk, lengthen


@pytest.fixture
def edit(shell, shipped):
    def edit(path=None):
        shell.push(Editor(shell, OpenDocument.open(path, [STRIP]) if path else OpenDocument(STRIP, STRIP.blank())))
        return shell.current, shell.current.document

    return edit


def on_disk(path):
    return shelf.read_design_file(path, [STRIP]).design


def test_undo_and_redo_follow_the_unsaved_mark(edit):
    editor, document = edit()
    assert not editor.commands["undo"].isEnabled()
    lengthen(document, 9)
    assert "Not saved" in editor.subtitle.text()
    assert editor.commands["undo"].text() == "Undo change the length"
    editor.commands["undo"].trigger()
    assert (document.design.length, document.unsaved, editor.subtitle.text()) == (8, False, "")
    editor.commands["redo"].trigger()
    assert (document.design.length, document.unsaved) == (9, True)


def test_a_drag_is_one_step_and_can_be_cancelled(edit):
    _, document = edit()
    for length in (9, 10, 11):
        document.drag(replace(document.design, length=length))
    document.edit(document.design, "Drag")
    document.drag(replace(document.design, length=20))
    document.cancel_drag()
    assert (document.design.length, document.history.count()) == (11, 1)
    document.undo()
    assert document.design.length == 8


def test_a_run_is_one_step_until_a_save_or_an_undo(edit):
    editor, document = edit()
    for length in (9, 10):
        lengthen(document, length, run="nudge")
    editor.save()
    for length in (11, 12):
        lengthen(document, length, run="nudge")
    document.undo()
    assert (document.design.length, document.unsaved) == (10, False)
    lengthen(document, 13, run="nudge")
    document.undo()
    assert document.design.length == 10


def test_typing_a_name_is_one_step(edit, qtbot):
    editor, document = edit()
    field = editor.name_field()
    field.selectAll()
    qtbot.keyClicks(field, "Long  Run ")
    assert (document.design.name, field.text()) == ("Long Run", "Long  Run ")
    document.undo()
    assert field.text() == editor.title.text() == "New strip"


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../x", "x"),
        ("CON", "con-strip"),
        ("lpt¹", "lpt1-strip"),
        ("..", "strip"),
        ('a<b>:"c"|?*\\', "a-b-c"),
        ("Zoë's Rennbahn", "zoës-rennbahn"),
        ("赤い車", "赤い車"),
        ("車" * 60, "車" * 40),
        ("RUNWAY", "runway-2"),
    ],
)
def test_any_name_saves_inside_the_players_folder(edit, home, name, stem):
    editor, document = edit()
    document.edit(replace(document.design, name=name), "Rename")
    assert editor.save()
    assert document.path == home / "tracks" / f"{stem}.yaml"
    assert on_disk(document.path).name == name


def test_saving_a_shipped_file_makes_a_copy(edit, shipped, home, monkeypatch):
    before = shipped.read_bytes()
    editor, document = edit(shipped)
    lengthen(document, 9)
    monkeypatch.setattr(dialogs, "file_to_write", lambda *_: shipped)
    assert not editor.save_as()
    assert editor.save()
    assert shipped.read_bytes() == before
    assert on_disk(home / "tracks" / "runway-2.yaml") == replace(on_disk(shipped), name="Runway 2", length=9)


@pytest.mark.parametrize(("choice", "lengths"), [(None, [5]), ("Overwrite it", [9]), ("Keep both", [5, 9])])
def test_a_file_that_changed_on_disk_is_asked_about(edit, home, monkeypatch, choice, lengths):
    editor, document = edit()
    editor.save()
    document.path.write_text("kind: strip\nlength: 5\n")
    lengthen(document, 9)
    asked = answer(monkeypatch, choice)
    assert editor.save() == bool(choice) != document.unsaved
    assert len(asked) == 1
    assert sorted(on_disk(path).length for path in (home / "tracks").iterdir()) == lengths


@pytest.mark.parametrize(
    ("choice", "left", "files"), [("Save", True, 1), ("Don't save", True, 0), ("Cancel", False, 0), (None, False, 0)]
)
def test_unsaved_work_is_asked_about(edit, shell, home, monkeypatch, choice, left, files):
    lengthen(edit()[1], 9)
    answer(monkeypatch, choice)
    assert shell.back() == left
    assert len(list(home.glob("tracks/*"))) == files


def test_a_failed_write_says_so_and_keeps_the_editor_open(edit, shell, home, monkeypatch):
    home.mkdir(exist_ok=True)
    (home / "tracks").write_text("a file where the folder should be")
    editor, document = edit()
    lengthen(document, 9)
    answer(monkeypatch, "Save")
    assert not shell.back()
    assert "Not saved" in shell.notice.words.text()
    assert (shell.current, document.unsaved, document.path, document.design.length) == (editor, True, None, 9)


@pytest.mark.parametrize(
    ("owner", "step", "fault"),
    [(os, "fsync", errno.ENOSPC), (Path, "replace", errno.EROFS), (Path, "replace", errno.EIO)],
)
def test_a_disk_that_fails_leaves_the_old_file_whole(edit, shell, home, monkeypatch, owner, step, fault):
    def fail(*_):
        raise OSError(fault, os.strerror(fault))

    editor, document = edit()
    editor.save()
    before = document.path.read_bytes()
    with monkeypatch.context() as broken:
        broken.setattr(owner, step, fail)
        lengthen(document, 9)
        assert not editor.save() and not editor.rescue() and document.unsaved
    assert os.strerror(fault).lower() in shell.notice.words.text()
    assert [path.read_bytes() for path in (home / "tracks").iterdir()] == [before]
    assert editor.rescue() and editor.save() and on_disk(document.path).length == 9


def test_a_second_window_does_not_overwrite_the_first_unasked(edit, monkeypatch):
    first, document = edit()
    first.save()
    second, other = edit(document.path)
    lengthen(document, 9)
    first.save()
    lengthen(other, 10)
    asked = answer(monkeypatch, "Cancel")
    assert not second.save()
    assert (asked, on_disk(document.path).length) == (["The file has changed"], 9)


def test_a_file_from_anywhere_keeps_its_versions_and_restoring_is_an_edit(edit, shell, tmp_path):
    path, typed = tmp_path / "mine.yaml", "kind: strip\nlength: 5  #add a wing\n"
    path.write_text(typed)
    editor, document = edit(path)
    lengthen(document, 6)
    editor.save()
    assert "comments" in shell.notice.words.text()
    assert [version.path.read_text() for version in versions_of(path)] == [typed]
    editor.commands["versions"].trigger()
    editor.findChild(VersionsDialog).agree.click()
    assert (document.design.name, document.design.length, on_disk(path).length) == ("mine", 5, 6)
    document.undo()
    assert not document.unsaved


def test_a_whole_new_design_has_its_own_file_through_undo_and_redo(edit, home):
    editor, document = edit()
    editor.save()
    first = document.path
    document.start_anew(Strip("Other", 20, 3), "Replace")
    assert (document.path, document.unsaved) == (None, True)
    editor.save()
    second = document.path
    document.undo()
    assert (document.path, document.unsaved, editor.subtitle.text()) == (first, False, "Saved as new-strip.yaml")
    document.redo()
    assert (document.path, document.unsaved) == (second, False)
    document.undo()
    lengthen(document, 9)
    editor.save()
    assert (on_disk(first), on_disk(second)) == (Strip("New strip", 9, 8), Strip("Other", 20, 3))


def test_a_design_that_save_as_wrote_over_is_unsaved_when_undo_brings_it_back(edit, monkeypatch):
    editor, document = edit()
    editor.save()
    first = document.path
    document.start_anew(Strip("Other"), "Replace")
    monkeypatch.setattr(dialogs, "file_to_write", lambda *_: first)
    editor.save_as()
    assert [on_disk(version.path).name for version in versions_of(first)] == ["New strip"]
    document.undo()
    assert document.unsaved and document.changed_on_disk()


@pytest.mark.parametrize("change", [{"length": 27}, {"lanes": 1}, {"name": "x" * 61}, {"length": float("nan")}])
def test_an_edit_or_a_drag_that_the_reader_would_refuse_is_refused(edit, shell, change):
    _, document = edit()
    wrong = replace(document.design, **change)
    assert not document.edit(wrong, "Change") and not document.start_anew(wrong, "Replace")
    document.drag(wrong)
    assert not document.edit(wrong, "Drag")
    assert (document.design, document.history.count(), document.dragging) == (STRIP.blank(), 0, False)
    assert "could not be saved like that" in shell.notice.words.text()


def test_a_design_that_starts_past_a_limit_is_not_saved(shell, home):
    shell.push(editor := Editor(shell, OpenDocument(STRIP, Strip("Long", 99))))
    assert not editor.save() and "4 to 26" in shell.notice.words.text()
    assert list(home.glob("tracks/*")) == []


@pytest.mark.parametrize("cure", ["edit", "undo", "save"])
def test_a_spare_copy_that_fails_raises_an_alarm_until_the_work_is_safe(edit, shell, cure):
    editor, document = edit()
    with full_disk():
        lengthen(document, 9)
    assert shell.notice.isVisible() and "No spare copy" in shell.notice.words.text()
    assert "no spare copy" in editor.subtitle.text()
    {"edit": lambda: lengthen(document, 10), "undo": document.undo, "save": editor.save}[cure]()
    assert not shell.notice.isVisible() or shell.notice.property("look") == "notice"
    assert "no spare copy" not in editor.subtitle.text()


def test_the_alarm_shows_for_a_design_that_is_unsaved_from_the_start(shell):
    with full_disk():
        shell.push(Editor(shell, OpenDocument(STRIP, Strip("Imported"))))
    assert shell.notice.isVisible() and "No spare copy" in shell.notice.words.text()


def test_a_spare_copy_that_works_again_leaves_another_alarm_up(edit, shell):
    editor, document = edit()
    with full_disk():
        lengthen(document, 9)
        editor.save()
    lengthen(document, 10)
    assert shell.notice.isVisible() and "Not saved" in shell.notice.words.text()
