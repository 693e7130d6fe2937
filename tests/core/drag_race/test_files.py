import json
from pathlib import Path

import pytest

from app.cli.main import main
from core.documents import open_document, shelf
from core.drag_race.pyramids import parse_plan
from core.engine.saves import SavedGame
from core.track.strip import Strip
from tests.core.drag_race.tables import GAME, drivers, play, table

SAVES = Path(__file__).parents[2] / "saves" / "1"


@pytest.fixture
def run(tmp_path, capsys):
    def run(body, *flags):
        path = tmp_path / "s.yaml"
        path.write_text("kind: scenario\ngame: drag-race\n" + body)
        status = main(["run", str(path), "--json", *flags])
        out, err = capsys.readouterr()
        return (json.loads(out), err) if status == 0 else (None, err.removeprefix(str(path)))

    return run


def standing(report):
    return report["result"], *((driver["square"], driver["size"]) for driver in report["drivers"])


def test_an_opening(run):
    # First: forward; nothing; nothing. Second: nothing; nothing; left. Then nothing; right and forward; nothing.
    report, _ = run("turns:\n  - [G3 G2 G1, R1 B2 Y3]\n  - [R1 R3 Y2, B1 G3 R2]\n")
    assert standing(report) == (None, ("B4", 3), ("G3", 3))


def test_a_strip_beside_the_scenario_with_both_variants(run, tmp_path):
    (tmp_path / "lane.yaml").write_text("length: 12\nlanes: 4\n")
    # From A2 and L3, each swerves right to the edge, and then scrapes it twice.
    report, _ = run("track: lane.yaml\nrules: {start: british, damage: true}\nturns:\n  - [R1 R2 R3, R1 R2 R3]\n")
    assert standing(report) == (None, ("A1", 1), ("L4", 1))


def test_a_position_and_a_series(run):
    body = "rules: {first-to: 2}\ndrivers: [{name: Ann, square: h2, size: 1}, {computer: ace}]\nturns:\n"
    report, _ = run(body + "  - [G3 G2 G1, R1 B2 Y3]\n" * 2)
    assert standing(report) == (None, ("B5", 3), ("H3", 3))
    assert [(d["name"], d["computer"], d["wins"]) for d in report["drivers"]] == [
        ("Ann", None, 1),
        ("Second", "ace", 0),
    ]


@pytest.mark.parametrize(
    "turn",
    [
        "[g3 g2 g1,r1  b2 y3]",
        "G3 G2 G1, R1 B2 Y3",
        "[[G3, G2, G1], [R1, B2, Y3]]",
        "['G3, G2, G1', R1-B2-Y3]",
        "[G3G2G1, small red blue 2 Large Yellow]",
    ],
)
def test_plans_as_people_type_them(run, turn):
    assert standing(run(f"turns:\n  - {turn}\n")[0]) == (None, ("B5", 3), ("H3", 3))


@pytest.mark.parametrize(
    ("turn", "words"),
    [
        ("[G3 R2 R1, G1 G2 G3]", "turn 2, first's plan: G3 is used"),
        ("[R3 R2 R1, G1 Y1 G3]", "turn 2, second's plan: G1 and Y1 are of one size"),
        ("[P3 R2 R1, G1 G2 G3]", "turn 2, first's plan: 'P3' is no pyramid"),
        ("[R4 R2 R1, G1 G2 G3]", "'R4' is no pyramid"),
        ("[R3 R2, G1 G2 G3]", "three pyramids, one of each size, not 2"),
        ("[R3 R2 R1, ~]", "second's plan: a plan has three pyramids"),
        ("[R3, R2, R1, G1, G2, G3]", "turn 2: write two plans"),
        ("{first: R3 R2 R1}", "turn 2: write two plans"),
        ("", "turn 2: write two plans"),
    ],
)
def test_a_bad_plan_names_its_line_turn_and_rule(run, turn, words):
    _, message = run(f"turns:\n  - [G3 G2 G1, R1 B2 Y3]\n  - {turn}\n")
    assert message.startswith(":5: ") and words in message and "(rule 2, plans)" in message


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("track: {length: 27, lanes: 8}", "from 4 to 26, not '27' (rule 1, the strip)"),
        ("track: {length: 8, lanes: 1}", "from 2 to 12, not '1' (rule 1, the strip)"),
        ("track: kitchen-floor", "a strip is needed here"),
        ("rules: {start: french}", "unknown start 'french'"),
        ("rules: {first-to: 0}", "from 1 to 99"),
        ("drivers: [{square: I4}, Bo]", "give A1 to H8"),
        ("drivers: [{square: H4}, Bo]", "both drivers are on H4"),
        ("drivers: [{computer: champ}, Bo]", "unknown computer 'champ'"),
        (
            "drivers: [{square: H1}, Bo]\nturns: [[G3 G2 G1, R1 B2 Y3], [R1 R2 R3, G1 G2 G3]]",
            "turn 2: the game ended in turn 1",
        ),
    ],
)
def test_a_bad_scenario(run, body, words):
    report, message = run(body)
    assert report is None and words in message


def test_three_strips_are_shipped():
    strips = {d.path.stem: d.content for d in shelf("tracks") if d.kind == "strip" and d.ok}
    assert len(strips) == 3 and strips["chessboard"] == Strip("Chessboard", 8, 8)


def test_nothing_of_an_unrevealed_plan_is_saved_or_shown():
    def seen(plan):
        match = play(table(), "G3 G2 G1, R1 B2 Y3")
        assert match.answer(0, parse_plan(plan)) == []
        return SavedGame(GAME, match).dumps(), match.question, GAME.log(match), GAME.report(match.state), match.can_undo

    assert seen("R1 R2 R3") == seen("B3 Y1 Y2")
    assert seen("R1 R2 R3")[0] == SavedGame(GAME, play(table(), "G3 G2 G1, R1 B2 Y3")).dumps()


def test_a_game_saved_in_mid_turn_in_format_1_plays_on():
    match = open_document(SAVES / "drag-race-mid-turn.json").content.match
    race = match.state
    assert (race.score, race.game, race.turn, race.drivers) == ((1, 0), 2, 2, drivers("B5 H3"))
    assert (match.question.seat, GAME.computer_at(race, 1), race.rules.damage) == (0, "pro", True)
    play(match, "R1 R3 Y2")
    match.answer(1, GAME.request(match).answer())
    assert match.state.turn == 3


def test_a_strip_in_format_1():
    assert open_document(SAVES / "strip.yaml").content == Strip("Runway", 20, 5)


@pytest.mark.parametrize(
    ("key", "value"),
    [
        (("state", "drivers", 0), [9, 5, 3]),
        (("state", "used", 0), []),
        (("state", "score"), [2, 0]),
        (("state", "setup", "entrants", 1, "computer"), "champ"),
        (("state", "setup", "strip", "lanes"), 4000),
        (("state", "setup", "strip", "lanes"), 2),
        (("steps",), []),
        (("steps", 0, "seats"), [0, 7]),
        (("events", -1, "number"), 6),
        (("events", 2, "plans", 0), [["green", 3]]),
        (("events", 2, "turn"), 3),
        (("events", 3, "slot"), 5),
    ],
)
def test_a_damaged_save_is_refused(tmp_path, key, value):
    data = place = json.loads((SAVES / "drag-race-mid-turn.json").read_text())
    assert open_document(SAVES / "drag-race-mid-turn.json").ok
    for step in key[:-1]:
        place = place[step]
    place[key[-1]] = value
    (tmp_path / "bad.json").write_text(json.dumps(data))
    assert "this saved game is damaged" in open_document(tmp_path / "bad.json").problems[0]
