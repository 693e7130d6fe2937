"""What a table's headings say that its columns hold."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

_ROLES = {
    "longitude": "longitude longitud longitudine längengrad lon lng long gpslon gpslong gpslongitude",
    "latitude": "latitude latitud latitudine breitengrad lat gpslat gpslatitude",
    "x": "x east easting posx xpos xcoord",
    "y": "y north northing posy ypos ycoord",
    "z": "z posz zpos zcoord",
}
_ROLE_OF = {word: role for role, words in _ROLES.items() for word in words.split()}
_PLACES = """
    gps gnss pos position coord coords coordinate coordinates location world map utm wgs centre center centerline
    centreline line ref track m mm cm km ft px in metres meters units deg degree degrees dd decimal
"""
_MOTIONS = """
    g a v acc accel acceleration accelerometer force gforce gyro gyroscope vel velocity speed rate rot rotation angular
    mag magnetic magnetometer gravity jerk slip std sigma var variance cov covariance err error accuracy precision
    normal normvec dir direction forward orientation quat mps kph mph
"""
_PLACE_WORDS = frozenset(_PLACES.split())
_MOTION_WORDS = frozenset(_MOTIONS.split())
_SIDE_WORDS = frozenset({"left", "right", "l", "r", "inner", "outer", "inside", "outside"})
_LABEL_WORDS = frozenset({"side", "edge", "colour", "color", "type", "class", "tag", "label", "track", "name", "id"})
_MOTION_UNIT = re.compile(r"/s|/h|(?:^|[\[( ])g(?:$|[\])])", re.IGNORECASE)
_BRACKETS = re.compile(r"[\[(][^\])]{0,20}[\])]")
_LONGEST = 80


class Pair(NamedTuple):
    """Two columns that may hold a position. The likeliest sorts first."""

    doubt: float  # under 1 if the headings say nothing else
    x: int
    y: int
    degrees: bool = False
    side: str = ""  # such as "left", if it is one edge of the road


@lru_cache(maxsize=4096)
def words_of(heading: str) -> tuple[str, ...]:
    """The words of a heading, without its unit. `GForceX` is g, force and x."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", _BRACKETS.sub(" ", heading[:_LONGEST]))
    return tuple(re.findall(r"[^\W\d_]+", spaced.lower()))


def role_of(heading: str) -> str:
    """Longitude, latitude, x, y or z; or "" if the heading names no coordinate."""
    roles = {_ROLE_OF.get(word) for word in words_of(heading)}
    return next((role for role in _ROLES if role in roles), "")


def _qualifiers(heading: str) -> frozenset[str]:
    return frozenset(words_of(heading)) - _ROLE_OF.keys() - _PLACE_WORDS


def position_pairs(headings: Sequence[str], units: Sequence[str] = (), second: str = "y") -> list[Pair]:
    """Every pair of columns that is headed as a position, the likeliest first. An acceleration or a speed is none."""
    found: dict[str, list[int]] = {role: [] for role in ("", *_ROLES)}
    for column, heading in enumerate(headings):
        unit = units[column] if column < len(units) else ""
        if not (_qualifiers(heading) & _MOTION_WORDS or _MOTION_UNIT.search(heading) or _MOTION_UNIT.search(unit)):
            found[role_of(heading)].append(column)
    pairs = []
    for across, up in (("longitude", "latitude"), ("x", second)):
        for x in found[across][:12]:
            own = _qualifiers(headings[x])
            if not found[up]:
                break
            y = min(found[up], key=lambda column: (len(_qualifiers(headings[column]) ^ own), abs(abs(column - x) - 1)))
            doubt = float(len(own | _qualifiers(headings[y])))
            if across == "x":
                doubt += 0.5  # beside a latitude, a bare X is most often an accelerometer's
            elif "longitude" not in words_of(headings[x]):
                doubt += 0.25  # "Long" may be short for longitudinal
            pairs.append(Pair(doubt, x, y, across == "longitude", min(own & _SIDE_WORDS, default="")))
    return sorted(pairs)


def width_columns(headings: Sequence[str]) -> dict[str, int]:
    """The column of the road's width, or the two of its width to the right and to the left."""
    found: dict[str, int] = {}
    for column, heading in sorted(enumerate(headings), key=lambda entry: len(entry[1])):
        words = set(words_of(heading)) - _PLACE_WORDS - {"tr", "road", "to", "the", "of"}
        sides = words & {"right", "left"}
        if len(sides) == 1 and words - sides <= {"w", "width", "half", "dist", "distance", "bound", "edge"}:
            found.setdefault(f"{min(sides)} width", column)
        elif words == {"w"} or ("width" in words and not sides and not words & {"pulse", "car", "tyre", "tire"}):
            found.setdefault("width", column)
    if "width" in found:
        return {"width": found["width"]}
    return found if len(found) == 2 else {}


def is_label(heading: str) -> bool:
    """Whether a column of numbers with this heading says which line each row belongs to."""
    return bool(_LABEL_WORDS.intersection(words_of(heading)))
