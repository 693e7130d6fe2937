"""Runs every command of a built bundle with no Python on the path: python .ci/bundle/check.py dist/floorit/floorit"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CASES = ROOT / "tests/core/track/importers/cases"
COMMANDS = [
    ["check", ROOT / "cars/hornet.yaml", ROOT / "resources/cups", ROOT / "resources/lessons"],
    ["simulate", "--game", "burning-rubber", "--drivers", "pro", "pro", "--laps", "1", "--races", "2", "--jobs", "2"],
    ["simulate", "--game", "drag-race", "--drivers", "ace", "random", "--races", "1", "--jobs", "1"],
    ["search", "--track", "biscuit-tin", "--races", "20", "--jobs", "1", "--save-to", "found"],
    ["import", CASES / "cp1251.gpx", "-o", "journey.yaml"],
    ["import", CASES / "base.svg", "-o", "drawing.yaml"],
    ["import", CASES / "ways-pit-lane.geojson", "-o", "ways.yaml"],
    ["export", ROOT / "cars/hornet.yaml", "-o", "car.ldr"],
    ["export", ROOT / "cars/hornet.yaml", "-o", "car.xml"],
    ["export", ROOT / "cars/hornet.yaml", "-o", "car.png"],
    ["import", "car.png", "-o", "car.yaml"],
    ["export", "drawing.yaml", "-o", "track.svg"],
    ["export", "drawing.yaml", "--style", "plan", "-o", "plan.pdf"],
    ["export", ROOT / "tests/saves/1/burning-rubber-mid-turn.json", "-o", "film.gif"],
    ["run", ROOT / "tests/saves/1/burning-rubber-mid-turn.json"],
]


def check(program: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
        environment |= {"PATH": folder, "FLOORIT_HOME": folder}
        for words in COMMANDS:
            done = subprocess.run([program, *words], cwd=folder, env=environment, capture_output=True, check=False)
            said = " ".join(Path(word).name for word in words)
            if done.returncode or b"Traceback" in done.stderr:
                sys.exit(f"floorit {said} failed:\n{done.stderr.decode(errors='replace')}")
            print(f"ok  floorit {said}", flush=True)


if __name__ == "__main__":
    check(Path(sys.argv[1]).resolve())
