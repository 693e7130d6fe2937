"""Tracks with stages, branches and bridges, as a file spells them. Most are all straights, to be worked out by hand."""

import json

from core.track.file import read_circuit
from tests.core.burning_rubber.table import node_of

# 160 long: the start line is at x = 20, and the finish line at (100, 52).
STAGE = {"stage": True, "width": 10, "smooth": False, "start": 20, "points": [[0, 0], [100, 0], [100, 60]]}
# A lap of 340 from x = 20. The shortcut forks at a progress of 50 and joins at 200, and is 50 long.
BLOCK = {"width": 10, "smooth": False, "start": 20, "points": [[0, 0], [120, 0], [120, 50], [0, 50]]}
SHORTCUT = BLOCK | {"branches": [{"points": [[70, 0], [70, 50]], "width": 6}]}
# The first stretch runs east through (0, 0), at a progress of 30. The second runs south through it, at 190.
EIGHT = {
    "width": 8,
    "smooth": False,
    "start": 20,
    "points": [[-50, 0], [40, 0], [40, 40], [0, 40], [0, -40], [-50, -40]],
}
FLYOVER = EIGHT | {"bridges": [{"at": [0, 0], "over": "second"}]}
# A branch that dives under the road that it left, a second that forks from the first, and a detour.
TANGLE = {
    "width": 8,
    "start": 24,
    "points": [[0, 0], [30, 0], [60, 0], [90, 0], [110, 15], [110, 45], [90, 60], [45, 60], [0, 60], [-18, 30]],
    "pit": {"side": "right"},
    "branches": [
        {"points": [[45, 0], [58, 12], [62, 35], [62, 60], [58, 78], [40, 82], [24, 74], [12, 61]], "width": 6},
        {"points": [[62, 30], [50, 42], [35, 50], [22, 61]], "width": 5},
        {"points": [[75, 0], [95, -14], [122, -8], [127, 18], [111, 38]], "width": 6},
    ],
    "bridges": [{"at": [62, 60], "over": "second"}],
}
# A level crossing, which a shortcut avoids.
CROSSROADS = EIGHT | {"branches": [{"points": [[20, 0], [20, 40]], "width": 5}]}
HILL_CLIMB = FLYOVER | {"stage": True, "branches": CROSSROADS["branches"]}
# The long way round is barred.
DIVERSION = SHORTCUT | {"objects": [{"object": "building", "outline": [[85, -6], [88, -6], [88, 6], [85, 6]]}]}


def circuit_of(track, **changes):
    return read_circuit(node_of(json.loads(json.dumps(track | changes))))  # a list used twice would be an alias


def every_route_track():
    names = ("STAGE", "SHORTCUT", "FLYOVER", "TANGLE", "CROSSROADS", "HILL_CLIMB", "DIVERSION")
    return [circuit_of(globals()[name], name=name.capitalize().replace("_", " ")) for name in names]
