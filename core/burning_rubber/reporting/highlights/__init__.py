"""A race's highlights, read from its events."""

from collections.abc import Sequence

from core.burning_rubber.reporting.highlights import blows, driving, passing
from core.burning_rubber.state import Race
from core.engine.highlights import Highlight, in_order, played_turns
from core.engine.history import Moment
from core.engine.steps import Event


def highlights(moments: Sequence[Moment[Race]], events: Sequence[Event]) -> list[Highlight]:
    """The wrecks, and the best of each other kind that the race has, as they happened."""
    turns = list(played_turns(moments, events))
    return in_order(
        [
            driving.top_speed(turns),
            driving.longest_drift(turns),
            driving.best_save(turns),
            blows.hardest_hit(turns),
            *blows.wrecks(turns),
            passing.pass_for_the_lead(moments, turns),
            passing.biggest_comeback(moments, turns),
            *passing.finishes(turns),
        ]
    )
