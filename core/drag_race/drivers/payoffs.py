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
    """This seat's chance of winning, with a row for each of its plans and a column for each of the other's.

    `keen` assumes that the other plays its later turns at random, and that this seat makes the most of it.
    """
    styles = (lookahead.KEEN, lookahead.SHUFFLING) if keen else (lookahead.WARY, lookahead.WARY)
    first = _first_payoffs(situation, (styles[seat], styles[1 - seat]))
    return 1 - first.T if seat else first


@lru_cache(maxsize=4)
def _first_payoffs(situation: Situation, styles: _Styles) -> Floats:
    """The first seat's matrix. The turn is played exactly, and the look-ahead values each position that it leaves."""
    strip = situation.strip
    drivers = situation.drivers
    legal = [legal_plans(used) for used in situation.used]
    to_go = strip.length + 1 - drivers[0].file, drivers[1].file
    turns = round(legal[0].next_hands[0].sum()) // len(SIZES)  # left in the cycle, after this one

    # These arrays have an entry for each script.
    positions = positions_on(strip, situation.damage)
    after = positions.after_turn(drivers)
    spots = positions.spots(after)
    first_gain = spots[0].file + 1 - drivers[0].file
    second_gain = drivers[1].file - 1 - spots[1].file
    gains = first_gain * _GAINS + second_gain
    if situation.stalling:
        after = np.where((after > len(ENDINGS)) & (gains == 0), ENDINGS.index("tie") + 1, after)
    ended = after <= len(ENDINGS)

    # These have an entry for each pair of plans.
    sets = len(legal[0].next_hands)
    script = scripts()[legal[0].plans][:, legal[1].plans]
    hand_pair = np.arange(sets * sets).reshape(sets, sets).repeat(ORDERS, 0).repeat(ORDERS, 1)

    def look_up(table: Floats, row_by_script: Ints) -> Floats:
        """For each pair of plans, `table[its script's row, the first's next hand, the second's next hand]`."""
        return table.astype(np.float32, copy=False).take((row_by_script * sets * sets).take(script) + hand_pair)

    ending_row = _GAINS**2 + after - 1
    first_home = look_up(_race_table(legal, to_go, turns, styles), np.where(ended, ending_row, gains))
    lasts = _duration(legal, to_go, turns, styles)
    out = []  # each driver's chance of leaving the road before the race is over
    for seat in SEATS:
        edges = lookahead.edges_of(strip.lanes, situation.damage, styles[seat].care)
        risks = edges.risks(turns, lasts)
        risks[:, edges.out] = 0  # the row for a game that has ended
        lane = strip.lanes - 1 - spots[seat].rank if seat else spots[seat].rank  # from the driver's own right
        swerves = lookahead.swerves(legal[seat].next_hands, legal[1 - seat].next_hands)
        table = (swerves @ risks).transpose((2, 1, 0) if seat else (2, 0, 1))  # into the order of `look_up`
        out.append(look_up(table, np.where(ended, edges.out, lane * len(SIZES) + spots[seat].size)))
    # The first wins if both stay on the road and it is home first, or if the second goes out. Both out counts half.
    both_out = out[0] * out[1]
    return first_home * (1 - out[0] - out[1] + both_out) + out[1] - both_out / 2


def _race_table(legal: list[LegalPlans], to_go: tuple[int, int], turns: int, styles: _Styles) -> Floats:
    """The first's chance of being home first, by next hands: a row for each pair of gains, then one for each ending."""
    first = legal[0].next_hands
    second = legal[1].next_hands
    keys = lookahead.race_keys(first, second) * lookahead.RACE_KEYS + lookahead.race_keys(second, first).T
    rows = [
        lookahead.first_home(turns, (max(to_go[0] - one, 1), max(to_go[1] - other, 1)), styles).take(keys)
        for one in range(_GAINS)
        for other in range(_GAINS)
    ]
    return np.array([*rows, *(np.full(keys.shape, _WORTH[ending], np.float32) for ending in ENDINGS)])


def _duration(legal: list[LegalPlans], to_go: tuple[int, int], turns: int, styles: _Styles) -> Floats:
    """If the race outlasts this turn, the chance that it ends in each later one."""
    keys = [lookahead.race_keys(legal[seat].hand[None], legal[1 - seat].hand[None])[0, 0] for seat in SEATS]
    first, second = (
        lookahead.still_racing(turns % TURNS_IN_CYCLE + 1, styles[seat])[to_go[seat], keys[seat], 1:] for seat in SEATS
    )
    ends = np.maximum(-np.diff(first * second, append=0), 0)
    ends[0] += 1e-9  # it may be sure to end now
    lasts: Floats = ends / ends.sum()
    return lasts
