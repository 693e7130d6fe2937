"""The versions of the file formats."""

from collections.abc import Mapping
from typing import Any

FORMAT = 2  # the newest that is read; saved games are always written in it
RELEASED_FORMATS = (1, 2)

# All that a car or a track of format 1 can hold. Never add to these: whatever is not here makes a file format 2.
_KEYS = """
    kind name about color chassis length width parts whites off-road part die at turn range mirrored
    lanes draft closed laps smooth points start pit side objects object outline heading movable destructible
"""
_PARTS = """
    spoiler wing extra-wheels headlights brakes gun cannon rockets spikes reinforcement reactive-armor cylinders
    supercharger exhaust running-boards side-plates windshield doors co-driver driver brick-1x1 brick-2x1
    brick-2x2 plate-2x1 plate-4x1 nose-cone stripe-sticker chequer-sticker flame-sticker star-sticker
    bolt-sticker eye-sticker round-plate corner-plate tail-fin grille
"""
_OBJECTS = "cone tire-stack blockade building sand water"
_FORMAT_1_KEYS = frozenset(_KEYS.split())
_FORMAT_1_WORDS = {"kind": ["car", "circuit", "strip"], "part": _PARTS.split(), "object": _OBJECTS.split()}


def newer_format(version: int) -> str:
    return f"this file has format {version}, and this Floor It reads up to format {FORMAT}; update Floor It to open it"


def with_format(design: Mapping[str, Any]) -> Mapping[str, Any]:
    """A design about to be written, headed by `format: 2` if it uses a key, part or object that format 1 lacks.

    A key whose value is None is not written, so give None for a new key that has its default.
    """
    return design if _fits_format_1(design) else {"format": FORMAT, **design}


def _fits_format_1(value: object) -> bool:
    if isinstance(value, Mapping):
        return all(
            key in _FORMAT_1_KEYS and item in _FORMAT_1_WORDS.get(key, [item]) and _fits_format_1(item)
            for key, item in value.items()
            if item is not None
        ) and not ("object" in value and value.get("color"))  # in format 1, only cars and their parts have a colour
    return not isinstance(value, list) or all(map(_fits_format_1, value))
