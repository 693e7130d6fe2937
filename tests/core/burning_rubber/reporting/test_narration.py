"""The log explains each result."""

import pytest

from tests.core.burning_rubber.table import GAME, Table, car, thing


@pytest.mark.parametrize(
    ("turn", "words", "rule"),
    [
        ({"yellow": 3, "ruler": [3]}, "out of pips. Three clicks need 5 pips; your Yellow showed 3.", "losing-control"),
        ({"speed": 2}, "from 6 to 2 (the first unit is free), and pays 4 of 6 pips", "a-driving-turn"),
        ({"yellow": 2, "speed": 3}, "Braking by 2 and going straight: that needs 3 pips", "losing-control"),
        (
            {"yellow": 3, "ruler": [3], "dice": {"spin": [4]}},
            "shows 4, so the car spins 2 clicks right",
            "losing-control",
        ),
        (
            {"speed": 4, "ruler": [0, 0, 0, 2]},
            "pays 5 of 6 pips for braking by 1, a 2-click bend and a cone",
            "a-driving-turn",
        ),
        ({"green": 6, "speed": 12}, "is 1 over top speed", "top-speed-and-drafting"),
    ],
)
def test_a_line_gives_the_reason_and_its_rule(turn, words, rule):
    table = Table(car(speed=6), objects=[thing("cone", 5, 0)]).turn(**turn)
    assert [line.rule for line in GAME.log(table.match) if words in line.text] == [rule]


def test_a_players_name_stays_text():
    assert "{0} <b>%s retires." in Table(car(name="{0} <b>%s")).turn(retire=True).log
