"""The rulers that aiming chooses from, as tables."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.burning_rubber.constants import CLICK, MAX_CLICKS, PIPS

_USUAL_LONGEST = 22  # units: a fast car, a good Green and a boost


class Shapes(NamedTuple):
    """Many rulers of one length, a row each. Places are complex numbers, from the car's centre and heading."""

    clicks: NDArray[np.int8]
    hinges: NDArray[np.complex64]
    turn: NDArray[np.float32]
    roughness: NDArray[np.float32]
    pips: dict[str, NDArray[np.int64]]  # by the cornering rule


def _sweeps(bends: int) -> NDArray[np.int64]:
    """Arcs, S-bends and everything between: headings that follow a parabola, in whole clicks."""
    share = np.arange(1, bends + 1) / max(1, bends)
    total, bulge = np.meshgrid(np.arange(-14, 15), np.arange(-6, 6.1, 0.25))
    headings = np.rint(total.reshape(-1, 1) * share + bulge.reshape(-1, 1) * 4 * share * (1 - share))
    return np.asarray(np.diff(headings, prepend=0), np.int64)


def _corners(bends: int) -> list[list[int]]:
    """Straight, then one steady corner, then straight; and every ruler with two bent hinges."""
    rows = []
    for start, sharpness, stride, total in product(range(bends), range(1, MAX_CLICKS + 1), (1, 2), range(1, 15)):
        run = [sharpness] * (total // sharpness) + [total % sharpness] * bool(total % sharpness)
        if start + stride * (len(run) - 1) < bends:
            row = [0] * bends
            row[start : start + stride * len(run) : stride] = run
            rows += [row, [-clicks for clicks in row]]
    for first, second in combinations(range(0, bends, 1 + bends // 16), 2):
        for pair in product((-2, -1, 1, 2), repeat=2):
            row = [0] * bends
            row[first], row[second] = pair
            rows.append(row)
    return rows


@cache
def shapes_of(length: int) -> Shapes:
    bends = length - 1  # the last hinge does not move the ruler's end
    rows = np.zeros((1, 0), np.int8)
    if bends:
        rows = np.vstack([_sweeps(bends), np.array(_corners(bends))]).astype(np.int8)
        rows = np.ascontiguousarray(rows[np.abs(rows).max(axis=1) <= MAX_CLICKS])
        rows = rows[np.unique(rows.view(f"V{bends}"), return_index=True)[1]]
    headings = np.radians(CLICK) * np.cumsum(np.pad(rows, ((0, 0), (1, 0))), axis=1)
    hinges = np.cumsum(np.exp(1j * headings), axis=1).astype(np.complex64)
    each = np.array([0, *PIPS[1:]])[np.abs(rows)]
    pips = {"sharpest-hinge": each.max(axis=1, initial=PIPS[0]), "every-hinge": each.sum(axis=1).clip(PIPS[0])}
    turn = np.degrees(headings[:, -1])
    roughness = np.square(rows, dtype=np.float32).sum(axis=1)
    return Shapes(rows, hinges, turn.astype(np.float32), roughness, pips)


class Endings(NamedTuple):
    """What is compared of all the rulers up to some length, the shortest first."""

    length: NDArray[np.int16]
    row: NDArray[np.int32]  # among the shapes of that length
    ends: NDArray[np.complex64]
    turn: NDArray[np.float32]
    roughness: NDArray[np.float32]
    pips: NDArray[np.int16]


@lru_cache(maxsize=4)  # each is about a megabyte
def endings_of(longest: int, cornering: str) -> Endings:
    tables = [shapes_of(length) for length in range(1, longest + 1)]
    counts = [len(table.turn) for table in tables]
    return Endings(
        length=np.repeat(np.arange(1, longest + 1, dtype=np.int16), counts),
        row=np.concatenate([np.arange(count, dtype=np.int32) for count in counts]),
        ends=np.concatenate([table.hinges[:, -1] for table in tables]),
        turn=np.concatenate([table.turn for table in tables]),
        roughness=np.concatenate([table.roughness for table in tables]),
        pips=np.concatenate([table.pips[cornering] for table in tables], dtype=np.int16),
    )


def preparing_rulers() -> Iterator[object]:
    """Works out beforehand, a length at a time, the rulers that aiming chooses from."""
    return map(shapes_of, range(1, _USUAL_LONGEST + 1))
