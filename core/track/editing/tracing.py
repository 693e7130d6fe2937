"""Edits of the picture that is traced."""

from collections.abc import Callable
from dataclasses import replace

from core.plane import Pose, Vec, wrap
from core.track.circuit import Circuit, Picture
from core.track.editing.limits import checked_point, clamped, rounded
from core.track.picture_file import OPACITIES, PICTURE_WIDTHS


def with_picture(circuit: Circuit, picture: Picture) -> Circuit:
    """Lays this picture under the drawing, with its numbers rounded and within their limits."""
    tidy = replace(
        picture,
        at=checked_point(picture.at),
        width=clamped(picture.width, *PICTURE_WIDTHS),
        heading=rounded(wrap(rounded(picture.heading))),
        opacity=clamped(picture.opacity, *OPACITIES),
    )
    return replace(circuit, picture=tidy)


def mapped(circuit: Circuit, place: Callable[[Vec], Vec]) -> Circuit:
    """Moves, turns, scales or mirrors the picture as `place` does the map."""
    if (old := circuit.picture) is None:
        return circuit
    at = place(old.at)
    across, up = (place(Pose(old.at, old.heading).place(way)) - at for way in (Vec(1, 0), Vec(0, 1)))
    mirrored = old.mirrored != (across.left.dot(up) < 0)
    return with_picture(
        circuit, replace(old, at=at, width=old.width * across.length, heading=across.heading, mirrored=mirrored)
    )
