"""Short texts about tracks, for the gallery's cards and the editor's messages."""

from core.track.checks.fitness import findings
from core.track.circuit import Circuit
from core.track.geometry.centre_line import drawn_line
from core.track.strip import Strip


def sentence(message: str) -> str:
    return f"{message[:1].upper()}{message[1:]}."


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"


def noun(kind: str) -> str:
    return kind.replace("-", " ")


def circuit_caption(circuit: Circuit) -> str:
    if circuit.stage:
        length = max(0, drawn_line(circuit).length - circuit.start - circuit.finish)
        return f"Burning Rubber: a stage of {length:.0f} units. {circuit.about}"
    return f"Burning Rubber: {counted(circuit.laps, 'lap')} of {drawn_line(circuit).length:.0f} units. {circuit.about}"


def strip_caption(strip: Strip) -> str:
    return f"Drag Race: {strip.lanes} lanes, {strip.length} squares long."


def circuit_fault(circuit: Circuit) -> str:
    return next((finding.message for finding in findings(circuit) if finding.stops_race), "")
