"""A car's own dice, with words for what each is and what it does."""

from app.game.burning_rubber.dice_row import ShownDie
from core.burning_rubber.commit import Jobs, douses
from core.burning_rubber.state import CarDie, Race

_USES = {
    "yellow": ("steers", "Its pips pay for bends, braking, objects and shots."),
    "green": ("speeds", "You can speed up by as much as it shows."),
    "red": ("attacks", "A gun's die says how hard each shot hits; a contact weapon's adds to a ram."),
    "white": ("wild", "It can stand in for any other colour, and idle Whites put out flames."),
}
_JOBS = {"yellow": "steers", "green": "speeds", "red": "shoots", "co_driver": "co-drives"}


def _tip(race: Race, seat: int, die: CarDie) -> str:
    part = "" if die.part is None else f" ({race.design(seat).parts[die.part].label})"
    boost = race.cars[seat].boost
    boosted = f" With your boost, as a Yellow or a Green it counts {boost} more." * bool(boost and die.color != "red")
    return f"{die.color.capitalize()} d{die.sides}{part}. {_USES[die.color][1]}{boosted}"


def own_dice(race: Race, seat: int) -> list[ShownDie]:
    """A car's dice before the roll, each captioned with what its colour does."""
    dice = []
    for die in race.dice(seat):
        boost = 0 if die.color == "red" else race.cars[seat].boost
        dice.append(ShownDie(die.color, die.sides, 0, _USES[die.color][0], tip=_tip(race, seat, die), boost=boost))
    return dice


def dice_at_work(race: Race, jobs: Jobs) -> list[ShownDie]:
    """This turn's rolled dice, each captioned with its job."""
    captions = {die: _JOBS[job] for job, die in jobs._asdict().items()}
    dice = []
    for index, die in enumerate(race.this_turn.dice):
        caption = captions.get(index, "douses" if die.color == "white" and douses(race, jobs) else "")
        tip = f"{_tip(race, race.this_turn.seat, die)}\nClick it, or press {index + 1}, to give it another job."
        boost = race.cars[race.this_turn.seat].boost * (index in (jobs.yellow, jobs.green, jobs.co_driver))
        dice.append(ShownDie(die.color, die.sides, die.face, caption or "idle", not caption, tip, boost))
    return dice
