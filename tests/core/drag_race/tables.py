"""Short ways to set up and play a game."""

from core.drag_race.entry import start_race
from core.drag_race.house_rules import HouseRules
from core.drag_race.pyramids import parse_plan
from core.drag_race.state import Driver, Entrant, Setup
from core.engine.dice import SeededDice
from core.games import GAMES
from core.track.strip import Strip

GAME = GAMES["drag-race"]
# Four turns in which every pair cancels.
STANDOFF = ("G1 G2 G3, B1 B2 B3", "B1 B2 B3, G1 G2 G3", "R1 R2 R3, Y1 Y2 Y3", "Y1 Y2 Y3, R1 R2 R3")


def drivers(text):
    """From "A5 H4", or with sizes "A5/1 H4/2"."""
    spots = [word.partition("/") for word in text.split()]
    return tuple(Driver(ord(square[0]) - 64, int(square[1:]), int(size or 3)) for square, _, size in spots)


def table(at=None, *, length=8, lanes=8, computers=(None, None), seed=1, **rules):
    entrants = Entrant("Ann", computers[0]), Entrant("Bo", computers[1])
    setup = Setup(Strip("Test", length, lanes), entrants, HouseRules(**rules))
    return start_race(setup, SeededDice(seed), at and drivers(at))


def play(match, *turns):
    for turn in turns:
        for seat, plan in enumerate(turn.split(",")):
            match.answer(seat, parse_plan(plan))
    return match


def log(match):
    return [line.text for line in GAME.log(match)]
