"""The way that a run went, round by round, for a ghost car to drive again."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from core.burning_rubber import events as ev
from core.engine.gaps import has_gap
from core.engine.steps import Event
from core.files.nodes import MAX_COORDINATE, Node
from core.plane import Pose, Vec, turn_between

MAX_ROUNDS = 1000
_POSES = 7  # that are kept of each round
_LIMIT = 1000 * MAX_COORDINATE


class GhostMove(NamedTuple):
    poses: tuple[Pose, ...]  # evenly spaced, from where the round began to where it ended
    progress: float  # at its end

    def pose_at(self, share: float) -> Pose:
        place = share * (len(self.poses) - 1)
        index = min(int(place), len(self.poses) - 2)
        return _between(self.poses[index], self.poses[index + 1], place - index)


Ghost = tuple[GhostMove, ...]  # a move for each round; empty if none was kept


def ghost_of(events: Sequence[Event]) -> Ghost:
    """From the events of a race of one car."""
    if has_gap(events):
        return ()
    moves = []
    poses: list[Pose] = []
    car = None
    for event in events:
        if isinstance(event, ev.Changed) and event.cars:
            car = event.cars[0]
        elif isinstance(event, ev.Moved):
            poses += event.poses
        elif isinstance(event, ev.RoundBegan | ev.RaceEnded) and car:
            if poses:
                moves.append(GhostMove(_spaced([*poses, car.pose]), car.progress))
            poses = [car.pose]
    return tuple(moves) if len(moves) <= MAX_ROUNDS else ()


def _between(start: Pose, end: Pose, share: float) -> Pose:
    heading = start.heading + turn_between(start.heading, end.heading) * share
    return Pose(start.at + (end.at - start.at) * share, heading)


def _spaced(poses: Sequence[Pose]) -> tuple[Pose, ...]:
    # A turn on the spot takes a little of the time too, so that the distances always rise.
    along = np.cumsum([0, *(math.dist(start.at, end.at) + 0.01 for start, end in pairwise(poses))])
    places = np.interp(np.linspace(0, along[-1], _POSES), along, np.linspace(0, 1, len(poses)))
    return tuple(map(GhostMove(tuple(poses), 0).pose_at, places.tolist()))


def ghost_text(ghost: Ghost) -> str:
    """Rounds are parted by slashes. Each is its progress, and then an x, a y and a heading for each pose."""
    return " / ".join(
        " ".join([f"{move.progress:.2f}", *(f"{x:.2f} {y:.2f} {heading:.0f}" for (x, y), heading in move.poses)])
        for move in ghost
    )


def read_ghost(node: Node) -> Ghost:
    """Reads what `ghost_text` wrote. Raises FileError."""
    try:
        rounds = np.array([each.split() for each in node.text().split("/")], dtype=float)
        sound = rounds.shape[1] == 1 + 3 * _POSES and len(rounds) <= MAX_ROUNDS and (abs(rounds) < _LIMIT).all()
    except ValueError:
        sound = False
    if not sound:
        raise node.error("this is not the path of a ghost car; delete the line")
    return tuple(
        GhostMove(tuple(Pose(Vec(x, y), heading) for x, y, heading in row[1:].reshape(-1, 3).tolist()), float(row[0]))
        for row in rounds
    )
