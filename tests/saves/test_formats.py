"""Each folder holds files as a released format wrote them. They are never edited, and must open for ever."""

import json
from pathlib import Path

import pytest

from core.documents import open_document
from core.drag_race.turns import PlayOn
from core.engine.saves import SavedGame
from core.files.formats import RELEASED_FORMATS
from core.files.text import identify_file

HERE = Path(__file__).parent
FILES = sorted(path for path in HERE.glob("[0-9]*/*") if path.is_file())


def holds(whole, part):
    """Later versions may add keys, but lose and change nothing."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("version", RELEASED_FORMATS)
def test_every_format_has_its_files(version):
    assert {identify_file(path).kind for path in FILES if path.parent.name == str(version)} >= {
        "car",
        "circuit",
        "game",
    }


@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.name}")
def test_it_opens_whole_and_a_game_plays_to_its_end(path):
    document = open_document(path)
    assert document.problems + document.warnings == []
    if isinstance(saved := document.content, SavedGame):
        written = json.loads(path.read_text("utf-8"))
        assert holds(json.loads(saved.dumps()), {key: written[key] for key in ("dice", "state", "steps", "events")})
        assert saved.game.log(saved.match) and saved.game.summary(saved.match.state)
        assert saved.game.moments(saved.match)[-1].state == saved.match.state
        for _ in range(5000):
            if question := saved.match.question:
                stop = isinstance(question.step, PlayOn)  # two drivers who take every default tie for ever
                saved.match.answer(question.seat, False if stop else question.default())
        assert saved.match.question is None


@pytest.mark.parametrize("path", sorted(HERE.glob("[0-9]*/mid-move/*")), ids=lambda path: path.stem)
def test_a_game_that_stops_between_two_decisions_plays_on(path):
    """These hold the steps that seldom or never wait behind a decision. They have no history."""
    document = open_document(path)
    assert document.problems + document.warnings == []
    game, match = document.content.game, document.content.match
    for _ in range(5):
        match.answer(match.question.seat, match.question.default())
    assert game.log(match)


def test_the_car_of_format_1():
    car = open_document(HERE / "1" / "car.yaml").content
    assert (car.name, car.color, car.chassis, car.whites, car.off_road) == (
        "Café Racer",
        "#0055bf",
        (12, 4),
        "d8",
        True,
    )
    wing, exhaust, cannon, windshield = car.parts
    assert (wing.sides, cannon.range, windshield.name) == (8, -3, "windshield")
    assert (exhaust.at, exhaust.turn, exhaust.color, exhaust.mirrored) == ((2, 0), 0, "#c0c0c0", True)


def test_the_circuit_of_format_1():
    circuit = open_document(HERE / "1" / "circuit.yaml").content
    assert (circuit.name, circuit.laps, circuit.smooth, circuit.start) == ("Tea Tray", 2, False, 25.5)
    assert circuit.points == ((0, 0, 8), (50, 0, 8), (50, 30, 6.5), (0, 30, 8))
    assert (circuit.pit.side, circuit.pit.length, circuit.pit.width) == ("left", 10, 4)
    cone, tires, blockade, *outlined = circuit.objects
    assert (cone.at, cone.destructible, tires.movable, blockade.heading) == ((40, 1.5), True, True, 10)
    assert [(item.kind, len(item.outline)) for item in outlined] == [("building", 4), ("sand", 3), ("water", 3)]


def test_a_saved_circuit_is_held_to_the_limits_of_a_circuit(tmp_path):
    game = json.loads((Path(__file__).parent / "1" / "burning-rubber-mid-turn.json").read_text("utf-8"))
    game["state"]["setup"]["circuit"]["pit"] = {"side": "right", "length": 1_000_000, "width": 4}
    (tmp_path / "game.json").write_text(json.dumps(game))
    assert "beyond the limits of a circuit" in open_document(tmp_path / "game.json").problems[0]
