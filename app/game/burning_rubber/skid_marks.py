"""Rubber on the road. It is worked out from the events, so it survives saving and goes with an undo."""

import bisect
import math
from collections.abc import Sequence
from itertools import accumulate, pairwise

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainterPath

from app.art.shapes import pen, polygon
from app.game.burning_rubber.pieces import MARKS
from app.game.table.view.animator import ease
from app.game.table.view.ground_mark import GroundMark
from app.game.table.view.table_view import TableView
from core.burning_rubber.constants import CLICK, DRIFT_SWING
from core.burning_rubber.events import Committed, DiceRolled, Moved
from core.burning_rubber.state import Setup
from core.engine.steps import Event
from core.plane import Pose, Vec

_DEGREES_PER_UNIT = 75.0  # turning this far takes as long as moving a unit
_HARD_BRAKING = 2  # units
_SHORTEST_SLIDE = 3.0  # units


class MovePath:
    """A move's poses joined into one continuous path."""

    def __init__(self, poses: Sequence[Pose]) -> None:
        self._poses = poses
        legs = ((b.at - a.at).length + abs(b.heading - a.heading) / _DEGREES_PER_UNIT for a, b in pairwise(poses))
        self._distances = list(accumulate(legs, initial=0.0))
        self.length = self._distances[-1]

    def pose(self, along: float) -> Pose:
        along = max(0.0, min(self.length, along))
        index = min(bisect.bisect_right(self._distances, along), len(self._poses) - 1)
        first = self._poses[index - 1]
        last = self._poses[index]
        leg = self._distances[index] - self._distances[index - 1]
        share = (along - self._distances[index - 1]) / leg if leg else 1.0
        return Pose(first.at + (last.at - first.at) * share, first.heading + (last.heading - first.heading) * share)

    def smooth(self, along: float) -> Pose:
        """The pose this far along, with the hinges rounded off but exact at both ends."""
        spread = max(0.0, min(0.45, along, self.length - along))
        poses = [self.pose(along + spread * step / 2) for step in range(-2, 3)]
        return Pose(Vec(*(sum(p.at[i] for p in poses) / 5 for i in (0, 1))), sum(p.heading for p in poses) / 5)


class DriftPath(MovePath):
    """A move whose last pose is a drift's swing. The tail slides out all through the bend, and not only at its end."""

    def __init__(self, poses: Sequence[Pose]) -> None:
        super().__init__(poses[:-1])
        self._swing = Pose(poses[-1].at - poses[-2].at, poses[-1].heading - poses[-2].heading)
        bend = next((n for n, pose in enumerate(poses) if pose.heading != poses[0].heading), 1)
        self.slides_from = max(0.0, min(self._distances[bend - 1] - 1, self.length - _SHORTEST_SLIDE))

    def smooth(self, along: float) -> Pose:
        pose = super().smooth(along)
        share = ease(max(0.0, min(1.0, (along - self.slides_from) / (self.length - self.slides_from or 1))))
        return Pose(pose.at + self._swing.at * share, pose.heading + self._swing.heading * share)


def _ends_in_a_swing(move: Moved) -> bool:
    turn = abs(move.poses[-1].heading - move.poses[-2].heading) if len(move.poses) > 2 else 0.0
    return move.gait == "drive" and math.isclose(turn, DRIFT_SWING * CLICK)


class SkidMarks:
    def __init__(self, view: TableView, setup: Setup) -> None:
        self._view = view
        self._setup = setup
        self._marks_by_event: list[tuple[Event, GroundMark | None]] = []
        self._braked = 0
        self._drifting = False

    def show(self, events: Sequence[Event]) -> None:
        """Makes the marks match these events, redrawing only what has changed."""
        seen = self._marks_by_event
        while seen and (len(seen) > len(events) or seen[-1][0] is not events[len(seen) - 1]):
            if item := seen.pop()[1]:
                self._view.remove_mark(item)
        self._drifting = next((event.drift for event, _ in reversed(seen) if isinstance(event, DiceRolled)), False)
        for event in events[len(seen) :]:
            self.add_event(event)
            self.grow(1.0)

    def add_event(self, event: Event) -> None:
        """Takes the next event; it must be given every one, in order. A move's mark starts out empty."""
        if self._marks_by_event and (last := self._marks_by_event[-1][1]) and not last.laid:
            self._view.lay(last)
        item = None
        if isinstance(event, DiceRolled):
            self._drifting = event.drift
        elif isinstance(event, Committed):
            self._braked = sum(charge.size for charge in event.bill if charge.reason == "braking")
        elif isinstance(event, Moved) and self._mark_length(event):
            item = GroundMark()
            rubber = pen(QColor(14, 14, 18, 95), 0.17, *(3, 4) * (event.gait == "tumble"))
            rubber.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
            item.setPen(rubber)
            item.setZValue(MARKS)
            self._view.scene().addItem(item)
        self._marks_by_event.append((event, item))

    def path_of(self, move: Moved) -> MovePath:
        """The way that a car is seen to go, for the latest move."""
        return (DriftPath if self._drifting and _ends_in_a_swing(move) else MovePath)(move.poses)

    def grow(self, share: float) -> None:
        """Draws the mark of the last event, this far along its move."""
        move, item = self._marks_by_event[-1]
        if item is None or not isinstance(move, Moved):
            return
        journey = self.path_of(move)
        (length, width) = self._setup.entrants[move.seat].design.size
        end = min(journey.length * share, self._mark_length(move))
        start = min(end, journey.slides_from) if isinstance(journey, DriftPath) else 0.0
        steps = max(1, min(120, round((end - start) / 0.25)))
        poses = [journey.smooth(start + (end - start) * step / steps) for step in range(steps + 1)]
        path = QPainterPath()
        for along in (-0.3,) if move.gait == "drive" and not isinstance(journey, DriftPath) else (-0.3, 0.29):
            for side in (-0.44, 0.44):
                path.addPolygon(polygon(pose.place(Vec(along * length, side * width)) for pose in poses))
        item.setPath(path)

    def _mark_length(self, move: Moved) -> float:
        if isinstance(journey := self.path_of(move), DriftPath):
            return journey.length
        if move.gait == "drive":
            return float(self._braked) if self._braked >= _HARD_BRAKING else 0.0
        return 0.0 if move.gait in ("turn", "lift", "carry") else journey.length
