from collections import Counter

import pytest

from core.engine.dice import Die, ImpossibleFace, ListedDice, SeededDice


def faces(dice, count, sides=6):
    return [dice.roll(Die("any", sides)) for _ in range(count)]


def test_seeded_dice_go_on_from_where_they_were():
    assert faces(SeededDice(7), 30)[10:] == faces(SeededDice(7, drawn=10), 20) != faces(SeededDice(8, drawn=10), 20)


def test_new_games_get_dice_of_their_own():
    assert faces(SeededDice(), 40) != faces(SeededDice(), 40)


@pytest.mark.parametrize("sides", [6, 8])
def test_seeded_dice_are_fair(sides):
    counts = Counter(faces(SeededDice(1), 1000 * sides, sides))
    assert sorted(counts) == list(range(1, sides + 1))
    assert all(abs(count - 1000) < 120 for count in counts.values())  # four standard deviations


def test_listed_dice_go_by_purpose_and_then_show_1():
    dice = ListedDice({"spin": [2, 5], "shot": [6]})
    assert [dice.roll(Die(purpose)) for purpose in ("spin", "shot", "spin", "spin", "fire")] == [2, 6, 5, 1, 1]
    assert dice.rolled == {"spin": 3, "shot": 1, "fire": 1}


def test_a_listed_face_must_be_on_the_die():
    with pytest.raises(ImpossibleFace, match="d6 cannot show 7"):
        ListedDice({"spin": [7]}).roll(Die("spin"))
