"""Whether a race that was read from a file is well formed, and within what the program can cope with.

Nothing here asks whether it is legal: budgets, parts and track checks change, and a saved race must open all the same.
"""

from core.burning_rubber import events as ev
from core.burning_rubber.drivers import COMPUTER_DRIVERS
from core.burning_rubber.state import Car, CarDie, Entrant, Race, Setup, SmallObject, Turn
from core.car.catalogue import MAX_BRICKS, MAX_HEIGHT, MAX_SIDE, MAX_STROKES, PAINT_NAMES, Brick, Stroke
from core.car.design import MAX_LEVEL, MAX_TEXT, CarDesign, Part
from core.car.file import MAX_PARTS
from core.car.wheels import Axle
from core.engine.gaps import Resumed
from core.engine.limits import DamagedSave, Limits, between, entries, is_color
from core.engine.match import Match
from core.engine.organiser import MAX_HANDICAP
from core.files.nodes import MAX_COORDINATE, MAX_NAME
from core.track.circuit import OUTLINED, SCENERY, STANDING, Circuit, TrackObject, encloses
from core.track.file import MAX_BRANCHES, MAX_LABEL, MAX_LAP, MAX_LAPS, SIZES, within_limits
from core.track.geometry.grid import MAX_CARS
from core.track.geometry.levels import OVER, UNDER

_MOST_THINGS = 50_000
_MOST_CORNERS = 50_000  # of all a circuit's outlines; a circuit's file holds fewer
_COUNT = between(0, 1000)  # the rules roll a die for each of some counts
_LENGTH = between(-1000, 1000)  # and lay out each unit of some lengths
_PLACE = between(-2 * MAX_COORDINATE, 2 * MAX_COORDINATE)
_RULER = entries(0, 100, between(-24, 24))


def _is_color_or_none(color: str | None) -> bool:
    return not color or is_color(color)


def _is_die(die: CarDie) -> bool:
    return 2 <= die.sides <= 20 and 0 <= die.face <= die.sides


_LIMITS: Limits = {
    (Setup, "entrants"): entries(1, MAX_CARS),
    (Setup, "laps"): between(1, MAX_LAPS),
    (Entrant, "computer"): lambda name: name in (None, *COMPUTER_DRIVERS),
    (Entrant, "handicap"): between(0, MAX_HANDICAP),
    (CarDesign, "chassis"): between(1, 60),
    (CarDesign, "parts"): entries(0, MAX_PARTS),
    (CarDesign, "color"): is_color,
    (Part, "size"): between(1, 20),
    (Part, "at"): between(-20, 80),
    (Part, "turn"): lambda turn: turn % 90 == 0,
    (Part, "range"): between(-100, 100),
    (Part, "color"): _is_color_or_none,
    (Part, "level"): between(0, MAX_LEVEL),
    (Part, "text"): lambda text: len(text) <= MAX_TEXT,
    (Part, "art"): entries(0, MAX_STROKES, lambda stroke: stroke.is_whole),
    (Part, "bricks"): entries(0, MAX_BRICKS),
    (Brick, "paint"): lambda paint: not paint.startswith("#") or is_color(paint),
    (Brick, "at"): between(0, MAX_SIDE),
    (Brick, "height"): between(0, MAX_HEIGHT),
    (Brick, "turn"): lambda turn: turn in (0, 90, 180, 270),
    (Stroke, "paint"): lambda paint: paint in PAINT_NAMES or is_color(paint),
    (Stroke, "numbers"): between(-1, 21),
    (CarDesign, "cut"): entries(0, 3600, between(0, 59)),
    (Axle, "from_end"): between(0, 60),
    (Axle, "inset"): between(0, 30),
    (Circuit, "start"): between(-MAX_LAP, MAX_LAP),
    (Circuit, "closed"): bool,
    (Circuit, "author"): lambda author: len(author) <= MAX_NAME,
    (TrackObject, "kind"): lambda kind: kind in (*STANDING, *OUTLINED, *SCENERY),
    (TrackObject, "color"): lambda color: not color or is_color(color),
    (TrackObject, "label"): lambda label: len(label) <= MAX_LABEL,
    (TrackObject, "size"): between(*SIZES),
    (Race, "things"): entries(0, _MOST_THINGS),
    (SmallObject, "kind"): lambda kind: kind in (*STANDING, "debris"),
    (SmallObject, "color"): _is_color_or_none,
    (Car, "hits"): between(0, 100_000),
    (Car, "place"): between(1, MAX_CARS),
    (Car, "loose"): entries(0, 1000),
    (Car, "sworn"): lambda ruler: _RULER(ruler or ()),
    (Turn, "dice"): entries(0, MAX_PARTS + 2, _is_die),
    (ev.DiceRolled, "dice"): entries(0, MAX_PARTS + 2, _is_die),
    (ev.Moved, "poses"): entries(1, 10_000, lambda pose: _PLACE(pose.at)),
    (ev.Changed, "added"): entries(0, _MOST_THINGS),
    (ev.Landed, "sides"): between(2, 20),
    **dict.fromkeys(("tires", "wheels", "whites"), between(0, 4)),
    **dict.fromkeys(("body", "flames", "hits", "shots", "left", "more_on_mover", "more_on_other"), _COUNT),
    **dict.fromkeys(("velocity", "speed", "was", "pips", "red", "co_driver_pips", "yellow", "clicks"), _LENGTH),
    **dict.fromkeys(("overshoot", "rest", "burning_touched", "weapon_dice"), _LENGTH),
    **dict.fromkeys(("at", "origin", "place", "start_marker", "pull", "struck", "normal", "distance"), _PLACE),
    **dict.fromkeys(("faces", "other_faces"), entries(0, 10_000, between(1, 20))),
    "face": between(0, 20),
    **dict.fromkeys(((Car, "level"), (SmallObject, "level"), "start_level"), between(UNDER, OVER)),
    (Car, "branch"): between(0, MAX_BRANCHES),
    "boost": between(0, 10),
    "ruler": _RULER,
}


def limits_of(race: Race) -> Limits:
    """For the fields of the race, and of its steps and events."""
    count = len(race.setup.entrants)
    seat = between(0, count - 1)
    return {
        **_LIMITS,
        **dict.fromkeys(("seat", "other", "target", "winner", "car"), seat),
        **dict.fromkeys(("order", "seats"), entries(0, count, seat)),
        **dict.fromkeys(("rolls", "rulers"), entries(0, count, lambda pair: seat(pair[0]))),
        (ev.Changed, "cars"): entries(0, count, lambda car: _has_parts(race, car.seat, *car.lost)),
        (Race, "turn"): lambda turn: not turn or _has_parts(race, turn.seat, turn.weapon, *(d.part for d in turn.dice)),
    }


def _has_parts(race: Race, seat: int, *indexes: int | None) -> bool:
    return between(0, len(race.design(seat).parts) - 1)(indexes)


def verify_state(race: Race) -> None:
    """Raises DamagedSave."""
    circuit = race.setup.circuit
    if not within_limits(circuit) or sum(len(item.outline) for item in circuit.objects) > _MOST_CORNERS:
        raise DamagedSave(("setup", "circuit"), "it is beyond the limits of a circuit")
    for index, item in enumerate(circuit.objects):
        if not encloses(item.outline) if item.kind in OUTLINED else item.outline:
            raise DamagedSave(("setup", "circuit", "objects", index, "outline"), f"it is no outline of a {item.kind}")
    if [car.seat for car in race.cars] != list(range(len(race.setup.entrants))):
        raise DamagedSave(("cars",), "there should be one for each entrant, in order")
    for car in race.cars:
        if car.tires > car.wheels or not _has_parts(race, car.seat, *car.lost):
            raise DamagedSave(("cars", car.seat), "it has more, or less, than that car can have")


def verify(match: Match[Race]) -> None:
    """Raises DamagedSave."""
    race = match.state
    if race.over != (match.question is None):
        raise DamagedSave(("steps",), "it does not say what comes next")
    if any(isinstance(event, Resumed) and event.state.setup != race.setup for event in match.events):
        raise DamagedSave(("events",), "they hold a position from another race")
    if match.question:
        match.question.default()
