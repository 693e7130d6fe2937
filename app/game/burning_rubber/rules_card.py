"""Burning Rubber's card of house rules."""

from app.game.table.setup.forms import PresetNote, RulesCard
from core.burning_rubber.house_rules import CHOICES, TITLED_PRESETS

_NOTES = {
    "Grand Prix": PresetNote("Ours", "A close race. Drift round bends, get a boost when behind, and never sit out."),
    "Family": PresetNote("Ours", "Gentle, for young drivers. No guns, easy bends, and a wreck comes back mended."),
    "By the book": PresetNote("The author's", "The original draft, with our rulings. Deadly guns; a wreck is out."),
}


def race_rules_card() -> RulesCard:
    """The three presets, with Grand Prix chosen and the single rules folded away."""
    return RulesCard(CHOICES, TITLED_PRESETS, _NOTES)
