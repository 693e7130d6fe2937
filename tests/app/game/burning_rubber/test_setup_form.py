from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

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
    click(button(form, "Grand Prix"))
    click(button(window, "Start the race"))
    setup = window.current.match.state.setup
    assert (setup.entrants[0].name, setup.laps, setup.rules.cornering) == ("Ann", laps, "every-hinge")
    assert [entrant.computer for entrant in setup.entrants] == [None] * 7 + ["ace"]
    assert len({entrant.design for entrant in setup.entrants}) == 8
    window.back()
    click(button(window, "New race"))
    assert window.current.form.setup() == setup


def test_a_bad_file_hides_no_other_and_an_over_budget_car_cannot_start(window, home):
    (home / "cars").mkdir(parents=True)
    (home / "cars" / "broken.yaml").write_text("kind: car\nparts: [spoilr]\n")
    (home / "cars" / "greedy.yaml").write_text("name: Greedy\nparts: [gun, gun, gun, gun, gun, gun, gun]\n")
    click(button(window, "New race"))
    screen = window.current
    assert any("broken.yaml:2:" in text and "'spoiler'" in text for text in screen.form.unreadable())
    assert button(screen, "2 files are not fit to race")
    screen.form.players.seats[0].car.setFocus()
    press(Qt.Key.Key_End)
    assert "Cannot start" in words(screen) and not screen.start.isEnabled()
