from dataclasses import replace

import pytest

from tests.core.championship.cups import after, season_of


@pytest.fixture
def cup(tmp_path):
    return season_of(tmp_path).championship


def table(championship):
    return [(championship.players[row.player].name, row.points) for row in championship.standings()]


def test_points_go_by_place_and_a_car_that_does_not_finish_scores_nothing(cup):
    assert table(after(cup, [2, 0, 3, 1], [0])) == [("Ann", 16), ("Cy", 10), ("Mudlark", 4), ("Bob", 0)]


@pytest.mark.parametrize(
    ("results", "order"),
    [
        ([[0, 1], [2, 3, 1]], [2, 0, 1, 3]),  # all three have 10: a win beats none, and the later win is the better
        ([[0, 1], [1, 0]], [1, 0, 2, 3]),
    ],
)
def test_a_tie_goes_to_the_better_places_and_then_to_the_later_race(cup, results, order):
    assert [row.player for row in after(cup, *results).standings()] == order


def test_the_leader_starts_at_the_back(cup):
    started, race = after(cup, [2, 0, 3, 1]).start_race()
    assert started.rounds[1].grid == (1, 3, 0, 2)
    cars = race.match.state.cars
    assert all(cars[2].progress < cars[seat].progress for seat in (0, 1, 3))  # this grid is three abreast
    assert race.match.state.setup.circuit.name == "Downtown" and race.match.question.seat == 1


def test_there_is_a_champion_only_at_the_end_and_if_somebody_finished(cup):
    assert after(cup, [1], [1]).champion is None
    assert after(cup, [1], [1], [0]).champion == 1
    assert after(cup, [], [], []).over and after(cup, [], [], []).champion is None


def test_a_guest_joins_on_pole_and_one_who_leaves_keeps_their_points_and_can_come_back(cup):
    ann, bob, cy, _ = cup.players
    guest = replace(cy, name="Di")
    cup = after(cup, [1, 0, 2]).with_line_up([(0, ann), (2, cy), (None, guest)])
    assert cup.next_grid() == (4, 2, 0)
    started, race = cup.start_race()
    assert race.match.state.setup.names == ("Ann", "Cy", "Di") and started.rounds[1].grid == (4, 2, 0)
    cup = after(cup, [4, 0])
    assert [row.scores for row in cup.standings() if row.player in (1, 4)] == [(None, 10), (10, None)]
    back = cup.with_line_up([(0, ann), (None, replace(bob, name="BOB"))])
    assert back.present == (0, 1) and ("BOB", 10) in table(back)


def test_a_guest_who_never_raced_leaves_no_row(cup):
    cup = after(cup, [0])
    staying = list(enumerate(cup.players))
    assert cup.with_line_up([*staying, (None, replace(cup.players[0], name="Di"))]).with_line_up(staying) == cup


def test_a_name_changed_during_a_race_is_kept(cup):
    started, race = cup.start_race()
    race.change_entrant(2, "Cyril", True)
    followed = started.following(race)
    assert (followed.players[2].name, followed.players[2].helped, followed.under_way) == ("Cyril", True, True)
