"""Scenarios: a position, and turns with their dice, played on the same rules as a real game."""
