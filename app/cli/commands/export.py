"""Draws a car's sheet, a track or a game's position as PNG, SVG or PDF."""

import argparse
from pathlib import Path

from app.cli.commands import complain
from app.cli.launch import missing_library
from core.documents import open_document
from core.files.errors import FileError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a car, track, scenario or saved game")
    parser.add_argument(
        "-o",
        "--out",
        "--output",
        type=_picture,
        required=True,
        metavar="OUT",
        help="a name that ends in .png, .svg or .pdf",
    )


def _picture(name: str) -> Path:
    if Path(name).suffix.lower() not in (".png", ".svg", ".pdf"):
        raise argparse.ArgumentTypeError(f"{name!r} does not say the format; end it in .png, .svg or .pdf")
    return Path(name)


def main(options: argparse.Namespace) -> int:
    document = open_document(options.file)
    complain([*document.problems, *document.warnings])
    if not document.ok:
        return 1
    try:
        from app.cli.drawings import drawing_of
        from app.export.formats import start_qt, write_drawing
    except ImportError as error:
        complain([f"{options.out}:1: it cannot be drawn: {missing_library(error)}"])
        return 1
    start_qt()
    try:
        if (drawing := drawing_of(document.content)) is None:
            raise FileError(options.file, 1, f"this {document.kind} cannot be drawn; name a car, a track or a game")
        write_drawing(drawing, options.out)
    except FileError as error:
        complain([str(error)])
        return 1
    print(f"Drew {drawing.title} in {options.out}")
    return 0
