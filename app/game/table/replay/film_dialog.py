"""Saves a film as a GIF: asks where, and shows the progress while the window stays alive."""

from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QProgressBar

from app import settings
from app.game.table.replay.film import Film
from app.game.table.view.board_screen import MakeBoard
from app.shell.window import Window
from app.widgets import dialogs
from app.widgets.basic import STRETCH, ElidedLabel, button, column, label, row
from app.widgets.theme import PAD, WIDE
from core.engine.highlights import Highlight
from core.engine.saves import SavedGame
from core.files.errors import FileError


def export_film(shell: Window, saved: SavedGame, make_board: MakeBoard, highlight: Highlight | None = None) -> None:
    """Asks for a file name, and films the highlight, or the whole game."""
    stem = highlight.title.lower().replace(" ", "-") if highlight else saved.game.key
    proposal = Path(settings.recall("export-folder", str(Path.home()))) / f"{stem}.gif"
    if path := dialogs.file_to_write(shell, "Save as a GIF", proposal, "Animated picture (*.gif)"):
        FilmDialog(shell, Film(saved, make_board, highlight), path).open()


class FilmDialog(QDialog):
    """Boards can be painted only on the window's thread, so the film is made a frame at a time, between its events."""

    def __init__(self, shell: Window, film: Film, path: Path) -> None:
        super().__init__(shell)
        self._shell = shell
        self._film = film
        self._path = path
        self._steps = film.write(path)
        self.setWindowTitle("Floor It")
        self.setFixedWidth(440)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName("Progress")
        cancel = row(STRETCH, button("Cancel", self.reject))
        words = ElidedLabel(film.title, "muted")
        self.setLayout(column(label("Making the GIF…", "title"), words, self.bar, cancel, gap=PAD, margin=WIDE))
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)
        self.finished.connect(self._timer.stop)
        self.finished.connect(self.deleteLater)
        self._timer.start()

    def _step(self) -> None:
        try:
            self.bar.setValue(round(100 * next(self._steps)))
        except StopIteration:
            self.accept()
            settings.remember("export-folder", str(self._path.parent))
            self._shell.say(f"Exported {self._path} ({self._film.size / 1e6:.1f} MB)")
        except FileError as error:
            self.reject()
            self._shell.complain(f"Not exported. {error.path}: {error.message}.")
        except Exception:
            self.reject()  # or the next step would find the film at its end, and call it exported
            raise
