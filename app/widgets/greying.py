"""A control that is greyed out says why: in its tooltip, and at once when it is clicked or met in a menu."""

import html
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QTimer
from PySide6.QtGui import QAction, QMouseEvent
from PySide6.QtWidgets import QMenu, QToolButton, QToolTip, QWidget

from app.widgets.basic import plain_tip

Control = QWidget | QAction
_REASON = "floorit-why-greyed"
_USUAL_TIP = "floorit-usual-tip"
_GREYED_TIP = "floorit-greyed-tip"


def enable_if(control: Control, usable: object, why_not: str) -> None:
    """Enables the control, or greys it out for a reason that a player can act on. Set its usual tooltip first."""
    control.setEnabled(bool(usable))
    reason = "" if usable else why_not
    if reason != (control.property(_REASON) or "") or (reason and control.toolTip() != control.property(_GREYED_TIP)):
        inner = control.findChildren(QWidget) if isinstance(control, QWidget) else []
        for each in (control, *(each for each in inner if each.toolTip())):  # their tips would hide the control's
            _set_reason(each, reason)


def _set_reason(control: Control, reason: str) -> None:
    if control.toolTip() != control.property(_GREYED_TIP):
        control.setProperty(_USUAL_TIP, control.toolTip())
    control.setProperty(_REASON, reason)
    usual: str = control.property(_USUAL_TIP)
    markup = (usual if usual.startswith("<qt>") else plain_tip(usual)).removeprefix("<qt>").removesuffix("</qt>")
    lines = filter(None, [markup, f"<b>{html.escape(reason)}</b>"])
    control.setProperty(_GREYED_TIP, f"<qt>{'<br>'.join(lines)}</qt>")
    control.setToolTip(control.property(_GREYED_TIP) if reason else usual)


def why_greyed(control: Control | None) -> str:
    """The reason that it, or what holds it, was given. Empty if it is not greyed out."""
    if control is None or control.isEnabled():
        return ""
    if isinstance(control, QToolButton) and control.defaultAction():
        return why_greyed(control.defaultAction())
    return control.property(_REASON) or (why_greyed(control.parentWidget()) if isinstance(control, QWidget) else "")


def _explain(control: Control | None, at: QPoint, over: QWidget) -> None:
    """Shows why the control is greyed out, at this point of the screen. For any other, it hides the tooltip."""
    QToolTip.showText(at, plain_tip(why_greyed(control)), over)


class GreyedClicks(QObject):
    """Explains a click on a greyed control. It filters the window's handle, since a greyed button swallows clicks."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonRelease and isinstance(event, QMouseEvent):
            control = self._window.childAt(event.position().toPoint())
            if control and why_greyed(control):  # afterwards, or the click itself would hide the tooltip
                QTimer.singleShot(0, control, partial(_explain, control, event.globalPosition().toPoint(), control))
        return False


class ExplainingMenu(QMenu):
    """A menu that says why the item under the pointer is greyed out."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._explain_item(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self._explain_item(event)  # the click has hidden it

    def _explain_item(self, event: QMouseEvent) -> None:
        _explain(self.actionAt(event.position().toPoint()), event.globalPosition().toPoint(), self)
