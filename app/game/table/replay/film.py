"""Films a game, or one of its highlights, on a board of its own, with the table's own animations."""

from collections.abc import Generator, Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from app.art.shapes import around, vec
from app.game.table.replay.film_frame import Caption, FilmFrame
from app.game.table.view.animator import Beat
from app.game.table.view.board_screen import MakeBoard
from app.game.table.view.table_view import TableView
from core.engine.gaps import HistoryLost
from core.engine.highlights import Highlight
from core.engine.match import Match
from core.engine.saves import SavedGame
from core.plane import Vec

FRAME = 80  # milliseconds
LONGEST = 30.0  # seconds of action; more is speeded up to fit
_FIRST_HOLD = 800  # milliseconds
_LAST_HOLD = 2000
_PAUSE = 0.5  # of its time at the table, where there are dice and a log to read as well
_MARGIN = 3.0  # units round a highlight's action
_CLOSEST = 14.0  # units that the camera takes in, at least
_RIM = 0.015  # round the whole table, as a share of its size
_REHEARSAL = 0.1  # its share of the work


class _ScoutingView(TableView):
    """Notes what the animations ask to have in view, so that a still camera can take in all of it."""

    def __init__(self) -> None:
        super().__init__()
        self.points: list[Vec] = []
        self.ignored: Sequence[Vec] = ()

    def watch(self, points: Sequence[Vec], *, lazily: bool = False) -> None:
        if points != self.ignored:
            self.points += points


class Film:
    def __init__(self, saved: SavedGame, make_board: MakeBoard, highlight: Highlight | None = None) -> None:
        """Without a highlight it is the whole game so far."""
        self._game = saved.game
        match = Match(saved.match.state, saved.match.steps, saved.match.dice, saved.match.events)
        self._events = match.events
        self._moments = saved.game.moments(match)
        self._highlight = highlight
        self._turns = highlight.turns if highlight else range(len(self._moments) - 1)
        self._news = saved.game.highlights(self._moments, self._events)
        self._view = _ScoutingView()
        self._board = make_board(self._view, self._moments[0].state)
        self._board.keep_finishers()
        self.size = 0  # bytes, once it is written
        self.title = highlight.words if highlight else self._game.name(match.state)

    def write(self, path: Path) -> Iterator[float]:
        """Makes the GIF in short steps, and yields the share that is done. Only the last step touches the file.

        Raises FileError.
        """
        from app.export.animation import Gif  # here, so that Pillow is loaded only for a film

        gif = Gif()
        seconds = yield from self._rehearse()
        for done, picture, milliseconds in self._shoot(FRAME / 1000 * max(1.0, seconds / LONGEST)):
            if picture:
                gif.add(picture, milliseconds)
            yield _REHEARSAL + (1 - _REHEARSAL) * done / max(seconds, done, 1e-9)
        self.size = gif.write(path)

    def _show(self, index: int) -> None:
        moment = self._moments[index]
        self._board.show(moment.state, self._events[: moment.events])

    def _beats(self, index: int) -> Iterator[Beat]:
        """One turn's animation, without the time that is spent off the table."""
        self._show(index)
        if (seat := self._moments[index].seat) is not None:  # a player needs elbow room to plot, but a viewer does not
            self._view.ignored = self._board.surroundings(seat)
        for event in self._events[self._moments[index].events : self._moments[index + 1].events]:
            for beat in self._board.animate(event):
                yield beat._replace(seconds=beat.seconds * beat.on_table * (1.0 if beat.show else _PAUSE))
            if isinstance(event, HistoryLost):
                return

    def _rehearse(self) -> Generator[float, None, float]:
        """Runs through the turns unseen, to find where they go. Returns how many seconds they take."""
        seconds = 0.0
        for number, index in enumerate(self._turns):
            for beat in self._beats(index):
                seconds += beat.seconds * beat.wait
                if beat.show:
                    beat.show(1.0)
            yield _REHEARSAL * number / len(self._turns)
        return seconds

    def _scene(self) -> QRectF:
        if self._highlight and self._board.follows_action and self._view.points:
            action = around(self._view.points, _MARGIN)
            return action | around([vec(action.center())], _CLOSEST / 2)
        whole = self._board.extent
        rim = _RIM * max(whole.width(), whole.height())
        return whole.adjusted(-rim, -rim, rim, rim)

    def _shoot(self, step: float) -> Iterator[tuple[float, QImage | None, int]]:
        """Yields the seconds played, a picture for every `step` of them (None between turns), and its time."""
        frame = FilmFrame(self._board, self._scene())
        yield 0.0, None, 0
        first = self._turns[0] if self._turns else 0
        self._show(first)
        yield 0.0, frame.paint(self._caption(first)), _FIRST_HOLD
        now = 0.0
        shutter = step
        running: list[tuple[Beat, float]] = []  # each with the time at which it began
        for index in self._turns:
            for beat in self._beats(index):
                running.append((beat, now))
                now += beat.seconds * beat.wait
                while shutter < now:
                    running = _play_to(running, shutter)
                    yield shutter, frame.paint(self._caption(index)), FRAME
                    shutter += step
                running = _play_to(running, now)
            yield now, None, 0
        last = self._turns[-1] if self._turns else 0
        while running:  # the smoke clears
            running = _play_to(running, shutter)
            yield now, frame.paint(self._caption(last)), FRAME
            shutter += step
        if not self._highlight:
            self._show(-1)
        yield now, frame.paint(self._caption(last, ended=True)), _LAST_HOLD

    def _caption(self, index: int, *, ended: bool = False) -> Caption:
        places = self._moments[min(index + ended, len(self._moments) - 1)].places
        track, progress = self._board.titles()
        if self._highlight:
            return Caption(self._highlight.words, f"{self._highlight.title}  ·  {track}", places)
        end = self._moments[-1]
        if ended and not end.steps:
            return Caption(self._board.results(end.state, self._events).headline, track, places)
        news = [each.words for each in self._news if each.turns[0] <= index]
        return Caption(news[-1] if news else self.title, f"{track}  ·  {progress}", places)


def _play_to(running: Sequence[tuple[Beat, float]], time: float) -> list[tuple[Beat, float]]:
    """Shows each beat as it is at this time, and returns those that have not ended."""
    left = []
    for beat, began in running:
        ended = time >= began + beat.seconds
        if beat.show:
            beat.show(1.0 if ended else min(0.999, max(0.0, time - began) / max(beat.seconds, 1e-9)))
        if not ended:
            left.append((beat, began))
    return left
