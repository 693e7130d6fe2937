import re

import pytest

from core.championship.file import cup_files
from core.documents import open_document
from core.players.colors import APART, difference
from tests.core.championship.cups import DUEL, TYPED, opened, season_of


def test_a_typed_championship_is_read_whole(tmp_path):
    cup = season_of(tmp_path).championship
    assert [track.name for track in cup.tracks] == ["Biscuit Tin", "Downtown", "Bow Tie"]
    assert (cup.name, cup.seed, cup.points, cup.rules.gunnery) == ("Test Cup", 7, (10, 6, 4), "off")
    assert [(p.name, p.car.name, p.computer, p.handicap, p.helped) for p in cup.players[1::2]] == [
        ("Bob", "Hornet", None, 2, True),
        ("Mudlark", "Mudlark", "pro", 0, False),
    ]
    assert difference(cup.players[0].color, cup.players[1].color) >= APART


def test_what_is_left_out_has_a_default(tmp_path):
    one, other = (season_of(tmp_path, "tracks: biscuit-tin\n").championship for _ in range(2))
    assert (one.name, one.points, one.players, one.rules.wrecks) == ("cup", (10, 6, 4, 3, 2, 1), (), "out")
    assert one.seed != other.seed


def test_the_shipped_cups_are_sound():
    documents = [open_document(path) for path in cup_files()]
    assert [(each.kind, each.problems) for each in documents] == [("championship", [])] * 5


@pytest.mark.parametrize(
    ("old", "new", "line", "cure"),
    [
        ("downtown", "downtwon", 3, "did you mean 'downtown'"),
        ("[biscuit-tin, downtown, bow-tie]", "[]", 3, "name at least one"),
        ("[biscuit-tin, downtown, bow-tie]", str(["bow-tie"] * 25), 3, "the limit is 24"),
        ("family", "famly", 4, "did you mean 'family'"),
        ("[10, 6, 4]", "[10, six]", 5, "a whole number from 0 to 1000"),
        ("[10, 6, 4]", "[]", 5, "from first place down"),
        ("seed", "sead", 6, "did you mean 'seed'"),
        ("handicap: 2", "handicap: 9", 9, "from 0 to 3"),
        ("Cy, car: ghost", "Cy", 10, "has no 'car'; add it"),
        ("car: ghost", "car: {parts: [cylinders, wing, wing, wing, wing, wing, wing]}", 10, "take parts off"),
        ("driver: pro", "driver: prow", 11, "did you mean 'pro'"),
        ("players:\n", "players:\n" + "  - ghost\n" * 5, 7, "the limit is 8"),
    ],
)
def test_a_fault_is_named_with_its_line_and_cure(tmp_path, old, new, line, cure):
    (problem,) = opened(tmp_path, TYPED.replace(old, new)).problems
    assert re.match(rf".*cup\.yaml:{line}: ", problem) and cure in problem


def test_drag_race_is_for_two(tmp_path):
    (problem,) = opened(tmp_path, DUEL.replace("random}]", "random}, Cy]")).problems
    assert "cup.yaml:5: Drag Race is for two, not 3; enter two players" in problem
