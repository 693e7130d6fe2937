"""A game's highlights, each a click from its moment in the replay: as a list for the results, and as a menu."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QSizePolicy

from app.game.table.view.badge import Badge
from app.game.table.view.board import Player
from app.widgets.basic import STRETCH, ElidedLabel, button, column, frame, label, plain_caption, row, scrolling, styled
from app.widgets.icons import icon
from app.widgets.theme import GAP, PAD, TIGHT, theme
from core.engine.highlights import Highlight

_ROW = 32  # pixels
_ROWS_SHOWN = 7.5  # the half shows that the list scrolls


def fill_menu(menu: QMenu, highlights: Sequence[Highlight], choose: Callable[[Highlight], object]) -> None:
    """Makes the menu a list of the highlights."""
    menu.clear()
    for highlight in highlights:
        menu.addAction(plain_caption(f"{highlight.title}: {highlight.words}"), partial(choose, highlight))
    if not highlights:
        menu.addAction("Nothing to tell yet").setEnabled(False)


class HighlightList(QFrame):
    chosen = Signal(object)
    film_chosen = Signal(object)  # a highlight, or None for the whole game

    def __init__(self, highlights: Sequence[Highlight], player: Callable[[int], Player]) -> None:
        super().__init__()
        styled(self, "panel")
        self.rows = [self._row(highlight, player(highlight.seat)) for highlight in highlights]
        self.gifs = [self._gif_button("GIF", highlight) for highlight in highlights]
        lines = [row(watch, gif, gap=TIGHT) for watch, gif in zip(self.rows, self.gifs, strict=True)]
        area = scrolling(frame(column(*lines, STRETCH, gap=TIGHT)))
        area.setFixedHeight(round((_ROW + TIGHT) * min(len(lines), _ROWS_SHOWN)))
        whole = self._gif_button("Whole race as a GIF", None)
        head = row(label("Highlights", "title"), ElidedLabel("Click one to watch it", "muted"), STRETCH, whole, gap=PAD)
        self.setLayout(column(head, area, margin=PAD))

    def _gif_button(self, text: str, highlight: Highlight | None) -> QPushButton:
        tip = "Save as an animated picture, to send to a friend"
        made = button(text, partial(self.film_chosen.emit, highlight), icon="export", tip=tip)
        made.setFixedHeight(_ROW)
        if highlight:
            made.setAccessibleName(f"Save as a GIF: {highlight.words}")
        return made

    def _row(self, highlight: Highlight, player: Player) -> QPushButton:
        made = button("", partial(self.chosen.emit, highlight), tip=f"{highlight.title}: {highlight.words}")
        made.setFixedHeight(_ROW)
        made.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        title = ElidedLabel(highlight.title, "strong")
        title.setFixedWidth(104)
        play = label()
        play.setPixmap(icon("play", theme().muted).pixmap(16, 16))
        cells = row(badge := Badge(20, player), title, ElidedLabel(highlight.words), play)
        badge.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        cells.setStretch(2, 1)
        cells.setContentsMargins(GAP, 0, GAP, 0)
        made.setLayout(cells)
        return made
