"""A combo box of the cars or tracks on offer."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import QSignalBlocker, QSize, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListView

from app.art.pictures import car_thumbnail, untinted_icon
from app.shell.documents.offer import D, Offer
from app.shell.documents.own_tags import tag_own
from app.shell.row_pictures import RowPictures, blank_icon
from app.widgets.fitted_box import FittedBox
from core.car.design import CarDesign

_ICON = QSize(44, 22)


def car_icon(design: CarDesign) -> QIcon:
    return untinted_icon(car_thumbnail(design, *_ICON.toTuple()))


class DesignPicker(FittedBox, Generic[D]):
    """Each row's data is its key. It never rests on a design that is unfit, but goes back to the one before."""

    chosen = Signal()

    def __init__(self, offer: Offer[D], name: str, first: str = "", draw: Callable[[D], QIcon] | None = None) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setIconSize(_ICON)
        self._offer = offer
        self._draw = draw
        self._added: dict[str, D] = {}
        self._key = offer.first_fit([first])
        self._blank = blank_icon(_ICON) if draw else QIcon()
        names = offer.own_first()
        self.addItems(list(names.values()))
        with QSignalBlocker(self.model()):  # nothing shows a key
            for row, key in enumerate(names):
                self.setItemData(row, key)
        self._pictures: RowPictures | None = None
        self._show_choice()
        self.currentIndexChanged.connect(self._take_choice)
        offer.withdrawn.connect(self._withdraw)

    @property
    def key(self) -> str:
        return self._key

    @property
    def design(self) -> D:
        return self._added.get(self._key) or self._offer[self._key]

    def choose(self, key: str) -> None:
        """Does nothing if there is no such design."""
        if (index := self.findData(key)) >= 0:
            self.setCurrentIndex(index)

    def _add(self, design: D, words: str) -> str:
        key = f"copy/{len(self._added)}"
        self._added[key] = design
        self.addItem(self._blank, words, key)
        return key

    def choose_design(self, design: D, name: str) -> None:
        """Chooses this design, and adds it to the list if it is none of those."""
        words = name + " (changed)" * (self.findText(name) >= 0)
        self.choose(self._key_of(design, name) or self._add(design, words))

    def _key_of(self, design: D, name: str) -> str | None:
        candidates = *self._offer.called(name), *self._added.items()
        return next((key for key, each in candidates if each == design), None)

    def unchecked(self, key: str) -> D | None:
        """A row's design, for a look at it."""
        return self._added.get(key) or self._offer.unchecked(key)

    def showPopup(self) -> None:
        """The list is made ready only now, since a form has many that are never opened."""
        if self._pictures is None:
            for row in range(self.count()):
                if row != self.currentIndex():
                    self.setItemIcon(row, self._blank)
            tag_own(self)
            if isinstance(view := self.view(), QListView):
                view.setUniformItemSizes(True)
            self._pictures = RowPictures(view, self._picture)
        super().showPopup()

    def _picture(self, key: str) -> QIcon | None:
        return self._draw(design) if self._draw and key and (design := self.unchecked(key)) else None

    def _take_choice(self) -> None:
        key = self.currentData()
        if key != self._key and (key in self._added or self._offer.choose(key)):
            self._key = key
            self._show_choice()
            self.chosen.emit()

    def _show_choice(self) -> None:
        self.choose(self._key)
        if picture := self._picture(self._key):
            self.setItemIcon(self.currentIndex(), picture)

    def _withdraw(self, key: str) -> None:
        self._show_choice()
        self.removeItem(self.findData(key))
