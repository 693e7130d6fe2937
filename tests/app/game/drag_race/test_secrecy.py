"""Whatever the first player planned, and however, the second sees the same."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QAccessible, QAction, QCursor
from PySide6.QtWidgets import QApplication, QWidget

from app.cli.main import main
from core.drag_race.pyramids import plan_code
from tests.app import hands
from tests.app.game.drag_race.helpers import (
    KEY,
    ending,
    hand_point,
    open_race,
    plan_by_keys,
    plan_by_mouse,
    plan_in_two_clicks,
    shown_plan,
    slot_point,
    type_keys,
)
from tests.core.drag_race.tables import play, table


def spoken(node):
    """All that a screen reader could be told, hidden things too."""
    texts = [node.text(kind) for kind in (QAccessible.Name, QAccessible.Description, QAccessible.Value)]
    return texts, [spoken(child) for n in range(node.childCount()) if (child := node.child(n))]


def seen(window, capsys):
    hands.settle()
    QApplication.sendPostedEvents(None, QEvent.DeferredDelete)
    screen = window.current
    capsys.readouterr()
    assert main(["run", str(screen.saver.path)]) == main(["run", "--json", str(screen.saver.path)]) == 0
    return {
        "pixels": hands.picture_at_rest(window),
        "the table": screen.view.grab().toImage(),
        "tooltips": [each.toolTip() for each in screen.findChildren(QWidget)],
        "the table's tooltips": sorted((each.rect().getRect(), each.toolTip()) for each in screen.view.scene().items()),
        "accessibility": spoken(QAccessible.queryAccessibleInterface(screen)),
        "menus": [(each.text(), each.isEnabled(), each.isChecked()) for each in screen.findChildren(QAction)],
        "pointer": screen.view.viewport().cursor().shape(),
        "log": screen.log.toPlainText(),
        "undo": screen.match.can_undo,
        "save": screen.saver.path.read_text(),
        "run": capsys.readouterr().out,
    }


def plainly(screen, qtbot):
    plan_by_keys(screen, "R1 R2 R3")


def with_other_pyramids(screen, qtbot):
    plan_by_mouse(screen, "B3 Y1 Y2")


def with_an_ending(screen, qtbot):
    plan_in_two_clicks(screen, "Y2 B3 R1")


def with_second_thoughts_and_a_hint(screen, qtbot):
    hands.press(KEY.Key_H)
    qtbot.waitUntil(lambda: screen.tool.hint_panel.hint is not None, timeout=30_000)
    hands.press(KEY.Key_H)
    type_keys("G3 Y2")
    hands.drag(screen.view, hand_point(screen, "B1"), slot_point(screen, 0))
    hands.press(KEY.Key_Return)


def second_player(window, qtbot, capsys, first_plays):
    screen = open_race(window, play(table(), "G3 G2 G1, R1 B2 Y3"))
    first_plays(screen, qtbot)
    assert "Pass to Bo" in hands.words(screen)
    views = [seen(window, capsys)]
    hands.press(KEY.Key_Z, Qt.ControlModifier)
    type_keys("G1")
    assert screen.match.question.seat == 1 and shown_plan(screen) == "G1 - -"
    views.append(seen(window, capsys))
    plan_by_keys(screen, "G2 G3")
    revealed = plan_code(screen.match.state.used[0][3:])
    window.back()
    return views, revealed


@pytest.mark.parametrize("otherwise", [with_other_pyramids, with_an_ending, with_second_thoughts_and_a_hint])
def test_the_second_player_sees_the_same_whatever_the_first_planned(window, qtbot, capsys, otherwise):
    (views, plan), (others, other_plan) = (second_player(window, qtbot, capsys, way) for way in (plainly, otherwise))
    assert plan == "R1 R2 R3" != other_plan
    for view, other in zip(views, others, strict=True):
        assert [key for key in view if view[key] != other[key]] == []
    # The same comparison does notice a plan: the second player's own.
    assert {"pixels", "accessibility"} <= {key for key in views[0] if views[0][key] != views[1][key]}


def test_the_pointer_is_hidden_on_the_last_pyramid_until_it_has_moved_well_away(window):
    screen = open_race(window, table())
    type_keys("G1 G2")
    spot = hands.rest_pointer(screen.view, hand_point(screen, "R3"))
    hands.click_at(screen.view, hand_point(screen, "R3"))
    hands.press(KEY.Key_Return)
    assert "Pass to Bo" in hands.words(screen) and QCursor.pos() == spot
    for near in (QPoint(0, 0), QPoint(25, -25)):
        assert QApplication.widgetAt(spot + near).cursor().shape() == Qt.BlankCursor
    hands.rest_pointer(screen.view, hand_point(screen, "G3"))
    assert not screen.veil.isVisible()
    plan_by_keys(screen, "G3 G2 G1")
    assert "Pass to Ann" in hands.words(screen) and not screen.veil.isVisible()  # nothing is secret now


def test_the_pointer_is_hidden_on_an_ending_too(window):
    screen = open_race(window, table())
    hands.click_at(screen.view, hand_point(screen, "G1"))
    tile = ending(screen, "G1 R3 Y2")
    QCursor.setPos(spot := tile.mapToGlobal(tile.rect().center()))
    hands.click(tile)
    assert "Pass to Bo" in hands.words(screen) and QApplication.widgetAt(spot).cursor().shape() == Qt.BlankCursor


def test_planning_is_silent_and_the_reveal_is_not(window, ear):
    screen = open_race(window, table())
    screen.set_pace("normal")
    plan_by_mouse(screen, "G3 G2 G1")
    type_keys("R1 B2 Y3")
    assert not ear.listen().any()
    hands.press(KEY.Key_Return)
    assert ear.listen().any()


def test_a_half_made_turn_is_planned_again_after_resuming(window):
    screen = open_race(window, play(table(), "G3 G2 G1, R1 B2 Y3"))
    before = screen.saved.dumps()
    plan_by_keys(screen, "R1 R2 R3")
    path = screen.saver.path
    assert path.read_text() == before
    window.back()
    window.navigation.open_file(path)
    assert "Pass to Ann" in hands.words(window)
    assert shown_plan(window.current) == "- - -"
