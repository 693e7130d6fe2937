"""What each event of a drag race sounds like. Planning makes no sound, so none can give a plan away."""

from app.game.table.view.sound_timing import Sounds
from app.sound.cue import Cue
from core.drag_race import events as ev

LAMP = Cue("beep")
GREEN_LAMP = Cue("beep", pitch=2.0)
LIDS_OFF = Cue("reveal")
_ENGINE = Cue("engine", pitch=1.1, end_pitch=2.4, seconds=0.6)
_SWERVE = Cue("drift", 0.8)
_FATES = {"collided": Cue("crash"), "crashed": Cue("crash"), "scraped": Cue("bump")}


def sounds_of(event: ev.DragEvent) -> Sounds:
    match event:
        case ev.Compared():
            return Sounds(outcome=(Cue("chime", 0.7) if any(event.ways) else Cue("bump", 0.7),))
        case ev.Moved():
            moves = {_ENGINE if way == "forward" else _SWERVE for way in event.ways if way}
            fates = {_FATES[fate] for fate in event.fates if fate in _FATES}
            return Sounds(tuple(moves), outcome=tuple(fates))
        case ev.GameEnded():
            return Sounds((Cue("wreck" if event.result == "tie" else "flag"),))
        case ev.PyramidsReturned():
            return Sounds((Cue("bricks"),))
    return Sounds()
