"""Times `floorit import`, start-up included, on 10,000 and 100,000 points in each format, and on hostile files.

Targets: 10,000 points in 2 s or less, and 100,000 in at most 15 times as long; a hostile file refused or finished in
20 s and 1 GB. Times are of the processor. Exits with 1 if one is missed.
"""

import argparse
import io
import json
import os
import statistics
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

import numpy as np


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
    path = " ".join(f"{lon},{lat},0" for lon, lat in places)
    return {
        "csv": "x,y,width\n" + "".join(f"{row},12\n" for row in rows),
        "geojson": json.dumps({"type": "LineString", "coordinates": places}),
        "gpx": f"<gpx><trk><trkseg>{marks}</trkseg></trk></gpx>",
        "kml": f"<kml><Placemark><LineString><coordinates>{path}</coordinates></LineString></Placemark></kml>",
        "svg": f'<svg xmlns="http://www.w3.org/2000/svg"><path d="M{"L".join(rows)}Z"/></svg>',
    }


def hostile_files():
    laughs = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    yield "entity-bomb.gpx", f'<!DOCTYPE gpx [<!ENTITY e0 "ha">{laughs}]><gpx>&e9;</gpx>'.encode()
    yield "outside-entity.svg", b'<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]><svg>&a;</svg>'
    yield "many-tags.gpx", b"<gpx>" + b'<a b=""/>' * 990_000 + b"</gpx>"
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("doc.kml", "w") as member,
    ):
        member.writelines([bytes(2**20)] * 200)
    yield "zip-bomb.kmz", packed.getvalue()
    random = np.random.default_rng(1)
    corners = random.normal(0, 0.2, (71, 71, 2)) + np.indices((71, 71)).T
    streets = [corners[i : i + 2, j] for i in range(70) for j in range(71)]
    streets += [corners[i, j : j + 2] for i in range(71) for j in range(70)]
    spokes = [np.array([(0, 0), end]) for end in random.normal(0, 30, (3000, 2))]
    scribbles = random.uniform(0, 70, (3000, 40, 2))
    for name, lines in (("5000-forks", streets), ("one-fork", spokes), ("scribbles", scribbles)):
        places = [(line / 2000 + (7, 45)).round(7).tolist() for line in lines]
        yield f"{name}.geojson", json.dumps({"type": "MultiLineString", "coordinates": places}).encode()


def cost(source):
    """The exit status, seconds and megabytes of one import."""
    command = [sys.executable, "-m", "app", "import", source, "-o", source.with_suffix(".yaml")]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        if "Traceback" in (said := process.stderr.read()):
            raise RuntimeError(said)
        _, status, usage = os.wait4(process.pid, 0)
    return status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def large(folder, runs):
    times = {}
    for count in (10_000, 100_000):
        for suffix, text in files(circuit(count)).items():
            (source := folder / f"lap.{suffix}").write_text(text)
            statuses, seconds, _ = zip(*(cost(source) for _ in range(runs)), strict=True)
            times.setdefault(suffix, []).append(np.inf if any(statuses) else statistics.median(seconds))
    for suffix, (small, big) in times.items():
        figures = f"10,000: {small:.2f} s   100,000: {big:.2f} s ({big / small:.1f} times)"
        yield f"{suffix:8} {figures}", small <= 2 and big <= 15 * small


def hostile(folder, runs):
    for name, content in hostile_files():
        (folder / name).write_bytes(content)
        statuses, seconds, megabytes = zip(*(cost(folder / name) for _ in range(runs)), strict=True)
        figures = f"{max(seconds):.1f} s, {max(megabytes):.0f} MB"
        yield (
            f"{name:22} {'refused' if any(statuses) else 'finished'}: {figures}",
            max(seconds) <= 20 and max(megabytes) <= 1024,
        )


def main():
    parts = {"large": large, "hostile": hostile}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    met = True
    with tempfile.TemporaryDirectory() as folder:
        for name in [options.only] if options.only else parts:
            for report, ok in parts[name](Path(folder), options.runs):
                print(f"{report}   {'ok' if ok else 'MISSED'}", flush=True)
                met &= ok
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
