import pytest
from PySide6.QtCore import Qt

from app.garage.screen import GarageScreen
from app.lab import search_runner
from app.lab.search_report import verdict
from app.lab.setup_screen import LabScreen
from app.widgets.preview import Preview
from core.burning_rubber.builds.space import RaceBuilds
from core.burning_rubber.house_rules import FAMILY
from core.lab.search import BestBuild, SearchProgress
from core.lab.tally import RaceRecord
from tests.app import hands
from tests.app.lab.made_up_races import made_up_races


def test_search_stop_carry_on_measure_more_and_open_a_build_in_the_garage(window, qtbot, monkeypatch):
    def pausing(search, jobs, cancel):
        for progress in made_up_races(search, jobs, cancel):
            yield progress
            if progress.done == 30:
                cancel.wait(60)

    monkeypatch.setattr(search_runner, "run_search", pausing)
    window.push(lab := LabScreen(window))
    lab.commands["search"].trigger()
    form = window.current
    hands.click(hands.button(form, "None"))
    assert not form.start.isEnabled()
    hands.click(next(each for each in form.findChildren(Preview) if each.accessibleName() == "Biscuit Tin"))
    assert [key for key, box in form.tracks.items() if box.isChecked()] == ["biscuit-tin"]
    form.rules.set_values(form.rules.presets["Family"])
    form.races.setValue(100)
    hands.click(form.start)
    screen = window.current
    qtbot.waitUntil(lambda: "30 of 100 races, scouting" in screen.status.text())
    hands.press(Qt.Key.Key_Escape)
    qtbot.waitUntil(lambda: screen.status.text() == "30 of 100 races, stopped")
    assert screen.headline.text().startswith("Best so far")
    for words, races in (("Carry on", 100), ("Measure more", 148)):
        hands.click(hands.button(screen, words))
        qtbot.waitUntil(lambda races=races: screen.status.text() == f"{races} of {races} races, done")
    assert [group.bars[0].words for group in screen.wins.groups] == ["25% (12 to 45%)"] * 4  # 6 of 24 from pole
    assert sorted(card.badge.text() for card in screen.cards.values()) == ["", "", "", "Best overall"]
    assert not screen.grab().isNull()

    hands.click(screen.cards["tough"].open)
    garage = window.current
    (tough,) = (finding for finding in screen.runner.progress.findings if finding.kind == "tough")
    assert isinstance(garage, GarageScreen)
    assert garage.document.design == screen.runner.search.builds.car(tough.build)
    assert (garage.document.unsaved, garage.workshop.rules) == (True, FAMILY)


@pytest.mark.parametrize(
    ("wins", "words"),
    [(25, "no other build won more"), (35, "then won 35%, which luck could"), (60, "probably the better car")],
)
def test_the_verdict_owns_up_when_the_pick_is_beaten(wins, words):
    picked = BestBuild("nimble", 0, RaceRecord(100, 30, 30))
    other = BestBuild("fast", 1, RaceRecord(100, wins, wins))
    headline, note = verdict(RaceBuilds([], FAMILY, []), SearchProgress("measuring", 800, 800, (picked, other)))
    assert headline.endswith("the nimble build, wins 30% (22 to 40%)")
    assert words in note
