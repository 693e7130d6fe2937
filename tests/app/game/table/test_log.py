from PySide6.QtCore import Qt

from tests.app.game.table.test_flow import ALONE
from tests.app.hands import click, press
from tests.app.race_helpers import open_scenario

CRASH = ALONE.replace("speed: 5", "heading: 90, speed: 9") + "\nturns: [{car: 1, dice: {crash: [6, 6, 6]}, "
CRASH += "lose: [tire, tire, tire]}]"


def follow(log, word):
    cursor = log.document().find(word, 0, log.document().FindFlag.FindCaseSensitively)
    cursor.setPosition(cursor.selectionStart() + 2)
    log.setTextCursor(cursor)
    click(log.viewport(), log.cursorRect(cursor).center())


def test_a_turn_is_a_line_whose_dice_and_rules_are_a_click_away(window, tmp_path):
    log = open_scenario(window, tmp_path / "s.yaml", ALONE + "\nturns: [{car: 1, roll: {yellow: [4]}}]").log
    folded = log.toPlainText()
    assert folded.splitlines() == ["Round 1", "● Ann holds speed 5. Dice", "Round 2"]
    follow(log, "Dice")
    assert "Ann rolls Yellow 4" in log.toPlainText() and log.toPlainText().endswith("Round 2")
    follow(log, "Rule")
    assert window.help.isVisible() and "A driving turn" in window.help.contents.currentItem().text()
    window.help.close()
    follow(log, "Hide")
    assert log.toPlainText() == folded


def test_a_log_that_grew_turn_by_turn_reads_like_one_that_was_opened_or_replayed(window, tmp_path):
    screen = open_scenario(window, tmp_path / "s.yaml", ALONE)
    press(Qt.Key.Key_Return, times=4)
    grown = screen.log.toPlainText()
    replay = screen.replay()
    replay.commands["end"].trigger()
    assert grown.count("● Ann") == 2 and replay.log.toPlainText() == grown


def test_every_roll_can_be_shown_for_good_and_repeats_are_counted(window, tmp_path):
    screen = open_scenario(window, tmp_path / "s.yaml", CRASH)
    assert "loses 3 tires" in screen.log.toPlainText() and "3 times" not in screen.log.toPlainText()
    screen.commands["dice"].trigger()
    assert "Ann loses a tire. (3 times) Rule" in open_scenario(window, tmp_path / "s.yaml", CRASH).log.toPlainText()
