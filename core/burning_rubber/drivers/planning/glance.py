"""A first, rough look at many rulers, which leaves a few that are worth estimating."""

from functools import lru_cache

import numpy as np

from core.burning_rubber.drivers.arrays import Array
from core.burning_rubber.drivers.maps.raster import DEPTHS, running
from core.burning_rubber.drivers.planning.move_estimates import FINISHED, SURELY_HITS, MoveEstimator, scrape_cost
from core.burning_rubber.drivers.rulers import Rulers

_BLOCKED = 100.0  # turns, for a move into a wall, a car or the pit


@lru_cache(maxsize=32)
def _scrapes_by_depth(half_width: float, clearance: float) -> Array:
    """For each value of a raster's cell, as an index: those below 0 count back from the end."""
    room = np.arange(256).astype(np.int8) / DEPTHS - half_width
    return np.where(room > SURELY_HITS, scrape_cost(room, clearance), _BLOCKED).astype(np.float32)


def glance(estimator: MoveEstimator, rulers: Rulers, *, with_markers: bool) -> tuple[Array, Array, Array | None]:
    """Rough turns and pips by speed and ruler, from the car's nose alone; and the marker after each hinge."""
    surroundings = estimator.surroundings
    hinges = rulers.hinges
    here = hinges.places * estimator.facing + surroundings.at
    cells = surroundings.room.index(here + hinges.arriving * (estimator.facing * surroundings.nose))
    scrapes = _scrapes_by_depth(surroundings.half_width, estimator.style.clearance).take(surroundings.room.read(cells))
    if surroundings.near_pit:
        scrapes[surroundings.in_pit(cells)] = _BLOCKED
    turns = rulers.by_step(scrapes)
    turns[0] = 0
    running(np.maximum, turns)
    swings = hinges.swings if rulers.pricing.drift else None
    onward = surroundings.to_go.roughly(here, hinges.turns + estimator.clicks, hinges.steps, swings)
    turns += rulers.by_step(onward if swings is None else onward + estimator.drifting(swings))
    turns += estimator.engine
    if estimator.near_finish:
        over = estimator.over_the_line(rulers.by_step(here)) & (turns < _BLOCKED / 2)
        turns[np.logical_or.accumulate(over)] = FINISHED
    turns[0] = _BLOCKED  # any ruler will do for stopping
    pips = rulers.pips + estimator.braking
    if surroundings.littered:
        pips[1:] += surroundings.litter(cells[None], hinges.which[1:])
    return turns, pips, estimator.markers(hinges, here) if with_markers else None
