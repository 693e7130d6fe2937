import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QLabel

from app.garage.panels.dice_slots import DiceSlots
from tests.app.hands import button, click, settle


def shown(window, kind):
    return [each for each in window.current.findChildren(kind) if each.isVisible()]


def test_a_notice_covers_no_button_and_takes_no_click(window):
    click(button(window, "Garage"))
    window.say("Packed 1 car in a folder with a long name, which makes a wide notice")
    settle()
    box = window.notice.geometry()
    buttons = shown(window, QAbstractButton)
    assert not any(box.intersects(QRect(each.mapTo(window, QPoint()), each.size())) for each in buttons)
    assert window.notice.isVisible() and window.current.isAncestorOf(window.childAt(box.center()))


@pytest.mark.parametrize(("gallery", "new"), [("Garage", "New car"), ("Tracks", "New circuit")])
def test_the_notice_of_a_save_covers_neither_the_hint_nor_any_other_words(window, gallery, new):
    click(button(window, gallery))
    click(button(window, new))
    window.current.save()
    said = window.notice.words.text()
    assert said.startswith(f"Saved {new}") and said.endswith("type over its name.") and button(window, "Got it")
    in_view = [each for each in shown(window, QLabel) if each.text()] + shown(window, DiceSlots)
    boxes = [QRect(each.mapTo(window, QPoint()), each.size()) for each in in_view + shown(window, QAbstractButton)]
    assert window.notice.isVisible() and not any(map(window.notice.geometry().intersects, boxes))
