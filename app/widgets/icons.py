"""Icons from `resources/icons`, drawn in the theme's ink."""

from functools import cache

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QAction, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QWidget

from app.widgets.theme import theme
from core.files import folders

_PROPERTY = "floorit-icon"


@cache
def icon(name: str, color: str, disabled: str | None = None) -> QIcon:
    source = (folders.shipped("resources") / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    made = QIcon()
    for mode, ink in ((QIcon.Mode.Normal, color), (QIcon.Mode.Disabled, disabled or color)):
        renderer = QSvgRenderer(QByteArray(source.replace("currentColor", ink).encode()))
        for side in (20, 40, 80):
            pixmap = QPixmap(side, side)
            pixmap.fill(Qt.GlobalColor.transparent)
            painter = QPainter(pixmap)
            renderer.render(painter)
            painter.end()
            made.addPixmap(pixmap, mode)
    return made


def set_icon(target: QAbstractButton | QAction, name: str) -> None:
    """Sets an icon that `refresh_icons` redraws when the theme changes."""
    target.setProperty(_PROPERTY, name)
    ink = theme().on_accent if target.property("look") == "primary" else theme().ink
    target.setIcon(icon(name, ink, theme().faint))


def refresh_icons(root: QWidget) -> None:
    """Redraws the icons under `root` in the current theme."""
    targets: list[QAbstractButton | QAction] = [*root.findChildren(QAction), *root.findChildren(QAbstractButton)]
    for target in targets:
        if name := target.property(_PROPERTY):
            set_icon(target, name)
