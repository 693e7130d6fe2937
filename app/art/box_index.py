"""Finds which of many things reach into an area, so that painting a small part of a map costs little."""

from collections.abc import Iterable
from typing import Generic, TypeVar

import numpy as np
from PySide6.QtCore import QRectF

T = TypeVar("T")


class BoxIndex(Generic[T]):
    def __init__(self, boxed: Iterable[tuple[T, QRectF]]) -> None:
        """Each thing comes with its bounds."""
        pairs = list(boxed)
        self._things = [thing for thing, _ in pairs]
        self._edges = np.array([box.getCoords() for _, box in pairs]).reshape(-1, 4).T.copy()

    def within(self, area: QRectF) -> list[T]:
        """Those that reach into the area, in the order in which they were given."""
        left, top, right, bottom = self._edges
        found = (left < area.right()) & (right > area.left()) & (top < area.bottom()) & (bottom > area.top())
        return [self._things[index] for index in np.flatnonzero(found).tolist()]
