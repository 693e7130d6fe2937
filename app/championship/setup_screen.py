"""New championship: the players, the cup and the house rules."""

from dataclasses import replace

from app.championship.cup_card import CupCard
from app.championship.screen import ChampionshipScreen
from app.game.plugins import PLUGINS
from app.game.table.setup.forms import last_form, remember_form
from app.game.table.setup.game_plugin import GamePlugin, SetupForm
from app.game.table.setup.new_game import NewGameScreen
from app.game.table.setup.players_card import PlayersCard
from app.game.table.setup.race_length import length_in_words
from app.shell.waiting import painting_held, wait_for
from app.shell.window import Window
from app.widgets.basic import row
from app.widgets.theme import PAD
from core.championship.file import cup_files
from core.championship.season import Season
from core.championship.state import AnyChampionship
from core.documents import open_document
from core.track.circuit import Circuit
from core.track.race_length import estimated_rounds

_FIRST_DRIVERS = (None, None, "rookie", "rookie")


class ChampionshipForm(SetupForm):
    def __init__(self, plugin: GamePlugin, opened: AnyChampionship | None) -> None:
        """`opened` is a cup from a file, which is then the one chosen."""
        super().__init__()
        game = plugin.game
        self._key = f"championship-{game.key}"
        documents = wait_for("Reading the cups…", lambda: [open_document(path) for path in cup_files()])
        cups = [each.content.championship for each in documents if isinstance(each.content, Season)]
        cups = [cup for cup in (opened, *cups) if cup and cup.game is game]
        organiser = cups[0].organiser
        self._bad_cups = [each.problems[0] for each in documents if not each.ok]
        self.players = PlayersCard(game, self.offer(organiser.car_type))
        self.races = CupCard(cups, self.offer(organiser.track_type))
        self.rules = plugin.rules_card()
        layout = row(self.players, self.races, self.rules, gap=PAD, margin=PAD)
        layout.setStretch(0, 5)
        layout.setStretch(1, 3)
        self.setLayout(layout)
        last = last_form(self._key)
        self._seat_players(last.get("players"))
        self._take_cup()
        self.races.cup_chosen.connect(self._take_cup)
        if not (opened and opened.game is game):
            self.races.set_values(last)
        for part in (self.players, self.races, self.rules):
            part.changed.connect(self.changed)
        self.changed.connect(self._show_length)
        self._show_length()

    def _seat_players(self, last: object) -> None:
        for player in last if isinstance(last, list) else []:
            if isinstance(player, dict):
                self.players.add_seat(str(player.get("name", "")), str(player.get("car")), player.get("driver"))
        if len(self.players.seats) not in self.races.cup.organiser.field_sizes:
            names = iter(person.name for person in self.players.people.everyone)
            for driver in _FIRST_DRIVERS:
                self.players.add_seat("" if driver else next(names, ""), driver=driver)

    def _take_cup(self) -> None:
        cup = self.races.cup
        self.rules.set_values({key: cup.rules.value(key) for key in self.rules.values()})
        self._rules_of_cup = self.rules.values()
        if cup.players:
            self.players.set_competitors(cup.players)

    def _show_length(self) -> None:
        cup = self.races.cup
        rounds = sum(estimated_rounds(track, cup.laps) for track in cup.tracks if isinstance(track, Circuit))
        self.races.length.setText(length_in_words(rounds, self.players.competitors()) if rounds else "")

    def championship(self) -> AnyChampionship:
        cup = self.races.cup
        values = self.rules.values()
        rules = cup.rules if values == self._rules_of_cup else cup.rules.of(values)  # a file can say more than the card
        return replace(cup, rules=rules, players=self.players.competitors())

    def problem(self) -> str:
        championship = self.championship()
        problems = (problem for race in range(len(championship.tracks)) for problem in championship.problems(race))
        return next((f"Cannot start: {problem.message}." for problem in problems), "")

    def note(self) -> str:
        return self.players.note

    def unreadable(self) -> list[str]:
        return [*self._bad_cups, *super().unreadable()]

    def remember(self) -> None:
        players = [
            {"name": seat.name.text(), "car": seat.car.currentData(), "driver": seat.driver.currentData()}
            for seat in self.players.seats
        ]
        remember_form(self._key, {"players": players, **self.races.values()})
        self.players.remember_people()


class NewChampionshipScreen(NewGameScreen):
    noun = "championship"

    def __init__(self, shell: Window, opened: AnyChampionship | None = None) -> None:
        self._opened = opened
        plugins = [plugin for plugin in PLUGINS.values() if plugin.game.organiser]
        super().__init__(shell, plugins, opened.game_key if opened else "")

    def make_form(self, plugin: GamePlugin) -> SetupForm:
        return ChampionshipForm(plugin, self._opened)

    def blurb(self) -> str:
        return "Several races for points. You can change cars, and guests can come and go, between the races."

    def begin(self) -> None:
        if isinstance(form := self.form, ChampionshipForm):
            form.remember()
            screen = ChampionshipScreen(self.shell, Season(form.championship()))
            with painting_held(self.shell):  # the standings are passed through, unseen
                self.shell.replace(screen)
                screen.go_on()
