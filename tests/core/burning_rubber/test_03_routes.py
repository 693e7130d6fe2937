"""Stages, branches and bridges in a race. The tracks' measures are in tests/core/track/route_tracks.py."""

import pytest

from core.burning_rubber.analysis.aiming import RulerFinder
from core.burning_rubber.change import Change
from core.burning_rubber.commit import trace
from core.burning_rubber.debris import PutDebris, break_off
from core.burning_rubber.events import Crashed, Rammed, RanOver, Shot
from core.burning_rubber.off_course import is_off_course, way_back
from core.burning_rubber.physics.motion import Ending
from core.burning_rubber.state import Setup, State
from core.burning_rubber.towing import TowBack
from core.burning_rubber.turn_order import running_order
from core.plane import Vec
from core.track.geometry.levels import GROUND, OVER, UNDER
from tests.core.burning_rubber.table import Table, area, car, near, thing
from tests.core.track.route_tracks import CROSSROADS, EIGHT, FLYOVER, SHORTCUT, STAGE, circuit_of

SOUTH = 270


def test_a_stage_ends_at_its_finish_line():
    table = Table(car(100, 47, 90, speed=8), **STAGE).turn(speed=8)
    assert (table.one.state, table.one.progress) == (State.FINISHED, pytest.approx(132))
    assert table.one.at == near(100, 52)


def test_a_stage_is_raced_once_and_ends_in_a_wall():
    assert Setup(circuit_of(STAGE), (), laps=3).laps == 1
    table = Table(car(5, 0, 180, speed=6), **STAGE).turn(speed=6)
    assert table.events(Crashed)
    assert table.one.progress == pytest.approx(1.25 - 20, abs=0.5)


def test_the_order_goes_by_the_distance_still_to_go():
    # They are 12 units from the join by the shortcut, 20 by the long way round, and 5 beyond it.
    race = Table(car(70, 38, 90), car(90, 50, 180), car(65, 50, 180), **SHORTCUT).race
    assert [each.progress for each in race.cars] == near(188, 180, 205)
    assert race.standings() == [2, 0, 1]
    assert running_order(race) == [[2], [0], [1]]


def test_a_car_turns_into_a_branch_and_is_on_the_course():
    table = Table(car(70, 0, 90, speed=7), **SHORTCUT).turn(speed=7)
    assert (table.one.branch, table.one.progress) == (1, pytest.approx(57))
    assert not is_off_course(table.race, table.one)


def test_the_way_back_from_a_wrong_turn_works_with_branches_about():
    table = Table(car(-1, 0, 90, speed=9), **CROSSROADS).turn(speed=9)
    assert is_off_course(table.race, table.one)
    assert way_back(table.race, table.one)[-1].y == pytest.approx(0)


@pytest.mark.parametrize(("track", "rams"), [(FLYOVER, False), (EIGHT, True)])
def test_a_car_passes_under_one_that_is_on_a_bridge(track, rams):
    table = Table(car(-10, 0, speed=11), car(0, 0, SOUTH), **track).turn(speed=11)
    assert bool(table.events(Rammed)) == rams
    if not rams:
        assert (table.one.at, table.one.level, table.two.level) == (near(1, 0), UNDER, OVER)


def test_a_car_on_the_ramp_runs_into_one_on_the_bridge():
    assert Table(car(0, 10, SOUTH, speed=11), car(0, 0, SOUTH), **FLYOVER).turn(speed=11).events(Rammed)


@pytest.mark.parametrize(("start", "heading"), [((-6, 0), 45), ((0, 6), 315)])
def test_each_level_has_its_walls_and_nobody_turns_off(start, heading):
    race = Table(car(*start, heading, speed=9), **FLYOVER).race
    motion = trace(race, 0, (), race.cars[0].velocity)
    assert (motion.ending, motion.contact.name) == (Ending.CRASH, "edge")
    assert abs(motion.contact.at[heading == 45]) == pytest.approx(4, abs=0.01)


@pytest.mark.parametrize(("start", "level"), [(car(-9, 0, speed=9), UNDER), (car(0, 9, SOUTH, speed=9), OVER)])
def test_cones_and_sand_at_a_crossing_lie_under_the_bridge(start, level):
    objects = [thing("cone", 0, 0), area("sand", -2, -2, 2, 2)]
    table = Table(start, **FLYOVER, objects=objects).turn(speed=9)
    assert table.one.level == level
    assert (table.pips, len(table.events(RanOver))) == ((3, 1) if level == UNDER else (1, 0))


def test_debris_stays_on_the_level_of_its_car():
    change = Change(Table(car(0, 0, SOUTH), **FLYOVER).race)
    break_off(change, 0, "body")
    piece = PutDebris(0, blasted=True).resolve(change.race, Vec(5.5, 0)).state.things[0]
    assert piece.level == OVER
    assert piece.at.x < 4


@pytest.mark.parametrize(("shooter", "shoots"), [(car(-12, 0, speed=1), False), (car(0, 12, SOUTH, speed=1), True)])
def test_only_a_car_on_the_same_road_can_shoot_at_one_on_a_bridge(shooter, shoots):
    table = Table(shooter, car(0, 0, SOUTH), **FLYOVER).turn(speed=1, red=6, target=2)
    assert bool(table.events(Shot)) == shoots


def test_a_car_on_a_bridge_gives_no_cover_to_those_below():
    table = Table(car(-10, 0, speed=1), car(3, 0), car(0, 0, SOUTH), **FLYOVER).turn(speed=1, red=6, target=2)
    assert not table.events(Shot)[0].covered


def test_a_ruler_is_laid_straight_under_a_car_on_the_bridge():
    race = Table(car(-3, 0, speed=8), car(0, 0, SOUTH), **FLYOVER).race
    assert RulerFinder(race, 0).aim(Vec(5, 0)).ruler == ()


@pytest.mark.parametrize(
    ("track", "start", "branch", "level"), [(FLYOVER, car(0, 0, SOUTH), 0, OVER), (SHORTCUT, car(70, 25), 1, GROUND)]
)
def test_a_car_is_towed_to_the_side_of_its_own_road(track, start, branch, level):
    race = Table(start, **track).race
    towed = TowBack(0).run(race).state.cars[0]
    assert (towed.branch, towed.level, towed.at.y) == (branch, level, pytest.approx(race.cars[0].at.y))
    assert towed.progress == pytest.approx(race.cars[0].progress)
