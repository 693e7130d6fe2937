from pathlib import Path

import pytest

from core.files.errors import FileError
from core.files.yaml_reader import parse_yaml
from core.track.circuit import Circuit, Pit
from core.track.file import read_circuit, read_strip
from core.track.strip import Strip

LOOP = "width: 8\npoints: [[0, 0], [60, 0], [60, 40, 6]]\n"
POINTS = ((0, 0, 8), (60, 0, 8), (60, 40, 6))


def parse(text):
    return parse_yaml(text, Path("loop.yaml"))


def test_what_is_left_out_has_its_default():
    assert read_circuit(parse(LOOP)) == Circuit("loop", POINTS, laps=1, smooth=True, start=0, pit=None, objects=())
    assert read_circuit(parse(LOOP + "pit: {}")).pit == Pit("right", 12, 4)
    assert read_strip(parse("kind: strip")) == Strip("loop", 8, 8)


def test_repeated_points_and_empty_rows_are_dropped():
    text = "width: 8\npoints:\n- [0, 0]\n- [0, 0]\n-\n- [60, 0]\n- [60, 40, 6]\n- [0, 0]"
    assert read_circuit(parse(text)).points == POINTS


@pytest.mark.parametrize(
    ("entry", "nature"),
    [
        ("object: cone, at: [1, 1]", "small"),
        ("object: blockade, at: [1, 1]", "solid"),
        ("object: blockade, at: [1, 1], movable: yes", "small"),
        ("object: Tyre Stack, at: [1, 1], destructible: true", "small"),
        ("object: building, outline: [[0, 0], [3, 0], [0, 3]]", "solid"),
        ("object: water, outline: [[0, 0], [3, 0], [0, 3]]", "patch"),
    ],
)
def test_objects(entry, nature):
    (item,) = read_circuit(parse(LOOP + f"objects: [{{{entry}}}]")).objects
    assert [word for word in ("small", "solid", "patch") if getattr(item, word)] == [nature]
    assert item.at == pytest.approx((1, 1))


REFUSED = {
    "has no 'points'": ("kind: circuit", 1),
    "this point has no width": ("points:\n- [0, 0, 8]\n- [9, 0]", 3),
    "three different points": ("width: 8\npoints: [[0, 0], [9, 0], [20, 0]]", 2),
    "[x, y] or [x, y, width]": ("width: 8\npoints:\n- [0]", 3),
    "from 0.25 to 100": (LOOP.replace("width: 8", "width: 0"), 1),
    "from -10000 to 10000": (LOOP.replace("40", "1e9"), 2),
    "limit is 20000; scale it down": ("width: 8\npoints: [[0, 0], [9000, 0], [0, 9000]]", 2),
    "points has 2001 entries": ("width: 8\npoints: [" + "[0, 0]," * 2001 + "]", 2),
    "objects has 2001 entries": (LOOP + "objects: [" + "{object: cone}," * 2001 + "]", 3),
    "outline has 501 entries": (LOOP + "objects:\n- {object: sand, outline: [" + "[0, 0]," * 501 + "]}", 4),
    "from 1 to 99": (LOOP + "laps: 100", 3),
    "did you mean 'left'": (LOOP + "pit: {side: lfet}", 3),
    "did you mean 'cone'": (LOOP + "objects:\n- {object: cones, at: [1, 1]}", 4),
    "has no 'at'": (LOOP + "objects:\n- {object: cone}", 4),
    "a shape of its own": (LOOP + "objects:\n- {object: cone, outline: [[0, 0]]}", 4),
    "leave 'at' out": (LOOP + "objects:\n- {object: sand, at: [1, 1]}", 4),
    "cannot be destroyed": (LOOP + "objects:\n- {object: sand, destructible: true}", 4),
    "may not cross": (LOOP + "objects:\n- {object: sand, outline: [[0, 0], [4, 4], [4, 0], [0, 3]]}", 4),
    "the road is not closed": (LOOP + "closed: false", 3),
    "this is a strip, but a circuit is needed": ("kind: strip", 1),
}


@pytest.mark.parametrize("words", REFUSED)
def test_a_bad_circuit_is_refused_with_the_line(words):
    text, line = REFUSED[words]
    with pytest.raises(FileError) as caught:
        read_circuit(parse(text))
    assert caught.value.line == line
    assert words in caught.value.message


@pytest.mark.parametrize("text", ["length: 3", "length: 27", "lanes: 1", "lanes: 13", "lanes: 2.5"])
def test_a_strip_has_its_limits(text):
    with pytest.raises(FileError, match="whole number from"):
        read_strip(parse(text))
