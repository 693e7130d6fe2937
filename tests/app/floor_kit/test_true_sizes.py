"""A unit is 32 mm on paper, as measured in the PDF."""

import numpy as np
import pytest

from core.files import folders
from tests.app.floor_kit.conftest import BLOCK

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
FRAMES = {"a4": (180, 270), "letter": (190, 250)}
CHESSBOARD = folders.shipped("tracks") / "chessboard.yaml"
pytestmark = pytest.mark.parametrize("paper", PAPERS)


def test_the_ruler_has_thirty_links_with_holes_a_unit_apart(export, paper):
    ruler, _, _ = export(BLOCK, "--style", "pieces", "--paper", paper)
    holes = np.array(ruler.sized(3, 3))
    assert holes[1::2] - holes[::2] == pytest.approx(np.array([(32, 0)] * 30), abs=0.02)
    ticks = [line[1] - line[0] for line in ruler.lines if len(line) == 2 and np.ptp(line, axis=0).max() < 4.1]
    assert sorted({round(np.degrees(np.arctan(y / x))) for x, y in ticks}) == list(range(-60, 61, 15))
    assert len(ruler.sized(32, 2.4)) == 3


def test_cars_and_objects_are_the_rule_books_size(export, paper):
    _, cars, counters = export(BLOCK, "--style", "pieces", "--paper", paper)
    assert len(cars.sized(80, 32)) == 8  # 10 dots by 4, of 8 mm
    assert len(cars.sized(20, 20)) == 16
    assert counters.sized(96, 19.2) and counters.sized(19.2, 19.2) and counters.sized(44.8, 44.8)


@pytest.mark.parametrize("track", [BLOCK, CHESSBOARD], ids=["circuit", "strip"])
def test_every_page_is_the_papers_size_and_keeps_clear_of_its_edge(export, paper, track):
    for page in export(track, "--style", "kit", "--paper", paper):
        assert sorted(page.size) == pytest.approx(PAPERS[paper], abs=0.2)
        assert all((line > 5).all() and (line < np.array(page.size) - 5).all() for line in page.lines)


def test_joined_tiles_make_the_track_at_full_size(export, words, paper):
    _, *tiles = export(BLOCK, "--style", "tiles", "--paper", paper)
    names = [word.removeprefix("Tile ") for word in words if word.startswith("Tile ")]
    points = []
    for name, tile in zip(names, tiles, strict=True):
        frame = np.array(FRAMES[paper] if tile.size[0] < tile.size[1] else FRAMES[paper][::-1])
        (middle,) = tile.sized(*frame)
        circles = tile.sized(4.4, 4.4)
        assert circles and all(np.isclose(abs(at - middle), frame / 2, atol=0.02).any() for at in circles)
        shift = frame * (int(name[1:]), -ord(name[0]))
        marks = [line for line in tile.lines if any(np.abs(line - at).max() < 4 for at in circles)]
        art = [line for line in tile.lines if not any(line is each for each in marks)]
        points += [line - middle + shift for line in art if not np.allclose(np.ptp(line, axis=0), frame, atol=0.02)]
    assert np.ptp(np.concatenate(points), axis=0) == pytest.approx((2176, 1536), abs=0.1)


def test_the_drag_strips_squares_are_a_unit(export, paper):
    first, *_ = export(CHESSBOARD, "--style", "tiles", "--paper", paper)
    assert len(first.sized(32, 0)) >= 16 and len(first.sized(0, 32)) >= 16  # the sides of a quarter of the board
