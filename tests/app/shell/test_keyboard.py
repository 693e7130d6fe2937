"""Getting about with Tab."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from tests.app.hands import button, click, press

Key = Qt.Key


def test_tab_goes_through_the_players_in_order_and_then_to_the_track(window):
    click(button(window, "New race"))
    click(button(window, "Add a player"))
    window.current.start.setFocus()
    stops = []
    for _ in range(21):
        press(Key.Key_Tab)
        stops.append(QApplication.focusWidget())
    seat = ["Color", "Player's name", "Car", "Who drives", "Handicap and help", "Take this player out"]
    assert [stop.accessibleName() for stop in stops] == seat * 3 + ["Add a player", "Add a computer", "Track"]
    # That is reading order: each row from left to right, and the rows from the top.
    rows = [stop.parentWidget().mapTo(window, QPoint()).y() for stop in stops[:18]]
    places = [(row, stop.x()) for row, stop in zip(rows, stops, strict=False)]
    assert places == sorted(set(places))


def test_tab_goes_to_the_log_and_straight_back_with_a_ring_round_each(window):
    click(button(window, "Quick race"))
    screen, ring = window.current, window.focus_ring
    assert not ring.isVisible()
    for stop in (screen.log, screen.view):
        press(Key.Key_Tab)
        assert stop.hasFocus() and ring.isVisible() and ring.size() == stop.size()
    window.back()
    assert not ring.isVisible()


def test_a_rule_is_opened_from_the_log(window):
    click(button(window, "Quick race"))
    for key in (Key.Key_Tab, Key.Key_Left, Key.Key_Return):
        press(key)
    assert "Order of play" in window.current.log.toPlainText()
    for key in (Key.Key_Right, Key.Key_Return):
        press(key)
    assert window.help.isVisible()


def test_a_goes_back_to_the_tray_that_was_last_used(window):
    click(button(window, "Garage"))
    click(button(window, "New car"))
    for key in (Key.Key_A, Key.Key_Tab, Key.Key_Return, Key.Key_A, Key.Key_Right, Key.Key_Return):
        press(key)
    assert [part.name for part in window.current.workshop.design.parts] == ["gun", "cannon"]
