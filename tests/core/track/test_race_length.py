from core.track.circuit import Branch, Circuit, RoadPoint
from core.track.race_length import estimated_rounds


def test_a_race_takes_a_round_for_ten_units_and_two_for_the_start():
    corners = tuple(RoadPoint(x, y, 6) for x, y in [(0, 0), (60, 0), (60, 40), (0, 40)])
    box = Circuit("Box", corners, laps=2, smooth=False)
    assert (estimated_rounds(box), estimated_rounds(box, 1)) == (42, 22)


def test_a_shortcut_shortens_the_race_and_a_long_way_round_does_not_lengthen_it():
    def rounds_with(*points):
        corners = tuple(RoadPoint(x, y, 6) for x, y in [(0, 0), (60, 0), (60, 40), (0, 40)])
        branch = Branch(tuple(RoadPoint(x, y, 6) for x, y in points), False)
        return estimated_rounds(Circuit("Box", corners, laps=1, smooth=False, start=10, branches=(branch,)))

    assert rounds_with((30, 0), (30, 40)) == 16  # a lap of 140
    assert rounds_with((60, 5), (90, 5), (90, 35), (60, 35)) == 22
    assert rounds_with((30, 0)) == 22  # a draft
