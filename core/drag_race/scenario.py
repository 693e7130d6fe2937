"""Plays a Drag Race scenario through the same door as a real game."""

import re

from core.drag_race.constants import SIZES, Section
from core.drag_race.drivers.levels import COMPUTER_DRIVERS
from core.drag_race.entry import start_race, strip_named
from core.drag_race.house_rules import HouseRules, read_house_rules
from core.drag_race.pyramids import Plan, parse_plan
from core.drag_race.state import WINS, DragRace, Driver, Entrant, Setup
from core.drag_race.turns import PlayOn
from core.engine.game import PlayedScenario
from core.engine.match import Match
from core.engine.organiser import MAX_HANDICAP
from core.engine.steps import IllegalMove
from core.files.errors import FileError
from core.files.kinds import fields_of
from core.files.nodes import Fields, Node
from core.track.strip import Strip

MAX_TURNS = 5000


def play_scenario(node: Node) -> PlayedScenario[DragRace]:
    match = read_position(node)
    for number, entry in enumerate(_fields(node).get("turns").items(MAX_TURNS), 1):
        _play_turn(match, number, entry)
    return PlayedScenario(match)


def listed_plan(node: Node, turn: int, seat: int) -> Plan | None:
    """From a scenario that is known to be sound."""
    turns = _fields(node).get("turns").items(MAX_TURNS)
    return parse_plan(_plan_texts(turns[turn - 1])[seat]) if turn <= len(turns) else None


def _fields(node: Node) -> Fields:
    return fields_of(node, "scenario", ("game", "name", "track", "rules", "drivers", "turns", "lesson"))


def read_position(node: Node) -> Match[DragRace]:
    fields = _fields(node)
    strip = strip_named(fields.get("track"))
    rules = read_house_rules(fields["rules"]) if "rules" in fields else HouseRules()
    listed = fields["drivers"].row("first, second") if "drivers" in fields else [fields.get("drivers")] * 2
    entries = [_driver_fields(node) for node in listed]
    first, second = (_entrant(entry, seat) for entry, seat in zip(entries, WINS, strict=True))
    setup = Setup(strip, (first, second), rules)
    one, other = (_driver(entry, usual, strip) for entry, usual in zip(entries, setup.grid, strict=True))
    if one.square == other.square:
        raise listed[1].error(f"both drivers are on {one.square}; give each its own ({Section.MOVING.citation})")
    return start_race(setup, drivers=(one, other))


def _driver_fields(node: Node) -> Fields:
    if node.value is None or isinstance(node.value, str):
        return Fields(node, {"name": node})
    return node.fields(("name", "computer", "square", "size", "handicap"))


def _entrant(fields: Fields, seat: str) -> Entrant:
    computer = fields["computer"].choice(COMPUTER_DRIVERS) if "computer" in fields else None
    handicap = fields.get("handicap", "0").whole(0, MAX_HANDICAP)
    return Entrant(fields.get("name", seat.title()).name(), computer, handicap=handicap)


def _driver(fields: Fields, usual: Driver, strip: Strip) -> Driver:
    node = fields.get("square", usual.square)
    found = re.fullmatch(r"([A-Z]) ?([0-9]{1,2})", node.text().upper())
    file, rank = (ord(found[1]) - ord("A") + 1, int(found[2])) if found else (0, 0)
    if not (1 <= file <= strip.length and 1 <= rank <= strip.lanes):
        last = Driver(strip.length, strip.lanes).square
        raise node.error(
            f"{node.text()[:20]!r} is no square of this strip; give A1 to {last} ({Section.STRIP.citation})"
        )
    return Driver(file, rank, fields.get("size", str(usual.size)).whole(min(SIZES), max(SIZES)))


def _refusal(node: Node, place: str, error: IllegalMove) -> FileError:
    return node.error(f"{place}: {error} ({Section(error.rule).citation})")


def _play_turn(match: Match[DragRace], number: int, entry: Node) -> None:
    question = match.question
    if question and isinstance(question.step, PlayOn) and match.state.rules.first_to > 1:
        match.answer(question.seat, True)
    if match.state.result:
        late = IllegalMove(f"the game ended in turn {number - 1}; leave out the turns after it", Section.WINNING)
        raise _refusal(entry, f"turn {number}", late)
    plans = entry.value if isinstance(entry.value, list) else [entry] * 2
    texts = _plan_texts(entry)
    if len(texts) != 2:
        shape = "write two plans with one comma between them, such as [G3 G2 G1, R1 B2 Y3]"
        raise _refusal(entry, f"turn {number}", IllegalMove(shape, Section.PLANS))
    for seat, (plan, text) in enumerate(zip(plans, texts, strict=True)):
        try:
            match.answer(seat, parse_plan(text))
        except IllegalMove as error:
            raise _refusal(plan, f"turn {number}, {WINS[seat]}'s plan", error) from None


def _plan_texts(entry: Node) -> list[str]:
    if isinstance(entry.value, str):
        return entry.value.split(",")
    return [_plan_text(plan) for plan in entry.value] if isinstance(entry.value, list) else []


def _plan_text(node: Node) -> str:
    """A plan may also be a list of its pyramids."""
    parts = node.value if isinstance(node.value, list) else [node]
    return " ".join(part.value if isinstance(part.value, str) else "?" for part in parts if part.value is not None)
