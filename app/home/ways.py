"""The ways to each screen. They import it when it is wanted, so that the home screen is up at once."""

from pathlib import Path

from app.shell.window import Window


def quick_race(shell: Window) -> None:
    from app.game.burning_rubber.starting import quick_race

    quick_race(shell)


def new_race(shell: Window, game: str = "") -> None:
    from app.game.fronts import FRONTS
    from app.game.table.new_game import NewGameScreen

    shell.push(NewGameScreen(shell, list(FRONTS.values()), game))


def saved_games(shell: Window) -> None:
    from app.home.saved_games import SavedGamesScreen

    shell.push(SavedGamesScreen(shell, open_file))


def open_file(shell: Window, path: Path) -> None:
    """In its own screen, over whatever is showing. A bad file gets a message, and changes nothing."""
    from app.game.fronts import FRONTS
    from core.documents import open_document
    from core.engine.saves import SavedGame

    document = open_document(path)
    if isinstance(saved := document.content, SavedGame):
        shell.push(FRONTS[saved.game.key].table(shell, saved, path))
    else:
        shell.complain("\n".join(document.problems))
