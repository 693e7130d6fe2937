"""A key for remembering what was worked out about the table as it stands."""

from core.burning_rubber.state import Race


class CacheKey:
    """Equal for two races that hold the very same setup, cars and things, as they do from a plot to its move."""

    __slots__ = ("_key", "race")

    def __init__(self, race: Race) -> None:
        self.race = race  # which keeps the identities from being used again
        touched = (race.turn.seat, race.turn.touched) if race.turn and race.turn.touched else None
        self._key = id(race.setup), id(race.cars), id(race.things), touched

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, CacheKey) and self._key == other._key
