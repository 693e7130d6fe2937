import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication, QGraphicsScene

from app.widgets.map_view import MapView

Device, Phase = QInputDevice.DeviceType, Qt.ScrollPhase


@pytest.mark.parametrize("kind", [Device.Mouse, Device.TouchPad])
@pytest.mark.parametrize(("phase", "zooms"), [(Phase.NoScrollPhase, True), (Phase.ScrollUpdate, False)])
def test_a_wheel_zooms_and_fingers_pan_whatever_the_device_is_called(qtbot, kind, phase, zooms):
    view = MapView(scene := QGraphicsScene())
    scene.setParent(view)
    qtbot.addWidget(view)
    device = QPointingDevice("it", 7, kind, QPointingDevice.PointerType.Generic, QInputDevice.Capability.Scroll, 1, 3)
    at, zoom, centre = QPointF(50, 50), view.zoom, view.centre
    held = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    source = Qt.MouseEventSource.MouseEventNotSynthesized
    event = QWheelEvent(at, at, QPoint(0, 15), QPoint(0, 120), *held, phase, False, source, device)
    QApplication.sendEvent(view.viewport(), event)
    assert (view.zoom > zoom) == zooms and view.centre != centre
