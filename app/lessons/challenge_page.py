"""The challenges to choose from: a list with the player's progress, beside a picture of the one that is chosen."""

from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QProgressBar, QTreeWidget, QTreeWidgetItem, QWidget

from app.game.plugins import PLUGINS
from app.game.table.view.table_view import TableView
from app.lessons import progress
from app.lessons.challenge_screen import ChallengeScreen
from app.lessons.pictures import art_steps
from app.shell.jobs import Steps, TakingTurns
from app.shell.window import Window
from app.widgets.basic import button, column, frame, label, row
from app.widgets.icons import icon
from app.widgets.preview import Preview
from app.widgets.theme import GAP, PAD, theme
from core.burning_rubber.reporting.narration import count
from core.engine.lessons import Lesson
from core.engine.saves import SavedGame

_GRADES = ("Warm-up", "Tricky", "Fiendish")  # of each third of the list


class ChallengePage(QWidget):
    def __init__(self, shell: Window) -> None:
        super().__init__()
        self._shell = shell
        self._files = progress.CHALLENGES.files()
        self.tally = label(look="strong")
        self._bar = QProgressBar(maximum=len(self._files), textVisible=False)
        self._bar.setAccessibleName("Challenges solved")
        self._bar.setFixedHeight(GAP)
        self.list = QTreeWidget(columnCount=2)
        self.list.setRootIsDecorated(False)
        self.list.setHeaderHidden(True)
        self.list.setAccessibleName("Challenges")
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.list.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.items = [
            QTreeWidgetItem(self.list, [f"{number}  {progress.name_of(path)}"])
            for number, path in enumerate(self._files, 1)
        ]
        self._preview = Preview("The start of the challenge")
        self._turns = TakingTurns(self)
        self._grade = label(look="caption")
        self.heading = label(look="title")
        self._about = label(look="lead", wrap=True)
        self._par = label(look="muted")
        self.start = button("Start the challenge", self._start, icon="play", look="primary")
        self._lay_out()
        self.list.currentItemChanged.connect(self._show)
        self.list.itemActivated.connect(self._start)

    def _lay_out(self) -> None:
        side = frame(column(row(self.tally, self._bar, gap=PAD), self.list))
        side.setFixedWidth(340)
        foot = row(column(self._grade, self.heading, self._about, self._par, gap=2), self.start, gap=PAD)
        foot.setStretch(0, 1)
        card = column(self._preview, foot, gap=PAD, margin=PAD)
        card.setStretch(0, 1)
        self.setLayout(row(side, frame(card, "card"), gap=PAD, margin=PAD))

    def _show(self, item: QTreeWidgetItem) -> None:
        index = self.items.index(item)
        self._document = document = progress.opened(self._files[index])
        lesson = document.lesson
        model = document.content
        if lesson is None or not isinstance(model, SavedGame):
            self._shell.complain("\n".join(document.problems))
            return
        self._turns.start_afresh(self._drawing(lesson, model))
        self._grade.setText(f"{_GRADES[index * len(_GRADES) // len(self._files)]}  ·  {model.game.title}".upper())
        self.heading.setText(lesson.name)
        self._about.setText(lesson.about)
        best = progress.best_turns(document.path)
        par = f"Par is {count(lesson.progress(model.match.events).turn, 'turn')}."
        self._par.setText(f"{par} Your best is {best}." if best else par)

    def _drawing(self, lesson: Lesson[Any], model: SavedGame) -> Steps:
        yield from art_steps(model)
        start = lesson.teacher.position(lesson.scenario)
        self._view = TableView()
        self._board = PLUGINS[model.game.key].board(self._view, start.state)
        self._board.show(start.state, start.events)
        if self._preview.isVisible():
            yield from self._preview.drawing(self._board.extent, self._paint)
            self._preview.update()
        else:  # it has no size yet
            self._preview.set_picture(self._board.extent, self._paint)

    def _paint(self, painter: QPainter, area: QRectF) -> None:
        self._board.paint_ground(painter, area)
        self._view.scene().render(painter, area, area)

    def _start(self) -> None:
        if screen := ChallengeScreen.of(self._shell, self._document):
            self._shell.push(screen)

    def entered(self) -> None:
        """Marks what is solved, and goes on to the first that is not."""
        unsolved = []
        for item, path in zip(self.items, self._files, strict=True):
            turns = progress.best_turns(path)
            item.setIcon(0, icon("check", theme().good) if turns else icon("flag", theme().faint))
            item.setText(1, count(turns, "turn") if turns else "Tried" if progress.tried(path) else "")
            if not turns:
                unsolved.append(item)
        solved = len(self.items) - len(unsolved)
        self.tally.setText(f"{solved} of {len(self.items)} solved")
        self._bar.setValue(solved)
        chosen = self.list.currentItem()
        if chosen is None or (unsolved and chosen not in unsolved):
            self.list.setCurrentItem((unsolved or self.items)[0])
        else:
            self._show(chosen)
        self.list.setFocus()
