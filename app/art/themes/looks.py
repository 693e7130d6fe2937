"""What each theme looks like. Every road is dark, since cars, rulers and patches are made for asphalt."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from app.art.ground import GRASS

WALL_WIDTH = 0.45


class Band(NamedTuple):
    """A strip of colour along the road's edges."""

    reach: float  # from the edge
    color: str


class Wild(NamedTuple):
    """Scenery that a theme scatters by itself."""

    kind: str
    share: float  # of the plots
    colors: tuple[str, ...] = ("",)
    sizes: tuple[float, ...] = (1.0,)
    headings: tuple[float, ...] = (0.0,)


@dataclass(frozen=True)
class Look:
    name: str
    ground: str
    road: str
    pit: str
    bands: tuple[Band, ...]  # the widest first; the last is the wall
    kerbs: tuple[str, str]
    deck: str  # of a bridge: the road, a little paler
    parapet: str
    wild: tuple[Wild, ...]
    surface: Literal["studs", "boards"] = "studs"
    paved: bool = False  # the verge is a pavement, with joints
    plot: float = 6.5  # the side of the square that each wild thing has to itself
    stray: float = 0.3  # how far from the middle of its plot it may stand, as a share of that
    clear: float = 1.8  # between a wild thing and the road or an object

    @property
    def verge(self) -> Band | None:
        """The pavement, snowbank or the like, if there is one."""
        return next((band for band in reversed(self.bands) if band.reach > 1), None)


_TOYS = ("#c91a09", "#f5c518", "#1e62d0", "#1f8a4c")
_ANY_WAY = (20.0, 75.0, 130.0, -25.0)
_SIZES = (0.8, 1.0, 1.25)

LOOKS = {
    "lawn": Look(
        "Lawn",
        ground=GRASS,
        road="#565c68",
        pit="#6f7989",
        bands=(Band(0.55, "#2f6330"), Band(WALL_WIDTH, "#c9ccd1")),
        kerbs=("#d8362a", "#f2f2ee"),
        deck="#6b7280",
        parapet="#c4472f",
        wild=(
            Wild("tree", 0.42, ("#2c7a3f", "#23693c", "#6db43f", "#2c7a3f", "#e0932c"), (0.65, 0.9, 1.1)),
            Wild("flowers", 0.12, ("#ee7fb4", "#ffffff", "#ffe14d"), (0.8,)),
        ),
    ),
    "city": Look(
        "City",
        ground="#8f9aa3",
        road="#555b6a",
        pit="#6e7789",
        bands=(Band(1.82, "#69727c"), Band(1.7, "#d9d5ca"), Band(0.53, "#8c8a84"), Band(WALL_WIDTH, "#efede6")),
        kerbs=("#f7b71f", "#ffffff"),
        deck="#6a7182",
        parapet="#3d74c4",
        wild=(
            Wild("house", 0.42, ("#c8472f", "#3d74c4", "#e08a2c", "#2f9a6a"), headings=(0.0, 90.0)),
            Wild("shop", 0.33, ("#d8362a", "#1fa5a5", "#e9b020", "#8a5cc4")),
            Wild("tree", 0.25, ("#2c7a3f", "#6db43f"), (1.3,)),
        ),
        paved=True,
        plot=6.75,
        stray=0.0,
        clear=0.3,
    ),
    "floor": Look(
        "Floor",
        ground="#dcae72",
        road="#6c5d54",
        pit="#857569",
        bands=(Band(0.75, "#b9a273"), Band(0.68, "#f6ecc9")),
        kerbs=("#2f86dd", "#f6ecc9"),
        deck="#85705d",
        parapet="#2f9a5a",
        wild=(
            Wild("brick", 0.24, _TOYS, headings=_ANY_WAY),
            Wild("crayon", 0.12, ("#7b46b8", "#f47b20", "#1fb5b0"), headings=_ANY_WAY),
            Wild("ball", 0.06, ("#c91a09", "#1e62d0")),
            Wild("biscuit", 0.04, ("#c98c45",), (0.8,)),
        ),
        surface="boards",
        plot=7.5,
        stray=0.18,
        clear=1.0,
    ),
    "desert": Look(
        "Desert",
        ground="#e5ae62",
        road="#645a64",
        pit="#7e737d",
        bands=(Band(1.5, "#db9c50"), Band(0.56, "#7d3a20"), Band(WALL_WIDTH, "#c2603a")),
        kerbs=("#17a2a8", "#fff3d6"),
        deck="#7b6d72",
        parapet="#ecd3a0",
        wild=(
            Wild("cactus", 0.27, ("#3f9e55", "#2f8a5c"), _SIZES),
            Wild("rock", 0.2, ("#c2603a", "#b57a4e"), (0.6, 1.0, 1.4), (0.0, 130.0)),
            Wild("palm", 0.05),
        ),
        stray=0.22,
        clear=1.2,
    ),
    "snow": Look(
        "Snow",
        ground="#dfeaf5",
        road="#4f5b70",
        pit="#69778e",
        bands=(Band(1.55, "#b5cbe3"), Band(1.35, "#ffffff"), Band(WALL_WIDTH, "#9fc9ec")),
        kerbs=("#d8362a", "#ffffff"),
        deck="#65738b",
        parapet="#96603a",
        wild=(
            Wild("pine", 0.52, ("#23794f", "#1c6656"), (0.85, 1.1, 1.35)),
            Wild("snowman", 0.06, ("#d8362a", "#1e62d0")),
            Wild("rock", 0.07, ("#a3b3c6",), (0.7,)),
        ),
        plot=5.5,
        stray=0.22,
        clear=1.2,
    ),
}
LAWN = LOOKS["lawn"]
PALEST_ROAD = LOOKS["floor"].road
