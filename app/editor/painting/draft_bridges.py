"""A plain likeness of the bridges, for whatever has changed since the last analysis."""

import math

import numpy as np
import shapely
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from app.art.bridges import PARAPET_WIDTH
from app.art.shapes import around, path_of
from app.art.themes.looks import LOOKS
from core.plane import turn_between
from core.track.circuit import Bridge, Circuit
from core.track.editing.bridges import crossing_at, drawn_network
from core.track.geometry.levels import RAMP
from core.track.geometry.network import Network

_REACH = 25.0  # of a bridge, from its crossing
_FLATTEST = 0.25  # the sine of a crossing's angle, below which its deck is drawn no longer


def paint_decks(painter: QPainter, area: QRectF, circuit: Circuit) -> None:
    look = LOOKS[circuit.theme]
    network = drawn_network(circuit) if circuit.bridges else None
    for bridge in circuit.bridges:
        if network and around([bridge.at], _REACH).intersects(area) and (deck := _deck(circuit, network, bridge)):
            line, width = deck
            for color, reach in ((look.parapet, width / 2 + PARAPET_WIDTH), (look.deck, width / 2)):
                painter.fillPath(path_of(line.buffer(reach, quad_segs=2, cap_style="flat")), QColor(color))


def _deck(circuit: Circuit, network: Network, bridge: Bridge) -> tuple[shapely.LineString, float] | None:
    """The middle of the upper road from ramp to ramp, and its width."""
    if (crossing := crossing_at(circuit, bridge.at)) is None:
        return None
    over, under = crossing.upper_and_lower(bridge)
    line = network.lines[over.branch]
    below = network.lines[under.branch]
    angle = math.radians(turn_between(line.pose(over.along).heading, below.pose(under.along).heading))
    reach = below.width(under.along) / 2 / max(abs(math.sin(angle)), _FLATTEST) + RAMP
    steps = np.linspace(-reach, reach, 9).tolist()
    return shapely.LineString([line.pose(over.along + step).at for step in steps]), line.width(over.along)
