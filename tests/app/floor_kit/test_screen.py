import pytest
from PySide6.QtGui import QPageRanges
from PySide6.QtPrintSupport import QPrinter

from app.export.drawing import PAPERS
from app.export.formats import painting_pages
from app.floor_kit import printing
from app.floor_kit.ruler import ruler_page
from app.widgets import dialogs
from core.track.real_size import floor_size
from tests.app.floor_kit.pdf import read_pdf


@pytest.fixture
def kit(window):
    window.current.buttons["floor-kit"].click()
    return window.current


def test_what_is_previewed_is_saved(kit, tmp_path, monkeypatch):
    monkeypatch.setattr(dialogs, "file_to_write", lambda *_: tmp_path / "kit.pdf")
    kit.paper.buttons["letter"].click()
    kit.view.later.click()
    kit.grab()
    kit.save_button.click()
    pages = read_pdf(tmp_path / "kit.pdf")
    assert kit.view.count.text() == f"Page 2 of {len(pages)}"
    assert pages[1].size == pytest.approx((215.9, 279.4), abs=0.2)


def test_print_takes_the_chosen_pages(kit, tmp_path, monkeypatch):
    def choose(shell, printer, pages):
        printer.setOutputFileName(str(tmp_path / "printed.pdf"))
        printer.setPageRanges(QPageRanges.fromString("2-3"))
        return True

    monkeypatch.setattr(printing, "choose_printer", choose)
    kit.printouts.buttons["pieces"].click()
    kit.print_button.click()
    cars, _ = read_pdf(tmp_path / "printed.pdf")
    assert len(cars.sized(80, 32)) == 8


def test_a_printer_gets_true_sizes(qapp, tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setFullPage(True)
    list(painting_pages([ruler_page(PAPERS["letter"])], printer))
    first, _, _ = read_pdf(tmp_path / "printed.pdf")[0].sized(32, 2.4)
    assert first == pytest.approx((12 + 16, 14), abs=0.2)


def test_fit_my_room_shrinks_or_says_why_not(kit, window, qtbot):
    kit.fit.click()
    kit.sides[0].setValue(0.3)
    qtbot.waitUntil(lambda: "cannot be raced" in kit.verdict.text())
    assert not kit.print_button.isEnabled()
    kit.sides[0].setValue(1.8)
    qtbot.waitUntil(lambda: "Shrunk from 2.22 × 1.32 m to 1.80" in kit.verdict.text())
    kit.keep.click()
    fitted = window.current.document.design
    assert fitted.name == "Kitchen Floor 2" and max(floor_size(fitted)) * 32 <= 1800
    window.current.commands["floor-kit"].trigger()
    assert window.current.track.currentText() == "Kitchen Floor 2"
