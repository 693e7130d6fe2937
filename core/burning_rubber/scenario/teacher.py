"""Burning Rubber's lessons: what they can watch for, and how the rivals and the dice follow the file."""

from collections.abc import Callable
from typing import TypeVar

from core.burning_rubber import events as ev
from core.burning_rubber.constants import count_hits
from core.burning_rubber.rounds import PlayRound
from core.burning_rubber.scenario.play import MAX_TURNS, scenario_fields
from core.burning_rubber.scenario.position import read_position
from core.burning_rubber.scenario.script import Script
from core.burning_rubber.state import Car, Race
from core.engine.dice import DiceSource, Die, ImpossibleFace, ListedDice
from core.engine.lessons import PUPIL, Teacher, Trigger
from core.engine.match import Match
from core.engine.steps import Event, Outcome
from core.files.nodes import Node
from core.track.geometry.levels import UNDER
from core.track.geometry.route import MAIN

E = TypeVar("E", bound=ev.CarEvent)


def _own(kind: type[E], test: Callable[[E, int], bool] = lambda *_: True, *failure: str) -> Trigger:
    return Trigger(lambda event, n: isinstance(event, kind) and event.seat == PUPIL and test(event, n), *failure)


def _noticed(what: ev.Notice, *failure: str) -> Trigger:
    return _own(ev.Noticed, lambda event, _: event.what == what, *failure)


def _stands(test: Callable[[Car, int], bool]) -> Trigger:
    """Fires when something, such as the end of its move, leaves the pupil's car so."""
    return Trigger(
        lambda event, n: isinstance(event, ev.Changed) and any(car.seat == PUPIL and test(car, n) for car in event.cars)
    )


def _touched_car(event: Event, _: int) -> bool:
    return isinstance(event, ev.Rammed | ev.Nudged) and PUPIL in (event.seat, event.other)


def _beaten(event: Event, _: int) -> bool:
    return isinstance(event, ev.Finished) and event.seat != PUPIL and event.place == 1


_TRIGGERS = {
    "rolled": _own(ev.DiceRolled),
    "steered": _own(ev.DiceRolled, lambda event, _: any(event.ruler)),
    "called-drift": _own(ev.DiceRolled, lambda event, _: event.drift),
    "drifted": _noticed("drifted"),
    "towed-back": _noticed("returned"),
    "moved": _own(ev.Committed),
    "slowed-to": _own(ev.Committed, lambda event, speed: event.speed <= speed),
    "sped-up-to": _own(
        ev.Committed, lambda event, speed: event.speed >= speed, "That was too fast. Choose a lower speed."
    ),
    "caught-skid": _own(ev.GripChanged, lambda event, _: event.driving),
    "took-aim": _own(ev.DiceRolled, lambda event, _: event.target is not None),
    "hit": _own(ev.Shot, lambda event, _: event.hits > 0),
    "jinked": _own(ev.Jinked),
    "damaged": _own(ev.Lost, lambda *_: True, "Your car was damaged."),
    "doused": _noticed("doused"),
    "pitted": _noticed("pitted"),
    "finished": _own(ev.Finished),
    "won": _own(ev.Finished, lambda event, _: event.place == 1),
    "beaten": Trigger(_beaten, "Another car got there first."),
    "drafted": _noticed("drafted"),
    "ran-over": _own(ev.RanOver, lambda *_: True, "You ran something over."),
    "rammed": _own(ev.Rammed, lambda event, hits: count_hits(event.other_faces) >= hits),
    "touched-car": Trigger(_touched_car, "You touched another car."),
    "stopped-beyond": _stands(lambda car, progress: not car.speed and car.progress >= progress),
    "on-branch": _stands(lambda car, _: car.branch != MAIN),
    "under-bridge": _stands(lambda car, _: car.level == UNDER),
    "crashed": _own(ev.Crashed, lambda *_: True, "You crashed. The ghost turns red before that happens."),
    "lost-control": _own(ev.CouldNotPay, lambda *_: True, "Your Yellow could not pay for that. Bend or brake less."),
    "wiped-out": _noticed("wiped-out", "You wiped out."),
    "round": Trigger(lambda event, n: isinstance(event, ev.RoundBegan) and event.round >= n, "You ran out of turns."),
}


class _Lenient(DiceSource):
    """A pupil who has lost a d8 may be left with its face for a d6."""

    def __init__(self, listed: ListedDice) -> None:
        self._listed = listed

    def roll(self, die: Die) -> int:
        try:
            return self._listed.roll(die)
        except ImpossibleFace:
            return die.sides


class RaceTeacher(Teacher[Race]):
    triggers = _TRIGGERS

    def position(self, scenario: Node) -> Outcome[Race]:
        position = read_position(scenario_fields(scenario))
        return Outcome(position.state, position.events, [PlayRound()])

    def dice(self, scenario: Node, match: Match[Race]) -> DiceSource:
        script = _script(scenario, match)
        return _Lenient(script.dice) if script else ListedDice({})

    def rival(self, scenario: Node, match: Match[Race]) -> object:
        script = _script(scenario, match)
        question = match.question
        return question and (script.answer(question) if script else question.default())


def _script(scenario: Node, match: Match[Race]) -> Script | None:
    """For the turn that is being played. A car's last turn in the file does for all that come after."""
    race = match.state
    turns = scenario_fields(scenario).get("turns").items(MAX_TURNS)
    own = [turn for turn in turns if race.turn and turn.find(["car"]).whole(1, len(race.cars)) == race.turn.seat + 1]
    return Script(own[min(race.round, len(own)) - 1], race) if own else None
