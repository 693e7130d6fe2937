"""The ways to each screen. They import it when it is wanted, so that the home screen is up at once."""

from pathlib import Path
from typing import TYPE_CHECKING

from app.game.table.saved_games import unfinished_games
from app.shell import recent_files
from app.shell.window import Window
from core.files.errors import FileError

if TYPE_CHECKING:
    from core.documents import Document


def quick_race(shell: Window, *, alone: bool = False) -> None:
    from app.game.burning_rubber.quick_start import quick_race

    quick_race(shell, alone=alone)


def new_race(shell: Window, game: str = "") -> None:
    from app.game.plugins import PLUGINS
    from app.game.table.setup.new_game import NewGameScreen

    shell.push(NewGameScreen(shell, list(PLUGINS.values()), game))


def saved_games(shell: Window) -> None:
    from app.home.saved_games import SavedGamesScreen

    shell.push(SavedGamesScreen(shell, open_file))


def lessons(shell: Window) -> None:
    from app.lessons.menu import LessonMenu

    shell.push(LessonMenu(shell))


def garage(shell: Window) -> None:
    from app.garage.screens import gallery

    shell.push(gallery(shell))


def tracks(shell: Window) -> None:
    from app.editor.track_gallery import gallery

    shell.push(gallery(shell))


def lab(shell: Window) -> None:
    from app.lab.screens import lab

    shell.push(lab(shell))


def open_file(shell: Window, path: Path) -> None:
    """In its own screen, over whatever is showing. A bad file gets a message, and changes nothing."""
    from core.documents import open_document

    _show(shell, open_document(path))


def continue_game(shell: Window) -> None:
    """Opens the newest unfinished game that is sound, and says which were passed over."""
    from core.documents import open_document

    skipped: list[str] = []
    for game in unfinished_games():
        document = open_document(game.path)
        if document.ok and document.kind == "game":
            _show(shell, document)
            if skipped:
                what = "A newer game was" if len(skipped) == 1 else f"{len(skipped)} newer games were"
                lines = [f"{what} skipped, and this is the newest that opens.", *skipped, *document.warnings]
                shell.complain("\n".join(lines))
            return
        skipped += document.problems[:1]
    shell.complain("\n".join(["No unfinished game can be opened.", *skipped]))


def _show(shell: Window, document: "Document") -> None:
    from app.editor import track_gallery as editor
    from app.game.plugins import PLUGINS
    from app.garage import screens as garage
    from app.lessons.screen import lesson_screen
    from core.engine.saves import SavedGame

    path = document.path
    try:
        if screen := lesson_screen(shell, document):
            shell.push(screen)
        elif isinstance(saved := document.content, SavedGame):
            shell.push(PLUGINS[saved.game.key].table_screen(shell, saved, path))
            if saved.warning:
                shell.complain(f"{path.name}: {saved.warning}.")
        elif document.kind in ("car", "circuit", "strip"):  # one that is unfit to race opens for repair
            shell.push((garage if document.kind == "car" else editor).editor(shell, path))
        else:
            shell.complain("\n".join(document.problems))
            return
    except FileError as error:
        shell.complain(str(error))
    else:
        recent_files.note(path)
