"""What the map, the tools and the panels share: the circuit, what is selected in it, and the drawing aids."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from app.art.heat import HeatArt
from app.editor.analysis import Analysis, analyse
from app.editor.underlay import Underlay, underlay_of
from app.shell.documents.document import OpenDocument
from app.shell.jobs import Job
from app.shell.waiting import wait_for, wait_for_job
from core.car.design import CarDesign
from core.plane import ZERO, Pose, Vec
from core.track.circuit import Circuit
from core.track.editing.branches import drawn_lines
from core.track.editing.limits import Refused
from core.track.editing.reshaping import DragStep, Overpass, RoadEdit, exact_step, next_step, overpasses
from core.track.editing.road import usual_width
from core.track.editing.selection import NOTHING, Selection
from core.track.geometry.centre_line import CentreLine, drawn_line

_CHECKING = "Checking the circuit…"
_PAUSE = 300  # milliseconds that a drag must rest before the checks catch up
_REST = 50  # milliseconds that a drag of the roads must rest before its bridges are placed exactly


class EditorState(QObject):
    changed = Signal()  # the circuit, the selection or an aid
    backdrop_changed = Signal()  # the analysis, the picture or the heat map
    refused = Signal(str)
    tool_wanted = Signal(str)
    fit_wanted = Signal()
    drive_wanted = Signal(object)  # from this place

    def __init__(self, parent: QObject, document: OpenDocument[Circuit]) -> None:
        super().__init__(parent)
        self.document = document
        self.selection = NOTHING
        self.analysis = wait_for(_CHECKING, partial(analyse, self.circuit, None))  # so that it opens finished
        self.snapping = False
        self.grid_step = 1.0
        self.bends_shown = False
        self.new_width = usual_width(self.circuit)  # of a road that is yet to be drawn
        self.car: CarDesign | None = None  # that the checks are for; None is a standard one
        self.parked: Pose | None = None  # where a car stands for scale
        self.heat: HeatArt | None = None
        self.carried: Vec | None = None  # how far the whole track has been dragged; it is edited only when let go
        self.dropped: Vec | None = None  # how far it has been let go from where the analysis has it
        self._picture = self.circuit.picture
        self._counts = self._count()
        self._requested: tuple[Circuit, CarDesign | None] | None = self.circuit, None
        self._job: Job | None = None
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._request_analysis)
        self._step: DragStep | None = None  # while roads are being dragged
        self._rest = QTimer(self, singleShot=True, interval=_REST)
        self._rest.timeout.connect(self.settle)
        document.changed.connect(self._on_edited)
        document.settled.connect(self._on_settled)

    @property
    def circuit(self) -> Circuit:
        return self.document.design

    @property
    def centre_line(self) -> CentreLine:
        return drawn_line(self.circuit)

    @property
    def lines(self) -> list[CentreLine]:
        """The main road's, and then each branch's."""
        return drawn_lines(self.circuit)

    @property
    def has_road(self) -> bool:
        """Whether there is a closed loop or a stage."""
        return self.circuit.closed and self.centre_line.length > 0

    @property
    def underlay(self) -> Underlay | None:
        return underlay_of(self.circuit.picture)

    @property
    def width(self) -> float:
        return usual_width(self.circuit) if self.circuit.points else self.new_width

    @property
    def overpasses(self) -> dict[int, Overpass]:
        return self._step.overpasses if self._step else overpasses(self.circuit)

    @property
    def last_exact(self) -> Circuit:
        """The circuit or, while roads are being dragged, the last one for which it is known how they hang together."""
        return self._step.last_exact if self._step else self.circuit

    def select(self, selection: Selection) -> None:
        if selection != self.selection:
            self._forget_drop()
        self.selection = selection
        self.changed.emit()

    def edit(self, text: str, make: Callable[[], Circuit], run: Hashable = None, *, anew: bool = False) -> bool:
        """Applies `make` as one step of undo. If the edit is refused, says why and returns False.

        With `anew`, or if nothing is left of the road, it is another circuit, which Save puts in a new file.
        """
        self.settle()
        try:
            circuit = make()
        except Refused as refusal:
            self.refused.emit(str(refusal))
            done = False
        else:
            anew = anew or bool(self.circuit.points and not circuit.points)
            done = self.document.start_anew(circuit, text) if anew else self.document.edit(circuit, text, run)
        if not done:
            self.changed.emit()  # a box that holds a refused number goes back to the true one
        return done

    def drag(self, result: Circuit | RoadEdit) -> None:
        """Shows a step of a drag. Call `settle` before the drag is kept. Raises Refused."""
        if isinstance(result, Circuit):
            self.document.drag(result)
        else:
            self._show(next_step(self._step, result) if self._step else exact_step(result))
            self._rest.start()

    def settle(self) -> None:
        """If the bridges have only been slid along with a drag, puts them exactly where its edit leaves them."""
        if self._step and self._step.circuit is not self._step.last_exact:
            with suppress(Refused):  # at the very edge of the map
                self._show(exact_step(self._step.edit))

    def _show(self, step: DragStep) -> None:
        self._step = step
        self.document.drag(step.circuit)

    def set_car(self, car: CarDesign | None) -> None:
        self.car = car
        self._request_analysis()

    def set_heat(self, heat: HeatArt | None) -> None:
        self.heat = heat
        self.backdrop_changed.emit()

    def carry(self, by: Vec | None) -> None:
        """Shows the whole track this far from its place or, with None, puts it down."""
        was_in_place = self.slid is None
        self.carried = by
        if was_in_place != (self.slid is None):
            self.backdrop_changed.emit()

    @property
    def slid(self) -> Vec | None:
        """How far the analysed art must be slid, if that is all that it takes to show the track."""
        if self.carried is None:
            return self.dropped
        return self.carried + (self.dropped or ZERO)

    def _forget_drop(self) -> None:
        if self.dropped is not None:
            self.dropped = None
            self.backdrop_changed.emit()

    def wait_for_analysis(self) -> Analysis | None:
        """Call this before using the circuit's road: its shapely geometry is not safe in two threads at once.

        The window stays alive meanwhile. None if the player gave up waiting.
        """
        self._request_analysis()
        if self._job and self._job.pending and not wait_for_job(_CHECKING, self._job):
            return None
        return self.analysis

    def close(self) -> None:
        self._rest.stop()
        self._pause.stop()
        self.document.changed.disconnect(self._on_edited)
        self.document.settled.disconnect(self._on_settled)
        if self._job:
            self._job.cancel()
            self._job.wait()

    def _count(self) -> tuple[int, ...]:
        return len(self.circuit.objects), len(self.circuit.bridges), *(len(line.handles) for line in self.lines)

    def _on_edited(self) -> None:
        self._forget_drop()
        if self._step and self._step.circuit is not self.circuit:
            self._step = None
        if self._counts != (counts := self._count()):  # the numbers in a selection now mean other things
            self._counts = counts
            self.selection = NOTHING
        if self._picture is not self.circuit.picture:
            self._picture = self.circuit.picture
            self.backdrop_changed.emit()
        if self._job and self._job.pending:  # its result is out of date, and it would slow a drag
            self._job.cancel()
            self._requested = None
        self._pause.start(_PAUSE)
        self.changed.emit()

    def _on_settled(self) -> None:
        self._step = None
        self._pause.start(0)  # once the edit is painted, which a busy thread would slow

    def _request_analysis(self) -> None:
        self.settle()
        self._pause.stop()
        if self._requested != (self.circuit, self.car):
            self._requested = self.circuit, self.car
            self._job = Job(partial(analyse, *self._requested, afresh=True), self._on_analysed, replaces=self._job)

    def _on_analysed(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self.dropped = None
        self.backdrop_changed.emit()
