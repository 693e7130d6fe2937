"""What sound costs: the window's frames with and without it, and the processor while it plays and after it has stopped.

Run from the project's folder: python benchmarks/sound.py

It plays through miniaudio's null back end, which asks for samples as a sound card would. Frames are of the eight-car
race of `race_view`, at 1920×1080. Muted and sounding runs take turns. Times are the processor's, in all threads, so
they include the mixing and leave out other programs.
"""

import math
import sys
import time
from functools import partial

import race_view
from PySide6.QtCore import QEventLoop, QTimer

from app import settings
from app.sound.cue import Cue
from app.sound.mixer import MOST_VOICES
from app.sound.output import LINGER
from app.sound.speaker import speaker
from app.widgets import haste_guard
from core.documents import shelf

IDLE_SECONDS = 5
MOST_IDLE = 0.001


def share_of_a_core(seconds: float) -> float:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    began = time.process_time()
    loop.exec()
    return (time.process_time() - began) / seconds


def fill_the_mixer() -> None:
    speaker.play(*[Cue("engine", seconds=10.0)] * MOST_VOICES)


def main() -> int:
    circuit = next(each.content for each in shelf("tracks") if each.path.stem == "playroom-grand-prix")
    haste_guard.TIME_TO_SEE = 0.0  # or a drag that starts where the last one did is taken for a slip
    race_view.clock = time.process_time
    times: dict[tuple[str, str], list[float]] = {}
    with race_view.camera.window() as window:
        window.resize(1920, 1080)
        for sound in ("off", "on") * 2:
            settings.SOUND.set(sound)
            window.read_settings()
            times.setdefault(("The preview, painted", sound), []).extend(race_view.preview(window, circuit)[1])
            fill_the_mixer()
            car = window.current.tool.car
            turn = partial(turn_car, window.current.board.display.pieces.cars[car.seat], car.pose)
            times.setdefault(("A car moves", sound), []).extend(race_view.timed(turn))
            speaker.hush()
        fill_the_mixer()
        playing = share_of_a_core(IDLE_SECONDS)
        speaker.hush()
        share_of_a_core(2 * LINGER)
        idle = share_of_a_core(IDLE_SECONDS)
    slowest = {key: sorted(each)[math.floor(0.95 * len(each))] for key, each in times.items()}
    for (name, sound), most in sorted(slowest.items()):
        middle = sorted(times[name, sound])[len(times[name, sound]) // 2]
        print(f"{name}, sound {sound}: median {middle:.1f} ms, 95% {most:.1f} ms; target 16")
    print(f"{MOST_VOICES} sounds at once: {playing:.2%} of a core")
    print(f"Idle after a sound: {idle:.2%} of a core; target {MOST_IDLE:.1%}")
    return idle > MOST_IDLE or max(slowest.values()) > 16


def turn_car(piece, pose, frame: int) -> None:
    piece.set_pose(pose._replace(heading=frame * 3.0))


if __name__ == "__main__":
    sys.exit(main())
