"""Sends pages to a printer, at their true size."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtPrintSupport import QPrintDialog, QPrinter

from app.export.drawing import Drawing
from app.export.formats import lay_out, painting_pages
from app.shell.export_dialog import export_pages
from app.shell.waiting import wait_for_steps
from app.shell.window import Window
from core.files.errors import FileError
from core.files.stems import safe_stem


def print_with_dialog(shell: Window, pages: Sequence[Drawing]) -> None:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(safe_stem(pages[0].title, "floor-kit"))
    printer.setFullPage(True)  # or the printer's margins would shift every page
    lay_out(printer, pages[0])
    if not choose_printer(shell, printer, len(pages)):
        return
    ranges = printer.pageRanges()
    chosen = [page for number, page in enumerate(pages, 1) if ranges.isEmpty() or ranges.contains(number)]
    if not chosen:
        shell.complain(f"Nothing was printed: the last page is {len(pages)}.")
    elif file := printer.outputFileName():
        try:
            if export_pages(chosen, Path(file)):  # through the guard, like any other file
                shell.say(f"Printed to {file}")
        except FileError as error:
            shell.complain(f"Not printed. {error.path}: {error.message}.")
    else:
        _send(shell, chosen, printer)


def _send(shell: Window, pages: Sequence[Drawing], printer: QPrinter) -> None:
    painting = painting_pages(pages, printer)
    try:
        if wait_for_steps("Printing…", painting):
            shell.say(f"Sent to {printer.printerName()}.")
        else:
            printer.abort()
    except OSError:
        shell.complain("The printer did not start. Check it, or save a PDF and print that.")


def choose_printer(shell: Window, printer: QPrinter, pages: int) -> bool:
    """Shows the system's Print dialog. Returns False if it is cancelled."""
    dialog = QPrintDialog(printer, shell)
    dialog.setMinMax(1, pages)
    agreed = bool(dialog.exec())
    dialog.deleteLater()
    return agreed
