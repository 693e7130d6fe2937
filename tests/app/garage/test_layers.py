from dataclasses import replace

from PySide6.QtWidgets import QWidget

from app.game.burning_rubber.quick_start import shipped
from app.garage.workbench.art import BenchTransform
from app.garage.workbench.layers import Layers
from core.car.design import CarDesign


def test_a_patched_picture_is_the_same_as_a_fresh_one(qtbot):
    qtbot.addWidget(bench := QWidget())
    bench.resize(320, 200)
    patched, fresh = (Layers(bench, lambda: BenchTransform(60, 140, 20)) for _ in range(2))
    car = shipped("cars", "hornet", CarDesign)
    whole = patched.car(car).toImage()
    stripped = replace(car, parts=car.parts[1:])
    assert whole != patched.car(stripped).toImage() == fresh.car(stripped).toImage()
