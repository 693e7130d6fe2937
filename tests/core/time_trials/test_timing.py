import pytest

from core.documents import open_document
from core.time_trials.timing import finish_time

# The line is at x = 52.
STRAIGHT = "track: {stage: true, width: 8, smooth: false, points: [[0, 0], [60, 0]], start: 6}"
HOLD = "{car: 1, roll: {yellow: [6], green: [6]}}"


def timed(tmp_path, car, *turns):
    path = tmp_path / "run.yaml"
    path.write_text(f"game: burning-rubber\n{STRAIGHT}\ncars: [{{car: hornet, {car}}}]\nturns: [{', '.join(turns)}]")
    document = open_document(path)
    assert document.problems == []
    return finish_time(document.content.match)


@pytest.mark.parametrize(("x", "time"), [(29, 2.3), (22, 3.0), (31.5, 2.05)])
def test_a_time_is_the_distance_over_a_steady_speed(tmp_path, x, time):
    assert timed(tmp_path, f"at: [{x}, 0], speed: 10", HOLD, HOLD, HOLD) == time


def test_the_last_move_counts_at_the_speed_that_was_chosen_for_it(tmp_path):
    faster = "{car: 1, roll: {yellow: [6], green: [6]}, speed: 8}"
    assert timed(tmp_path, "at: [46, 0], speed: 4", HOLD, faster) == 1 + 2 / 8


def test_a_skid_over_the_line_counts_by_the_way_to_its_marker(tmp_path):
    assert timed(tmp_path, "at: [49, 0], heading: 60, marker: [56.5, 0]", HOLD) == 3 / 7.5


def test_there_is_no_time_short_of_the_line(tmp_path):
    assert timed(tmp_path, "at: [29, 0], speed: 10", HOLD) is None
