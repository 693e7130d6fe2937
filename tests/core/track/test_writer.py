from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.documents import open_document
from core.files.folders import files_in, shipped
from core.files.yaml_reader import parse_yaml
from core.plane import Vec, turn_between
from core.track.checks.fitness import findings
from core.track.circuit import OUTLINED, STANDING, Circuit, Pit, RoadPoint, TrackObject, outlined
from core.track.geometry.handles import Handle, handles_of, with_handles
from core.track.geometry.road import road_of
from core.track.strip import Strip
from core.track.writer import save_track, track_yaml
from tests.core.track.opening import load_track, read_track

SQUARE = Circuit("Square", (RoadPoint(0, 0, 8), RoadPoint(60, 0, 8), RoadPoint(60, 40, 6), RoadPoint(0, 40, 8)))

coordinates = st.sampled_from([0.0, 10.0, 40.0]) | st.floats(-60, 60).map(lambda value: round(value, 3))
places = st.builds(Vec, coordinates, coordinates)
handles = st.lists(st.builds(Handle, coordinates, coordinates, st.floats(0.25, 20), st.booleans()), max_size=7)
objects = st.builds(
    TrackObject, st.sampled_from(STANDING), places, st.floats(0, 360), st.just(()), st.booleans(), st.booleans()
) | st.builds(outlined, st.sampled_from(OUTLINED), st.lists(places, max_size=5).map(tuple))
drawings = st.builds(
    with_handles,
    st.builds(
        Circuit,
        st.sampled_from(["No", "007", "Côte: #1"]),
        st.just(()),
        laps=st.integers(1, 99),
        start=st.floats(-500, 500),
        pit=st.none() | st.builds(Pit, st.sampled_from(["left", "right"]), st.floats(1, 40), st.floats(1, 10)),
        objects=st.lists(objects, max_size=3).map(tuple),
        closed=st.sampled_from([True, True, True, False]),
    ),
    handles,
)


@pytest.mark.parametrize("path", files_in(shipped("tracks")), ids=lambda path: path.stem)
def test_shipped_tracks_survive_saving(path, tmp_path):
    track = load_track(path)
    save_track(track, tmp_path / "copy.yaml")
    assert open_document(tmp_path / "copy.yaml").content == track


def test_a_circuit_is_written_as_people_type_it():
    assert track_yaml(replace(SQUARE, objects=(TrackObject("cone", Vec(20, 1), destructible=True),))) == (
        "kind: circuit\nname: Square\nlaps: 1\nwidth: 8\npoints: [[0, 0], [60, 0], [60, 40, 6], [0, 40]]\nstart: 0\n"
        "objects:\n  - {object: cone, at: [20, 1], destructible: true}\n"
    )


def test_a_strip_survives_saving(tmp_path):
    save_track(Strip("Quarter Mile", 20, 3), tmp_path / "strip.yaml")
    assert load_track(tmp_path / "strip.yaml") == Strip("Quarter Mile", 20, 3)


@settings(derandomize=True, max_examples=120, deadline=None)
@given(drawings)
def test_any_drawing_is_saved_unchanged_and_gives_a_road_or_a_reason(circuit):
    assert read_track(parse_yaml(track_yaml(circuit), Path("drawing.yaml"))) == circuit
    assert any(finding.stops_race for finding in findings(circuit)) or road_of(circuit).track.is_valid


@pytest.mark.parametrize(
    ("draft", "reason"),
    [
        (replace(SQUARE, closed=False), "not closed"),
        (replace(SQUARE, points=()), "three different points"),
        (replace(SQUARE, points=SQUARE.points[:2]), "three different points"),
        (replace(SQUARE, objects=(outlined("sand", (Vec(0, 0), Vec(4, 4), Vec(4, 0), Vec(0, 4))),)), "outline"),
    ],
)
def test_a_draft_reopens_but_does_not_race(draft, reason, tmp_path):
    save_track(draft, tmp_path / "draft.yaml")
    assert load_track(tmp_path / "draft.yaml") == draft
    assert reason in open_document(tmp_path / "draft.yaml").problems[0]
    assert reason in findings(draft)[0].message


@settings(derandomize=True, max_examples=100, deadline=None)
@given(handles)
def test_handles_come_back_as_they_were_given(given_handles):
    assert handles_of(with_handles(SQUARE, given_handles)) == tuple(given_handles)


def test_sharp_corners_and_curves_share_a_road():
    corners = [Handle(0, 0, 8, True), Handle(60, 0, 8, True), Handle(60, 40, 8, True), Handle(0, 40, 8)]
    line = road_of(with_handles(SQUARE, corners)).line
    assert line.pose(30).at == pytest.approx((30, 0), abs=0.02)
    assert turn_between(line.pose(59.5).heading, line.pose(60.5).heading) == pytest.approx(90, abs=2)
    curve = line.nearest(Vec(0, 40)).along
    assert turn_between(line.pose(curve - 0.5).heading, line.pose(curve + 0.5).heading) < 20
