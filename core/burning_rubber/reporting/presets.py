"""A race's house rules in a few words."""

from core.burning_rubber.house_rules import CHOICES, STANDARD, TITLED_PRESETS, HouseRules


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
