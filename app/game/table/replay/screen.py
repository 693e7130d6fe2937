"""Plays a game back from its recorded events."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QMenu

from app.art.shapes import vec
from app.game.table.replay.film_dialog import export_film
from app.game.table.replay.highlight_list import fill_menu
from app.game.table.replay.timeline import Timeline
from app.game.table.view.animator import Beat
from app.game.table.view.board_screen import BoardScreen, MakeBoard
from app.game.table.view.log_timing import with_log_line
from app.game.table.view.position_drawing import position_drawing
from app.shell.export_dialog import export_with_dialog
from app.shell.window import Window
from app.widgets.actions import Command
from app.widgets.basic import STRETCH, button, column, frame, row, tool_button
from app.widgets.greying import enable_if
from app.widgets.theme import GAP, TIGHT
from core.engine.dice import SeededDice
from core.engine.game_log import GameLog
from core.engine.gaps import HistoryLost
from core.engine.highlights import Highlight
from core.engine.history import play_on
from core.engine.match import Match
from core.engine.saves import SavedGame

_TURNS_TOLD = 24  # in the log, after a jump
_TURN_PAUSE = 400  # milliseconds between turns, when nothing is animated
_OPENING_PAUSE = 600  # in which to see how things stand before it plays by itself


class ReplayScreen(BoardScreen):
    def __init__(
        self, shell: Window, saved: SavedGame, make_board: MakeBoard, open_game: Callable[[SavedGame], object]
    ) -> None:
        """`open_game` is given the new game that "Play on from here" makes."""
        self._match = match = Match(saved.match.state, saved.match.steps, SeededDice(), saved.match.events)
        self.moments = saved.game.moments(match)
        super().__init__(shell, saved.game, self.moments[0].state, make_board)
        self.board.keep_finishers()
        self._saved = saved
        self._open_game = open_game
        self.index = 0
        self.playing = False
        self.highlight: Highlight | None = None  # the one that is playing, or has just been played
        self.timeline = Timeline(self.moments, [self.board.player(seat) for seat in self.board.seats])
        self._marks = sorted({*self.timeline.crashes, *self.timeline.leads})
        self._next_turn = QTimer(self, singleShot=True)
        self._next_turn.timeout.connect(self._play_turn)
        self._add_controls()
        self.timeline.chosen.connect(self.jump)
        self.panel.pressed.connect(self._play_or_pause)
        self.jump(0)

    def usual_pace(self) -> str:
        """A replay is for watching, so it does not open at the instant pace."""
        pace = super().usual_pace()
        return "normal" if pace == "instant" else pace

    def _add_controls(self) -> None:
        last = len(self.moments) - 1
        news = "crash or change of lead"
        self.add_commands(
            [
                Command("play", "Replay", "Play or pause", self._play_or_pause, ("Space", "Return")),
                Command("earlier", "Replay", "The turn before", partial(self._step, -1), ("Left",), "back"),
                Command("later", "Replay", "The next turn", partial(self._step, 1), ("Right",), "next"),
                Command(
                    "last-news", "Replay", f"The last {news}", partial(self._seek, -1), ("Shift+Left",), "last-news"
                ),
                Command(
                    "next-news", "Replay", f"The next {news}", partial(self._seek, 1), ("Shift+Right",), "next-news"
                ),
                Command("start", "Replay", "The start", partial(self.jump, 0), ("Home",)),
                Command("end", "Replay", "The end", partial(self.jump, last), ("End",)),
                Command("play-on", "Replay", "Play on from here", self._play_on, ("Ctrl+Return",), "flag"),
                Command("leave", "Replay", "Leave the replay", self.shell.back, ("Escape",)),
                Command("export", "File", "Export a picture…", self._export, ("Ctrl+E",), "export"),
                Command("film", "File", "Save as a GIF…", self._export_film, ("Ctrl+G",), "export"),
            ]
        )
        self.add_tools("play-on", text=True)
        self.add_tools("export")
        self.add_view_tools()
        pairs = [("earlier", "later"), ("last-news", "next-news")]
        steps = [row(*(tool_button(self.commands[name]) for name in pair), gap=0) for pair in pairs]
        self.highlights = button("Highlights", icon="trophy", tip="Watch one of the best moments")
        self.highlights.setMenu(menu := QMenu(self.highlights))
        fill_menu(menu, self.game.highlights(self.moments, self._match.events), self.play)
        self.film = button("", self._export_film, icon="export", tip="Save an animated picture, to send to a friend")
        for each in (self.highlights, self.film):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        sharing = column(STRETCH, self.highlights, self.film, STRETCH, gap=TIGHT)
        strip = row(column(STRETCH, *steps, STRETCH, gap=0), self.timeline, sharing, gap=TIGHT)
        strip.setContentsMargins(GAP, TIGHT, GAP, TIGHT)
        strip.setStretch(1, 1)
        self.middle.insertWidget(1, frame(strip, "panel"))

    def jump(self, index: int) -> None:
        """Stops, and shows the table as this turn begins."""
        self.playing = False
        self.highlight = None
        self._next_turn.stop()
        self.animator.stop()
        self._show_moment(index)
        moment = self.moments[index]
        earlier = self.moments[max(0, index - _TURNS_TOLD)]
        start = earlier.events if index > _TURNS_TOLD else 0
        self.log.start_from(GameLog(self.game, earlier.state, self._match.events[start : moment.events]))
        pins = [at for player, at in self.board.pins() if moment.seat in (None, player.number - 1)]
        self.view.watch(pins if self.board.follows_action else [], lazily=bool(index))
        if self.board.follows_action and self.view.following and not pins:  # no car is left
            self.view.glide(vec(self.view.extent.center()), self.view.zoom_to_fit(self.view.extent))

    def open(self, highlight: Highlight | None = None) -> None:
        """Comes to the front, and plays."""
        self.shell.push(self)
        self.play(highlight)

    def play(self, highlight: Highlight | None = None) -> None:
        """Plays the highlight's turns and stops, or else the whole game."""
        self.jump(highlight.turns[0] if highlight else 0)
        self.highlight = highlight
        self.playing = True
        self._show_moment(self.index)
        if self.playing:  # a game may have no turn yet
            self._next_turn.start(_OPENING_PAUSE)

    def _show_moment(self, index: int) -> None:
        self.index = index
        moment = self.moments[index]
        at_end = index == len(self.moments) - 1
        self.playing &= not at_end
        self.board.show(moment.state, self._match.events[: moment.events])
        self.timeline.set_index(index)
        words = f"{moment.words}. Drag along the chart to go to any turn."
        verb = "Pause" if self.playing else "Play again" if at_end else "Play"
        if len(self.moments) == 1:
            self.panel.narrate(None, "No turn has been played yet, so there is nothing to watch.", "", "Replay")
        elif self.highlight:
            self.panel.narrate(None, f"{self.highlight.words}.", verb, self.highlight.title)
        else:
            self.panel.narrate(None, words, verb, "Replay")
        self.film.setText(" GIF of this" if self.highlight else " GIF of it all")
        self.film.setAccessibleName(self.film.text().strip())
        commands = self.commands
        enable_if(commands["earlier"], index > 0, "This is the start.")
        enable_if(commands["later"], not at_end, "This is the end.")
        enable_if(commands["play-on"], moment.steps, "Nothing is left to play here. Go to another turn.")
        enable_if(commands["last-news"], any(n < index for n in self._marks), "There is none before this turn.")
        enable_if(commands["next-news"], any(n > index for n in self._marks), "There is none after this turn.")
        self.refresh()

    def _step(self, way: int) -> None:
        self.jump(self.index + way)

    def _seek(self, way: int) -> None:
        self.jump(min((n for n in self._marks if (n - self.index) * way > 0), key=lambda n: n * way))

    def _play_or_pause(self) -> None:
        if self.playing:
            self.jump(self.index)
        elif len(self.moments) > 1:
            self.jump(self.index % (len(self.moments) - 1))
            self.playing = True
            self._play_turn()

    def _play_turn(self) -> None:
        self.panel.narrate(None, self.moments[self.index].words, "Pause", "Replay")
        self.animator.play(self._script(), self._turn_played)

    def _script(self) -> Iterator[Beat]:
        for event in self._match.events[self.moments[self.index].events : self.moments[self.index + 1].events]:
            yield from with_log_line(self.board.animate(event), event, partial(self.add_to_log, verb="Pause"))
            self.refresh()
            if isinstance(event, HistoryLost):  # what follows does not fit the table as it is shown
                break

    def _turn_played(self) -> None:
        later = [turn for turn in self.highlight.turns if turn > self.index] if self.highlight else []
        self.playing &= bool(later) or not self.highlight
        self._show_moment(later[0] if later else self.index + 1)
        if self.playing:
            self._next_turn.start(0 if self.animator.pace else _TURN_PAUSE)

    def _game_from_here(self) -> SavedGame:
        self.jump(self.index)
        match = play_on(self._match, self.moments[self.index])
        saved = self._saved
        return SavedGame(
            self.game, match, set(saved.always), dict(saved.handed), computer_drove={*saved.computer_drove}
        )

    def _play_on(self) -> None:
        self._open_game(self._game_from_here())

    def _export(self) -> None:
        export_with_dialog(self.shell, position_drawing(self._game_from_here(), self.make_board), self.game.key)

    def _export_film(self) -> None:
        highlight = self.highlight
        self.jump(self.index)
        self.highlight = highlight
        self._show_moment(self.index)
        export_film(self.shell, self._saved, self.make_board, highlight)

    def hold(self) -> None:
        if self.playing:
            self.jump(self.index)

    def left(self) -> None:
        super().left()
        self._next_turn.stop()
