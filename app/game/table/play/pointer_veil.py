"""Hides the pointer where a secret choice left it, until it has been moved well away.

The pointer is not moved for the player: Wayland does not allow that, and macOS asks for permission.
"""

import random

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QInputDevice, QMouseEvent, QRegion
from PySide6.QtWidgets import QWidget

RADIUS = 170  # pixels
_OFF_CENTRE = 90  # at most, each way, so that the rim does not point back to the choice


class PointerVeil(QWidget):
    """An unseen disc under the pointer. It has no cursor, and keeps hovers and tooltips from what lies beneath."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.resize(2 * RADIUS, 2 * RADIUS)
        self.setMask(QRegion(self.rect(), QRegion.RegionType.Ellipse))
        self.hide()

    def drop_on(self, spot: QPoint) -> None:
        """Covers this spot of the parent."""
        self.move(spot - self.rect().center() + QPoint(*(random.randint(-_OFF_CENTRE, _OFF_CENTRE) for _ in "xy")))
        self.raise_()
        self.show()

    def leaveEvent(self, event: QEvent) -> None:
        self.hide()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.deviceType() == QInputDevice.DeviceType.TouchScreen:  # a finger leaves no pointer to hide
            self.hide()
