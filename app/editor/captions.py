"""Short texts about tracks, for the gallery's cards and the editor's messages."""

from core.track.checks.fitness import findings
from core.track.circuit import Circuit
from core.track.race_length import lap_length, rounds_over
from core.track.strip import Strip


def sentence(message: str) -> str:
    return f"{message[:1].upper()}{message[1:]}."


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'s' * (number != 1)}"


def noun(kind: str) -> str:
    return kind.replace("-", " ")


def circuit_caption(circuit: Circuit) -> str:
    if circuit.stage:
        return f"Burning Rubber: a stage of {lap_length(circuit):.0f} units. {circuit.about}"
    return f"Burning Rubber: {counted(circuit.laps, 'lap')} of {lap_length(circuit):.0f} units. {circuit.about}"


def rounds_caption(distance: float) -> str:
    """Empty for a race of no length."""
    return f"A race: about {rounds_over(distance)} rounds" if distance else ""


def strip_caption(strip: Strip) -> str:
    return f"Drag Race: {strip.lanes} lanes, {strip.length} squares long."


def circuit_fault(circuit: Circuit) -> str:
    return next((finding.message for finding in findings(circuit) if finding.stops_race), "")
