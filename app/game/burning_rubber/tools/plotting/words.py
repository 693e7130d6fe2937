"""What the panel and the ghost's label say while a player plots. A hint has room for about 120 letters."""

from app.game.burning_rubber.tools.coach import Coach
from app.game.burning_rubber.tools.forecast import Forecast
from app.game.burning_rubber.tools.odds_strip import percent
from app.game.burning_rubber.tools.plotting.judging import likely_caught
from app.game.burning_rubber.tools.ruler_editor import RulerEditor
from app.game.burning_rubber.tools.targeting import Targeting
from core.burning_rubber.physics.motion import Ending, Motion
from core.burning_rubber.reporting.narration import clicks_words, count

_LOCKED = "It cannot be changed now. "
_SLIDE = "You slide to your marker ◆, and dice count half."
_WORTH_A_DRAG = 0.05  # in the chance of a catch
_DRAG = "Drag to where you want to go"
STUCK = "No move gets anywhere from here. Turn round takes this turn, and faces you the way on."
_DOOMED = "This way ends badly. "


def prompt(editor: RulerEditor, *, secret: bool) -> str:
    if editor.locked:
        return "Drive your secret ruler"
    if secret:
        return "Plot in secret"
    return "Catch the skid" if editor.skid else "Plot your drift" if editor.drift else "Plot your move"


def ghost_label(editor: RulerEditor, motion: Motion, ending: Forecast, coach: Coach | None) -> str:
    lead = f"Speed {editor.length}, {count(motion.cost, 'pip')}"
    if coach and ending.severity != "bad" and motion.ending != Ending.CRASH:
        lead += coach.words()
    return ending.with_lead(lead)


def bill_note(editor: RulerEditor, coach: Coach) -> str:
    if editor.skid:
        return f"Catches the skid: {percent(coach.catches or 0)}"
    return f"Safe at some speed: {percent(coach.safe or 0)}"


def way_back_hint(*, may_turn_round: bool) -> str:
    turning = "Turn round (R) if need be." if may_turn_round else "Stop, and you can turn round."
    return f"Nothing counts until you follow the blue line back. {turning}"


def hinge_words(editor: RulerEditor, hinge: int) -> tuple[str, str]:
    bend = clicks_words(clicks) if (clicks := editor.clicks(hinge)) else "straight"
    return f"Hinge {hinge}: {bend}", "Click its arrows, or press A and D. W and S choose another hinge."


def skid_hint(editor: RulerEditor, motion: Motion, coach: Coach | None) -> str:
    if coach and coach.catches is not None and (forgone := editor.catch_forgone) > _WORTH_A_DRAG:
        return f"{_SLIDE} Drag toward the marker for {percent(coach.catches + forgone)} to catch it."
    if likely_caught(editor, motion, coach):
        return f"{_SLIDE} The ruler is set to catch the skid: just roll."
    if editor.edited:
        return f"{_SLIDE} Drag to point the nose along the slide, to catch it."
    return f"{_SLIDE} A catch is unlikely this turn: roll, then shift the marker."


def drift_hint(editor: RulerEditor, motion: Motion, coach: Coach | None) -> str:
    """What a drift does or, if one would help, what it would gain; otherwise nothing."""
    if editor.drift and motion.ending == Ending.CRASH:
        return "Steering is half price, but this move ends in contact, which may start a skid of its own."
    if editor.drift and not motion.swing:
        return "Drifting halves the price of steering. This move ends with no swing, so there is no skid."
    if editor.drift:
        catch = f": {percent(coach.catches)} to catch it" if coach and coach.catches is not None else ""
        return f"Steering is half price. Next turn you skid along the arrow{catch}."
    if not coach or not (tip := coach.tip):
        return ""
    move = "this bend" if tip.speed == editor.length else f"this bend, at speed {tip.speed},"
    gain = f"{percent(tip.holds)} likely, not {percent(tip.without)}"
    return f"Drift (X) makes {move} {gain}. Then you skid: {percent(tip.catches)} to catch it next turn."


def driving_hint(editor: RulerEditor, targeting: Targeting, *, doomed: bool) -> str:
    if editor.locked:
        return targeting.hint(_LOCKED) or f"{_LOCKED}Roll the dice."
    if doomed and not editor.edited:
        return targeting.hint(f"{_DOOMED}Drag to steer. ") or f"{_DOOMED}{_DRAG}, along the road."
    return targeting.hint(f"{_DRAG}. ") or f"{_DRAG}, or use the arrow keys. Click a hinge to bend it."
