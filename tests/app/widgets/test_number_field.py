import re
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit

import app
from app.lab.setup_screen import LabScreen
from app.widgets.basic import button, column
from app.widgets.number_field import NumberField, WholeNumberField
from tests.app.hands import press, settle, words

Key = Qt.Key


@pytest.fixture(params=["en_US", "de_DE", "ar_EG"])
def dialog(request, qtbot):
    usual = QLocale()
    QLocale.setDefault(QLocale(request.param))
    made = QDialog()
    qtbot.addWidget(made)
    made.fraction = NumberField(-10, 2000)
    made.fraction.setSuffix(" units")
    made.whole = WholeNumberField(1, 2000)
    made.setLayout(column(made.fraction, made.whole, QLineEdit(), button("OK", made.accept)))
    for field in (made.fraction, made.whole):
        field.setValue(3)
    made.show()
    made.activateWindow()
    qtbot.waitActive(made)
    yield made
    QLocale.setDefault(usual)


def typed(field, text):
    field.setFocus()
    field.selectAll()
    QTest.keyClicks(field, text)


def pasted(field, text):
    field.setFocus()
    field.selectAll()
    QApplication.clipboard().setText(text)
    press(Key.Key_V, Qt.KeyboardModifier.ControlModifier)


@pytest.mark.parametrize("enter", [typed, pasted])
def test_either_mark_is_a_fraction(dialog, enter):
    for text, value in {"7,5": 7.5, "8.5": 8.5, "-,5": -0.5, "1.250": 1.25, " 1250 ": 1250, "2,5 units": 2.5}.items():
        enter(dialog.fraction, text)
        press(Key.Key_Tab)
        assert dialog.fraction.value() == value
        assert not words(dialog)


@pytest.mark.parametrize("enter", [typed, pasted])
@pytest.mark.parametrize("finish", [Key.Key_Return, Key.Key_Tab])
def test_what_cannot_be_read_changes_nothing_and_says_why(dialog, enter, finish):
    either = {"1,250": "a fraction or thousands", "1.250,5": "Type a number", "7 5": "Type a number", "7/5": "Type a"}
    fractions = {"7,5": "whole number", "7.5": "whole number"}
    for field, refusals in ((dialog.fraction, either), (dialog.whole, either | fractions)):
        for text, reason in refusals.items():
            enter(field, text)
            press(finish)
            assert field.value() == 3 and field.cleanText() == "3"
            assert reason in words(dialog) and "still 3" in words(dialog)
            assert dialog.isVisible()


def test_a_number_out_of_range_loses_no_digit_or_sign(dialog):
    for text, value in {"19999": 2000, "-5": 1}.items():
        typed(dialog.whole, text)
        press(Key.Key_Tab)
        assert dialog.whole.value() == value
        assert "from 1 to 2000" in words(dialog)


def test_a_refused_number_starts_no_races(window):
    window.push(lab := LabScreen(window))
    settle()
    typed(lab.races, "1,000")
    lab.commands["start"].trigger()
    assert window.current is lab and "a fraction or thousands" in words(window)


def test_no_screen_makes_a_number_field_of_its_own():
    sources = Path(app.__file__).parent.rglob("*.py")
    pattern = re.compile(r"Q(Double)?SpinBox\(|\(Q(Double)?SpinBox\)|QInputDialog\.get(Int|Double)")
    assert [path.name for path in sources if pattern.search(path.read_text("utf-8"))] == ["number_field.py"]
