"""Working the bench as a player does."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from core.plane import Vec
from tests.app import hands

KEY, CTRL, SHIFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def hold(widget, start, end):
    QTest.mousePress(widget, hands.LEFT, hands.PLAIN, start.toPoint())
    for step in (1, 2, 3):
        QTest.mouseMove(widget, (start + (end - start) * step / 3).toPoint())
        hands.settle()
    return lambda: QTest.mouseRelease(widget, hands.LEFT, hands.PLAIN, end.toPoint())


def fetch(garage, name, x, y):
    """Holds a part from the palette with its middle over this point of the chassis. Returns the letting go."""
    tray, start = garage.parts.tile(name)
    return hold(tray, start, tray.mapFromGlobal(garage.bench.mapToGlobal(garage.bench.pixel_of(Vec(x, y)))))


def carry(garage, start, end):
    return hold(garage.bench, garage.bench.pixel_of(Vec(*start)), garage.bench.pixel_of(Vec(*end)))


def double_click(widget, pixel, modifiers=hands.PLAIN):
    window = widget.window()
    QTest.mouseDClick(window.windowHandle(), hands.LEFT, modifiers, widget.mapTo(window, pixel.toPoint()))
    hands.settle()


def places(garage):
    return [(part.name, part.at) for part in garage.document.design.parts]


def said(garage):
    return garage.bench.bubble.words.text() if garage.bench.bubble.isVisible() else ""
