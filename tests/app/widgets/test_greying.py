"""Whatever is greyed out says why."""

import html

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox, QToolTip, QWidget

from app.widgets import basic
from app.widgets.greying import enable_if, why_greyed
from tests.app.hands import LEFT, button, click, press, settle


def greyed(window):
    settle()
    controls = (
        each
        for each in window.findChildren(QWidget)
        if isinstance(each, QAbstractButton | QComboBox | QAbstractSpinBox)
    )
    everything = *controls, *window.current.commands.values(), *window.commands.values()
    return [each for each in everything if each.isVisible() and not each.isEnabled()]


@pytest.mark.parametrize(
    "way",
    [
        [],
        ["Quick race"],
        ["Championship"],
        ["Drag Race", "Start the race"],
        ["Garage"],
        ["Garage", "New car"],
        ["Tracks", "New circuit"],
        ["Floor kit"],
    ],
    ids=" > ".join,
)
def test_every_greyed_control_has_its_reason_in_its_tooltip(window, way):
    for words in way:
        click(button(window, words))
    found = greyed(window)
    assert found
    for control in found:
        assert why_greyed(control), control
        tipped = control if control.toolTip() else control.parentWidget()
        assert html.escape(why_greyed(control)) in tipped.toolTip()


def test_the_usual_tooltip_stays_and_comes_back_and_a_reason_stays_text(qtbot):
    control = basic.button("", tip="Take <this> out")
    usual = control.toolTip()
    enable_if(control, False, "First reason")
    enable_if(control, False, "<b>Ann is in it")
    assert control.toolTip() == "<qt>Take &lt;this&gt; out<br><b>&lt;b&gt;Ann is in it</b></qt>"
    enable_if(control, True, "<b>Ann is in it")
    assert (control.isEnabled(), control.toolTip(), why_greyed(control)) == (True, usual, "")


def test_a_click_on_a_greyed_button_says_why_at_once(window):
    click(button(window, "Garage"))
    rename = button(window, "Rename")
    QTest.mouseClick(window.windowHandle(), LEFT, pos=rename.mapTo(window, rename.rect().center()))
    settle()
    assert "Duplicate makes your own copy" in QToolTip.text()


def test_finish_now_says_what_it_waits_for_in_the_menu_and_for_its_keys(window):
    click(button(window, "Quick race"))
    press(Qt.Key.Key_F, Qt.KeyboardModifier.ControlModifier)
    assert window.notice.isVisible() and "until a winner is home" in window.notice.words.text()
    menu = next(each.menu() for each in window.menuBar().actions() if each.text() == "&Game")
    menu.popup(window.pos())
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(window.current.commands["finish"]).center())
    assert "until a winner is home" in QToolTip.text()
    menu.close()


def test_a_game_that_can_never_be_finished_early_does_not_list_it(window):
    click(button(window, "Drag Race"))
    click(button(window, "Start the race"))
    assert not window.current.commands["finish"].isVisible()
