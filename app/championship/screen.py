"""A championship between its races: the standings, and beside them the next race or the podium."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from app.championship.line_up_screen import LineUpScreen
from app.championship.pictures import portrait, track_painting
from app.championship.race_screen import ChampionshipRace
from app.championship.saving import SeasonSaver
from app.championship.standings_table import StandingsTable
from app.game.plugins import PLUGINS
from app.game.table.people import count_win
from app.game.table.play.results import Podium
from app.game.table.play.screen import TableScreen
from app.game.table.replay.highlight_list import fill_menu
from app.game.table.replay.screen import ReplayScreen
from app.game.table.setup.forms import card
from app.game.table.setup.race_length import length_in_words
from app.game.table.view.board import Placing, Player
from app.shell.jobs import Steps
from app.shell.screen import Screen
from app.shell.waiting import painting_held
from app.shell.window import Window
from app.widgets import dialogs
from app.widgets.basic import STRETCH, Cell, ElidedLabel, button, clear, column, frame, label, row, scrolling
from app.widgets.haste_guard import guard
from app.widgets.preview import Preview, drawing_previews
from app.widgets.theme import GAP, PAD, TIGHT
from core.championship.saves import race_path
from core.championship.season import CannotStart, Season
from core.championship.state import AnyChampionship
from core.engine.highlights import Highlight
from core.engine.saves import SavedGame
from core.files.errors import FileError
from core.players.people import CHAMPIONSHIPS
from core.track.circuit import Circuit
from core.track.race_length import estimated_rounds

_RESULTS_SHOWN = 3  # before their list scrolls
_RESULT_HEIGHT = 36


class ChampionshipScreen(Screen):
    def __init__(self, shell: Window, season: Season) -> None:
        super().__init__(shell, season.championship.name)
        self.season = season
        self._saver = SeasonSaver(shell, season)
        self._tally = ""  # a sentence on the champion's wins
        self.add_tools("rules", text=True)
        self._cards = row(gap=PAD, margin=PAD)
        self.headline = ElidedLabel(look="title")
        self.line_up = button("Cars and players", self._change_line_up, icon="wrench", look="large")
        self.line_up.setToolTip("Change or refit a car, or let a guest join or leave")
        self.main = button("", self._press_main, icon="flag", look="primary")
        foot = row(self.headline, self.line_up, self.main, gap=PAD)
        foot.setContentsMargins(PAD, GAP, PAD, GAP)
        foot.setStretch(0, 1)
        self.body.addLayout(self._cards, 1)
        self.body.addWidget(frame(foot, "panel"))

    @property
    def championship(self) -> AnyChampionship:
        return self.season.championship

    def preparing(self) -> Steps:
        yield from self.table.drawing_portraits()
        yield from drawing_previews(self)

    def entered(self) -> None:
        was_over = self.championship.over
        try:
            self.season.catch_up()
        except FileError as error:
            self.shell.complain(str(error))
        self._saver.autosave()
        champion = self.championship.champion
        if champion is not None and not was_over and len(self.championship.players) > 1:
            name = self.championship.players[champion].name
            self._tally = count_win(name, CHAMPIONSHIPS, by_hand=self.championship.driven_by_hand(champion))
        self._show()
        self.main.setFocus()
        guard.new_screen()

    def go_on(self) -> None:
        """Opens the race that is under way, or starts the next."""
        if race := self._race_to_play():
            self._saver.autosave(even_unchanged=True)  # and so finds out if another window has it
            path = self.season.path if self._saver.has_autosave else None
            race_file = path and race_path(path, self.championship.races_run)
            screen = ChampionshipRace(self.shell, self.championship, race, race_file)
            screen.players_changed.connect(lambda: self._keep_line_up(self.championship.with_names_from(race)))
            self.shell.push(screen)

    def _race_to_play(self) -> SavedGame | None:
        number = self.championship.races_run
        try:
            race = self.season.catch_up(from_disk=True)
        except FileError as error:
            choices = ["Start it again", "Cancel"]
            if dialogs.ask(self, f"Race {number + 1} cannot be opened", str(error), choices) != choices[0]:
                return None
            race = None
        if self.championship.races_run > number:  # it was finished in another window
            self.entered()
            return None
        try:
            return race or self.season.start_race()
        except CannotStart as fault:
            self.shell.complain(f"Cannot start: {fault}. Change that under Cars and players.")
            return None

    def _press_main(self) -> None:
        if self.championship.over:
            with painting_held(shell := self.shell):
                shell.back()
                shell.navigation.championship()
        else:
            self.go_on()

    def _change_line_up(self) -> None:
        self.shell.push(LineUpScreen(self.shell, self.championship, self._keep_line_up))

    def _keep_line_up(self, championship: AnyChampionship) -> None:
        self.season.championship = championship
        self._saver.autosave()

    def _finished_race(self, number: int) -> SavedGame | None:
        """Tells the player if it cannot be opened."""
        try:
            race = self.season.race(number)
        except FileError as error:
            self.shell.complain(f"Race {number + 1} cannot be replayed. {error}")
            return None
        if race is None:
            self.shell.complain(f"Race {number + 1} cannot be replayed, as its file is gone. Its points still count.")
        return race

    def _list_highlights(self, menu: QMenu, number: int) -> None:
        if race := self._finished_race(number):
            highlights = race.game.highlights(race.game.moments(race.match), race.match.events)
            fill_menu(menu, highlights, partial(self.replay, number))

    def replay(self, number: int, highlight: Highlight | None = None) -> None:
        if (race := self._finished_race(number)) is None:
            return
        board = PLUGINS[race.game.key].board
        replay = ReplayScreen(
            self.shell, race, board, lambda game: self.shell.push(TableScreen(self.shell, game, board))
        )
        replay.open(highlight)

    def _show(self) -> None:
        championship = self.championship
        run = championship.races_run
        self.subtitle.setText(
            "Final standings" if championship.over else f"{run} of {len(championship.tracks)} races run"
        )
        self.headline.setText(self._tally if championship.over else _who_leads(championship))
        self.line_up.setVisible(not championship.over and not championship.under_way)
        verb = "Go on with" if championship.under_way else "Start"
        self.main.setText(" Another championship" if championship.over else f" {verb} race {run + 1}")
        self.main.setAccessibleName(self.main.text().strip())
        clear(self._cards)
        self.table = StandingsTable(championship)
        self._cards.addWidget(card("Standings", scrolling(self.table)), 6)
        cells = _podium(championship) if championship.over else _next_race(championship)
        self._cards.addWidget(frame(column(*cells, *self._results(), margin=PAD), "card"), 5)

    def _results(self) -> list[QWidget]:
        """A line for each race that is over, the latest first."""
        championship = self.championship
        lines = []
        for number in reversed(range(championship.races_run)):
            finishers = championship.rounds[number].finishers
            result = f"{championship.names[finishers[0]]} won" if finishers else "Nobody finished"
            track = ElidedLabel(f"{number + 1}  {championship.tracks[number].name}", "strong")
            replay = button("Replay", partial(self.replay, number), icon="replay")
            highlights = button("Highlights")
            highlights.setMenu(menu := QMenu(highlights))
            menu.aboutToShow.connect(partial(self._list_highlights, menu, number))
            lines.append(row(track, ElidedLabel(result, "muted"), STRETCH, highlights, replay))
        area = scrolling(frame(column(*lines, STRETCH, gap=TIGHT)))
        area.setFixedHeight(_RESULT_HEIGHT * min(len(lines), _RESULTS_SHOWN) + TIGHT * bool(lines))
        return [area]

    def rule_book(self) -> str:
        return self.championship.game_key

    def rescue(self) -> bool:
        return self._saver.autosave()

    def may_leave(self) -> bool:
        text = "This championship could not be saved in your folder. Make room there, or its latest points are lost."
        choices = ["Leave anyway", "Stay"]
        return self._saver.autosave() or dialogs.ask(self, "Leave without saving?", text, choices) == choices[0]


def _who_leads(championship: AnyChampionship) -> str:
    rows = championship.standings()
    if len(rows) < 2 or not rows[0].points:
        return ""
    leader, second = (championship.names[each.player] for each in rows[:2])
    lead = rows[0].points - rows[1].points
    return f"{leader} leads {second} by {lead}." if lead else f"{leader} and {second} are level."


def _next_race(championship: AnyChampionship) -> list[Cell]:
    number = championship.races_run
    track = championship.tracks[number]
    preview = Preview(track.name)
    preview.set_picture(*track_painting(track))
    when = "Under way" if championship.under_way else "Final race" if number + 1 == len(championship.tracks) else "Next"
    cells: list[Cell] = [ElidedLabel(f"{when}: {track.name}", "title"), preview]
    if isinstance(track, Circuit):
        length = length_in_words(estimated_rounds(track, championship.laps), championship.fixture(number).competitors)
        cells.append(label(f"{track.about} {length}".strip(), "muted", wrap=True))
        if len(grid := championship.next_grid() or ()) > 1:
            names = ", ".join(championship.names[player] for player in grid)
            cells.append(label(f"The leader starts last. From pole: {names}.", wrap=True))
    return cells


def _podium(championship: AnyChampionship) -> list[Cell]:
    if championship.champion is None:
        return [label("Nobody finished a race", "hero", wrap=True), STRETCH]
    placings = []
    for place, standing in enumerate(championship.standings()[:3], 1):
        player = championship.players[standing.player]
        draw = partial(portrait, player, standing.player + 1, QSize(420, 200))
        placings.append(
            Placing(Player(standing.player + 1, championship.names[standing.player], player.color), place, draw, "")
        )
    podium = Podium(placings)
    podium.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
    return [label(f"{placings[0].player.name} is the champion!", "hero", wrap=True), *_tie_note(championship), podium]


def _tie_note(championship: AnyChampionship) -> list[Cell]:
    first, *others = championship.standings()
    level = " and ".join(championship.names[each.player] for each in others if each.points == first.points)
    words = f"Level on points with {level}. A tie goes to the better places, and then to the later result."
    return [label(words, "muted", wrap=True)] if level else []
