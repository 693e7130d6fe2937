"""What the labels on a file's lines say: which are road, which way they run, and what the circuit is called."""

import re
from collections import defaultdict
from collections.abc import Sequence

from core.track.importers.lines import Line, run_of

ROAD = 1.0
_THIN = 0.5  # a stroke far thinner than the main one
AREA = 0.4  # fills are most often grass and lettering
_STREET = 0.1  # a line that is no raceway, in a map that has one
_ASIDE = 0.05
_PIT = re.compile(
    r"(?<![a-z])(pits?(?![a-z])|pit.?(lane|road|entry|exit|in|out)|paddock|boxengasse|boxenausfahrt"
    r"|boxeneinfahrt|(voie|entrée|sortie) des stands|corsia.{1,5}box|(calle|entrada|sa[lí]+da) d\w+ boxes|pitstraat"
    r"|escape|run.?off|service road|access road|joker|long.?lap|penalty)|ピット(レーン|ロード)|пит.?лейн"
)
_NO_ROADS = {"building", "barrier", "landuse", "natural", "waterway", "railway", "amenity", "boundary", "power"}
_CIRCUIT = re.compile(r"(?i)circui|ring\b|raceway|speedway|dr[oó]m|race ?track|course|motor ?(sport|park)|サーキット")
_CORNER = re.compile(
    r"(?i)\b(corner|curve|curva|bend|hairpin|chicane|straight|esses|virage|variante|turn \d+|sector|lap \d+)\b"
    r"|(kurve|gerade|bocht|schikane)\b"
)


def likelihoods(lines: Sequence[Line]) -> list[float]:
    """How likely each line is to be part of the lap, from `ROAD` down."""
    has_raceway = any(map(is_raceway, lines))
    ink: dict[float, float] = defaultdict(float)
    for line in lines:
        if line.pen:
            ink[line.pen] += line.pen * run_of(line.points)
    main_pen = max(ink, key=ink.__getitem__, default=0.0)

    def likelihood(line: Line) -> float:
        if is_pit(line) or (_is_scenery(line) and not is_raceway(line)):
            return _ASIDE
        if has_raceway and not is_raceway(line):
            return _STREET
        if line.is_outline or line.tags.get("area") == "yes":
            return AREA
        return _THIN if line.pen < main_pen / 2 else ROAD

    return list(map(likelihood, lines))


def is_raceway(line: Line) -> bool:
    """Whether a map calls it one, or a part of a circuit."""
    return line.tags.get("highway") == "raceway" or ("circuit" in line.tags and "role" in line.tags)


def is_pit(line: Line) -> bool:
    """Whether it is labelled as a pit lane, or another road beside the lap."""
    labels = [line.name, *(line.tags.get(key, "") for key in ("role", "raceway", "service", "name:en", "label"))]
    texts = (label[:500].lower() for label in labels if label)
    return any(_PIT.search(text) and not _CORNER.search(text) for text in texts)  # "Paddock Bend" is on the lap


def _is_scenery(line: Line) -> bool:
    if "highway" in line.tags:
        return False
    return bool(_NO_ROADS & line.tags.keys()) or line.tags.get("leisure", "track") != "track"


def one_way(line: Line) -> int:
    """1 if it may only be driven as it is drawn, -1 if only the other way, and otherwise 0."""
    return {"yes": 1, "true": 1, "1": 1, "1.0": 1, "-1": -1, "-1.0": -1}.get(line.tags.get("oneway", "").lower(), 0)


def circuit_name(parts: Sequence[tuple[Line, float]], lines: Sequence[Line], title: str) -> str:
    """The name for a lap of these lines, each with the length that it takes of them. Maps name ways after corners."""
    lap = sum(length for _, length in parts)
    shares: dict[str, float] = {}
    for line, length in parts:
        for name in {line.tags.get("circuit", "") if "role" in line.tags else "", line.name} - {""}:
            shares[name] = shares.get(name, 0) + length / lap
    names = sorted((name for name in shares if not _CORNER.search(name[:200])), key=lambda name: -shares[name])
    grounds = [line.name for line in lines if line.tags.get("leisure") or line.tags.get("landuse")]
    choices = [
        *(name for name in names if shares[name] > 0.5),
        *(name for name in (*names, *grounds) if _CIRCUIT.search(name[:200])),
        title,
    ]
    return choices[0]
