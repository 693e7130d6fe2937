"""What sound costs: the window's frames with and without it, and the processor while it plays and after it has stopped.

Run from the project's folder: python benchmarks/sound.py [--row WORDS] [--theme NAME] [--cpu]

It plays through miniaudio's null back end, which asks for samples as a sound card would. Frames are of the eight-car
race of `race_view` on Playroom Grand Prix, at 1920×1080, muted and then sounding.
"""

import sys
import time
from itertools import product

import race_view
from frames import Bench
from PySide6.QtCore import QEventLoop, QTimer

from app import settings
from app.game.burning_rubber.quick_start import shipped
from app.sound.cue import Cue
from app.sound.mixer import MOST_VOICES
from app.sound.output import LINGER
from app.sound.speaker import speaker
from core.track.circuit import Circuit

PROCESSOR = "The processor, while sounds play and after"
IDLE_SECONDS = 4
MOST_IDLE = 0.001


def share_of_a_core(seconds: float) -> float:
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    began = time.process_time()
    loop.exec()
    return (time.process_time() - began) / seconds


def fill_the_mixer() -> None:
    speaker.play(*[Cue("engine", seconds=10.0)] * MOST_VOICES)


def is_idle_afterwards() -> bool:
    """Prints the processor's share while the mixer is full, and once it has stopped."""
    fill_the_mixer()
    print(f"{MOST_VOICES} sounds at once: {share_of_a_core(IDLE_SECONDS):.2%} of a core", flush=True)
    speaker.hush()
    share_of_a_core(2 * LINGER)
    idle = share_of_a_core(IDLE_SECONDS)
    print(f"Idle after a sound: {idle:.2%} of a core; target {MOST_IDLE:.1%}")
    return idle <= MOST_IDLE


def main() -> int:
    bench = Bench(__doc__)
    circuit = shipped("tracks", "playroom-grand-prix", Circuit)
    with race_view.camera.window() as window:
        window.resize(1920, 1080)
        bench.settle_in(window)
        for theme, sound in product(bench.themes, ("off", "on")):
            settings.SOUND.set(sound)
            window.read_settings()
            if bench.wants(dragging := f"The preview, sound {sound}", moving := f"A car moves, sound {sound}"):
                screen = race_view.open_race(bench, window, circuit, theme)
                if bench.wants(dragging):
                    bench.report(dragging, theme, *race_view.preview(bench, screen))
                if bench.wants(moving):
                    fill_the_mixer()
                    bench.report(moving, theme, *race_view.move_a_car(bench, screen))
                    speaker.hush()
        if bench.wants(PROCESSOR):
            bench.met.append(is_idle_afterwards())
    return bench.verdict()


if __name__ == "__main__":
    sys.exit(main())
