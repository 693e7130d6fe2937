"""A table to set up a position on, in one line, and to play turns on with chosen dice.

Positions and turns are written as in a scenario file. The proving ground's first straight runs along +x between the
edges y = -10 and y = 10, from x = -200 to 200, where it turns left. The line is at x = -100, and the lap is 1,000.
"""

from pathlib import Path

import pytest
import yaml

from core.burning_rubber.rounds import BeginRound
from core.burning_rubber.scenario.script import Script
from core.burning_rubber.turn import BeginTurn
from core.engine.dice import ListedDice
from core.engine.match import Match
from core.files.errors import FileError
from core.files.yaml_reader import parse_yaml
from core.games import GAMES

GAME = GAMES["burning-rubber"]
GROUND = {"width": 20, "smooth": False, "start": 100, "points": [[-200, 0], [200, 0], [200, 100], [-200, 100]]}
PIT = {"side": "right", "length": 12, "width": 4}  # x from -112 to -100, y from -14 to -10
# 2.5 by 1 units, top speed 11, 4 body points; the gun is best at 10.
STOCK = ["spoiler", "brakes", "cylinders", "gun", "doors", "windshield"]


def car(x=0, y=0, heading=0, speed=0, parts=STOCK, design=None, **more):
    motion = {} if "marker" in more else {"speed": speed}
    return {"car": {"name": "Car", "parts": parts, **(design or {})}, "at": [x, y], "heading": heading} | motion | more


def thing(kind, x, y, **more):
    return {"object": kind, "at": [x, y], **more}


def area(kind, left, bottom, right, top):
    return {"object": kind, "outline": [[left, bottom], [right, bottom], [right, top], [left, top]]}


def near(*expected):
    return pytest.approx(expected, abs=1e-3)


def node_of(data):
    return parse_yaml(yaml.safe_dump(data, default_flow_style=True, width=10**6), Path("example.yaml"))


def _plain(data):
    """Keywords as a file spells them, and no list used twice, which YAML would write as an alias."""
    if isinstance(data, dict):
        return {key.rstrip("_").replace("_", "-"): _plain(value) for key, value in data.items()}
    return [_plain(each) for each in data] if isinstance(data, list | tuple) else data


class Table:
    def __init__(self, *cars, rules=None, **track):
        self._scenario = {"game": GAME.key, "track": GROUND | track, "rules": rules or {}, "cars": cars}
        self._turns = []
        self._play()

    def _play(self):
        played = GAME.play_scenario(node_of(_plain(self._scenario | {"turns": self._turns})))
        self.match, self.report, self.notes = played.match, played.report["turns"], played.notes

    def turn(self, car=1, yellow=6, green=1, red=1, white=(), **answers):
        """A colour's faces are one number or a list. Any die that is not given shows 1."""
        faces = {"yellow": yellow, "green": green, "red": red, "white": white}
        roll = {color: [face] if isinstance(face, int) else face for color, face in faces.items()}
        self._turns.append({"car": car, "roll": roll, **answers})
        self._play()
        return self

    def refuses(self, **turn):
        """The message for an illegal turn, which is then forgotten."""
        with pytest.raises(FileError) as error:
            self.turn(**turn)
        self._turns.pop()
        return str(error.value)

    def begin(self, seat=0, **faces):
        """Starts a turn, to be answered decision by decision."""
        return Match(self.race, [BeginTurn(seat)], ListedDice(faces))

    def next_round(self, **faces):
        """Goes on as a real race."""
        return Match(self.race, [BeginRound()], ListedDice(faces))

    def until(self, kind, **turn):
        """Plays a turn up to its first decision of a kind."""
        script = Script(node_of(_plain({"car": 1} | turn)), self.race)
        match = Match(self.race, [BeginTurn(script.seat)], script.dice)
        while not isinstance(match.question.step, kind):
            match.answer(match.question.seat, script.answer(match.question))
        return match

    @property
    def race(self):
        return self.match.state

    @property
    def one(self):
        return self.race.cars[0]

    @property
    def two(self):
        return self.race.cars[1]

    @property
    def pips(self):
        return self.report[-1]["pips"]

    def rolled(self, purpose):
        """How many such dice the last turn rolled."""
        return self.report[-1]["rolled"].get(purpose, 0)

    def events(self, kind):
        return [event for event in self.match.events if isinstance(event, kind)]

    @property
    def log(self):
        return "\n".join(line.text for line in GAME.log(self.match))


def stands(car):
    return car.state, pytest.approx((*car.at, car.heading), abs=1e-3), car.speed
