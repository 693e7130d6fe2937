"""The ways to each screen. They import it when it is wanted, so that the home screen is up at once."""

from pathlib import Path

from app.shell import recent
from app.shell.window import Window
from core.files.errors import FileError


def quick_race(shell: Window, *, alone: bool = False) -> None:
    from app.game.burning_rubber.starting import quick_race

    quick_race(shell, alone=alone)


def new_race(shell: Window, game: str = "") -> None:
    from app.game.fronts import FRONTS
    from app.game.table.new_game import NewGameScreen

    shell.push(NewGameScreen(shell, list(FRONTS.values()), game))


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
    from app.editor.screens import gallery

    shell.push(gallery(shell))


def lab(shell: Window) -> None:
    from app.lab.screens import lab

    shell.push(lab(shell))


def open_file(shell: Window, path: Path) -> None:
    """In its own screen, over whatever is showing. A bad file gets a message, and changes nothing."""
    from app.editor import screens as editor
    from app.game.fronts import FRONTS
    from app.garage import screens as garage
    from app.lessons.screen import lesson_screen
    from core.documents import open_document
    from core.engine.saves import SavedGame

    document = open_document(path)
    try:
        if screen := lesson_screen(shell, document):
            shell.push(screen)
        elif isinstance(saved := document.content, SavedGame):
            shell.push(FRONTS[saved.game.key].table(shell, saved, path))
        elif document.kind in ("car", "circuit", "strip"):  # one that is unfit to race opens for repair
            shell.push((garage if document.kind == "car" else editor).editor(shell, path))
        else:
            shell.complain("\n".join(document.problems))
            return
    except FileError as error:
        shell.complain(str(error))
    else:
        recent.note(path)
