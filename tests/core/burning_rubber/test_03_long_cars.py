"""Bridges and cars that reach the crossing while their centres are still short of the ramp.

On FLYOVER the crossing is the square from -4 to 4. The lower road runs east, and the upper one south.
"""

import pytest

from core.burning_rubber.analysis.aiming import RulerFinder
from core.burning_rubber.change import Change
from core.burning_rubber.commit import trace
from core.burning_rubber.debris import PutDebris, break_off
from core.burning_rubber.drivers.maps.surroundings import surroundings_of
from core.burning_rubber.events import Rammed, RanOver, Shot
from core.burning_rubber.physics.collision import fits
from core.burning_rubber.physics.motion import Ending
from core.plane import Vec
from core.track.geometry.levels import GROUND, OVER, UNDER
from tests.core.burning_rubber.table import Table, area, car, near, thing
from tests.core.track.route_tracks import EIGHT, FLYOVER

SOUTH = 270
# The upper road comes down through (0, 0) at 28 degrees to the lower one.
SHALLOW = FLYOVER | {
    "points": [[-70, 0], [60, 0], [60, 60], [-56.4, 60], [-56.4, 30], [56.4, -30], [56, -60], [-70, -60]]
}
# The road runs east over a bridge at (0, 0), and under the next at (24.5, 0).
UP_AND_DOWN = {
    "width": 8,
    "smooth": False,
    "start": 20,
    "points": [[-60, 0], [60, 0], [60, 40], [24.5, 40], [24.5, -30], [0, -30], [0, 40], [-60, 40]],
    "bridges": [{"at": [0, 0], "over": "first"}, {"at": [24.5, 0], "over": "second"}],
}


def long_car(x, y, heading=0, speed=0, dots=(40, 8)):
    """10 units by 2, unless it is given another chassis."""
    return car(x, y, heading, speed, design={"chassis": {"length": dots[0], "width": dots[1]}})


def ending_of(race):
    return trace(race, 0, (), race.cars[0].velocity).ending


@pytest.mark.parametrize("dots", [(34, 4), (40, 8)])
@pytest.mark.parametrize(("track", "rams"), [(FLYOVER, False), (EIGHT, True)])
def test_a_car_passes_under_a_long_nose(track, rams, dots):
    table = Table(car(-6, 3.4, speed=11), long_car(0, 8.1, SOUTH, dots=dots), **track)
    assert table.two.level == GROUND
    assert bool(table.turn(speed=11).events(Rammed)) == rams


@pytest.mark.parametrize(("track", "ending"), [(FLYOVER, Ending.CLEAR), (EIGHT, Ending.CRASH)])
def test_two_long_noses_pass_each_other(track, ending):
    race = Table(long_car(-12.2, 2.9, speed=4), long_car(-2.9, 8.2, SOUTH), **track).race
    assert ending_of(race) == ending


def test_a_long_car_is_still_hit_on_its_own_road():
    assert ending_of(Table(car(0, -2, 90, speed=6), long_car(0, 8.1, SOUTH), **FLYOVER).race) == Ending.CRASH


def test_long_cars_meet_between_a_bridge_and_the_next_underpass():
    race = Table(long_car(6, 0, speed=3), long_car(17, 0), **UP_AND_DOWN).race
    assert [each.level for each in race.cars] == [OVER, UNDER]
    assert trace(race, 0, (), race.cars[0].velocity).end.at == near(7, 0)


def test_a_car_fits_under_a_long_nose_and_its_ruler_and_its_driver_see_that():
    race = Table(car(-10, 3.4, speed=11), long_car(0, 8.1, SOUTH), **FLYOVER).race
    assert fits(race, 0, race.cars[0].pose._replace(at=Vec(0, 3.4)))
    assert RulerFinder(race, 0).aim(Vec(1, 3.4)).ruler == ()
    assert surroundings_of(race, 0, 11).rivals == []


@pytest.mark.parametrize(("start", "pips"), [(long_car(0, 12.1, SOUTH, speed=4), 1), (long_car(-12.1, 0, speed=4), 3)])
def test_a_long_nose_touches_only_what_lies_on_its_own_level(start, pips):
    objects = [thing("cone", 0, 3.4), thing("cone", -3.4, 0), area("sand", -3.5, -3.5, 3.5, 3.5)]
    table = Table(start, **FLYOVER, objects=objects).turn(speed=4)
    assert (table.one.level, table.pips, len(table.events(RanOver))) == (GROUND, pips, pips // 2)


@pytest.mark.parametrize(("start", "seen"), [(car(0, 9, SOUTH, speed=9), False), (car(-9, 0, speed=9), True)])
def test_a_driver_sees_sand_under_a_bridge_only_from_below(start, seen):
    around = surroundings_of(Table(start, **FLYOVER, objects=[area("sand", -2, -2, 2, 2)]).race, 0, 9)
    assert around.littered == seen


@pytest.mark.parametrize(("track", "covered"), [(FLYOVER, False), (EIGHT, True)])
def test_a_long_nose_gives_no_cover_to_those_below(track, covered):
    table = Table(car(-10, 3.4, speed=1), car(9, 3.4), long_car(0, 8.1, SOUTH), **track).turn(speed=1, red=6, target=2)
    assert table.events(Shot)[0].covered == covered


@pytest.mark.parametrize(
    "cars", [(car(-12, 0, speed=1), long_car(0, 8.1, SOUTH)), (long_car(0, 9.05, SOUTH, speed=1), car(-12, 0))]
)
def test_a_car_with_its_nose_on_a_bridge_trades_no_shots_with_the_other_road(cars):
    assert not Table(*cars, **FLYOVER).turn(speed=1, red=6, target=2).events(Shot)


@pytest.mark.parametrize(("bridges", "drafts"), [(FLYOVER["bridges"], False), ([], True)])
def test_a_long_car_does_not_draft_one_on_the_other_level(bridges, drafts):
    table = Table(long_car(-21.5, 2.9, speed=1), long_car(-10.6, 2.4, -28, 1), **SHALLOW | {"bridges": bridges})
    assert table.turn(speed=1).one.drafting == drafts


def test_debris_may_lie_under_a_long_nose_on_the_bridge():
    change = Change(Table(car(0, 0), long_car(0, 8.1, SOUTH), **FLYOVER).race)
    break_off(change, 0, "body")
    piece = PutDebris(0, blasted=True).resolve(change.race, Vec(0, 3.5)).state.things[0]
    assert (piece.at, piece.level) == (near(0, 3.5), UNDER)


def test_a_blast_puts_no_debris_under_a_tail_that_sticks_out_from_a_bridge():
    change = Change(Table(car(3.3, 0, SOUTH), long_car(6, 0), **FLYOVER).race)
    break_off(change, 0, "body")
    piece = PutDebris(0, blasted=True).resolve(change.race, Vec(8.6, 0)).state.things[0]
    assert abs(piece.at.y) > 1
