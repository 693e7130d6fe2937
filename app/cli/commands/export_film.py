"""What `floorit export` does for a GIF."""

import argparse
import sys

from app.cli.commands import complain
from app.cli.display import missing_library
from core.engine.highlights import Highlight
from core.engine.saves import SavedGame
from core.files.errors import FileError


def export_film(content: object, options: argparse.Namespace) -> int:
    """Films the game, or the highlight that `--highlight` names. Returns the exit status."""
    try:
        if options.out.suffix.lower() != ".gif":
            raise FileError(options.out, 1, "a highlight is an animated picture; end the name in .gif")
        if not isinstance(content, SavedGame):
            raise FileError(options.file, 1, "only a game moves; name a saved game or a scenario, or export as .png")
        _film(content, options)
    except ImportError as error:
        complain([f"{options.out}:1: it cannot be drawn: {missing_library(error)}"])
        return 1
    except FileError as error:
        complain([str(error)])
        return 1
    return 0


def _listed(highlights: list[Highlight]) -> str:
    return "".join(f"\n  {number}  {each.title}: {each.words}" for number, each in enumerate(highlights, 1))


def _film(saved: SavedGame, options: argparse.Namespace) -> None:
    moments = saved.game.moments(saved.match)
    highlights = saved.game.highlights(moments, saved.match.events)
    number: int | None = options.highlight
    if len(moments) < 2:
        raise FileError(options.file, 1, "no turn has been played, so nothing moves; export as .png")
    if number is not None and not 1 <= number <= len(highlights):
        cure = f"choose one of these:{_listed(highlights)}" if highlights else "it has none, so leave --highlight out"
        raise FileError(options.file, 1, f"this game has no highlight {number}; {cure}")
    from app.export.formats import start_qt
    from app.game.plugins import PLUGINS
    from app.game.table.replay.film import Film

    start_qt()
    film = Film(saved, PLUGINS[saved.game.key].board, None if number is None else highlights[number - 1])
    for share in film.write(options.out):
        if sys.stderr.isatty():
            print(f"{share:4.0%}", end="\r", file=sys.stderr)
    print(f"Filmed {film.title} in {options.out} ({film.size / 1e6:.1f} MB)")
    if highlights and number is None:
        print(f"--highlight N films one of these:{_listed(highlights)}")
