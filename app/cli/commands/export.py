"""Draws a car, a track or a game as PNG, SVG or PDF, films a game as a GIF, or writes a car's real bricks."""

import argparse
from pathlib import Path

from app.cli.commands import complain
from app.cli.commands.export_film import export_film
from app.cli.display import missing_library
from app.cli.print_options import add_print_options, given_print_flags
from core.car.bricks import export as bricks
from core.car.design import CarDesign
from core.documents import open_document
from core.files.errors import FileError
from core.track.editing.limits import Refused


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a car, track, scenario or saved game")
    parser.add_argument(
        "-o",
        "--out",
        "--output",
        type=_output,
        required=True,
        metavar="OUT",
        help="a name that ends in .png, .svg or .pdf; for a game in motion, .gif; "
        "for a car's bricks, .ldr (LDraw), .csv or .xml (BrickLink)",
    )
    add_print_options(parser)
    parser.add_argument("--highlight", type=int, metavar="N", help="in a GIF, only the game's Nth highlight")


def _output(name: str) -> Path:
    if Path(name).suffix.lower() not in (".png", ".svg", ".pdf", ".gif", *bricks.FORMATS):
        cure = "end it in .png, .svg or .pdf, for a game in motion in .gif, or for a car's bricks in .ldr, .csv or .xml"
        raise argparse.ArgumentTypeError(f"{name!r} does not say the format; {cure}")
    return Path(name)


def _export_bricks(content: object, options: argparse.Namespace) -> int:
    try:
        if not isinstance(content, CarDesign):
            raise FileError(options.file, 1, "only a car has bricks; name a car, or export as .png, .svg or .pdf")
        model = bricks.write_bricks(content, options.out)
    except FileError as error:
        complain([str(error)])
        return 1
    print(f"Wrote the {sum(lot.quantity for lot in model.lots)} bricks of {content.name} in {options.out}")
    return 0


def main(options: argparse.Namespace) -> int:
    document = open_document(options.file)
    complain([*document.problems, *document.warnings])
    if not document.ok:
        return 1
    if (flags := given_print_flags(options)) and document.kind not in ("circuit", "strip"):
        complain([f"{options.file}:1: this is a {document.kind}, and {flags[0]} is for a track; leave it out"])
        return 1
    if options.out.suffix.lower() == ".gif" or options.highlight is not None:
        return export_film(document.content, options)
    if options.out.suffix.lower() in bricks.FORMATS:
        return _export_bricks(document.content, options)
    try:
        from app.cli.drawings import pages_of
        from app.export.formats import start_qt, write_pages
    except ImportError as error:
        complain([f"{options.out}:1: it cannot be drawn: {missing_library(error)}"])
        return 1
    start_qt()
    try:
        if not (pages := pages_of(document.content, options)):
            raise FileError(options.file, 1, f"this {document.kind} cannot be drawn; name a car, a track or a game")
        write_pages(pages, options.out)
    except Refused as refusal:
        complain([f"{options.file}:1: {refusal}"])
        return 1
    except FileError as error:
        complain([str(error)])
        return 1
    print(f"Drew {pages[0].title} in {options.out}" + f", on {len(pages)} pages" * (len(pages) > 1))
    return 0
