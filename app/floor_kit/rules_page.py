"""Sets a summary of the rules on one page, in two columns, in the largest type that fits."""

import html
from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QTextDocument

from app.art.shapes import posed
from app.export.drawing import Drawing, Paper
from app.floor_kit.rules_text import OURS, Summary
from app.floor_kit.sheet import INK, Sheet, page, print_font
from core.plane import Pose, Vec

_PIXELS_PER_MM = 10  # at which the text is set
_SIZES = range(46, 20, -1)
_GUTTER = 7.0
_GAP = 2.5
_OURS_INK = "#c2410c"


def rules_page(summary: Summary, paper: Paper) -> Drawing:
    return page(summary.title, paper, partial(_paint, summary))


def _section(heading: str, paragraphs: Sequence[str], size: int, width: float) -> QTextDocument:
    lines = [f'<b style="font-size: {round(1.2 * size)}px">{heading}</b>', *map(html.escape, paragraphs)]
    markup = "".join(f'<p style="color: {INK}; margin: 0 0 {size // 3}px 0">{line}</p>' for line in lines if line)
    document = QTextDocument()
    document.setDocumentMargin(0)
    document.setUseDesignMetrics(True)
    document.setDefaultFont(print_font(size))
    document.setHtml(markup.replace(OURS, f'<span style="color: {_OURS_INK}">&nbsp;{OURS}</span>'))
    document.setTextWidth(width * _PIXELS_PER_MM)
    return document


def _height(sections: Sequence[QTextDocument]) -> float:
    """In millimetres, with a gap after each."""
    return sum(section.size().height() / _PIXELS_PER_MM + _GAP for section in sections)


def _columns(summary: Summary, size: int, width: float) -> list[list[QTextDocument]]:
    """The two most even columns in which no section is split."""
    sections = [_section(heading, lines, size, width) for heading, lines in summary.sections.items() if any(lines)]
    heights = [_height([section]) for section in sections]
    split = min(range(1, len(sections)), key=lambda first: max(sum(heights[:first]), sum(heights[first:])))
    return [sections[:split], sections[split:]]


def _paint(summary: Summary, sheet: Sheet) -> None:
    sheet.heading(summary.title)
    top = sheet.introduction(summary.credit) + 1
    width = (sheet.body.width() - _GUTTER) / 2
    for size in _SIZES:
        columns = _columns(summary, size, width)
        if top + max(map(_height, columns)) <= sheet.body.bottom() + _GAP:
            break
    for index, sections in enumerate(columns):
        for above, section in enumerate(sections):
            corner = Vec(sheet.body.left() + index * (width + _GUTTER), top + _height(sections[:above]))
            with posed(sheet.painter, Pose(corner, 0), 1 / _PIXELS_PER_MM):
                section.drawContents(sheet.painter)
    sheet.foot("The whole rule book is in Floor It, under Help > Rules.")
