import json
from dataclasses import replace

import pytest
from PySide6.QtCore import QPointF, Qt

from app.art.track import track_art
from app.garage import car_gallery as garage
from app.lab import car_and_track_trials, race_runner
from app.lab.heat_map import HeatMap
from app.lab.lab_plan import all_shipped
from app.lab.results_screen import time_words
from app.lab.setup_screen import LabScreen
from app.widgets import dialogs
from core.car.design import CarDesign
from core.engine.contests import HeatSpot
from core.lab.heat import HeatGrid
from core.lab.tally import Tally
from core.track.circuit import Circuit, RoadPoint
from tests.app import hands
from tests.app.shell.documents.toy import answer
from tests.core.track.route_tracks import FLYOVER, circuit_of

PATIENCE = 120_000


@pytest.fixture(autouse=True)
def one_process(monkeypatch):
    monkeypatch.setattr(race_runner, "usable_cores", lambda: 1)


@pytest.fixture
def no_races(monkeypatch):
    monkeypatch.setattr(race_runner, "interleaved_results", lambda *_: (each for each in ()))


def square(side=60, width=10):
    corners = ((0, 0), (side, 0), (side, side), (0, side))
    return Circuit("<b>Square</b>", tuple(RoadPoint(x, y, width) for x, y in corners), laps=1)


def test_run_two_sets_of_rules_stop_carry_on_export_and_open_a_race(window, qtbot, tmp_path, monkeypatch):
    window.push(lab := LabScreen(window))
    for seat in lab.form.players.seats[2:]:
        hands.click(seat.remove)
    for seat in lab.form.players.seats:
        seat.driver.setCurrentText("Random")
    hands.click(lab.form.compare, lab.form.compare.rect().adjusted(8, 0, 0, -14).bottomLeft())
    lab.races.setValue(1000)
    hands.click(lab.start)
    screen = window.current
    run, tallies = screen.runner, screen.runner.tallies
    for _ in range(2):
        had = len(run.rows)
        qtbot.waitUntil(lambda had=had: len(run.rows) > had + 1, timeout=PATIENCE)
        hands.press(Qt.Key.Key_Escape)
        qtbot.waitUntil(lambda: not run.busy, timeout=PATIENCE)
        assert f"{len(run.rows)} of 2000 races, stopped" in hands.words(screen)
        if not had:
            hands.click(hands.button(screen, "Carry on"))
    assert [(index, result.number) for index, result in run.rows] == [(n % 2, n // 2 + 1) for n in range(len(run.rows))]
    assert "B, By the book" in hands.words(screen)
    assert "Grand Prix against By the book" in hands.words(screen)
    assert [bar.value for bar in screen.report.wins.groups[1].bars] == [tally.score(1) for tally in tallies]
    assert not screen.grab().isNull()
    screen.commands["races"].trigger()
    listed = [screen.races.table.topLevelItem(row) for row in range(4)]
    assert [item.text(0) + item.text(1) for item in listed] == ["1A", "1B", "2A", "2B"]
    screen.commands["charts"].trigger()

    monkeypatch.setattr(dialogs, "file_to_write", lambda parent, title, proposal, kinds: tmp_path / proposal.name)
    for name in ("csv", "rows", "json"):
        screen.commands[name].trigger()
    report = json.loads(next(tmp_path.glob("*.json")).read_text())
    assert [each["conditions"]["cornering"] for each in (report, report["versus"])] == ["every-hinge", "sharpest-hinge"]
    lines = [len(path.read_text("utf-8").splitlines()) for path in sorted(tmp_path.glob("*.csv"))]
    assert lines == [1 + 2 * len(run.rows), 1 + 4]

    screen.commands["races"].trigger()
    hands.press(Qt.Key.Key_Down)
    index, number = "AB".index(screen.races.table.currentItem().text(1)), int(screen.races.table.currentItem().text(0))
    hands.press(Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: window.current is not screen, timeout=PATIENCE)
    (result,) = (result for each, result in run.rows if (each, result.number) == (index, number))
    match, contest = window.current.match, run.experiments[index].contest
    assert (contest.standing(match), contest.story(match).incidents) == (result.standing, result.incidents)
    assert match.state.over and match.state.rules == contest.setup.rules


def test_the_form_seats_only_computers_and_is_remembered_apart(window, home, no_races):
    window.push(lab := LabScreen(window))
    hands.click(hands.button(lab, "Add a car"))
    assert [entrant.computer for entrant in lab.form.setup().entrants] == ["pro"] * 5
    assert all(seat.driver.findData(None) < 0 for seat in lab.form.players.seats)
    lab.form.compare.setChecked(True)
    hands.click(lab.form.versus.preset_buttons["Grand Prix"])
    assert "the same" in lab.verdict.text() and not lab.start.isEnabled()
    lab.form.versus.set_values({"gunnery": "off"})
    assert "corners: pay for every bent hinge" in lab.verdict.text() and "guns: no guns" in lab.verdict.text()
    lab.form.players.seats[1].driver.setCurrentText("Ace")
    hands.click(lab.start)
    assert LabScreen(window).form.setups() == lab.form.setups() == window.current.plan.setups
    assert "burning-rubber" not in (home / "settings.ini").read_text()


def test_the_garage_races_its_unsaved_car_on_any_shipped_track(window, no_races):
    window.push(gallery := garage.gallery(window))
    gallery.commands["surprise"].trigger()
    editor = window.current
    hands.click(hands.button(editor, "Race the shipped cars"))
    trial = window.current
    entrants = trial.plan.setups[0].entrants
    assert [each.design for each in entrants] == [editor.document.design, *all_shipped("cars", CarDesign).values()]
    assert trial.runner.experiments[0].seating(30).count(0) == 1
    other = (trial.track.currentIndex() + 1) % trial.track.count()
    name = trial.track.itemText(other)
    trial.track.setCurrentIndex(other)
    trial.track.activated.emit(other)
    assert window.current.plan.setups[0].circuit.name == name
    assert window.back() and window.current is editor


def test_a_car_is_tried_on_my_own_track_and_alone(window, no_races, home):
    (home / "tracks").mkdir(parents=True)
    (home / "tracks" / "mine.yaml").write_text("name: Mine\nwidth: 9\npoints: [[0, 0], [60, 0], [60, 40], [0, 40]]")
    car_and_track_trials.race_car(window, CarDesign("Plain"))
    window.current.track.setCurrentText("Mine")
    window.current.track.activated.emit(window.current.track.currentIndex())
    hands.click(window.current.rivals)
    (setup,) = window.current.plan.setups
    assert (setup.circuit.name, list(setup.names), window.current.rivals.isChecked()) == ("Mine", ["Plain"], False)


def test_a_track_is_judged_at_once_unless_it_is_unfit(window, monkeypatch):
    def race_until_stopped(experiments, jobs, cancel, done):
        cancel.wait()
        yield from ()

    monkeypatch.setattr(race_runner, "interleaved_results", race_until_stopped)
    car_and_track_trials.judge_track(window, square(width=0.5))
    assert len(window.screens) == 1 and "Cannot race" in window.notice.words.text()
    car_and_track_trials.judge_track(window, square())
    assert window.current.runner.busy and "<b>Square</b>, 1 lap" in hands.words(window)


@pytest.mark.parametrize(
    ("races", "choices", "leaves"), [(72, [], True), (600, ["Stay"], False), (600, ["Leave"], True)]
)
def test_a_long_run_is_not_dropped_unasked(window, no_races, monkeypatch, races, choices, leaves):
    car_and_track_trials.judge_track(window, square())
    window.current.runner.rows += [None] * races
    asked = answer(monkeypatch, *choices)
    assert (window.back(), len(asked)) == (leaves, len(choices))


def test_a_car_that_fits_no_track_is_told_so(window):
    car_and_track_trials.race_car(window, replace(CarDesign("Barge"), chassis=(200, 200)))
    assert len(window.screens) == 1 and "Cannot race" in window.notice.words.text()


def test_a_fault_in_a_race_is_reported(window, qtbot, monkeypatch):
    monkeypatch.setattr(race_runner, "interleaved_results", lambda *_: (1 / 0 for _ in "x"))
    car_and_track_trials.judge_track(window, square())
    qtbot.waitUntil(lambda: not window.current.runner.busy)
    assert "ZeroDivisionError" in window.notice.words.text()


@pytest.mark.parametrize("side", [60, 900])
def test_the_heat_is_painted_where_it_happened(qapp, side):
    tally, heat_map = Tally([]), HeatMap(square(side))
    tally.races, tally.heat["crashes"] = 1, HeatGrid.of([HeatSpot(side, 0)] * 3)
    heat_map.resize(900, 920)
    heat_map.set_tallies([tally])
    before = heat_map.grab().toImage()
    heat_map.set_layer("crashes")
    after = heat_map.grab().toImage()
    changed = [(x, y) for x in range(0, 900, 3) for y in range(0, 900, 3) if before.pixel(x, y) != after.pixel(x, y)]
    assert changed and all(x > 600 and y > 600 for x, y in changed)
    assert any(heat_map.tip_at(QPointF(x, y)) == "Crashes near here: 3, in 1 race" for x, y in changed)


def test_each_road_at_a_bridge_shows_the_heat_of_its_own_cars(qapp):
    circuit = circuit_of(FLYOVER)
    heat_map = HeatMap(circuit)
    heat_map.resize(600, 560)
    world = track_art(circuit).bounds.adjusted(-2, -2, 2, 2)
    scale = min(600 / world.width(), 540 / world.height())

    def pixel(x, y):
        return QPointF(300 + (x - world.center().x()) * scale, 270 - (y - world.center().y()) * scale)

    def hues(over, under):
        """In the middle of the bridge, on the upper road further off, and beside the bridge on the lower road."""
        spots = [HeatSpot(0, step, over, int(abs(step) < 8)) for step in range(-30, 30)]
        spots += [HeatSpot(step, 0, under, -(abs(step) < 8)) for step in range(-30, 30)]
        tally = Tally([])
        tally.races = 1
        tally.heat["speed"].add(HeatGrid.of(spots))
        heat_map.set_tallies([tally])
        image = heat_map.grab().toImage()
        return [image.pixelColor(pixel(*at).toPoint()).hue() for at in ((1, 1), (1, 20), (-5.5, 1))]

    slow, far_off, fast = hues(over=2, under=10)
    assert slow == pytest.approx(far_off, abs=8) and abs(slow - fast) > 120
    assert hues(over=10, under=2) == pytest.approx([fast, fast, slow], abs=12)
    lines = heat_map.tip_at(pixel(0, 0)).splitlines()
    assert lines == ["Mean speed here, on the bridge: 10.0", "Mean speed here, under the bridge: 2.0"]


def test_the_time_left_is_rounded():
    assert [time_words(seconds)[6:-5] for seconds in (1, 33, 70, 9000)] == [
        "5 seconds",
        "35 seconds",
        "1 minute",
        "2 hours",
    ]
