import pytest
import shapely

from core.documents import shelf
from core.track.checks.fitness import findings
from core.track.circuit import Circuit
from core.track.editing.limits import Refused
from core.track.editing.room import fit_room
from core.track.geometry.road import road_of
from core.track.real_size import floor_size
from core.track.strip import Strip
from core.track.taping import tape_runs


def shipped():
    return {each.path.stem: each.content for each in shelf("tracks") if isinstance(each.content, Circuit)}


def test_tape_keeps_within_a_centimetre_of_every_edge():
    for circuit in shipped().values():
        tape = shapely.MultiLineString([(*run.marks, run.marks[0]) for run in tape_runs(circuit) if run.closed])
        assert tape.hausdorff_distance(road_of(circuit).track.boundary) * 32 <= 10.01, circuit.name


def test_a_track_that_fits_either_way_round_is_left_alone():
    kitchen = shipped()["kitchen-floor"]
    assert fit_room(kitchen, (42, 70)) is kitchen


@pytest.mark.parametrize("stem", ["kitchen-floor", "bow-tie"])
def test_a_shrunk_track_fills_the_room_and_can_race(stem):
    small = fit_room(shipped()[stem], (60, 50))
    assert 59.5 < max(floor_size(small)) <= 60
    assert not any(finding.stops_race for finding in findings(small))


def test_a_strip_does_not_shrink():
    with pytest.raises(Refused, match=r"needs 64 × 12\.8 cm"):
        fit_room(Strip("Long", 20, 4), (15, 15))
