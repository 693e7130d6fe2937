"""Circuits to start from. Each is fit to race as it stands."""

from functools import cache

from core.track.circuit import Circuit
from core.track.editing.fitting import with_best_start
from core.track.geometry.handles import Handle, with_handles

_WIDTH = 8.0
# name, what it is, points in racing order, and which of them are sharp corners
_SHAPES: tuple[tuple[str, str, str, tuple[int, ...]], ...] = (
    (
        "Oval",
        "Two straights and two long bends.",
        "-12,-15 12,-15 18,-14.7 27.5,-10 31.5,0 27.5,10 18,14.7 12,15 "
        "-12,15 -18,14.7 -27.5,10 -31.5,0 -27.5,-10 -18,-14.7",
        (),
    ),
    (
        "Kidney",
        "An oval with a dent, so that it turns both ways.",
        "-20,-16 0,-16 20,-16 33,-10 35,6 26,16 13,14 0,8 -13,14 -26,16 -35,6 -33,-10",
        (),
    ),
    (
        "Figure of Eight",
        "Two loops and a level crossing.",
        "-10,-9 10,9 24,18 38,13 42,0 38,-13 24,-18 10,-9 -10,9 -24,18 -38,13 -42,0 -38,-13 -24,-18",
        (),
    ),
    ("City Blocks", "Six square corners.", "-32,-20 32,-20 32,20 4,20 4,2 -32,2", (0, 1, 2, 3, 4, 5)),
    (
        "Hairpins",
        "A long straight, and a road that winds back.",
        "-28,-22 0,-22 28,-22 38,-15 39,12 32,22 22,16 20,0 12,-6 4,0 2,16 -6,22 -14,16 -17,4 -26,0 -37,-4 -38,-17",
        (),
    ),
    (
        "Teardrop",
        "One sweeping bend and one sharp corner.",
        "-36,-14 -8,-14 14,-14 28,-9 33,4 26,17 12,19 -6,8",
        (0,),
    ),
)
TEMPLATE_NAMES = tuple(name for name, *_ in _SHAPES)


def templates() -> tuple[Circuit, ...]:
    return tuple(map(template, TEMPLATE_NAMES))


@cache
def template(name: str) -> Circuit:
    _, about, points, sharp = _SHAPES[TEMPLATE_NAMES.index(name)]
    pairs = [pair.split(",") for pair in points.split()]
    handles = [Handle(float(x), float(y), _WIDTH, index in sharp) for index, (x, y) in enumerate(pairs)]
    return with_best_start(with_handles(Circuit(name, (), about=about), handles))
