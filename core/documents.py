"""Opens any of our files, whatever its kind, and says what is wrong with it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from core.car.budget import car_problems, dice_spent
from core.car.design import CarDesign
from core.car.file import read_car
from core.car.own_parts import read_part_kind
from core.championship import saves as championship_saves
from core.championship.file import read_championship
from core.championship.season import Season
from core.engine import saves
from core.engine.lessons import Lesson, read_lesson
from core.engine.saves import SavedGame
from core.files import folders
from core.files.errors import FileError, Problem
from core.files.kinds import kind_of, name_of
from core.files.listing import Listed, listed
from core.files.nodes import Fields, Node
from core.files.overwrite_guard import SAVED_CHAMPIONSHIP
from core.files.pictures import read_design_text
from core.files.yaml_reader import parse_yaml, read_yaml
from core.games import GAMES
from core.players.people import People, read_people
from core.sharing.designs import SHELVES
from core.sharing.pack import Pack, is_pack, read_pack
from core.time_trials.file import read_records
from core.track.checks.fitness import circuit_problems
from core.track.checks.passage import narrowest
from core.track.circuit import Circuit
from core.track.file import read_circuit, read_strip
from core.track.geometry.grid import grid_boxes
from core.track.geometry.road import road_of
from core.track.strip import Strip


@dataclass
class Document:
    """A file that was opened, and what was found. A scenario's content is the game that it plays out to."""

    path: Path
    kind: str | None = None
    name: str | None = None
    content: CarDesign | Circuit | Strip | SavedGame | Season | People | Pack | None = None  # None if unreadable
    problems: list[str] = field(default_factory=list)  # each as FILE:LINE: message
    warnings: list[str] = field(default_factory=list)
    facts: dict[str, Any] = field(default_factory=dict)
    lesson: Lesson[Any] | None = None

    @property
    def ok(self) -> bool:
        return not self.problems


def open_document(path: Path) -> Document:
    """Reads and checks any of our files. It never raises: a bad file's faults are in `problems`."""
    document = Document(path)
    try:
        if is_pack(path):
            _read_pack(document)
            return document
        text = read_design_text(path)
        if re.match(rf'\s*{{[^{{]*"kind"\s*:\s*"{SAVED_CHAMPIONSHIP}"', text):
            document.kind = "championship"
            _describe_season(document, Season(championship_saves.loads(text, path), path))
        elif _is_saved_game(path, text):
            document.kind = "game"
            saved = saves.loads(text, GAMES, path)
            saves.check_playable(saved, text, path)
            document.content = saved
            document.name = saved.game.name(saved.match.state)
            document.warnings += [str(FileError(path, 1, f"warning: {saved.warning}"))] * bool(saved.warning)
        else:
            _read(document, parse_yaml(text, path))
    except FileError as error:
        document.problems.append(str(error))
    except Exception as error:  # a fault of ours with one file must not hide the other files
        document.content = None
        message = f"Floor It itself failed on this file ({error!r}); please report that, with the file"
        document.problems.append(str(FileError(path, 1, message)))
    return document


def shelf(name: str) -> list[Document]:
    """Opens all the shipped and the player's own `cars` or `tracks`, the bad ones too."""
    return [open_document(path) for path in folders.shelf(name)]


def read_listed(file: Listed) -> CarDesign | Circuit | Strip:
    """A car or a track as its file has it, without the checks, which take twenty times as long. Raises FileError."""
    node = read_yaml(file.path)
    return read_car(node) if file.kind == "car" else read_strip(node) if file.kind == "strip" else read_circuit(node)


@cache
def read_shipped(path: Path) -> CarDesign | Circuit | Strip:
    """A car or a track that comes with the program. It is known to be fit to race, and is read only once."""
    return read_listed(listed(path))


def first_problems(paths: Sequence[Path]) -> list[tuple[str, bool]]:
    """For each file, its first problem or nothing, and whether it can be read at all."""
    return [(next(iter(each.problems), ""), each.content is not None) for each in map(open_document, paths)]


def _is_saved_game(path: Path, text: str) -> bool:
    named_so = path.suffix.lower() == ".json"
    if kind := re.search(r'"kind"\s*:\s*"(car|circuit|strip|scenario|championship|players|game)"', text):
        return kind[1] == "game" and (named_so or bool(re.match(r"\s*{", text)))
    return named_so and not re.search(r'"(parts|points|lanes|turns|tracks)"', text)


def _describe_season(document: Document, season: Season) -> None:
    championship = season.championship
    document.content = season
    document.name = championship.name
    document.facts = {"tracks": len(championship.tracks), "players": len(championship.players)}
    try:
        if championship.under_way:
            season.race(championship.races_run)
    except FileError as error:
        document.warnings.append(str(FileError(error.path, error.line, f"warning: {error.message}")))


def _read_pack(document: Document) -> None:
    """Each design in it is checked as its own file would be."""
    document.kind = "pack"
    document.content = pack = read_pack(document.path)
    document.name = document.path.stem
    document.facts = {name: sum(each.shelf == name for each in pack.designs) for name in SHELVES.values()}
    document.problems += map(str, pack.errors)
    document.warnings += [
        f"{document.path}:1: warning: {name!r} is no design, and is left out" for name in pack.ignored
    ]
    for shared in pack.designs:
        inside = Document(shared.node.path)
        try:
            _read(inside, shared.node)
        except FileError as error:
            inside.problems.append(str(error))
        document.problems += inside.problems
        document.warnings += inside.warnings


def _read(document: Document, node: Node) -> None:
    document.kind = kind = kind_of(node)
    problems: list[Problem] = []
    if kind == "car":
        document.content = car = read_car(node)
        document.name = car.name
        problems = car_problems(car)
        document.facts = {"dice_spent": dice_spent(car), "top_speed": car.top_speed(), "body_points": car.body_points}
        document.facts |= {"length": car.length, "width": car.width}
    elif kind == "part":
        document.name = read_part_kind(node).name
    elif kind == "circuit":
        document.content = circuit = read_circuit(node)
        document.name = circuit.name
        problems = circuit_problems(circuit)
        road = road_of(circuit)
        document.facts = {"length": round(road.lap, 3), "narrowest": round(narrowest(road).width, 3)}
        document.facts["grid_slots"] = len(grid_boxes(road))
    elif kind == "strip":
        document.content = strip = read_strip(node)
        document.name = strip.name
        document.facts = {"length": strip.length, "lanes": strip.lanes}
    elif kind == "scenario":
        fields = Fields(node, node.value if isinstance(node.value, dict) else {})
        document.name = name_of(fields)
        game = GAMES[fields.get("game").choice(GAMES)]
        played = game.play_scenario(node)
        if "lesson" in fields and game.teacher:
            document.lesson = lesson = read_lesson(fields, game.teacher)
            if (met := lesson.progress(played.match.events).met) < len(lesson.goals):
                goal = fields["lesson"].find(["goals", met])
                played.notes.append(str(goal.error(f"note: the turns, its model answer, do not meet goal {met + 1}")))
        document.content = SavedGame(game, played.match)
        document.facts = played.report
        document.warnings = played.notes
    elif kind == "championship":
        _describe_season(document, Season(read_championship(node)))
    elif kind == "players":
        document.content = people = read_people(node)
        document.facts = {"people": len(people.everyone)}
    elif kind == "records":
        records = read_records(node)
        document.name = records.track
        document.facts = {"runs": len(records.runs)}
    elif kind == SAVED_CHAMPIONSHIP:
        raise node.error("a saved championship is JSON, as Floor It writes it; to type one use 'kind: championship'")
    else:
        raise node.error(
            "a saved game is JSON, as Floor It writes it; for a position typed by hand use 'kind: scenario'"
        )
    for problem in problems:
        message = node.find(problem.key).error("warning: " * problem.warning + problem.message)
        (document.warnings if problem.warning else document.problems).append(str(message))
