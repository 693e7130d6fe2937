"""Short ways to make the usual widgets, with users' text kept as text."""

import html
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from app.widgets.haste_guard import guard
from app.widgets.icons import set_icon
from app.widgets.theme import GAP

W = TypeVar("W", bound=QWidget)
B = TypeVar("B", bound=QBoxLayout)
STRETCH = None
Cell = QWidget | QLayout | int | None  # a number is that much space


def styled(widget: W, look: str) -> W:
    """Gives a widget one of the looks in `resources/theme.qss`, and returns it."""
    if (widget.property("look") or "") != look:
        widget.setProperty("look", look)
        if widget.parentWidget() or widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):  # else it is new
            widget.style().unpolish(widget)
            widget.style().polish(widget)
    return widget


def plain_tip(text: str) -> str:
    """A tooltip that wraps, and that no name can turn into markup."""
    return "<qt>" + html.escape(text).replace("\n", "<br>") + "</qt>" if text else ""


def plain_caption(text: str) -> str:
    """Escapes ampersands, which mark a shortcut in buttons and menus."""
    return text.replace("&", "&&")


def label(text: str = "", look: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    return styled(made, look)


class ElidedLabel(QLabel):
    """One line that takes whatever width it is given, so that a long name cannot widen the window."""

    def __init__(self, text: str = "", look: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        styled(self, look)

    def minimumSizeHint(self) -> QSize:
        return QSize(20, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
        painter = QPainter(self)
        painter.drawText(self.rect(), self.alignment(), text)
        painter.end()


class Button(QPushButton):
    """A button that ignores a press meant for the previous screen: see `haste_guard`."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not guard.stops_key(event):
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        guard.note_release(event)
        super().keyReleaseEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not guard.stops_click(event):
            super().mousePressEvent(event)


def button(
    text: str, on_click: Callable[[], object] | None = None, *, icon: str = "", look: str = "", tip: str = ""
) -> QPushButton:
    made = styled(Button(plain_caption(" " * bool(icon and text) + text)), look)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setToolTip(plain_tip(tip))
    made.setAccessibleName(text or tip)
    made.setAutoDefault(True)  # so that Enter presses it when it has the focus
    if icon:
        set_icon(made, icon)
        made.setIconSize(QSize(20, 20) if look else QSize(16, 16))
    if on_click:
        made.clicked.connect(lambda: on_click())
    return made


def tool_button(action: QAction, *, text: bool = False) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(action)
    made.setIconSize(QSize(20, 20))
    made.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # its action has a menu item
    if text:
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    return made


def _filled(layout: B, cells: tuple[Cell, ...], gap: int, margin: int) -> B:
    layout.setSpacing(gap)
    layout.setContentsMargins(margin, margin, margin, margin)
    for cell in cells:
        if isinstance(cell, QWidget):
            layout.addWidget(cell)
        elif isinstance(cell, QLayout):
            layout.addLayout(cell)
        elif cell is None:
            layout.addStretch(1)
        else:
            layout.addSpacing(cell)
    return layout


def row(*cells: Cell, gap: int = GAP, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), cells, gap, margin)


def column(*cells: Cell, gap: int = GAP, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), cells, gap, margin)


def frame(layout: QLayout, look: str = "") -> QFrame:
    """A widget that holds the layout, in one of the theme's looks."""
    made = styled(QFrame(), look)
    made.setLayout(layout)
    return made


def scrolling(content: QWidget) -> QScrollArea:
    """Wraps a widget in a scroll area."""
    area = QScrollArea()
    area.setWidget(content)
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return area


def clear(layout: QLayout) -> None:
    """Removes and deletes the layout's widgets."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)


def narrowed(box: QComboBox) -> QComboBox:
    """The combo box, set so that a long name in its list does not widen it."""
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(8)
    box.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
    box.setMaxVisibleItems(12)
    return box


def tab_stops(parent: QWidget) -> list[QWidget]:
    """The widgets in it that Tab can reach, in the order in which it does."""
    stops = []
    widget = parent.nextInFocusChain()
    while widget and widget is not parent:
        if parent.isAncestorOf(widget) and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
            stops.append(widget)
        widget = widget.nextInFocusChain()
    return stops
