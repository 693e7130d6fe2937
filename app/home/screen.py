"""The home screen: the menu, beside a picture of a race."""

from functools import partial
from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from app.game.burning_rubber.levels import LEVELS, choose_level, chosen_level
from app.game.table.saved_games import game_files, unfinished_games
from app.home.poster import Poster
from app.home.resume_cards import ResumeCards
from app.shell.help import CREDITS
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets.actions import Command
from app.widgets.basic import STRETCH, button, column, frame, label, plain_tip, row, tool_button
from app.widgets.greying import enable_if
from app.widgets.theme import GAP, WIDE, theme

_TIPS = {
    "floor-kit": "Print a track, the ruler and the rules, and race on a real floor",
    "quick": "Two players, one lap of a small oval. The game explains itself as you go.",
    "alone": "You against three computer drivers, on another track each time.",
    "new": "Choose the players, cars, track and house rules.",
    "championship": "Several races for points, with a podium at the end.",
    "solo": "Challenges to solve, and time trials against your own ghost.",
    "drag": "A game of bluff for two, with pyramids on a chessboard.",
    "garage": "Build a car of your own.",
    "tracks": "Draw a circuit, or import a real one.",
    "lab": "Let the computer run hundreds of races, and see what wins.",
    "games": "Go on with any game, or watch it again.",
    "lessons": "Eight lessons of about a minute each.",
}


class Logo(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(84)
        self.setAccessibleName("Floor It")

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        font = self.font()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(18, 0)
        painter.shear(-0.22, 0)
        font.setPixelSize(56)
        font.setBold(True)
        painter.setFont(font)
        squeeze = min(1.0, (self.width() - 20) / painter.fontMetrics().horizontalAdvance("FLOOR IT"))
        painter.scale(squeeze, 1)
        painter.setPen(QColor(theme().ink))
        painter.drawText(0, 52, "FLOOR")
        painter.setPen(QColor("#e8431c"))
        painter.drawText(painter.fontMetrics().horizontalAdvance("FLOOR "), 52, "IT")
        squares = painter.fontMetrics().horizontalAdvance("FLOOR IT") // 8
        for square in range(squares):
            painter.setOpacity(min(1.0, 0.1 + 2 * square / squares))
            painter.fillRect(8 * square, 62 + 8 * (square % 2), 8, 8, QColor(theme().ink))
        painter.end()


def _level_picker() -> QComboBox:
    made = QComboBox()
    made.setAccessibleName("Level")
    made.setToolTip("How hard the computer is to beat")
    made.setMinimumHeight(40)
    for level, drivers in LEVELS.items():
        made.addItem(level)
        made.setItemData(made.count() - 1, f"Against: {', '.join(drivers)}", Qt.ItemDataRole.ToolTipRole)
    made.setCurrentText(chosen_level())
    made.currentTextChanged.connect(choose_level)
    return made


class HomeScreen(Screen):
    def __init__(self, shell: Window) -> None:
        super().__init__(shell, "")
        self.bar.hide()
        new = QKeySequence.StandardKey.New
        navigation = shell.navigation
        alone = partial(navigation.quick_race, alone=True)
        table = [
            Command("quick", "File", "Quick race", navigation.quick_race, (), "bolt"),
            Command("alone", "File", "Race the computer", alone, (), "computer"),
            Command("continue", "File", "Continue", navigation.continue_game, (), "play"),
            Command("solo", "File", "Solo", navigation.solo, (), "stopwatch"),
            Command("new", "File", "New race", navigation.new_race, (new,), "flag"),
            Command("championship", "File", "Championship", navigation.championship, (), "trophy"),
            Command("drag", "File", "Drag Race", partial(navigation.new_race, "drag-race"), (), "pyramid"),
            Command("garage", "File", "Garage", navigation.garage, (), "wrench"),
            Command("tracks", "File", "Tracks", navigation.tracks, (), "track"),
            Command("lab", "File", "Lab", navigation.lab, (), "lab"),
            Command("floor-kit", "File", "Floor kit", navigation.floor_kit, (), "print"),
            Command("games", "File", "Saved games", navigation.saved_games, (), "open"),
            Command("lessons", "Help", "Learn to play", navigation.lessons, (), "learn"),
        ]
        self.add_commands([*table, Command("players", "File", "Players and wins", navigation.players, (), "people")])
        self.buttons = {
            each.name: button(each.text, each.run, icon=each.icon, look="large", tip=_TIPS.get(each.name, ""))
            for each in [*table[1:], Command("rules", "", "Rules", shell.show_rule, (), "book")]
        }
        quick = button(table[0].text, table[0].run, icon="bolt", look="primary", tip=_TIPS["quick"])
        quick.setMinimumHeight(54)
        self.buttons = {"quick": quick, **self.buttons}
        self.level = _level_picker()
        self.poster = Poster()
        self.resume_cards = ResumeCards(shell, self.poster)
        layout = row(self._menu(), self.poster, gap=0)
        layout.setStretch(1, 1)
        self.body.addLayout(layout)

    def _menu(self) -> QWidget:
        buttons = list(self.buttons.values())
        grid = QGridLayout()
        grid.setSpacing(GAP)
        for index, each in enumerate(buttons[4:]):
            grid.addWidget(each, *divmod(index, 2))
            grid.setColumnStretch(index % 2, 1)
        credits = row(label(CREDITS, "small", wrap=True), tool_button(self.shell.commands["settings"], text=True))
        credits.setStretch(0, 1)
        pitch = label("Brick cars, a handful of dice and a hinged ruler.", "muted", wrap=True)
        alone = row(buttons[1], self.level)
        alone.setStretch(0, 1)
        pair = row(*buttons[2:4])
        menu = column(STRETCH, Logo(), pitch, GAP, buttons[0], alone, pair, GAP, grid, STRETCH, credits, margin=WIDE)
        side = frame(menu, "panel")
        side.setFixedWidth(444)
        return side

    def entered(self) -> None:
        files = game_files()
        sound = (game for game in unfinished_games() if game.position is not None)
        game = next(chain(sound, unfinished_games()), None)
        self.buttons["continue"].setToolTip(plain_tip(game.name if game else ""))
        for controls in (self.commands, self.buttons):
            enable_if(controls["continue"], game, "No game is under way. Every game is saved as you play it.")
            enable_if(controls["games"], files, "There are none yet. Every game is saved as you play it.")
        self.resume_cards.refresh(game)
        self.buttons["quick"].setFocus()
