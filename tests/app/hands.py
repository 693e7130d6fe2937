"""Works the window as a person would: with mouse and key events, and nothing else."""

import time

from PySide6.QtCore import QAbstractAnimation, QPoint, Qt, QTimer
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from app.game.table.view.table_view import TableView

LEFT = Qt.MouseButton.LeftButton
PLAIN = Qt.KeyboardModifier.NoModifier


def settle():
    QApplication.processEvents()


def picture_at_rest(widget):
    """What shows once all that follows a gesture is done, such as the fuller odds and the sharp ground."""
    deadline = time.monotonic() + 60
    while True:
        settle()
        image = widget.grab().toImage()  # painting can start a timer
        owners = [widget, *(view.tool for view in widget.findChildren(TableView) if view.tool)]
        waits = any(each.isActive() and each.interval() < 1000 for one in owners for each in one.findChildren(QTimer))
        moves = any(each.state() == each.State.Running for each in widget.findChildren(QAbstractAnimation))
        if not waits and not moves:
            return image
        assert time.monotonic() < deadline, "it never comes to rest"
        QTest.qWait(30)


def click(widget, at=None):
    settle()
    assert widget.isVisible() and widget.isEnabled()
    QTest.mouseClick(widget, LEFT, PLAIN, at or widget.rect().center())
    settle()


def button(parent, text):
    settle()
    found = [each for each in parent.findChildren(QAbstractButton) if each.isVisible() and each.text().strip() == text]
    assert found, f"no button says {text!r}"
    return found[0]


def press(key, modifiers=PLAIN, times=1):
    """To whichever widget has the focus."""
    for _ in range(times):
        settle()
        QTest.keyClick(QApplication.focusWidget() or QApplication.activeWindow(), key, modifiers)
    settle()


def pixel(view, point):
    return view.pixel_of(point).toPoint()


def click_at(view, point):
    click(view.viewport(), pixel(view, point))


def rest_pointer(view, point):
    """Moves the system's pointer to a point of the scene, and returns where that is on the screen."""
    spot = view.viewport().mapToGlobal(pixel(view, point))
    QCursor.setPos(spot)
    settle()
    return spot


def drag(view, start, end, with_button=LEFT):
    """Between two points of a MapView's scene."""
    settle()
    first, last = pixel(view, start), pixel(view, end)
    QTest.mousePress(view.viewport(), with_button, PLAIN, first)
    for step in (1, 2, 3):
        QTest.mouseMove(view.viewport(), first + QPoint(last - first) * step / 3)
    QTest.mouseRelease(view.viewport(), with_button, PLAIN, last)
    settle()


def words(parent):
    """All the labels that show."""
    settle()
    return "\n".join(each.text() for each in parent.findChildren(QLabel) if each.isVisible())
