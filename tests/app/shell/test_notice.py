from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton

from tests.app.hands import button, click, settle


def test_a_notice_covers_no_button_and_takes_no_click(window):
    click(button(window, "Garage"))
    window.say("Packed 1 car in a folder with a long name, which makes a wide notice")
    settle()
    box = window.notice.geometry()
    buttons = [each for each in window.current.findChildren(QAbstractButton) if each.isVisible()]
    assert not any(box.intersects(QRect(each.mapTo(window, QPoint()), each.size())) for each in buttons)
    assert window.notice.isVisible() and window.current.isAncestorOf(window.childAt(box.center()))
