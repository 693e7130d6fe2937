"""Caches of what is worked out about a whole track, which can be emptied together."""

from collections.abc import Callable
from functools import lru_cache
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")
_CLEARERS: list[Callable[[], None]] = []


def track_cache(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """`lru_cache`, for a function whose arguments or result keep a track's geometry alive."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        cached = lru_cache(maxsize)(function)
        _CLEARERS.append(cached.cache_clear)
        return cast(Callable[P, T], cached)

    return decorate


def forget_tracks() -> None:
    """Empties them all. A track is some 10,000 objects, and a collection of garbage pauses to look at every one."""
    for clear in _CLEARERS:
        clear()
