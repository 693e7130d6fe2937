"""A race's house rules in a few words."""

from core.burning_rubber.house_rules import CHOICES, STANDARD, TITLED_PRESETS, HouseRules

_ALWAYS_TOLD = ("cornering", "gunnery", "wrecks")
_SENTENCES = {
    "cornering": {
        "sharpest-hinge": "You pay only for the sharpest bend of your move.",
        "every-hinge": "You pay for every bend of your move, so a corner costs more at speed.",
    },
    "drifts": {"true": "You may drift: steering costs half, and next turn you must catch the skid."},
    "gunnery": {
        "best-distance": "Guns hurt most at their best distance.",
        "chasing": "You may shoot only at cars ahead of you, with at most 3 dice a shot.",
        "sporting": "Fast cars are hard to hit, and nobody shoots from the grid.",
        "as-printed": "Guns hurt more from further away.",
        "off": "Nobody shoots.",
    },
    "wrecks": {
        "out": "A wrecked car is out of the race.",
        "return": "A wrecked or wiped-out car misses a turn on the tow truck, and comes back mended.",
    },
    "catch-up": {"true": "For each 10 units that you are behind, your Yellow, Green and top speed get +1, up to +4."},
    "debris": {"stays": "Debris stays on the track when it is run over."},
    "ties": {"roll": "Cars that are neck and neck just roll for who goes first."},
    "off-road": {"false": "Off-road cars drive like any other."},
    "co-driver": {"2": "A co-driver costs two dice.", "off": "A co-driver does nothing."},
    "grid": {"open": "Cars can be shot and rammed on the grid."},
}


def _differences(rules: HouseRules, other: HouseRules) -> list[str]:
    return [key for key in CHOICES if rules.value(key) != other.value(key)]


def rules_title(rules: HouseRules) -> str:
    """The title of the nearest preset, such as "Grand Prix" or "Grand Prix, changed"."""
    title = min(TITLED_PRESETS, key=lambda title: len(_differences(rules, TITLED_PRESETS[title])))
    return title if rules == TITLED_PRESETS[title] else f"{title}, changed"


def rules_in_words(rules: HouseRules) -> str:
    """Each rule that differs from the book's, one to a line."""
    lines = [f"{CHOICES[key][0]}: {CHOICES[key][1][rules.value(key)].lower()}" for key in _differences(rules, STANDARD)]
    return "\n".join(["Our house rules:", *lines]) if lines else "The author's draft, with our rulings."


def rules_in_sentences(rules: HouseRules) -> list[str]:
    """What a new player must know of these rules: corners, guns and wrecks, and all that differs from the book."""
    told = {*_ALWAYS_TOLD, *_differences(rules, STANDARD)}
    return [_SENTENCES[key][rules.value(key)] for key in CHOICES if key in told]
