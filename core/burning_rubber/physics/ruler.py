"""Where a ruler leads, and what its hinges cost."""

import math
from collections.abc import Iterable

from core.burning_rubber.constants import CLICK, PIPS, Ruler
from core.plane import Pose, toward


def lay_ruler(start: Pose, ruler: Ruler, length: int) -> list[Pose]:
    """The ruler's start and each hinge up to `length`, with the heading that leaves it."""
    poses = [start]
    for hinge in range(length):
        at, heading = poses[-1]
        poses.append(Pose(at + toward(heading), heading + CLICK * (ruler[hinge] if hinge < len(ruler) else 0)))
    return poses


def steering_pips(clicks: Iterable[int], cornering: str, *, drift: bool = False) -> int:
    """What a move costs that reaches hinges bent by these clicks."""
    costs = [PIPS[abs(click)] for click in clicks if click]
    pips = max(PIPS[0], sum(costs) if cornering == "every-hinge" else max(costs, default=0))
    return math.ceil(pips / 2) if drift else pips
