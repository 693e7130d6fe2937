import json
from pathlib import Path

import pytest

from core.files.errors import FileError
from core.files.json_reader import MAX_VALUES, line_of, parse_json, too_deep

REFUSED = {
    "the file is empty": " \n",
    "cut short": '{"a": [1,',
    "-Infinity is no usable number": '{"a": -Infinity}',
    "nested too deep": "[" * 200_000,
    "thousands of digits": "9" * 10_000,
    "more than 4000000 values": "[" + "0," * MAX_VALUES + "0]",
}


@pytest.mark.parametrize("words", REFUSED)
def test_it_refuses(words):
    with pytest.raises(FileError, match=words):
        parse_json(REFUSED[words], Path("x.json"), "try another")


@pytest.mark.parametrize(
    ("key", "line"),
    [([], 1), (["a"], 2), (["b", 0], 4), (["b", 1, "a"], 6), (["b", 2], 3), (["b", 1, "z"], 5), (["a", 0], 2)],
)
def test_it_finds_the_line_of_a_value_or_of_what_should_hold_it(key, line):
    assert line_of(json.dumps({"a": '"b": [', "b": [1, {"a": 2}]}, indent=1), key) == line


def test_depth_counts_brackets_outside_strings():
    assert not too_deep("[" * 200 + '"\\"[{"' + "]" * 200)
    assert too_deep('{"a":' + "[" * 200)
