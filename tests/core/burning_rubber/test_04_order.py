"""Chapter 4: start, order, finish."""

from dataclasses import replace

import pytest
import shapely

from core.burning_rubber import events as ev
from core.burning_rubber.analysis.advice import at_speed
from core.burning_rubber.bystanders import Retire, TurnRound
from core.burning_rubber.commit import Commit, Jobs
from core.burning_rubber.driving import CommitDice, Plot, PlotMove
from core.burning_rubber.entry import UnfitToRace
from core.burning_rubber.game import start_race
from core.burning_rubber.turn_order import running_order
from core.engine.dice import ListedDice
from core.engine.saves import SavedGame
from core.engine.steps import IllegalMove
from core.plane import Vec
from tests.core.burning_rubber.table import GAME, Table, area, car, near

CLOCKWISE = [[-200, 0], [200, 0], [200, -100], [-200, -100]]


def start(count, order=(), **track):
    setup = Table(car(), **track).race.setup
    return start_race(replace(setup, entrants=setup.entrants * count), ListedDice({"order": order}))


def idle(match):
    """Everyone stays put until the race ends."""
    while question := match.question:
        match.answer(question.seat, Commit(Jobs(0), 0) if match.state.this_turn.dice else Plot())
    return match


@pytest.mark.parametrize("count", [0, 9])
def test_a_race_has_one_to_eight_cars(count):
    with pytest.raises(UnfitToRace, match="1 to 8 cars"):
        start(count)


def test_the_lowest_roll_takes_pole_and_ties_roll_again_among_themselves():
    # 4 2 4 6: car 2, then cars 1 and 3, who roll 5 5 and then 3 1, then car 4. Round 1 goes in that order.
    match = start(4, [4, 2, 4, 6, 5, 5, 3, 1])
    assert (match.state.order, match.question.seat, match.state.round) == ((1, 2, 0, 3), 1, 1)


@pytest.mark.parametrize(("track", "inside"), [({}, 1), ({"points": CLOCKWISE}, -1)])
def test_pole_is_on_the_line_on_the_inside_and_the_others_fill_rows_outward(track, inside):
    cars = start(4, [1, 2, 3, 4], **track).state.cars
    assert [car.at.x for car in cars[:3]] == near(*[-101.25] * 3)  # noses on the line
    assert inside * cars[0].at.y > inside * cars[1].at.y > inside * cars[2].at.y
    assert cars[3].at.y == cars[0].at.y and cars[3].at.x <= -101.25 - 2.5 - 0.5


@pytest.mark.parametrize(("width", "abreast"), [(5, 3), (4.9, 2), (3.5, 2)])
def test_three_abreast_if_there_is_room_else_two(width, abreast):
    # Three cars and four gaps of half a unit need 5.
    cars = start(4, [1, 2, 3, 4], width=width).state.cars
    assert sum(car.at.x > -102 for car in cars) == abreast


@pytest.mark.parametrize(
    ("cars", "order"),
    [
        ([car(0, 3, speed=9), car(1.1, -3, speed=2)], [[1], [0]]),  # the leader
        ([car(0, 3, speed=9), car(1, -3, speed=2)], [[0], [1]]),  # side by side, no bend: the fastest
        ([car(190, -3, speed=9), car(189.5, 3, speed=2)], [[1], [0]]),  # a left bend in 10: the inside
        ([car(170, -3, speed=9), car(169.5, 3, speed=2)], [[0], [1]]),  # in 30: too far
        ([car(0, 3, speed=5), car(1, -3, speed=5)], [[0, 1]]),  # still tied
        # Car 3 is beside car 2, but not beside the leader; once the leader is placed, it is the faster.
        ([car(1.6, 3, speed=5), car(0.8, 0, speed=4), car(0, -3, speed=9)], [[0], [2], [1]]),
    ],
)
def test_order_of_play(cars, order):
    assert running_order(Table(*cars).race) == order


def test_the_order_is_fixed_when_the_round_begins():
    match = Table(car(0, 3, speed=9), car(3, -3, speed=1), car(6, 0, speed=2)).next_round()
    assert match.state.order == (2, 1, 0)


def tied(**faces):
    return Table(car(0, 1, speed=5), car(0, -1, speed=5)).next_round(**faces)


def test_nothing_of_a_secret_plot_shows_before_the_reveal():
    match = tied(order=[5, 2])
    before = SavedGame(GAME, match).dumps().partition('"always"')[2], match.state, list(match.events)
    assert match.question.secret and match.answer(0, (0, 3, -2)) == []
    assert (SavedGame(GAME, match).dumps().partition('"always"')[2], match.state, match.events) == before
    assert (match.question.seat, match.question.default(), match.can_undo) == (1, (), False)


def test_plots_are_revealed_together_then_the_lowest_roll_goes_first_and_drives_its_own():
    match = tied(order=[5, 2])
    match.answer(0, (1,))
    revealed = match.answer(1, (0, -1, 0))
    assert revealed[0] == ev.PlotsRevealed(((0, (1,)), (1, (0, -1))))
    assert (match.state.order, match.question.default(), match.can_undo) == ((1, 0), Plot((0, -1)), False)
    with pytest.raises(IllegalMove, match="set in secret"):
        match.answer(1, Plot())


def test_a_secret_plot_must_be_a_legal_ruler():
    with pytest.raises(IllegalMove, match="hinge 2"):
        tied().answer(0, (0, 5))


@pytest.mark.parametrize(("ruler", "freed"), [((), False), ((-2,), True)])
def test_a_car_that_is_hit_plots_anew(ruler, freed):
    # Two clicks right takes car 1 into the side of car 2, which is a unit ahead.
    match = Table(car(0, 1, speed=5), car(1, -0.5, speed=5)).next_round(order=[1, 2], yellow=[6])
    for seat, answer in ((0, ruler), (1, (-1,)), (0, Plot(ruler)), (0, Commit(Jobs(0, 2), 5))):
        match.answer(seat, answer)
    assert match.state.cars[1].sworn == (None if freed else (-1,))
    assert match.state.cars[0].sworn is None


def test_leaving_the_grid_completes_no_lap():
    table = Table(car(-102, speed=6)).turn()
    assert (table.one.state, table.one.progress, table.race.lap(0)) == ("driving", pytest.approx(4), 1)


def test_backing_over_the_line_and_crossing_it_again_gains_nothing():
    table = Table(car(-98, heading=180, speed=5)).turn().turn(speed=0).turn(turn_round=0).turn(green=5, speed=5)
    assert (table.one.state, table.one.progress) == ("driving", pytest.approx(2))


def test_the_wrong_branch_at_a_crossing_gains_nothing():
    # The first straight crosses a later one at (0, 0), 50 units into the lap. The car turns off down the later one.
    eight = {"points": [[-50, 0], [50, 0], [50, 50], [0, 50], [0, -50], [-50, -50]], "width": 8, "start": 0}
    table = Table(car(-5, speed=10), **eight).turn(yellow=5, ruler=[0, 0, 0, -3, -3]).turn().turn()
    assert table.one.at.y < -20 and table.one.progress == pytest.approx(50, abs=1)


def test_a_car_finishes_the_moment_its_centre_crosses_the_line_and_leaves_the_track():
    # It never reaches the hinge that it could not pay for, and the next car drives through where it was.
    table = Table(car(-103, speed=8, lap=1), car(-109, speed=8, lap=1)).turn(yellow=1, ruler=[0, 0, 0, 4])
    assert (table.one.state, table.one.place, table.one.at) == ("finished", 1, near(-100, 0))
    assert (table.turn(2).two.state, table.two.at, table.two.place) == ("driving", near(-101, 0), None)
    assert (table.turn(2).two.place, table.race.over, table.race.winner) == (2, True, 0)


def test_only_the_last_lap_finishes():
    assert Table(car(-103, speed=8, lap=1), laps=2).turn().race.lap(0) == 2
    assert Table(car(-103, speed=8, lap=2), laps=2).turn().one.state == "finished"


def test_the_race_ends_ten_rounds_after_the_winner_and_the_rest_are_placed_by_progress():
    match = idle(Table(car(10), car(-103, speed=8, lap=1), car(40)).turn(2).next_round())
    assert (match.state.round, [car.place for car in match.state.cars]) == (1 + 10, [3, 1, 2])
    assert ev.RaceEnded("time-up", 1) in match.events


def test_the_race_ends_after_twenty_rounds_without_gain_and_nobody_wins():
    match = idle(Table(car(speed=1), car(40)).turn().next_round())
    assert (match.state.round, match.state.winner) == (1 + 20, None)


def test_a_player_may_retire_and_the_car_leaves():
    table = Table(car(5), car(speed=9)).turn(retire=True).turn(2)
    assert (table.one.state, table.two.at) == ("retired", near(9, 0))


def test_the_race_ends_when_no_car_is_running():
    match = start(1)
    assert match.answer(0, Retire())[-2] == ev.RaceEnded("nobody-running", None)
    assert match.question is None


GRID = [{"car": car(parts=["wing", "exhaust", "gun", "spikes"])["car"]}] * 4


def test_until_its_first_turn_a_car_in_its_grid_box_is_no_target():
    table = Table(*GRID)
    assert "grid box is no target" in table.refuses(target=2)
    assert table.turn(2, speed=0).turn(target=2).events(ev.Shot)
    assert Table(*GRID, rules={"grid": "open"}).turn(target=2).events(ev.Shot)


@pytest.mark.parametrize(("grid", "dice"), [("safe", 0), ("open", 6)])
def test_nor_does_it_take_hits_from_rams(grid, dice):
    # The fourth car is 1.5 behind pole. At speed 3 the markers are under 1 apart, so only the spikes count.
    table = Table(*GRID, rules={"grid": grid}).turn(4, green=3, speed=3, dice={"contact": [6, 6], "rammed": [6] * 6})
    assert (table.rolled("rammed"), table.one.hits, table.rolled("crash")) == (dice, dice, 6)


SQUARE = {"width": 10, "points": [[0, 0], [80, 0], [80, 45], [0, 45]]}


def test_on_a_square_corner_the_line_runs_from_the_inside_corner_to_the_outside_edge():
    inside, outside = car(3, 8, 270, 6, lap=1), car(-2, 6, 270, 7, lap=1)
    table = Table(inside, outside, **SQUARE, start=0).turn().turn(2)
    assert (table.one.state, table.one.at) == ("finished", near(3, 3))
    assert (table.two.state, table.two.at) == ("driving", near(-2, -1))
    assert table.turn(2, speed=3).two.at == near(-2, -2)
    assert table.two.state == "finished"


@pytest.mark.parametrize("start", [0, 0.5, 2, 4.5, 6, 246, 249])
@pytest.mark.parametrize("x", [-3.5, 0, 4])
def test_near_a_corner_a_car_finishes_exactly_on_a_line_that_spans_the_road(start, x):
    table = Table(car(x, 16, 270, 4, lap=1), **SQUARE, start=start)
    finish, edges = table.race.road.finish, table.race.road.asphalt.boundary
    ends = [finish.pose.place(Vec(0, reach)) for reach in (finish.left, -finish.right)]
    assert [edges.distance(shapely.Point(end)) for end in ends] == near(0, 0)
    # Down to y = 0, and then along the bottom straight.
    turns = [{}] * 4 + [{"speed": 0}, {"turn_round": 0}] + [{"green": 6, "speed": 6}] * 2
    for turn in turns:
        if table.one.running:
            assert finish.pose.local(table.one.at).x < 0
            table.turn(**turn)
    assert table.one.state == "finished"
    assert shapely.LineString(ends).distance(shapely.Point(table.one.at)) < 1e-3


def test_the_grid_lies_behind_a_slanted_line():
    race = Table(*GRID, **SQUARE, start=0).race
    assert all(each.progress < 0 and each.at.y > each.at.x for each in race.cars)


NECK = [area("building", -1, side * 1.8, 1, side * 10) for side in (1, -1)]


def test_a_car_that_blocks_the_road_for_three_rounds_is_moved_aside():
    table = Table(car(0, heading=90), car(-4), objects=NECK)
    for _ in range(3):
        table.turn(turn_round=90).turn(2, speed=0)
    assert table.one.at == near(0, 0)
    table.turn(turn_round=90).turn(2, green=6, speed=6)
    assert (table.one.state, table.one.heading, abs(table.one.at.y)) == ("driving", 0, pytest.approx(9))
    assert table.one.at.x < -4
    assert table.one.progress == pytest.approx(100 + table.one.at.x)
    assert (table.two.at, table.two.hits) == (near(2, 0), 0)
    assert "the marshals move it aside" in table.log


def test_an_idle_car_that_leaves_a_way_past_is_left_alone():
    table = Table(car(0, heading=90), car(-4))
    for _ in range(6):
        table.turn(turn_round=90).turn(2, speed=0)
    assert table.one.at == near(0, 0)


@pytest.mark.parametrize("shuffles", [False, True])
def test_standing_in_a_bottleneck_cannot_stop_a_race(shuffles):
    track = {"width": 8, "points": [[-30, 0], [30, 0], [30, 30], [-30, 30]], "start": 45}
    neck = [area("building", -1, side * 1.8, 1, side * 4) for side in (1, -1)]
    match = Table(car(0, -0.5, 90, lap=1), car(-20, lap=1), objects=neck, **track).next_round()
    while (question := match.question) and match.state.winner is None:
        race = question.state
        if question.seat == 1:
            answer = GAME.request(match, "pro").answer()
        elif not isinstance(question.step, PlotMove):
            answer = question.default()
            if isinstance(question.step, CommitDice):
                answer = at_speed(race, 1 - race.cars[0].speed) or answer
        elif race.cars[0].speed or (shuffles and race.round % 3 == 2):
            answer = Plot()
        else:
            answer = TurnRound(90 if race.cars[0].at.y < 0 else 270)
        match.answer(question.seat, answer)
    assert (match.state.winner, match.state.cars[0].running) == (1, True)
