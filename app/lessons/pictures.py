"""What the pictures of lessons and challenges share."""

from app.art.track import track_art_steps
from app.shell.jobs import Steps
from core.burning_rubber.state import Race
from core.engine.saves import SavedGame


def art_steps(model: SavedGame) -> Steps:
    """Works out the art of its circuit, if it has one."""
    if isinstance(race := model.match.state, Race):
        yield from track_art_steps(race.setup.circuit)
