"""A shorter lap with the same corners: each keeps its angle and its place in the order, and the straights shrink."""

import numpy as np

from core.track.editing.fitting import blurred
from core.track.geometry.samples import Floats, distances_round, evenly

_ROWS = 1000
_CORNER = 12.0  # in radians a lap: what turns this fast is kept whole


def with_short_straights(loop: Floats, kept: float) -> Floats | None:
    """The rows of a lap of 1, in which straights keep about this share of their length. None if it will not close."""
    rows = evenly(loop, _ROWS)
    steps = (np.roll(rows, -1, axis=0) - rows)[:, :2] @ (1, 1j)
    turns = np.abs(blurred(np.angle(steps / np.roll(steps, 1)), 3)) * _ROWS
    corner = blurred((turns / _CORNER).clip(0, 1), 4).clip(0, 1)
    shares = kept + (1 - kept) * corner
    # The ends no longer meet. Stretches that lead towards the gap grow and the others shrink, straights most.
    give = 1.05 - corner
    ways = np.column_stack([steps.real, steps.imag])
    for _ in range(30):
        gap = shares @ ways
        if np.hypot(*gap) < 1e-7:
            break
        pull = np.linalg.lstsq((ways.T * give * shares) @ ways, -gap, rcond=None)[0]
        shares *= np.exp((give * (ways @ pull)).clip(-0.5, 0.5))
    else:
        return None
    points = np.cumsum(ways * shares[:, None], axis=0)
    points -= (points.min(axis=0) + points.max(axis=0)) / 2
    rows[:, :2] = np.roll(points, 1, axis=0) / distances_round(points)[-1]
    return evenly(rows, 2 * _ROWS)
