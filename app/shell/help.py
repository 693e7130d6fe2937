"""The rule books, in a window of their own so that they can lie beside the game."""

import re

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QColor, QFont, QTextBlock, QTextCharFormat, QTextCursor, QTextTable
from PySide6.QtWidgets import QComboBox, QDialog, QLineEdit, QListWidget, QTextBrowser, QWidget

from app.widgets.basic import column, frame, row
from app.widgets.screen_fit import resize_to_fit
from app.widgets.theme import GAP, PAD, WIDE, theme
from core.files import folders

CREDITS = "Burning Rubber is a game by Joshua of glyphpress.com. Drag Race is a game by Avri Klemer."
_RULING = "[Our ruling]"


def slug(heading: str) -> str:
    """The name by which the log links to a section: "5 A driving turn" is "a-driving-turn"."""
    return "-".join(re.findall(r"[a-z]+", heading.lower()))


class HelpWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Rules - Floor It")
        resize_to_fit(self, 940, 620)
        files = folders.files_in(folders.shipped("resources") / "rules", (".md",))
        self._texts = {file.stem: file.read_text(encoding="utf-8") for file in files}
        self._headings: list[QTextBlock] = []
        self.books = QComboBox()
        self.contents = QListWidget()
        self.page = QTextBrowser()
        self._search = QLineEdit(placeholderText="Find, then Enter", clearButtonEnabled=True)
        for key, text in self._texts.items():
            self.books.addItem(text.partition("\n")[0].lstrip("# "), key)
        side = frame(column(self.books, self.contents, self._search, margin=GAP), "panel")
        side.setFixedWidth(250)
        self.contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.page.document().setDocumentMargin(WIDE)
        self.setLayout(row(side, self.page, gap=0))
        self.books.currentIndexChanged.connect(self._lay_out)
        self.contents.currentRowChanged.connect(self._scroll)
        self._search.returnPressed.connect(self._find)
        self._lay_out()

    def turn_to(self, book: str, section: str) -> None:
        self.books.setCurrentIndex(max(0, self.books.findData(book)))
        self.show()
        self.raise_()
        self.activateWindow()
        index = next((n for n, block in enumerate(self._headings) if slug(block.text()) == section), 0)
        self.contents.setCurrentRow(index)
        self._scroll(index)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.layout():
            self._lay_out()

    def _lay_out(self) -> None:
        document = self.page.document()
        self._headings = []
        self.contents.clear()
        self.page.setMarkdown(self._texts.get(self.books.currentData(), ""))
        block = document.begin()
        while block.isValid():
            form = block.blockFormat()
            cursor = QTextCursor(block)
            form.setLineHeight(122, 1)
            form.setTopMargin(WIDE if form.headingLevel() == 2 else form.topMargin())
            cursor.setBlockFormat(form)
            self._headings += [block] * (form.headingLevel() == 2)
            block = block.next()
        for table in (each for each in document.rootFrame().childFrames() if isinstance(each, QTextTable)):
            rules = table.format()
            rules.setBorderBrush(QColor(theme().line))
            rules.setCellPadding(5)
            rules.setBottomMargin(PAD)
            table.setFormat(rules)
        mark = QTextCharFormat()
        mark.setBackground(QColor(theme().wash))
        mark.setForeground(QColor(theme().focus))
        mark.setFontWeight(QFont.Weight.Bold)
        found = document.find(_RULING)
        while not found.isNull():
            found.mergeCharFormat(mark)
            found = document.find(_RULING, found)
        self.contents.addItems([block.text() for block in self._headings])

    def _scroll(self, index: int) -> None:
        if 0 <= index < len(self._headings):
            document = self.page.document()
            document.documentLayout().blockBoundingRect(document.lastBlock())  # Qt lays a long page out lazily
            top = document.documentLayout().blockBoundingRect(self._headings[index]).top()
            self.page.verticalScrollBar().setValue(round(top) - GAP if index else 0)

    def _find(self) -> None:
        if not self.page.find(self._search.text()):
            self.page.moveCursor(QTextCursor.MoveOperation.Start)
            self.page.find(self._search.text())
