"""Championships, played through the real window."""

from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from app import settings
from app.championship.screen import ChampionshipScreen
from app.desktop import build_window
from app.game.table.play.players_dialog import PlayersDialog
from app.game.table.saved_games import game_files, read_summary
from app.widgets import dialogs
from core.championship.saves import race_path
from core.documents import open_document
from core.players.people import People, Person, load_people, save_people
from tests.app.hands import button, click, press, words
from tests.app.race_helpers import point_down_the_road
from tests.core.championship.cups import DUEL, TYPED, after, season_of

DASH = "{name: Dash, stage: true, width: 9, points: [[0, 0], [20, 0], [40, 0]], start: 12}"


def race_on(screen, most=200):
    """Both people point down the road and take what is proposed, until the flag or for so many decisions."""
    for _ in range(most):
        if (question := screen.match.question) is None:
            return
        if type(question.step).__name__ == "PlotMove":
            point_down_the_road(screen)
        click(screen.panel.main)


def finishers(screen):
    return [screen.match.state.name(seat) for seat in screen.game.organiser.finishers(screen.match.state)]


def test_two_people_play_three_races_and_quit_and_resume_in_the_middle(qtbot, window, home):
    window.setUpdatesEnabled(False)  # painting would take most of the time
    settings.remember("odds", "off")
    (home / "cups").mkdir(parents=True)
    (home / "cups" / "mini.yaml").write_text(
        f"name: Mini Cup\nseed: 5\nrules: {{preset: family}}\ntracks: [{DASH}, {DASH}, {DASH}]\n"
    )
    click(button(window, "Championship"))
    form = window.current.form
    form.races.choice.setCurrentText("Mini Cup")
    for seat in form.players.seats[2:]:
        click(seat.remove)
    for seat, name in zip(form.players.seats, ("Ann", "Bob"), strict=True):
        QTest.keyClicks(seat.name, name)
    click(button(window, "Start the championship"))
    race_on(window.current)
    results = [finishers(window.current)]
    assert "10 points. " in words(window)
    click(button(window, "Standings"))
    assert f"{results[0][0]} leads {results[0][1]} by 4." in words(window)
    click(button(window, "Start race 2"))
    assert window.current.match.state.name(window.current.match.question.seat) == results[0][1]
    race_on(window.current, most=3)
    position = window.current.saved.dumps()
    window.close()

    (home / "cups" / "mini.yaml").unlink()
    qtbot.addWidget(window := build_window())
    window.setUpdatesEnabled(False)
    window.show()
    assert "A championship is waiting" in words(window)
    click(button(window, "Continue"))
    assert window.current.saved.dumps() == position and window.current.title.text() == "Race 2 of 3: Dash"
    for next_step in ("Start race 3", None):
        race_on(window.current)
        results.append(finishers(window.current))
        click(button(window, "Standings"))
        if next_step:
            click(button(window, next_step))
    points = {name: sum((10, 6)[result.index(name)] for result in results) for name in ("Ann", "Bob")}
    champion = max(points, key=points.get)
    assert f"{champion} is the champion!" in words(window)
    assert open_document(*game_files()).content.report()["standings"][0]["points"] == points[champion]
    races_won = [result[0] for result in results].count(champion)
    assert load_people().find(champion).wins == {"burning-rubber": races_won, "championships": 1}
    menu = button(window, "Highlights").menu()  # the latest race's
    menu.aboutToShow.emit()
    menu.actions()[-1].trigger()
    assert window.current.playing and window.current.highlight.words in menu.actions()[-1].text()
    assert window.current.moments[-1].state.name(window.current.moments[-1].state.winner) == results[2][0]
    window.back()
    window.current.replay(0)
    assert window.current.moments[-1].state.name(window.current.moments[-1].state.winner) == results[0][0]
    window.back()
    assert load_people().find(champion).wins["championships"] == 1
    window.back()
    click(button(window, "Saved games"))
    assert f"Mini Cup: Ann, Bob\nA championship. {champion} won." in window.current.list.item(0).text()


@pytest.fixture
def between_races(window, tmp_path):
    season = season_of(tmp_path)
    season.championship = after(season.championship, [2, 0, 1])
    window.push(ChampionshipScreen(window, season))
    return window.current


def saved_championship():
    return open_document(*game_files()).content.championship


def test_between_races_a_guest_joins_one_leaves_and_a_car_is_changed(window, between_races):
    click(button(window, "Cars and players"))
    card = window.current.players
    click(card.seats[3].remove)
    click(button(window, "Add a guest"))
    QTest.keyClicks(card.seats[3].name, "Di")
    card.seats[0].car.setCurrentText("Longshot")
    click(button(window, "Done"))
    assert "From pole: Di, Bob, Ann, Cy." in words(window) and saved_championship().gone == (3,)
    click(button(window, "Start race 2"))
    entrants = window.current.match.state.setup.entrants
    assert [each.name for each in entrants] == ["Ann", "Bob", "Cy", "Di"]
    assert (entrants[0].design.name, entrants[1].handicap) == ("Longshot", 2)


def test_a_refit_must_be_within_the_budget_and_leaves_the_garage_as_it_was(window, between_races, home, monkeypatch):
    asked = []
    monkeypatch.setattr(dialogs, "ask", lambda _, title, text, choices: asked.append(text) or choices[-1])
    click(button(window, "Cars and players"))
    click(button(window, "Refit"))
    garage = window.current
    car = garage.document.design
    garage.document.edit(replace(car, parts=tuple(replace(p, sides=8) if p.role.color else p for p in car.parts)), "d8")
    click(button(window, "Race this car"))
    assert window.current is garage and "dice" in asked[0]
    garage.document.edit(replace(car, whites="d8"), "Whites")
    click(button(window, "Race this car"))
    assert saved_championship().players[0].car.whites == "d8"
    assert list(home.rglob("*.yaml")) == []


def test_a_race_whose_file_is_damaged_can_start_again_and_the_points_stand(window, between_races, monkeypatch):
    monkeypatch.setattr(dialogs, "ask", lambda _, title, text, choices: choices[0])
    click(button(window, "Start race 2"))
    window.current.saver.autosave()
    window.back()
    window.back()
    race_path(*game_files(), 1).write_text('{"kind": "game", "sta')
    click(button(window, "Continue"))
    assert window.current.title.text() == "Race 2 of 3: Downtown" and saved_championship().standings()[0].points == 10


def test_any_list_of_tracks_makes_a_cup_and_is_remembered(window):
    click(button(window, "Championship"))
    races = window.current.form.races
    click(races.remove)
    races.add.setFocus()
    press(Qt.Key.Key_Down)
    click(races.earlier)
    chosen = ["Kitchen Floor", "Biscuit Tin", "Bow Tie"]
    assert [track.name for track in window.current.form.championship().tracks] == chosen
    window.current.form.remember()
    window.back()
    click(button(window, "Championship"))
    assert window.current.form.races.values() == {"cup": "Our own cup", "tracks": chosen}


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (DUEL, "Next: Back Alley"),
        (TYPED.partition("players")[0], "New championship"),
        (TYPED.replace("downtown", "dowtown"), "cup.yaml:3: there is no file 'dowtown'"),
    ],
    ids=["players", "no players", "bad"],
)
def test_a_typed_championship_opens_or_says_what_is_wrong(window, tmp_path, text, shown):
    (tmp_path / "cup.yaml").write_text(text)
    window.open_requested.emit(tmp_path / "cup.yaml")
    assert shown in words(window) and (tmp_path / "cup.yaml").read_text() == text


def test_a_new_name_in_mid_race_is_in_the_championships_file_at_once(window):
    window.setUpdatesEnabled(False)
    click(button(window, "Championship"))
    click(button(window, "Start the championship"))
    window.current.commands["players"].trigger()
    dialog = window.current.findChild(PlayersDialog)
    dialog.names[0].setText("Mia-Rose")
    dialog.accept()
    assert "Mia-Rose" in read_summary(*game_files()).name


def test_a_title_is_not_added_to_the_wins_of_someone_for_whom_the_computer_drove_a_race(qtbot, window, tmp_path):
    window.setUpdatesEnabled(False)
    settings.remember("odds", "off")
    save_people(People([Person("Ann", "#ee5fa3"), Person("Bob", "#1f6fe0")]))
    players = "[{name: Ann, car: hornet}, {name: Bob, car: ghost}]"
    (tmp_path / "cup.yaml").write_text(
        f"kind: championship\nseed: 5\nrules: {{preset: family}}\ntracks: [{DASH}, {DASH}]\nplayers: {players}\n"
    )
    window.push(ChampionshipScreen(window, open_document(tmp_path / "cup.yaml").content))
    click(button(window, "Start race 1"))
    race = window.current
    for seat in range(2):
        race.commands[f"driver-{seat}-rookie"].trigger()
    click(button(race, "Finish now"))
    qtbot.waitUntil(lambda: race.results is not None, timeout=60_000)
    click(button(window, "Standings"))
    assert saved_championship().rounds[0].computer_drove == (0, 1)
    click(button(window, "Start race 2"))
    race_on(window.current)
    by_hand = finishers(window.current)[0]
    click(button(window, "Standings"))
    assert "is the champion!" in words(window) and "so this is not added to their wins." in words(window)
    assert {each.name: each.wins for each in load_people().everyone if each.wins} == {by_hand: {"burning-rubber": 1}}


def test_a_title_that_is_won_on_a_tie_says_so(window, tmp_path):
    season = season_of(tmp_path)
    cup = replace(season.championship, tracks=season.championship.tracks[:2])
    season.championship = after(after(cup, [0, 1]), [1, 0])
    window.push(ChampionshipScreen(window, season))
    assert "Bob is the champion!" in words(window) and "Level on points with Ann. A tie goes to" in words(window)
