"""A scroll area for hundreds of widgets, which are made only as the player scrolls towards them."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtWidgets import QScrollArea, QWidget

from app.widgets.basic import scrolling


def growing_area(content: QWidget, adding: Iterator[object], batch: int) -> QScrollArea:
    """Each step of `adding` puts one more thing into `content`. A batch of them must more than fill the area."""
    area = scrolling(content)
    bar = area.verticalScrollBar()

    def grow() -> None:
        if bar.value() >= bar.maximum() - bar.pageStep() or not area.isVisible():
            list(islice(adding, batch))

    bar.valueChanged.connect(grow)
    grow()
    return area
