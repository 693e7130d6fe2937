"""Makes the selected parts into one new part of the player's own."""

from collections.abc import Sequence
from itertools import count

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QWidget

from app.garage.captions import EFFECTS, ROLE_NAMES
from app.garage.part_pictures import part_picture
from app.widgets.basic import STRETCH, button, column, label, row
from app.widgets.theme import PAD
from core.car.catalogue import MAX_SIDE, MAX_STROKES, PartKind, Role, catalogue
from core.car.design import Part
from core.car.own_parts import FOLDER, MAX_OWN_PARTS, own_parts, part_yaml, welded, why_no_name
from core.files import folders
from core.files.errors import FileError
from core.files.nodes import MAX_NAME, normalize
from core.files.stems import safe_stem
from core.files.text import write_text


def why_not_weldable(parts: Sequence[Part]) -> str:
    """Why these parts cannot be made into one; or ""."""
    kind = welded("", Role.DECORATION, parts)
    if max(kind.size) > MAX_SIDE:
        return f"A part is at most {MAX_SIDE} dots each way. Select less."
    if len(kind.art) > MAX_STROKES:
        return f"A part is drawn with at most {MAX_STROKES} shapes, and these have {len(kind.art)}. Select fewer."
    if len({part.text for part in parts if part.kind.has_text}) > 1:
        return "A part has one text, and these say different things. Leave some lettering out."
    full = len(own_parts().kinds) >= MAX_OWN_PARTS
    return f"You have {MAX_OWN_PARTS} parts of your own, which is the limit. Move some out of their folder." * full


class OwnPartDialog(QDialog):
    """It is accepted once the part's file is written."""

    def __init__(self, parent: QWidget, parts: Sequence[Part], car_color: str) -> None:
        super().__init__(parent)
        self.setWindowTitle("Make a part of your own")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._parts = parts
        picture = label()
        picture.setPixmap(part_picture(Part.of(welded("", Role.DECORATION, parts)), car_color, 360, 140, 40))
        self.name = QLineEdit(placeholderText="Its name", maxLength=MAX_NAME)
        self.name.setAccessibleName("Name")
        self.role = QComboBox()
        self.role.setAccessibleName("What it is")
        self.role.addItems([*ROLE_NAMES.values()])
        self.effect = label(EFFECTS[Role.DECORATION], "muted", wrap=True)
        self.effect.setMinimumHeight(40)
        self.role.currentIndexChanged.connect(lambda _: self.effect.setText(EFFECTS[self._role]))
        self.fault = label(look="bad", wrap=True)
        keep = button("Keep it", self._keep, look="primary")
        keep.setDefault(True)
        foot = row(STRETCH, button("Cancel", self.reject), keep)
        self.setLayout(column(picture, row(self.name, self.role), self.effect, self.fault, foot, margin=PAD))

    @property
    def _role(self) -> Role:
        return [*ROLE_NAMES][self.role.currentIndex()]

    def _keep(self) -> None:
        name = normalize(self.name.text())
        taken = name in catalogue() or name in own_parts().kinds
        if reason := f"there is a part called {name} already" if taken else why_no_name(name):
            self.fault.setText(f"Not kept: {reason}.")
            return
        try:
            _write(welded(name, self._role, self._parts))
        except FileError as error:
            self.fault.setText(f"Not kept. {error.path}: {error.message}.")
        else:
            self.accept()


def _write(kind: PartKind) -> None:
    stem = safe_stem(kind.name, "part")
    paths = (folders.home() / FOLDER / f"{stem}{f'-{number}' * (number > 1)}.yaml" for number in count(1))
    write_text(next(path for path in paths if not folders.is_file(path)), part_yaml(kind))
