from dataclasses import replace

import pytest

from core.burning_rubber import events as ev
from core.burning_rubber.reporting.statistics import heat_spots, story_of
from core.burning_rubber.state import State
from tests.core.burning_rubber.table import Table, car
from tests.core.track.route_tracks import FLYOVER


def told(table):
    story = story_of(table.race, table.match.events)
    return story, {key: seats for key, seats in story.incidents.items() if any(seats)}


def spots(table):
    return heat_spots(table.race, table.match.events)


def test_speed_is_noted_once_for_each_unit_driven():
    story, incidents = told(table := Table(car(speed=4)).turn(green=3, speed=7))
    assert [tuple(spot) for spot in spots(table)["speed"]] == [pytest.approx((x + 0.5, 0, 7, 0)) for x in range(7)]
    assert (incidents, story.fates) == ({}, ("flagged",))


@pytest.mark.parametrize(("start", "level"), [(car(-10, 0, speed=11), -1), (car(0, 10, 270, speed=11), 1)])
def test_each_spot_has_its_level_at_a_bridge(start, level):
    table = Table(start, **FLYOVER).turn(speed=11)
    assert [spot.level for spot in spots(table)["speed"]] == [0] * 2 + [level] * 9  # the ramp begins 8 from the middle


def test_a_crash_under_a_bridge_is_marked_there():
    table = Table(car(-6, 0, 45, speed=9), **FLYOVER).turn(speed=9)
    assert [spot.level for spot in spots(table)["crashes"]] == [-1]


def test_a_bend_that_is_not_paid_for_is_a_spin_and_a_skid():
    """Three clicks cost 5. The car spins at the second hinge, and slides on to the end of its 7 units."""
    _, incidents = told(table := Table(car(speed=7)).turn(ruler=[0, -3], yellow=2, dice={"spin": [5]}))
    assert incidents == {"skids": (1,), "spins": (1,)}
    assert [spot[:2] for spot in spots(table)["skids"]] == [pytest.approx((7, 0))]
    assert len(spots(table)["speed"]) == 7


def test_a_crash_is_marked_where_the_car_met_the_edge():
    _, incidents = told(table := Table(car(y=-4, heading=270, speed=7)).turn())
    assert incidents["crashes"] == (1,)
    assert [spot.y for spot in spots(table)["crashes"]] == [pytest.approx(-10, abs=0.01)]


def test_a_ram_and_hits_count_for_the_car_that_made_them():
    assert told(Table(car(5, speed=3), car(speed=9)).turn(car=2))[1]["rams"] == (0, 1)
    duel = Table(car(speed=4), car(10, speed=8)).turn(target=2, red=3, shots=1, dice={"shot": [6, 6, 1]})
    assert told(duel)[1]["shot_hits"] == (2, 0)


def test_a_wreck_is_put_down_to_its_last_hit():
    race = Table(*(car(10 * seat) for seat in range(4))).race
    states = (State.WRECKED, State.WRECKED, State.FINISHED, State.RETIRED)
    race = replace(race, cars=tuple(replace(each, state=state) for each, state in zip(race.cars, states, strict=True)))
    hits = [(0, "crash"), (1, "shot"), (0, "shot"), (1, "explosion"), (2, "crash")]
    events = [ev.Lost(seat, "body", cause) for seat, cause in hits]
    assert story_of(race, events).fates == ("shot", "fire", "finished", "retired")


def test_the_lead_is_taken_only_from_one_rounds_end_to_the_next():
    race, events = Table(car(), car(y=3)).race, []
    for number, moves in enumerate([(5, 6), (15, 16), (27, 26), (37, 36), (47, 48)], 1):
        events.append(ev.RoundBegan(number))
        events += [ev.Changed((replace(each, progress=far),)) for each, far in zip(race.cars, moves, strict=True)]
    assert story_of(race, [*events, ev.RaceEnded("time-up", 1)]).incidents["lead_changes"] == (1, 1)
