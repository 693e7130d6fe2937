import math
from pathlib import Path

import pytest
import yaml
from hypothesis import example, given, settings
from hypothesis import strategies as st

from core.files.errors import FileError
from core.files.yaml_reader import parse_yaml
from core.files.yaml_writer import Unwritable, dump_yaml


def test_it_is_laid_out_as_a_person_would():
    document = {"name": "Red Menace", "about": None, "color": "#c91a09", "whites": "2d6", "smooth": False}
    document |= {"points": [(0.0, -0.0), (1.5, 2, 6)], "parts": [{"part": "gun", "at": (1, 2), "die": None}], "x": []}
    assert dump_yaml(document).splitlines() == [
        "name: Red Menace",
        'color: "#c91a09"',
        "whites: 2d6",
        "smooth: false",
        "points: [[0, 0], [1.5, 2, 6]]",
        "parts:",
        "  - {part: gun, at: [1, 2]}",
        "x: []",
    ]


def test_long_rows_are_wrapped():
    points = [[n, n / 8] for n in range(200)]
    text = dump_yaml({"points": points})
    assert max(map(len, text.splitlines())) <= 120
    assert yaml.safe_load(text) == {"points": points}


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text())
@example("No")
@example("007")
@example("1:30")
@example("null")
@example("a, b")
@example("a\xa0b")
@example("my, color: #abc car")
def test_text_reads_back_the_same(text):
    written = dump_yaml({"about": text, "parts": [{"about": text}]})
    node = parse_yaml(written, Path("x.yaml"))
    assert node.find(["about"]).value == node.find(["parts", 0, "about"]).value == text
    assert yaml.safe_load(written)["about"] == text


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.floats(-10_000, 10_000))
@example(1e-7)
def test_numbers_read_back_exactly(number):
    written = dump_yaml({"start": number})
    assert parse_yaml(written, Path("x.yaml")).find(["start"]).number() == number == yaml.safe_load(written)["start"]


def test_what_is_no_number_is_not_written():
    with pytest.raises(ValueError, match="nan"):
        dump_yaml({"start": math.nan})


def test_it_stops_exactly_where_the_reader_does():
    rows = [{"at": [1, 2], "gone": None}] * 19_999  # 5 values each; the file, its key and its list are 3 more
    full = dump_yaml({"rows": [*rows, 0, 0]})
    assert len(parse_yaml(full, Path("x.yaml")).find(["rows"]).value) == 20_001
    with pytest.raises(Unwritable, match="100,001 values"):
        dump_yaml({"rows": [*rows, 0, 0, 0]})
    with pytest.raises(FileError, match="more than 100000"):
        parse_yaml(full + "  - 0\n", Path("x.yaml"))
    with pytest.raises(Unwritable, match="2 MB"):
        dump_yaml({"about": "x" * 2**21})
