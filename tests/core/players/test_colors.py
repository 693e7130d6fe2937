from itertools import combinations
from random import Random

from core.engine.organiser import Competitor
from core.players.colors import APART, PLAYER_COLORS, difference, distinct_colors, told_apart


def all_apart(colors):
    return all(difference(*pair) >= APART for pair in combinations(colors, 2))


def test_the_palette_is_distinct_and_a_red_and_a_green_that_deuteranopes_confuse_are_not():
    assert all_apart(PLAYER_COLORS.values())
    assert difference("#d3261a", "#4f8a1a") < APART
    assert round(difference("#000000", "#ffffff"), 2) == 1


def test_any_eight_wishes_give_eight_distinct_colors():
    random = Random(1)
    for _ in range(150):
        assert all_apart(distinct_colors([f"#{random.getrandbits(24):06x}" for _ in range(8)]))


def test_of_three_orange_cars_the_first_person_keeps_the_color():
    table = [Competitor("Pro", "#f47b20", computer="pro"), Competitor("Ann", "#f47b20"), Competitor("Bob", "#f59a12")]
    colors = [each.color for each in told_apart(table)]
    assert colors[1] == "#f47b20" and all_apart(colors)
    assert difference(colors[1], colors[2]) >= 2 * APART  # while there is room, a stand-in is nothing like it
    assert told_apart(table, first=[2])[2].color == "#f59a12"
