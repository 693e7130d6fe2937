"""What is drawn over the track to work on it. Handles are sized in pixels, so no zoom changes them."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from itertools import product

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QPolygonF

from app.art.car import paint_car, paint_shadow
from app.art.shapes import around, disc, faded, ink_on, pen, polygon, posed, qpoint, stroke
from app.art.signs import BAD, DARK, GOOD, LIGHT, RISKY, paint_chip, pixel
from app.art.sprites import paint_in_pixels
from app.art.themes.looks import LOOKS
from app.editor.captions import counted
from app.editor.editor_state import EditorState
from app.widgets.icons import icon
from app.widgets.key_names import native_keys
from core.car.design import CarDesign
from core.plane import Pose, Vec
from core.track.geometry.bends import Bend
from core.track.geometry.centre_line import drawn_line
from core.track.geometry.handles import Handle

SELECTED = "#ffc61a"
MOST_MARKS = 40
_CLICKS = (GOOD, "#ffe14d", "#ff8a1f", BAD, "#c26bff")  # for bends of one click, up to five or more
_DOT_REACH = 10  # pixels
_KNOB = QRectF(-12, -12, 24, 24)


@lru_cache(maxsize=64)
def _mark(radius: float, edge: str, edge_width: float, inside: str | None, square: bool, ratio: float) -> QPixmap:
    side = 2 * math.ceil(radius + edge_width)
    pixmap = QPixmap(QSize(side, side) * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        stroke(painter, edge, edge_width)
        if inside:
            painter.setBrush(QColor(inside))
        rounding = 1 if square else radius
        painter.drawRoundedRect(around([(side / 2, side / 2)], radius), rounding, rounding)
    return pixmap


def _stamp(painter: QPainter, spots: Iterable[Sequence[float]], mark: QPixmap) -> None:
    """Copies the mark, pixel for pixel, to each of the spots that is in view."""
    place = painter.transform()
    side = mark.deviceIndependentSize().width()
    (across, up) = (place.m11(), place.m22())
    (left, top) = (place.dx() - side / 2, place.dy() - side / 2)
    width = painter.device().width()
    height = painter.device().height()
    painter.resetTransform()
    for spot in spots:
        x = spot[0] * across + left
        y = spot[1] * up + top
        if -side < x < width and -side < y < height:
            painter.drawPixmap(QPointF(x, y), mark)
    painter.setTransform(place)


def paint_dots(
    painter: QPainter, spots: Sequence[Sequence[float]], color: str, radius: float, *, square: bool = False
) -> None:
    if spots:
        _stamp(painter, spots, _mark(radius, DARK, 1.5, color, square, painter.device().devicePixelRatioF()))


def paint_knob(painter: QPainter, at: Vec, name: str, *, highlighted: bool = False) -> None:
    box = _KNOB.translated(painter.transform().map(qpoint(at)))
    paint_in_pixels(painter, ("knob", name, highlighted), box, partial(_draw_knob, name, highlighted))


def _draw_knob(name: str, highlighted: bool, painter: QPainter, box: QRectF) -> None:
    painter.translate(box.center())
    disc(painter, DARK, 0, 0, 12)
    disc(painter, SELECTED if highlighted else LIGHT, 0, 0, 10.5)
    icon(name, DARK).paint(painter, QRect(-7, -7, 14, 14))


def paint_line(painter: QPainter, points: list[Vec], color: str, *dashes: float, closed: bool = False) -> None:
    """A line with a dark edge, so that it shows on any ground."""
    _paint_lines(painter, [polygon([*points, *points[:closed]])], color, *dashes, closed=closed)


def _paint_lines(painter: QPainter, lines: list[QPolygonF], color: str, *dashes: float, closed: bool) -> None:
    for ink, width, pattern in ((faded(DARK, 0.55), 3.6, ()), (QColor(color), 1.8, dashes)):
        edge = pen(ink, width * pixel(painter), *pattern)
        if closed:  # hundreds may be selected, and round corners cost most of the time
            edge.setJoinStyle(Qt.PenJoinStyle.BevelJoin)
            edge.setCapStyle(Qt.PenCapStyle.SquareCap)
        painter.setPen(edge)
        for line in lines:
            painter.drawPolyline(line)


def paint_handles(painter: QPainter, area: QRectF, state: EditorState) -> None:
    """A curve's handle is round and a sharp corner's is square. Those that are selected are larger too."""
    chosen = state.selection.by_road
    reach = _DOT_REACH * pixel(painter)
    left, bottom, right, top = area.left() - reach, area.top() - reach, area.right() + reach, area.bottom() + reach
    spots = defaultdict[tuple[bool, bool], list[Handle]](list)
    for road, line in enumerate(state.lines):
        picked = chosen.get(road, ())
        for number, handle in enumerate(line.handles):
            if left < handle.x < right and bottom < handle.y < top:
                spots[handle.sharp, number in picked].append(handle)
    for (sharp, selected), alike in sorted(spots.items()):
        paint_dots(painter, alike, SELECTED if selected else LIGHT, 6.5 if selected else 4.5, square=sharp)
    paint_halos(painter, state, state.selection.objects, SELECTED)


def paint_halos(painter: QPainter, state: EditorState, indexes: Iterable[int], color: str) -> None:
    """Outlines these objects."""
    pixel_size = pixel(painter)
    outlines = []
    rings = defaultdict[int, list[Vec]](list)  # by radius, in pixels
    for item in (state.circuit.objects[index] for index in indexes):
        if item.outline or item.scenery or item.kind == "blockade":
            corners = item.corners
            outlines.append(polygon([*corners, corners[0]]))
        else:
            rings[round(item.reach / pixel_size) + 4].append(item.at)
    if outlines:
        _paint_lines(painter, outlines, color, closed=True)
    for radius, spots in rings.items():
        _stamp(painter, spots, _mark(radius - 1, color, 2, None, False, painter.device().devicePixelRatioF()))


def paint_grid(painter: QPainter, area: QRectF, state: EditorState) -> None:
    step = state.grid_step
    inks = dict.fromkeys((LIGHT, ink_on(LOOKS[state.circuit.theme].ground).name()))  # for the road, and the ground
    while step < 8 * pixel(painter):
        step *= 5
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for ink, (pitch, strength) in product(inks, ((step, 0.13), (5 * step, 0.22))):
        xs = range(math.ceil(area.left() / pitch), math.floor(area.right() / pitch) + 1)
        ys = range(math.ceil(area.top() / pitch), math.floor(area.bottom() / pitch) + 1)
        stroke(painter, faded(ink, strength), 0)
        painter.drawLines([QLineF(x * pitch, area.top(), x * pitch, area.bottom()) for x in xs])
        painter.drawLines([QLineF(area.left(), y * pitch, area.right(), y * pitch) for y in ys])
    painter.restore()


def paint_findings(painter: QPainter, state: EditorState) -> None:
    """Rings each problem, numbered as in the list."""
    for number, finding in enumerate(state.analysis.findings[:MOST_MARKS] if state.circuit.points else [], 1):
        paint_ring(painter, number, finding.at, finding.radius, stops_race=finding.stops_race)


def paint_ring(painter: QPainter, number: int, at: Vec, radius: float, *, stops_race: bool) -> None:
    """A solid ring for a problem that stops a race, and a dashed one for a warning."""
    pixel_size = pixel(painter)
    color = BAD if stops_race else RISKY
    reach = max(radius, 12 * pixel_size)
    stroke(painter, faded(DARK, 0.55), 4.5 * pixel_size)  # or a warning would not show on sand or floorboards
    painter.drawEllipse(qpoint(at), reach, reach)
    stroke(painter, color, 2.5 * pixel_size, *(() if stops_race else (3, 2.5)))
    painter.drawEllipse(qpoint(at), reach, reach)
    paint_chip(painter, str(number), at + Vec(0.71, 0.71) * reach, color, Vec(1, 1))


def paint_bends(painter: QPainter, state: EditorState) -> None:
    circuit = state.analysis.circuit
    pixel_size = pixel(painter)
    centre_line = drawn_line(circuit)
    for bend in state.analysis.bends:
        steps = range(41)
        line = [
            centre_line.section_at(circuit.start + bend.start + (bend.end - bend.start) * n / steps[-1]).pose.at
            for n in steps
        ]
        stroke(painter, faded(_bend_look(bend)[1], 0.9), max(6 * pixel_size, 1.0))
        painter.drawPolyline(polygon(line))
    labels: list[QRectF] = []
    for bend in sorted(state.analysis.bends, key=lambda bend: (-bend.clicks, -bend.middle_clicks)):
        section = centre_line.section_near(bend.apex)
        outward = Vec(0, -math.copysign(1, bend.turn)).turned(section.pose.heading)
        text, color = _bend_look(bend)
        # The sharpest come first. A label with no room on either side is left out until the map is zoomed in.
        tries = (paint_chip(painter, text, bend.apex, color, outward * away, 11, labels) for away in (12, -12))
        labels.append(next((box for box in tries if not box.isEmpty()), QRectF()))


def _bend_look(bend: Bend) -> tuple[str, str]:
    """A bend's label and colour. The colour follows the middle of the road: the widest line is mostly one click."""
    if bend.clicks > 4:
        return "stop and turn", _CLICKS[-1]
    most = max(bend.clicks, min(bend.middle_clicks, 4))
    return f"{bend.clicks}–" * (bend.clicks < most) + counted(most, "click"), _CLICKS[most - 1]


def paint_parked(painter: QPainter, car: CarDesign, pose: Pose) -> None:
    with posed(painter, pose):
        paint_shadow(painter, car, pose.heading)
        paint_car(painter, car)


def paint_empty_hint(painter: QPainter, area: QRectF, theme: str) -> None:
    """Shows how to begin, on an empty map."""
    middle = Vec(area.center().x(), area.center().y())
    reach = min(area.width() / 3.3, area.height() / 2.1)
    turns = [math.radians(degrees) for degrees in range(-80, 265, 4)]
    loop = [middle + Vec(math.cos(t), 0.6 * math.sin(t) - 0.13 * math.cos(2 * t) * -math.sin(t)) * reach for t in turns]
    stroke(painter, faded(ink_on(LOOKS[theme].ground), 0.55), 4 * pixel(painter), 2, 3)
    painter.drawPolyline(polygon(loop))
    paint_knob(painter, loop[-1], "pencil", highlighted=True)
    paint_chip(painter, "Hold the mouse button down and draw a loop", middle, DARK, size=16)
    paint_chip(
        painter,
        native_keys("With keys: Ctrl+T for a template, or P, then the arrows and Space"),
        middle,
        DARK,
        Vec(0, -22),
        11,
    )
