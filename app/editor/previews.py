"""Thumbnails of tracks, for the gallery's cards and for dialogs."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPixmap

from app.art.pictures import picture, track_picture
from app.art.shapes import around
from app.art.strip import StripArt
from app.art.themes.looks import LOOKS
from app.art.themes.surfaces import paint_ground
from app.art.track import track_art_steps
from app.editor.analysis import Analysis
from app.editor.painting import draft_objects
from app.editor.painting.draft_bridges import paint_decks
from app.editor.painting.draft_road import paint_road
from app.editor.painting.draft_start import StartMarks
from core.track.checks.drafts import is_draft
from core.track.circuit import Circuit
from core.track.editing.reshaping import overpasses
from core.track.editing.road import usual_width
from core.track.geometry.centre_line import drawn_line
from core.track.strip import Strip


def circuit_picture_steps(circuit: Circuit) -> Iterator[object]:
    if not is_draft(circuit):
        yield from track_art_steps(circuit)


def circuit_picture(circuit: Circuit, size: QSize) -> QPixmap:
    """A thumbnail of a circuit, finished or not."""
    if not is_draft(circuit):
        return track_picture(circuit, size)

    def paint(painter: QPainter, area: QRectF) -> None:
        paint_ground(painter, area, LOOKS[circuit.theme])
        draft_objects.paint_scenery(painter, area, circuit)
        paint_road(painter, area, circuit, StartMarks(circuit))
        paint_decks(painter, area, circuit, overpasses(circuit).values())
        draft_objects.paint_objects(painter, area, circuit, Analysis(circuit))

    spots = [*drawn_line(circuit).rows.tolist(), *(corner for item in circuit.objects for corner in item.corners)]
    spots += [point for branch in circuit.branches for point in branch.points]
    return picture(size, around(spots, usual_width(circuit) + 2), paint)


def strip_picture(strip: Strip, size: QSize) -> QPixmap:
    art = StripArt(strip)
    return picture(size, art.bounds.adjusted(-0.3, -0.3, 0.3, 0.3), art.paint)
