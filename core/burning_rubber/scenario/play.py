"""Plays a scenario's turns, in the order given."""

from typing import Any

from core.burning_rubber.change import Change
from core.burning_rubber.constants import Section
from core.burning_rubber.events import Committed, Shot
from core.burning_rubber.rounds import BeginRound, next_round, set_order
from core.burning_rubber.scenario.position import read_position
from core.burning_rubber.scenario.script import PURPOSES, Script
from core.burning_rubber.state import Race
from core.burning_rubber.turn import BeginTurn
from core.engine.dice import ImpossibleFace, ListedDice, SeededDice
from core.engine.game import PlayedScenario
from core.engine.match import Match
from core.engine.steps import Action, IllegalMove, Outcome
from core.files.kinds import fields_of
from core.files.nodes import Fields, Node

MAX_TURNS = 5000


class _NextRound(Action[Race]):
    """A scenario has no order of play: a round ends when a car takes its second turn."""

    def run(self, race: Race) -> Outcome[Race]:
        change = Change(race)
        next_round(change)
        return change.then()


def scenario_fields(node: Node) -> Fields:
    return fields_of(node, "scenario", ("game", "name", "track", "laps", "rules", "cars", "turns", "lesson"))


def play_scenario(node: Node) -> PlayedScenario[Race]:
    fields = scenario_fields(node)
    position = read_position(fields)
    match = Match(position.state, (), ListedDice({}), position.events)
    played = PlayedScenario(match, {"turns": []})
    gone: set[int] = set()
    for number, entry in enumerate(fields.get("turns").items(MAX_TURNS), 1):
        script = Script(entry, match.state)
        if script.seat in gone:
            match.play([_NextRound()])
            gone.clear()
        gone.add(script.seat)
        try:
            played.report["turns"].append(_play_turn(match, script))
        except IllegalMove as error:
            raise entry.error(f"turn {number}: {error} ({Section(error.rule).citation})") from None
        except ImpossibleFace as error:
            raise entry.error(f"turn {number}: {error}") from None
        spare_dice = [] if "lesson" in fields else script.unused_dice()  # a lesson's wait for a pupil who goes wrong
        if unused := script.unused_answers() + spare_dice:
            played.notes.append(str(entry.error(f"note: turn {number} had no use for: {', '.join(unused)}")))
    if not any(car.in_race for car in match.state.cars):
        match.play([_NextRound()])
    # Saved, it goes on as a real race.
    match.dice = SeededDice()
    match.steps = () if match.state.over else (BeginRound(),)
    if not gone and not match.state.over:  # the first round is still to be played
        change = Change(match.state)
        match.steps = tuple(set_order(change))
        match.state = change.race
    return played


def _play_turn(match: Match[Race], script: Script) -> dict[str, Any]:
    car = match.state.cars[script.seat]
    first = len(match.events)
    if not car.in_race:
        raise IllegalMove(f"car {script.seat + 1} is {car.state}, and takes no more turns", Section.ORDER)
    if match.state.over:
        raise IllegalMove("the race is over", Section.ORDER)
    match.dice = script.dice
    match.play([BeginTurn(script.seat)])
    while question := match.question:
        match.answer(question.seat, script.answer(question))
    events = match.events[first:]
    pips = sum(charge.pips for event in events if isinstance(event, Committed) for charge in event.bill)
    pips += sum(event.pips for event in events if isinstance(event, Shot))
    rolled = {purpose: script.dice.rolled[purpose] for purpose in PURPOSES if script.dice.rolled[purpose]}
    return {"car": script.seat + 1, "pips": pips, "rolled": rolled}
