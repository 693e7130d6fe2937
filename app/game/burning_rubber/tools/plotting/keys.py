"""The keys that change the ruler or the aim."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from app.game.burning_rubber.tools.ruler_editor import RulerEditor
from app.game.burning_rubber.tools.targeting import Targeting

Key = Qt.Key


def key_edits(editor: RulerEditor, targeting: Targeting) -> dict[Qt.Key, Callable[[], object]]:
    """What each key does. A key that can do nothing in this turn is left out."""
    edits: dict[Qt.Key, Callable[[], object]] = {
        Key.Key_Left: partial(editor.steer, 1),
        Key.Key_Right: partial(editor.steer, -1),
        Key.Key_Up: partial(editor.lengthen, 1),
        Key.Key_Down: partial(editor.lengthen, -1),
        Key.Key_W: partial(editor.choose_hinge, 1),
        Key.Key_S: partial(editor.choose_hinge, -1),
        Key.Key_A: partial(editor.bend, 1),
        Key.Key_D: partial(editor.bend, -1),
    }
    if not editor.locked:
        edits[Key.Key_Backspace] = editor.straighten
    if editor.may_drift:
        edits[Key.Key_X] = lambda: editor.set_drift(not editor.drift)
    if targeting.armed:
        edits |= {Key.Key_T: targeting.next_target, Key.Key_G: targeting.next_weapon}
    return edits
