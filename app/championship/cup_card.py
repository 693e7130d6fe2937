"""The races of a new championship: a cup, or any list of tracks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from app.art.pictures import picture, untinted_icon
from app.art.track import track_art_steps
from app.championship.pictures import track_painting
from app.game.table.setup.forms import card, picker
from app.shell.documents.offer import Offer
from app.shell.documents.own_tags import tag_own
from app.shell.jobs import Steps
from app.shell.row_pictures import RowPictures, blank_icon
from app.widgets.basic import button, column, label, row
from app.widgets.greying import enable_if
from app.widgets.theme import TIGHT
from core.championship.state import MAX_RACES, AnyChampionship
from core.track.circuit import Circuit

OWN_CUP = "Our own cup"
_THUMBNAIL = QSize(84, 50)
_LAPS = (1, 2, 3, 5)


class CupCard(QWidget):
    changed = Signal()
    cup_chosen = Signal()

    def __init__(self, cups: Sequence[AnyChampionship], tracks: Offer[Any]) -> None:
        super().__init__()
        self._cups = cups
        self._tracks = tracks
        self.cup = cups[0]  # as it has been changed here
        self.choice = picker()
        self.choice.setAccessibleName("Cup")
        self.choice.addItems([*(cup.name for cup in cups), OWN_CUP])
        self.laps = picker()
        self.laps.setAccessibleName("Laps")
        self.list = QListWidget()
        self.list.setIconSize(_THUMBNAIL)
        self.list.setAccessibleName("The races, in order")
        RowPictures(self.list, self._draw_track, self._preparing_track)
        self.add = picker()
        self.add.setAccessibleName("Add a race")
        self.add.addItem("Add a race…")
        for key, name in tracks.own_first().items():
            self.add.addItem(name, key)
        tag_own(self.add)
        tracks.withdrawn.connect(self._withdraw)
        self.earlier = button("", partial(self._move, -1), icon="up", tip="Race this track earlier")
        self.later = button("", partial(self._move, 1), icon="down", tip="Race this track later")
        self.remove = button("", self._remove, icon="close", tip="Take this race out")
        self._about = label(look="muted", wrap=True)
        self.length = label(look="strong", wrap=True)
        edits = row(self.add, self.earlier, self.later, self.remove, gap=TIGHT)
        cells = row(self.choice, self.laps), self._about, self.list, edits, self.length
        self.setLayout(column(card("Races", *cells)))
        self.laps.setVisible(self.cup.organiser.car_type is not None)
        self.choice.currentIndexChanged.connect(self._choose)
        self.laps.activated.connect(self._choose_laps)
        self.add.activated.connect(self._add)
        self.list.currentRowChanged.connect(self._enable_buttons)
        self._show(0)

    def values(self) -> dict[str, object]:
        """What to remember for next time."""
        return {"cup": self.cup.name, "tracks": [track.name for track in self.cup.tracks]}

    def set_values(self, values: Mapping[str, object]) -> None:
        names = values.get("tracks")
        names = names[:MAX_RACES] if values.get("cup") == OWN_CUP and isinstance(names, list) else []
        namesakes = [list(self._tracks.called(str(name))) for name in names]
        tracks = [found[-1][1] for found in namesakes if found]  # the player's own, before a shipped one
        if tracks:
            self._set_tracks(tracks, 0)
        else:
            self.choice.setCurrentText(str(values.get("cup")))

    def _choose(self, index: int) -> None:
        if index < len(self._cups):
            self.cup = self._cups[index]
            self.cup_chosen.emit()
        else:
            self.cup = replace(self.cup, name=OWN_CUP, author="", about="Any tracks, in any order.")
        self._show(0)

    def _choose_laps(self) -> None:
        self.cup = replace(self.cup, laps=self.laps.currentData())
        self.changed.emit()

    def _add(self, index: int) -> None:
        if index and (track := self._tracks.choose(self.add.itemData(index))):
            self._set_tracks([*self.cup.tracks, track], len(self.cup.tracks))
        self.add.setCurrentIndex(0)

    def _withdraw(self, key: str) -> None:
        self.add.removeItem(self.add.findData(key))

    def _move(self, step: int) -> None:
        tracks = list(self.cup.tracks)
        index = self.list.currentRow()
        tracks.insert(index + step, tracks.pop(index))
        self._set_tracks(tracks, index + step)

    def _remove(self) -> None:
        tracks = list(self.cup.tracks)
        index = self.list.currentRow()
        del tracks[index]
        self._set_tracks(tracks, min(index, len(tracks) - 1))

    def _set_tracks(self, tracks: Sequence[Any], current: int) -> None:
        self.choice.setCurrentIndex(len(self._cups))
        self.cup = replace(self.cup, tracks=tuple(tracks))
        self._show(current)

    def _preparing_track(self, number: str) -> Steps:
        if isinstance(track := self.cup.tracks[int(number) - 1], Circuit):
            yield from track_art_steps(track)

    def _draw_track(self, number: str) -> QIcon:
        return untinted_icon(picture(_THUMBNAIL, *track_painting(self.cup.tracks[int(number) - 1])))

    def _show(self, current: int) -> None:
        cup = self.cup
        self.list.clear()
        for number, track in enumerate(cup.tracks, 1):
            item = QListWidgetItem(blank_icon(_THUMBNAIL), f"{number}  {track.name}", self.list)
            item.setData(Qt.ItemDataRole.UserRole, str(number))
            item.setSizeHint(QSize(0, _THUMBNAIL.height() + 3 * TIGHT))
        self.list.setCurrentRow(current)
        self.laps.clear()
        self.laps.addItem("Usual laps", None)
        for laps in sorted({*_LAPS, cup.laps or 1}):
            self.laps.addItem(f"{laps} {'lap' if laps == 1 else 'laps'} each", laps)
        self.laps.setCurrentIndex(self.laps.findData(cup.laps) if cup.laps else 0)
        about = f"By {cup.author}. {cup.about}".strip() if cup.author else cup.about
        self._about.setText(f"{about} Points by place: {', '.join(map(str, cup.points[:8]))}.".strip())
        self.changed.emit()

    def _enable_buttons(self, current: int) -> None:
        count = len(self.cup.tracks)
        enable_if(self.earlier, current > 0, "Choose a race in the list, other than the first.")
        enable_if(self.later, 0 <= current < count - 1, "Choose a race in the list, other than the last.")
        why_not = "Choose a race in the list first." if count > 1 else "A cup needs one race. Add another first."
        enable_if(self.remove, count > 1 and current >= 0, why_not)
        enable_if(self.add, count < MAX_RACES, f"A cup holds {MAX_RACES} races at most.")
