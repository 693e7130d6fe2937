"""The fields for looks: a circuit's theme, and the kind, colour and label of scenery and buildings."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QIcon, QPainter
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from app.art.objects import paint_object
from app.art.pictures import object_picture, picture, untinted_icon
from app.art.themes.looks import LOOKS, Look
from app.editor.editor_state import EditorState
from app.editor.panels.fields import field
from app.shell.documents.shelf import tidy_name
from app.widgets.basic import column, plain_tip
from app.widgets.color_swatches import Swatches
from app.widgets.theme import TIGHT
from core.plane import Vec
from core.track.circuit import DECORATED, SCENERY, Circuit, TrackObject
from core.track.editing import objects
from core.track.file import MAX_LABEL

_THEME_ICON = QSize(40, 20)
_KIND_ICON = QSize(24, 20)


def _paint_sample(look: Look, painter: QPainter, area: QRectF) -> None:
    """The ground with something on it, an edge, and the road."""
    painter.fillRect(area, QColor(look.ground))
    painter.fillRect(QRectF(4.2, 0, 4, 4), QColor(look.kerbs[0]))
    painter.fillRect(QRectF(4.2, 1.3, 4, 1.4), QColor(look.kerbs[1]))
    painter.fillRect(QRectF(5, 0, 4, 4), QColor(look.road))
    kind, _, colors, *_ = look.wild[0]
    paint_object(painter, TrackObject(kind, Vec(2.1, 2), color=colors[0], size=3.2 / max(SCENERY[kind])))


class ThemePicker(QComboBox):
    def __init__(self, choose: Callable[[str], object]) -> None:
        super().__init__()
        self.setAccessibleName("Theme")
        self.setToolTip(plain_tip("The ground, the edges and the scenery. It makes no difference to a race."))
        self.setIconSize(_THEME_ICON)
        for theme, look in LOOKS.items():
            sample = picture(_THEME_ICON, QRectF(0, 0, 8, 4), partial(_paint_sample, look))
            self.addItem(untinted_icon(sample), look.name, theme)
        self.activated.connect(lambda: choose(self.currentData()))

    def show_theme(self, theme: str) -> None:
        self.setCurrentIndex(self.findData(theme))


class LookFields(QWidget):
    """For the selected scenery and buildings. It hides while there are none."""

    def __init__(self, state: EditorState) -> None:
        super().__init__()
        self.state = state
        self.kind = QComboBox()
        self.kind.setAccessibleName("Kind")
        self.kind.setToolTip(plain_tip("What it is. No scenery makes any difference to a race."))
        for kind in SCENERY:
            self.kind.addItem(kind.capitalize(), kind)
        self.kind.activated.connect(
            lambda: self._edit("Change the scenery", objects.with_scenery_kind, self.kind.currentData())
        )
        self.colors = Swatches("Colour", usual=True)
        self.colors.picked.connect(lambda color: self._edit("Colour", objects.with_color, color or ""))
        self.label = QLineEdit(maxLength=MAX_LABEL, placeholderText="A name, if you like")
        self.label.setAccessibleName("Label")
        self.label.setToolTip(plain_tip("Words to show on it"))
        self.label.textEdited.connect(lambda typed: self._edit("Label", objects.with_label, tidy_name(typed)))
        self._kind = field("Kind", self.kind)
        self._label = field("Label", self.label)
        self.setLayout(column(self._kind, self._label, self.colors, gap=TIGHT))

    def refresh(self) -> None:
        selected = self.state.selection
        items = [self.state.circuit.objects[index] for index in sorted(selected.objects)]
        items = [item for item in items if item.kind in DECORATED]
        self.setVisible(bool(items) and len(items) == len(selected))
        if not items:
            return
        has_kind = len(items) == 1 and items[0].scenery
        if has_kind and self.kind.itemIcon(0).isNull():  # they are slow to draw, and most selections need none
            for index, kind in enumerate(SCENERY):
                self.kind.setItemIcon(index, QIcon(object_picture(kind, _KIND_ICON)))
        self._kind.setVisible(has_kind)
        self._label.setVisible(len(items) == 1)
        self.kind.setCurrentIndex(self.kind.findData(items[0].kind))
        self.colors.show_color(items[0].color or None)
        if tidy_name(self.label.text()) != items[0].label:
            self.label.setText(items[0].label)

    def _edit(self, text: str, change: Callable[[Circuit, frozenset[int], str], Circuit], value: str) -> None:
        state = self.state
        state.edit(text, lambda: change(state.circuit, state.selection.objects, value), (text, state.selection))
