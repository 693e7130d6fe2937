from core.track.circuit import Circuit, RoadPoint
from core.track.race_length import estimated_rounds


def test_a_race_takes_a_round_for_ten_units_and_two_for_the_start():
    corners = tuple(RoadPoint(x, y, 6) for x, y in [(0, 0), (60, 0), (60, 40), (0, 40)])
    box = Circuit("Box", corners, laps=2, smooth=False)
    assert (estimated_rounds(box), estimated_rounds(box, 1)) == (42, 22)
