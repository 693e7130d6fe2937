"""The window's use of the remembered people. A damaged list is reported and left alone, and the game goes on."""

from collections.abc import Callable, Mapping

from core.files.errors import FileError
from core.games import GAMES
from core.players.people import CHAMPIONSHIPS, People, Person, load_people, save_people


def known_people() -> tuple[People, str]:
    """The people, and the reason if they cannot be read."""
    try:
        return load_people(), ""
    except FileError as error:
        return People(), _complaint(error)


def change_people(change: Callable[[People], object]) -> str:
    """Reads the list afresh, changes it and saves it. Returns the reason if that failed."""
    try:
        people = load_people()
        before = people.everyone
        change(people)
        if people.everyone != before:
            save_people(people)
    except FileError as error:
        return _complaint(error)
    return ""


def _complaint(error: FileError) -> str:
    return f"Players are not being remembered. {error}"


def count_win(name: str, key: str, *, by_hand: bool) -> str:
    """Adds a win under this key, if the name is a remembered one and the computer did none of the driving.

    Returns a sentence on their tally, or nothing.
    """
    if not by_hand:
        person = known_people()[0].find(name)
        return f"The computer drove for {person.name}, so this is not added to their wins." if person else ""

    def add(people: People) -> None:
        if person := people.find(name):
            people.put(person.with_win(key))

    if failure := change_people(add):
        return failure
    person = known_people()[0].find(name)
    return f"{person.name} now has {_tally({key: person.wins[key]})}." if person else ""


def wins_in_words(person: Person) -> str:
    return _tally(person.wins) or "No wins yet"


def _tally(wins: Mapping[str, int]) -> str:
    nouns = {key: f"{game.title} win" for key, game in GAMES.items()} | {CHAMPIONSHIPS: "championship"}
    return ", ".join(f"{wins[key]} {noun}{'s' * (wins[key] > 1)}" for key, noun in nouns.items() if wins.get(key))
