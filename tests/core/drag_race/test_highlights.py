from tests.core.drag_race.tables import GAME, STANDOFF, play, table


def told(match):
    return [tuple(each) for each in GAME.highlights(GAME.moments(match), match.events)]


def test_a_game_won_at_the_line_was_decided_when_the_winner_last_went_ahead():
    # Level at 4 to go. Nothing moves in turn 1; Ann's equal greens gain 3 in turn 2, and the last square in turn 5.
    turns = "B1 B2 B3, G1 G2 G3", "G1 G2 G3, R1 Y2 R3", "R1 Y2 R3, Y1 R2 Y3", "Y1 R2 Y3, B1 B2 B3", "G3 G2 G1, R1 R2 R3"
    assert told(play(table("E5 D2"), *turns)) == [
        ("Best run", "Ann gains 3 squares in turn 2", 0, (1,)),
        ("The decider", "Ann goes ahead for good in turn 2", 0, (1,)),
        ("The flag", "Ann crosses the line in turn 5", 0, (4,)),
    ]


def test_a_blue_on_the_line_is_a_save_and_a_win_from_level_is_decided_at_once():
    assert told(
        play(table("H5 A4"), "G1 G2 G3, B1 B2 B3", *STANDOFF[2:], "B1 B2 B3, G1 G2 G3", "R1 R2 R3, G3 G2 G1")
    ) == [
        ("Best save", "Ann stops Bo on the line in turn 4", 0, (3,)),
        ("The decider", "Bo gets to the line first in turn 5, with Ann a square short", 1, (4,)),
    ]


def test_leaving_the_road_decides_a_game_and_a_series_names_the_game():
    assert told(play(table("A8 H4", first_to=2), "Y3 G2 G1, G1 B2 B3")) == [
        ("The decider", "Ann goes off the road in game 1, turn 1", 1, (0,))
    ]


def test_a_dead_heat():
    assert told(play(table("H5 A4"), "G3 G2 G1, G3 G2 G1")) == [
        ("Dead heat", "Both cross the line at once in turn 1", 0, (0,))
    ]


def test_a_game_that_is_still_open_has_no_decider():
    assert told(play(table(), *STANDOFF)) == []
