"""Events in plain words, each with the rule that explains it."""

from collections.abc import Iterable, Sequence

from core.burning_rubber import events as ev
from core.burning_rubber.constants import PIPS, Ruler, Section, count_hits
from core.burning_rubber.state import Race
from core.engine.game import LogLine
from core.engine.steps import Event

_NUMBERS = ("no", "one", "two", "three", "four")
_NOUNS = {"body": "a body point", "tire": "a tire", "wheel": "a wheel", "white": "a White", "edge": "the edge"}
_NOUNS |= {"sand": "sand", "water": "water", "debris": "debris", "co-driver": "the co-driver"}
_NOTICES = {
    "wiped-out": ("{} wipes out, and is tumbling!", Section.WIPING_OUT),
    "wrecked": ("{} is wrecked: a car needs a wheel, and a Yellow or a White.", Section.DAMAGE),
    "towed": ("{}'s wreck is towed away.", Section.DAMAGE),
    "doused": ("{}'s idle Whites add up to 6 or more, and put out the flames.", Section.DAMAGE),
    "drafted": ("{} drafts the car ahead: 1 more speed, and 1 more top speed next turn.", Section.TOP_SPEED),
    "pitted": ("{} stops in the pit: flames out, tires and wheels replaced.", Section.PIT),
    "halted": ("{} is stopped, unharmed: nobody is hurt or loses control in the pit.", Section.PIT),
    "turned-round": ("{} gives up the move to be turned round.", Section.DRIVING),
    "righted": ("{} is back on the road, wheels down.", Section.WIPING_OUT),
    "moved-aside": ("{} is blocking the road and getting nowhere, so the marshals move it aside.", Section.ORDER),
    "drifted": ("{} drifts through the bend, and its tail swings out.", Section.HOUSE_RULES),
    "stranded": ("{} is wrecked, and waits for the tow truck.", Section.HOUSE_RULES),
    "returned": ("{} spends the turn being towed and mended, and is back in the race.", Section.HOUSE_RULES),
    "retired": ("{} retires.", Section.ORDER),
    "left-course": ("{} has turned off the course, and gains nothing until it is back on it.", Section.ORDER),
    "back-on-course": ("{} is back on the course.", Section.ORDER),
}
_HAZARDS = {
    "engine": ("{name} is {over} over top speed, so 4 to 6 harm the engine. {dice}: {harm}.", Section.TOP_SPEED),
    "fire-check": ("{name}'s lost Greens may catch fire, on a 6. {dice}: {burn}.", Section.DAMAGE),
    "flames": ("{name} is on fire, and each flame spreads on a 6. {dice}: {burn}.", Section.DAMAGE),
    "explosion": ("With {over} flames, {name} explodes! {dice}: {hits}.", Section.DAMAGE),
    "tumble": ("{name} tumbles, with a hit die for each unit of speed. {dice}: {hits}.", Section.WIPING_OUT),
}
_ENDINGS = {
    "nobody-running": "No car is still racing",
    "time-up": "Ten rounds have passed since the winner finished",
    "stalled": "Nobody has got any further for twenty rounds",
}


def count(number: int, noun: str, plural: str = "") -> str:
    """Such as "no hits", "1 hit" or "3 hits"."""
    return f"{number or 'no'} {noun if number == 1 else plural or noun + 's'}"


def ordinal(place: int) -> str:
    return str(place) + {1: "st", 2: "nd", 3: "rd"}.get(place, "th")


def listed(words: Iterable[str]) -> str:
    """Such as "a, b and c"."""
    *most, last = list(words) or ["nobody"]
    return f"{', '.join(most)} and {last}" if most else last


def noun(kind: str) -> str:
    """What to call a kind of thing in a sentence, with its article."""
    return _NOUNS.get(kind, "a " + kind.replace("-", " "))


def lost_words(what: str, number: int = 1) -> str:
    """What to call something that a car has lost, such as "a tire", "2 tires" or "the wing"."""
    words = _NOUNS.get(what, "the " + what.replace("-", " "))
    bare = words.partition(" ")[2]
    return words if number == 1 else count(number, bare, bare if bare.endswith("s") else "")


def clicks_words(clicks: int) -> str:
    return f"{count(abs(clicks), 'click')} {'left' if clicks > 0 else 'right'}"


def ruler_words(ruler: Ruler) -> str:
    bends = [f"{abs(c)} {'left' if c > 0 else 'right'} at {hinge}" for hinge, c in enumerate(ruler, 1) if c]
    return ", ".join(bends) or "straight on"


def _things(kind: str, number: int) -> str:
    if kind == "debris" and number > 1:
        return f"{number} bits of debris"
    return noun(kind) if number == 1 or kind in _NOUNS else count(number, kind.replace("-", " "))


def bill_lines(charges: Sequence[ev.Charge], *, every_hinge: bool = False) -> list[tuple[str, int]]:
    """The bill as a player would add it up: all the steering on one line, and things of a kind together."""
    hinges = [charge.size for charge in charges if charge.reason == "steering"]
    steering = "going straight"
    if hinges:
        paid = sum(c.pips for c in charges if c.reason in ("straight", "steering"))
        each_paid = paid > PIPS[max(hinges)] or (every_hinge and len(hinges) > 1)  # a drift halves the price
        steering = count(len(hinges), "bent hinge") if each_paid else f"a {max(hinges)}-click bend"
    lines: dict[str, int] = {}
    for charge in charges:
        labels = {"braking": f"braking by {charge.size}", "shift": "shifting the marker"}
        labels |= {"straight": steering, "steering": steering}
        label = labels.get(charge.reason) or _things(charge.reason, sum(c.reason == charge.reason for c in charges))
        lines[label] = lines.get(label, 0) + charge.pips
    return list(lines.items())


def shortfall(charges: Sequence[ev.Charge], yellow: int, *, halved: bool) -> str:
    """Why a Yellow cannot pay the last of these charges."""
    lines = bill_lines(charges)
    last = charges[-1]
    due = sum(charge.pips for charge in charges)
    had = f"in a skid, your Yellow counts only {yellow}" if halved else f"your Yellow showed {yellow}"
    if len(lines) == 1 and last.reason == "steering" and due == PIPS[last.size]:
        clicks = f"{_NUMBERS[last.size].capitalize()} {'click needs' if last.size == 1 else 'clicks need'}"
        return f"{clicks} {due} pips; {had}"
    needs = listed(label for label, _ in lines)
    return f"{needs[0].upper()}{needs[1:]}: that needs {count(due, 'pip')}; {had}"


def _faces(faces: Sequence[int]) -> str:
    return listed(map(str, faces)) if 0 < len(faces) <= 16 else count(len(faces), "die", "dice")


def _shown(faces: Sequence[int]) -> str:
    lead = "The die shows" if len(faces) == 1 else "The dice show" if 0 < len(faces) <= 16 else "That rolls"
    return f"{lead} {_faces(faces)}"


def describe(race: Race, event: Event) -> LogLine | None:
    """An event as a line of the log; None if it needs none."""
    if isinstance(event, ev.CarEvent):
        said = _of_driving(race, event) or _of_harm(race, event)
        return said and LogLine(said[0], said[1], event.seat)
    match event:
        case ev.RoundBegan():
            return LogLine(f"Round {event.round}", heading=True)
        case ev.RolledOff():
            rolls = listed(f"{race.name(seat)} rolls {face}" for seat, face in event.rolls)
            again = " Those who tie roll again." * (len({face for _, face in event.rolls}) < len(event.rolls))
            stake = "the grid" if event.for_grid else "who goes first"
            return LogLine(f"Rolling for {stake}, lowest wins: {rolls}.{again}", Section.ORDER)
        case ev.GridSet():
            return LogLine(f"{race.name(event.order[0])} takes pole position.", Section.ORDER, event.order[0])
        case ev.OrderSet() if len(event.order) > 1:
            return LogLine(f"Order of play: {listed(map(race.name, event.order))}.", Section.ORDER)
        case ev.PlotsRevealed():
            plots = "; ".join(f"{race.name(seat)} goes {ruler_words(ruler)}" for seat, ruler in event.rulers)
            return LogLine(f"Neck and neck, so the rulers were set in secret: {plots}.", Section.ORDER)
        case ev.RaceEnded():
            result = "nobody finished, so nobody won" if event.winner is None else f"{race.name(event.winner)} wins"
            return LogLine(f"{_ENDINGS[event.reason]}. The race is over: {result}.", Section.ORDER, event.winner)
    return None


def _of_driving(race: Race, event: ev.CarEvent) -> tuple[str, Section] | None:
    name = race.name(event.seat)
    match event:
        case ev.DiceRolled():
            faces: dict[str, list[int]] = {}
            for die in event.dice:
                faces.setdefault(die.color.capitalize(), []).append(die.face)
            aims = "" if event.target is None else f"takes aim at {race.name(event.target)} and "
            rolls = ", ".join(f"{color}{'s' * (len(each) > 1)} {_faces(each)}" for color, each in faces.items())
            aims += "starts a drift and " * event.drift
            rolls += f", with a boost of {event.boost}" * bool(event.boost)
            return f"{name} {aims}rolls {rolls}.", Section.DRIVING
        case ev.Committed():
            return _of_commit(race, event), Section.SKIDDING if event.skidding else Section.DRIVING
        case ev.CouldNotPay():
            why = shortfall(event.charges, event.yellow, halved=event.skidding)
            return f"{name} runs out of pips. {why}.", Section.SKIDDING if event.skidding else Section.CONTROL
        case ev.Spun():
            why = (
                "takes more hits than it has pips left"
                if event.after_crash
                else f"is {count(abs(event.clicks), 'pip')} short for the whole move"
            )
            spin = f"the die shows {event.face}, so the car spins {clicks_words(event.clicks)}"
            return f"{name} {why}, and loses control: {spin}.", Section.CONTROL
        case ev.GripChanged(driving=True):
            return f"{name} catches the skid, and is driving again.", Section.CONTROL
        case ev.GripChanged():
            return f"{name} is skidding: the car faces more than a click away from its marker.", Section.CONTROL
        case ev.TireRolled():
            result = "a tire flies off" if event.thrown else "no tire is lost"
            return f"{name} skids, and the tire die shows {event.face}: {result}.", Section.SKIDDING
        case ev.RanOver():
            verb = "crushes" if event.thing.destructible else "knocks aside"
            return f"{name} {verb} {'burning ' * event.thing.burning}{noun(event.thing.kind)}.", Section.TRACK
        case ev.Landed():
            result = "it is on its wheels" if event.upright else "that is under 6, so it is overturned"
            return f"{name} comes to rest, and the landing die shows {event.face}: {result}.", Section.WIPING_OUT
        case ev.Finished():
            return f"{name} crosses the line in {ordinal(event.place)} place!", Section.ORDER
        case ev.Noticed():
            return _NOTICES[event.what][0].format(name), _NOTICES[event.what][1]
    return None


def _of_commit(race: Race, event: ev.Committed) -> str:
    name = race.name(event.seat)
    if event.skidding:
        does = f"slides at speed {event.speed}"
    elif event.speed == event.was:
        does = f"holds speed {event.speed}" if event.speed else "stays put"
    else:
        does = f"{'speeds up' if event.speed > event.was else 'slows'} from {event.was} to {event.speed}"
    lines = bill_lines(event.bill, every_hinge=race.rules.cornering == "every-hinge")
    cost = sum(pips for _, pips in lines)
    if not lines or cost > event.yellow:
        return f"{name} {does}."
    does += " (the first unit is free)" * any(charge.reason == "braking" for charge in event.bill)
    return f"{name} {does}, and pays {cost} of {count(event.yellow, 'pip')} for {listed(label for label, _ in lines)}."


def _of_harm(race: Race, event: ev.CarEvent) -> tuple[str, Section] | None:
    name = race.name(event.seat)
    match event:
        case ev.Crashed():
            how = {
                4: "head-on, so 4 to 6 hit",
                5: "at an angle, so 5 and 6 hit",
                6: "with a glancing blow, so only 6 hits",
            }
            hits = count(count_hits(event.faces, event.hits_on), "hit")
            return (
                f"{name} crashes into {noun(event.into)} {how[event.hits_on]}. {_shown(event.faces)}: {hits}.",
                Section.CRASHES,
            )
        case ev.Rammed():
            other = race.name(event.other)
            if not event.faces and not event.other_faces:
                return f"{name} bumps {other}, but their markers are too close together for any harm.", Section.CRASHES
            if event.sheltered:
                harm = f"{name} takes {count(count_hits(event.faces), 'hit')} from {_faces(event.faces)}"
                return f"{name} rams {other}, which is safe where it stands. {harm}.", Section.CRASHES
            dice = "Each rolls a hit die for every unit between their markers"
            dice += f", and {event.weapon_dice} for contact weapons" if event.weapon_dice else ""
            takes = [
                f"{who} takes {count(count_hits(faces), 'hit')}" + f" from {_faces(faces)}" * bool(faces)
                for who, faces in ((name, event.faces), (other, event.other_faces))
            ]
            return f"{name} rams {other}! {dice}. {'; '.join(takes)}.", Section.CRASHES
        case ev.Nudged():
            turn = f"both turn {count(event.clicks, 'click')} away" if event.clicks else "no turn would part them"
            return f"{name} only nudges {race.name(event.other)}: no damage, and {turn}.", Section.CRASHES
        case ev.Shot():
            volley = f"{name} fires {count(event.shots, 'shot')} at {race.name(event.target)}"
            cover = ", at a speed where only 6 hits" if event.fast else ", through cover, where only 6 hits"
            reach = f"with their markers {event.distance:.1f} apart{cover * event.covered}"
            return f"{volley}, {reach}. {_shown(event.faces)}: {count(event.hits, 'hit')}.", Section.SHOOTING
        case ev.Jinked():
            dodged = count(abs(event.clicks), "hit")
            return f"{name} jinks {clicks_words(event.clicks)}, and dodges {dodged}.", Section.SHOOTING
        case ev.Lost():
            what = lost_words(event.what)
            return f"{name} loses {what}.", Section.TOP_SPEED if event.cause == "engine" else Section.DAMAGE
        case ev.PutDown(vanished=True):
            return f"There is no room by {name} for {noun(event.thing.kind)}, so it is gone.", Section.DAMAGE
        case ev.HazardRolled():
            text, section = _HAZARDS[event.hazard]
            burn = f"{count(event.hits, 'hit')} and {count(event.hits, 'new flame')}" if event.hits else "no harm done"
            harm = count(event.hits, "hit") if event.hits else "it holds"
            values = {"over": len(event.faces), "dice": _shown(event.faces), "hits": count(event.hits, "hit")}
            return text.format(name=name, burn=burn, harm=harm, **values), section
    return None
