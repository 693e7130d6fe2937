"""What a hand does in the track editor. Places are in units."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.app import hands

KEY, CTRL, SHIFT = Qt.Key, Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def pick(editor, tool):
    hands.click(editor.tiles.tiles[tool])


def click(editor, *spots, keys=hands.PLAIN):
    for spot in spots:
        QTest.mouseClick(editor.canvas.viewport(), hands.LEFT, keys, hands.pixel(editor.canvas, spot))
        hands.settle()


def double_click(editor, spot):
    window, pixel = editor.window(), hands.pixel(editor.canvas, spot)
    QTest.mouseDClick(window.windowHandle(), hands.LEFT, hands.PLAIN, editor.canvas.viewport().mapTo(window, pixel))
    hands.settle()


def stroke(editor, *spots, let_go=True):
    view, pixels = editor.canvas.viewport(), [hands.pixel(editor.canvas, spot) for spot in spots]
    QTest.mousePress(view, hands.LEFT, hands.PLAIN, pixels[0])
    for pixel in pixels[1:]:
        QTest.mouseMove(view, pixel)
    hands.settle()
    if let_go:
        QTest.mouseRelease(view, hands.LEFT, hands.PLAIN, pixels[-1])
        hands.settle()


def fetch(editor, kind, spot):
    """From the palette."""
    tile = editor.tiles.tiles[kind]
    end = tile.mapFromGlobal(editor.canvas.viewport().mapToGlobal(hands.pixel(editor.canvas, spot)))
    QTest.mousePress(tile, hands.LEFT, hands.PLAIN, tile.rect().center())
    QTest.mouseMove(tile, end / 2)
    QTest.mouseMove(tile, end)
    hands.settle()
    QTest.mouseRelease(tile, hands.LEFT, hands.PLAIN, end)
    hands.settle()


def type_into(box, text, then=KEY.Key_Return, keys=hands.PLAIN):
    assert box.isVisible() and box.isEnabled()
    box.setFocus()
    box.selectAll()
    QTest.keyClicks(box, text)
    QTest.keyClick(box, then, keys)
    hands.settle()


def problems(editor):
    editor.state.wait_for_analysis()
    return [remark.text for remark in editor.problems.list.problem_rows]


def said(window):
    return window.notice.words.text() if window.notice.isVisible() else ""


def color_at(editor, *spot):
    return editor.canvas.viewport().grab().toImage().pixelColor(hands.pixel(editor.canvas, spot)).name()
