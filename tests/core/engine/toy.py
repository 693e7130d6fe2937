"""A game small enough to work out by eye.

Each round both players bid in secret, and the higher bid moves its owner one square. Then each chooses a step of 1
or 2, and whether to add a d6. The game ends with the round in which someone reaches square 20.
"""

from dataclasses import replace

from core.engine.dice import Die
from core.engine.game import Game, LogLine
from core.engine.match import Match
from core.engine.records import record
from core.engine.steps import Action, Decision, Event, IllegalMove, Outcome, Roll, SecretDecision

GOAL = 20


@record("toy")
class Board:
    squares: tuple[int, int] = (0, 0)


@record("toy-moved")
class Moved(Event):
    seat: int
    by: int


@record("toy-revealed")
class Revealed(Event):
    bids: tuple[int, int]


def moved(board, seat, by, *, after=()):
    squares = tuple(square + by * (index == seat) for index, square in enumerate(board.squares))
    return Outcome(replace(board, squares=squares), [*after, Moved(seat, by)])


@record("toy-bid")
class Bid(SecretDecision):
    seats: tuple[int, ...] = (0, 1)

    def default(self, board, seat):
        return seat

    def check(self, board, seat, answer):
        if answer < 0:
            raise IllegalMove("a bid is never below 0", "bids")

    def reveal(self, board, answers):
        return moved(board, max(answers, key=answers.get), 1, after=[Revealed((answers[0], answers[1]))])


@record("toy-walk")
class Walk(Decision):
    seat: int

    def default(self, board):
        return 1

    def resolve(self, board, answer):
        if answer not in (1, 2):
            raise IllegalMove("a step is 1 or 2", "steps")
        return moved(board, self.seat, answer)


@record("toy-gamble")
class Gamble(Decision):
    seat: int

    def applies(self, board):
        return board.squares[self.seat] < GOAL

    def default(self, board):
        return True

    def resolve(self, board, answer):
        return Outcome(board, (), [Throw(self.seat, int(answer))])


@record("toy-throw")
class Throw(Roll):
    seat: int
    count: int

    def dice(self, board):
        return [Die("move")] * self.count

    def resolve(self, board, faces):
        return moved(board, self.seat, sum(faces))


@record("toy-round")
class Round(Action):
    def run(self, board):
        steps = [Bid(), Walk(0), Gamble(0), Walk(1), Gamble(1), Round()]
        return Outcome(board, (), steps if max(board.squares) < GOAL else ())


class Toy(Game):
    key, title, state_type = "toy", "Toy", Board

    def name(self, board):
        return "Toy game"

    def describe(self, board, event):
        return LogLine(f"Player {event.seat + 1} moves {event.by}") if isinstance(event, Moved) else None

    def report(self, board):
        return {"squares": board.squares}

    def summary(self, board):
        return [str(board.squares)]

    def verify(self, match):
        if min(match.state.squares) < 0:
            raise ValueError("a player is off the board")

    def play_scenario(self, scenario):
        raise scenario.error("the toy game has no scenarios")


def start(dice):
    return Match(Board(), [Round()], dice)


def play(match, *answers):
    for answer in answers:
        match.answer(match.question.seat, answer)
    return match


def play_out(match):
    while question := match.question:
        match.answer(question.seat, question.default())
    return match
