"""The track editor, with a point selected, the bends' clicks shown and a warning listed."""

import camera

from app import settings
from app.editor.circuit_editor import CircuitEditor
from app.editor.track_gallery import CIRCUIT
from app.shell.documents.document import OpenDocument
from core.track.editing import objects
from core.track.editing.selection import of_points
from core.track.generators.random_circuit import random_circuit
from core.track.geometry.centre_line import drawn_line

with camera.window() as window:
    settings.remember("hints/editor", "read")
    circuit = random_circuit(64513)
    circuit = objects.added(circuit, objects.standing("tire-stack", drawn_line(circuit).section_at(150).beside(9)))
    window.push(editor := CircuitEditor(window, OpenDocument(CIRCUIT, circuit)))
    editor.commands["bends"].trigger()
    editor.state.select(of_points(3))
    editor.state.wait_for_analysis()
    camera.shoot(window, "editor")
