"""A circuit or a strip on one page, with a scale bar and its size on a real floor."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter

from app.art.pictures import frame
from app.art.shapes import pen
from app.art.strip import StripArt
from app.art.track import track_art
from app.export.drawing import PAPERS, Drawing, Paper
from app.widgets.painted_widget import write
from core.track.checks.drafts import is_draft
from core.track.checks.passage import narrowest
from core.track.circuit import Circuit
from core.track.geometry.road import road_of
from core.track.real_size import MM_PER_UNIT, floor_size, on_the_floor
from core.track.strip import Strip
from core.track.writer import track_yaml

# In pixels
_MARGIN = 40
_HEAD = 62
_FOOT = 62
_INK = "#1b1d22"
_MUTED = "#5d6470"
_ALIGN = Qt.AlignmentFlag


def track_drawing(track: Circuit | Strip, paper: Paper = PAPERS["a4"]) -> Drawing | None:
    """None for a circuit that is still a draft."""
    if isinstance(track, Strip):
        art = StripArt(track)
        return _page(track, paper, art.bounds.adjusted(-0.4, -0.4, 0.4, 0.4), art.paint)
    if not is_draft(track):
        plan = track_art(track)
        return _page(track, paper, plan.bounds.adjusted(-3, -3, 3, 3), plan.paint)
    return None


def facts(track: Circuit | Strip) -> tuple[str, str]:
    """Two captions: the track's own measures, and the floor that it needs."""
    floor = f"On a real floor: {on_the_floor(*floor_size(track))}"
    if isinstance(track, Strip):
        return f"A strip for Drag Race, {track.length} squares long, with {track.lanes} lanes.", floor
    road = road_of(track)
    laps = "A stage" if track.stage else f"{track.laps} lap{'s' * (track.laps > 1)}"
    lap = f"{road.lap:.0f} units ({on_the_floor(road.lap)})"
    return f"{laps} of {lap}, {narrowest(road).width:.3g} units wide at the narrowest.", floor


def bar_length(room: float) -> float:
    """The longest of 1, 2, 5, 10, 20 and so on that fits in this many units."""
    tens = 10.0 ** math.floor(math.log10(room))
    return max(step * tens for step in (1, 2, 5) if step * tens <= room)


def _page(track: Circuit | Strip, paper: Paper, world: QRectF, art: Callable[[QPainter, QRectF], None]) -> Drawing:
    size = (paper.turned() if world.width() >= world.height() else paper).size
    heading = track.name + f", by {track.author}" * bool(track.author)
    return Drawing(track.name, size, partial(_paint, size, heading, facts(track), world, art), track_yaml(track))


def _paint(
    size: QSizeF,
    name: str,
    words: tuple[str, str],
    world: QRectF,
    art: Callable[[QPainter, QRectF], None],
    painter: QPainter,
) -> None:
    page = QRectF(_MARGIN, _MARGIN, size.width() - 2 * _MARGIN, size.height() - 2 * _MARGIN)
    box = page.adjusted(0, _HEAD, 0, -_FOOT)
    painter.save()
    painter.setClipRect(box)
    shown = frame(painter, box, world)
    art(painter, shown)
    painter.restore()
    write(painter, page, name, _INK, 26, _ALIGN.AlignTop, bold=True)
    write(painter, page.adjusted(0, 35, 0, 0), words[0], _MUTED, 14, _ALIGN.AlignTop)
    foot = QRectF(page.left(), box.bottom() + 16, page.width(), _FOOT - 16)
    write(painter, foot, words[1], _INK, 16, _ALIGN.AlignRight, bold=True)
    write(painter, foot.adjusted(0, 23, 0, 0), f"A unit is {MM_PER_UNIT} mm.", _MUTED, 13, _ALIGN.AlignRight)
    units = bar_length(shown.width() / 3)
    step = units * box.width() / shown.width() / 5
    painter.setPen(pen(_INK, 1))
    for block in range(5):
        painter.setBrush(QColor("#ffffff" if block % 2 else _INK))
        painter.drawRect(QRectF(foot.left() + block * step, foot.top() + 5, step, 9))
    caption = f"{units:g} unit{'s' * (units != 1)} = {on_the_floor(units)}"
    write(painter, foot.adjusted(0, 23, 0, 0), caption, _MUTED, 13, _ALIGN.AlignLeft)
