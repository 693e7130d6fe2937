"""What the panel says while a plan is stacked."""

from core.drag_race.constants import SIZES
from core.drag_race.pyramids import SIZE_NAMES, Plan
from core.drag_race.state import DragRace

SHARES = "The tags on your mat say how often the ace would spend each pyramid in this turn."
HINT_WAITS = "When nobody else is looking, click the card on your mat for your hint."


def second_to_plan(race: DragRace) -> str:
    return f"{race.name(0)}'s plan is made, and hidden. Now make yours: click a pyramid on your mat."


def endings_hint(*, locks: bool) -> str:
    return f"Click a pair here for the middle and the bottom{', and it is locked in' * locks}. Or go on one by one."


def stacking_hint(race: DragRace, seat: int, plan: Plan) -> str:
    """What to do next with the plan so far."""
    if not plan:
        return "A plan is a large, a medium and a small pyramid. Click the one on your mat that is to play first."
    if missing := [SIZE_NAMES[size] for size in reversed(SIZES) if size not in (pyramid.size for pyramid in plan)]:
        return f"Now a {' and a '.join(missing)} one."
    watcher = race.setup.entrants[0]
    if seat and not watcher.computer:
        return f"Drag to reorder. {watcher.name} is locked in, and may watch the reveal."
    return "Drag to reorder, or click one to take it back."
