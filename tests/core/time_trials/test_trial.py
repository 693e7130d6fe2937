from dataclasses import replace

import pytest

from core.burning_rubber.house_rules import FAMILY
from core.burning_rubber.state import Entrant
from core.documents import open_document
from core.files import folders
from core.time_trials.medals import MEDAL_RUNS, drive, medal_for, medal_times, pace_car
from core.time_trials.records import run_of
from core.time_trials.trial import Trial, trial_of
from tests.core.time_trials.runs import dash, driven


def test_looks_and_names_leave_the_records_alone():
    trial = dash("theme: snow\nabout: Cold.\nauthor: Ann")
    assert replace(trial, circuit=replace(trial.circuit, name="Sprint")).key == dash().key


def test_the_key_is_file_format():
    assert dash().key == "e514027cf1-917971fff5"


@pytest.mark.parametrize("change", ["start: 17", "objects: [{object: cone, at: [30, 0]}]", "finish: 9"])
def test_a_changed_track_is_another_trial(change):
    assert dash(change).layout != dash().layout


def test_other_rules_are_another_trial_on_the_same_layout():
    family = replace(dash(), rules=FAMILY)
    assert family.key != dash().key and family.layout == dash().layout


def test_a_saved_run_is_still_of_its_trial_and_has_no_handicap(tmp_path):
    trial = Trial(open_document(folders.shipped("tracks") / "biscuit-tin.yaml").content, FAMILY)
    trial.start(Entrant("Ann", pace_car(), handicap=3)).write(tmp_path / "run.json")
    saved = open_document(tmp_path / "run.json").content
    assert trial_of(saved).key == trial.key and saved.match.state.cars[0].boost == 0


def test_a_run_that_a_computer_drives_is_no_trial():
    saved = dash().start(Entrant("Ann", pace_car()))
    saved.handed[0] = "ace"
    assert trial_of(saved) is None
    saved.handed[0] = None
    saved.computer_drove.add(0)
    assert trial_of(saved) is None


def test_the_ghost_has_a_move_for_each_round_from_the_grid_to_the_line():
    grid = dash().start(Entrant("Ann", pace_car())).match.state.cars[0].at
    saved = driven(dash())
    ghost = run_of(saved).ghost
    assert len(ghost) == saved.match.state.won_in
    ends = [move.poses[-1].at.x for move in ghost]
    assert [move.poses[0].at.x for move in ghost] == pytest.approx([grid.x, *ends[:-1]])
    assert ends[-1] == pytest.approx(42, abs=0.01)
    assert ghost[0].pose_at(0.5).at.x == pytest.approx((grid.x + ends[0]) / 2, abs=0.05)


def test_the_pace_car_is_the_smallest_that_there_is():
    assert pace_car().size == (2.5, 1.0)


def test_a_computer_driver_sets_a_time():
    assert 2.5 < drive(dash(), MEDAL_RUNS[-1]) < 7  # 27 units from a standstill, gaining from 1 to 6 a round


def test_medals_are_the_second_fastest_run_the_second_slowest_and_halfway():
    times = dict(zip(MEDAL_RUNS, (9.5, 9.1, 9.9, 10.4, 10.0, 10.2, 12.0, None, 11.0), strict=True))
    medals = medal_times(times)
    assert medals == (9.5, 10.25, 11.0)
    assert [medal_for(time, medals) for time in (9.5, 9.51, 11.0, 11.01)] == ["gold", "silver", "bronze", None]


def test_every_run_counts_if_few_finish_and_there_are_no_medals_if_none_does():
    assert medal_times(dict(zip(MEDAL_RUNS, (14, 10, *[None] * 7), strict=True))) == (10, 12, 14)
    assert medal_times(dict.fromkeys(MEDAL_RUNS)) == ()
