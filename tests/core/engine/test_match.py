import pytest

from core.engine.dice import ListedDice
from core.engine.match import Match
from core.engine.steps import IllegalMove
from tests.core.engine.toy import Bid, Board, Gamble, Moved, Revealed, Round, Toy, Walk, play, play_out, start


@pytest.fixture
def match():
    return start(ListedDice({"move": [4, 6]}))


def snapshot(match):
    return match.state, match.steps, list(match.events), match.question, match.can_undo


def test_it_plays_up_to_the_first_decision(match):
    assert (match.question.step, match.question.seat, match.question.secret) == (Bid(), 0, True)


def test_an_answer_returns_what_followed_from_it_with_the_dice_that_were_given(match):
    play(match, 5, 3, 2)
    assert match.answer(0, True) == [Moved(0, 4)]
    assert match.state == Board((1 + 2 + 4, 0))
    assert (match.question.step, match.question.secret) == (Walk(1), False)


@pytest.mark.parametrize(
    ("before", "seat", "answer", "reason"),
    [
        ((), 1, 3, "for player 1"),
        ((), 0, -1, "never below 0"),
        ((5,), 0, 6, "for player 2"),
        ((5, 3), 0, 3, "1 or 2"),
        ((5, 3, 1), 1, True, "for player 1"),
    ],
)
def test_an_illegal_answer_changes_nothing(match, before, seat, answer, reason):
    was = snapshot(play(match, *before))
    with pytest.raises(IllegalMove, match=reason):
        match.answer(seat, answer)
    assert snapshot(match) == was


def test_a_step_that_no_longer_applies_is_skipped():
    match = play(Match(Board((19, 0)), [Walk(0), Gamble(0), Walk(1)], ListedDice({})), 1)
    assert match.question.step == Walk(1)


def test_a_finished_game_takes_no_answer(match):
    assert play_out(match).question is None
    with pytest.raises(IllegalMove, match="over"):
        match.answer(0, 1)


def test_a_secret_shows_nowhere_until_all_are_in(match):
    other = start(ListedDice({}))
    assert match.answer(0, 4711) == other.answer(0, 12) == []
    assert snapshot(match) == snapshot(other)
    assert match.answer(1, 99) == [Revealed((4711, 99)), Moved(0, 1)]


def test_each_seat_has_its_own_default_for_a_secret(match):
    assert (match.question.default(), play(match, 7).question.default()) == (0, 1)


def test_undo_goes_back_decision_by_decision_to_the_reveal(match):
    trail = []
    play(match, 5, 3)
    for answer in (2, False, 1):  # declining the gamble rolls no die
        trail.append(snapshot(match))
        play(match, answer)
    while trail:
        match.undo()
        assert snapshot(match) == trail.pop()
    with pytest.raises(IllegalMove, match="never past"):
        match.undo()


def test_undo_stops_at_a_roll(match):
    rolled = snapshot(play(match, 5, 3, 2, True))
    play(match, 1).undo()
    assert snapshot(match) == rolled
    assert not match.can_undo


def test_nothing_is_undone_once_a_secret_is_in(match):
    assert play(match, 5, 3, 1, False, 1, False).can_undo
    assert not play(match, 4711).can_undo


def test_joined_answers_are_undone_together(match):
    was = snapshot(play(match, 5, 3))
    match.answer(0, 2)
    match.answer(0, False, with_last=True)
    match.undo()
    assert snapshot(match) == was


def test_steps_can_be_put_before_those_that_wait(match):
    match.play([Walk(1)])
    assert play(match, 2).state == Board((0, 2))
    assert (match.steps[0], match.steps[-1]) == (Bid(), Round())


def test_the_log_leaves_out_events_that_have_no_words(match):
    assert [line.text for line in Toy().log(play(match, 1, 3, 2))] == ["Player 2 moves 1", "Player 1 moves 2"]
