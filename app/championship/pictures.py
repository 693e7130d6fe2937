"""Pictures of any game's tracks and players."""

from typing import Any

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPixmap

from app.art.pictures import car_thumbnail
from app.art.pyramids import driver_picture
from app.art.strip import StripArt
from app.art.track import track_art
from app.widgets.preview import Painting
from core.drag_race.constants import SIZES
from core.engine.organiser import Competitor
from core.track.circuit import Circuit
from core.track.strip import Strip


def track_painting(track: Circuit | Strip) -> tuple[QRectF, Painting]:
    """The part of the world that shows the track, and what paints it."""
    art = track_art(track) if isinstance(track, Circuit) else StripArt(track)
    margin = art.bounds.width() / 30
    return art.bounds.adjusted(-margin, -margin, margin, margin), art.paint


def portrait(competitor: Competitor[Any], number: int, size: QSize) -> QPixmap:
    """Their car in their colour or, in a game without cars, their driver."""
    if competitor.car:
        return car_thumbnail(competitor.car.repainted(competitor.color), size.width(), size.height())
    return driver_picture(size, max(SIZES), number, competitor.color)
