"""How soon the home screen is up, against a bare PySide6 window, and what an idle window costs.

Run from the project's folder: python benchmarks/start_up.py

Each start is a new process, timed from its launch to the end of its window's first paint. The two kinds take turns.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STARTS = 15
MOST = 4
IDLE_SECONDS = 5
PAINTED = """
import os
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget
class PaintWatcher(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False
def run(application, run=QApplication.exec):
    watch = PaintWatcher()
    for widget in QApplication.topLevelWidgets():
        widget.installEventFilter(watch)
    return run()
QApplication.exec = run
"""
BARE = PAINTED + "application = QApplication([]); window = QWidget(); window.show(); application.exec()"
HOME = PAINTED + "from app.cli.main import main; main([])"
IDLE = f"""
import time
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from app.desktop import build_window
from app.warm_up import WarmUp
application = QApplication([])
window = build_window()
window.show()
def wait(seconds):
    QTimer.singleShot(1000 * seconds, lambda: application.exit())
    application.exec()
warm_up = WarmUp(window)
while not warm_up.done:
    wait(1)
navigation = window.navigation
quick, garage = navigation.quick_race, navigation.garage
for name, way in [("Home", None), ("A race", quick), ("Garage", garage), ("Tracks", navigation.tracks)]:
    way and way()
    wait(3)
    began = time.process_time()
    wait({IDLE_SECONDS})
    print(f"Idle, {{name}}: {{(time.process_time() - began) / {IDLE_SECONDS}:.2%}} of a core")
"""


def run(code: str) -> float:
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True, timeout=120)
    return 1000 * (time.perf_counter() - began)


def main() -> int:
    bare, home = map(statistics.median, zip(*[(run(BARE), run(HOME)) for _ in range(STARTS)], strict=True))
    verdict = "met" if home <= MOST * bare else "MISSED"
    print(f"Bare window {bare:.0f} ms, home screen {home:.0f} ms: {home / bare:.1f} times; target {MOST}: {verdict}")
    sys.stdout.flush()
    run(IDLE)
    return home > MOST * bare


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FLOORIT_HOME"] = folder
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ.setdefault("FLOORIT_AUDIO", "null")
        sys.exit(main())
