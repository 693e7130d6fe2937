"""Forward, left and right, on the squares that they lead to from one driver's seat."""

from PySide6.QtGui import QPainter

from app.art.pyramids import PAINTS
from app.art.shapes import around, faded, pen, tint
from app.art.signs import BAD, DARK, paint_arrow, paint_chip, pixel
from app.game.drag_race.layout import centre_of
from core.drag_race.moving import move, step
from core.drag_race.pyramids import WAYS, Color
from core.drag_race.state import DragRace
from core.plane import Vec

_WARNINGS = {
    "crashed": ": off the road!",
    "scraped": ": a scrape!",
    "finished": ": the finish!",
    "collided": ": blocked",
}


def paint_direction_signs(painter: QPainter, race: DragRace, seat: int, lit: Color | None) -> None:
    start = centre_of(race.drivers[seat])
    size = round(max(10, min(16, 0.21 / pixel(painter))))
    rival = painter.transform().mapRect(around([centre_of(race.drivers[1 - seat])], 0.42))
    for color, way in WAYS.items():
        if way is None:
            continue
        out = Vec(*step(seat, way))
        paint = PAINTS[color]
        fate = move(race.strip, race.rules.damage, race.drivers, (None, way) if seat else (way, None))[1][seat]
        bad = fate in ("crashed", "scraped")
        # Beyond the strip there is little room, so the sign is small and its label goes beside it.
        half = 0.44 if fate in ("moved", "collided") else 0.26
        at = start + out * (0.56 + half)
        inward = Vec(1 if start.x < race.strip.length / 2 else -1, 0)
        aside = out if fate in ("moved", "collided") else inward
        painter.setPen(pen(paint, 0.08 if color == lit else 0.035))
        painter.setBrush(faded(paint, 0.55) if color == lit else faded(DARK, 0.8))
        painter.drawRoundedRect(around([at], half), 0.1, 0.1)
        ink = tint(paint, 0.7 if color == lit else 0.2)
        paint_arrow(painter, at - out * (0.55 * half), at + out * (0.72 * half), ink, half / 4)
        text = way.capitalize() + _WARNINGS.get(fate, f" ({color})")
        for side in (
            aside,
            (aside + aside.left) * 1.3,
            (aside - aside.left) * 1.3,
        ):  # the first that leaves the rival in sight
            edge = start + side * 0.5 if fate == "finished" else at + side * (half - 0.02)
            if not paint_chip(painter, text, edge, BAD if bad else paint, side, size, [rival]).isEmpty():
                break
