"""Drag Race's lessons: what they can watch for, and how the rival follows the file."""

from core.drag_race import events as ev
from core.drag_race.scenario import listed_plan, read_position
from core.drag_race.state import WINS, DragRace
from core.drag_race.turns import MakePlans
from core.engine.lessons import PUPIL, Teacher, Trigger
from core.engine.match import Match
from core.engine.steps import Event, Outcome
from core.files.nodes import Node


def _reached(event: Event, file: int) -> bool:
    return isinstance(event, ev.Moved) and event.after[PUPIL].file >= file


_TRIGGERS = {
    "revealed": Trigger(lambda event, _: isinstance(event, ev.PlansRevealed)),
    "reached-file": Trigger(_reached),
    "won": Trigger(lambda event, _: isinstance(event, ev.GameEnded) and event.result == WINS[PUPIL]),
    "lost": Trigger(
        lambda event, _: isinstance(event, ev.GameEnded) and event.result != WINS[PUPIL], "You did not win."
    ),
    "round": Trigger(lambda event, n: isinstance(event, ev.TurnBegan) and event.number >= n, "You ran out of turns."),
}


class DragTeacher(Teacher[DragRace]):
    triggers = _TRIGGERS

    def position(self, scenario: Node) -> Outcome[DragRace]:
        match = read_position(scenario)
        return Outcome(match.state, match.events, match.steps)

    def rival(self, scenario: Node, match: Match[DragRace]) -> object:
        question = match.question
        if question and isinstance(question.step, MakePlans):
            return listed_plan(scenario, match.state.turn, question.seat) or question.default()
        return question and question.default()
