from pathlib import Path

import pytest

from core.files.errors import FileError
from core.files.yaml_reader import parse_yaml

ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))


def plain(node):
    if isinstance(node.value, dict):
        return {key: plain(value) for key, value in node.value.items()}
    return [plain(item) for item in node.value] if isinstance(node.value, list) else node.value


def parse(text):
    return parse_yaml(text, Path("x.yaml"))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("name: No", {"name": "No"}),
        ("name: 007", {"name": "007"}),
        ("name: null", {"name": "null"}),
        ("name: 12:30", {"name": "12:30"}),
        ("name: Racer #7", {"name": "Racer #7"}),
        ("name: #1 Fan", {"name": "#1 Fan"}),
        ("name: Racer # 7 is taken", {"name": "Racer"}),
        ('name: "Racer" #7 is taken', {"name": "Racer"}),
        ("name: “Racer”", {"name": "Racer"}),
        ("color: #c91a09", {"color": "#c91a09"}),
        ("Colour :\t#C91A09  # red", {"color": "#C91A09"}),
        ("parts: [{color: #fff, part: wing}]", {"parts": [{"color": "#fff", "part": "wing"}]}),
        ('about: "fast, color: #c91a09 and loud"', {"about": "fast, color: #c91a09 and loud"}),
        ("OFF_ROAD  :   yes  \n\t\n\n", {"off-road": "yes"}),
        ("laps:\xa02\u200b", {"laps": "2"}),
        ("\uff4caps: 2", {"laps": "2"}),
        ("```yaml\nlaps: 2\n```\n", {"laps": "2"}),
        ("---\nlaps: 2\n---\n", {"laps": "2"}),
        ("pit: ~", {"pit": None}),
        ("a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}", {"a": {"x": "1", "y": "2"}, "b": {"x": "1", "y": "3"}}),
    ],
)
def test_it_reads_what_was_meant(text, meant):
    assert plain(parse(text)) == meant


REFUSED = {
    "the file is empty": ("# nothing yet\n", 1),
    "given twice (also on line 1)": ("laps: 1\nname: A\nLaps: 2", 3),
    "with a tab": ("parts:\n  - part: wing\n\tdie: d8", 3),
    "not closed": ("name: A\nparts: [wing,\n  gun", 2),
    "write 'key: value'": ("kind: car\nname:A\nwhites: d8", 2),
    "put quotes round text that holds": ("kind: car\nname: Mark: Two", 2),
    "refers to nothing": ("kind: car\nparts: &loop [*loop]", 2),
    "gives '!' and '&' a meaning": ("kind: car\nname: !Bang", 2),
    "begins with one": ("kind: car\nname: &Co", 2),
    "control character": ("name: é\nabout: \x07", 2),
    "second document": ("laps: 1\n---\nlaps: 2", 3),
    "a key should be text": ("laps: 1\n[a]: 2", 2),
    "one mapping": ("laps: 1\n<<: 2", 2),
    "nested more than 20": ("- " * 100_000, 1),
    "aliases included": (ALIASES, 10),
    "more than 100000 values": ("points: [" + "1," * 100_000 + "]", 1),
    "limit of 2 MB": ("#" * (2 * 2**20 + 1), 1),
}


@pytest.mark.parametrize("words", REFUSED)
def test_it_refuses_with_the_line(words):
    text, line = REFUSED[words]
    with pytest.raises(FileError) as caught:
        parse(text)
    assert caught.value.line == line
    assert words in caught.value.message
