"""How a plotted move would end, given that the dice are still to be rolled."""

from app.game.burning_rubber.tools.coach import Coach
from app.game.burning_rubber.tools.forecast import Forecast, forecast
from app.game.burning_rubber.tools.odds_strip import LIKELY, percent
from app.game.burning_rubber.tools.ruler_editor import RulerEditor
from core.burning_rubber.physics.motion import Motion
from core.burning_rubber.skidding import grips
from core.burning_rubber.state import Race


def judge_move(race: Race, seat: int, editor: RulerEditor, motion: Motion, coach: Coach | None) -> Forecast:
    """The words and the colour for the ghost."""
    ending = forecast(race, seat, motion, editor.velocity)
    odds = coach.chosen if coach else None
    if coach and coach.finishes:
        return Forecast(f"finishes! {percent(coach.finishes)} at some speed")
    too_dear = motion.cost > editor.best_yellow
    if editor.skid and (motion.contact or too_dear) and likely_caught(editor, motion, coach):
        return Forecast("needs a shift after the roll", "warn")
    if too_dear and ending.severity != "bad":
        return Forecast("more than your dice can pay", "bad")
    if odds and ending.severity == "good" and odds.holds < LIKELY * odds.offered:
        return Forecast("a risky drift" if motion.swing else "a risky bend", "warn")
    return ending


def is_doomed(editor: RulerEditor, motion: Motion, ending: Forecast, coach: Coach | None) -> bool:
    """Whether to roll for this plot is to ask for a mishap. A ram that the player dragged is meant."""
    if editor.edited and not editor.skid and motion.contact and motion.contact.car is not None:
        return False
    if coach and coach.safe is not None and editor.skid:
        return coach.safe < LIKELY
    return ending.severity == "bad" or bool(
        coach and coach.safe is not None and coach.safe < LIKELY and not motion.contact
    )


def likely_caught(editor: RulerEditor, motion: Motion, coach: Coach | None) -> bool:
    """Whether this ruler should end the skid: by the odds if they are known, or else with no shift."""
    if coach and coach.catches is not None:
        return coach.catches >= LIKELY
    return not motion.contact and grips(motion.end.heading, editor.velocity)
