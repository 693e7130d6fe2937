import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app.game.table.setup.forms import remember_form
from core.burning_rubber.house_rules import FAMILY, GRAND_PRIX, STANDARD, HouseRules
from tests.app.hands import button, click, press, words


def test_the_form_starts_the_race_that_it_shows_and_remembers_it(window):
    click(button(window, "New race"))
    form = window.current.form
    for _ in range(6):
        click(button(form, "Add a player"))
    assert not form.players.add.isVisible()
    QTest.keyClicks(form.players.seats[0].name, "Ann")
    QTest.keyClick(form.players.seats[7].driver, Qt.Key.Key_End)
    QTest.keyClick(form.laps, Qt.Key.Key_Up)
    laps = form.laps.value()
    assert form.setup().rules == GRAND_PRIX
    click(button(form, "By the book"))
    click(button(window, "Start the race"))
    setup = window.current.match.state.setup
    assert (setup.entrants[0].name, setup.laps, setup.rules) == ("Ann", laps, STANDARD)
    assert button(window, "Rules: By the book")
    assert [entrant.computer for entrant in setup.entrants] == [None] * 7 + ["ace"]
    assert len({entrant.design for entrant in setup.entrants}) == 8
    window.back()
    click(button(window, "New race"))
    assert window.current.form.setup() == setup


def test_a_bad_file_hides_no_other_and_an_over_budget_car_cannot_start(window, home, qtbot):
    (home / "cars").mkdir(parents=True)
    (home / "cars" / "broken.yaml").write_text("kind: car\nparts: [spoilr]\n")
    (home / "cars" / "greedy.yaml").write_text("name: Greedy\nparts: [gun, gun, gun, gun, gun, gun, gun]\n")
    click(button(window, "New race"))
    screen = window.current
    qtbot.waitUntil(lambda: not any(offer.surveying for offer in screen.form.offers), timeout=60_000)
    assert any("broken.yaml:2:" in text and "'spoiler'" in text for text in screen.form.unreadable())
    assert button(screen, "2 files are not fit to race")
    screen.form.players.seats[0].car.setFocus()
    press(Qt.Key.Key_Home)
    assert "Cannot start" in words(screen) and not screen.start.isEnabled()


@pytest.mark.parametrize("start", ["Quick race", "Race the computer"])
def test_a_race_with_no_form_is_a_grand_prix_and_says_so(window, start):
    click(button(window, start))
    assert window.current.match.state.rules == GRAND_PRIX
    assert "Cars behind: get a boost" in button(window, "Rules: Grand Prix").toolTip()


def test_single_rules_are_folded_away_until_they_are_asked_for(window):
    click(button(window, "New race"))
    card = window.current.form.rules
    assert "The author's" in words(card) and not any(each.isVisible() for each in card.pickers.values())
    click(button(card, "Family"))
    click(button(card, "Change single rules"))
    assert all(each.isVisible() for each in card.pickers.values()) and window.height() == 720
    QTest.keyClick(card.pickers["drifts"], Qt.Key.Key_Down)
    assert not any(each.isChecked() for each in card.preset_buttons.values())
    click(button(window, "Start the race"))
    assert window.current.match.state.rules == FAMILY.with_values({"drifts": "true"})
    assert button(window, "Rules: Family, changed")


def test_rules_that_the_released_version_remembered_gain_no_new_house_rule(window):
    released = {"cornering": "every-hinge", "gunnery": "sporting", "debris": "stays", "ties": "roll"}
    remember_form("burning-rubber", {"rules": released | {"off-road": "true", "co-driver": "2"}})
    click(button(window, "New race"))
    form = window.current.form
    assert form.setup().rules == HouseRules("every-hinge", "sporting", "stays", "roll", "true", "2")
    assert form.rules.pickers["gunnery"].isVisible()


def test_a_computer_is_added_with_one_click(window):
    click(button(window, "New race"))
    click(button(window, "Add a computer"))
    assert window.current.form.players.competitors()[-1].computer == "rookie"
