import re
from dataclasses import replace
from functools import reduce
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.drag_race import events as ev
from core.drag_race.constants import Section
from core.drag_race.moving import move, result_of
from core.drag_race.narration import reason_words
from core.drag_race.pyramids import PYRAMIDS, Color, Pyramid, compare, parse_plan
from core.drag_race.state import DragRace, Driver
from core.drag_race.turns import PlayOn
from core.engine.steps import IllegalMove
from core.files.folders import shipped
from core.track.strip import Strip
from tests.core.drag_race.tables import GAME, STANDOFF, drivers, log, play, table

# The first's pyramid down the side, the second's along the top; then where each goes: Forward, Left, Right or nowhere.
PAIRS = """
   G1 G2 G3 B1 B2 B3 R1 R2 R3 Y1 Y2 Y3
G1 FF .F .F .. .. .. FR .R .R FL .L .L
G2 F. FF .F .. .. .. F. FR .R F. FL .L
G3 F. F. FF .. .. .. F. F. FR F. F. FL
B1 .. .. .. .. .. .. .. .R .R .. .L .L
B2 .. .. .. .. .. .. .. .. .R .. .. .L
B3 .. .. .. .. .. .. .. .. .. .. .. ..
R1 RF .F .F .. .. .. RR .R .R .. .. ..
R2 R. RF .F R. .. .. R. RR .R .. .. ..
R3 R. R. RF R. R. .. R. R. RR .. .. ..
Y1 LF .F .F .. .. .. .. .. .. LL .L .L
Y2 L. LF .F L. .. .. .. .. .. L. LL .L
Y3 L. L. LF L. L. .. .. .. .. L. L. LL
"""
COLUMNS, *ROWS = (line.split() for line in PAIRS.strip().splitlines())
WAYS = {"F": "forward", "L": "left", "R": "right", ".": None}


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row[0])
def test_all_144_pairs_in_a_real_game(row):
    assert len(ROWS) == len(COLUMNS) == 12
    for column, cell in zip(COLUMNS, row[1:], strict=True):
        assert compare(*parse_plan(f"{row[0]} {column}"))[1] == (WAYS[cell[0]], WAYS[cell[1]]), column
        plans = [" ".join([top, *(f"B{size}" for size in "123" if size != top[1])]) for top in (row[0], column)]
        first, second = play(table(), ",".join(plans)).state.drivers
        assert first.square == {"F": "B5", "L": "A6", "R": "A4", ".": "A5"}[cell[0]], column
        assert second.square == {"F": "G4", "L": "H3", "R": "H5", ".": "H4"}[cell[1]], column


@pytest.mark.parametrize(
    ("length", "lanes", "start", "squares"),
    [
        (8, 8, "standard", "A5 H4"),
        (8, 8, "british", "A4 H5"),
        (12, 4, "standard", "A3 L2"),
        (4, 2, "british", "A1 D2"),
        (26, 5, "standard", "A3 Z3"),
        (26, 5, "british", "A3 Z3"),
    ],
)
def test_the_start(length, lanes, start, squares):
    assert table(length=length, lanes=lanes, start=start).state.drivers == drivers(squares)


@pytest.mark.parametrize(
    ("damage", "before", "ways", "after", "result"),
    [
        (False, "C4 E4", "FF", "C4 E4", None),  # one square
        (False, "C4 D4", "FF", "C4 D4", None),  # a swap
        (False, "C4 C5", "LL", "C4 C5", None),  # a swap across
        (False, "C4 D4", "F.", "C4 D4", None),  # into one that stands
        (False, "C4 D4", "FL", "D4 D3", None),  # into a square that is being left
        (False, "C8 D8", "FR", "D8 D8", "first"),  # even if it is left for the ditch
        (False, "H4 H5", "FL", "H4 H4", "first"),  # or for the finish
        (False, "C8 F4", "L.", "C8 F4", "second"),
        (False, "H4 A5", "FF", "H4 A5", "tie"),
        (False, "C1 F8", "RR", "C1 F8", "tie"),
        (False, "H4 F1", "FL", "H4 F1", "first"),
        (True, "C4 D4", "F.", "C4/2 D4/2", None),
        (True, "C4/2 D4/3", "FF", "C4/1 D4/2", None),
        (True, "C8 F4", "LF", "C8/2 E4", None),
        (True, "C8 D8", "LF", "C8/2 D8/2", None),  # the edge and a collision are one knock
        (True, "C8/1 F4", "L.", "C8/1 F4", "second"),
        (True, "C4 D4/1", "F.", "C4/2 D4/1", "first"),
        (True, "C4/1 D4/1", ".F", "C4/1 D4/1", "tie"),
        (True, "C8/1 F1/1", "LL", "C8/1 F1/1", "tie"),
        (True, "C8/1 F1/2", "LL", "C8/1 F1/1", "second"),
        (True, "H4/1 F1/1", "FL", "H4/1 F1/1", "first"),
    ],
)
def test_a_move(damage, before, ways, after, result):
    moved, fates, out = move(Strip("Test"), damage, drivers(before), (WAYS[ways[0]], WAYS[ways[1]]))
    assert (moved, result_of(fates, out)) == (drivers(after), result)


def test_the_game_ends_before_the_rest_of_the_plan():
    match = play(table("H8 D4"), "G3 Y2 Y1, R1 G2 G3")
    assert (match.state.result, match.state.drivers, match.question) == ("first", drivers("H8 D4"), None)
    assert sum(isinstance(event, ev.Compared) for event in match.events) == 1


def test_pyramids_come_back_after_every_fourth_turn():
    match = table()
    for number, turn in enumerate(STANDOFF * 2):
        assert (len(match.state.hand(1)), match.state.turns_until_return) == (12 - number % 4 * 3, 4 - number % 4)
        if number % 4:
            with pytest.raises(IllegalMove, match="G1 is used"):
                match.answer(0, parse_plan("G1 G2 G3"))
        play(match, turn)


@pytest.mark.parametrize("plan", [None, "G1 G2 G3", (), PYRAMIDS[:4], (*PYRAMIDS[:2], Pyramid(Color.RED, 4))])
def test_an_illegal_plan_changes_nothing(plan):
    match = table()
    with pytest.raises(IllegalMove) as refusal:
        match.answer(0, plan)
    assert (refusal.value.rule, match.question.seat) == ("plans", 0)


def test_sixteen_turns_without_progress_are_a_tie():
    match = play(table(), *(STANDOFF * 4)[:15])
    assert match.state.result is None
    assert play(match, STANDOFF[3]).state.result == "tie"


def test_a_move_forward_restarts_the_count_but_a_blocked_one_does_not():
    charge = ("G1 G2 G3, G1 G2 G3", "B1 B2 B3, B1 B2 B3", *STANDOFF[2:])
    assert play(table("C4 D4"), *charge * 4).state.result == "tie"
    match = play(table(), *charge, *STANDOFF * 3)
    assert match.state.result is None
    assert play(match, STANDOFF[0]).state.result == "tie"


def test_a_tie_offers_a_rematch_to_the_human():
    match = play(table("H4 A5", computers=("pro", None)), "G1 G2 G3, G1 G2 G3")
    assert (match.state.result, match.question.step, GAME.request(match)) == ("tie", PlayOn(1), None)
    match.answer(1, False)
    assert (match.state.over, match.state.winner, match.question) == (True, None, None)
    match.undo()
    match.answer(1, True)
    assert match.state == replace(table(computers=("pro", None)).state, game=2)


def test_a_series_keeps_score_and_a_tie_counts_for_nobody():
    match = table(length=4, lanes=2, first_to=2)
    games = ["G1 G2 G3, Y3 Y2 Y1", "Y1 Y2 Y3, Y1 Y2 Y3", "Y3 Y2 Y1, G1 G2 G3", "G1 G2 G3, Y3 Y2 Y1"]
    for turn, score in zip(games, [(1, 0), (1, 0), (1, 1), (2, 1)], strict=True):
        assert play(match, turn).state.score == score
        if match.question:
            match.answer(0, True)
    assert (match.state.winner, match.state.game, match.state.over) == (0, 4, True)
    assert log(match)[-1] == "Ann takes the series, 2 to 1!"


def any_plan(race, seat, random):
    return tuple(random.choice([p for p in race.hand(seat) if p.size == size]) for size in random.sample([1, 2, 3], 3))


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.integers(4, 26), st.integers(2, 12), st.sampled_from(["standard", "british"]), st.booleans(), st.integers())
def test_swapping_the_seats_swaps_the_result(length, lanes, start, damage, seed):
    match, mirror = (table(length=length, lanes=lanes, start=start, damage=damage) for _ in range(2))
    random = Random(seed)
    while not match.state.result:
        plans = [any_plan(match.state, seat, random) for seat in (0, 1)]
        for seat in (0, 1):
            match.answer(seat, plans[seat])
            mirror.answer(seat, plans[1 - seat])
        turned = [Driver(length + 1 - d.file, lanes + 1 - d.rank, d.size) for d in reversed(match.state.drivers)]
        assert list(mirror.state.drivers) == turned
    assert mirror.state.result == {"first": "second", "second": "first", "tie": "tie"}[match.state.result]
    empty = DragRace(match.state.setup, match.state.setup.grid)
    assert reduce(lambda race, event: event.shown_on(race), match.events, empty) == match.state


def test_the_reveal_in_words():
    match = play(table(), "G3 R2 B1, R1 Y2 B3", "G1 R3 B2, G1 G3 R2")
    assert [reason_words(match.state, event) for event in match.events if isinstance(event, ev.Compared)] == [
        "The large green beats the small red: Ann guns it",
        "Red and yellow cancel",
        "The large blue beats the small blue: nobody moves",
        "Two small greens: Ann guns it and Bo guns it",
        "A large red meets a large green: Ann swerves right and Bo guns it",
        "A medium blue meets a medium red: blue brakes, and nobody moves",
    ]


def test_knocks_in_words():
    match = play(table("C8 D8/2", damage=True), "Y3 G2 B1, G1 R2 B3")
    assert "Ann scrapes the edge and shrinks to medium." in log(match)
    assert "The drivers collide, and neither moves. Ann shrinks to small. Bo shrinks to small." in log(match)


def test_the_rule_book_has_the_sections_that_the_log_cites():
    book = (shipped("resources") / "rules" / "drag-race.md").read_text()
    headings = re.findall(r"^## (\d+) (.+)$", book, re.MULTILINE)
    assert [f"rule {number}, {title.lower()}" for number, title in headings] == [s.citation for s in Section]
