"""A turn as a matrix game: the chance of winning after each pair of plans, a tie being half."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from core.drag_race.constants import SEATS, SIZES, TURNS_IN_CYCLE, TURNS_OF_STALLING
from core.drag_race.drivers import lookahead
from core.drag_race.drivers.plans import ORDERS, Floats, Ints, LegalPlans, legal_plans, scripts
from core.drag_race.drivers.positions import ENDINGS, positions_on
from core.drag_race.pyramids import Pyramid
from core.drag_race.state import DragRace, Drivers
from core.track.strip import Strip

_WORTH = {"first": 1.0, "second": 0.0, "tie": 0.5}
_Styles = tuple[lookahead.Style, lookahead.Style]
_GAINS = len(SIZES) + 1  # a turn gains 0 to 3 squares


class Situation(NamedTuple):
    """All that bears on the turn to be planned."""

    strip: Strip
    damage: bool
    drivers: Drivers
    used: tuple[frozenset[Pyramid], frozenset[Pyramid]]
    stalling: bool  # a turn with no move forward would tie the game

    @staticmethod
    def of(race: DragRace) -> "Situation":
        used = frozenset(race.used[0]), frozenset(race.used[1])
        stalling = race.turn - race.gained_in >= TURNS_OF_STALLING
        return Situation(race.strip, race.rules.damage, race.drivers, used, stalling)

    def plans(self, seat: int) -> Ints:
        return legal_plans(self.used[seat]).plans


def payoff_matrix(situation: Situation, seat: int, *, keen: bool = False) -> Floats:
    """A row for each of this seat's plans, and a column for each of the other's.

    `keen` counts on the other to play its later turns at random, and on making the most of that.
    """
    styles = (lookahead.KEEN, lookahead.SHUFFLING) if keen else (lookahead.WARY, lookahead.WARY)
    first = _first_chances(situation, (styles[seat], styles[1 - seat]))
    return 1 - first.T if seat else first


@lru_cache(maxsize=4)
def _first_chances(situation: Situation, styles: _Styles) -> Floats:
    """The turn itself is played exactly; where it leaves the game open, the outlook values the position."""
    strip = situation.strip
    drivers = situation.drivers
    hands = [legal_plans(used) for used in situation.used]
    to_go = strip.length + 1 - drivers[0].file, drivers[1].file
    turns = round(hands[0].kept[0].sum()) // len(SIZES)

    positions = positions_on(strip, situation.damage)
    after = positions.after_turn(drivers)
    spots = positions.spots(after)
    gains = (spots[0][0] + 1 - drivers[0].file) * _GAINS + drivers[1].file - 1 - spots[1][0]
    if situation.stalling:
        after = np.where((after > len(ENDINGS)) & (gains == 0), ENDINGS.index("tie") + 1, after)
    ended = after <= len(ENDINGS)

    sets = len(hands[0].kept)
    played = scripts()[hands[0].plans][:, hands[1].plans]
    pair = np.arange(sets * sets).reshape(sets, sets).repeat(ORDERS, 0).repeat(ORDERS, 1)

    def spread(table: Floats, rows: Ints) -> Floats:
        """From a table by row and pair of next hands, and a row for each script, to a value for each pair of plans."""
        return table.astype(np.float32, copy=False).take((rows * sets * sets).take(played) + pair)

    home = spread(_race_table(hands, to_go, turns, styles), np.where(ended, _GAINS**2 + after - 1, gains))
    lasts = _duration(hands, to_go, turns, styles)
    out = []
    for seat in SEATS:
        edges = lookahead.edges_of(strip.lanes, situation.damage, styles[seat].care)
        risks = edges.risks(turns, lasts)
        risks[:, edges.out] = 0  # the row for a game that has ended
        _, rank, size = spots[seat]
        spot = (strip.lanes - 1 - rank if seat else rank) * len(SIZES) + size
        swerves = lookahead.swerves(hands[seat].kept, hands[1 - seat].kept)
        table = (swerves @ risks).transpose((2, 1, 0) if seat else (2, 0, 1))
        out.append(spread(table, np.where(ended, edges.out, spot)))
    both = out[0] * out[1]
    return home * (1 - out[0] - out[1] + both) + out[1] - both / 2


def _race_table(hands: list[LegalPlans], to_go: tuple[int, int], turns: int, styles: _Styles) -> Floats:
    """A row for each pair of gains, then one for each ending."""
    first = hands[0].kept
    second = hands[1].kept
    keys = lookahead.race_keys(first, second) * 64 + lookahead.race_keys(second, first).T
    rows = [
        lookahead.first_home(turns, (max(to_go[0] - one, 1), max(to_go[1] - other, 1)), styles).take(keys)
        for one in range(_GAINS)
        for other in range(_GAINS)
    ]
    return np.array([*rows, *(np.full(keys.shape, _WORTH[ending], np.float32) for ending in ENDINGS)])


def _duration(hands: list[LegalPlans], to_go: tuple[int, int], turns: int, styles: _Styles) -> Floats:
    """If the race outlasts this turn, the chance that it ends in each later one."""
    keys = [lookahead.race_keys(hands[seat].hand[None], hands[1 - seat].hand[None])[0, 0] for seat in SEATS]
    first, second = (
        lookahead.still_racing(turns % TURNS_IN_CYCLE + 1, styles[seat])[to_go[seat], keys[seat], 1:] for seat in SEATS
    )
    ends = np.maximum(-np.diff(first * second, append=0), 0)
    ends[0] += 1e-9  # it may be sure to end now
    lasts: Floats = ends / ends.sum()
    return lasts
