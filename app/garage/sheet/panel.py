"""The live sheet: what the car can do, beside any other car."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QFocusEvent, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from app.art.dice import DIE_COLORS
from app.art.pictures import car_thumbnail, untinted_icon
from app.art.shapes import fill
from app.garage.sheet.figures import HITS_TIP, figures, paint_hits, plot_area
from app.garage.workshop import Workshop
from app.shell.documents.offer import Offer
from app.shell.documents.own_tags import tag_own
from app.shell.row_pictures import RowPictures, blank_icon
from app.widgets.basic import STRETCH, column, label
from app.widgets.painted_widget import RIGHT, PaintedWidget, write
from app.widgets.theme import GAP, TIGHT, theme
from app.widgets.toggle_row import ToggleRow
from core.burning_rubber.analysis.car_sheet import DISTANCES, car_sheet
from core.burning_rubber.analysis.car_warnings import car_warnings
from core.burning_rubber.house_rules import STANDARD, TITLED_PRESETS
from core.burning_rubber.reporting.presets import rules_in_words, rules_title
from core.car.design import CarDesign

_ROW = 19
_NAME = 104
_NUMBER = 48
_PLOT = 84
_PRESET_TIP = "Use these rules for the figures, the printed sheet, test drives and trials."
_THUMB = QSize(44, 19)


def _thumb(design: CarDesign) -> QPixmap:
    return car_thumbnail(design, _THUMB.width(), _THUMB.height())


class SheetCharts(PaintedWidget):
    def __init__(self, workshop: Workshop) -> None:
        super().__init__()
        self.workshop = workshop
        self.sheet = car_sheet(workshop.design, workshop.rules)
        self.rival: CarDesign | None = None
        self._rows = 1 + len(figures(self.sheet))  # the first is a heading
        self.setMinimumHeight((self._rows + 1) * _ROW + GAP + _PLOT)
        self.setMaximumHeight((self._rows + 1) * _ROW + GAP + 2 * _PLOT)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    @property
    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(0, (self._rows + 1) * _ROW + GAP, 0, 0)

    def tip_at(self, pixel: QPointF) -> str:
        if (line := max(1, int(pixel.y() // _ROW))) < self._rows:
            whose = f"\nThe lower bar and the right-hand number are those of {self.rival.name}." if self.rival else ""
            return figures(self.sheet)[line - 1].tip + whose
        area = plot_area(self._plot)
        far = max(0, min(DISTANCES[-1], round((pixel.x() - area.left()) / area.width() * DISTANCES[-1])))
        dashed = f" The dashed line is {self.rival.name}." if self.rival else ""
        return f"At {far} units: {self.sheet.hits_dealt[far]:.2f} hits.\n{HITS_TIP}{dashed}"

    def paint(self, painter: QPainter) -> None:
        colors = theme()
        sheets = [self.sheet, *([car_sheet(self.rival, self.workshop.rules)] if self.rival else [])]
        bar = QRectF(_NAME, 0, self.width() - _NAME - _NUMBER * len(sheets) - TIGHT, 8 / len(sheets) + 1)
        write(painter, QRectF(0, 0, bar.right(), _ROW), "What it can do", colors.ink, 13, bold=True)
        for place, car in enumerate((self.workshop.design, self.rival) if self.rival else ()):
            painter.drawPixmap(QPointF(bar.right() + GAP + 2 + place * _NUMBER, 0), _thumb(car))
        for place, sheet in enumerate(sheets):
            for line, figure in enumerate(figures(sheet), 1):
                top = line * _ROW
                bar.moveTop(top + 5 - len(sheets) + 1 + 6 * place)
                fill(painter, colors.back)
                painter.drawRoundedRect(bar, 3, 3)
                own = colors.muted if figure.color == "plain" else DIE_COLORS[figure.color]
                fill(painter, colors.faint if place else own)
                painter.drawRoundedRect(bar.adjusted(0, 0, -bar.width() * min(1, max(0, 1 - figure.share)), 0), 3, 3)
                number = QRectF(bar.right() + TIGHT + place * _NUMBER, top, _NUMBER, _ROW)
                write(painter, number, figure.words, colors.muted if place else colors.ink, 12, RIGHT, bold=not place)
                if not place:
                    write(painter, QRectF(0, top, _NAME, _ROW), figure.name, colors.ink)
        caption = QRectF(0, self._rows * _ROW + TIGHT, self.width(), _ROW)
        write(painter, caption, "Hits dealt a turn, by distance", colors.ink, 13, bold=True)
        paint_hits(painter, self._plot, colors, *(sheet.hits_dealt for sheet in sheets))


class RivalPicker(QComboBox):
    """Chooses a car to compare with. It lists the cars only when it is first used."""

    def __init__(self) -> None:
        super().__init__()
        self._cars: Offer[CarDesign] | None = None
        self.addItem("Compare with another car…")
        self.setAccessibleName("Compare with")
        self.setToolTip("Shows another car's figures beside this one's")
        self.setIconSize(_THUMB)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMaxVisibleItems(16)
        self.currentIndexChanged.connect(self._draw_chosen)

    @property
    def chosen(self) -> CarDesign | None:
        return self._cars.unchecked(self.currentData()) if self._cars and self.currentIndex() else None

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._fill()
        super().focusInEvent(event)

    def showPopup(self) -> None:
        self._fill()
        super().showPopup()

    def _fill(self) -> None:
        if self._cars:
            return
        self._cars = Offer(self, CarDesign)
        tag_own(self)
        RowPictures(self.view(), self._draw)
        blank = blank_icon(_THUMB)
        for key, name in self._cars.own_first().items():
            self.addItem(blank, name, key)

    def _draw_chosen(self, row: int) -> None:
        if picture := self._draw(self.itemData(row)):
            self.setItemIcon(row, picture)

    def _draw(self, key: str) -> QIcon | None:
        design = self._cars.unchecked(key) if self._cars and key else None
        return untinted_icon(_thumb(design)) if design else None


class SheetPanel(QWidget):
    def __init__(self, workshop: Workshop) -> None:
        super().__init__()
        self.workshop = workshop
        self.odds = SheetCharts(workshop)
        self.rivals = RivalPicker()
        self.rivals.currentIndexChanged.connect(self._show)
        self.warnings = label(look="warn", wrap=True)
        self.warnings.setStyleSheet("font-weight: 400; font-size: 12px;")
        presets = {title: (title, f"{_PRESET_TIP}\n{rules_in_words(rules)}") for title, rules in TITLED_PRESETS.items()}
        self.presets = ToggleRow(presets, self._choose_preset)
        self.presets.setStyleSheet("QPushButton { padding: 2px 4px; font-size: 12px; }")
        layout = column(self.presets, self.rivals, self.odds, self.warnings, STRETCH)
        layout.setStretch(2, 100)
        self.setLayout(layout)
        workshop.changed.connect(self._show)

    def _choose_preset(self, title: str) -> None:
        self.workshop.build_for(replace(TITLED_PRESETS[title], co_driver=self.workshop.rules.co_driver))
        self._show()

    def _show(self) -> None:
        design = self.workshop.design
        rules = self.workshop.rules
        self.presets.show_value(rules_title(replace(rules, co_driver=STANDARD.co_driver)))
        self.odds.sheet = car_sheet(design, rules)
        self.odds.rival = self.rivals.chosen
        self.odds.update()
        warnings = car_warnings(design, self.odds.sheet, rules) if design.parts else []
        self.warnings.setText("\n".join(f"• {warning}" for warning in warnings))
