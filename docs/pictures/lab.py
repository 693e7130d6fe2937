"""The lab, with Grand Prix and By the book side by side."""

import camera
from PySide6.QtTest import QTest

from app.lab.setup_screen import LabScreen

if __name__ == "__main__":
    with camera.window() as window:
        window.push(screen := LabScreen(window))
        screen.form.compare.setChecked(True)
        screen.races.setValue(60)
        screen.seed.setValue(1)
        screen.start.click()
        while window.current.runner.busy:
            QTest.qWait(250)
        camera.shoot(window, "lab")
