"""All that can be printed for a track, by the names that the screen and `floorit export --style` use."""

from collections.abc import Callable
from typing import NamedTuple

from app.export.drawing import Drawing, Paper
from app.floor_kit.drag_pieces import drag_pieces_page
from app.floor_kit.markers import marker_pages
from app.floor_kit.plan import plan_pages
from app.floor_kit.poster import track_drawing
from app.floor_kit.ruler import ruler_page
from app.floor_kit.rules_page import rules_page
from app.floor_kit.rules_text import burning_rubber_summary, drag_race_summary
from app.floor_kit.tiles import tile_pages
from core.burning_rubber.house_rules import HouseRules
from core.track.circuit import Circuit
from core.track.strip import Strip


class PrintJob(NamedTuple):
    track: Circuit | Strip  # never a draft
    paper: Paper
    rules: HouseRules  # Burning Rubber's


class Printout(NamedTuple):
    title: str
    about: str
    pages: Callable[[PrintJob], list[Drawing]]  # raises `Refused`


def _poster(job: PrintJob) -> list[Drawing]:
    drawing = track_drawing(job.track, job.paper)
    return [drawing] if drawing else []


def _pieces(job: PrintJob) -> list[Drawing]:
    if isinstance(job.track, Strip):
        return [drag_pieces_page(job.paper)]
    return [ruler_page(job.paper), *marker_pages(job.paper)]


def _rules(job: PrintJob) -> list[Drawing]:
    summary = drag_race_summary() if isinstance(job.track, Strip) else burning_rubber_summary(job.rules)
    return [rules_page(summary, job.paper)]


def _kit(job: PrintJob) -> list[Drawing]:
    track = tile_pages if isinstance(job.track, Strip) else plan_pages
    pages = [*track(job.track, job.paper), *_pieces(job), *_rules(job)]
    return [page._replace(title=f"{job.track.name}: floor kit") for page in pages]


PRINTOUTS = {
    "kit": Printout("Whole kit", "All that you need to play: the track, the pieces and the rules.", _kit),
    "plan": Printout(
        "Plan", "A map with measures, to tape the track out from.", lambda job: plan_pages(job.track, job.paper)
    ),
    "tiles": Printout(
        "Full-size tiles", "The track itself, on pages that join up.", lambda job: tile_pages(job.track, job.paper)
    ),
    "pieces": Printout("Pieces", "To cut out: the hinged ruler and markers, or Drag Race's cards.", _pieces),
    "rules": Printout("Rules", "The game on one page.", _rules),
    "poster": Printout("Poster", "The track in full colour, for the wall.", _poster),
}
