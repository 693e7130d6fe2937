"""Branches and bridges go along with edits of the whole road, and are saved."""

from pathlib import Path

import pytest

from core.files.yaml_reader import parse_yaml
from core.plane import Vec
from core.track.checks.fitness import findings
from core.track.editing import road, selection
from core.track.geometry.levels import OVER
from core.track.geometry.road import road_of
from core.track.writer import track_yaml
from tests.core.track.opening import read_track
from tests.core.track.route_tracks import BLOCK, HILL_CLIMB, STAGE, TANGLE, circuit_of, every_route_track

# Each edit, and what it multiplies lengths by.
EDITS = {
    "move": (lambda c: selection.moved(c, selection.everything(c), Vec(300, -40)), 1),
    "turn": (lambda c: selection.turned(c, selection.everything(c), 70), 1),
    "scale": (lambda c: selection.scaled(c, selection.everything(c), 2), 2),
    "flip": (lambda c: selection.mirrored(c, selection.everything(c)), 1),
    "reverse": (road.reversed_road, 1),
}


def upper_way(circuit):
    """Which road is on top, and how far it is from that road's nearer end."""
    deck = road_of(circuit).levels.flyovers[0].decks[OVER]
    along = deck.stretch.along - deck.line.segment_start(0)
    return deck.stretch.branch, min(along, deck.line.length - along)


@pytest.mark.parametrize("track", [TANGLE, HILL_CLIMB], ids=["loop", "stage"])
@pytest.mark.parametrize(("edit", "factor"), EDITS.values(), ids=EDITS)
def test_the_same_routes_and_the_same_road_on_top(track, edit, factor):
    before = circuit_of(track)
    after = edit(before)
    assert not findings(after)
    old, new = ([route.line.length for route in road_of(each).network.routes] for each in (before, after))
    assert new == pytest.approx([length * factor for length in old], rel=0.001)
    branch, distance = upper_way(before)
    assert upper_way(after) == pytest.approx((branch, distance * factor), rel=0.001)


def test_a_branch_that_begins_at_the_edge_stays_on_the_road_when_scaled():
    circuit = circuit_of(BLOCK, branches=[{"points": [[70, 5], [70, 45]]}])
    assert not findings(selection.scaled(circuit, selection.everything(circuit), 3))


@pytest.mark.parametrize(
    "circuit", [*every_route_track(), circuit_of(BLOCK, theme="snow"), circuit_of(STAGE, finish=5)]
)
def test_it_is_saved_whole_as_format_2(circuit):
    text = track_yaml(circuit)
    assert text.startswith("format: 2\n")
    assert read_track(parse_yaml(text, Path("saved"))) == circuit


def test_a_circuit_with_nothing_new_is_still_format_1():
    assert "format" not in track_yaml(circuit_of(BLOCK, theme="lawn", stage=False))
