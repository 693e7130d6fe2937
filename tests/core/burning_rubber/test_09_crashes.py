"""Chapter 9: crashes."""

import pytest
import shapely

from core.burning_rubber import events as ev
from tests.core.burning_rubber.table import Table, area, car, near, stands


def test_nothing_tunnels_at_any_speed():
    assert Table(car(speed=30), objects=[area("building", 20, -1, 20.01, 1)]).turn().one.at == near(18.75, 0)


def test_a_hinge_that_swings_the_nose_into_something_is_a_crash_there():
    # The front left corner meets y = 10 when 1.25 sin a + 0.5 cos a = 1: a = 47.97 - 21.80 degrees.
    table = Table(car(0, 9, speed=6)).turn(ruler=[0, 3])
    assert table.events(ev.Moved)[0].poses[-1] == (near(2, 9), pytest.approx(26.17, abs=0.01))
    assert (table.one.at, table.rolled("crash")) == (near(2, 9), 6)


def test_a_hinge_that_turns_the_nose_away_pushes_the_tail_clear():
    # At 30 degrees it needs 1.058 from the edge; from (1, 8.942) it goes 2 more units.
    table = Table(car(0, 9.5, speed=3)).turn(ruler=[-2])
    assert (stands(table.one), table.rolled("crash")) == (("driving", (2.732, 7.942, 330), 3), 0)


@pytest.mark.parametrize(("heading", "hits"), [(90, 3), (60, 3), (59, 2), (31, 2), (30, 1), (15, 1), (135, 2)])
def test_the_angle_to_the_surface_says_which_faces_hit(heading, hits):
    table = Table(car(0, 8.5, heading, 6)).turn(dice={"crash": [1, 2, 3, 4, 5, 6]})
    assert (table.rolled("crash"), table.one.hits) == (6, hits)


def test_the_velocity_is_mirrored_and_shortened_by_one_a_hit():
    # It meets the edge 1.237 from it, at 45 degrees. 8 - 2 along -45 degrees is (4.243, -4.243).
    one = Table(car(0, 6, 45, 8)).turn(dice={"crash": [5, 6]}).one
    assert (stands(one), one.velocity) == (("skidding", (2.763, 8.763, 45), 6), near(4.243, -4.243))


def test_after_a_graze_it_is_the_car_that_turns_to_face_its_marker():
    # In at 7 degrees and out at -7: within a click.
    assert Table(car(0, 9, 7, 8)).turn().one.heading == pytest.approx(353)


def test_a_car_that_was_not_travelling_into_the_surface_keeps_its_direction():
    # It skids away from the edge while a hinge swings its nose into it.
    table = Table(car(0, 9, 20, marker=[6, 8.9]))
    table.turn(ruler=[2], dice={"crash": [1]})
    assert (table.rolled("crash"), table.one.velocity) == (6, near(6, -0.1))


@pytest.mark.parametrize(("yellow", "heading"), [(3, 90), (2, 60)])
def test_more_hits_than_pips_left_lose_control_by_as_many_clicks_as_hits(yellow, heading):
    one = Table(car(0, 6, 90, 6)).turn(yellow=yellow, dice={"crash": [4, 4], "spin": [2]}).one
    assert (one.heading, one.shaken, one.velocity) == (heading, yellow == 2, near(0, -4))


def test_turning_after_a_crash_is_made_in_full_and_the_car_is_pushed_clear():
    # At 75 degrees it needs 1.25 sin 75 + 0.5 cos 75 = 1.337 from the edge.
    one = Table(car(0, 6, 90, 6)).turn(yellow=1, dice={"crash": [4], "spin": [2]}).one
    assert stands(one) == ("skidding", (0, 8.663, 75), 5)


def test_with_no_room_it_turns_only_as_far_as_it_fits():
    # A blind alley 1.7 wide: one click needs 2 * 0.806, two need 2 * 1.058.
    alley = [area("building", 0, 0.85, 12, 3), area("building", 0, -3, 12, -0.85), area("building", 10, -1, 12, 1)]
    table = Table(car(4, speed=6), objects=alley).turn(yellow=1, dice={"crash": [4, 4, 4]})
    assert table.one.heading == pytest.approx(15)
    assert len(table.events(ev.Crashed)) == 1


def test_a_ram_rolls_the_distance_between_the_markers_against_each():
    # Contact at x = 4.5: the markers are 13.5 and 9, so 4 dice each.
    table = Table(car(speed=9), car(7, speed=2)).turn()
    assert (table.one.at, table.rolled("crash"), table.rolled("rammed")) == (near(4.5, 0), 4, 4)


def test_head_on_the_markers_are_far_apart():
    # Contact at x = 2.5: 8.5 and -1.
    assert Table(car(speed=6), car(5, heading=180, speed=6)).turn().rolled("crash") == 9


def test_the_highest_contact_weapon_adds_dice_against_the_other():
    cars = car(speed=9, parts=["wing", "exhaust", "spikes", "reinforcement"]), car(7, speed=2, parts=["spikes"])
    table = Table(*cars).turn(dice={"contact": [2, 5, 3]})
    assert (table.rolled("contact"), table.rolled("crash"), table.rolled("rammed")) == (3, 4 + 3, 4 + 5)


@pytest.mark.parametrize(("y", "turned"), [(0.6, 330), (-0.6, 30)])
def test_each_turns_a_click_a_hit_away_from_the_wheel_nearest_the_contact(y, turned):
    # With the other car to its left, the mover's front left meets the other's rear right: both go right.
    table = Table(car(speed=9), car(7, y, speed=2)).turn(dice={"crash": [5, 5], "rammed": [6, 6]})
    assert (table.one.heading, table.two.heading) == near(turned, turned)
    assert not shapely.Polygon(table.race.corners(0)).buffer(-1e-5).intersects(shapely.Polygon(table.race.corners(1)))


def test_each_marker_moves_a_unit_a_hit_toward_where_the_others_was():
    table = Table(car(speed=9), car(7, speed=2)).turn(dice={"crash": [5, 5], "rammed": [6, 6, 6]})
    assert (table.one.velocity, table.two.velocity) == (near(7, 0), near(5, 0))


def test_and_no_further():
    # Contact at x = 2.5: the markers are 8.5 and 7. Spikes make it 4 hits, but the marker has only 1.5 to go.
    cars = car(speed=6, parts=["wing", "exhaust", "spikes"]), car(5, speed=2)
    assert Table(*cars).turn(dice={"contact": [3], "rammed": [6] * 4}).two.velocity == near(3.5, 0)


@pytest.mark.parametrize("other", [car(4, speed=7), car(4, speed=4), car(3.25, heading=90, speed=7)])
def test_it_is_a_nudge_if_the_mover_is_slower_or_its_marker_is_not_ahead(other):
    # Contact at x = 1.5, with the mover's marker at 7.5: against 11, against 8, and slower than 7.
    table = Table(car(speed=6), other).turn()
    assert (len(table.events(ev.Nudged)), table.rolled("crash"), table.one.hits + table.two.hits) == (1, 0, 0)


@pytest.mark.parametrize(("heading", "rams"), [(90, False), (91, True), (180, True), (269, True), (270, False)])
def test_moving_cars_that_meet_at_more_than_a_right_angle_ram_whichever_is_faster(heading, rams):
    table = Table(car(speed=10), car(8, heading=heading, speed=11)).turn()
    assert (len(table.events(ev.Rammed)), len(table.events(ev.Nudged))) == (rams, not rams)


def test_a_head_on_meeting_at_10_and_11_is_18_dice_each():
    # Contact at x = 5.5, so the markers are at 15.5 and -3.
    table = Table(car(speed=10), car(8, heading=180, speed=11)).turn()
    assert (table.rolled("crash"), table.rolled("rammed")) == (18, 18)


def test_a_rammed_car_is_not_eased_forward():
    table = Table(car(speed=8), car(6, 0.5, speed=3)).turn(dice={"rammed": [5]})
    assert (table.two.heading, table.two.at.x, table.one.at.x) == near(345, 6, 3.5)


def test_a_nudge_turns_both_away_markers_too_by_the_fewest_clicks_that_clear():
    # They overlap by 0.1 across. One click each puts 0.9 cos 15 + 2.5 sin 15 = 1.52 between the mover's line and the
    # other's centre, where 0.5 + 1.058 = 1.56 is needed; two clicks put 2.03, where 0.5 + 1.333 is needed.
    table = Table(car(speed=6), car(4, 0.9, speed=7)).turn()
    assert [(each.state, each.heading, each.speed) for each in table.race.cars] == [
        ("driving", pytest.approx(330), 6),
        ("driving", pytest.approx(30), 7),
    ]


def test_if_no_number_of_clicks_clears_neither_turns():
    # Square into the side of a car 10 units long.
    table = Table(car(speed=3), car(3, heading=90, speed=5, design={"chassis": {"length": 40}})).turn()
    assert (table.events(ev.Nudged)[0].clicks, table.one.heading, table.two.heading) == (0, 0, 90)


def test_a_car_touched_at_the_same_moment_as_a_surface_counts_first():
    table = Table(car(speed=8), car(7.25, 0.6), objects=[area("building", 6, -3, 8, 0)]).turn()
    assert (len(table.events(ev.Rammed)), table.events(ev.Crashed)) == (1, [])


def test_a_car_turned_out_of_its_turn_is_pushed_clear_and_does_not_crash():
    # Struck at its rear left, it turns two clicks left, toward the edge that it stands against.
    table = Table(car(0, -9, speed=9), car(7, -9.5, speed=2)).turn(dice={"rammed": [5, 5]})
    assert (table.two.heading, table.events(ev.Crashed)) == (30, [])
    assert table.two.at.y >= -10 + 1.058


def test_a_crash_resolves_in_order_with_the_mover_first():
    table = Table(car(speed=9), car(7, speed=2))
    table.turn(dice={"crash": [5, 5], "rammed": [5, 5]}, lose=["cylinders", "body", "cylinders", "body"])
    stages = [(type(e), e.seat) for e in table.events(ev.Lost | ev.Moved | ev.HazardRolled | ev.GripChanged)][1:]
    order = [(ev.Lost, 0), (ev.Lost, 0), (ev.Lost, 1), (ev.Lost, 1)]
    assert stages == order + [(kind, seat) for kind in (ev.Moved, ev.HazardRolled, ev.GripChanged) for seat in (0, 1)]
