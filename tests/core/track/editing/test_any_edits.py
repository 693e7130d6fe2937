"""Any sequence of edits gives sound geometry or a listed problem, and a file that reads back the same."""

import contextlib
import math
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from core.files.yaml_reader import parse_yaml
from core.plane import Vec
from core.track.checks.drafts import is_draft
from core.track.checks.fitness import findings
from core.track.circuit import OUTLINED, SCENERY, STANDING, Circuit, Picture, Pit
from core.track.editing import branches, bridges, mending, objects, road, selection, stages, strokes, tracing
from core.track.editing.limits import Refused
from core.track.editing.selection import Selection
from core.track.generators.templates import templates
from core.track.geometry.road import road_of
from core.track.writer import track_yaml
from tests.core.track.opening import read_track
from tests.core.track.route_tracks import every_route_track

numbers = st.integers(-6, 6).map(lambda n: 7.0 * n) | st.floats(-60, 60) | st.sampled_from([math.nan, math.inf, 1e9])
spots = st.builds(Vec, numbers, numbers)


def some(circuit, draw):
    whole = selection.everything(circuit)
    parts = (frozenset(n for n in sorted(part) if draw(st.booleans())) for part in vars(whole).values())
    return whole if draw(st.booleans()) else Selection(*parts)


def road_to_road(circuit, draw):
    lines = [draw(st.sampled_from(branches.drawn_lines(circuit))) for _ in range(2)]
    first, last = (line.section_at(line.length * draw(st.integers(0, 20)) / 20).pose.at for line in lines)
    return [first, *draw(st.lists(st.builds(Vec, st.floats(-60, 60), st.floats(-60, 60)), max_size=2)), last]


def crossings(circuit):
    network = bridges.drawn_network(circuit)
    return [crossing.at for crossing in (network.crossings if network else [])] or [Vec(0, 0)]


EDITS = [
    lambda c, draw: road.inserted(c, draw(st.floats(0, 300)), draw(st.none() | spots))[0],
    lambda c, draw: c if c.closed else road.appended(c, draw(spots), 8, sharp=draw(st.booleans())),
    lambda c, draw: road.joined(c),
    lambda c, draw: strokes.with_stroke(c, draw(st.lists(spots, max_size=7)), 8)[0],
    lambda c, draw: strokes.with_stroke(c, road_to_road(c, draw), 8)[0],
    lambda c, draw: branches.added(c, road_to_road(c, draw), draw(numbers)),
    lambda c, draw: branches.sketched(c, road_to_road(c, draw), 5),
    lambda c, draw: road.inserted(c, draw(st.floats(0, 90)), draw(spots), draw(st.integers(0, len(c.branches))))[0],
    lambda c, draw: bridges.built(c, draw(st.sampled_from(crossings(c)))),
    lambda c, draw: bridges.swapped(c, some(c, draw).bridges),
    lambda c, draw: stages.as_loop(c) if c.stage else stages.as_stage(c),
    lambda c, draw: stages.with_finish(c, draw(numbers)),
    lambda c, draw: mending.eased_apart(c),
    lambda c, draw: tracing.with_picture(c, Picture(b"\xff\xd8\xff.", draw(spots), draw(numbers), draw(numbers))),
    lambda c, draw: selection.with_width(c, some(c, draw), draw(numbers)),
    lambda c, draw: selection.with_corners(c, some(c, draw), draw(st.booleans())),
    lambda c, draw: road.with_start(c, draw(numbers)),
    lambda c, draw: road.with_pit(c, Pit(draw(st.sampled_from(["left", "right"])), draw(numbers), draw(numbers))),
    lambda c, draw: road.reversed_road(c),
    lambda c, draw: selection.moved(c, some(c, draw), draw(spots)),
    lambda c, draw: selection.turned(c, some(c, draw), draw(numbers)),
    lambda c, draw: selection.scaled(c, some(c, draw), draw(st.floats(0, 2))),
    lambda c, draw: selection.mirrored(c, some(c, draw), upright=draw(st.booleans())),
    lambda c, draw: selection.deleted(c, some(c, draw)),
    lambda c, draw: selection.pasted(c, selection.copied(c, some(c, draw)), draw(spots))[0],
    lambda c, draw: objects.added(c, objects.ready_made(draw(st.sampled_from(STANDING + OUTLINED)), draw(spots))),
    lambda c, draw: objects.added(c, objects.with_outline("building", draw(st.lists(spots, min_size=3, max_size=5)))),
    lambda c, draw: objects.added(c, objects.ready_made(draw(st.sampled_from(list(SCENERY))), draw(spots))),
    lambda c, draw: objects.with_label(objects.with_color(c, some(c, draw).objects, "#c91a09"), {0}, "No: #1"),
    lambda c, draw: objects.added(c, *objects.row_along("cone", [at := draw(spots), at + Vec(6, 2)])),
    lambda c, draw: objects.with_hit(c, some(c, draw).objects, draw(st.sampled_from(["stays", "moves", "breaks"]))),
]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    st.sampled_from([Circuit("Blank", (), closed=False), *templates()]) | st.sampled_from(every_route_track()),
    st.data(),
)
def test_any_edits(circuit, data):
    for edit in data.draw(st.lists(st.sampled_from(EDITS), min_size=4, max_size=12)):
        with contextlib.suppress(Refused):
            circuit = edit(circuit, data.draw)
        assert read_track(parse_yaml(track_yaml(circuit), Path("saved"))) == circuit
    found = findings(circuit)
    if is_draft(circuit):
        assert found[0].stops_race
    else:
        assert road_of(circuit).track.is_valid and road_of(circuit).open.is_valid
