"""Reads a championship as it is typed: a cup's tracks, rules and points, and perhaps its players."""

from pathlib import Path
from typing import Any

from core.car.file import read_car
from core.championship.state import MAX_POINTS, MAX_RACES, POINTS, AnyChampionship, Championship
from core.engine.dice import SeededDice
from core.engine.game import Game
from core.engine.organiser import MAX_HANDICAP, Competitor, Organiser
from core.files import folders
from core.files.colors import read_color
from core.files.kinds import about_of, author_of, fields_of, follow, name_of
from core.files.nodes import Fields, Node
from core.games import GAMES
from core.players.colors import told_apart
from core.track.file import MAX_LAPS
from core.track.geometry.grid import MAX_CARS

MAX_SEED = 10**15
_KEYS = ("name", "about", "author", "game", "tracks", "laps", "rules", "points", "seed", "players")
_PLAYER_KEYS = ("name", "driver", "color", "handicap", "help")


def cup_files() -> list[Path]:
    """The shipped cups, then those in the player's `cups` folder."""
    return folders.files_in(folders.shipped("resources") / "cups") + folders.files_in(folders.home() / "cups")


def read_championship(node: Node) -> AnyChampionship:
    """Raises FileError at the first fault, also if a player could not start one of the races."""
    fields = fields_of(node, "championship", _KEYS)
    organisers = {key: game.organiser for key, game in GAMES.items() if game.organiser}
    key = fields.get("game", next(iter(organisers))).choice(organisers)
    organiser = organisers[key]
    tracks = _entries(fields["tracks"], MAX_RACES)
    if not tracks:
        raise fields["tracks"].error("there are no tracks; name at least one, as in 'tracks: [biscuit-tin, bow-tie]'")
    entries = _entries(fields.get("players"), MAX_CARS)
    players = [_player(entry, seat, GAMES[key], organiser) for seat, entry in enumerate(entries)]
    championship: AnyChampionship = Championship(
        key,
        name_of(fields),
        tuple(map(organiser.read_track, tracks)),
        organiser.read_rules(fields.get("rules")),
        fields["seed"].whole(0, MAX_SEED) if "seed" in fields else SeededDice().seed,
        _points(fields),
        fields["laps"].whole(1, MAX_LAPS) if "laps" in fields else None,
        about_of(fields),
        told_apart(players),
        author=author_of(fields),
    )
    for race in range(len(tracks) if players else 0):
        for problem in championship.problems(race):
            match problem.key:
                case ("cars", int(seat), *_):
                    raise entries[seat].error(problem.message)
                case ("cars",):
                    raise fields["players"].error(problem.message)
                case ("laps",):
                    raise fields.get("laps").error(problem.message)
            raise tracks[race].error(problem.message)
    return championship


def _entries(node: Node, limit: int) -> list[Node]:
    return [entry for entry in node.items(limit) if entry.value is not None]


def _points(fields: Fields) -> tuple[int, ...]:
    if "points" not in fields:
        return POINTS
    points = tuple(entry.whole(0, MAX_POINTS) for entry in _entries(fields["points"], 100))
    if not points:
        raise fields["points"].error(f"there are no points; list them from first place down, as in {list(POINTS)}")
    return points


def _player(node: Node, seat: int, game: Game[Any], organiser: Organiser[Any]) -> Competitor[Any]:
    """A bare word is the player's car or, in a game without cars, their name."""
    main = "car" if organiser.car_type else "name"
    keys = dict.fromkeys((main, *_PLAYER_KEYS))
    fields = Fields(node, {main: node}) if isinstance(node.value, str) else node.fields(keys)
    car = read_car(follow(fields["car"], "cars")) if organiser.car_type else None
    driver = fields.get("driver", "person").choice(["person", *game.computers])
    computer = None if driver == "person" else driver
    name = car.name if car else computer.capitalize() if computer else f"Player {seat + 1}"
    color = car.color if car else organiser.colors[seat % len(organiser.colors)]
    return Competitor(
        fields["name"].name() if "name" in fields else name,
        read_color(fields["color"]) if "color" in fields else color,
        car,
        computer,
        fields.get("handicap", "0").whole(0, MAX_HANDICAP),
        fields.get("help", "false").switch(),
    )
