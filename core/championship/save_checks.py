"""Whether a championship that was read from a file is well formed, and within what the program can cope with."""

from dataclasses import replace

from core.championship.state import MAX_PLAYERS, MAX_POINTS, MAX_RACES, AnyChampionship, Round
from core.engine.limits import DamagedSave, Limits, between, check_limits, entries, is_color
from core.engine.organiser import MAX_HANDICAP, Competitor


def verify(championship: AnyChampionship) -> None:
    """Raises ValueError. As with a saved game, it need not be legal today."""
    player = between(0, len(championship.players) - 1)
    limits: Limits = {
        "tracks": entries(1, MAX_RACES),
        "players": entries(1, MAX_PLAYERS),
        "rounds": entries(0, len(championship.tracks), _is_race),
        (type(championship), "points"): entries(1, 100, between(0, MAX_POINTS)),
        (Competitor, "color"): is_color,
        (Competitor, "handicap"): between(0, MAX_HANDICAP),
        (Competitor, "computer"): lambda name: name in (None, *championship.game.computers),
        **dict.fromkeys(("gone", "seats", "computer_drove"), player),
    }
    check_limits(replace(championship, seed=0), limits)
    if any(each.finishers is None for each in championship.rounds[:-1]):
        raise DamagedSave(("rounds",), "a race was started before the last one ended")
    if len(championship.present) not in championship.organiser.field_sizes:
        raise DamagedSave(("players",), f"{len(championship.present)} cannot race")
    for race in range(len(championship.tracks)):
        _verify_race(championship, race)
    for each in championship.gone:  # they may come back
        stand_ins = (championship.players[each],) * championship.organiser.field_sizes[0]
        _verify_race(replace(championship, players=stand_ins, gone=()), 0)


def _is_race(race: Round) -> bool:
    seats = set(race.seats)
    finishers = race.finishers or ()
    return sorted(race.grid) == sorted(race.seats) == sorted(seats) and len(seats & {*finishers}) == len(finishers)


def _verify_race(championship: AnyChampionship, race: int) -> None:
    """Holds the track, the cars and the rules to the limits of a saved game."""
    state = championship.organiser.before_the_start(championship.fixture(race))
    check_limits(state, championship.game.limits(state))
    championship.game.verify_state(state)
