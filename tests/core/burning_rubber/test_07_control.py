"""Chapter 7: losing control."""

import pytest

from core.burning_rubber.change import Change
from core.burning_rubber.events import Crashed, Spun
from core.burning_rubber.physics.motion import Motion
from core.burning_rubber.physics.placing import apply_motion
from tests.core.burning_rubber.table import Table, area, car, near, stands, thing


@pytest.mark.parametrize(("die", "heading"), [(4, 315), (3, 45)])
def test_it_spins_by_the_overshoot_right_on_even_and_left_on_odd_and_slides_on(die, heading):
    # Three clicks cost 5, less the Yellow's 2. The hinge is not taken.
    one = Table(car(speed=7)).turn(yellow=2, ruler=[0, 3], dice={"spin": [die]}).one
    assert (stands(one), one.marker) == (("skidding", (7, 0, heading), 7), near(14, 0))


def test_it_takes_the_hinges_that_it_can_pay_for_and_its_momentum_keeps_that_direction():
    # One click at hinge 1 is paid; four at hinge 3 are 6 short. (1, 0) and 4 units at 15 degrees; 15 + 90.
    one = Table(car(speed=5)).turn(yellow=2, ruler=[1, 0, 4]).one
    assert (stands(one), one.velocity.heading) == (("skidding", (4.864, 1.035, 105), 5), pytest.approx(15))


def test_braking_takes_effect_even_if_nothing_is_left_to_move_with():
    # Braking by 3 takes the whole Yellow, so it is 1 short on the spot: one click, within grip, and it slides 4.
    table = Table(car(speed=8)).turn(yellow=3, speed=4)
    assert (stands(table.one), table.one.marker) == (("driving", (4, 0, 15), 4), near(7.864, 1.035))


def test_the_overshoot_counts_the_whole_plotted_move():
    # Two clicks 3, and two cones on the plotted line that it never gets to: 5 - 1.
    cones = [thing("cone", 5.33, 2.5), thing("cone", 7.06, 3.5)]
    assert Table(car(speed=8), objects=cones).turn(yellow=1, ruler=[2]).one.heading == 60


def test_the_overshoot_stops_counting_at_the_first_crash():
    # The plotted line meets the building before its four-click hinge: 3 - 1.
    table = Table(car(speed=9), objects=[area("building", 4, 2, 7, 6)]).turn(yellow=1, ruler=[2, 0, 0, 0, 0, 0, 0, 4])
    assert (table.pips, table.one.heading) == (3, 30)


def test_it_spins_all_the_way_round_if_need_be():
    # Four 4-click hinges at 8 each, less 6: 26 clicks are 390 degrees.
    table = Table(car(speed=5), rules={"cornering": "every-hinge"}).turn(ruler=[4, -4, 4, -4])
    assert (table.events(Spun)[0].clicks, table.one.heading) == (26, pytest.approx(30))


def test_an_object_that_cannot_be_paid_for_loses_control_there_and_the_slide_owes_nothing():
    cones = [thing("cone", x, 0, destructible=True) for x in (3, 6)]
    table = Table(car(speed=8), objects=cones).turn(yellow=1)
    assert (stands(table.one), table.race.things, table.rolled("spin")) == (("skidding", (8, 0, 30), 8), (), 1)


def test_striking_something_while_turning_stops_it_at_the_last_click_that_fits():
    # 1 from the edge, it reaches 1.25 sin a + 0.5 cos a to the side: 0.81 at one click, 1.06 at two.
    table = Table(car(0, 9, speed=6)).turn(yellow=1, ruler=[0, -3])
    assert (table.one.at, table.rolled("crash"), table.events(Crashed)[0].hits_on) == (near(2, 9), 6, 6)
    assert stands(table.one) == ("driving", (2, 9, 0), 6)  # one click off after a surface, it faces its marker


@pytest.mark.parametrize(("faces", "state"), [([3], "skidding"), ([4], "tumbling")])
def test_a_hit_from_a_crash_in_the_slide_wipes_it_out(faces, state):
    assert Table(car(0, 4, 90, 6)).turn(yellow=1, ruler=[2], dice={"crash": faces}).one.state == state


@pytest.mark.parametrize(("faces", "state"), [([4], "skidding"), ([5], "tumbling")])
def test_so_does_a_hit_from_a_ram(faces, state):
    assert Table(car(speed=8), car(7)).turn(yellow=1, ruler=[2], dice={"crash": faces}).one.state == state


@pytest.mark.parametrize(("heading", "state"), [(15, "driving"), (345, "driving"), (15.1, "skidding")])
def test_the_grip_check_allows_one_click(heading, state):
    assert Table(car(heading=heading + 30, marker=[6, 0])).turn(ruler=[-2]).one.state == state


def test_on_gripping_the_marker_snaps_dead_ahead_at_the_whole_speed():
    # It slides to (6.5, 0) and ends at 15 degrees: 6 cos 15, 6 sin 15 further on.
    assert Table(car(heading=45, marker=[6.5, 0])).turn(ruler=[-2]).one.marker == near(12.296, 1.553)


def test_losing_control_in_two_turns_running_is_a_wipe_out():
    table = Table(car(speed=4)).turn(yellow=1, ruler=[1]).turn(yellow=1, ruler=[1])
    assert (table.one.state, table.rolled("spin")) == ("tumbling", 0)


def test_a_clean_turn_between_forgives_it():
    table = Table(car(speed=4)).turn(yellow=1, ruler=[1]).turn().turn(yellow=1, ruler=[1])
    assert (table.one.state, table.rolled("spin")) == ("driving", 1)


def test_a_spin_does_not_count_the_ground_that_a_car_was_carried():
    change = Change(Table(car()).race)
    change.set_car(0, carried=0.5)
    before = change.car(0).progress
    motion = Motion(change.race, 0)
    motion.spin(3)
    apply_motion(change, 0, motion, "spin")
    assert (change.car(0).heading, change.car(0).progress) == (45, before)
