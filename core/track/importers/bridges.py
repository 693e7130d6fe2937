"""Bridges for an imported circuit's level crossings."""

from dataclasses import replace

from core.plane import Vec
from core.track.checks.finding import where
from core.track.checks.fitness import findings
from core.track.circuit import Bridge, Circuit
from core.track.geometry.road import road_of
from core.track.importers.shaping import Imported


def with_bridges(imported: Imported) -> Imported:
    """Bridges each crossing that has room for the ramps. Its note says which it was."""
    circuit = imported.circuit
    notes = []
    for note in imported.notes:
        if note.kind == "crossing" and note.at:
            if bridged := _bridged(circuit, note.at):
                circuit = bridged
                note = note._replace(message=f"built a bridge at the crossing near {where(note.at)}")
            else:
                note = note._replace(message=f"{note.message}, since a bridge has no room there")
        notes.append(note)
    return imported._replace(circuit=circuit, notes=tuple(notes))


def _bridged(circuit: Circuit, near: Vec) -> Circuit | None:
    places = [crossing.at for crossing in road_of(circuit).network.crossings]
    at = min(places, key=lambda place: (place - near).length, default=None)
    if at is None:
        return None
    at = Vec(round(at.x, 2), round(at.y, 2))
    tries = (replace(circuit, bridges=(*circuit.bridges, Bridge(at, over))) for over in ("second", "first"))
    return next((each for each in tries if not findings(each)), None)
