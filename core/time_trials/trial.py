"""A time trial: one car, one lap from a standing start, on a track under a set of rules."""

import hashlib
import json
from dataclasses import dataclass, replace
from functools import cache, cached_property

from pydantic import TypeAdapter

from core.burning_rubber.game import start_race
from core.burning_rubber.house_rules import CHOICES, STANDARD, HouseRules
from core.burning_rubber.state import Entrant, Race, Setup
from core.engine.dice import SeededDice
from core.engine.saves import SavedGame
from core.games import GAMES
from core.track.circuit import THEMES, Circuit

GAME = GAMES["burning-rubber"]


@dataclass(frozen=True)
class Trial:
    """What a set of records is for."""

    circuit: Circuit
    rules: HouseRules

    @cached_property
    def layout(self) -> str:
        return layout_of(self.circuit)

    @property
    def key(self) -> str:
        return f"{self.layout}-{_digest(changed_rules(self.rules))}"

    def setup(self, entrant: Entrant) -> Setup:
        """Nobody has a handicap against the clock."""
        return Setup(self.circuit, (replace(entrant, handicap=0),), 1, self.rules)

    def start(self, entrant: Entrant, dice: SeededDice | None = None) -> SavedGame:
        """Raises UnfitToRace."""
        return SavedGame(GAME, start_race(self.setup(entrant), dice), time_trial=True)


def trial_of(saved: SavedGame) -> Trial | None:
    """The trial that a game is a run of. None for any other game, or one whose time could not stand as a record."""
    race = saved.match.state
    if not saved.time_trial or not isinstance(race, Race):
        return None
    trial = Trial(race.setup.circuit, race.rules)
    fair = race.setup == trial.setup(race.setup.entrants[0]) and saved.driven_by_hand(0)
    return trial if fair else None


def layout_of(circuit: Circuit) -> str:
    """A hash of all in the track that can change a time. A key that is at its default adds nothing to it."""
    objects = tuple(replace(item, color="", label="") for item in circuit.obstacles)
    bare = replace(circuit, objects=objects, name="", about="", author="", picture=None, theme=THEMES[0], laps=1)
    return _digest(_circuits().dump_python(bare, mode="json", exclude_defaults=True))


def changed_rules(rules: HouseRules) -> dict[str, str]:
    """Those that differ from the standard ones, as a file gives them."""
    return {key: rules.value(key) for key in CHOICES if rules.value(key) != STANDARD.value(key)}


@cache
def _circuits() -> TypeAdapter[Circuit]:
    return TypeAdapter(Circuit)


def _digest(data: object) -> str:
    # Read back, so that 3, 3.0 and 3.0000000001 are one number.
    rounded = json.loads(json.dumps(data), parse_int=float, parse_float=lambda text: round(float(text), 6) + 0.0)
    return hashlib.blake2b(json.dumps(rounded, sort_keys=True).encode(), digest_size=5).hexdigest()
