"""Letting computer drivers play a game on for everyone."""

from collections.abc import Mapping
from typing import Any

from core.engine.game import Game
from core.engine.match import Match


def play_out(game: Game[Any], match: Match[Any], drivers: Mapping[int, str], most: int) -> list[tuple[int, object]]:
    """Plays up to `most` decisions with these drivers, by seat, and returns each seat and its answer.

    The dice go by their count, so the same answers take a copy of the match to the same place.
    """
    answers: list[tuple[int, object]] = []
    while len(answers) < most and (question := match.question):
        request = game.request(match, drivers[question.seat])
        answer = request.answer() if request else question.default()
        match.answer(question.seat, answer)
        answers.append((question.seat, answer))
    return answers
