"""The scenario files in this folder give the results that their comments work out."""

from pathlib import Path

import pytest

from core.documents import open_document

HERE = Path(__file__).parent
# For each file: what is expected of each car, then each turn's pips and dice.
RESULTS = {
    "right-hander": (
        [{"state": "driving", "at": [4.146, -2.414], "heading": 315, "speed": 5, "marker": [7.682, -5.950]}],
        [(3, {})],
    ),
    "over-revved": (
        [{"state": "driving", "at": [13, 0], "speed": 13, "top_speed": 10, "hits": 1, "flames": 1}],
        [(1, {"engine": 2, "fire": 1})],
    ),
    "into-the-edge": (
        [{"state": "skidding", "at": [0, -6.75], "heading": 270, "speed": 4, "marker": [0, -2.75], "hits": 3}],
        [(1, {"crash": 7})],
    ),
    "shunt": (
        [
            {"name": "Test Mule", "state": "driving", "at": [2.5, 0], "speed": 9, "hits": 0},
            {"name": "Test Mule", "state": "driving", "heading": 15, "speed": 3, "hits": 1},
        ],
        [(1, {"crash": 3, "rammed": 3})],
    ),
    "volley": (
        [{"at": [4, 0]}, {"state": "skidding", "heading": 330, "marker": [18, 0], "hits": 2}],
        [(4, {"shot": 9})],
    ),
    "spin-and-save": (
        [{"state": "driving", "at": [14, 0], "heading": 0, "speed": 7, "place": None}],
        [(5, {"spin": 1}), (2, {"tire": 1})],
    ),
}


@pytest.mark.parametrize("path", sorted(p for p in HERE.glob("*.yaml") if "kind: scenario" in p.read_text()))
def test_scenario(path):
    document, (cars, turns) = open_document(path), RESULTS[path.stem]
    assert document.problems + document.warnings == []
    report = document.content.game.report(document.content.match.state)
    for found, expected in zip(report["cars"], cars, strict=True):
        assert {key: found[key] for key in expected} == {k: pytest.approx(v, abs=1e-3) for k, v in expected.items()}
    assert [(turn["pips"], turn["rolled"]) for turn in document.facts["turns"]] == turns
