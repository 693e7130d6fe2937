"""A lesson: a scenario whose first player is a pupil with goals.

The scenario's turns are the model answer. They also fix the pupil's dice, turn by turn, and all that the rivals do.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from core.engine.dice import DiceSource, ListedDice
from core.engine.match import Match
from core.engine.steps import Event, IllegalMove, Outcome, S
from core.files.kinds import name_of
from core.files.nodes import Fields, Node

PUPIL = 0
MAX_GOALS = 12
_MAX_WORDS = 300
_MAX_TIMES = 99
_GOAL_KEYS = ("say", "until", "times", "before", "otherwise")


class Trigger(NamedTuple):
    """A kind of event that a lesson can wait for, such as `crashed` or `round`."""

    matches: Callable[[Event, int], bool]  # given the number that the file puts with it
    failure: str = "That is not what this lesson is after."


class Teacher(ABC, Generic[S]):
    """One game's part in its lessons."""

    triggers: Mapping[str, Trigger]  # one of them is `round`

    @abstractmethod
    def position(self, scenario: Node) -> Outcome[S]:
        """The starting position, before any of the scenario's turns."""

    def dice(self, scenario: Node, match: Match[S]) -> DiceSource:
        """The dice for the turn that is being played."""
        return match.dice

    @abstractmethod
    def rival(self, scenario: Node, match: Match[S]) -> object:
        """The scenario's answer to the open question. The default stands in for one that is illegal by now."""


class Condition(NamedTuple):
    """A trigger with its number, as in `{round: 3}`."""

    trigger: Trigger
    number: int

    def met_by(self, event: Event) -> bool:
        return self.trigger.matches(event, self.number)


class Goal(NamedTuple):
    say: str
    until: Condition
    before: Condition | None = None  # if this comes first, the lesson is failed,
    otherwise: str = ""  # with these words
    times: int = 1  # that `until` must fire


class Progress(NamedTuple):
    met: int  # goals, from the first
    failure: str = ""
    fired: int = 0  # times, toward the next goal
    turn: int = 0  # the pupil's present one, or that in which the lesson ended


@dataclass(frozen=True)
class Lesson(Generic[S]):
    name: str
    about: str
    goals: tuple[Goal, ...]
    fail_on: tuple[Condition, ...]
    moral: str
    scenario: Node
    teacher: Teacher[S]
    hint: str = ""  # a lesson that has one is a challenge

    @property
    def turn_limit(self) -> int | None:
        """How many turns the pupil has, if it fails on a round."""
        rounds = [each.number for each in self.fail_on if each.trigger == self.teacher.triggers["round"]]
        return min(rounds) - 1 if rounds else None

    def progress(self, events: Sequence[Event]) -> Progress:
        """How many goals these events meet, and why the lesson failed if it did."""
        met = 0
        fired = 0
        turn = 0
        for event in events:
            goal = self.goals[met]
            turn += self.teacher.triggers["round"].matches(event, 0)
            if goal.until.met_by(event):
                fired += 1
            elif goal.before and goal.before.met_by(event):
                return Progress(met, goal.otherwise or goal.before.trigger.failure, fired, turn)
            if fired == goal.times:
                met += 1
                fired = 0
            if met == len(self.goals):
                break
            for condition in (condition for condition in self.fail_on if condition.met_by(event)):
                return Progress(met, condition.trigger.failure, fired, turn)
        return Progress(met, "", fired, turn)

    def is_over(self, events: Sequence[Event]) -> bool:
        """Whether the lesson has been passed or failed."""
        now = self.progress(events)
        return now.met == len(self.goals) or bool(now.failure)


class LessonMatch(Match[S]):
    """Asks nobody but the pupil, for as long as the lesson lasts."""

    def __init__(self, lesson: Lesson[S]) -> None:
        self._lesson = lesson
        position = lesson.teacher.position(lesson.scenario)
        super().__init__(position.state, position.then, ListedDice({}), position.events)
        self._let_rivals_play()

    def answer(self, seat: int, answer: object, *, with_last: bool = False) -> list[Event]:
        before = len(self.events)
        self._answer(seat, answer, with_last)
        self._let_rivals_play()
        return self.events[before:]

    def _answer(self, seat: int, answer: object, with_last: bool) -> None:
        self.dice = self._lesson.teacher.dice(self._lesson.scenario, self)
        super().answer(seat, answer, with_last=with_last)

    def _let_rivals_play(self) -> None:
        while (question := self.question) and question.seat != PUPIL and not self._lesson.is_over(self.events):
            try:
                self._answer(question.seat, self._lesson.teacher.rival(self._lesson.scenario, self), True)
            except IllegalMove:
                self._answer(question.seat, question.default(), True)


def read_lesson(scenario: Fields, teacher: Teacher[Any]) -> Lesson[Any]:
    """Reads a scenario's `lesson` key. Raises FileError."""

    def read_condition(node: Node) -> Condition:
        if not isinstance(node.value, dict):
            return Condition(teacher.triggers[node.choice(teacher.triggers, "trigger")], 0)
        entries = node.fields(teacher.triggers).entries
        if len(entries) != 1:
            raise node.error(f"{node.label} should name one trigger, with its number; give each trigger its own entry")
        ((name, number),) = entries.items()
        return Condition(teacher.triggers[name], number.whole(0, 1000))

    def read_goal(entry: Fields) -> Goal:
        before = read_condition(entry["before"]) if "before" in entry else None
        if "otherwise" in entry and before is None:
            raise entry["otherwise"].error("'otherwise' is said when 'before' fires; add a 'before' trigger")
        otherwise = entry["otherwise"].name(_MAX_WORDS) if "otherwise" in entry else ""
        times = entry.get("times", "1").whole(1, _MAX_TIMES)
        return Goal(entry["say"].name(_MAX_WORDS), read_condition(entry["until"]), before, otherwise, times)

    fields = scenario["lesson"].fields(("about", "goals", "fail-on", "moral", "hint"))
    entries = [entry.fields(_GOAL_KEYS) for entry in fields["goals"].items(MAX_GOALS)]
    if not entries:
        raise fields["goals"].error("a lesson needs a goal; add one with 'say' and 'until'")
    goals = tuple(map(read_goal, entries))
    fail_on = tuple(map(read_condition, fields.get("fail-on").items(MAX_GOALS)))
    about, moral, hint = (fields[key].name(_MAX_WORDS) if key in fields else "" for key in ("about", "moral", "hint"))
    return Lesson(name_of(scenario), about, goals, fail_on, moral, scenario.node, teacher, hint)
