"""Each game's rules in brief. Every figure is taken from the code that plays them."""

from collections.abc import Iterable
from typing import NamedTuple

from core.burning_rubber import catching_up, constants, damage, drafting, fire, rounds, shooting, top_speed, wiping_out
from core.burning_rubber.crashes import crash_hits_on
from core.burning_rubber.house_rules import TITLED_PRESETS, HouseRules
from core.car import budget, design
from core.drag_race import constants as drag
from core.drag_race.pyramids import PYRAMIDS
from core.plane import DOTS_PER_UNIT, Vec, toward
from core.track.real_size import MM_PER_UNIT

OURS = "◆"
_KEY = f"{OURS} follows a sentence that is our ruling or house rule, and not the author's."


class Summary(NamedTuple):
    title: str
    credit: str
    sections: dict[str, list[str]]  # paragraphs by heading; an empty paragraph does not apply


def _either(numbers: Iterable[int]) -> str:
    *most, last = map(str, numbers)
    return f"{', '.join(most)} or {last}" if most else last


def _from(face: int) -> str:
    return _either(range(face, 7))


def burning_rubber_summary(rules: HouseRules) -> Summary:
    preset = next((title for title, each in TITLED_PRESETS.items() if each == rules), "House rules")
    sections = {
        "Set up": _setting_up(rules),
        "Your turn": _turn(rules),
        "What pips pay for": _bill(rules),
        "Falling behind": _boost(rules),
        "Spins and skids": _losing_control(),
        "Crashes": _crashes(),
        "Shooting": _shooting(rules),
        "Hits and fire": _damage(rules),
    }
    credit = "A game by Joshua of glyphpress.com (playtest rules 0.3), shortened and retold by Floor It."
    return Summary(f"Burning Rubber: {preset}", f"{credit} {_KEY}", sections)


def _setting_up(rules: HouseRules) -> list[str]:
    red = ", a Red (weapon)" * (rules.gunnery != "off")
    tied = "plot in secret, then roll" if rules.ties == "secret-plot" else "roll"
    return [
        f"First over the line after the last lap wins. The rest have {rounds.ROUNDS_AFTER_WINNER} more rounds.{OURS}",
        f"A unit is {DOTS_PER_UNIT} studs, or {MM_PER_UNIT} mm. A click is {constants.CLICK:g}°.{OURS} "
        "Your marker lies ahead of your car's centre, as many units as your speed.",
        f"A car has two White dice, and {budget.BUDGET} dice to spend: 1 buys a Yellow (handling), a Green (engine)"
        f"{red} or {design.POINTS_PER_BODY_PART} body points. A d8 costs 2. "
        f"Top speed is {design.BASE_TOP_SPEED}, plus 1 for each Green.",
        f"A co-driver costs {rules.co_driver}, and pays for shots from a second Yellow.{OURS}"
        * (rules.co_driver != "off" and rules.gunnery != "off"),
        f"An off-road car ignores cones, debris, sand and water, for 1 less top speed.{OURS}"
        * (rules.off_road == "true"),
        f"Lowest roll has pole. After the first round the leader goes first. Cars that are level {tied} for it.{OURS}"
        + f" Nobody can be harmed on the grid before their first turn.{OURS}" * (rules.grid == "safe"),
    ]


def _turn(rules: HouseRules) -> list[str]:
    target = " To shoot, name a target now." * (rules.gunnery != "off")
    return [
        f"1. Lay the ruler from your car's centre, and bend each hinge up to {constants.MAX_CLICKS} clicks.{target}",
        "2. Roll all your dice. The path is now fixed.",
        f"3. Pick one Yellow: its pips pay for the move. A White can do any die's job.{OURS} With a Green, hold your "
        "speed or add up to its roll. With none, lose 1.",
        "4. Move as many units as your speed, and set out your marker.",
        f"5. Roll a d6 for each unit over top speed: each {_from(top_speed.HARMS_ON)} costs a Green.{OURS} "
        f"End within {drafting.DRAFT_GAP:g} unit of a car's tail, going its way, to gain 1 speed.{OURS}",
    ]


def _bill(rules: HouseRules) -> list[str]:
    straight, *bends = constants.PIPS
    hinges = f"Pay for every bent hinge that you reach.{OURS}"
    if rules.cornering == "sharpest-hinge":
        hinges = "Pay only for the sharpest hinge that you reach."
    debris = f"Debris is destroyed when hit.{OURS}" if rules.debris == "destructible" else f"Debris stays.{OURS}"
    return [
        f"Steering: {straight} to go straight, or {_either(bends)} for a hinge of "
        f"{_either(range(1, len(bends) + 1))} clicks. {hinges}",
        f"Braking: 1 for each unit. Cones, debris, sand and water: 1 each. {debris}",
        f"Call a drift before you roll, and steering costs half, rounded up; your car then swings "
        f"{constants.DRIFT_SWING} more clicks into its last bend, and skids.{OURS}" * (rules.drifts == "true"),
    ]


def _boost(rules: HouseRules) -> list[str]:
    boost = (
        f"Each round, add 1 to your Yellow, your Green and your top speed for every full {catching_up.GAP} units "
        f"that you are behind the leader, up to {catching_up.MOST_BOOST}.{OURS}"
    )
    return [boost * (rules.catch_up == "true")]


def _losing_control() -> list[str]:
    return [
        "Out of pips, you spin a click for each pip that you are short (roll: odd is left), and slide straight on. "
        "Lose control two turns running, and you wipe out.",
        "A car that points over 1 click from its marker is skidding: it slides to the marker, and hinges only turn "
        "its nose. A pip shifts the marker 1 unit. First roll a d6: a 6 throws a tire. "
        f"Yellow and Green count half, rounded up.{OURS}",
    ]


def _crashes() -> list[str]:
    head_on, slanting, glancing = (_from(crash_hits_on(toward(angle), Vec(0, -1))) for angle in (90, 45, 0))
    return [
        f"A hit die is a d6 that hits on {_from(constants.HITS_ON)}. A crash ends your move.",
        f"Edge or solid object: roll a die for each point of speed. They hit on {head_on} head-on, {slanting} at a "
        f"slant, and {glancing} in a graze.{OURS} Your marker bounces off.{OURS} Each hit draws it in 1 unit. With "
        "more hits than pips left, spin a click for each.",
        "Ramming a car: both roll a hit die for each unit between your markers, and turn a click for each hit taken. "
        "If yours is the slower car, the two just turn apart.",
    ]


def _shooting(rules: HouseRules) -> list[str]:
    if rules.gunnery == "off":
        return [f"Nobody shoots.{OURS}"]
    dice = (
        f"At {shooting.BEST_DISTANCE} units plus your weapon's range, marker to marker, a shot rolls as many hit dice "
        f"as your Red shows, and one fewer for each unit nearer or further.{OURS}"
    )
    if rules.gunnery == "as-printed":
        dice = "A shot rolls as many hit dice as the units between your markers, plus your weapon's range."
    limits = {
        "chasing": f"Aim only at a car that is ahead, with at most {shooting.MOST_CHASING_DICE} dice a shot.{OURS}",
        "sporting": f"From speed {shooting.FAST} up, only a 6 hits a car, and nobody fires from the grid.{OURS}",
    }
    return [
        f"After a clean move, 1 to {len(constants.PIPS)} shots cost {_either(constants.PIPS)} of your spare pips.",
        f"{dice} {limits.get(rules.gunnery, '')}",
        f"Behind cover, only a 6 hits.{OURS} A moving target may swerve up to {constants.MAX_CLICKS} clicks, and "
        f"dodges a hit for each.{OURS}",
    ]


def _damage(rules: HouseRules) -> list[str]:
    wrecks = (
        "A car that wipes out, or has no wheel, nothing to steer with or nothing to drive it, misses a turn and "
        f"comes back at the roadside fully mended.{OURS}"
    )
    if rules.wrecks == "out":
        wrecks = (
            "A wiped-out car slides on, and rolls a hit die for each point of speed; each hit slows it by 1. At rest, "
            f"a Yellow of {wiping_out.LANDS_ON} or more lands it upright; otherwise righting it takes a turn. "
            f"With no wheel, or no Yellow or White, it is out.{OURS}"
        )
    return [
        "For each hit, give up a body point, a part and its die, a tire, a bare wheel or a White, and drop it as "
        f"debris. Each lost tire or wheel takes 1 off top speed.{OURS}",
        f"On losing a Green, taking {damage.HEAVY_BLOW} hits at once or wiping out, roll a d6 for each Green lost so "
        f"far; each turn, roll one for each flame. A {fire.BURNS_ON} is a flame and a hit. Spare Whites that total "
        f"{fire.DOUSES_ON} put flames out. At {fire.EXPLODES_AT} flames, roll a hit die for each, and wipe out.",
        wrecks,
        "The pit stops you safely, puts out flames, and gives back tires and wheels.",
    ]


def drag_race_summary() -> Summary:
    sections = {
        "Set up": [
            "Put the large drivers on the squares marked 1 and 2. Drive off the far end to win. Drive off the side "
            "and you lose. If both do the same in one move, it is a tie.",
            f"Each player has {len(PYRAMIDS)} pyramids: four colours in {len(drag.SIZES)} sizes.",
            f"Strips other than the chessboard are ours.{OURS}",
        ],
        "A turn": [
            "1. In secret, choose one pyramid of each size, in any colours and any order.",
            "2. Show both plans, and compare them one pair at a time.",
            f"3. Leave what you played face up. It all comes back after every {drag.TURNS_IN_CYCLE} turns.",
        ],
        "Who acts": [
            "Green and blue cancel, whatever their sizes. So do red and yellow.",
            "Otherwise the larger pyramid acts. If they are the same size both act, unless one of them is blue.",
        ],
        "Moving": [
            "Green goes one square forward, red one to the driver's right, and yellow one to its left. Blue stays.",
            f"Drivers that would share a square collide, and neither moves. So do drivers that would swap.{OURS}",
            f"If nobody goes forward for {drag.TURNS_OF_STALLING} turns, it is a tie.{OURS}",
        ],
        "Variants": [
            "British start: the drivers exchange starting lanes.",
            "Damage: a collision shrinks both drivers by a size, and a driver that would go off the side shrinks "
            f"instead. It stays on its square.{OURS} A small driver that would shrink loses.",
        ],
    }
    return Summary("Drag Race", f"A game by Avri Klemer (2007), retold by Floor It. {_KEY}", sections)
