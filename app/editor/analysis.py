"""The slow work on a circuit, done in the background: its problems, its measurements and its finished art."""

from dataclasses import dataclass, field

from app.art.track import TrackArt
from app.shell.jobs import stop_if_cancelled
from core.car.design import CarDesign
from core.plane import Vec
from core.track.caching import forget_tracks
from core.track.checks.drafts import unfinished
from core.track.checks.finding import Finding
from core.track.checks.fitness import findings
from core.track.checks.gaps import Gap
from core.track.checks.passage import narrowest
from core.track.circuit import Circuit
from core.track.geometry.bends import Bend, bends_of
from core.track.geometry.finish_line import FinishLine
from core.track.geometry.grid import STANDARD_CAR, grid_boxes
from core.track.geometry.road import road_of
from core.track.real_size import floor_size


@dataclass(frozen=True, eq=False)
class Analysis:
    """What `analyse` found. For a draft, only `findings` is filled in."""

    circuit: Circuit
    findings: list[Finding] = field(default_factory=list)
    art: TrackArt | None = None
    narrowest: Gap | None = None
    grid: list[Vec] = field(default_factory=list)  # the middle of each box: along the line, and to the left of it
    bends: tuple[Bend, ...] = ()
    lap: float = 0.0
    size: tuple[float, float] = (0.0, 0.0)  # of the floor that it needs
    finish: FinishLine | None = None


def analyse(circuit: Circuit, car: CarDesign | None, *, afresh: bool = False) -> Analysis:
    """Checks and measures a circuit for this car. Safe off the GUI thread while nothing else uses the same road.

    `afresh` first empties the caches, which would fill up with versions of the circuit that have since been edited.
    """
    if afresh:
        forget_tracks()
    if faults := unfinished(circuit):
        return Analysis(circuit, faults)
    road = road_of(circuit)
    size = car.size if car else STANDARD_CAR
    stop_if_cancelled()
    found = findings(circuit, car.name, size) if car else findings(circuit)
    stop_if_cancelled()
    boxes = grid_boxes(road, size)
    grid = [Vec(box.along - size[0] / 2, road.line.pose(box.along - 1e-9).local(box.pose.at).y) for box in boxes]
    art = TrackArt(circuit, boxes, Vec(*size))
    stop_if_cancelled()
    for _ in art.preparing():
        stop_if_cancelled()
    gap = narrowest(road)
    stop_if_cancelled()
    bends = bends_of(road, size[1])
    return Analysis(circuit, found, art, gap, grid, bends, road.lap, floor_size(circuit), road.finish)
