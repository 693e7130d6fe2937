"""What each event of a race sounds like, and the ruler's clicks."""

from itertools import zip_longest

from app.game.table.view.sound_timing import Sounds
from app.sound.cue import Cue
from app.sound.speaker import speaker
from core.burning_rubber import events as ev
from core.burning_rubber.constants import Ruler
from core.engine.steps import Event

DICE = Cue("dice")
_BETWEEN_SHOTS = 0.12  # seconds, as between their tracers
_MOST_SHOTS = 6
_BETWEEN_CLICKS = 0.03
_MOST_CLICKS = 3
_NOTICES = {
    "wiped-out": Cue("crash", 0.7, 0.8),
    "wrecked": Cue("wreck"),
    "stranded": Cue("wreck"),
    "towed": Cue("tow"),
    "returned": Cue("tow"),
    "drifted": Cue("drift"),
    "doused": Cue("hiss"),
    "drafted": Cue("boost"),
    "pitted": Cue("chime"),
    "back-on-course": Cue("chime"),
    "left-course": Cue("beep", pitch=0.6),
    "moved-aside": Cue("bump", 0.6),
    "righted": Cue("bump"),
}


def engine_pitch(speed: int) -> float:
    """An octave above idling at speed 6, and two at 18."""
    return 0.8 * (1 + speed / 6)


class RaceSounds:
    def __init__(self) -> None:
        self._speeds = (0, 0)  # before and after the last choice of speed

    def of(self, event: Event) -> Sounds:
        """The event's sounds. Give it the events in order, since a move sounds at the speed that was chosen for it."""
        match event:
            case ev.Committed():
                self._speeds = event.was, event.speed
            case ev.Moved():
                return self._moved(event.gait)
            case ev.DiceRolled() if event.boost:
                return Sounds(outcome=(Cue("boost"),))
            case ev.GripChanged() if event.driving:
                return Sounds((Cue("chime"),))
            case ev.Crashed() | ev.Rammed():
                return Sounds((Cue("crash"),))
            case ev.Nudged() | ev.RanOver():
                return Sounds((Cue("bump"),))
            case ev.Jinked() if event.clicks:
                return Sounds((Cue("drift", 0.7, 1.4),))
            case ev.Shot():
                shots = (Cue("gun", delay=n * _BETWEEN_SHOTS) for n in range(min(event.shots, _MOST_SHOTS)))
                return Sounds(tuple(shots), outcome=(Cue("bump", pitch=1.5),) * bool(event.hits))
            case ev.Lost():
                return Sounds((Cue("bricks"),))
            case ev.HazardRolled(hazard="explosion"):
                return Sounds((Cue("explosion"),))
            case ev.HazardRolled(hazard="flames"):
                return Sounds((Cue("fire"),))
            case ev.HazardRolled(hazard="fire-check") if event.hits:
                return Sounds(outcome=(Cue("fire"),))
            case ev.HazardRolled(hazard="engine") if event.hits:
                return Sounds(outcome=(Cue("wreck", pitch=1.6),))
            case ev.Landed():
                return Sounds(outcome=(Cue("bump", pitch=0.8),))
            case ev.Finished():
                return Sounds((Cue("flag", 1.0 if event.place == 1 else 0.6),))
            case ev.Noticed() if event.what in _NOTICES:
                return Sounds((_NOTICES[event.what],))
        return Sounds()

    def _moved(self, gait: ev.Gait) -> Sounds:
        was, speed = self._speeds
        if gait == "drive":
            return Sounds(loops=(Cue("engine", pitch=engine_pitch(was), end_pitch=engine_pitch(speed)),))
        if gait in ("skid", "slide", "spin"):
            return Sounds(loops=(Cue("skid", end_pitch=0.7 if gait == "spin" else 0.9),))
        if gait == "tumble":
            return Sounds(loops=(Cue("bump", pitch=0.9, end_pitch=0.6), Cue("bricks")))
        return Sounds()


class RulerClicks:
    """Clicks as a ruler bends. A secret one is silent, since its clicks could be counted."""

    def __init__(self, ruler: Ruler, *, secret: bool) -> None:
        self._ruler = ruler
        self._secret = secret

    def bend_to(self, ruler: Ruler) -> None:
        clicks = sum(abs(old - new) for old, new in zip_longest(self._ruler, ruler, fillvalue=0))
        self._ruler = ruler
        if not self._secret:
            speaker.play(*(Cue("click", delay=n * _BETWEEN_CLICKS) for n in range(min(clicks, _MOST_CLICKS))))
