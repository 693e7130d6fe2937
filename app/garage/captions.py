"""What the garage says about parts."""

import re
from typing import NamedTuple

from core.burning_rubber.shooting import BEST_DISTANCE
from core.car.budget import BUDGET, Prices, cost, dice_spent, over_budget
from core.car.building import dice_words
from core.car.catalogue import Role
from core.car.design import POINTS_PER_BODY_PART, CarDesign, Part
from core.car.placing import misplaced
from core.car.wheels import END_NAMES

_PLACE = re.compile(r" at \[.*")


class PartGroup(NamedTuple):
    title: str
    blurb: str
    roles: tuple[Role, ...]


GROUPS = (
    PartGroup("Handling", "Yellow dice steer and brake", (Role.YELLOW,)),
    PartGroup("Weapons", "Red dice shoot and ram", (Role.RANGED, Role.CONTACT, Role.CO_DRIVER)),
    PartGroup("Engine", "Green dice add speed", (Role.GREEN,)),
    PartGroup("Body", f"Each soaks up {POINTS_PER_BODY_PART} hits", (Role.BODY,)),
    PartGroup("Decoration", "Free, and only for looks", (Role.DECORATION,)),
)
SHELVES = {  # of decoration, by the catalogue's `tray`
    "bodywork": ("Panels", "Cabs, hoods, wings and other bodywork"),
    "details": ("Details", "Lights, bars, turrets and the driver"),
    "stickers": ("Stickers", "Lettering, numbers and other stickers"),
    "bricks": ("Bricks", "Plain bricks, plates and slopes"),
    "own": ("Mine", "Your own parts, and those that came with this car"),
}
ROLE_NAMES = {
    Role.DECORATION: "Decoration",
    Role.YELLOW: "Handling",
    Role.RANGED: "A weapon that shoots",
    Role.CONTACT: "A weapon for ramming",
    Role.GREEN: "Engine",
    Role.BODY: "Body",
}
EFFECTS = {
    Role.YELLOW: "A Yellow die. One Yellow a turn pays for braking, bends and shots; the sharpest bend needs a d8.",
    Role.RANGED: "A Red die that shoots. The higher it rolls and the better the distance, the more hits.",
    Role.CONTACT: "A Red die for ramming. In a ram it is rolled, for that many more hit dice against the other car.",
    Role.GREEN: "A Green die. One Green a turn adds up to its pips in speed, and each raises top speed by 1.",
    Role.BODY: f"{POINTS_PER_BODY_PART} body points. Each takes a hit in place of a part that works.",
    Role.CO_DRIVER: "Lets a second Yellow or a White pay for the shots, so that you can corner and shoot at once.",
    Role.DECORATION: "Only for looks. It is never a die, and never takes a hit.",
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def price_words(part: Part, prices: Prices) -> str:
    return dice_words(price) if (price := cost(part, prices)) else "free"


def part_words(part: Part, prices: Prices) -> str:
    return f"{capital(part.label)}: {price_words(part, prices)}. {EFFECTS[part.role]}"


def landing_words(design: CarDesign, built: CarDesign, part: Part) -> str:
    """What letting go of a part would do, given the car before and after."""
    below = (piece for _, piece in built.pieces if piece.level == part.level - 1 and piece.dots & part.dots)
    fits = f"It fits on the {base.label}" if (base := next(below, None)) else "It fits"
    if built.length > design.length or built.width > design.width:
        return f"{fits}, but overhangs: the car becomes {built.length} × {built.width} dots."
    return f"{fits}. R turns it, and M mirrors it."


def axle_words(design: CarDesign, end: int) -> str:
    axle = design.axles[end]
    words = f"{capital(END_NAMES[end])} wheels: {axle.size}, {axle.from_end} from the {END_NAMES[end]}"
    return words + f" and {axle.inset} in from the sides" * bool(axle.inset)


def range_words(part: Part) -> str:
    return f"range {part.range:+d}, hurts most at {BEST_DISTANCE + part.range}".replace("+0", "0").replace("-", "−")


def percent(chance: float) -> str:
    """A chance as a percentage. Only a certainty shows as 100%."""
    return f"{min(chance, 0.999):.1%}" if 0 < chance < 1 - 1e-12 else f"{chance:.0%}"


def caption(design: CarDesign, prices: Prices) -> str:
    """The line under a car's name in the gallery."""
    return design.about or f"{dice_spent(design, prices)} of {BUDGET} dice, top speed {design.top_speed()}. " + capital(
        ", ".join(dict.fromkeys(part.label for part in design.parts if part.role != Role.DECORATION))
    )


def fault_words(design: CarDesign, prices: Prices) -> str:
    """Why the car cannot race and how to mend it in the garage; empty if it can race."""
    over = over_budget(design, prices)
    badly_placed = misplaced(design)
    faults = [over.message] if over else []
    faults += [capital(_PLACE.sub("; move it", problem.message)) for problem in badly_placed[:1]]
    return " ".join(f"{fault}." for fault in faults)
