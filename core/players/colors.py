"""Players' colours, and keeping them apart at the table, for eyes with and without green cones."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from core.engine.organiser import Competitor
from core.oklab import Triple, linear_rgb, oklab, times

# Any two of these can be told apart, so a full table always has enough.
PLAYER_COLORS = {
    "Red": "#d3261a",
    "Blue": "#1467d2",
    "Orange": "#f59a12",
    "White": "#eef0f2",
    "Pink": "#ee5fa3",
    "Sky blue": "#62bdff",
    "Yellow": "#fdee3a",
    "Purple": "#4f1f8a",
    "Green": "#0b5e48",
    "Black": "#17181c",
}
APART = 0.12  # in Oklab, where black to white is 1 and about 0.02 can just be seen

# On linear RGB: Machado, Oliveira and Fernandes (2009), at full severity.
_DEUTERANOPIA = ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.011820, 0.042940, 0.968881))


@lru_cache(maxsize=4096)
def difference(one: str, other: str) -> float:
    """How unlike two colours look, with full colour vision or in deuteranopia, whichever is less."""
    return min(map(math.dist, _as_seen(one), _as_seen(other)))


def distinct_colors(wanted: Sequence[str]) -> list[str]:
    """A colour for each wish, all clearly different. Earlier wishes come first; one that clashes gets one of ours."""
    given: list[str] = []
    for color in wanted:
        if _is_clear_of(color, given):
            given.append(color)
            continue
        stand_ins = sorted(PLAYER_COLORS.values(), key=lambda each: -_contrast(each, [*given, *wanted]))
        free = [each for each in stand_ins if _is_clear_of(each, given)]
        if not free:  # colours that lie between ours have used up two each
            return _from_the_palette(wanted)
        given.append(free[0])
    return given


def told_apart(competitors: Sequence[Competitor[Any]], first: Iterable[int] = ()) -> tuple[Competitor[Any], ...]:
    """The same competitors in distinct colours. The seats in `first` choose first, then people, then computers."""
    by_right = sorted(range(len(competitors)), key=lambda seat: competitors[seat].computer is not None)
    seats = list(dict.fromkeys([*first, *by_right]))
    colors = dict(zip(seats, distinct_colors([competitors[seat].color for seat in seats]), strict=True))
    return tuple(replace(each, color=colors[seat]) for seat, each in enumerate(competitors))


def _contrast(color: str, others: Iterable[str]) -> float:
    """The difference from the nearest of the others, up to a point past which more is no better."""
    return min(2 * APART, *(difference(color, other) for other in others))


def _is_clear_of(color: str, others: Iterable[str]) -> bool:
    return all(difference(color, other) >= APART for other in others)


def _nearest_first(color: str) -> list[str]:
    return sorted(PLAYER_COLORS.values(), key=lambda each: math.dist(_as_seen(each)[0], _as_seen(color)[0]))


def _from_the_palette(wanted: Sequence[str]) -> list[str]:
    given: list[str] = []
    for color in wanted:
        given.append(next(each for each in _nearest_first(color) if each not in given))
    return given


@lru_cache(maxsize=256)
def _as_seen(color: str) -> tuple[Triple, Triple]:
    """In Oklab: with full colour vision, and in deuteranopia."""
    linear = linear_rgb(color)
    return oklab(linear), oklab(tuple(min(1.0, max(0.0, each)) for each in times(_DEUTERANOPIA, linear)))
