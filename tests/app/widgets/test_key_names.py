import ast
import re
from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from app.shell.shortcuts import ShortcutsDialog
from app.widgets import key_names
from app.widgets.key_names import native_keys, plain_key
from core.files import folders
from tests.app.hands import press, words

APP = Path(__file__).parents[3] / "app"
Key = Qt.Key


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(key_names, "MAC", True)


@pytest.mark.parametrize(
    ("hint", "on_a_mac"),
    [
        ("Ctrl+D copies it, and Delete removes it.", "⌘D copies it, and Delete removes it."),
        ("Ctrl switches snapping", "⌘ switches snapping"),
        ("Ctrl+click selects", "⌘+click selects"),
        ("Backspace takes back; Del clears it.", "⌫ takes back; ⌘⌫ clears it."),
        ("Although", "Although"),
    ],
)
def test_a_hint_names_the_keys_of_this_keyboard(monkeypatch, hint, on_a_mac):
    for mac, wanted in ((False, hint), (True, on_a_mac)):
        monkeypatch.setattr(key_names, "MAC", mac)
        assert native_keys(hint) == wanted


def sentences_that_name_a_key(node):
    """Those of the code that are no docstring, and do not go through `native_keys`."""
    if isinstance(node, ast.Constant):
        if (
            isinstance(node.value, str)
            and " " in node.value
            and re.search(r"\b(Ctrl|Backspace|Del)\b|Alt\+", node.value)
        ):
            yield node.value
    elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
        return
    elif not (isinstance(node, ast.Call) and ast.unparse(node.func).endswith("native_keys")):
        for child in ast.iter_child_nodes(node):
            yield from sentences_that_name_a_key(child)


def test_every_hint_in_the_window_is_worded_for_a_mac():
    sources = [path.read_text("utf-8") for path in APP.rglob("*.py") if path.parent.name != "commands"]
    trees = [ast.parse(text) for text in sources if re.search("Ctrl|Backspace|Del\\b|Alt\\+", text)]
    assert [sentence for tree in trees for sentence in sentences_that_name_a_key(tree)] == []


def test_the_sheet_of_keys_is_worded_for_a_mac(mac, window):
    sheet = ShortcutsDialog(window, {"Playing": [("Backspace", "Take it back"), ("Del", "Clear the stack")]})
    sheet.show()
    assert {"⌫", "⌘⌫"} <= set(words(sheet).splitlines())
    assert "Alt" not in words(sheet)


@pytest.mark.parametrize(("key", "meant"), [(Key.Key_Backspace, Key.Key_Delete), (Key.Key_R, None)])
def test_with_ctrl_backspace_is_delete_and_other_keys_are_left_to_shortcuts(key, meant):
    assert plain_key(QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier)) == key
    assert plain_key(QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.ControlModifier)) == meant


@pytest.mark.parametrize(
    "way", ["saved_games", "players", "garage", "tracks", "quick_race", "cars/hornet", "tracks/bow-tie"]
)
def test_no_key_has_two_commands_and_backspace_does_what_delete_does(mac, window, way):
    if "/" in way:
        shelf, stem = way.split("/")
        window.navigation.open_file(folders.shipped(shelf) / f"{stem}.yaml")
    else:
        getattr(window.navigation, way)()
    actions = [*window.commands.values(), *window.current.commands.values()]
    keys = [[each.toString() for each in action.shortcuts()] for action in actions]
    assert [key for key, count in Counter(key for each in keys for key in each).items() if count > 1] == []
    deleting = [each for each in keys if "Del" in each]
    assert deleting == [["Backspace", "Ctrl+Backspace", "Del"]] * (way != "quick_race")


def test_backspace_asks_to_delete_a_saved_game(window, monkeypatch):
    asked = []
    monkeypatch.setattr("app.widgets.dialogs.ask", lambda parent, title, *_: asked.append(title))
    window.navigation.quick_race()
    window.current.rescue()
    window.navigation.saved_games()
    press(Key.Key_Backspace)
    assert asked == ["Delete this game?"]
