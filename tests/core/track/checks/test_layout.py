"""Bad stages, branches and bridges: each is marked on the map, and told with its line and cure."""

import math

import pytest

from core.documents import open_document
from core.files.errors import FileError
from core.track.checks.fitness import findings
from core.track.generators.random_routes import random_routes
from tests.core.burning_rubber.table import area
from tests.core.track.route_tracks import (
    BLOCK,
    DIVERSION,
    EIGHT,
    FLYOVER,
    SHORTCUT,
    STAGE,
    circuit_of,
    every_route_track,
)


def branch(*points, **more):
    return {"branches": [{"points": [list(point) for point in points], **more}]}


def bridges(*places):
    return {"bridges": [{"at": list(at)} for at in places]}


ZIGZAG = BLOCK | branch((40, 0), (40, 70), (52, 70), (52, 35), (15, 35), (15, 50), width=4)
CASES = {
    "no fork": (BLOCK | branch((70, 20), (70, 50)), ("branches", 0), (70, 20), "move its first point"),
    "no join": (BLOCK | branch((70, 0), (70, 30)), ("branches", 0), (70, 30), "move its last point"),
    "backwards": (BLOCK | branch((70, 50), (70, 0)), ("branches", 0), (70, 0), "runs backwards"),
    "round the line": (BLOCK | branch((0, 25), (40, 25), (40, 0)), ("branches", 0), (40, 0), "skips the start line"),
    "on the line": (BLOCK | branch((22, 0), (22, 50)), ("branches", 0), (20, 0), "opens onto the start line"),
    "never leaves": (BLOCK | branch((40, 0), (80, 0)), ("branches", 0), (60, 0), "never leaves the road"),
    "grazes": (BLOCK | branch((70, 0), (112, 25), (70, 50)), ("branches", 0), (116, 25), "runs into another road"),
    "past the finish": (STAGE | branch((60, 0), (60, 57), (100, 57)), ("branches", 0), (100, 57), "finish line"),
    "no crossing": (BLOCK | bridges((60, 0)), ("bridges", 0), (60, 0), "nothing crosses at (60, 0)"),
    "beside it": (EIGHT | bridges((20, 0)), ("bridges", 0), (20, 0), "move it to the crossing at (0, 0)"),
    "twice": (EIGHT | bridges((0, 0), (1, 1)), ("bridges", 1), (0, 0), "has a bridge already"),
    "by a fork": (
        FLYOVER | branch((8, 0), (8, 12), (20, 40), width=4),
        ("bridges", 0),
        (0, 0),
        "no room for its ramps",
    ),
    "short": (STAGE | {"points": [[0, 0], [30, 0]]}, ("points",), (15, 0), "need 38"),
    "no grid": (STAGE | {"start": 1}, ("start",), (0, 0), "set 'start' to 3 or more"),
    "no run-out": (STAGE | {"finish": 0}, ("finish",), (100, 60), "set 'finish' to 2 or more"),
}


@pytest.mark.parametrize(("track", "key", "at", "words"), CASES.values(), ids=CASES)
def test_a_fault_is_marked_where_it_is(track, key, at, words):
    found = next(finding for finding in findings(circuit_of(track)) if words in finding.message)
    assert (found.key, found.stops_race) == (key, True)
    assert math.dist(found.at, at) <= found.radius


@pytest.mark.parametrize(("second", "fit"), [("first", False), ("second", True)])
def test_a_road_needs_room_to_climb_from_under_one_bridge_onto_the_next(second, fit):
    circuit = circuit_of(ZIGZAG, bridges=[{"at": [40, 50], "over": "second"}, {"at": [52, 50], "over": second}])
    assert any("no room to climb" in finding.message for finding in findings(circuit)) != fit


def test_the_message_names_the_line(tmp_path):
    path = tmp_path / "loose.yaml"
    path.write_text(
        "width: 10\npoints: [[0, 0], [120, 0], [120, 50], [0, 50]]\nsmooth: false\nstart: 20\nbranches:\n"
        "  - {points: [[70, 0], [70, 50]]}\n  - {points: [[40, 0], [40, 30]]}\n"
    )
    (problem,) = open_document(path).problems
    assert problem.startswith(f"{path}:7: this branch ends at (40, 30), on no road; move")


@pytest.mark.parametrize(
    ("track", "words"),
    [
        (STAGE | {"laps": 2}, "raced once"),
        (STAGE | {"pit": {"side": "left"}}, "no pit"),
        (STAGE | {"points": [[0, 0], [0, 0]]}, "two different points"),
        (BLOCK | {"finish": 5}, "add 'stage: true'"),
        (BLOCK | {"theme": "citty"}, "city"),
        (BLOCK | branch((70, 0)), "two different points"),
        (BLOCK | branch(*((n, n) for n in range(201))), "the limit is 200"),
        (BLOCK | branch((70, 0), (9000, 9000), (70, 50)), "the limit is 20000"),
        (BLOCK | {"branches": [branch((70, 0), (70, 50))["branches"][0] for _ in range(9)]}, "the limit is 8"),
        (EIGHT | bridges(*[(0, 0)] * 17), "the limit is 16"),
        (EIGHT | {"bridges": [{"at": [0, 0], "over": "third"}]}, "unknown over"),
    ],
)
def test_the_reader_refuses(track, words):
    with pytest.raises(FileError, match=words):
        circuit_of(track)


def test_one_open_route_is_enough():
    assert not any(finding.stops_race for circuit in every_route_track() for finding in findings(circuit))
    both = circuit_of(SHORTCUT, objects=[*DIVERSION["objects"], area("building", 66, 24, 74, 27)])
    assert [(finding.fault, finding.stops_race) for finding in findings(both)] == [("blocked", True)] * 2


def test_the_open_route_may_need_two_branches():
    ways = [[[40, 0], [40, -20], [100, -20], [100, 0]], [[100, 50], [100, 70], [40, 70], [40, 50]]]
    barriers = [area("building", 70, y - 6, 73, y + 6) for y in (0, 50)]
    circuit = circuit_of(BLOCK, branches=[{"points": way} for way in ways], objects=barriers)
    assert [finding.stops_race for finding in findings(circuit)] == [False, False]


def test_a_random_circuit_has_branches_and_bridges_and_is_fit_to_race():
    circuit = random_routes(2)
    assert circuit.branches and circuit.bridges and not findings(circuit)
