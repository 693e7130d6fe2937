"""Makes every sound in this folder from sine waves and seeded noise.

Run from the project's folder: python resources/sounds/synthesize.py
"""

import wave
from collections.abc import Callable
from pathlib import Path

import numpy as np

RATE = 22050
PEAK = 0.8
Samples = np.ndarray
C5, E5, G5, C6 = 523.25, 659.26, 783.99, 1046.5


def clock(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE)) / RATE


def decay(seconds: float, time_constant: float, attack: float = 0.001) -> Samples:
    t = clock(seconds)
    return np.minimum(1, t / attack) * np.exp(-t / time_constant) * np.minimum(1, (seconds - t) / (0.2 * seconds))


def swell(seconds: float) -> Samples:
    return np.sin(np.pi * clock(seconds) / seconds)


def noise(seconds: float, low: float, high: float, seed: int) -> Samples:
    """Noise between two frequencies. It is filtered as a whole, so its end runs smoothly into its start."""
    white = np.random.RandomState(seed).standard_normal(len(clock(seconds)))
    hertz = np.fft.rfftfreq(len(white), 1 / RATE)
    band = (hertz / low) ** 2 / (1 + (hertz / low) ** 2) / (1 + (hertz / high) ** 4)
    shaped = np.fft.irfft(np.fft.rfft(white) * band, len(white))
    return shaped / shaped.std()


def tone(hertz: Samples, harmonics: tuple[float, ...] = (1.0,)) -> Samples:
    """A tone whose frequency is given for each sample."""
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    return sum(level * np.sin(number * phase) for number, level in enumerate(harmonics, 1))


def glide(seconds: float, start: float, end: float) -> Samples:
    return start * (end / start) ** (clock(seconds) / seconds)


def note(seconds: float, hertz: float, harmonics: tuple[float, ...] = (1, 0.3, 0.1)) -> Samples:
    return tone(glide(seconds, hertz, hertz), harmonics) * decay(seconds, seconds / 2, 0.006)


def layered(*parts: tuple[float, Samples]) -> Samples:
    """Adds up sounds, each given with the second at which it starts."""
    whole = np.zeros(max(round(start * RATE) + len(part) for start, part in parts))
    for start, part in parts:
        whole[round(start * RATE) :][: len(part)] += part
    return whole


def clack(hertz: float, seed: int) -> Samples:
    """Hard plastic being struck: three overtones that are out of tune with each other, and a snap."""
    ring = sum(
        level * np.sin(2 * np.pi * hertz * ratio * clock(0.05)) for ratio, level in ((1, 1), (1.6, 0.6), (2.3, 0.3))
    )
    return ring * decay(0.05, 0.007) + 0.5 * noise(0.05, 1500, 6000, seed) * decay(0.05, 0.003)


def thump(seconds: float, hertz: float) -> Samples:
    """A low blow, with the overtones that a laptop's speakers need."""
    return tone(glide(seconds, hertz, hertz / 3), (1, 0.5, 0.25)) * decay(seconds, seconds / 4)


def scatter(seconds: float, count: int, seed: int) -> Samples:
    """Bricks that bounce across a floor, ever more faintly."""
    luck = np.random.RandomState(seed)
    shares = luck.uniform(0, 1, count) ** 1.5
    return layered(*((seconds * s, (1 - 0.85 * s) * clack(luck.uniform(1300, 3200), n)) for n, s in enumerate(shares)))


def dice() -> Samples:
    bounces = (0.0, 0.14, 0.25, 0.33, 0.39, 0.43)
    return layered(
        *(
            (lag + at * (1 - lag), 0.78**n * (clack(hertz + 90 * n, n) + 0.5 * thump(0.05, 330)))
            for lag, hertz in ((0.0, 1500), (0.04, 1900), (0.09, 1200))
            for n, at in enumerate(bounces)
        )
    )


def engine() -> Samples:
    """A loop. Every frequency makes a whole number of cycles in it, so it has no seam."""
    t = clock(0.5)
    firing = tone(np.full(len(t), 80.0), tuple((1.6 if 2 <= n <= 5 else 1) / n for n in range(1, 17)))
    lope = 1 + 0.35 * np.sin(2 * np.pi * 40 * t) + 0.15 * np.sin(2 * np.pi * 14 * t)
    return np.tanh(0.7 * firing * lope) + 0.12 * noise(0.5, 200, 1400, 1) * lope


def skid() -> Samples:
    """A loop: two tires that squeal a little apart, over the scrub of the road."""
    waver = noise(0.6, 6, 40, 2)
    tires = tone(900 + 22 * waver, (1, 0.45, 0.2)) + 0.6 * tone(1150 - 30 * waver, (1, 0.3))
    return tires * (1 + 0.2 * noise(0.6, 10, 60, 3)) + 0.3 * noise(0.6, 500, 3000, 4)


def drift() -> Samples:
    squeal = tone(glide(0.5, 800, 1350) + 20 * noise(0.5, 6, 40, 5), (1, 0.4, 0.15))
    return (squeal + 0.5 * noise(0.5, 400, 2500, 6)) * swell(0.5)


def crash() -> Samples:
    crunch = noise(0.3, 250, 3500, 7) * decay(0.3, 0.06)
    return layered((0, np.tanh(1.6 * thump(0.3, 170) + crunch)), (0.04, 0.4 * scatter(0.6, 20, 8)))


def bump() -> Samples:
    return layered((0, thump(0.16, 260)), (0, 0.7 * clack(900, 9)), (0.08, 0.3 * clack(1400, 10)))


def gun() -> Samples:
    return np.tanh(1.2 * noise(0.14, 500, 4500, 11) * decay(0.14, 0.022) + thump(0.14, 420))


def fire() -> Samples:
    roar = noise(0.9, 120, 700, 12) * decay(0.9, 0.5, 0.15)
    luck = np.random.RandomState(13)
    pops = [(luck.uniform(0.1, 0.8), noise(0.02, 1500, 6000, n) * decay(0.02, 0.003)) for n in range(22)]
    return layered((0, roar), *pops)


def explosion() -> Samples:
    rumble = noise(1.1, 50, 450, 14) * decay(1.1, 0.3) + 0.7 * noise(1.1, 300, 3000, 15) * decay(1.1, 0.09)
    return layered((0, np.tanh(rumble + 1.5 * thump(1.1, 110))), (0.3, 0.2 * scatter(0.7, 14, 16)))


def hiss() -> Samples:
    return noise(0.45, 2000, 6500, 17) * decay(0.45, 0.2, 0.03)


def wreck() -> Samples:
    """An engine that coughs and dies."""
    coughs = np.maximum(0, tone(glide(0.8, 16, 4))) ** 0.5
    return tone(glide(0.8, 190, 55), (1, 0.8, 0.6, 0.5, 0.3, 0.2)) * coughs * decay(0.8, 0.6, 0.01)


def tow() -> Samples:
    """The truck's two toots, and its winch."""
    horn = (1, 0.7, 0.5, 0.3, 0.2)
    toots = [(at, 0.5 * note(0.15, hertz, horn)) for at in (0, 0.19) for hertz in (311, 392)]
    return layered(*toots, *((0.42 + 0.06 * n, 0.6 * clack(800 + 50 * n, n)) for n in range(6)))


def boost() -> Samples:
    return (tone(glide(0.35, 300, 1200), (1, 0.3)) + 0.5 * noise(0.35, 800, 4000, 18)) * swell(0.35) ** 2


def chime() -> Samples:
    return layered((0, note(0.16, G5)), (0.09, note(0.28, C6)))


def flag() -> Samples:
    brass = (1, 0.6, 0.45, 0.25, 0.12)
    run = [(0.11 * n, note(0.14, hertz, brass)) for n, hertz in enumerate((C5, E5, G5))]
    return layered(*run, *((0.36, 0.6 * note(0.7, hertz, brass)) for hertz in (E5, G5, C6)))


def reveal() -> Samples:
    """A lid that slides off, and pops."""
    pop = tone(glide(0.1, 350, 900), (1, 0.2)) * decay(0.1, 0.03)
    return layered((0, 0.2 * noise(0.14, 900, 4000, 19) * swell(0.14)), (0.11, pop))


# Each with its loudness: the RMS of its loudest twentieth of a second, in dB below full scale
SOUNDS: dict[str, tuple[Callable[[], Samples], float]] = {
    "click": (lambda: clack(2100, 0), -28),
    "dice": (dice, -20),
    "engine": (engine, -19),
    "skid": (skid, -21),
    "drift": (drift, -19),
    "crash": (crash, -10),
    "bump": (bump, -17),
    "bricks": (lambda: scatter(0.25, 6, 20), -22),
    "gun": (gun, -14),
    "fire": (fire, -16),
    "explosion": (explosion, -8),
    "hiss": (hiss, -23),
    "wreck": (wreck, -15),
    "tow": (tow, -17),
    "boost": (boost, -20),
    "chime": (chime, -19),
    "flag": (flag, -14),
    "beep": (lambda: note(0.16, 440, (1, 0, 0.25)), -18),
    "reveal": (reveal, -19),
}


def synthesize(name: str) -> Samples:
    """One sound at its loudness, as 16-bit samples."""
    make, decibels = SOUNDS[name]
    samples = make()
    window = RATE // 20
    loudest = np.sqrt(np.convolve(samples**2, np.ones(window) / window).max())
    gain = min(10 ** (decibels / 20) / loudest, PEAK / np.abs(samples).max())
    return np.round(samples * gain * 32767).astype("<i2")


def main() -> None:
    for name in SOUNDS:
        with wave.open(str(Path(__file__).with_name(f"{name}.wav")), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(synthesize(name).tobytes())


if __name__ == "__main__":
    main()
