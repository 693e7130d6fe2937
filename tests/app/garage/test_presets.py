from core.burning_rubber.house_rules import GRAND_PRIX, STANDARD
from tests.app.hands import button, click


def test_the_sheet_and_the_test_drive_start_with_grand_prix_and_follow_the_chosen_preset(window):
    click(button(window, "Garage"))
    click(button(window, "Surprise me"))
    editor = window.current
    assert editor.workshop.rules == GRAND_PRIX and button(editor, "Grand Prix").isChecked()
    click(button(editor, "By the book"))
    assert button(editor, "By the book").isChecked() and not button(editor, "Grand Prix").isChecked()
    click(button(editor, "Test drive"))
    assert window.current.match.state.rules == STANDARD
