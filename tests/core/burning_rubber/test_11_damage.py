"""Chapter 11: damage and fire."""

import math

import pytest
import shapely

from core.burning_rubber import events as ev
from core.burning_rubber.damage import GiveUp
from core.burning_rubber.debris import PutDebris
from core.engine.steps import IllegalMove
from core.plane import Vec
from tests.core.burning_rubber.table import Table, area, car, near

GUNNER = car()
ENGINES = ["wing", "cylinders", {"part": "exhaust", "die": "d8"}, "doors"]


def shoot(table, hits, lose=(), dice=None, **more):
    """Car 1 fires twelve dice at car 2, whose marker is 10 away."""
    return table.turn(red=6, target=2, shots=2, lose=lose, dice={"shot": [6] * hits, **(dice or {})}, **more)


def test_each_hit_removes_one_thing_of_the_owners_choice():
    two = shoot(Table(GUNNER, car(10, parts=ENGINES)), 5, ["body", "exhaust", "tire", "wheel", "white"]).two
    assert (two.body, two.lost, two.tires, two.wheels, two.whites, two.hits) == (1, (2,), 3, 3, 1, 5)


def test_it_is_the_owner_who_is_asked():
    assert Table(GUNNER, car(10)).until(GiveUp, target=2, dice={"shot": [6]}).question.seat == 1


@pytest.mark.parametrize("loss", ["wheel", "spikes", "driver"])
def test_a_wheel_with_its_tire_on_a_missing_part_or_a_decoration_cannot_go(loss):
    table = Table(GUNNER, car(10, parts=["wing", "driver"]))
    assert "cannot give that up" in table.refuses(target=2, dice={"shot": [6]}, lose=[loss])


def test_what_is_lost_becomes_debris_touching_the_car_and_under_no_car():
    # Wished under the third car, which stands right beside it.
    race = shoot(Table(GUNNER, car(10), car(10, 1)), 2, ["tire", "gun"], debris=[[10, 1], [10, -5]]).race
    assert [piece.was for piece in race.things] == ["tire", "gun"]
    assert race.things[1].at == near(10, -0.72)
    for piece in race.things:
        shape, bodies = shapely.Polygon(piece.corners), [shapely.Polygon(race.corners(seat)) for seat in (1, 2)]
        assert shape.distance(bodies[0]) < 1e-6 and all(shape.intersection(body).area < 1e-6 for body in bodies)


def test_debris_needs_a_real_place():
    with pytest.raises(IllegalMove, match="no place"):
        Table(GUNNER, car(10)).until(PutDebris, target=2, dice={"shot": [6]}).answer(1, Vec(math.nan, 0))


def test_with_no_room_debris_vanishes():
    walls = [(8, -1, 8.75, 1), (11.25, -1, 12, 1), (8, 0.5, 12, 1), (8, -1, 12, -0.5)]
    table = shoot(Table(GUNNER, car(10), objects=[area("building", *wall) for wall in walls]), 1)
    assert (table.two.hits, table.race.things, table.events(ev.PutDown)[0].vanished) == (1, (), True)


@pytest.mark.parametrize(
    ("losses", "state"),
    [
        (["white", "white"], "driving"),
        (["wing", "white"], "driving"),
        (["wing", "white", "white"], "wrecked"),
        (["tire"] * 4 + ["wheel"] * 3, "driving"),
        (["tire"] * 4 + ["wheel"] * 4, "wrecked"),
    ],
)
def test_no_wheel_or_neither_yellow_nor_white_is_a_wreck(losses, state):
    assert shoot(Table(GUNNER, car(10, parts=ENGINES)), len(losses), losses).two.state == state


def test_a_wreck_stops_and_takes_no_more_hits():
    two = shoot(Table(GUNNER, car(6, speed=4, parts=["doors"])), 5, ["white", "white"]).two
    assert (two.state, two.speed, two.hits, two.body) == ("wrecked", 0, 2, 2)


@pytest.mark.parametrize(("rounds_later", "crashes"), [(0, 1), (1, 1), (2, 0)])
def test_a_wreck_is_a_solid_object_until_the_end_of_the_next_round(rounds_later, crashes):
    table = shoot(Table(GUNNER, car(10, parts=[]), car(10, -4, 90)), 2, ["white", "white"])
    for _ in range(rounds_later):
        table.turn(3)
    table.turn(3, green=6, speed=6)
    assert [crash.into for crash in table.events(ev.Crashed)] == ["wreck"] * crashes


@pytest.mark.parametrize(
    ("losses", "dice"),
    [
        (["cylinders"], 1),
        (["exhaust"], 2),
        (["cylinders", "exhaust", "body"], 3),  # two Greens and three hits, but one event
        (["body", "body", "tire"], 0),  # no Green is lost
    ],
)
def test_a_fire_check_is_a_die_for_each_lost_green_and_one_more_for_a_d8(losses, dice):
    assert shoot(Table(GUNNER, car(10, parts=ENGINES)), len(losses), losses).rolled("fire") == dice


@pytest.mark.parametrize(("hits", "dice"), [(2, 0), (3, 1)])
def test_three_hits_at_once_make_a_check(hits, dice):
    assert shoot(shoot(Table(GUNNER, car(10)), 1, ["cylinders"]), hits).rolled("fire") == dice


def test_wiping_out_makes_a_check():
    table = Table(car(speed=12)).turn(dice={"engine": [4]}).turn(yellow=1, speed=11, ruler=[2])
    assert (table.one.state, table.rolled("fire")) == ("skidding", 0)
    assert (table.turn(yellow=1, ruler=[2]).one.state, table.rolled("fire")) == ("tumbling", 1)


def test_each_6_is_a_hit_and_a_flame_and_starts_no_new_check():
    table = shoot(Table(GUNNER, car(10, parts=ENGINES)), 1, ["exhaust", "cylinders"], {"fire": [5, 6]})
    assert (table.two.hits, table.two.flames, table.two.lost, table.rolled("fire")) == (2, 1, (2, 1), 2)


def test_the_fire_step_rolls_for_old_flames_but_not_for_this_turns():
    # The engine's check is one die, and lights a second flame. The Fire step then rolls one.
    table = Table(car(speed=12, flames=1)).turn(dice={"engine": [4], "fire": [6, 1]})
    assert (table.one.flames, table.rolled("fire")) == (2, 1 + 1)


@pytest.mark.parametrize(
    ("whites", "jobs", "flames"), [([6, 1], [], 0), ([3, 3], [], 0), ([3, 2], [], 2), ([6, 5], ["green"], 2)]
)
def test_idle_whites_of_6_or_more_put_out_all_flames(whites, jobs, flames):
    table = Table(car(speed=2, flames=2)).turn(white=whites, white_as=jobs)
    assert (table.one.flames, table.rolled("fire")) == (flames, flames)


def exploded(**more):
    table = Table(car(speed=4, flames=2), car(-4, 3, speed=6))
    return table.turn(dice={"fire": [6, 1], "explosion": [5, 6, 4]}, lose=["body", "cylinders"], **more)


def test_at_three_flames_it_explodes_and_wipes_out_with_no_check():
    table = exploded()
    assert (table.one.state, table.one.flames, table.one.hits) == ("tumbling", 0, 1 + 2)
    assert (table.rolled("explosion"), table.rolled("fire")) == (3, 2)


def test_what_the_explosion_removes_lies_burning_within_6_units():
    things = exploded(debris=[[4, 3], [4, -9], [4, 9]]).race.things
    assert [(piece.at, piece.burning) for piece in things] == [
        (near(4, 3), True),
        (near(4, -6), True),
        (near(4, 0.72), False),  # lost to the flame before
    ]


def test_a_burning_thing_that_it_touched_adds_a_fire_die():
    table = exploded(debris=[[1, 3], [4, -9]]).turn(2, dice={"fire": [6]})
    assert (table.rolled("fire"), table.two.flames, table.two.hits, table.pips) == (1, 1, 1, 2)


def test_it_explodes_out_of_its_turn_too():
    table = shoot(Table(GUNNER, car(6, speed=4, flames=2)), 1, ["cylinders"], {"fire": [6]})
    assert (table.two.state, table.two.flames, table.rolled("explosion")) == ("tumbling", 0, 3)
