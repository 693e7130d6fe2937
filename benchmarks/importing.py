"""Times `floorit import`, start-up included, on 10,000 and 100,000 points in each format.

Targets: 10,000 points in 2 s or less, and 100,000 in at most 15 times as long. Exits with 1 if one is missed.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

RUNS = 3


def circuit(count):
    """Metres: a winding lap with a waist that has to be eased apart, and a receiver's noise."""
    angles = np.linspace(0, 2 * np.pi, count, endpoint=False)
    x = 900 * np.cos(angles) + 70 * np.sin(5 * angles)
    y = np.sin(angles) * (10 + 700 * np.cos(angles) ** 2) + 50 * np.sin(x / 110)
    return np.column_stack([x, y]) + np.random.default_rng(1).normal(0, 0.5, (count, 2))


def files(points):
    places = (points / (78_700, 111_300) + (7, 45)).round(7).tolist()
    marks = "\n".join(f'<trkpt lat="{lat}" lon="{lon}"><ele>240</ele></trkpt>' for lon, lat in places)
    rows = [f"{x:.3f},{y:.3f}" for x, y in points.tolist()]
    return {
        "csv": "x,y,width\n" + "".join(f"{row},12\n" for row in rows),
        "geojson": json.dumps({"type": "LineString", "coordinates": places}),
        "gpx": f"<gpx><trk><trkseg>{marks}</trkseg></trk></gpx>",
        "svg": f'<svg xmlns="http://www.w3.org/2000/svg"><path d="M{"L".join(rows)}Z"/></svg>',
    }


def seconds(source):
    command = [sys.executable, "-m", "app", "import", source, "-o", source.with_suffix(".yaml")]
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def main():
    times = {}
    met = True
    with tempfile.TemporaryDirectory() as folder:
        for count in (10_000, 100_000):
            for suffix, text in files(circuit(count)).items():
                (source := Path(folder, f"lap.{suffix}")).write_text(text)
                times.setdefault(suffix, []).append(seconds(source))
    for suffix, (small, large) in times.items():
        ok = small <= 2 and large <= 15 * small
        met &= ok
        verdict = "ok" if ok else "MISSED"
        print(f"{suffix:8} 10,000: {small:.2f} s   100,000: {large:.2f} s ({large / small:.1f} times)   {verdict}")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
