"""The live sheet: what the car can do, beside any other car."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QComboBox, QSizePolicy, QWidget

from app.art.dice import DIE_COLORS
from app.art.pictures import car_picture
from app.art.shapes import fill
from app.garage.painted import RIGHT, Painted, write
from app.garage.plots import HITS_TIP, figures, paint_hits, plot_area
from app.garage.workshop import Workshop
from app.shell.documents import shelf
from app.shell.theme import GAP, TIGHT, theme
from app.shell.widgets import column, label
from core.burning_rubber.car_sheet import DISTANCES, car_sheet
from core.burning_rubber.car_warnings import car_warnings
from core.car.design import CarDesign

_ROW, _NAME, _NUMBER, _PLOT = 19, 104, 48, 84


class Odds(Painted):
    def __init__(self, workshop: Workshop) -> None:
        super().__init__()
        self.workshop = workshop
        self.sheet = car_sheet(workshop.design, workshop.rules)
        self.rival: CarDesign | None = None
        self._rows = len(figures(self.sheet))
        self.setMinimumHeight((self._rows + 1) * _ROW + GAP + _PLOT)
        self.setMaximumHeight((self._rows + 1) * _ROW + GAP + 2 * _PLOT)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    @property
    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(0, (self._rows + 1) * _ROW + GAP, 0, 0)

    def tip_at(self, pixel: QPointF) -> str:
        if (line := int(pixel.y() // _ROW)) < self._rows:
            whose = f"\nThe lower bar and the right-hand number are those of {self.rival.name}." if self.rival else ""
            return figures(self.sheet)[line].tip + whose
        area = plot_area(self._plot)
        far = max(0, min(DISTANCES[-1], round((pixel.x() - area.left()) / area.width() * DISTANCES[-1])))
        dashed = f" The dashed line is {self.rival.name}." if self.rival else ""
        return f"At {far} units: {self.sheet.hits_dealt[far]:.2f} hits.\n{HITS_TIP}{dashed}"

    def paint(self, painter: QPainter) -> None:
        colors = theme()
        sheets = [self.sheet, *([car_sheet(self.rival, self.workshop.rules)] if self.rival else [])]
        bar = QRectF(_NAME, 0, self.width() - _NAME - _NUMBER * len(sheets) - TIGHT, 8 / len(sheets) + 1)
        for place, sheet in enumerate(sheets):
            for line, figure in enumerate(figures(sheet)):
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
        write(painter, caption, "Hits dealt a turn, by distance", colors.ink)
        paint_hits(painter, self._plot, colors, *(sheet.hits_dealt for sheet in sheets))


class Sheet(QWidget):
    def __init__(self, workshop: Workshop) -> None:
        super().__init__()
        self.workshop, self.odds = workshop, Odds(workshop)
        self.rivals = QComboBox()
        self.rivals.setAccessibleName("Compare with")
        self.rivals.setToolTip("Shows another car's figures beside this one's")
        self.rivals.setIconSize(QSize(44, 20))
        self.rivals.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._rivals: list[CarDesign | None] = []
        self.rivals.activated.connect(self._show)
        self.warnings = label(look="warn", wrap=True)
        self.warnings.setStyleSheet("font-weight: 400; font-size: 12px;")
        self.setLayout(column(self.rivals, self.odds, self.warnings))
        workshop.changed.connect(self._show)

    def find_rivals(self) -> None:
        rival = self.odds.rival
        self._rivals = [None, *(entry.design for entry in shelf.entries([self.workshop.document.kind]) if entry.design)]
        self.rivals.clear()
        for design in self._rivals:
            picture = QIcon(car_picture(design, self.rivals.iconSize())) if design else QIcon()
            self.rivals.addItem(picture, f"Beside {design.name}" if design else "Compare with another car…")
        self.rivals.setCurrentIndex(self._rivals.index(rival) if rival in self._rivals else 0)
        self._show()

    def _show(self) -> None:
        design, rules = self.workshop.design, self.workshop.rules
        self.odds.sheet = car_sheet(design, rules)
        self.odds.rival = self._rivals[self.rivals.currentIndex()] if self._rivals else None
        self.odds.update()
        warnings = car_warnings(design, self.odds.sheet, rules) if design.parts else []
        self.warnings.setText("\n".join(f"• {warning}" for warning in warnings))
