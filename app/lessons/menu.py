"""The lessons to choose from, each with a picture of how it starts."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QGridLayout

from app.art.shapes import around
from app.game.plugins import PLUGINS
from app.game.table.view.table_view import TableView
from app.lessons import progress
from app.lessons.pictures import art_steps
from app.lessons.screen import LessonScreen
from app.shell.jobs import Steps, TakingTurns
from app.shell.screen import Screen
from app.shell.window import Window
from app.widgets.basic import STRETCH, button, column, label, row, styled
from app.widgets.preview import Preview
from app.widgets.theme import GAP, PAD
from core.documents import Document
from core.engine.saves import SavedGame

_COLUMNS = 4


class LessonCard(QFrame):
    def __init__(self, number: int, document: Document, model: SavedGame, about: str) -> None:
        super().__init__()
        self.document = document
        self._model = model
        self._preview = preview = Preview()
        self.start = button("Start", icon="play")
        self.mark = label("Passed", "good")
        self.start.setAccessibleName(f"Start {document.name}")
        words = column(label(f"{number}  {document.name}", "title", wrap=True), label(about, "muted", wrap=True), gap=2)
        layout = column(preview, words, row(self.mark, STRETCH, self.start), margin=GAP + GAP // 2)
        layout.setStretch(0, 1)
        styled(self, "card").setLayout(layout)

    def drawing(self) -> Steps:
        """Puts a moment from the lesson's model answer on the card."""
        model = self._model
        yield from art_steps(model)
        self._view = TableView()
        moments = model.game.moments(model.match)
        moment = moments[(len(moments) - 1) // 2]
        self._board = board = PLUGINS[model.game.key].board(self._view, moment.state)
        board.show(moment.state, model.match.events[: moment.events])
        world = around([at for _, at in board.pins()], 4.5) if board.follows_action else board.extent
        yield
        self._preview.set_picture(world, self._paint)
        self._preview.draw()  # now, or several would be drawn in one paint

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        self._board.paint_ground(painter, area)
        self._view.scene().render(painter, area, area)


class LessonMenu(Screen):
    def __init__(self, shell: Window) -> None:
        super().__init__(shell, "Learn to play")
        self.subtitle.setText("About a minute each. The first is all that you need to race.")
        self.add_tools("rules", text=True)
        self.cards: list[LessonCard] = []
        grid = QGridLayout()
        grid.setSpacing(PAD)
        for document in map(progress.opened, progress.LESSONS.files()):
            if document.lesson and isinstance(document.content, SavedGame):
                card = LessonCard(len(self.cards) + 1, document, document.content, document.lesson.about)
                card.start.clicked.connect(partial(self._start, card))
                line, place = divmod(len(self.cards), _COLUMNS)
                grid.addWidget(card, line, place)
                grid.setColumnStretch(place, 1)
                self.cards.append(card)
        self.body.addLayout(column(grid, margin=PAD))
        turns = TakingTurns(self)
        for card in self.cards:
            turns.add_steps(card.drawing())

    def _start(self, card: LessonCard) -> None:
        if screen := LessonScreen.of(self.shell, card.document):
            self.shell.push(screen)

    def entered(self) -> None:
        for card in self.cards:
            card.mark.setVisible(progress.passed(card.document.path))
        for card in [card for card in self.cards if card.mark.isHidden()][:1] or self.cards[:1]:
            card.start.setFocus()
