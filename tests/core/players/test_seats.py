"""Handicaps and renaming, in both games."""

from dataclasses import replace

import pytest

from core.burning_rubber.catching_up import set_boosts
from core.burning_rubber.change import Change
from core.documents import open_document
from core.engine.autosave import Autosave
from core.engine.gaps import Resumed
from tests.core.championship.cups import opened

RACE = "game: burning-rubber\ntrack: biscuit-tin\ncars: [{car: hornet, handicap: 2}, hornet]\n"


def test_a_handicap_is_a_standing_boost_and_being_behind_adds_to_it(tmp_path):
    race = opened(tmp_path, RACE + "rules: {catch-up: true}").content.match.state
    assert [car.boost for car in race.cars] == [2, 0] and race.top_speed(0) == race.top_speed(1) + 2
    change = Change(race)
    change.set_car(1, progress=race.cars[0].progress + 11)
    set_boosts(change)
    assert [car.boost for car in change.race.cars] == [3, 0]


@pytest.mark.parametrize(("strip", "squares"), [("chessboard", ["D5", "G4"]), ("{length: 4, lanes: 3}", ["B2", "C2"])])
def test_a_drag_race_handicap_is_a_head_start_within_ones_own_half(tmp_path, strip, squares):
    text = f"game: drag-race\ntrack: {strip}\ndrivers: [{{handicap: 3}}, {{handicap: 1}}]\n"
    assert [driver.square for driver in opened(tmp_path, text).content.match.state.drivers] == squares


@pytest.mark.parametrize("text", [RACE, "game: drag-race\n"], ids=["burning-rubber", "drag-race"])
def test_a_new_name_is_saved_even_past_a_gap_in_a_journal(tmp_path, text, monkeypatch):
    monkeypatch.setattr("core.engine.autosave._BATCH", 1)
    saved = opened(tmp_path, text).content
    saved.match.play(())
    saved.match.events.append(Resumed(saved.match.state))
    autosave = Autosave(saved, tmp_path / "game.json")
    autosave.keep()
    before = saved.competitors
    saved.change_entrant(1, "Bob", True)
    autosave.rewrite_history()
    autosave.keep()
    assert open_document(autosave.path).content.competitors == (before[0], replace(before[1], name="Bob", helped=True))
