"""Shrinking a circuit to the floor that a player has."""

from dataclasses import replace

from core.track.checks.drafts import is_draft
from core.track.checks.fitness import findings
from core.track.circuit import Circuit, Pit
from core.track.editing import road, selection
from core.track.editing.limits import Refused, rounded
from core.track.real_size import floor_size, on_the_floor
from core.track.strip import Strip

ROOM_SIDES = (0.3, 100.0)  # in metres
_NARROWEST = 4.0  # two cars abreast; a road is not narrowed past this
_SMALLEST_PIT = Pit(length=6.0, width=3.0)
_HALVINGS = 9


def fits(track: Circuit | Strip, room: tuple[float, float]) -> bool:
    """Whether it fits a floor of these two sides, in units, one way round or the other."""
    return all(need <= side for need, side in zip(sorted(floor_size(track)), sorted(room), strict=True))


def fit_room(track: Circuit | Strip, room: tuple[float, float]) -> Circuit | Strip:
    """The track itself if it fits, or else the largest copy that does. Raises `Refused` if that cannot race."""
    if fits(track, room):
        return track
    need = f"{track.name} needs {on_the_floor(*floor_size(track))}"
    if isinstance(track, Strip):
        raise Refused(f"{need}, and a strip cannot shrink; choose a shorter one")
    low = 0.0
    high = min(side / size for size, side in zip(sorted(floor_size(track)), sorted(room), strict=True))
    best = None
    for _ in range(_HALVINGS):
        factor = (low + high) / 2
        tried = _shrunk(track, factor)
        if not is_draft(tried) and fits(tried, room):
            best = tried
            low = factor
        else:
            high = factor
    if best is None or any(finding.stops_race for finding in findings(best)):
        cure = "choose a smaller track, or clear more floor"
        raise Refused(f"{need}, and cannot be raced if it is shrunk to {on_the_floor(*room)}; {cure}")
    return best


def _shrunk(circuit: Circuit, factor: float) -> Circuit:
    """Cars and cones keep their size, so the road and the pit shrink only as far as leaves room for them."""
    width = road.usual_width(circuit)
    share = max(factor, min(1.0, _NARROWEST / width))
    small = road.with_usual_width(selection.scaled(circuit, selection.everything(circuit), factor), width * share)
    branches = [
        replace(branch, points=tuple(point._replace(width=rounded(point.width * share)) for point in branch.points))
        for branch in small.branches
    ]
    pit = circuit.pit and replace(
        circuit.pit,
        length=rounded(max(circuit.pit.length * factor, min(circuit.pit.length, _SMALLEST_PIT.length))),
        width=rounded(max(circuit.pit.width * factor, min(circuit.pit.width, _SMALLEST_PIT.width))),
    )
    return replace(small, branches=tuple(branches), pit=pit)
