"""The numbers in a table's cells, with whichever decimal mark and grouping the table uses."""

import re
from pathlib import Path

from core.files.errors import FileError
from core.track.importers.lines import finite

_NUMBER = re.compile(r"[+\-−]?(?:[.,]?\d[\d.,' \u202f’]*(?:e[+-]?\d+)?|nan|inf|infinity)°?(?: ?[NSEW])?", re.IGNORECASE)
_EITHER = re.compile(r"[+\-−]?[1-9]\d{0,2}[.,]\d{3}")  # a fraction, or thousands
_GROUPED = {
    mark: re.compile(rf"[+-]?\d{{1,3}}(?:[{other}' \u202f’]\d{{2,3}})*[{other}' \u202f’]\d{{3}}(?:\{mark}\d*)?")
    for mark, other in (".,", ",.")
}

Row = tuple[int, list[str]]  # a line's number, and its cells


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def decimal_mark(rows: list[Row], delimiter: str, path: Path) -> str:
    """A point or a comma, as the first number that can only be read one way has it. Raises FileError."""
    doubtful: dict[str, tuple[int, str]] = {}
    for number, cells in rows:
        for cell in cells:
            place = max(cell.rfind("."), cell.rfind(","))
            if place >= 0 and cell.count(cell[place]) == 1:
                if not _EITHER.fullmatch(cell):
                    return cell[place]
                doubtful.setdefault(cell[place], (number, cell))
    if "," in doubtful and (delimiter != ";" or "." in doubtful):
        number, cell = doubtful[","]
        raise FileError(path, number, f"{cell!r} could be a fraction or thousands; write a point, or no comma")
    return "," if "," in doubtful else "."


def number_in(cell: str, mark: str, path: Path, line: int, what: str) -> float:
    """A finite number. Degrees south or west are negative. Raises FileError."""
    text = cell.replace("−", "-").rstrip("°")
    if text.endswith(("N", "S", "E", "W")) and text[0].isdigit():
        text = "-" * (text[-1] in "SW") + text[:-1].rstrip("° ")
    if _GROUPED[mark].fullmatch(text):
        text = re.sub(rf"[^\d+\-{mark}]", "", text)
    try:
        value = float(text.replace(",", "."))
    except ValueError:
        fault = f"should be a number, not {cell[:30]!r}" if cell else "is missing"
        raise FileError(path, line, f"{what} {fault}; correct it, or delete the row") from None
    return finite(value, cell, path, line, what)
